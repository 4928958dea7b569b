// Past reports, with filters, and the captures that reports can run on.

import { h } from "../lib/dom.js";
import { number } from "../lib/numbers.js";
import { apiUrl, pageUrl } from "../lib/places.js";
import { addButton, button } from "../ui/buttons.js";
import { anyChosen, filters } from "../ui/filters.js";
import { pagedList } from "../ui/paged.js";
import { empty, pageHead, table, verdict, when } from "../ui/parts.js";
import { capturesCard } from "./captures.js";
import { tally } from "./report.js";
import { runReport } from "./run-report.js";

const FILTERS = [
  { name: "verdict", label: "Verdict", choices: [["", "Any"], ["fail", "Fail"], ["pass", "Pass"], ["error", "Error"]] },
  { name: "profile", label: "Profile" },
  { name: "label", label: "Label" },
  { name: "fps", label: "Frame rate", type: "number", unit: "fps" },
  { name: "min_drift_percent", label: "Drift of at least", type: "number", unit: "%" },
  { name: "since", label: "Since", type: "date" },
];
const ABOUT = "A report flies each profile at each frame rate, and says what a player would get.";

export function reportsPage({ project, query }) {
  const run = addButton("Run a report", () => runReport(project));
  const row = (report) => [
    verdict(report.verdict),
    h("a", { href: pageUrl(project, "reports", report.id) }, h("b", `Report ${report.id}`), ` ${report.label}`),
    tally(report.counts),
    `${number(report.worst_drift_percent, 3)}%`,
    h("span.soft", `${report.created_by}, `, when(report.created_at)),
  ];
  const list = pagedList(apiUrl(project, "reports"), {
    render: (reports) => table(["Verdict", "Report", "Profiles", "Worst drift", "Run by"], reports.map(row)),
    whenEmpty(values) {
      if (!anyChosen(values)) return empty("No reports yet", "Run one to see how each frame rate treats each profile.");
      return empty("No report matches", "Loosen a filter.", button("Clear the filters", () => search.choose({})));
    },
  });
  const midnight = (date) => date && new Date(`${date}T00:00`).toJSON(); // the reader's own, not UTC's
  const apply = (values) => list.load({ ...values, since: midnight(values.since) });
  const search = filters(FILTERS, { address: pageUrl(project, "reports"), query, apply });

  const past = h("section.card.stack", { "aria-label": "Past reports" }, search.node, list.node);
  return h("div.page", pageHead({ title: "Reports", about: ABOUT }, run), past, capturesCard(project));
}
