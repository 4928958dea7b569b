// One straight move among the nearby shapes, with the results of Godot's `body_test_motion`: the body is pushed out of
// what it overlaps, then cast along the move, and then its deepest contact is reported.

import { offsetAt } from "../../levels/shapes.js";
import { depthAlong, separation, timeOfImpact } from "./convex.js";
import { ZERO, dot, length, minus, normalized, plus, scaled, turned } from "./vectors.js";

export const TINY = 1e-5; // of a pixel, or of a normal
const RECOVERIES = 4;
const RECOVERED = 0.4; // of a contact's depth, each time
const LEAST_DEPTH = 0.05; // of the safe margin; a shallower contact is left alone
const BISECTIONS = 8;
const ONE_WAY_LOOKAHEAD = 0.3; // of the move, past the impact

/** Over a step, which ends at `time`. A mover that carries nothing has none. */
export function velocityOf(mover, { time, seconds }) {
  if (!mover || mover.carries === false) return ZERO;
  const { x, y } = minus(offsetAt(mover, time), offsetAt(mover, time - seconds));
  return { x: x / seconds, y: y / seconds };
}

/**
 * `step` has its `time` and `seconds`, the `solids` that are near, and the level's `rules` and `pixel`. Gives the
 * `travel` and the `remainder`, the `contact` if any and its `depth`, and the `precision` of the impact's place.
 */
export function cast(step, start, motion, ignored = null) {
  const { at, wasTouching, blocking } = recover(step, start, ignored);
  let [safe, unsafe] = sweep(blocking, at, motion);
  const least = Math.min(length(motion), LEAST_DEPTH * step.rules.safe_margin);
  const mayTouch = wasTouching || safe < 1;
  const { contact, depth } = deepestContact(step, mayTouch ? blocking : [], plus(at, motion, unsafe), least);
  if (!contact) safe = unsafe = 1;
  const travel = plus(minus(at, start), motion, safe);
  return { travel, remainder: scaled(motion, 1 - safe), contact, depth, precision: length(motion) * (unsafe - safe) };
}

/** Where the body is pushed to, and the shapes that this move does not pass through. */
function recover(step, at, ignored) {
  const margin = step.rules.safe_margin;
  let [wasTouching, blocking] = [false, []];
  for (let round = 0; round < RECOVERIES; round++) {
    let push = ZERO;
    blocking = [];
    for (const shape of step.solids.filter(({ mover }) => !mover || mover !== ignored)) {
      const { gap, normal, points } = separation(shape, at);
      if (gap <= margin && !holds(step, shape, margin - gap, normal)) continue;
      blocking.push(shape);
      for (let point = 0; gap <= margin && point < points; point++) {
        const depth = margin - gap - dot(normal, push) - LEAST_DEPTH * margin;
        if (depth > TINY * step.pixel) push = plus(push, normal, RECOVERED * depth);
        wasTouching = true;
      }
    }
    if (!push.x && !push.y) break;
    at = plus(at, push);
  }
  return { at, wasTouching, blocking };
}

/** A one-way shape pushes only upward, and only a body that is within its margin, plus its own rise in this step. */
function holds(step, { kind, mover, part }, depth, normal) {
  if (kind !== "one_way") return true;
  const rise = Math.max(0, velocityOf(mover, step).y * step.seconds);
  return normal.y >= TINY && depth <= Math.max(part.one_way_margin ?? step.pixel, step.rules.safe_margin) + rise;
}

/** The shares of the move just before the first impact and just after it. */
function sweep(shapes, at, motion) {
  let first = [1, 1];
  for (const shape of shapes) {
    const [impact, isOneWay] = [timeOfImpact(shape, at, motion), shape.kind === "one_way"];
    if (impact > 1 || (impact === 0 && isOneWay && motion.y > 0)) continue;
    if (impact === 0) return [0, 0];
    const [before, after] = bisected(impact);
    if (before >= first[0]) continue;
    if (!isOneWay || landsOn(shape, at, scaled(motion, after + ONE_WAY_LOOKAHEAD))) first = [before, after];
  }
  return first;
}

/** The shares between which Godot's bisection finds an impact. It leans toward an end that it has not yet left. */
function bisected(impact) {
  let [low, high, lean] = [0, 1, 0.5];
  for (let round = 0; round < BISECTIONS; round++) {
    const share = low + (high - low) * lean;
    [low, high] = share >= impact ? [low, share] : [share, high];
    lean = round === 0 ? 0.5 : low === 0 ? 0.25 : high === 1 ? 0.75 : 0.5;
  }
  return [low, high];
}

/** Whether the shortest way for the whole sweep to leave a one-way shape is upward. */
function landsOn(shape, at, motion) {
  const [end, way] = [plus(at, motion), normalized(motion)];
  const others = [separation(shape, end).normal, scaled(turned(way), -1), turned(way), scaled(way, -1)];
  const ways = [...others, ...shape.sides.map(({ normal }) => normal)];
  const depths = ways.map((each) => depthAlong(shape, at, end, each));
  return ways[depths.indexOf(Math.min(...depths))].y >= TINY;
}

function deepestContact(step, shapes, at, least) {
  let deepest = { contact: null, depth: 0 };
  for (const shape of shapes) {
    const { gap, normal } = separation(shape, at);
    const depth = step.rules.safe_margin - gap;
    if (depth < least || depth <= deepest.depth || !holds(step, shape, depth, normal)) continue;
    deepest = { contact: { shape, normal }, depth };
  }
  return deepest;
}
