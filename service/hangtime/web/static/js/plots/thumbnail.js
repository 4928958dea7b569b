// A flight's shape, small.

import { svg } from "../lib/dom.js";
import { extent } from "../lib/numbers.js";
import { bestAxis } from "./arc-plot.js";
import { line } from "./surface.js";

const [WIDTH, HEIGHT, GROUND, SIDE] = [240, 112, 98, 22];

export function thumbnail(points, kind) {
  const axis = bestAxis(points);
  const [left, right] = extent(points.map((point) => point[axis]));
  const [bottom, top] = extent([0, ...points.map((point) => point.y)]);
  let [perX, perY] = [(WIDTH - 2 * SIDE) / (right - left || 1), (GROUND - 16) / (top - bottom || 1e-9)];
  if (axis === "x") perX = perY = Math.min(perX, perY);
  else perX *= 0.6;
  const pixel = (point) => [WIDTH / 2 + (point[axis] - (left + right) / 2) * perX, GROUND - (point.y - bottom) * perY];
  const pixels = points.map(pixel);
  const [, ground] = pixel({ x: 0, t: 0, y: 0 });
  const [[startX], [endX, endY]] = [pixels[0], pixels.at(-1)];
  return svg(
    `svg.thumbnail.${kind}`,
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true },
    bottom > -1e-6 && svg("path.under", { d: `${line([[startX, ground], ...pixels, [endX, ground]])}Z` }),
    svg("path.ground", { d: `M0 ${ground}H${WIDTH}` }),
    svg("path.flight", { d: line(pixels) }),
    svg("circle", { cx: endX, cy: endY, r: 3.5 }),
  );
}
