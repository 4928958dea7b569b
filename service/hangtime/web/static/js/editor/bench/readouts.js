// The numbers beside the picture: metrics, and drift at each frame rate.

import { spoken } from "../../forms/loop-fields.js";
import { fill, h } from "../../lib/dom.js";
import { number, percent } from "../../lib/numbers.js";
import { labelOf } from "../../lib/words.js";
import { driftChart } from "../../plots/drift-chart.js";
import { rateMark } from "../../plots/surface.js";
import { FELT_METRICS, GAIN, MOVE_METRICS, amount, byGroup, catalogue, driftingIn } from "../../server/catalogue.js";
import { loopSummary, resolvedParams, unitFor } from "../../server/catalogue.js";
import { switcher } from "../../ui/buttons.js";
import { cardHead, facts, table } from "../../ui/parts.js";

function described(document, values, digits) {
  return ({ name, help }) => {
    const said = () => (typeof values[name] === "number" ? number(values[name], digits) : spoken(values[name]));
    const figure = name in values ? [said(), " ", h("small", unitFor(document, name))] : "–";
    return [labelOf(name), figure, help];
  };
}

export function metricsCard() {
  const [headline, rest] = [h("div.headline"), h("div")];
  function show({ document, metrics }) {
    const all = catalogue.metrics[document.kind].filter(({ name }) => name in metrics || !MOVE_METRICS.includes(name));
    const { felt, other } = Object.groupBy(all, ({ name }) => (FELT_METRICS.includes(name) ? "felt" : "other"));
    fill(headline, facts(felt.map(described(document, metrics, 3))));
    const climbs = GAIN in metrics ? [["Climbs one wall", metrics[GAIN] > 1e-9 ? "For ever" : "No", "By design."]] : [];
    fill(rest, facts([...other.map(described(document, metrics)), ...climbs]));
  }
  return { node: h("section.card.metrics", { "aria-label": "Metrics" }, headline, rest), show };
}

/** For those who may look but not edit: the basics, and whatever else has been set. */
export function parameterFacts(document) {
  const [[, basics]] = byGroup(catalogue.params[document.kind]);
  const shown = catalogue.params[document.kind].filter((each) => basics.includes(each) || each.name in document.params);
  return [cardHead("Parameters"), facts(shown.map(described(document, resolvedParams(document), 6)))];
}

export function driftCard() {
  const [chart, rows, loop] = [driftChart(), h("div.rates"), h("p.help")];
  const state = { metric: FELT_METRICS[0] };
  const metrics = h("div");
  let offered;

  function offer(names) {
    if (offered === (offered = String(names))) return;
    if (!names.includes(state.metric)) state.metric = names[0];
    const choices = names.map((name) => [name, labelOf(name)]);
    fill(metrics, switcher("Metric", choices, state.metric, (metric) => show({ metric })));
  }
  offer(FELT_METRICS);

  /** Takes a sweep or assessment as `swept`, or null, and finer rows for the `curve`. */
  function show(changes) {
    const { swept, curve = [], document } = Object.assign(state, changes);
    if (swept) offer(driftingIn(swept.exact));
    const { metric } = state;
    chart.node.hidden = !swept || metric === GAIN;
    fill(loop, swept ? `Loop: ${loopSummary(swept.loop)}.` : "Not worked out for these values yet.");
    if (!swept) return fill(rows);
    chart.show({ metric, curve, marked: swept.rows });
    const signed = ({ absolute }) => (absolute > 1e-9 ? "+" : "") + amount(document, metric, absolute, 3);
    const drift = (row) => (metric === GAIN ? signed(row.drift[metric]) : percent(row.drift[metric].percent));
    const cells = (row, index) => [
      [rateMark(index), ` ${number(row.fps)} fps`],
      row.drift ? `${number(row.simulated[metric])} ${unitFor(document, metric)}` : "no landing",
      row.drift ? drift(row) : h("small", row.error.code.replaceAll("_", " ")),
    ];
    fill(rows, table(["Rate", "In game", "Drift"], swept.rows.map(cells)));
  }
  const body = [cardHead("Drift by frame rate"), metrics, chart.node, rows, loop];
  return { node: h("section.card.stack.drift", { "aria-label": "Drift" }, body), show };
}
