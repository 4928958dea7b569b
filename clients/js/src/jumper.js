// Two ways to run a jump: Jumper moves the body itself, and EngineJumper leaves that to a physics engine.

import { complete } from "./bundle.js";
import { JUMP } from "./fields.js";
import { Clock, advance, checkSeconds, loopToFollow } from "./loop.js";
import { JumpRules } from "./rules.js";
import { readMove, steer } from "./steering.js";

/** What a step touched in a Hangtime level. The workbench's `collide` gives this. It is no part of the public API. */
export class Contacts {
  constructor(floor, ceiling, spring) {
    Object.assign(this, { floor: Boolean(floor), ceiling, spring });
  }
}

export class Jumper {
  vx = 0;
  vy = 0;
  #rules = new JumpRules();
  #clock = new Clock();
  #lastMove = { x: 0, y: 0 };
  #loop;
  #up;
  #approximate;

  constructor(profile, { x = 0, y = 0, grounded = true, yDown = false, approximate = false } = {}) {
    this.#up = yDown ? -1 : 1;
    this.#approximate = approximate;
    this.profile = profile;
    this.x = x;
    this.y = y;
    this.#rules.endStep(0, grounded);
  }

  get profile() {
    return this.#rules.profile;
  }

  set profile(profile) {
    const jump = complete(profile, JUMP);
    this.#loop = loopToFollow(jump, this.#approximate);
    this.#rules.profile = jump;
  }

  get grounded() {
    return this.#rules.grounded;
  }

  get drawX() {
    return this.x - this.#lastMove.x * this.#clock.lag(this.#loop);
  }

  get drawY() {
    return this.y - this.#lastMove.y * this.#clock.lag(this.#loop);
  }

  update(dt, input = {}, collide = () => false) {
    const move = readMove(input.move);
    const steps = this.#clock.steps(dt, this.#loop);
    const jumped = this.#withRules((rules) => rules.readButton(input, this.vx));
    const pickGravity = () => this.#withRules((rules) => rules.pickGravity());
    const onceAFrame = this.#loop.logic === "frame";
    if (onceAFrame) pickGravity();
    for (const step of steps) {
      if (!onceAFrame) pickGravity();
      if (move !== undefined) this.vx = steer(this.#rules, move, this.vx, step);
      this.#step(step, this.#rules.gravity, collide);
    }
    return jumped;
  }

  #step(seconds, gravity, collide) {
    const up = this.#up;
    const from = { x: this.x, y: this.y };
    const move = { x: 0, y: 0, vx: this.vx, vy: this.vy };
    advance(move, seconds, this.#loop, { up, gravity, dragY: this.profile.drag, maxFall: this.profile.max_fall_speed });
    Object.assign(this, move, { x: from.x + move.x, y: from.y + move.y });

    const wasRising = up * this.vy > 0;
    const met = collide(this, from, { seconds, dx: move.x, dy: move.y });
    if (met instanceof Contacts) {
      if (met.floor && !met.spring && up * this.vy < 0) this.vy = 0;
      this.#withRules((rules) => rules.endStepWith(seconds, met));
    } else {
      if (met && up * this.vy < 0) this.vy = 0;
      if (wasRising && up * this.vy <= 0) this.#rules.endSustain();
      this.#withRules((rules) => rules.endStep(seconds, Boolean(met)));
    }
    this.#lastMove = { x: this.x - from.x, y: this.y - from.y };
  }

  /** The rules work with y up, and the game may have changed vy since they last saw it. */
  #withRules(action) {
    this.#rules.vy = this.#up * this.vy;
    const result = action(this.#rules);
    this.vy = this.#up * this.#rules.vy;
    return result;
  }
}

export class EngineJumper {
  #rules = new JumpRules();
  #lastStep = 0;
  #up;

  constructor(profile, { yDown = false } = {}) {
    this.#up = yDown ? -1 : 1;
    this.profile = profile;
  }

  get profile() {
    return this.#rules.profile;
  }

  set profile(profile) {
    this.#rules.profile = complete(profile, JUMP);
  }

  step(dt, { vx, vy, grounded, ...input }) {
    checkSeconds(dt);
    const move = readMove(input.move);
    if (move !== undefined && !Number.isFinite(vx)) throw new TypeError("To steer by `move`, pass the body's `vx` too.");
    const rules = this.#rules;
    rules.vy = this.#up * vy;
    rules.endStep(this.#lastStep, grounded);
    this.#lastStep = dt;
    if (rules.vy <= 0) rules.endSustain();

    const jumped = rules.readButton(input, vx ?? this.profile.run_speed);
    rules.pickGravity();
    if (move !== undefined && dt > 0) vx = steer(rules, move, vx, dt);
    let { gravity } = rules;
    const { max_fall_speed: maxFall, loop } = this.profile;
    if (maxFall > 0) rules.vy = Math.max(rules.vy, -maxFall);
    if (maxFall > 0 && loop.fall_cap_order !== "before_gravity") {
      // Just enough gravity to end the engine's next step at the terminal speed.
      const seconds = Math.max(dt, loop.tick_rate > 0 ? 1 / loop.tick_rate : 0);
      if (gravity * seconds > rules.vy + maxFall) gravity = (rules.vy + maxFall) / seconds;
    }
    return { gravity: -this.#up * gravity, vx, vy: this.#up * rules.vy, jumped };
  }
}
