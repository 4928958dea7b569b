// What the held direction does to vx in one step.

import { EPSILON } from "./loop.js";

/** A direction within -1 to 1, or undefined if the game gave none. */
export function readAxis(name, value) {
  if (value == null) return undefined;
  if (!Number.isFinite(value)) throw new RangeError(`${name} must be a number from -1 to 1, not ${value}.`);
  return Math.max(-1, Math.min(1, value));
}

/** vx after a step of `seconds`. `rules` know where the body is in its jump. */
export function steer(rules, onGround, move, seconds) {
  const { profile: jump, takeOff } = rules;
  const isBoosted = rules.top === "at" && Math.abs(rules.vx) > EPSILON * jump.v0;
  const vx = rules.vx + (isBoosted ? Math.sign(rules.vx) * jump.apex_boost : 0);
  const kicked = (speed) => {
    if (!takeOff || takeOff === "wall") return speed;
    return takeOff === "air" ? speed * jump.air_jump_vx_scale : speed + jump.takeoff_boost * move;
  };
  if (jump.loop.jump_order !== "last") return towardGoal(rules, onGround, move, kicked(vx), seconds);
  return kicked(towardGoal(rules, onGround || takeOff === "ground", move, vx, seconds));
}

function towardGoal({ profile: jump, nearApex }, onGround, move, vx, seconds) {
  if (!onGround && !jump.air_control) return vx;
  let goal = move * jump.run_speed;
  let accel = onGround ? jump.ground_accel : jump.air_accel;
  if (move === 0) accel = onGround ? jump.ground_decel : jump.air_decel;
  if (nearApex) {
    goal *= jump.apex_speed_scale;
    accel *= jump.apex_accel_scale;
  }

  const forward = Math.sign(move) * vx;
  const still = EPSILON * jump.v0;
  const scale = forward < -still ? jump.turn_scale : forward > Math.abs(goal) + still ? jump.overspeed_scale : 1;
  if (scale === 0) return vx;
  if (accel === 0) return goal; // which means at once

  const by = accel * scale * seconds;
  if (jump.steering !== "proportional") return Math.min(Math.max(goal, vx - by), vx + by);
  return by < jump.run_speed ? vx + ((goal - vx) * by) / jump.run_speed : goal;
}
