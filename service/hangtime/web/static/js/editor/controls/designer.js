// From wanted metrics to parameters, by the server's solver.

import { newest } from "../../lib/newest.js";
import { rounded } from "../../lib/numbers.js";
import { Problem, physics } from "../../server/api.js";

const PATIENCE_MS = 30_000; // Save and leaving the page both wait for the solver

/** The parameter that each wanted metric settles. A parameter whose metric is not wanted stays as it is. */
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

/** The parameters that give the `wanted` metrics: on the exact arc or, with `fps`, in the draft's loop. */
export async function solve(draft, { wanted, params = draft.document.params, fps }) {
  const { kind } = draft.document;
  const settled = Object.keys(wanted).map((metric) => SETTLES[kind][metric]);
  const kept = Object.fromEntries(Object.entries(params).filter(([name]) => !settled.includes(name)));
  return (await physics("design", { kind, ...wanted, params: kept, ...(fps && { fps, loop: draft.loop }) })).params;
}

function inTime(answer) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new Problem({ detail: "The server did not answer in time." }));
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Gives a function that takes { wanted, params, fps, digits, gesture, also } and edits the draft once it is solved,
 * with the fields of `also` in the same edit. Any other edit drops the wishes still unanswered.
 * `done(problem, { stale })` follows each answer.
 */
export function designer(draft, done) {
  let arrive = null; // tells the draft that no wish is waiting

  function finish() {
    arrive?.();
    arrive = null;
  }

  function apply(params, { digits, gesture, also }) {
    const before = draft.document.params;
    const tidy = ([name, value]) => {
      if (typeof value !== "number") return [name, value];
      const unmoved = Math.abs(value - before[name]) <= 1e-7 * Math.abs(before[name]);
      return [name, unmoved ? before[name] : rounded(value, digits)];
    };
    draft.edit({ params: Object.fromEntries(Object.entries(params).map(tidy)), ...also }, gesture);
  }

  /** However `outcome` ends, the draft stops waiting. An error that is no Problem is a bug, and is also thrown on. */
  function settle(outcome, stale) {
    let problem = null;
    try {
      outcome();
    } catch (error) {
      problem = error instanceof Problem ? error : new Problem({ detail: `That was not applied: ${error.message}` });
      if (problem !== error) throw error;
    } finally {
      if (!stale) finish();
      done(problem, { stale });
    }
  }

  const ask = newest({
    pauseMs: 50,
    ask: (wish) => inTime(solve(draft, wish)),
    show: (params, { input, stale }) => settle(() => apply(params, input), stale),
    fail(error, { stale }) {
      settle(() => {
        throw error;
      }, stale);
    },
  });
  draft.onChange((gesture) => {
    if (gesture.by === ask) return;
    ask.cancel();
    finish();
  });
  return (wish) => {
    wish.gesture.by = ask;
    arrive ??= draft.expectEdit();
    ask(wish);
  };
}
