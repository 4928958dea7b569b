// What has changed since the report that this one was compared with.

import { h } from "../../lib/dom.js";
import { number, percent } from "../../lib/numbers.js";
import { count, labelOf } from "../../lib/words.js";
import { pageUrl } from "../../server/places.js";
import { inBatches } from "../../ui/paged.js";
import { bullets, cardHead, table, verdict } from "../../ui/parts.js";

const SETTINGS = { fps: "Frame rates", tolerance_percent: "Tolerance, %", max_drift_percent: "Drift limit, %" };

export function sinceCard(project, comparison) {
  const { against, label, moved_percent, new_failures, fixed, moved } = comparison;
  const { untested_before = [], untested_now = [], differing = [] } = comparison;
  const differs = ({ setting, before, after }) => [SETTINGS[setting] ?? labelOf(setting), before, after];
  const link = (name) => h("a", { href: pageUrl(project, "profiles", name) }, name);
  const turned = (mark, text) => (each) => {
    return h("article.changed", h("div", h("h3", link(each.profile)), verdict(mark, text)), bullets(each.reasons));
  };
  const move = (each) => [
    link(each.profile),
    [labelOf(each.metric), h("small", each.fps ? ` at ${number(each.fps)} fps` : " as designed")],
    number(each.before),
    number(each.after),
    each.percent === null ? "" : percent(each.percent),
  ];
  const listed = (items, size, render) => items.length > 0 && inBatches(items, size, render);
  const moves = `${count(moved.length, "metric")} moved by over ${number(moved_percent)}%`;
  const earlier = h("a", { href: pageUrl(project, "reports", against) }, `report ${against} ${label}`.trim());
  return h(
    "section.card.stack.since",
    { "aria-label": "Comparison" },
    cardHead(["Since ", earlier]),
    h("p", `${count(new_failures.length, "new failure")}, ${fixed.length} fixed, and ${moves}.`),
    differing.length > 0 && table(["What differs", "Then", "Now"], differing.map(differs)),
    listed(new_failures, 10, (some) => some.map(turned("fail", "New failure"))),
    listed(untested_before, 10, (some) => some.map(turned("fail", "Fails, first tested now"))),
    listed(untested_now, 10, (some) => some.map(turned("error", "Not tested again"))),
    listed(fixed, 10, (some) => some.map(turned("pass", "Fixed"))),
    listed(moved, 30, (some) => table(["Profile", "Metric", "Then", "Now", "Change"], some.map(move))),
  );
}
