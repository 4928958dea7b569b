// The part of a profile that a designer writes: comparing and combining versions of it.

import { post } from "./api.js";

/** A value's name, where it stands among parameters, as in a `scale`. */
export const VALUES_PREFIX = "values.";

export const flies = ({ kind }) => kind !== "values";

/** A variant has only its own numbers here. A template or a merge leaves out what is empty. */
export function documentOf(profile) {
  const { kind, params, unit, description, tags, loop = null, targets, checks } = profile;
  const { values = {}, muted = [], base = null, scale = {}, inherit_checks = true, intent = null } = profile;
  const written = { kind, params, unit, description, tags, loop, targets, checks, values, muted };
  return { ...written, base, scale, inherit_checks, intent };
}

/** Equal as JSON, in any order of keys. */
export function same(a, b) {
  if (a === b || !a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** A designer may name a value `constructor`. */
export const member = (object, name) => (Object.hasOwn(object, name) ? object[name] : undefined);

export const only = (object, suits) => Object.fromEntries(Object.entries(object).filter(([k, v]) => suits(k, v)));

export const withoutBlanks = (values) => only(values, (_, value) => value !== undefined);

/** In the API's shape for a diff: { name: { from, to } }. */
export function differences(before, after) {
  const change = (name) => [name, { from: member(before, name), to: member(after, name) }];
  return only(Object.fromEntries(Object.keys({ ...before, ...after }).map(change)), (_, c) => !same(c.from, c.to));
}

/** Parameters and values together, named as a `scale` names them. */
export function numbersOf({ params, values }) {
  return { ...params, ...Object.fromEntries(Object.entries(values).map(([k, v]) => [VALUES_PREFIX + k, v])) };
}

/** The reverse of `numbersOf`. */
export function fromNumbers(numbers) {
  const isValue = (key) => key.startsWith(VALUES_PREFIX);
  const values = Object.entries(only(numbers, isValue)).map(([k, v]) => [k.slice(VALUES_PREFIX.length), v]);
  return { params: only(numbers, (key) => !isValue(key)), values: Object.fromEntries(values) };
}

/** Of two versions as the API sends them. What a variant inherits counts, and so does which numbers are its own. */
export function diffOf(...versions) {
  const variants = versions.every(({ base }) => base);
  const fieldsOf = (each) => {
    const own_numbers = variants && Object.keys(numbersOf(each)).sort();
    return { ...documentOf(each), params: null, values: null, checks: each.resolved.checks, own_numbers };
  };
  const of = (pick) => differences(...versions.map(pick));
  const [params, values] = ["params", "values"].map((part) => of((each) => each.resolved[part]));
  return { params, values, fields: of(fieldsOf) };
}

/** Each side's changes to `base`. Where both changed one field, ours stands. */
export const merged = async (base, theirs, ours) => (await post("/v1/merge", { base, theirs, ours })).merged;

/** Likewise for profiles, in which no number may be both given and scaled. */
export async function combined(base, theirs, ours) {
  const both = documentOf(await merged(base, theirs, ours));
  const numbers = only(numbersOf(both), (key) => !(key in both.scale && key in ours.scale));
  return { ...both, ...fromNumbers(numbers), scale: only(both.scale, (key) => !(key in numbers)) };
}
