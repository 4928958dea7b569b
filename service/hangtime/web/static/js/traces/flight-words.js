// A recorded flight, in a few words.

import { number } from "../lib/numbers.js";

const TAKE_OFFS = { coyote: "Coyote jump", air: "Air jump", shot: "Shot" };
export const MOVES = { wall: "Wall jump", slide: "Wall slide", dash: "Press of dash", climb: "Climb" };
const STILL = 0.02; // of the flight's size, each second

/** "Running jump, let go at 0.17 s" */
export function flightTitle({ take_off, start_speed, hold_time, size }) {
  const jump = Math.abs(start_speed) < STILL * size ? "Standing jump" : "Running jump";
  const start = TAKE_OFFS[take_off] ?? MOVES[take_off] ?? jump;
  return hold_time === null ? start : `${start}, let go at ${number(hold_time, 2)} s`;
}

export function frameSpan({ first_frame, last_frame }) {
  return first_frame === last_frame ? `frame ${first_frame}` : `frames ${first_frame}–${last_frame}`;
}

export const errorText = (percent) => (percent < 0.01 ? "under 0.01%" : `${number(percent, 2)}%`);
