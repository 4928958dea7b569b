// Running and jumping through a level, on the game client's own stepper.

import { Jumper } from "../../client/hangtime.js";
import { extent } from "../lib/numbers.js";
import { landingOf } from "./level.js";

const LONGEST_TRAIL = 3000; // frames

export class JumpWorld {
  reached = new Set(); // of the level's platforms
  trail = []; // where the latest jump was drawn, frame by frame
  #level;
  #body;
  #station;
  #ground = 0;
  #jump = null; // { from, peak }, while in the air

  /** `profile` is a bundle's entry. `onLanding` gets { height, distance, frames }. */
  constructor(profile, level, onLanding) {
    this.#level = level;
    this.onLanding = onLanding;
    this.goTo(level.stations[0], profile);
  }

  set profile(profile) {
    this.#body.profile = profile;
  }

  get bodies() {
    return [{ x: this.#body.drawX, y: this.#body.drawY }];
  }

  /** What the camera looks at: a little ahead, and level with the ground unless the fall is long. */
  get focus() {
    const { width, height } = this.#level.size;
    return { x: this.#body.drawX + 0.45 * width, y: Math.min(this.#ground, this.#body.drawY + 0.2 * height) };
  }

  goTo(station = this.#station, profile = this.#body.profile) {
    this.#body = new Jumper(profile, { ...station.start, approximate: true });
    [this.#station, this.#ground, this.#jump] = [station, station.start.y, null];
  }

  frame(dt, { direction, held, pressed }) {
    const body = this.#body;
    const [from, stood] = [{ x: body.x, y: body.y }, body.grounded];
    body.vx = direction * (body.profile.run_speed || this.#level.size.runSpeed);
    const jumped = body.update(dt, { held, pressed }, (...step) => this.#collide(...step));
    if (jumped && (stood || !this.#jump)) {
      this.#jump = { from, peak: Math.max(from.y, body.y) };
      this.trail = [from];
    }
    if (this.#jump && this.trail.length < LONGEST_TRAIL) this.trail.push(this.bodies[0]);
    if (this.#jump && body.grounded) this.#land();

    const [lowest] = extent([this.#station.start.y, this.#station.ledge.top, this.#ground]);
    if (body.y < lowest - 1.5 * this.#level.size.height) this.goTo();
  }

  #collide(body, from) {
    if (this.#jump) this.#jump.peak = Math.max(this.#jump.peak, body.y);
    const platform = landingOf(this.#level.platforms, from, body);
    if (!platform || body.y > from.y) return false;
    body.y = this.#ground = platform.top;
    this.reached.add(platform);
    const { stations } = this.#level;
    const done = stations.findIndex(({ ledge }) => ledge === platform);
    if (done >= 0) this.#station = stations[done + 1] ?? stations[done];
    return true;
  }

  #land() {
    const { from, peak } = this.#jump;
    this.#jump = null;
    this.onLanding({ height: peak - from.y, distance: Math.abs(this.#body.x - from.x), frames: this.trail.length - 1 });
  }
}
