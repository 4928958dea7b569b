// What differs between two releases.

import { FELT_METRICS } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { changesTable } from "./changes.js";
import { inBatches } from "./paged.js";
import { bullets, note, tags } from "./parts.js";

export function isEmpty({ added, removed, changed, settings }) {
  return added.length + removed.length + changed.length + Object.keys(settings).length === 0;
}

function profileChanges({ name, from, to, params, fields, metrics }) {
  const felt = Object.fromEntries(Object.entries(metrics).filter(([metric]) => FELT_METRICS.includes(metric)));
  const title = h("div", h("b", name), h("p.help", `revision ${from} to ${to}`));
  return h("div.changed", title, changesTable({ params, fields, metrics: felt }));
}

export function releaseDiff(diff) {
  const { added, removed, changed, settings, breaks } = diff;
  if (isEmpty(diff)) return h("p.soft", "Nothing differs.");
  const names = (title, all) => {
    return all.length > 0 && h("div.changed", h("b", title), inBatches(all, 60, (some) => h("div.row", tags(some))));
  };
  return [
    breaks.length > 0 && note("warning", "Builds that players already have may break:", bullets(breaks)),
    names("Added", added),
    names("Removed", removed),
    Object.keys(settings).length > 0 && h("div.changed", h("b", "Settings"), changesTable({ fields: settings })),
    changed.length > 0 && inBatches(changed, 20, (some) => some.map(profileChanges)),
  ];
}
