// An entry's `loop`: how frames become steps, and what a step does to a body.

import { LOOP } from "./fields.js";

/** Rounding must not decide a comparison: times this close, and speeds this close as a share of v0, are equal. */
export const EPSILON = 1e-9;

// The values that this stepper follows. The first of each stands in for any other, if the game allows that.
const CHOICES = Object.entries(LOOP).flatMap(([name, { choices }]) => (choices ? [[name, choices]] : []));

export function unsupported(loop) {
  return CHOICES.filter(([field, known]) => !known.includes(loop[field] ?? LOOP[field].default)).map(
    ([field, known]) => `${field} is ${loop[field]}, and the nearest that this stepper has is ${known[0]}`,
  );
}

/** The loop that the stepper will run for `profile`. Throws rather than approximate without being asked to. */
export function loopToFollow(profile, approximate) {
  const gaps = unsupported(profile.loop);
  if (gaps.length > 0 && !approximate) {
    throw new Error(
      `Hangtime cannot follow the loop of ${profile.name ?? "this profile"}: ${gaps.join("; ")}. ` +
        "Pass { approximate: true } to accept that, or let the engine move the body.",
    );
  }
  const loop = { ...profile.loop };
  for (const [field, known] of CHOICES) {
    if (!known.includes(loop[field])) loop[field] = known[0];
  }
  return loop;
}

export function checkSeconds(dt) {
  if (!(Number.isFinite(dt) && dt >= 0)) throw new RangeError(`dt must be a time in seconds, not ${dt}.`);
}

/** Turns each frame's time into physics steps. */
export class Clock {
  #unspent = 0; // seconds in the accumulator

  /** The length of each step that a frame of `dt` seconds makes. */
  steps(dt, loop) {
    checkSeconds(dt);
    if (dt === 0) return [];
    if (loop.whole_ms) dt = Math.max(1, Math.floor((dt + EPSILON) * 1000)) / 1000;
    if (loop.max_dt > 0) dt = Math.min(dt, loop.max_dt);

    const steps = [];
    this.#unspent += dt;
    if (loop.tick_rate > 0) {
      const tick = 1 / loop.tick_rate;
      for (; this.#unspent >= tick - EPSILON; this.#unspent -= tick) steps.push(tick);
      return steps;
    }
    if (this.#unspent < loop.min_step - EPSILON) return steps;
    const longest = loop.max_step || Infinity;
    for (; this.#unspent > longest + EPSILON; this.#unspent -= longest) steps.push(longest);
    steps.push(this.#unspent);
    this.#unspent = 0;
    return steps;
  }

  /** The share of the last step that is still to be drawn: 0 unless the loop interpolates. */
  lag(loop) {
    return loop.interpolate && loop.tick_rate > 0 ? Math.max(0, 1 - this.#unspent * loop.tick_rate) : 0;
  }
}

/** Moves `body` ({x, y, vx, vy}) through one step. `up` is the sign of up on its y axis; gravity is a magnitude. */
export function advance(body, step, loop, { up, gravity, dragX = 0, dragY = 0, quadraticDrag = 0, maxFall = 0 }) {
  const h = step / loop.substeps;
  const keptIf = (order, drag, seconds) => (loop.drag_order === order ? kept(loop.drag_form, drag * seconds) : 1);
  const accelerate = (v, change, drag) =>
    (v * keptIf("before_gravity", drag, h) + change) * keptIf("after_gravity", drag, h);
  const speedCap = loop.units_per_meter * Math.min(loop.max_speed || Infinity, loop.max_travel / h || Infinity);
  const newShare = { semi_implicit_euler: 1, explicit_euler: 0, velocity_verlet: 0.5 }[loop.integrator];
  const capped = (vy) => (maxFall > 0 && up * vy < -maxFall ? -up * maxFall : vy);
  const capsFirst = loop.fall_cap_order === "before_gravity";
  const from = { x: body.x, y: body.y };

  if (capsFirst) body.vy = capped(body.vy);
  for (let substep = 0; substep < loop.substeps; substep++) {
    const resistance = quadraticDrag * Math.hypot(body.vx, body.vy);
    let vx = accelerate(body.vx, -resistance * body.vx * h, dragX);
    let vy = accelerate(body.vy, (-up * gravity - resistance * body.vy) * h, dragY);
    if (!capsFirst) vy = capped(vy);
    const allowed = Math.min(1, speedCap / Math.hypot(vx, vy));
    vx *= allowed;
    vy *= allowed;
    body.x += (newShare * vx + (1 - newShare) * body.vx) * h;
    body.y += (newShare * vy + (1 - newShare) * body.vy) * h;
    body.vx = vx;
    body.vy = vy;
  }
  body.vx *= keptIf("after_step", dragX, step);
  body.vy *= keptIf("after_step", dragY, step);
  if (loop.round_velocity) {
    body.vx = roundHalfToEven(body.vx);
    body.vy = roundHalfToEven(body.vy);
  }
  if (loop.round_move) {
    body.x = from.x + roundHalfAway(body.x - from.x);
    body.y = from.y + roundHalfAway(body.y - from.y);
  }
}

/** The share of speed that drag leaves; `loss` is drag times seconds. */
function kept(form, loss) {
  if (form === "linear") return Math.max(0, 1 - loss);
  return form === "pade" ? 1 / (1 + loss) : Math.exp(-loss);
}

function roundHalfAway(value) {
  return Math.sign(value) * Math.floor(Math.abs(value) + 0.5 + EPSILON);
}

function roundHalfToEven(value) {
  const halfway = Math.abs(Math.abs(value % 1) - 0.5) <= EPSILON;
  return halfway ? 2 * Math.round(value / 2) : Math.round(value);
}
