// What the editor asks the server about an unsaved document.

import { extent, rounded } from "../lib/numbers.js";
import { physics } from "../server/api.js";
import { resolvedParams } from "../server/catalogue.js";

const DRAWN_RATES = 5;
const DRAWN_FRAMES = 5000; // at one rate
const CURVE = { points: 48, slowest: 20, fastest: 240 };

export const weaves = ({ params }) => Boolean(params.wave_amplitude || params.orbit_radius || params.orbit_growth);

/** Enough to keep each turn of a zigzag or spiral smooth. */
export const samplesFor = (document) => (weaves(document) ? 1024 : 96);

/** Otherwise a jump is at its run speed from the first moment, however it began. */
export function startMatters(document) {
  const now = resolvedParams(document);
  const { run_speed, air_accel, air_control, run_jump_bonus, takeoff_boost, overspeed_scale } = now;
  return Boolean(run_speed && (air_accel || !air_control || run_jump_bonus || (takeoff_boost && !overspeed_scale)));
}

/**
 * The exact arcs: quick enough to follow a slider. `tail` carries on down to the lowest ledge, if one is below 0, and
 * `standing` is a jump from a standstill, if that is another arc. `dash` and `wallJump` are for a jump with those.
 */
export async function askFlight(profile) {
  const samples = samplesFor(profile);
  const points = async (more) => (await physics("trajectory", { profile, samples, ...more })).points;
  const [lowest] = extent(profile.checks.map((check) => check.height ?? 0));
  const [metrics, arc, hop, tail, standing] = await Promise.all([
    physics("metrics", { profile }),
    points(),
    profile.kind === "jump" ? points({ hold_time: 0 }).catch(() => []) : [],
    lowest < 0 ? points({ landing_height: lowest }).catch(() => []) : [],
    startMatters(profile) ? points({ start_speed: 0 }).catch(() => []) : [],
  ]);
  const [dash, wallJump] = await Promise.all([
    "dash_gap" in metrics ? points({ move: "dash", samples: 4 * samples }) : [], // more, for its corners
    "wall_jump_height" in metrics ? points({ move: "wall_jump" }) : [],
  ]);
  return { document: profile, metrics, arc, hop, tail, standing, dash, wallJump };
}

/** What the game loop makes of it: the verdict, drift, and each rate's steps. */
export async function askLoop({ document: profile, loop, project: { fps, tolerance_percent } }) {
  const [assessment, { rows: curve }] = await Promise.all([
    physics("assess", { profile, loop, fps, tolerance_percent }),
    physics("sweep", { profile, loop, fps: curveRates(fps) }),
  ]);
  const drawable = (row) => row.simulated && row.simulated.airtime * row.fps <= DRAWN_FRAMES;
  const stepped = async ({ fps }) => ({ fps, frames: (await physics("simulate", { profile, loop, fps })).frames });
  const simulations = await Promise.all(assessment.rows.slice(0, DRAWN_RATES).filter(drawable).map(stepped));
  return { assessment, curve, simulations };
}

function curveRates(rates) {
  const [low, high] = extent([CURVE.slowest, CURVE.fastest, ...rates]);
  const rate = (_, index) => rounded(low * (high / low) ** (index / (CURVE.points - 1)), 3);
  return Array.from({ length: CURVE.points }, rate);
}
