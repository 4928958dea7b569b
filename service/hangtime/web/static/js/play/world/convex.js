// A level's parts as convex shapes, each grown by the body's, and how far a place is from one. This folder follows
// the server's physics/world, and a test holds the two together.

import { SKIN, boundsOf, offsetAt, shapesOf, typeOf } from "../../levels/shapes.js";
import { clamp, extent } from "../../lib/numbers.js";
import { ZERO, dot, length, minus, plus, scaled, turned } from "./vectors.js";

const AXES = [{ x: 0, y: 1 }, { x: -1, y: 0 }, { x: 0, y: -1 }, { x: 1, y: 0 }];
const NEWTON_STEPS = 20;

/** The length that stands for one of Godot's pixels. A very small body is in metres or tiles. */
export function pixelOf({ w, h }) {
  return Math.max(w, h) >= 4 ? 1 : Math.max(w, h) / 32;
}

/** Its polygons must be convex and anticlockwise, as the server cuts them. Each shape keeps the `part` that it is. */
export function convexShapes(level) {
  const { body, goals, links, springs = [], ladders = [], movers = [] } = level;
  function grown(part, kind = typeOf(part), mover = null) {
    const { x, y, w, h } = boundsOf([part]);
    const bounds = { left: x - body.w / 2, bottom: y - body.h, right: x + w + body.w / 2, top: y + h };
    const radius = (part.radius ?? 0) + (body.radius ?? 0);
    return { part, kind, mover, radius, ...bounds, offset: ZERO, sides: null };
  }
  return [
    ...goals.map((each) => grown(each, "goal")),
    ...links.map(({ from }) => grown(from, "link")),
    ...springs.map((each) => grown(each, "spring")),
    ...ladders.map((each) => grown(each, "ladder")),
    ...shapesOf(level).map((each) => grown(each)),
    ...movers.flatMap((mover) => shapesOf(mover).map((each) => grown(each, typeOf(each), mover))),
  ];
}

/** Those within `reach` of a place at a time, each with its `offset` then, and its `sides`. */
export function gather(shapes, body, { x, y }, reach, time) {
  return shapes.filter((shape) => {
    if (shape.mover) shape.offset = offsetAt(shape.mover, time);
    const { left, bottom, right, top, offset } = shape;
    if (left + offset.x > x + reach || right + offset.x < x - reach) return false;
    if (bottom + offset.y > y + reach || top + offset.y < y - reach) return false;
    return (shape.sides ??= sidesOf(shape.part, body));
  });
}

function coreOf({ x, y, w, h, radius = 0, points }) {
  const [left, bottom, right, top] = [x + radius, y + radius, x + w - radius, y + h - radius];
  return points ?? [[left, bottom], [right, bottom], [right, top], [left, top]];
}

/**
 * Of the sum of a part's core and the body's. Each has an outward `normal`, its `offset` along that, a `start` and an
 * `end` across it, and its `points` of contact: 2 where a flat side meets a flat side.
 */
function sidesOf(part, body) {
  const corners = coreOf(part).map(([x, y]) => ({ x, y: y - body.h / 2 }));
  const [halfW, halfH] = [body.w, body.h].map((side) => Math.max(0, side / 2 - (body.radius ?? 0)));
  const flat = 1e-6 * pixelOf(body); // a side that leans by less is upright, and a shorter one is a corner
  const upright = AXES.map((normal) => {
    const [, out] = extent(corners.map((each) => dot(each, normal)));
    const onIt = corners.filter((each) => dot(each, normal) >= out - flat);
    const [start, end] = extent(onIt.map((each) => dot(each, turned(normal))));
    const [deeper, wider] = normal.x ? [halfW, halfH] : [halfH, halfW];
    const points = Math.min(end - start, wider) > flat ? 2 : 1;
    return { normal, offset: out + deeper, start: start - wider, end: end + wider, points };
  });
  const slanted = corners.flatMap((corner, index) => {
    const edge = minus(corners[(index + 1) % corners.length], corner);
    if (Math.min(Math.abs(edge.x), Math.abs(edge.y)) <= flat) return [];
    const size = length(edge);
    const tangent = { x: edge.x / size, y: edge.y / size };
    const normal = scaled(turned(tangent), -1);
    const begins = plus(corner, { x: Math.sign(normal.x) * halfW, y: Math.sign(normal.y) * halfH });
    const start = dot(begins, tangent);
    return { normal, offset: dot(begins, normal), start, end: start + size, points: 1 };
  });
  return [...upright, ...slanted];
}

/** The `gap`, which is negative inside the shape; the `normal`, the shortest way out or away; and the `points`. */
export function separation({ sides, offset, radius }, place) {
  const at = minus(place, offset);
  let [side, out] = [null, -Infinity];
  for (const each of sides) {
    const itsOut = dot(each.normal, at) - each.offset;
    if (itsOut > out) [side, out] = [each, itsOut];
  }
  const { normal, start, end, points } = side;
  const along = dot(turned(normal), at);
  const past = along - clamp(along, start, end);
  if (out <= 0 || past === 0) return { gap: out - radius, normal, points };
  const [gap, away] = [length({ x: out, y: past }), plus(scaled(normal, out), turned(normal), past)];
  return { gap: gap - radius, normal: { x: away.x / gap, y: away.y / gap }, points: 1 };
}

/** The share of `motion` after which the body first touches the shape: 0 if it does now, and Infinity if never. */
export function timeOfImpact(shape, at, motion) {
  let share = 0;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const { gap, normal } = separation(shape, plus(at, motion, share));
    if (gap <= SKIN / 2) break;
    const closing = -dot(normal, motion);
    if (gap > closing * (1 - share)) return Infinity;
    share += gap / closing;
  }
  return share;
}

/** How far a sweep from `from` to `to` must go that `way` to be clear of the shape. */
export function depthAlong({ sides, offset, radius }, from, to, way) {
  const corners = sides.map((side) => plus(scaled(side.normal, side.offset), turned(side.normal), side.end));
  const farthest = corners.reduce((best, each) => (dot(way, each) > dot(way, best) ? each : best));
  return dot(way, plus(plus(farthest, way, radius), offset)) - Math.min(dot(way, from), dot(way, to));
}
