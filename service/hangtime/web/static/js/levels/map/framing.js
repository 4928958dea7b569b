// How much of a level a map shows. A game's scene may have an endless kill plane, or spare parts that are kept far off.

import { clamp } from "../../lib/numbers.js";
import { bodyAt, boundsOf, grown, overlap, shapesOf, typeOf } from "../shapes.js";

// In lengths of the body.
const LONGEST_SHAPE = 150;
const WIDEST_GAP = 30;
const SURROUNDINGS = 2;

/** All that a mover ever covers. */
export function sweptBy(mover) {
  const [shapes, way] = [boundsOf(shapesOf(mover)), boundsOf([{ points: mover.path.map(([, ...at]) => at) }])];
  return { x: shapes.x + way.x, y: shapes.y + way.y, w: shapes.w + way.w, h: shapes.h + way.h };
}

function gapBetween(a, b) {
  return Math.max(a.x - b.x - b.w, b.x - a.x - a.w, a.y - b.y - b.h, b.y - a.y - a.h);
}

function clipped({ x, y, w, h }, to) {
  const inside = (place) => ({ x: clamp(place.x, to.x, to.x + to.w), y: clamp(place.y, to.y, to.y + to.h) });
  return boundsOf([{ x, y }, { x: x + w, y: y + h }].map(inside));
}

/**
 * The rectangles round the `whole` level, and round its `main` part. That grows outward from the start, the goals and
 * the links, through whatever can be stood on. Each has room to stand on its highest shape.
 */
export function framesOf(level) {
  const { body, start, goals, links, movers = [], springs = [], ladders = [] } = level;
  const unit = Math.max(body.w, body.h);
  const things = [
    ...[...shapesOf(level), ...springs].map((each) => (each.points ? { ...boundsOf([each]), type: each.type } : each)),
    ...movers.map(sweptBy),
    ...ladders,
  ];
  const core = boundsOf([...goals, ...links.flatMap(({ from, to }) => [from, to]), bodyAt(body, start)]);
  const ground = things.filter((each) => typeOf(each) !== "hazard" && Math.max(each.w, each.h) < LONGEST_SHAPE * unit);
  let main = core;
  for (const each of ground.sort((a, b) => gapBetween(core, a) - gapBetween(core, b))) {
    const gap = gapBetween(main, each);
    if (gap < Math.max(WIDEST_GAP * unit, main.w / 2, main.h / 2)) main = boundsOf([main, each]);
  }
  const near = grown(main, SURROUNDINGS * unit);
  const beside = things.filter((each) => overlap(each, near)).map((each) => clipped(each, near));
  const withRoom = (frame) => ({ ...frame, h: frame.h + body.h });
  return { whole: withRoom(boundsOf([core, ...things])), main: withRoom(boundsOf([main, ...beside])) };
}
