// What the jump button means: when a jump starts, and which gravity applies. Here vy is always up.

import { EPSILON } from "./loop.js";

export class JumpRules {
  profile;
  vx = 0;
  vy = 0;
  grounded = false;
  /** The jump that the next step carries out: from the "ground", in "coyote" time, a "wall" or the "air". Or null. */
  takeOff = null;
  /** As of the last pick of gravity. */
  nearApex = false;
  /** "before", "at" or "past" the top of a jump. It is at it for the first step that does not rise. */
  top = "past";
  #picked = 0;
  #pickedBefore = null; // for the step before; null stands for gravity_up
  #wasHeld = false;
  #jumping = false; // in the air after a jump
  #holding = false; // the button has been down ever since take-off
  #cutPending = false; // release_speed_scale is still to be applied
  #coasting = false; // the rise is another move's, so letting go does not cut it short
  #airJumpsUsed = 0;
  #launchSpeed = 0;
  #sustainLeft = 0; // s with no gravity
  // Seconds of game time. Infinity when there is nothing to count from.
  #sinceGround = Infinity;
  #sincePress = Infinity;

  /** Reads the button at the start of a frame, and gives the take-off that it causes. */
  readButton({ held, pressed }, atWall) {
    const { coyote_time, jump_buffer, air_jumps } = this.profile;
    pressed ||= held && !this.#wasHeld;
    this.#wasHeld = held;
    const buffered = this.#sincePress <= jump_buffer + EPSILON;
    let takeOff = null;
    if ((buffered && this.grounded) || (pressed && this.#sinceGround <= coyote_time + EPSILON)) {
      takeOff = this.grounded ? "ground" : "coyote";
    } else if (atWall && (pressed || buffered)) takeOff = "wall";
    else if (pressed && this.#airJumpsUsed < air_jumps) takeOff = "air";
    if (pressed) this.#sincePress = 0;
    if (takeOff) this.#launch(takeOff);
    this.#holding &&= held;
    return takeOff;
  }

  /** In place of `readButton`, while a press can do nothing. */
  ignoreButton({ held }) {
    [this.#wasHeld, this.#sincePress] = [held, Infinity];
  }

  #launch(takeOff) {
    const { v0, air_jump_v0, wall_jump_vy, run_jump_bonus, run_speed, sustain_time } = this.profile;
    const bonus = run_speed > 0 ? run_jump_bonus * Math.min(1, Math.abs(this.vx) / run_speed) : 0;
    this.vy = this.#launchSpeed = { air: air_jump_v0, wall: wall_jump_vy }[takeOff] ?? v0 + bonus;
    if (takeOff === "air") this.#airJumpsUsed++;
    this.takeOff = takeOff;
    this.top = "before";
    this.#pickedBefore = null;
    this.grounded = this.#coasting = false;
    this.#jumping = this.#holding = this.#cutPending = true;
    this.#sustainLeft = sustain_time;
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
    const jumping = this.#jumping;
    let gravity = falling ? jump.gravity_down : jump.gravity_up;
    if (rising && released) gravity *= jump.hold_penalty;
    if (falling && jumping && !this.#cutPending) gravity *= jump.released_fall_scale;
    if (falling && !this.#holding) gravity *= jump.unheld_fall_scale;
    this.nearApex = jumping && Math.abs(this.vy) < jump.apex_threshold - still;
    const heldScale = falling ? jump.apex_fall_scale : jump.apex_gravity_scale;
    const releasedScale = falling ? jump.apex_released_fall_scale : jump.apex_released_scale;
    if (this.nearApex) gravity *= this.#holding ? heldScale : releasedScale;
    if (this.top === "before" && !rising) this.top = "at";
    this.#picked = (this.#holding || !jumping) && this.#sustainLeft > EPSILON ? 0 : gravity;
  }

  /** The gravity of the next step, as a magnitude. */
  get gravity() {
    const { loop, gravity_up } = this.profile;
    if (this.takeOff && loop.jump_order === "last") return 0;
    return loop.gravity_lag ? (this.#pickedBefore ?? gravity_up) : this.#picked;
  }

  /** Ends a step that met a `floor` or a `ceiling`. If they are `sure`, a floor that a rise only brushes counts. */
  endStep(seconds, { floor, ceiling, sure }) {
    if (seconds > 0) {
      this.takeOff = null;
      this.#pickedBefore = this.#picked;
      if (this.top === "at") this.top = "past";
    }
    this.#sustainLeft = ceiling ? 0 : this.#sustainLeft - seconds; // it must not hold the body against a ceiling
    this.#sinceGround += seconds;
    if (!this.grounded) this.#sincePress += seconds; // a buffered press that has landed waits for the next frame

    // An engine can go on reporting ground just after take-off.
    this.#coasting = sure ? !this.#jumping : this.#coasting && this.vy > 0;
    const takingOff = (this.#jumping || this.#coasting) && this.vy > 0;
    this.grounded = Boolean(floor && (sure || !takingOff));
    if (this.grounded) this.refill();
    if (this.grounded && !takingOff) this.#endJump();
  }

  /** Another move sets the velocity, which ends a jump as a floor does. */
  coast(vx, vy) {
    this.#endJump();
    [this.vx, this.vy, this.#coasting, this.takeOff] = [vx, vy, vy > 0, null];
  }

  #endJump() {
    this.#jumping = this.#holding = this.#cutPending = this.nearApex = false;
    this.top = "past";
    this.#sustainLeft = 0;
  }

  sustainFor(seconds) {
    this.#sustainLeft = seconds;
  }

  /** The body has all of its jumps, on the ground or not. */
  refill() {
    this.#airJumpsUsed = this.#sinceGround = 0;
  }

  endCoyoteTime() {
    this.#sinceGround = Infinity;
  }
}
