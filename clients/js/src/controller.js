// How a character's moves take turns. A frame calls `readInputs` once, and `beforeMoving` and `afterMoving` round each
// of its steps. Here vy is always up.

import { Climb } from "./climb.js";
import { Dash } from "./dash.js";
import { JumpRules } from "./rules.js";
import { readAxis, steer } from "./steering.js";
import { Wall } from "./wall.js";

/** A game's input, with its defaults. Throws if a direction is not a number. */
export function inputsOf({ held = false, pressed = false, dash = false, move, climb }) {
  return { held, pressed, dash, move: readAxis("move", move), climb: readAxis("climb", climb) ?? 0 };
}

export class Controller {
  rules = new JumpRules();
  dash = new Dash();
  climb = new Climb();
  facing = 1;
  #wall = new Wall();
  #inputs = inputsOf({});
  #spring = null; // { vx, vy }, until it is carried out

  /** Says whether a jump began. `touching` has `wall`, `atLadder` and `overLadder`, as of the last step. */
  readInputs(inputs, touching) {
    const { rules, dash, climb } = this;
    this.#inputs = inputs;
    this.#takeSpring(touching);
    let takeOff = null;
    if (dash.isDashing) {
      rules.ignoreButton(inputs);
    } else {
      if (inputs.move && !this.#wall.isLocked) this.facing = Math.sign(inputs.move);
      takeOff = rules.readButton(inputs, this.#wall.canJump(rules.profile));
    }
    dash.readButton(rules.profile, inputs, this.facing, rules.grounded || climb.isHolding);
    if (takeOff) climb.throwOff(touching);
    if (takeOff === "wall") {
      this.facing = -this.#wall.side;
      this.#wall.jumpOff(rules);
      if (rules.profile.wall_refills_dash) dash.refill();
    }
    return takeOff !== null;
  }

  /** Sets the velocity for a step, and gives its `gravity` and `maxFall`, which is 0 for no limit. */
  beforeMoving(seconds, touching, picksGravity) {
    const { rules, dash, climb } = this;
    const { move } = this.#inputs;
    dash.beforeMoving(rules);
    if (dash.isDashing) climb.letGo();
    else climb.beforeMoving(rules, touching, this.#inputs.climb);
    const isWeightless = dash.isDashing || climb.isHolding;
    if (isWeightless) this.#wall.forget();

    const [hasGravity, maxFall] = isWeightless ? [false, 0] : this.#slide(seconds);
    if (picksGravity) rules.pickGravity();
    if (move !== undefined && seconds > 0 && !dash.isDashing && this.#wall.allowsSteering(rules)) {
      rules.vx = steer(rules, rules.grounded || climb.isHolding, move, seconds);
    }
    return { gravity: hasGravity ? rules.gravity : 0, maxFall };
  }

  /** Slows a fall that pushes into a wall. Gives whether gravity acts, and the fastest fall. */
  #slide(seconds) {
    const { rules } = this;
    const { max_fall_speed, wall_slide_speed, wall_slide_accel, wall_refills_dash } = rules.profile;
    if (!this.#wall.isPushed(this.#inputs.move) || rules.vy > 0) return [true, max_fall_speed];
    if (wall_refills_dash) this.dash.refill();
    if (wall_slide_speed === 0) return [true, max_fall_speed];
    if (wall_slide_accel > 0) {
      const by = wall_slide_accel * seconds;
      rules.vy = Math.min(Math.max(-wall_slide_speed, rules.vy - by), rules.vy + by);
      return [false, max_fall_speed];
    }
    rules.vy = Math.max(rules.vy, -wall_slide_speed);
    return [true, Math.min(max_fall_speed || Infinity, wall_slide_speed)];
  }

  /** `met` is as `JumpRules.endStep` takes it. */
  afterMoving(seconds, met, touching) {
    const { rules, dash, climb } = this;
    const side = Math.sign(touching.wall ?? 0);
    rules.endStep(seconds, met);
    if (seconds === 0) return;
    if (dash.isDashing && !rules.grounded) rules.endCoyoteTime();
    dash.afterMoving(rules, side, seconds);
    climb.afterMoving(rules, touching, this.#inputs.climb);
    const isAirborne = !rules.grounded && !climb.isHolding;
    if (!isAirborne) {
      rules.refill();
      dash.refill();
    }
    this.#wall.afterMoving(rules.profile, side, isAirborne, seconds);
    this.#takeSpring(touching);
  }

  bounce(vy, vx) {
    if (![vy, vx ?? 0].every(Number.isFinite)) throw new RangeError(`bounce takes speeds, not ${vy} and ${vx}.`);
    this.#spring = { vx, vy };
  }

  #takeSpring(touching) {
    if (!this.#spring) return;
    const { rules } = this;
    rules.coast(this.#spring.vx ?? rules.vx, this.#spring.vy);
    if (this.climb.isHolding) rules.endCoyoteTime();
    this.climb.throwOff(touching);
    this.dash.end(rules.profile);
    this.#spring = null;
  }
}
