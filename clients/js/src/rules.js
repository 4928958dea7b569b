// What the jump button means: when a jump starts, and which gravity applies. Here vy is always up.

import { EPSILON } from "./loop.js";

export class JumpRules {
  profile;
  vy = 0;
  grounded = false;
  /** The jump that the next step carries out: from the "ground", in "coyote" time or from the "air". Or null. */
  takeOff = null;
  /** As of the last pick of gravity. */
  nearApex = false;
  #picked = 0;
  #pickedBefore = null; // for the step before; null stands for gravity_up
  #wasHeld = false;
  #holding = false; // the button has been down ever since take-off
  #cutPending = false; // release_speed_scale is still to be applied
  #coasting = false; // any rise is not a jump's, so letting go does not cut it short
  #airJumpsUsed = 0;
  #launchSpeed = 0;
  // Seconds of game time. Infinity when there is nothing to count from.
  #sinceJump = Infinity;
  #sinceGround = Infinity;
  #sincePress = Infinity;

  /** Reads the button at the start of a frame, and says whether a jump began. */
  readButton({ held = false, pressed = false }, vx) {
    const { coyote_time, jump_buffer, air_jumps } = this.profile;
    pressed ||= held && !this.#wasHeld;
    this.#wasHeld = held;
    const buffered = this.grounded && this.#sincePress <= jump_buffer + EPSILON;
    const fromGround = buffered || (pressed && this.#sinceGround <= coyote_time + EPSILON);
    const fromAir = !fromGround && pressed && this.#airJumpsUsed < air_jumps;
    if (pressed) this.#sincePress = 0;
    if (fromAir) this.#airJumpsUsed++;
    if (fromGround || fromAir) this.#launch(fromAir ? "air" : this.grounded ? "ground" : "coyote", vx);
    this.#holding &&= held;
    return Boolean(fromGround || fromAir);
  }

  #launch(takeOff, vx) {
    const { v0, air_jump_v0, run_jump_bonus, run_speed } = this.profile;
    const bonus = run_speed > 0 ? run_jump_bonus * Math.min(1, Math.abs(vx) / run_speed) : 0;
    this.vy = this.#launchSpeed = takeOff === "air" ? air_jump_v0 : v0 + bonus;
    this.takeOff = takeOff;
    this.#pickedBefore = null;
    this.grounded = this.#coasting = false;
    this.#holding = this.#cutPending = true;
    this.#sinceJump = 0;
    this.#sinceGround = this.#sincePress = Infinity;
  }

  /** Picks the gravity for what the body is doing now. An early release also cuts vy. */
  pickGravity() {
    const jump = this.profile;
    const still = EPSILON * (this.#launchSpeed || jump.v0);
    const released = !this.#holding && !this.#coasting;
    if (released && this.vy > still) {
      if (this.#cutPending) this.vy *= jump.release_speed_scale;
      if (jump.release_speed_cap > 0) this.vy = Math.min(this.vy, jump.release_speed_cap);
      this.#cutPending = false;
    }
    const rising = this.vy > still;
    const falling = this.vy < -still || (!rising && jump.loop.apex_tie === "down");
    const jumping = this.#sinceJump < Infinity;
    let gravity = falling ? jump.gravity_down : jump.gravity_up;
    if (rising && released) gravity *= jump.hold_penalty;
    if (falling && jumping && !this.#cutPending) gravity *= jump.released_fall_scale;
    this.nearApex = jumping && Math.abs(this.vy) < jump.apex_threshold - still;
    const heldScale = falling ? jump.apex_fall_scale : jump.apex_gravity_scale;
    if (this.nearApex) gravity *= this.#holding ? heldScale : jump.apex_released_scale;
    this.#picked = this.#holding && this.#sinceJump < jump.sustain_time - EPSILON ? 0 : gravity;
  }

  /** The gravity of the next step, as a magnitude. */
  get gravity() {
    const { loop, gravity_up } = this.profile;
    if (this.takeOff && loop.jump_order === "last") return 0;
    return loop.gravity_lag ? (this.#pickedBefore ?? gravity_up) : this.#picked;
  }

  /** Ends a step of `seconds`, on the ground or not. */
  endStep(seconds, onGround) {
    if (seconds > 0) {
      this.takeOff = null;
      this.#pickedBefore = this.#picked;
    }
    this.#sinceJump += seconds;
    this.#sinceGround += seconds;
    if (!this.grounded) this.#sincePress += seconds; // a buffered press that has landed waits for the next frame

    // An engine can go on reporting ground just after take-off.
    const takingOff = this.#sinceJump < Infinity && this.vy > 0;
    this.grounded = onGround && !takingOff;
    if (this.grounded) {
      this.#holding = this.#cutPending = this.nearApex = false;
      this.#airJumpsUsed = this.#sinceGround = 0;
      this.#sinceJump = Infinity;
    }
  }

  /** Likewise, where the contacts are sure: a floor counts even if a rising jump only brushes it. */
  endStepWith(seconds, { floor, ceiling, spring }) {
    if (ceiling) this.endSustain();
    if (spring) this.#sinceJump = Infinity;
    this.endStep(seconds, floor);
    if (floor) [this.grounded, this.#airJumpsUsed, this.#sinceGround] = [true, 0, 0];
    this.#coasting = this.#sinceJump === Infinity;
  }

  /** A ceiling has stopped the rise, so sustain_time must not hold the body against it. */
  endSustain() {
    this.#sinceJump = Math.max(this.#sinceJump, this.profile.sustain_time);
  }
}
