// The server's descriptions of parameters, metrics, loop fields and engines, from which every form is built.

import { get, getAll } from "./api.js";
import { number } from "./numbers.js";
import { labelOf } from "./words.js";

/** The metrics that a player feels, by which drift is judged. */
export const FELT_METRICS = ["apex_height", "airtime", "range"];

export const catalogue = { params: {}, metrics: {}, loop: [], engines: [] };

export async function loadCatalogue() {
  const [described, engines] = await Promise.all([get("/v1/parameters"), getAll("/v1/engines")]);
  Object.assign(catalogue, described, { engines });
}

export const unitOf = ({ unit }, length) => (unit === "x" ? "×" : unit.split("{unit}").join(length));

/** The unit of a parameter or metric of `profile`. */
export function unitFor({ kind, unit }, name) {
  const described = [...catalogue.params[kind], ...catalogue.metrics[kind]].find((each) => each.name === name);
  return described ? unitOf(described, unit) : "";
}

export function amount(profile, name, value, digits) {
  return `${number(value, digits)} ${unitFor(profile, name)}`.trim();
}

/** As [group, descriptions] pairs, in order. */
export const byGroup = (descriptions) => [...Map.groupBy(descriptions, (each) => each.group)];

export function resolvedParams({ kind, params }) {
  const valueOf = (each) => params[each.name] ?? (each.follows ? params[each.follows] : each.default);
  return Object.fromEntries(catalogue.params[kind].map((each) => [each.name, valueOf(each)]));
}

export const engineOf = (loop) => catalogue.engines.find((each) => each.name === (loop.engine ?? "custom"));

export const resolvedLoop = (loop) => ({ ...engineOf(loop).loop, ...loop });

/** Of a resolved loop. */
export function loopSummary(loop) {
  const engine = loop.engine === "custom" ? labelOf(loop.integrator) : engineOf(loop).title;
  return `${engine}, ${loop.tick_rate ? `${number(loop.tick_rate)} Hz tick` : "no fixed tick"}`;
}
