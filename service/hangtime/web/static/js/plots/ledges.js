// What a profile's checks and targets ask for, drawn into the arc's plot.

import { svg } from "../lib/dom.js";
import { clamp, number } from "../lib/numbers.js";
import { LETTER_WIDTH, label } from "./surface.js";

const SIGNS = { pass: "✓ ", fail: "✕ ", error: "! " };
const SLAB = { width: 72, height: 6 };
const LONGEST_LABEL = 34;

/** How far the flight must carry for a reach check. */
export const distanceNeeded = (check) => Math.max(0, (check.distance ?? 0) - (check.body_size ?? 0));

/** As { name, verdict, y, x, forbidden }. One with no `x` is a line right across. `results` may be out of date. */
export function ledgesOf({ checks, targets }, results = []) {
  const ledges = checks.flatMap((check) => {
    const shared = { name: check.name, verdict: results.find(({ name }) => name === check.name)?.verdict };
    if (check.type === "reach") {
      return { ...shared, x: distanceNeeded(check), y: check.height ?? 0, forbidden: check.expect === false };
    }
    const bounds = check.type === "metric" && check.metric.endsWith("height") ? [check.min, check.max] : [];
    return bounds.filter((y) => y !== undefined).map((y) => ({ ...shared, y }));
  });
  const { apex_height: y } = targets;
  return y === undefined ? ledges : [...ledges, { name: `target ${number(y)}`, y }];
}

export function drawLedges(ledges, axis, x, y) {
  const [shapes, labels, taken] = [[], [], []];
  for (const ledge of ledges) {
    const look = ledge.verdict ?? "unjudged";
    const placed = axis === "x" && ledge.x !== undefined;
    const top = y(ledge.y);
    shapes.push(svg(`g.ledge.${look}`, placed ? slab(ledge, x, y) : svg("path", { d: `M${x.from} ${top}H${x.to}` })));

    const name = ledge.name.length > LONGEST_LABEL ? `${ledge.name.slice(0, LONGEST_LABEL - 1)}…` : ledge.name;
    const text = (SIGNS[ledge.verdict] ?? "") + name;
    const width = text.length * LETTER_WIDTH;
    const left = clamp(placed ? x(ledge.x) + 5 : x.to, x.from, x.to - width);
    const below = clamp((y(0) - top) / 4, 23, 56); // a high ledge's label drops clear of the steps that pass it
    const spot = { left, width, y: top + (placed ? below : -6) };
    while (taken.some((other) => overlap(spot, other))) spot.y += 15;
    taken.push(spot);
    labels.push(label(`ledge-label.${look}`, spot.left, spot.y, text, "start"));
  }
  return { shapes, labels };
}

const overlap = (a, b) => Math.abs(a.y - b.y) < 14 && a.left < b.left + b.width && b.left < a.left + a.width;

/** The ledge, and the way to it from the take-off: along the gap, then up or down. */
function slab(ledge, x, y) {
  const [left, top] = [x(ledge.x), y(ledge.y)];
  const size = { width: clamp(x.to - left, 0, SLAB.width), height: SLAB.height };
  return [
    svg("path", { d: ledge.y > 0 ? `M${left} ${y(0)}V${top}` : `M${x(0)} ${top + SLAB.height / 2}H${left}` }),
    svg(ledge.forbidden ? "rect.forbidden" : "rect", { x: left, y: top, rx: 2, ...size }),
  ];
}
