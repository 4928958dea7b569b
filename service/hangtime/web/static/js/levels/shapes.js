// A level's geometry. y is up, and a rectangle's x and y are its lower left corner. A shape is a rectangle, perhaps
// with a `radius`, or a polygon of `points`.

import { clamp, extent } from "../lib/numbers.js";

export const SKIN = 1e-9; // boxes that overlap by no more than this do not overlap
const EARLY = 1e-9; // s; a time this near the end of a period is the start of the next

export const typeOf = (shape) => shape.type ?? "solid";

/** Of a level, without its movers', or of one mover. */
export const shapesOf = ({ boxes = [], polygons = [] }) => [...boxes, ...polygons];

export const bodyAt = (body, { x, y }) => ({ ...body, x: x - body.w / 2, y });

export const middleOf = ({ x, y, w = 0, h = 0 }) => ({ x: x + w / 2, y: y + h / 2 });

export const grown = ({ x, y, w = 0, h = 0 }, by) => ({ x: x - by, y: y - by, w: w + 2 * by, h: h + 2 * by });

export const holds = ({ x, y, w, h }, place) => place.x >= x && place.x <= x + w && place.y >= y && place.y <= y + h;

export function overlap(a, b) {
  const along = (at, size) => Math.min(a[at] + a[size], b[at] + b[size]) - Math.max(a[at], b[at]);
  return along("x", "w") > SKIN && along("y", "h") > SKIN;
}

/** A shape or a platform. */
export function moved(thing, by) {
  const points = thing.points && { points: thing.points.map(([x, y]) => [x + by.x, y + by.y]) };
  return { ...thing, ...("x" in thing && { x: thing.x + by.x, y: thing.y + by.y }), ...points };
}

/** Of shapes, platforms and places. */
export function boundsOf(things) {
  const corners = things.flatMap(({ x, y, w = 0, h = 0, points }) => points ?? [[x, y], [x + w, y + h]]);
  const [[left, right], [bottom, top]] = [0, 1].map((axis) => extent(corners.map((corner) => corner[axis])));
  return { x: left, y: bottom, w: right - left, h: top - bottom };
}

/** A mover's offset, `t` seconds after the level began. */
export function offsetAt({ path }, t) {
  t = ((t + EARLY) % path.at(-1)[0]) - EARLY;
  let [low, high] = [0, path.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (path[middle][0] <= t) low = middle;
    else high = middle;
  }
  const [[began, x, y], [ends, nextX, nextY]] = [path[low], path[high]];
  const share = (t - began) / (ends - began);
  return { x: x + (nextX - x) * share, y: y + (nextY - y) * share };
}

/** A mover's shapes, or others that ride on it, where they are when the level begins. */
export const atFirst = (mover, things = shapesOf(mover)) => things.map((each) => moved(each, offsetAt(mover, 0)));

/** The heights at which the lines through `points` cross `x`, lowest first. */
function crossings(points, x) {
  const heights = points.slice(1).flatMap(([nextX, nextY], index) => {
    const [lastX, lastY] = points[index];
    return lastX < x === nextX < x ? [] : lastY + ((nextY - lastY) * (x - lastX)) / (nextX - lastX);
  });
  return heights.sort((a, b) => a - b);
}

/** The place on a platform that is above or below `x`, or else its nearer end. */
export function placeOn(platform, x) {
  x = clamp(x, platform.x, platform.x + platform.w);
  const { points = [[x, platform.y]] } = platform;
  return { x, y: crossings(points, x).at(-1) ?? points.at(x > platform.x ? -1 : 0)[1] };
}

/** The parts of a polygon that are at `x`, as boxes of the width `w`. */
function columnsOf({ points, type }, x, w) {
  const heights = crossings([...points, points[0]], x);
  return heights.flatMap((y, index) => (index % 2 ? [] : { x: x - w / 2, y, w, h: heights[index + 1] - y, type }));
}

/** Where a body that is put at `place` would stand: lifted out of any solid, then lowered onto the top below. */
export function footing(level, { x, y }) {
  const { body, movers = [] } = level;
  const boxes = [...shapesOf(level), ...movers.flatMap((each) => atFirst(each))].flatMap((shape) => {
    return shape.points ? [-0.5, 0, 0.5].flatMap((side) => columnsOf(shape, x + side * body.w, body.w)) : shape;
  });
  const across = boxes.filter((box) => overlap(box, { ...bodyAt(body, { x, y: box.y }), h: box.h }));
  for (const box of across.filter((each) => typeOf(each) === "solid").sort((a, b) => a.y - b.y)) {
    if (overlap(box, bodyAt(body, { x, y }))) y = box.y + box.h;
  }
  const tops = across.filter((box) => typeOf(box) !== "hazard" && box.y <= y).map((box) => box.y + box.h);
  return { x, y: tops.length ? extent(tops)[1] : y };
}

/** What the search and a replay need, and no more. */
export function shapeOf({ description, profiles, ...level }) {
  return { ...level, goals: level.goals.map(({ only, optional, ...goal }) => goal) };
}

/** A polygon's corners. */
export function anticlockwise(points) {
  const area = points.reduce((sum, [x, y], index) => {
    const [lastX, lastY] = points.at(index - 1);
    return sum + (lastX - x) * (lastY + y);
  }, 0);
  return area < 0 ? points.toReversed() : points;
}

function outlineOf({ x, y, w, h, radius: r, points }) {
  if (points) return `M${anticlockwise(points).join(" ")}z`;
  if (!r) return `M${x} ${y}h${w}v${h}h${-w}z`;
  const turn = (right, up) => `a${r} ${r} 0 0 1 ${right * r} ${up * r}`;
  const half = (way) => `h${way * (w - 2 * r)}${turn(way, way)}v${way * (h - 2 * r)}${turn(-way, way)}`;
  return `M${x + r} ${y}${half(1)}${half(-1)}z`;
}

/** As an SVG path, in the level's own coordinates. Each goes anticlockwise, so that two that overlap leave no hole. */
export const outline = (shapes) => shapes.map(outlineOf).join("");
