// A level's details, players, goals, movers, springs, ladders and links, as forms. Each only edits the draft.

import { formDialog } from "../../forms/dialog.js";
import { field, fieldGrid, revealedBy } from "../../forms/fields.js";
import { faultAt } from "../../forms/form.js";
import { profileField } from "../../forms/profile-field.js";
import { h } from "../../lib/dom.js";
import { asName } from "../../lib/words.js";
import { get, getAll, getIfThere } from "../../server/api.js";
import { apiUrl } from "../../server/places.js";
import { withPlayer } from "../documents.js";
import { boundsOf, moved, shapesOf } from "../shapes.js";

const LONGEST_NAME = 100;
const DEMANDS = [["all", "Every player must reach it"], ["only", "Only some may reach it"], ["optional", "Optional"]];

const COLLISIONS = [["", "Whichever its shapes need"], ["axes", "Along the axes"], ["slide", "Sliding, as in Godot"]];
const TYPES = [["solid", "Solid"], ["one_way", "One-way"], ["hazard", "Hazard"]];
const PERIODS = [0.01, 600]; // s; the least and the most

const numbers = (labels, values) => {
  return Object.entries(labels).map(([name, label]) => {
    return field({ name, label, type: "number", value: values[name], required: true });
  });
};

const radiusField = ({ radius }) => field({ name: "radius", label: "Corner radius", type: "number", value: radius });

const RECTANGLE = { x: "Left", y: "Bottom", w: "Width", h: "Height" };

function requireSize(values) {
  for (const side of ["w", "h"]) if (values[side] <= 0) throw faultAt(side, "This must be more than 0.");
  const most = Math.min(values.w, values.h) / 2;
  if (values.radius < 0 || values.radius > most * (1 + 1e-6)) throw faultAt("radius", `Use from 0 to ${most}.`);
  if (values.name?.length > LONGEST_NAME) throw faultAt("name", `Use at most ${LONGEST_NAME} characters.`);
}

export function editDetails(draft) {
  const { description, body, start, collisions } = draft.level;
  const words = field({ name: "description", label: "Description", type: "textarea", value: description });
  const sizes = numbers({ w: "Body width", h: "Body height", x: "Start x", y: "Start y" }, { ...body, ...start });
  const rule = field({ name: "collisions", label: "Collisions", choices: COLLISIONS, value: collisions });
  sizes.push(radiusField(body));
  return formDialog({
    title: "Details",
    about: "The body is the player's collider, and the start is the middle of its feet.",
    action: "Apply",
    fields: [words, ...sizes, rule],
    body: [words.node, fieldGrid(sizes), rule.node],
    submit({ description = "", collisions, x, y, ...body }) {
      requireSize(body);
      return { description, collisions, body, start: { x, y } };
    },
    apply: (changes) => draft.edit(changes),
  });
}

export function addPlayer(draft) {
  const spec = { name: "name", label: "Profile", required: true };
  return formDialog({
    title: "Add a player",
    about: "A release is refused if one of a level's players cannot reach one of its goals.",
    action: "Add",
    fields: [profileField(draft.project, spec, { kinds: ["jump"] })],
    async submit({ name }) {
      const found = await getIfThere(apiUrl(draft.project, "profiles", asName(name)));
      if (found?.kind !== "jump") throw faultAt("name", `This project has no jump called \`${name}\`.`);
      return { name: found.name, earlier: await lastPlayedBy(draft, found.name) };
    },
    apply: ({ name, earlier }) => draft.edit(withPlayer(draft.level, name, earlier)),
  });
}

/** The latest version of the level, saved or not, that this profile played. */
async function lastPlayedBy({ project, level, past, saved }, name) {
  const plays = ({ profiles }) => profiles.includes(name);
  const unsaved = [saved, ...past, level].findLast(plays);
  if (unsaved) return unsaved;
  const url = (...parts) => apiUrl(project, "levels", saved.name, "revisions", ...parts);
  const found = (await getAll(url())).find(plays);
  return found && get(url(found.revision));
}

/** `goal` may be a new one, which has only its rectangle. */
export function editGoal(draft, goal) {
  const { goals, profiles } = draft.level;
  const isTaken = (name) => goals.some((each) => each !== goal && each.name === name);
  const name = field({ name: "name", label: "Name", value: goal.name, placeholder: "Such as exit", required: true });
  const value = goal.optional ? "optional" : goal.only ? "only" : "all";
  const help = "An optional goal refuses no release, but a preview says when it is gained or lost.";
  const demand = field({ name: "demand", label: "Demand", choices: DEMANDS, value, help });
  const ticks = profiles.map((label) => field({ label, type: "checkbox", value: goal.only?.includes(label) }));
  const only = h(
    "div.stack",
    h("p.soft", "Those that are ticked must reach it, and the others must not."),
    h("div.choices", ticks.map((tick) => tick.node)),
  );
  const place = [...numbers(RECTANGLE, goal), radiusField(goal)];
  return formDialog({
    title: goal.name ? `Goal ${goal.name}` : "New goal",
    action: "Apply",
    fields: [name, demand, ...place],
    body: [name.node, demand.node, revealedBy(demand, only, (chosen) => chosen === "only"), fieldGrid(place)],
    submit({ demand, ...made }) {
      requireSize(made);
      if (isTaken(made.name)) throw faultAt("name", "Another goal has this name.");
      if (demand === "only") return { ...made, only: profiles.filter((_, index) => ticks[index].read()) };
      return demand === "optional" ? { ...made, optional: true } : made;
    },
    apply: (made) => draft.replace("goals", goal, made),
  });
}

/** `spring` may be a new one, which has only its rectangle. */
export function editSpring(draft, spring) {
  const name = field({ name: "name", label: "Name", value: spring.name, placeholder: "Such as pad" });
  const across = field({ name: "vx", label: "Speed to the right", type: "number", value: spring.vx });
  const rest = [...numbers({ ...RECTANGLE, vy: "Speed upward" }, spring), across];
  return formDialog({
    title: "vy" in spring ? "Spring" : "New spring",
    about: "A body that enters the rectangle gets this speed. With no speed to the right, it keeps its own.",
    action: "Apply",
    fields: [name, ...rest],
    body: [name.node, fieldGrid(rest)],
    submit(made) {
      requireSize(made);
      return made;
    },
    apply: (made) => draft.replace("springs", spring, made),
  });
}

/** `ladder` may be a new one, which is not yet in the level. */
export function editLadder(draft, ladder) {
  const place = numbers(RECTANGLE, ladder);
  return formDialog({
    title: draft.level.ladders?.includes(ladder) ? "Ladder" : "New ladder",
    about: "A body that overlaps the rectangle can climb, and jump off at any height. Its top is nothing to stand on.",
    action: "Apply",
    fields: place,
    body: [fieldGrid(place)],
    submit(made) {
      requireSize(made);
      return made;
    },
    apply: (made) => draft.replace("ladders", ladder, made),
  });
}

/** `mover` may be a new one, which has no name. Its shapes move as a whole, and a new way replaces its path. */
export function editMover(draft, mover) {
  const [corner, period] = [boundsOf(shapesOf(mover)), mover.path.at(-1)[0]];
  const name = field({ name: "name", label: "Name", value: mover.name, placeholder: "Such as lift", required: true });
  const type = mover.name ? [] : [field({ name: "type", label: "Type", choices: TYPES })];
  const [, toX, toY] = mover.path.toSorted((a, b) => Math.hypot(b[1], b[2]) - Math.hypot(a[1], a[2]))[0];
  const labels = { x: "Left", y: "Bottom", dx: "Goes right by", dy: "Goes up by", seconds: "Seconds for each round" };
  const place = numbers(labels, { ...corner, dx: toX, dy: toY, seconds: period });
  return formDialog({
    title: mover.name ? `Mover ${mover.name}` : "New mover",
    about: "It repeats its path from the moment that the level begins. A level with a mover collides by sliding.",
    action: "Apply",
    fields: [name, ...type, ...place],
    body: [name.node, fieldGrid([...type, ...place])],
    submit({ name, type, x, y, dx, dy, seconds }) {
      requireSize({ name });
      const isTaken = draft.level.movers?.some((each) => each !== mover && each.name === name);
      if (isTaken) throw faultAt("name", "Another mover has this name.");
      if (seconds < PERIODS[0] || seconds > PERIODS[1]) throw faultAt("seconds", `Use from ${PERIODS.join(" to ")}.`);
      const placed = (shape) => ({ ...moved(shape, { x: x - corner.x, y: y - corner.y }), ...(type && { type }) });
      const timed = seconds === period ? mover.path : mover.path.map(([t, ...at]) => [(t / period) * seconds, ...at]);
      const path = dx === toX && dy === toY ? timed : [[0, 0, 0], [seconds / 2, dx, dy], [seconds, 0, 0]];
      return { ...mover, name, path, boxes: mover.boxes?.map(placed), polygons: mover.polygons?.map(placed) };
    },
    apply: (made) => draft.replace("movers", mover, made),
  });
}

/** `link` may be a new one, which has no name. */
export function editLink(draft, link) {
  const name = field({ name: "name", label: "Name", value: link.name, placeholder: "Such as door", required: true });
  const values = { ...link.from, toX: link.to.x, toY: link.to.y };
  const place = numbers({ ...RECTANGLE, toX: "Leads to x", toY: "Leads to y" }, values);
  return formDialog({
    title: link.name ? `Link ${link.name}` : "New link",
    about: "A body that touches the rectangle may go on from where it leads, at rest.",
    action: "Apply",
    fields: [name, ...place],
    body: [name.node, fieldGrid(place)],
    submit({ name, toX, toY, ...from }) {
      requireSize({ name, ...from });
      return { name, from, to: { x: toX, y: toY } };
    },
    apply: (made) => draft.replace("links", link, made),
  });
}
