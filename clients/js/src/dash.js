// Dashing: a straight move at a set speed, with no gravity and no steering.

import { EPSILON } from "./loop.js";

export class Dash {
  #phase = "idle"; // then "pressed", and then "dashing"
  #left = 0; // s: of dash_cooldown, dash_delay or dash_time, by the phase
  #used = 0; // since the last refill
  #wasDown = false;
  #aim = { x: 0, y: 0 }; // each -1, 0 or 1

  get isDashing() {
    return this.#phase === "dashing";
  }

  /** At the start of a frame. */
  readButton(jump, { dash, move = 0, climb }, facing, grounded) {
    const pressed = dash && !this.#wasDown;
    this.#wasDown = dash;
    const isReady = jump.dash_speed > 0 && jump.dash_time > 0 && this.#phase === "idle" && this.#left <= EPSILON;
    if (!(pressed && isReady && (grounded || this.#used < jump.air_dashes))) return;
    const y = jump.dash_aim === "eight_way" ? Math.sign(climb) : 0;
    this.#aim = { x: y ? Math.sign(move) : facing, y };
    [this.#phase, this.#left] = ["pressed", jump.dash_delay];
    this.#used++;
  }

  beforeMoving(rules) {
    if (this.#phase === "pressed" && this.#left <= EPSILON) {
      [this.#phase, this.#left] = ["dashing", rules.profile.dash_time];
    }
    if (this.isDashing) this.#setSpeed(rules, rules.profile.dash_speed);
  }

  afterMoving(rules, wallSide, seconds) {
    const jump = rules.profile;
    this.#left = Math.max(0, this.#left - seconds);
    const isStopped = jump.dash_ends_at_wall && wallSide * this.#aim.x > 0;
    if (!(this.isDashing && (this.#left <= EPSILON || isStopped))) return;
    this.#setSpeed(rules, jump.dash_end_speed);
    rules.sustainFor(jump.dash_hang_time);
    this.end(jump);
  }

  end({ dash_cooldown }) {
    if (this.isDashing) [this.#phase, this.#left] = ["idle", dash_cooldown];
  }

  /** Not while it goes on, so a dash off a ledge is spent. */
  refill() {
    if (this.#phase === "idle") this.#used = 0;
  }

  #setSpeed(rules, speed) {
    const { x, y } = this.#aim;
    const alongEach = x && y ? speed * Math.SQRT1_2 : speed;
    rules.coast(x * alongEach, y * alongEach);
  }
}
