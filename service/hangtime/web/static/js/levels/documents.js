// The part of a level that is written: comparing and combining versions of it.

import { number } from "../lib/numbers.js";
import { capitalised, count } from "../lib/words.js";
import { differences, merged, same } from "../server/documents.js";

const MOST_NAMED = 5;

export function levelOf({ description, profiles, body, start, boxes, goals, links }) {
  return { description, profiles, body, start, boxes, goals, links };
}

const spelt = (thing) => JSON.stringify(thing, ["name", "from", "to", "x", "y", "w", "h", "type"]);

/** A goal is known by its name. Links may share one, so each is known by all that it is, as a box is. */
const KEYS = { profiles: String, goals: (goal) => goal.name, links: spelt, boxes: spelt };

const keyed = (level, part) => Object.fromEntries(level[part].map((each) => [`/${KEYS[part](each)}`, each]));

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
  const named = (part, noun, nameOf) => {
    return Object.entries(listChanges(before, after, part)).filter(([, some]) => some.length).map(([how, some]) => {
      const names = [...new Set(some.map((each) => `\`${nameOf(each)}\``))];
      const which = names.length > MOST_NAMED ? "" : `: ${names.join(", ")}`;
      return `${capitalised(how)} ${count(some.length, noun)}${which}.`;
    });
  };
  const { added, removed } = listChanges(before, after, "boxes");
  return [
    added.length + removed.length > 0 && `The boxes changed: ${added.length} added, ${removed.length} removed.`,
    !same(before.start, after.start) && `The start moved to ${pair(after.start.x, after.start.y).join(", ")}.`,
    !same(before.body, after.body) && `The body is ${pair(after.body.w, after.body.h).join(" by ")}.`,
    before.description !== after.description && "The description changed.",
    ...named("profiles", "player", String),
    ...named("goals", "goal", ({ name }) => name),
    ...named("links", "link", ({ name }) => name),
  ].filter(Boolean);
}

/** A goal may be only for those who play. */
export function playedBy(level, profiles) {
  const kept = (goal) => (goal.only ? { ...goal, only: goal.only.filter((name) => profiles.includes(name)) } : goal);
  return { ...level, profiles, goals: level.goals.map(kept) };
}

/** Each side's changes to `base`. Where both changed one field, ours stands. Boxes are not edited here. */
export async function combinedLevel(base, theirs, ours) {
  const both = await merged(...[base, theirs, ours].map(({ boxes, ...rest }) => rest));
  return playedBy({ ...both, boxes: theirs.boxes }, both.profiles);
}
