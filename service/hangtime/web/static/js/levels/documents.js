// The part of a level that is written: comparing and combining versions of it.

import { number } from "../lib/numbers.js";
import { capitalised, count } from "../lib/words.js";
import { differences, merged, only, same } from "../server/documents.js";
import { moved } from "./shapes.js";

const MOST_NAMED = 5;
const DECIMALS = 12; // to which an import rounds lengths

export const levelOf = ({ name, revision, message, updated_at, updated_by, ...level }) => level;

/** The same, in whatever order its fields come. */
const spelt = (thing) => JSON.stringify(thing, [thing, thing.from ?? {}].flatMap(Object.keys).sort());

const nameOf = ({ name }) => name;

/** Goals and movers are known by their names. The rest may share one or have none, so each is known by all it is. */
const KEYS = { profiles: String, goals: nameOf, movers: nameOf };

function keyed(level, part) {
  return Object.fromEntries((level[part] ?? []).map((each) => [`/${(KEYS[part] ?? spelt)(each)}`, each]));
}

function listChanges(before, after, part) {
  const isUntouched = before[part] === after[part];
  const changes = isUntouched ? [] : Object.values(differences(keyed(before, part), keyed(after, part)));
  return {
    added: changes.filter(({ from }) => !from).map(({ to }) => to),
    removed: changes.filter(({ to }) => !to).map(({ from }) => from),
    changed: changes.filter(({ from, to }) => from && to).map(({ to }) => to),
  };
}

/** In sentences. None if they are the same. */
export function levelChanges(before, after) {
  const pair = (...values) => values.map((value) => number(value, 6));
  const named = (part, noun, called = nameOf) => {
    return Object.entries(listChanges(before, after, part)).filter(([, some]) => some.length).map(([how, some]) => {
      const names = [...new Set(some.map(called))].filter(Boolean).map((name) => `\`${name}\``);
      const which = names.length > MOST_NAMED || !names.length ? "" : `: ${names.join(", ")}`;
      return `${capitalised(how)} ${count(some.length, noun)}${which}.`;
    });
  };
  const counted = (part) => {
    const { added, removed } = listChanges(before, after, part);
    const words = `The ${part} changed: ${added.length} added, ${removed.length} removed.`;
    return added.length + removed.length > 0 && words;
  };
  const differs = (part) => !same(before[part], after[part]);
  const { start, body } = after;
  const corners = body.radius ? `, with a radius of ${number(body.radius, 6)}` : "";
  return [
    ...["boxes", "polygons"].map(counted),
    differs("start") && `The start moved to ${pair(start.x, start.y).join(", ")}.`,
    differs("body") && `The body is ${pair(body.w, body.h).join(" by ")}${corners}.`,
    ["collisions", "slide"].some(differs) && "The rules of its collisions changed.",
    differs("description") && "The description changed.",
    ...named("profiles", "player", String),
    ...named("goals", "goal"),
    ...named("movers", "mover"),
    ...named("springs", "spring"),
    ...named("ladders", "ladder"),
    ...named("links", "link"),
  ].filter(Boolean);
}

/** A goal may be only for those who play. */
export function playedBy(level, profiles) {
  const kept = (goal) => (goal.only ? { ...goal, only: goal.only.filter((name) => profiles.includes(name)) } : goal);
  return { ...level, profiles, goals: level.goals.map(kept) };
}

/** One that comes back must reach what it had to in the `earlier` level. */
export function withPlayer(level, name, earlier) {
  const before = earlier?.goals ?? [];
  const inPlaceOf = (goal) => before.find((each) => [..."xywh"].every((side) => each[side] === goal[side]));
  const hadTo = (goal) => (before.find((each) => each.name === goal.name) ?? inPlaceOf(goal))?.only?.includes(name);
  const added = (names) => [...new Set([...names, name])];
  const goals = level.goals.map((goal) => (goal.only && hadTo(goal) ? { ...goal, only: added(goal.only) } : goal));
  return playedBy({ ...level, goals }, added(level.profiles));
}

const tidy = (length) => Number(length.toFixed(DECIMALS));

/** How far an import has moved the whole level, if it has: its start, and some box's corner with it. */
function shiftBetween(before, after) {
  const by = { x: after.start.x - before.start.x, y: after.start.y - before.start.y };
  if (!(by.x || by.y) || same(before.boxes, after.boxes)) return null;
  const corner = ({ x, y, w, h }) => `${tidy(x + w)} ${tidy(y + h)}`;
  const corners = new Set(after.boxes.map(corner));
  const staying = (shift) => before.boxes.filter((box) => corners.has(corner(moved(box, shift)))).length;
  return staying(by) > staying({ x: 0, y: 0 }) ? by : null;
}

/** A level, or any part of one. A mover's path is offsets, and stays. */
function shifted(thing, by) {
  if (Array.isArray(thing)) return thing.map((each) => shifted(each, by));
  if (!thing || typeof thing !== "object") return thing;
  const part = ([key, value]) => {
    if (key === "points") return [key, value.map(([x, y]) => [tidy(x + by.x), tidy(y + by.y)])];
    return [key, key === "x" || key === "y" ? tidy(value + by[key]) : shifted(value, by)];
  };
  return Object.fromEntries(Object.entries(thing).map(part));
}

/** Each side's changes to `base`. Where both changed one field, ours stands. Only the parts that we edited are sent. */
export async function combinedLevel(base, theirs, ours) {
  const shift = shiftBetween(base, theirs);
  if (shift) [base, ours] = [base, ours].map((level) => shifted(level, shift));
  const edited = differences(base, ours);
  const parts = await merged(...[base, theirs, ours].map((level) => only(level, (part) => part in edited)));
  const both = { ...only(theirs, (part) => !(part in edited)), ...parts };
  return playedBy(both, both.profiles);
}
