// Two versions of anything that flies, one over the other, with what differs.

import { physics } from "../lib/api.js";
import { resolvedParams } from "../lib/catalogue.js";
import { differences, documentOf, otherDifferences } from "../lib/documents.js";
import { h } from "../lib/dom.js";
import { arcPlot, bestAxis } from "../plots/arc-plot.js";
import { changesTable } from "./changes.js";
import { note } from "./parts.js";

async function flown(profile) {
  const body = { profile: documentOf(profile) };
  const [{ points }, { method, ...metrics }] = await Promise.all([
    physics("trajectory", { ...body, samples: 256 }),
    physics("metrics", body),
  ]);
  return { points, metrics };
}

/** `a` and `b` are profiles, saved or not, and `headings` their names. */
export async function comparison(a, b, headings, { withMetrics = true } = {}) {
  const [first, second] = await Promise.all([flown(a), flown(b)]);
  const plot = arcPlot(`${headings[0]} and ${headings[1]}, overlaid`);
  const arcs = [
    { points: first.points, look: "other" },
    { points: second.points, look: "exact" },
  ];
  const mixed = a.unit !== b.unit;
  plot.show({ arcs, unit: mixed ? `${a.unit} or ${b.unit}` : b.unit, axis: bestAxis(first.points, second.points) });
  const diff = {
    params: differences(resolvedParams(a), resolvedParams(b)),
    fields: otherDifferences(a, b),
    metrics: withMetrics && differences(first.metrics, second.metrics),
  };
  const keys = arcs.map(({ look }, index) => h("span.key", h(`i.swatch.${look}`), headings[index]));
  return h(
    "div.comparison",
    h("div", plot.node, h("div.legend", keys)),
    h(
      "div.stack",
      mixed && note("warning", `One is in ${a.unit} and the other in ${b.unit}, and nothing is converted.`),
      changesTable(diff, { headings, profile: mixed ? null : b }),
    ),
  );
}
