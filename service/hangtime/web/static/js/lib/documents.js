// The part of a profile that a designer writes: comparing and combining versions of it.

export function documentOf({ kind, params, unit, description, tags, loop, targets, checks }) {
  return { kind, params, unit, description, tags, loop, targets, checks };
}

/** Equal as JSON, in any order of keys. */
export function same(a, b) {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

export const withoutBlanks = (values) => Object.fromEntries(Object.entries(values).filter(([, v]) => v !== undefined));

/** In the API's shape for a diff: { name: { from, to } }. */
export function differences(before, after) {
  const changed = Object.keys({ ...before, ...after }).filter((name) => !same(before[name], after[name]));
  return Object.fromEntries(changed.map((name) => [name, { from: before[name], to: after[name] }]));
}

/** The differences in everything but the parameters. */
export const otherDifferences = (a, b) => differences(...[a, b].map((each) => ({ ...documentOf(each), params: null })));

/** Each side's changes to `base`, parameter by parameter and check by check. Where both changed one, mine stands. */
export function combined(base, theirs, mine) {
  const merge = (pick) => {
    const changes = Object.entries(differences(pick(base), pick(mine))).map(([name, { to }]) => [name, to]);
    return withoutBlanks({ ...pick(theirs), ...Object.fromEntries(changes) });
  };
  return {
    ...merge(documentOf),
    params: merge((each) => each.params),
    targets: merge((each) => each.targets),
    checks: Object.values(merge((each) => Object.fromEntries(each.checks.map((check) => [`/${check.name}`, check])))),
  };
}
