// One report: failures and advice first, then the heat map.

import { download, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { number } from "../lib/numbers.js";
import { apiUrl, pageUrl } from "../lib/places.js";
import { button, menu } from "../ui/buttons.js";
import { failures } from "../ui/findings.js";
import { heatMap } from "../ui/heat-map.js";
import { icon } from "../ui/icons.js";
import { cardHead, pageHead, verdict, when } from "../ui/parts.js";

const FILES = [["html", "html", "HTML, to attach to a ticket"], ["csv", "csv", "CSV"], ["junit", "xml", "JUnit XML"]];
const WORST_FIRST = ["fail", "error", "pass"];

export function tally({ fail, error, pass }) {
  const parts = [fail && `${fail} failed`, error && `${error} not judged`, pass && `${pass} passed`];
  return parts.filter(Boolean).join(", ");
}

function conditions({ release, capture, jitter, tolerance_percent, max_drift_percent, checks_only }) {
  return [
    release && `release ${release}`,
    checks_only ? "checks only" : `tolerance ${number(tolerance_percent)}%`,
    max_drift_percent !== null && `drift limit ${number(max_drift_percent)}%`,
    jitter && `jitter ${number(jitter.sd)}`,
    capture && `capture ${capture.name} at ${number(capture.mean_fps, 3)} fps`,
  ].filter(Boolean);
}

export async function reportPage({ project, id }) {
  const url = apiUrl(project, "reports", id);
  const report = await get(url);
  const results = report.results.toSorted((a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict));
  const file = ([format, ending, title]) => button(title, () => download(url, { format }, `report-${id}.${ending}`));

  const title = [`Report ${report.id}`, report.label && h("span.soft", ` ${report.label}`)];
  const about = [
    verdict(report.verdict),
    ` ${tally(report.counts)}. Run by ${report.created_by}, `,
    when(report.created_at),
    `: ${conditions(report.settings).join(", ")}.`,
  ];
  const back = { href: pageUrl(project, "reports"), text: "Reports" };
  return h(
    "div.page",
    pageHead({ title, about, back }, menu([icon("download"), "Download"], FILES.map(file))),
    report.verdict !== "pass" && h("section.card.stack", cardHead("What failed"), failures(project, results)),
    heatMap(results, report.settings),
  );
}
