// Playing the draft in each of its profile's levels, beside the saved revision.

import { changeBetween, judge, search } from "../../levels/reach.js";
import { Problem, get, getAll } from "../../server/api.js";
import { resolvedParams } from "../../server/catalogue.js";
import { apiUrl } from "../../server/places.js";

/** The names of the levels that a profile plays. */
export async function levelsOf(project, profile) {
  const levels = await getAll(apiUrl(project, "levels"), { limit: 1000 });
  return levels.filter(({ profiles }) => profiles.includes(profile)).map(({ name }) => name);
}

/**
 * Each trial has a level's `name` and, once it has been played, its `level`, `reach`, `change` and the goals that have
 * `failed`; or else a `problem`. One level is searched at a time, always with the newest draft, so that the searches
 * follow a slider without piling up. `onNews` is called after each.
 */
export class Trials {
  #isRunning = false;

  constructor(draft, names, signal, onNews) {
    Object.assign(this, { draft, signal, onNews, all: names.map((name) => ({ name })) });
    this.first = this.all[0];
  }

  /** Of all that a search depends on. */
  get #key() {
    return JSON.stringify([this.draft.saved.revision, resolvedParams(this.draft.document), this.draft.loop]);
  }

  /** Those that were played with other values than the draft's. */
  get stale() {
    const key = this.#key;
    return this.all.filter((trial) => trial.key !== key);
  }

  async levelOf(trial) {
    return (trial.level ??= await get(apiUrl(this.draft.project, "levels", trial.name)));
  }

  /** With its polygons cut up as the search has them. */
  async playable(trial) {
    const { name, revision } = await this.levelOf(trial);
    return get(apiUrl(this.draft.project, "levels", name, "revisions", revision), { convex: true });
  }

  retry(trial) {
    trial.key = null;
    this.update();
  }

  async update() {
    this.onNews();
    if (this.#isRunning) return;
    this.#isRunning = true;
    for (let stale; !this.signal.aborted && (stale = this.stale).length; ) {
      const [trial, key] = [stale.includes(this.first) ? this.first : stale[0], this.#key];
      const outcome = await this.#play(trial).catch((problem) => {
        if (!(problem instanceof Problem || this.signal.aborted)) reportError(problem);
        return { problem, reach: null, change: null, failed: [] };
      });
      Object.assign(trial, outcome, { key });
      this.onNews();
    }
    this.#isRunning = false;
  }

  async #play(trial) {
    const { project, saved, document, loop, dirty } = this.draft;
    const level = await this.levelOf(trial);
    const reachOf = (subject) => {
      const stored = `${project.name}/${level.name}@${level.revision}`;
      return search({ ...subject, level: stored, proofs: false, slack: true }, project, this.signal);
    };
    if (trial.saved?.revision !== saved.revision) {
      trial.saved = { revision: saved.revision, reach: await reachOf({ profile: `${project.name}/${saved.name}` }) };
    }
    const reach = dirty ? await reachOf({ profile: document, loop }) : trial.saved.reach;
    const judged = level.goals.map((goal) => ({ name: goal.name, ...judge(goal, saved.name, reach) }));
    const failed = judged.filter(({ verdict }) => verdict === "fail");
    return { problem: null, reach, failed, change: changeBetween(level, trial.saved.reach, reach) };
  }
}
