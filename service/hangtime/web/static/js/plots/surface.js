// What the plots share: an SVG that is drawn in real pixels, scales, grids and markers.

import { h, svg } from "../lib/dom.js";
import { number } from "../lib/numbers.js";

export const LETTER_WIDTH = 6.4; // pixels, near enough to keep labels apart

/** Calls `draw(width, height)` at `redraw`, and whenever the size changes. Nothing is drawn while it is hidden. */
export function surface(look, attributes, draw) {
  const canvas = svg("svg", attributes);
  const node = h(`div.plot.${look}`, canvas);
  const redraw = () => node.clientWidth > 0 && draw(node.clientWidth, node.clientHeight);
  new ResizeObserver(redraw).observe(node);
  return { node, canvas, redraw };
}

/** Maps values from `low` to `high` onto pixels from `from` to `to`. */
export function scale(low, high, from, to) {
  const perUnit = (to - from) / (high - low);
  const invert = (pixel) => low + (pixel - from) / perUnit;
  return Object.assign((value) => from + (value - low) * perUnit, { low, high, from, to, perUnit, invert });
}

export const line = (pixels) => `M${pixels.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

export function label(look, x, y, text, anchor = "middle") {
  return svg(`text.${look}`, { x, y, "text-anchor": anchor }, text);
}

export function rowLines(x, y, values, text = number) {
  return values.map((value) => [
    svg(value ? "path.grid" : "path.zero", { d: `M${x.from} ${Math.round(y(value)) + 0.5}H${x.to}` }),
    label("tick", x.from - 8, y(value) + 4, text(value), "end"),
  ]);
}

export function columnLines(x, y, values) {
  return values.map((value) => [
    svg("path.grid", { d: `M${Math.round(x(value)) + 0.5} ${y.from}V${y.to}` }),
    label("tick", x(value), y.from + 16, number(value)),
  ]);
}

// Each frame rate has a shape as well as a colour.
const SHAPES = [
  (r) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
  (r) => `m${-0.9 * r} ${-0.9 * r}h${1.8 * r}v${1.8 * r}h${-1.8 * r}z`,
  (r) => `m0 ${-1.2 * r}l${1.2 * r} ${2.1 * r}h${-2.4 * r}z`,
  (r) => `m0 ${-1.3 * r}l${1.3 * r} ${1.3 * r}l${-1.3 * r} ${1.3 * r}l${-1.3 * r} ${-1.3 * r}z`,
  (r) => `m0 ${1.2 * r}l${1.2 * r} ${-2.1 * r}h${-2.4 * r}z`,
];

/** The marks of the rate at `index` in the project's list, as one path. */
export function markers(index, pixels, radius) {
  const shape = SHAPES[index % SHAPES.length](radius);
  const d = pixels.map(([x, y]) => `M${x.toFixed(1)} ${y.toFixed(1)}${shape}`).join("");
  return svg(`path.markers.rate-${index % SHAPES.length}`, { d });
}

export const rateMark = (index) => svg("svg.mark", { viewBox: "-6 -6 12 12" }, markers(index, [[0, 0]], 4));
