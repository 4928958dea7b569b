// Collisions along the axes, as the server has them: a step is swept along x and then along y, so nothing is tunnelled.

import { SKIN, overlap, typeOf } from "../../levels/shapes.js";

export class Axes {
  #half;
  #height;
  #types;

  constructor({ body, boxes, goals, springs = [] }) {
    [this.#half, this.#height] = [body.w / 2, body.h];
    const { solid = [], one_way = [], hazard = [] } = Object.groupBy(boxes, typeOf);
    this.#types = { solid, hazard, tops: [...solid, ...one_way], goals, springs };
  }

  contactsAtRest({ x, y }) {
    return { floor: this.#sweepY(x, y, y).supported };
  }

  /**
   * Corrects a `body` that has stepped on from `from`. Gives its `contacts`, which are the `floor`, the `wall`, the
   * `ceiling` and the `spring`; whether it `isHurt`; and the `goals` that it touched before that.
   */
  move(body, from, { passesOneWays }) {
    const x = this.#sweepX(from.x, from.y, body.x);
    const { y, supported } = this.#sweepY(x, from.y, body.y, passesOneWays);
    const ceiling = body.y > from.y && body.y - y > SKIN;
    const wall = Math.abs(x - body.x) > SKIN && { normal: { x: Math.sign(x - body.x), y: 0 } };
    if (wall) body.vx = 0;
    if (ceiling) body.vy = Math.min(body.vy, 0);
    Object.assign(body, { x, y });

    const sweeps = [this.#between(from, { x, y: from.y }), this.#between({ x, y: from.y }, body)];
    const { hazard, goals, springs } = this.#types;
    const fatal = sweeps.findIndex((swept) => hazard.some((box) => overlap(box, swept)));
    const lived = fatal < 0 ? sweeps : sweeps.slice(0, fatal);
    const entered = sweeps.map((swept) => springs.findIndex((each) => overlap(each, swept)));
    return {
      contacts: { floor: supported && body.vy <= 0, wall, ceiling, spring: springs[Math.max(...entered)] },
      isHurt: fatal >= 0,
      goals: goals.filter((goal) => lived.some((swept) => overlap(goal, swept))),
    };
  }

  #between(a, b) {
    const [x, y] = [Math.min(a.x, b.x) - this.#half, Math.min(a.y, b.y)];
    return { x, y, w: Math.abs(b.x - a.x) + 2 * this.#half, h: Math.abs(b.y - a.y) + this.#height };
  }

  #sweepX(x, y, wanted) {
    let end = wanted;
    for (const box of this.#types.solid) {
      if (box.y + box.h - y <= SKIN || y + this.#height - box.y <= SKIN) continue;
      const [left, right] = [box.x - this.#half, box.x + box.w + this.#half];
      if (wanted > x && left >= x - SKIN) end = Math.min(end, left);
      else if (wanted < x && right <= x + SKIN) end = Math.max(end, right);
    }
    return end;
  }

  #sweepY(x, y, wanted, passesOneWays = false) {
    let [end, floor] = [wanted, -Infinity];
    for (const box of this.#types[passesOneWays ? "solid" : "tops"]) {
      if (box.x + box.w - (x - this.#half) <= SKIN || x + this.#half - box.x <= SKIN) continue;
      const under = box.y - this.#height;
      if (box.y + box.h <= y + SKIN) floor = Math.max(floor, box.y + box.h);
      else if (wanted > y && typeOf(box) === "solid" && under >= y - SKIN) end = Math.min(end, under);
    }
    const supported = end <= floor + SKIN;
    return { y: supported && wanted <= y ? floor : end, supported };
  }
}
