// What the level needs of a profile: its checks and targets, whether they are met, and what would help.

import { amount } from "../lib/catalogue.js";
import { withoutBlanks } from "../lib/documents.js";
import { h, prose, refill } from "../lib/dom.js";
import { labelOf } from "../lib/words.js";
import { button, iconButton } from "../ui/buttons.js";
import { adviceList } from "../ui/findings.js";
import { cardHead, verdict } from "../ui/parts.js";
import { checkSummary, editCheck } from "./check-form.js";
import { editTarget } from "./target-form.js";

const ABOUT = "A check is what a level needs, such as a ledge to reach. No release goes out while one fails.";
const IN_REPORTS = "Frame rates (fails a report, but not a release)";

function item(outcome, title, detail, actions) {
  const mark = outcome ? verdict(outcome) : h("span.verdict.soft", "…");
  return h("li", mark, h("div", h("b", title), h("p.soft", prose(detail))), actions);
}

function editing(name, edit, remove) {
  return h("div.row.tight", iconButton("edit", `Edit ${name}`, edit), iconButton("trash", `Remove ${name}`, remove));
}

/** With no `draft` it is read-only. */
export function needsCard(draft) {
  const body = h("div.stack");
  const actions = draft && [
    button("Add check", () => editCheck(draft), { icon: "add" }),
    button("Add target", () => editTarget(draft), { icon: "add" }),
  ];

  function checkItem(check, document, results) {
    const result = results.find(({ name }) => name === check.name);
    const failed = result && result.verdict !== "pass";
    const detail = failed ? result.detail.replace(`${check.name}: `, "") : checkSummary(check, document);
    const remove = () => draft.edit({ checks: draft.document.checks.filter(({ name }) => name !== check.name) });
    const actions = draft && editing(check.name, () => editCheck(draft, check), remove);
    return item(result?.verdict, check.name, detail, actions);
  }

  function targetItem(metric, document, miss, judged) {
    const title = `${labelOf(metric)} of ${amount(document, metric, document.targets[metric])}`;
    const remove = () => draft.edit({ targets: withoutBlanks({ ...draft.document.targets, [metric]: undefined }) });
    const actions = draft && editing(`the ${metric} target`, () => editTarget(draft, metric), remove);
    return item(judged && (miss ? "fail" : "pass"), title, miss ?? "A target, at every frame rate", actions);
  }

  /** Only parameters are offered: a change of loop is a change to the game's code, not to its tuning. */
  function tryButton({ remedy, params }) {
    return draft && remedy === "corrected_params" && button("Apply", () => draft.setParams(params));
  }

  /** `assessment` has `checks`, and may have `reasons` and `advice`. */
  function show(document, { checks = [], reasons, advice = [] } = {}) {
    const others = (reasons ?? []).filter((reason) => !checks.some(({ detail }) => detail === reason));
    const missOf = (metric) => others.find((reason) => reason.startsWith(`${metric} is `));
    const targets = Object.keys(document.targets);
    const misses = targets.map(missOf);
    const items = [
      ...document.checks.map((check) => checkItem(check, document, checks)),
      ...targets.map((metric) => targetItem(metric, document, missOf(metric), Boolean(reasons))),
      ...others.filter((each) => !misses.includes(each)).map((each) => item("fail", IN_REPORTS, each)),
    ];
    refill(
      body,
      !document.checks.length && h("p.soft", `No checks yet. ${ABOUT}`),
      items.length > 0 && h("ul.items", items),
      advice.length > 0 && [h("h3", "What would help"), adviceList(advice, tryButton)],
    );
  }
  const title = "Checks and targets";
  return { node: h("section.card.stack.needs", { "aria-label": title }, cardHead(title, actions), body), show };
}
