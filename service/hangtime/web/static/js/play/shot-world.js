// Walking and firing a projectile, on the game client's own stepper.

import { Projectile } from "../../client/hangtime.js";
import { clamp } from "../lib/numbers.js";
import { landingOf } from "./level.js";

const LONGEST_TRAIL = 3000; // frames
const MOST_SHOTS = 12;

/** Has the members of a JumpWorld. */
export class ShotWorld {
  reached = new Set();
  trail = [];
  #level;
  #x = 0;
  #shots = [];

  constructor(profile, level, onLanding) {
    this.#level = level;
    this.profile = profile;
    this.onLanding = onLanding;
  }

  get bodies() {
    return [{ x: this.#x, y: 0 }, ...this.#shots.map(({ body }) => ({ x: body.drawX, y: body.drawY }))];
  }

  get focus() {
    return { x: this.#x + this.#level.size.width / 2, y: 0 };
  }

  goTo() {
    [this.#x, this.#shots, this.trail] = [0, [], []];
  }

  frame(dt, { direction, pressed }) {
    const reach = Math.abs(this.#level.size.width);
    this.#x = clamp(this.#x + (direction * dt * reach) / 3, -2 * reach, 2 * reach);
    if (pressed) {
      const body = new Projectile(this.profile, { x: this.#x, approximate: true });
      this.trail = [{ x: body.x, y: body.y }];
      this.#shots = [...this.#shots.slice(1 - MOST_SHOTS), { body, trail: this.trail, peak: body.y, frames: 0 }];
    }
    for (const shot of this.#shots) this.#fly(shot, dt);
    this.#shots = this.#shots.filter(({ body }) => !body.done);
  }

  #fly(shot, dt) {
    const { body, trail } = shot;
    body.update(dt, (_, from) => {
      shot.peak = Math.max(shot.peak, body.y);
      if (body.vy >= 0) return false; // a zigzag may dip through the ground while its centre line does not
      const platform = landingOf(this.#level.platforms, from, body);
      if (platform) this.reached.add(platform);
      return platform || body.y <= 0;
    });
    if (++shot.frames < LONGEST_TRAIL) trail.push({ x: body.drawX, y: body.drawY });
    if (body.done) this.onLanding({ height: shot.peak, distance: Math.abs(body.x - trail[0].x), frames: shot.frames });
  }
}
