// What differs between two releases.

import { h } from "../../lib/dom.js";
import { driftingIn } from "../../server/catalogue.js";
import { changesTable } from "../../ui/changes.js";
import { inBatches } from "../../ui/paged.js";
import { bullets, note, tags } from "../../ui/parts.js";

export function isEmpty({ added, removed, renamed, changed, settings, levels }) {
  const parts = [added, removed, renamed, changed, settings, ...Object.values(levels)];
  return parts.every((part) => Object.keys(part).length === 0);
}

function profileChanges({ name, from, to, params, values, fields, metrics }) {
  const felt = Object.fromEntries(driftingIn(metrics).map((metric) => [metric, metrics[metric]]));
  // A hotfix has no number until it is stored.
  const revisions = from !== to && h("p.help", `revision ${from} to ${to}`);
  const title = h("div", h("b", name), revisions);
  const own = Object.fromEntries(Object.entries(values).map(([value, change]) => [`value “${value}”`, change]));
  return h("div.changed", title, changesTable({ params, fields: { ...own, ...fields }, metrics: felt }));
}

export function releaseDiff(diff) {
  const { added, removed, renamed, changed, settings, levels, breaks } = diff;
  if (isEmpty(diff)) return h("p.soft", "Nothing differs.");
  const names = (title, all) => {
    return all.length > 0 && h("div.changed", h("b", title), inBatches(all, 60, (some) => h("div.row", tags(some))));
  };
  return [
    breaks.length > 0 && note("warning", "Builds that players already have may break:", bullets(breaks)),
    names("Added", added),
    names("Removed", removed),
    names("Renamed", Object.entries(renamed).map(([from, to]) => `${from} to ${to}`)),
    Object.entries(levels).map(([how, all]) => names(`Levels ${how}`, all)),
    Object.keys(settings).length > 0 && h("div.changed", h("b", "Settings"), changesTable({ fields: settings })),
    changed.length > 0 && inBatches(changed, 20, (some) => some.map(profileChanges)),
  ];
}
