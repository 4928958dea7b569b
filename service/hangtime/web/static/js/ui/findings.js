// Why a profile fails, and what would help.

import { h, prose } from "../lib/dom.js";
import { pageUrl } from "../lib/places.js";
import { count } from "../lib/words.js";
import { inBatches } from "./paged.js";
import { bullets, fold, verdict } from "./parts.js";

/** Remedies that pass come first, and the rest are folded away. `action(advice)` may add a button to one. */
export function adviceList(advice, action = () => null) {
  const item = (each) => {
    const mark = verdict(each.verdict, each.verdict === "pass" ? "Would pass" : "Not enough");
    return h("li", mark, h("p", prose(each.detail)), action(each));
  };
  const list = (some) => some.length > 0 && h("ul.items.advice", some.map(item));
  const { helps = [], fails = [] } = Object.groupBy(advice, (each) => (each.verdict === "pass" ? "helps" : "fails"));
  if (!helps.length) return list(fails);
  return [list(helps), fails.length > 0 && fold(`Also tried: ${count(fails.length, "other change")}`, list(fails))];
}

/** The reasons and advice of each result that did not pass. */
export function failures(project, results) {
  const failure = ({ profile, revision, reasons, advice, ...result }) => {
    const link = h("a", { href: pageUrl(project, "profiles", profile) }, profile);
    const head = h("header.row", verdict(result.verdict), h("h3", link), h("small", `revision ${revision}`));
    return h("article.failure", h("div.reasons", head, bullets(reasons)), h("div", adviceList(advice)));
  };
  return inBatches(results.filter((result) => result.verdict !== "pass"), 10, (some) => some.map(failure));
}
