// The server's descriptions of parameters, metrics, loop fields and engines, from which every form is built.

import { number } from "../lib/numbers.js";
import { labelOf } from "../lib/words.js";
import { get, getAll } from "./api.js";

/** The metrics that a player feels, by which drift is judged. */
export const FELT_METRICS = ["apex_height", "airtime", "range"];

/** Those that a reply has only for a jump with the move. */
export const MOVE_METRICS = ["dash_distance", "dash_gap", "wall_jump_height", "wall_jump_gain"];

/** A percent of this means little, since it is near 0. */
export const GAIN = "wall_jump_gain";

/** Those of both lists that `values` has. */
export const driftingIn = (values) => [...FELT_METRICS, ...MOVE_METRICS].filter((name) => name in values);

export const feltIn = (values) => driftingIn(values).filter((name) => name !== GAIN);

export const catalogue = { params: {}, metrics: {}, loop: [], engines: [] };

export async function loadCatalogue() {
  const [described, engines] = await Promise.all([get("/v1/parameters"), getAll("/v1/engines")]);
  Object.assign(catalogue, described, { engines });
}

export const unitOf = ({ unit }, length) => (unit === "x" ? "×" : unit.split("{unit}").join(length));

/** What a parameter or loop field can be, unless it is a number. */
export const choicesOf = ({ type, choices }) => (type === "boolean" ? [true, false] : choices);

/** What a field read, as that parameter takes it. A select gives only text. */
export const typed = ({ type }, value) => (type === "boolean" ? value === "true" : value);

/** The unit of a parameter or metric of `profile`. */
export function unitFor({ kind, unit }, name) {
  const described = [catalogue.params[kind], catalogue.metrics[kind]].flat().find((each) => each?.name === name);
  return described ? unitOf(described, unit) : "";
}

export function amount(profile, name, value, digits) {
  return `${number(value, digits)} ${unitFor(profile, name)}`.trim();
}

/** As [group, descriptions] pairs, in order. */
export const byGroup = (descriptions) => [...Map.groupBy(descriptions, (each) => each.group)];

/** Likewise for the parameters of a kind, by the editor's headings. */
export const bySection = (kind) => [...Map.groupBy(catalogue.params[kind], (each) => each.section)];

/** A set of values has none. One may follow another that follows a third, which is always described first. */
export function resolvedParams({ kind, params }) {
  const resolved = {};
  for (const { name, follows, default: usual } of catalogue.params[kind] ?? []) {
    resolved[name] = params[name] ?? (follows ? resolved[follows] : usual);
  }
  return resolved;
}

export const engineOf = (loop) => catalogue.engines.find((each) => each.name === (loop.engine ?? "custom"));

export const resolvedLoop = (loop) => ({ ...engineOf(loop).loop, ...loop });

/** Of a resolved loop. */
export function loopSummary(loop) {
  const engine = loop.engine === "custom" ? labelOf(loop.integrator) : engineOf(loop).title;
  return `${engine}, ${loop.tick_rate ? `${number(loop.tick_rate)} Hz tick` : "no fixed tick"}`;
}
