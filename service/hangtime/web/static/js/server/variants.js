// A variant laid over its base, as the server does it. The result is a whole document, which flies on its own.

import { rounded } from "../lib/numbers.js";
import { catalogue, resolvedParams } from "./catalogue.js";
import { documentOf, fromNumbers, numbersOf, only, same } from "./documents.js";
import { getPresent } from "./present.js";

const standalone = ({ base, scale, inherit_checks, ...whole }) => whole;

/** Of a whole document, with its defaults. */
export const allNumbers = (whole) => numbersOf({ params: resolvedParams(whole), values: whole.values });

/** `base` is whole, or undefined if `source` has none. */
export function laidOver(source, base) {
  if (!base) return standalone(source);
  const from = allNumbers(base);
  const scaled = Object.entries(source.scale).map(([key, factor]) => [key, rounded(from[key] * factor, 14)]);
  const inherits = ({ name }) => source.inherit_checks && !source.checks.some((own) => own.name === name);
  return {
    ...standalone(source),
    ...fromNumbers({ ...numbersOf(base), ...Object.fromEntries(scaled), ...numbersOf(source) }),
    loop: source.loop ?? base.loop,
    checks: [...source.checks, ...base.checks.filter(inherits)],
    muted: [...new Set([...base.muted, ...source.muted])],
  };
}

/** The profile `name` as it is now, and the names of it and of all its bases. */
export async function fetchBase(project, name) {
  const found = await getPresent(project, "profiles", name);
  const source = documentOf(found);
  const above = source.base ? await fetchBase(project, source.base) : { chain: [] };
  return { whole: laidOver(source, above.whole), chain: [found.name, ...above.chain] };
}

/** Of a version as the API sends it. A variant's bases may have changed since, so it is read from `resolved`. */
export function wholeOf(version) {
  const whole = standalone(documentOf(version));
  if (!version.base) return whole;
  const { params, values, checks } = version.resolved;
  const defaults = (catalogue.params[version.kind] ?? []).filter((each) => {
    return !each.required && same(params[each.name], each.follows ? params[each.follows] : each.default);
  });
  return { ...whole, params: only(params, (key) => !defaults.some(({ name }) => name === key)), values, checks };
}
