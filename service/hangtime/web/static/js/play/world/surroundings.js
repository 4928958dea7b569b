// What a game's code asks of the level after a move: whether the body is against a wall, or at a ladder.

import { SKIN } from "../../levels/shapes.js";
import { convexShapes, gather, pixelOf, separation } from "./convex.js";
import { rulesOf } from "./slide.js";

export class Surroundings {
  #body;
  #solids;
  #ladders;
  #floorNormalY;
  #rest; // how far above a floor a body may stand

  constructor(level, slides) {
    const { solid = [], ladder = [] } = Object.groupBy(convexShapes(level), ({ kind }) => kind);
    const { floorNormalY, safe_margin } = rulesOf(slides ? level.slide : {}, pixelOf(level.body));
    [this.#body, this.#solids, this.#ladders] = [level.body, solid, ladder];
    [this.#floorNormalY, this.#rest] = [floorNormalY, slides ? 2 * safe_margin : SKIN];
  }

  /** The side of the wall that the move `met`, or of one that is no farther to the side than `reach`; or 0. */
  wallSide({ x, y }, met, reach, time) {
    const sideOf = ({ normal }) => (normal.x > 0 ? -1 : 1);
    if (met) return sideOf(met);
    reach += 4 * SKIN;
    for (const shape of gather(this.#solids, this.#body, { x, y }, reach, time)) {
      const contact = separation(shape, { x, y });
      const isSteep = Math.abs(contact.normal.y) < this.#floorNormalY;
      if (isSteep && separation(shape, { x: x + sideOf(contact) * reach, y }).gap < -SKIN) return sideOf(contact);
    }
    return 0;
  }

  /** `atLadder` and `overLadder`, as a Jumper has them, and how far the ladder goes on `below` the feet. */
  ladder({ x, y }) {
    const near = this.#ladders.filter(({ left, right, bottom, top }) => {
      return Math.min(x - left, right - x, y - bottom) > SKIN && top >= y - this.#rest;
    });
    const atLadder = near.some(({ top }) => y < top - SKIN);
    const below = Math.max(0, ...near.map(({ bottom }) => y - bottom - this.#body.h));
    return { atLadder, overLadder: !atLadder && near.length > 0, below };
  }
}
