// A report as profiles by frame rates. Each cell has its number, so the shade is never the only signal.

import { dialog } from "../../forms/dialog.js";
import { fill, h, prose } from "../../lib/dom.js";
import { number, percent } from "../../lib/numbers.js";
import { labelOf } from "../../lib/words.js";
import { amount, driftingIn, feltIn, loopSummary, unitFor } from "../../server/catalogue.js";
import { switcher } from "../../ui/buttons.js";
import { marginLine } from "../../ui/findings.js";
import { icon } from "../../ui/icons.js";
import { inBatches } from "../../ui/paged.js";
import { cardHead, note, table, verdict } from "../../ui/parts.js";
import { captureDrift, greatest } from "./capture-drift.js";

const HEAT_STEPS = [1, 2.5, 5, 10]; // percent of drift at which a cell's shade deepens
const CELLS_AT_ONCE = 1000;
const EVEN = "A row of one shade drifts alike for every player. Choose a profile for its figures.";

/** With no `metric`, the worst. `failed` are the checks that fail under this column's conditions. */
function cell(drift, metric, failed) {
  if (metric && drift && !(metric in drift)) return h("td.heat-0", "–");
  const worst = drift && greatest((metric ? [metric] : feltIn(drift)).map((name) => drift[name].percent));
  const heat = drift ? HEAT_STEPS.filter((step) => Math.abs(worst) >= step).length : 0;
  const title = failed.map(({ name }) => `Fails: ${name}`).join("\n") || null;
  const mark = title && [icon("fail"), h("span.unseen", "fails a check, ")];
  return h(`td.heat-${heat}${title ? ".failed" : ""}`, { title }, mark, drift ? percent(worst) : "no landing");
}

function resultRow(result, metric, { capture }) {
  const failing = (where) => result.checks.filter((check) => check.failures.some(where));
  const atRate = ({ fps }) => failing((failure) => failure.fps === fps && failure.source !== "capture");
  const open = h("button.link", { type: "button", onclick: () => showResult(result) }, result.profile);
  return h(
    "tr",
    h("th", { scope: "row" }, open),
    result.rows.map((row) => cell(row.drift, metric, atRate(row))),
    capture && cell(captureDrift(result), metric, failing(({ source }) => source === "capture")),
    h("td", verdict(result.verdict)),
  );
}

export function heatMap(results, settings) {
  const columns = [...settings.fps.map((fps) => `${number(fps)} fps`), ...(settings.capture ? ["Capture"] : [])];
  const body = h("div");
  function show(metric) {
    const head = () => h("tr", h("td"), columns.map((text) => h("th", { scope: "col" }, text)), h("td"));
    const rows = (some) => some.map((result) => resultRow(result, metric, settings));
    const grid = (some) => h("div.scrolls", h("table.heat-map", h("thead", head()), h("tbody", rows(some))));
    fill(body, inBatches(results, Math.ceil(CELLS_AT_ONCE / columns.length), grid));
  }
  show("");

  const metrics = feltIn(results.reduce((all, { exact }) => Object.assign(all, exact), {}));
  const choices = [["", "Worst"], ...metrics.map((name) => [name, labelOf(name)])];
  const shades = [`under ${HEAT_STEPS[0]}%`, ...HEAT_STEPS.map((step) => `${step}% or more`)];
  const legend = [
    shades.map((text, heat) => h("span.key", h(`i.shade.heat-${heat}`), text)),
    h("span.key", icon("fail"), "a check fails"),
  ];
  const head = cardHead("Drift from the design", switcher("Metric", choices, "", show));
  return h("section.card.stack", { "aria-label": "Heat map" }, head, body, h("div.legend", legend), h("p.help", EVEN));
}

function checkItem(check) {
  const margin = check.margin && check.verdict !== "error" && marginLine(check);
  return h("li", verdict(check.verdict), h("div", h("p", prose(check.detail)), margin));
}

function showResult(result) {
  const { exact, rows, capture, checks, warnings } = result;
  const across = (title, text) => [title, ...driftingIn(exact).map(text)];
  const span = ({ min, max }) => `${number(min)} to ${number(max)}`;
  const spread = (title, ranges) => across(h("small", title), (metric) => (ranges[metric] ? span(ranges[metric]) : ""));
  const figure = (value, drift) => [number(value), " ", h("small", percent(drift.percent))];
  const atRate = ({ fps, simulated, drift, jitter, error }) => {
    if (error) return [[`${number(fps)} fps`, prose(error.detail)]];
    const steady = across(`${number(fps)} fps`, (metric) => figure(simulated[metric], drift[metric]));
    return jitter ? [steady, spread("with jitter", jitter)] : [steady];
  };
  const cells = [across("Designed", (metric) => h("b", number(exact[metric]))), ...rows.flatMap(atRate)];
  const worst = captureDrift(result);
  const atWorst = (metric) => (worst[metric] ? figure(worst[metric].simulated, worst[metric]) : "");
  if (capture) cells.push(across("Capture, at worst", atWorst), spread("every launch", capture));

  const about = `Revision ${result.revision}. Loop: ${loopSummary(result.loop)}.`;
  return dialog({ title: result.profile, about, wide: true }, () => [
    table(across("", (metric) => `${labelOf(metric)} (${unitFor(result, metric)})`), cells),
    capture && note("info", worstMoment(result, capture.worst)),
    checks.length > 0 && h("ul.items", checks.map(checkItem)),
    warnings.map(({ detail }) => note("warning", detail)),
  ]);
}

function worstMoment(result, { time, longest_frame_ms, simulated }) {
  const apex = amount(result, "apex_height", simulated.apex_height);
  return `The capture's worst moment is ${number(time)} s in: with a frame of ${number(longest_frame_ms)} ms, ` +
    `the apex is ${apex}.`;
}
