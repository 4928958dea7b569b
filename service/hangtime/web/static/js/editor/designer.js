// From wanted metrics to parameters, by the server's solver.

import { physics } from "../lib/api.js";
import { newest } from "../lib/newest.js";
import { rounded } from "../lib/numbers.js";

/** The parameter that each wanted metric settles. The first metrics of each kind, up to `NEEDED`, are always wanted. */
export const SETTLES = {
  jump: {
    apex_height: "v0",
    apex_time: "gravity_up",
    fall_time: "gravity_down",
    min_apex_height: "hold_penalty",
    range: "run_speed",
  },
  projectile: { apex_height: "v0", range: "angle_deg", airtime: "gravity" },
};
export const NEEDED = { jump: 2, projectile: 3 };

/**
 * Gives a function that takes { wanted, params, fps, digits, gesture } and edits the draft once it is solved. Any
 * other edit drops the wishes still unanswered. `done(problem, { stale })` follows each answer.
 */
export function designer(draft, done) {
  const solve = newest({
    pauseMs: 50,
    ask({ wanted, params = draft.document.params, fps }) {
      const { kind } = draft.document;
      const settled = Object.keys(wanted).map((metric) => SETTLES[kind][metric]);
      const kept = Object.fromEntries(Object.entries(params).filter(([name]) => !settled.includes(name)));
      return physics("design", { kind, ...wanted, params: kept, ...(fps && { fps, loop: draft.loop }) });
    },
    show({ params }, { input: { digits, gesture }, stale }) {
      const before = draft.document.params;
      const unmoved = (name) => Math.abs(params[name] - before[name]) <= 1e-7 * Math.abs(before[name]);
      const tidy = (name) => [name, unmoved(name) ? before[name] : rounded(params[name], digits)];
      draft.edit({ params: Object.fromEntries(Object.keys(params).map(tidy)) }, gesture);
      done(null, { stale });
    },
    fail: done,
  });
  draft.onChange((gesture) => gesture.by === solve || solve.cancel());
  return (wish) => {
    wish.gesture.by = solve;
    solve(wish);
  };
}
