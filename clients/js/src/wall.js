// Wall jumps and wall slides. A side is -1 for a wall to the body's left, 1 for one to its right, and 0 for none.

import { EPSILON } from "./loop.js";

export class Wall {
  /** Of the wall that the body is against in the air, or left within wall_coyote_time. */
  side = 0;
  #sinceTouch = 0; // s
  #lock = 0; // s that are left

  get isLocked() {
    return this.#lock > EPSILON;
  }

  canJump({ wall_jump_vx, wall_jump_vy }) {
    return this.side !== 0 && (wall_jump_vx > 0 || wall_jump_vy > 0);
  }

  /** The rules have set vy. */
  jumpOff(rules) {
    rules.vx = -this.side * rules.profile.wall_jump_vx;
    [this.side, this.#lock] = [0, rules.profile.wall_jump_lock];
  }

  /** A game that jumps after it steers overwrites that step's steering. */
  allowsSteering({ takeOff, profile }) {
    return !(this.isLocked || (takeOff === "wall" && profile.loop.jump_order === "last"));
  }

  isPushed(move) {
    return this.#sinceTouch === 0 && move * this.side > 0;
  }

  forget() {
    this.side = this.#lock = 0;
  }

  afterMoving({ wall_coyote_time }, side, isAirborne, seconds) {
    this.#lock = Math.max(0, this.#lock - seconds);
    this.#sinceTouch = side ? 0 : this.#sinceTouch + seconds;
    this.side = isAirborne && this.#sinceTouch <= wall_coyote_time + EPSILON ? side || this.side : 0;
  }
}
