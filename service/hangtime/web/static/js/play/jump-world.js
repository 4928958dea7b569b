// Running and jumping through a level, on the game client's own stepper.

import { Jumper } from "../../client/hangtime.js";
import { clamp, extent } from "../lib/numbers.js";
import { landingOf, shareAt, xAt } from "./level.js";

const LONGEST_TRAIL = 3000; // frames
const SAME_TIME = 1e-9; // seconds

export class JumpWorld {
  station;
  reached = null; // the platform that the last flight got to, unless it came down where it began
  trail = []; // where the latest jump was drawn, frame by frame
  #level;
  #profileAt;
  #body;
  #ground; // the platform last stood on
  #heldFor = 0; // seconds
  #jump = null; // { from, peak, frames, landedAt }, while in the air

  /**
   * `profileAt(station)` gives a bundle's entry. `onOutcome` gets { height, distance, frames } for a flight, and
   * { missed }, a station's name, for a fall.
   */
  constructor(profileAt, level, onOutcome) {
    [this.#profileAt, this.#level, this.onOutcome] = [profileAt, level, onOutcome];
    this.goTo(level.stations[0]);
  }

  retune(profileAt = this.#profileAt) {
    this.#profileAt = profileAt;
    this.#body.profile = this.#playedAt(this.station);
  }

  #playedAt(station) {
    const profile = this.#profileAt(station);
    return profile.run_speed ? profile : { ...profile, run_speed: this.#level.size.runSpeed };
  }

  get bodies() {
    return [{ x: this.#body.drawX, y: this.#body.drawY }];
  }

  get facing() {
    return this.#body.facing;
  }

  /** What the camera looks at: a little ahead, and level with the ground unless the fall or the climb is long. */
  get focus() {
    const { width, height } = this.#level.size;
    const { drawX, drawY } = this.#body;
    return { x: drawX + 0.45 * width, y: clamp(this.#ground.top, drawY - 1.2 * height, drawY + 0.2 * height) };
  }

  goTo(station = this.station) {
    this.#body = new Jumper(this.#playedAt(station), { ...station.start, approximate: true });
    [this.station, this.reached, this.#ground, this.#jump] = [station, null, station.runUp, null];
  }

  frame(dt, { direction, dash, climb, ...button }) {
    const body = this.#body;
    const [from, stood] = [{ x: body.x, y: body.y }, body.grounded];
    const startSpeed = this.station.check?.start_speed;
    if (startSpeed !== undefined && stood && button.pressed) body.vx = direction * startSpeed;
    const input = { ...this.#asTheCheckAllows(button, dt), move: direction, dash, climb };
    const jumped = body.update(dt, input, (...step) => this.#collide(...step));
    if (jumped && (stood || !this.#jump)) {
      this.#jump = { from, peak: Math.max(from.y, body.y), frames: 0 };
      [this.trail, this.reached] = [[from], null];
    }
    if (this.#jump && ++this.#jump.frames < LONGEST_TRAIL) this.trail.push(this.bodies[0]);
    if (this.#jump && body.grounded) this.#land();

    const [lowest] = extent([this.station.start.y, this.station.ledge.top, this.#ground.top]);
    if (body.y >= lowest - 1.5 * this.#level.size.height) return;
    this.onOutcome({ missed: this.station.name });
    this.goTo();
  }

  /** A check with a `hold_time` lets go of the button by then. */
  #asTheCheckAllows({ held, pressed }, dt) {
    if (pressed || !held) this.#heldFor = 0;
    const allowed = this.#heldFor < (this.station.check?.hold_time ?? Infinity) - SAME_TIME;
    this.#heldFor += dt;
    return { held: held && allowed, pressed };
  }

  #collide(body, from) {
    if (this.#jump) this.#jump.peak = Math.max(this.#jump.peak, body.y);
    const { wall = -Infinity } = this.#level;
    if (body.x < wall) [body.x, body.vx] = [wall, 0];
    body.wall = body.x <= wall + body.profile.wall_reach ? -1 : 0;
    const platform = landingOf(this.#level.platforms, from, body);
    if (!platform || body.y > from.y) return false;
    // Where the step met the platform, as a prediction measures it. A longer step would otherwise seem to go further.
    if (this.#jump) this.#jump.landedAt ??= xAt(shareAt(platform.top, from, body), from, body);
    if (platform !== this.#ground) this.reached = this.#ground = platform;
    body.y = platform.top;
    const next = this.#level.stations.find(({ runUp }) => runUp === platform);
    if (next && platform !== this.station.runUp) {
      this.station = next;
      this.retune();
    }
    return true;
  }

  #land() {
    const { from, peak, frames, landedAt = this.#body.x } = this.#jump;
    this.#jump = null;
    this.onOutcome({ height: peak - from.y, distance: Math.abs(landedAt - from.x), frames });
  }
}
