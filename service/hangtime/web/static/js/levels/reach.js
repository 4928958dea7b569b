// What a profile reaches in a level, at each frame rate, and what that means for the level's goals.

import { number } from "../lib/numbers.js";
import { oneAtATime, physics } from "../server/api.js";
import { atFirst } from "./shapes.js";

const ROUNDING = 1e-9; // s

export const listRates = (rates) => `${rates.map((fps) => number(fps, 5)).join(", ")} fps`;

/** Each of the names once, in order of first use. */
export const moveWords = (names) => [...new Set(names)].join(", ").replaceAll("_", " ");

const keyOf = ({ x, y, w }) => `${x} ${y} ${w}`;

/** A release's preview says only where a platform begins. This adds its slope and its mover, from those `found`. */
export function withSurfaces(platforms, found) {
  const known = new Map(platforms.length ? found.map((each) => [keyOf(each), each]) : []);
  return platforms.map((each) => ({ ...known.get(keyOf(each)), ...each }));
}

/** Where platforms are when the level begins. */
export function standingStill(platforms, { movers = [] }) {
  const byName = new Map(movers.map((mover) => [mover.name, mover]));
  return platforms.flatMap((each) => (byName.has(each.mover) ? atFirst(byName.get(each.mover), [each]) : each));
}

/**
 * Searches at each of the project's rates. `request` is the rest of what `routes` takes. Each goal and platform of the
 * result has `fps`, the rates at which it is reached; `playable`, those at which it has the project's least slack too;
 * and `at`, which maps every rate to what the server said of it.
 */
export async function search(request, { fps: rates, min_slack }, signal) {
  const replies = new Map();
  for (const fps of rates) replies.set(fps, await oneAtATime(() => physics("routes", { ...request, fps }), signal));
  const joined = (part) => {
    return replies.get(rates[0])[part].map(({ name, x, y, w, points, mover }, index) => {
      const at = new Map(rates.map((fps) => [fps, replies.get(fps)[part][index]]));
      const fps = rates.filter((each) => at.get(each).reached);
      const playable = fps.filter((each) => at.get(each).slack >= min_slack - ROUNDING);
      return { name, x, y, w, points: points ?? undefined, mover: mover ?? undefined, at, fps, playable };
    });
  };
  return { rates, goals: new Map(joined("goals").map((goal) => [goal.name, goal])), platforms: joined("platforms") };
}

/** "all", "some" or "none" of the rates. */
export const shareOf = ({ fps }, rates) => (fps.length === rates.length ? "all" : fps.length ? "some" : "none");

/** The rates at which the last jump onto a platform has a single frame to be pressed in. */
export const framePerfect = ({ at, fps }) => fps.filter((each) => at.get(each).hop?.frame_perfect);

/** What `profile` does about a goal: { verdict, words }. An optional goal's verdict is "info". */
export function judge({ name, optional, only }, profile, { goals, rates }) {
  const { fps, playable, at } = goals.get(name);
  const [missed, tight] = [rates, fps].map((some) => some.filter((each) => !playable.includes(each)));
  if (!optional && only && !only.includes(profile)) {
    if (fps.length) return { verdict: "fail", words: `must stay out of reach, but is reached at ${listRates(fps)}` };
    return { verdict: "pass", words: "out of reach, as it must be" };
  }
  const where = playable.length ? listRates(missed) : "any rate";
  const slack = number(Math.max(0, ...tight.map((each) => at.get(each).slack)), 2);
  const why = tight.length ? ` (possible at ${listRates(tight)}, but with only ${slack} s of slack)` : "";
  const words = missed.length ? `not reached at ${where}${why}` : "reached at every rate";
  return { verdict: optional ? "info" : missed.length ? "fail" : "pass", words };
}

/** By the goal's name. */
export function verdictsOf({ goals }, profile, reach) {
  return new Map(goals.map((goal) => [goal.name, judge(goal, profile, reach).verdict]));
}

/** In the shape that a release's preview has: { lost, gained }, each with `platforms` and optional `goals`. */
export function changeBetween(level, before, after) {
  const optional = level.goals.filter((goal) => goal.optional);
  function ground(reached) {
    const turned = (was, now) => {
      const [has, lacks] = reached ? [now, was] : [was, now];
      return { ...now, fps: has.playable.filter((fps) => !lacks.playable.includes(fps)) };
    };
    const goals = optional.map(({ name }) => turned(before.goals.get(name), after.goals.get(name)));
    const platforms = after.platforms.map((each, index) => turned(before.platforms[index], each));
    return { goals: goals.filter(({ fps }) => fps.length), platforms: platforms.filter(({ fps }) => fps.length) };
  }
  return { lost: ground(false), gained: ground(true) };
}

/** A platform's whole route at one rate, put together from the hops that lead to it. */
export function legsTo(platform, fps, { platforms }) {
  const hops = [];
  for (let at = platform; at; at = platforms[hops[0].after]) hops.unshift(at.at.get(fps).hop);
  const legs = [];
  for (const { legs: [first, ...rest] } of hops) {
    const open = legs.pop();
    legs.push(open ? { ...open, inputs: [...open.inputs, ...first.inputs] } : first, ...rest);
  }
  return legs;
}
