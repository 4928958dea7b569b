// A level's shapes, as the map and Play both draw them. Neighbours of a kind are one path, so thousands cost little.

import { set, svg } from "../../lib/dom.js";
import { boundsOf, middleOf, offsetAt, outline, shapesOf, typeOf } from "../shapes.js";

const SHAPES_IN_A_PATH = 64;
const MOST_RUNGS = 60;
const LONGEST_LABEL = 16;

export const path = (look, d) => (d ? svg(`path.${look}`, { d }) : null);

/** A Godot node may be named by its whole path, which would hide its neighbours. */
export const shortName = ({ name }) => (name.length > LONGEST_LABEL && name.split("/").at(-1)) || name;

/** Halved until each path is small, so that the browser can skip those that are off the screen. */
export function paths(look, things, trace, attributes) {
  function halved(some) {
    if (some.length > SHAPES_IN_A_PATH) {
      const { w, h } = boundsOf(some);
      const sorted = some.sort((a, b) => (w > h ? a.x - b.x : a.y - b.y));
      return [sorted.splice(0, some.length / 2), sorted].flatMap(halved);
    }
    return some.length ? [svg(`path.${look}`, { d: trace(some.map(({ thing }) => thing)), ...attributes })] : [];
  }
  return halved(things.map((thing) => ({ thing, x: thing.x ?? thing.points[0][0], y: thing.y ?? thing.points[0][1] })));
}

/** Of a level or a mover. Hazards are filled with the pattern `hazardFill`. */
export function shapePaths(holder, hazardFill) {
  const { solid = [], one_way = [], hazard = [] } = Object.groupBy(shapesOf(holder), typeOf);
  const danger = paths("hazard", hazard, outline, { fill: hazardFill });
  return [danger, paths("one-way", one_way, outline), paths("solid", solid, outline)];
}

/** Each has an arrow, the way that it throws. */
export function springPaths({ body, springs = [] }) {
  function arrow(spring) {
    const [{ x, y }, angle] = [middleOf(spring), Math.atan2(spring.vy, spring.vx ?? 0)];
    const line = (turn, length) => `${length * Math.cos(angle + turn)} ${length * Math.sin(angle + turn)}`;
    const barb = (turn) => `l${line(turn, -body.h / 3)}m${line(turn, body.h / 3)}`;
    return `M${x} ${y}l${line(0, body.h)}${barb(0.6)}${barb(-0.6)}`;
  }
  return [path("spring", outline(springs)), path("spring.arrow", springs.map(arrow).join(""))];
}

/** Two rails each, and rungs. */
export function ladderPath({ body, ladders = [] }) {
  function trace({ x, y, w, h }) {
    const count = Math.min(Math.ceil((3 * h) / body.h), MOST_RUNGS);
    const rungs = Array.from({ length: count }, (_, index) => `M${x} ${y + ((index + 0.5) * h) / count}h${w}`);
    return `M${x} ${y}v${h}m${w} 0v${-h}${rungs.join("")}`;
  }
  return path("ladder", ladders.map(trace).join(""));
}

/** `riders(mover)` gives more to draw on one, at an offset of 0. `showTime(t)` puts each where it is then. */
export function moverPaths({ movers = [] }, hazardFill, riders) {
  const ways = movers.map((mover) => {
    const { x, y } = middleOf(boundsOf(shapesOf(mover)));
    return path("mover-way", `M${mover.path.map(([, dx, dy]) => `${x + dx} ${y + dy}`)}`);
  });
  const groups = movers.map((mover) => svg("g.mover", shapePaths(mover, hazardFill), riders?.(mover)));
  function showTime(t) {
    for (const [index, mover] of movers.entries()) {
      const { x, y } = offsetAt(mover, t);
      set(groups[index], { transform: `translate(${x} ${y})` });
    }
  }
  showTime(0);
  return { nodes: [ways, groups], showTime };
}
