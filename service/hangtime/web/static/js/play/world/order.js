// The order in which the server's grid lists the shapes near a step. Pushes out of overlaps add up in that order.

import { boundsOf } from "../../levels/shapes.js";
import { extent } from "../../lib/numbers.js";
import { ZERO } from "./vectors.js";

const MOST_ENTRIES = 500_000; // cells grow to stay within this

/** Gives a function that sorts those of `shapes` that are near, by the `low` corner of where they were looked for. */
export function gridOrder(shapes, body) {
  const spans = shapes.map(({ left, bottom, right, top, mover }) => {
    const { x, y, w = 0, h = 0 } = mover ? boundsOf([{ points: mover.path.map(([, ...at]) => at) }]) : ZERO;
    return [[left + x, right + x + w], [bottom + y, top + y + h]];
  });
  const origin = [0, 1].map((axis) => extent(spans.map((each) => each[axis][1]))[0]);
  const far = [0, 1].map((axis) => extent(spans.map((each) => each[axis][0]))[1]);
  let size = 2 * Math.max(body.w, body.h);
  const cell = (at, axis) => Math.max(0, Math.floor((Math.min(at, far[axis]) - origin[axis]) * (1 / size)));
  const cellsIn = (span) => span.reduce((all, [low, high], axis) => all * (cell(high, axis) - cell(low, axis) + 1), 1);
  const everywhere = [0, 1].map(() => [-Infinity, Infinity]);
  while (spans.reduce((sum, each) => sum + cellsIn(each), cellsIn(everywhere)) > MOST_ENTRIES) size *= 2;

  const spanOf = new Map(shapes.map((shape, index) => [shape, spans[index]]));
  return (near, low) => {
    const first = (shape, axis) => cell(Math.max(spanOf.get(shape)[axis][0], low[axis]), axis);
    return near.sort((a, b) => first(a, 0) - first(b, 0) || first(a, 1) - first(b, 1));
  };
}
