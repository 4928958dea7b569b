// Two ways to run a jump: Jumper moves the body itself, and EngineJumper leaves that to a physics engine.

import { complete } from "./bundle.js";
import { Controller, inputsOf } from "./controller.js";
import { JUMP } from "./fields.js";
import { Clock, advance, checkSeconds, loopToFollow } from "./loop.js";

/** What a step touched in a Hangtime level. The workbench's `collide` gives this. It is no part of the public API. */
export class Contacts {
  constructor(floor, ceiling) {
    Object.assign(this, { floor: Boolean(floor), ceiling, sure: true });
  }
}

/** What a game may ask of either jumper, or do to it. */
class BaseJumper {
  #controller;
  #up;

  constructor(controller, up) {
    [this.#controller, this.#up] = [controller, up];
  }

  get facing() {
    return this.#controller.facing;
  }

  get dashing() {
    return this.#controller.dash.isDashing;
  }

  get climbing() {
    return this.#controller.climb.isHolding;
  }

  bounce(vy, vx) {
    this.#controller.bounce(this.#up * vy, vx);
  }
}

export class Jumper extends BaseJumper {
  vx = 0;
  vy = 0;
  wall = 0;
  atLadder = false;
  overLadder = false;
  #controller;
  #clock = new Clock();
  #lastMove = { x: 0, y: 0 };
  #loop;
  #up;
  #approximate;

  constructor(profile, { x = 0, y = 0, grounded = true, yDown = false, approximate = false } = {}) {
    const [controller, up] = [new Controller(), yDown ? -1 : 1];
    super(controller, up);
    [this.#controller, this.#up, this.#approximate] = [controller, up, approximate];
    this.profile = profile;
    this.x = x;
    this.y = y;
    controller.rules.endStep(0, { floor: grounded });
  }

  get profile() {
    return this.#controller.rules.profile;
  }

  set profile(profile) {
    const jump = complete(profile, JUMP);
    this.#loop = loopToFollow(jump, this.#approximate);
    this.#controller.rules.profile = jump;
  }

  get grounded() {
    return this.#controller.rules.grounded;
  }

  get drawX() {
    return this.x - this.#lastMove.x * this.#clock.lag(this.#loop);
  }

  get drawY() {
    return this.y - this.#lastMove.y * this.#clock.lag(this.#loop);
  }

  update(dt, input = {}, collide = () => false) {
    const inputs = inputsOf(input);
    const steps = this.#clock.steps(dt, this.#loop);
    const jumped = this.#control((controller) => controller.readInputs(inputs, this));
    const onceAFrame = this.#loop.logic === "frame";
    if (onceAFrame) this.#control(({ rules }) => rules.pickGravity());
    for (const step of steps) {
      const forces = this.#control((controller) => controller.beforeMoving(step, this, !onceAFrame));
      this.#step(step, forces, collide);
    }
    return jumped;
  }

  #step(seconds, forces, collide) {
    const up = this.#up;
    const from = { x: this.x, y: this.y };
    const move = { x: 0, y: 0, vx: this.vx, vy: this.vy };
    advance(move, seconds, this.#loop, { up, dragY: this.profile.drag, ...forces });
    Object.assign(this, move, { x: from.x + move.x, y: from.y + move.y });

    const wasRising = up * this.vy > 0;
    const told = collide(this, from, { seconds, dx: move.x, dy: move.y });
    const met = told instanceof Contacts ? told : { floor: told, ceiling: wasRising && up * this.vy <= 0 };
    if (met.floor && up * this.vy < 0) this.vy = 0;
    this.#control((controller) => controller.afterMoving(seconds, met, this));
    this.#lastMove = { x: this.x - from.x, y: this.y - from.y };
  }

  /** The controller works with y up, and the game may have changed the velocity since it last saw it. */
  #control(action) {
    const { rules } = this.#controller;
    [rules.vx, rules.vy] = [this.vx, this.#up * this.vy];
    const result = action(this.#controller);
    [this.vx, this.vy] = [rules.vx, this.#up * rules.vy];
    return result;
  }
}

export class EngineJumper extends BaseJumper {
  #controller;
  #lastStep = 0;
  #wasRising = false; // by the end of the last step, unless something stopped it
  #up;

  constructor(profile, { yDown = false } = {}) {
    const [controller, up] = [new Controller(), yDown ? -1 : 1];
    super(controller, up);
    [this.#controller, this.#up] = [controller, up];
    this.profile = profile;
  }

  get profile() {
    return this.#controller.rules.profile;
  }

  set profile(profile) {
    this.#controller.rules.profile = complete(profile, JUMP);
  }

  step(dt, state) {
    checkSeconds(dt);
    const [controller, inputs, { vx, vy, grounded }] = [this.#controller, inputsOf(state), state];
    if (inputs.move !== undefined && !Number.isFinite(vx)) {
      throw new TypeError("To steer by `move`, pass the body's `vx` too.");
    }
    const { rules } = controller;
    const { run_speed, loop } = this.profile;
    [rules.vx, rules.vy] = [vx ?? run_speed, this.#up * vy];
    controller.afterMoving(this.#lastStep, { floor: grounded, ceiling: this.#wasRising && rules.vy <= 0 }, state);
    const jumped = controller.readInputs(inputs, state);
    let { gravity, maxFall } = controller.beforeMoving(dt, state, true);

    if (maxFall > 0) rules.vy = Math.max(rules.vy, -maxFall);
    if (maxFall > 0 && loop.fall_cap_order !== "before_gravity") {
      // Just enough gravity to end the engine's next step at the terminal speed.
      const seconds = Math.max(dt, loop.tick_rate > 0 ? 1 / loop.tick_rate : 0);
      if (gravity * seconds > rules.vy + maxFall) gravity = (rules.vy + maxFall) / seconds;
    }
    [this.#lastStep, this.#wasRising] = [dt, rules.vy > gravity * dt];
    return { gravity: -this.#up * gravity, vx: vx == null ? vx : rules.vx, vy: this.#up * rules.vy, jumped };
  }
}
