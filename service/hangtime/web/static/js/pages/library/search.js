// The library's filters, and the queries that they make.

import { revealedBy } from "../../forms/fields.js";
import { filters } from "../../forms/filters.js";
import { h, refill } from "../../lib/dom.js";
import { labelOf } from "../../lib/words.js";
import { FELT_METRICS, catalogue } from "../../server/catalogue.js";
import { pageUrl } from "../../server/places.js";

const KINDS = [["", "All kinds"], ["jump", "Jumps"], ["projectile", "Projectiles"], ["values", "Sets of values"]];
const STATES = [["", "Passing or not"], ["true", "Failing a check or goal"], ["false", "Failing none"]];
const CHIPS = 16; // the commonest tags; the rest are shown on request

function specs() {
  const metrics = new Set(Object.values(catalogue.metrics).flatMap((each) => each.map(({ name }) => name)));
  const words = (metric) => labelOf(metric).toLowerCase();
  const bothWays = (metric) => [[`-${metric}`, `Most ${words(metric)}`], [metric, `Least ${words(metric)}`]];
  const orders = [["", "By name"], ["-updated_at", "Last saved first"], ...FELT_METRICS.flatMap(bothWays)];
  return [
    { name: "q", label: "Search", type: "search", placeholder: "Search names, descriptions and tags" },
    { name: "kind", label: "Kind", choices: KINDS },
    { name: "failing", label: "Checks", choices: STATES },
    { name: "sort", label: "Order", choices: orders },
    { name: "metric", label: "Metric", choices: [["", "Any metrics"], ...[...metrics].map((m) => [m, labelOf(m)])] },
    { name: "min", label: "At least", type: "number", placeholder: "at least" },
    { name: "max", label: "At most", type: "number", placeholder: "at most" },
    { name: "tag", label: "Tag", type: "hidden" },
  ];
}

/** The server lists sets of values only when asked, so they have a query of their own. Either may be null. */
export function queriesFor({ metric, min, max, kind, ...rest }) {
  const query = { ...rest, ...(metric && { [`${metric}.min`]: min, [`${metric}.max`]: max }) };
  const needsFlight = kind || metric || rest.failing === "true";
  return {
    flying: kind === "values" ? null : { ...query, kind },
    sets: kind === "values" || !needsFlight ? { ...query, kind: "values" } : null,
  };
}

/** `tags` are the whole project's, with their counts. Calls `apply(values)` now and at each change. */
export function librarySearch(project, { tags, query, apply }) {
  const chips = h("div.row.chips", { role: "group", "aria-label": "Tags" });
  let common = new Set(tags.toSorted((a, b) => b.count - a.count).slice(0, CHIPS));

  function showChips(chosen) {
    const pressed = chosen.tag?.toLowerCase();
    const known = !pressed || tags.some(({ tag }) => tag === pressed) ? tags : [...tags, { tag: pressed, count: 0 }];
    const shown = known.filter((each) => common.has(each) || each.tag === pressed);
    const chip = ({ tag, count }) => {
      const onclick = () => search.choose({ ...chosen, tag: tag === pressed ? undefined : tag });
      const attributes = { type: "button", "aria-label": tag, "aria-pressed": tag === pressed, onclick };
      return h("button.tag", attributes, tag, " ", h("small", count));
    };
    function onclick() {
      common = new Set(tags);
      showChips(chosen);
    }
    const left = known.length - shown.length;
    refill(chips, shown.map(chip), left > 0 && h("button.link", { type: "button", onclick }, `${left} more`));
  }

  function onChange(values) {
    showChips(values);
    apply(values);
  }
  const search = filters(specs(), { address: pageUrl(project), query, apply: onChange });
  const { metric, min, max } = search.fields;
  for (const bound of [min, max]) revealedBy(metric, bound.node);
  search.node.classList.add("bare");
  search.node.append(chips);
  return search;
}
