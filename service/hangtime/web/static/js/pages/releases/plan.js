// What the gate says about a release on its way to a channel.

import { changeAsQuery, changeList } from "../../levels/changes.js";
import { h, prose } from "../../lib/dom.js";
import { count, labelOf } from "../../lib/words.js";
import { post } from "../../server/api.js";
import { apiUrl, levelUrl } from "../../server/places.js";
import { may } from "../../server/session.js";
import { button } from "../../ui/buttons.js";
import { failures, goalLink, marginLine } from "../../ui/findings.js";
import { inBatches } from "../../ui/paged.js";
import { fold, note, verdict } from "../../ui/parts.js";
import { toast } from "../../ui/toast.js";
import { releaseDiff } from "./release-diff.js";

export const NEEDS_APPROVAL = "needs_approval";

const HEADLINES = {
  checks_failed: "a check fails",
  breaks_old_builds: "it breaks builds that players have",
  not_served_first: "another channel must serve it first",
  needs_approval: "it needs approval",
  checks_weakened: "a check was dropped or loosened",
  level_regressed: "players would lose part of a level",
  fails_between_rates: "a check fails between the listed frame rates",
  stale_base: "it would undo a later release",
  undoes_hotfix: "it would undo a hotfix",
  old_clients_refuse: "the game clients cannot step it",
  checks_left_out: "not all of it was judged",
  level_changed: "what players can reach has changed",
  level_not_played: "nobody plays a level",
  link_blocked: "a link leads into a wall",
  endless_wall_climb: "one wall can be climbed for ever",
};

/** Such as "a check fails; it needs approval". */
export const inBrief = (codes) => [...new Set(codes)].map((code) => HEADLINES[code] ?? labelOf(code)).join("; ");

/** The codes of the refusals that a reason can override. */
export const overridable = ({ refusals }) => refusals.map(({ code }) => code).filter((code) => code !== NEEDS_APPROVAL);

export const needsApproval = ({ refusals }) => refusals.some(({ code }) => code === NEEDS_APPROVAL);

function concern(tone, label, { code, detail }, action) {
  const node = note(tone, `${label}: ${inBrief([code])}`, h("p", prose(detail)), action);
  node.classList.add("concern");
  return node;
}

function margins(project, checks) {
  const item = (check) => {
    const line = check.margin && check.verdict !== "error" ? marginLine(check) : h("p.soft", prose(check.detail));
    const name = goalLink(project, check.profile, check) ?? check.name;
    return h("li", verdict(check.verdict), h("div", h("b", check.profile), ": ", name, line));
  };
  const failedFirst = checks.toSorted((a, b) => (a.verdict === "pass") - (b.verdict === "pass"));
  return fold("Margins of the checks", inBatches(failedFirst, 20, (some) => h("ul.items", some.map(item))));
}

function gateNote({ gate, refusals }, checks) {
  if (!checks.length) return !refusals.length && note("info", "No profile has a check or a required goal yet.");
  const tested = `${count(checks.length, "check")}, at ${count(gate.settings.fps.length, "frame rate")}`;
  const passes = refusals.length ? "The checks pass" : "The gate passes";
  return gate.verdict === "pass" && note("pass", `${passes}: ${tested}.`);
}

/** Platforms and optional goals. */
function groundChanges(project, changes) {
  function item({ level, profile, ...change }) {
    const link = h("a", { href: levelUrl(project, level, { profile, ...changeAsQuery(change) }) }, h("b", level));
    return h("div.changed", h("div", link, h("p.help", `played by ${profile}`)), changeList(change));
  }
  const list = inBatches(changes, 10, (some) => some.map(item));
  return h("section.stack", { "aria-label": "In the levels" }, h("h3", "Lost and gained in the levels"), list);
}

function copyHotfixButton(project, { lacked_hotfixes, diff }, whenCopied) {
  async function copy() {
    for (const number of new Set(lacked_hotfixes.map(({ release }) => release))) {
      await post(apiUrl(project, "releases", number, "copy-hotfix"));
    }
    toast(`The draft has the hotfix now.${diff.to ? " Publish the draft in place of this release." : ""}`);
    await whenCopied();
  }
  return whenCopied && may("designer") && button("Copy the hotfix into the draft", copy);
}

/** Every refusal and warning, and how near each check came. With `whenCopied`, it offers to keep a hotfix. */
export function rulings(project, plan, whenCopied) {
  const { gate, refusals, warnings, levels } = plan;
  const checks = gate.results.flatMap(({ profile, checks }) => checks.map((check) => ({ ...check, profile })));
  const refused = new Set(refusals.map(({ code }) => code)); // a strict channel lists its warnings among them
  function refusal(each) {
    if (each.code === NEEDS_APPROVAL) return concern("info", "Held", each);
    const mend = each.code === "undoes_hotfix" && copyHotfixButton(project, plan, whenCopied);
    return concern("fail", "Refused", each, mend);
  }
  return [
    gateNote(plan, checks),
    refusals.map(refusal),
    warnings.filter(({ code }) => !refused.has(code)).map((each) => concern("warning", "Warning", each)),
    gate.verdict !== "pass" && fold("What failed, and what would help", failures(project, gate.results, gate.advice)),
    checks.length > 0 && Object.assign(margins(project, checks), { open: checks.length <= 3 }),
    levels.length > 0 && groundChanges(project, levels),
  ];
}

/** What would break is among the refusals, so it is not said again. */
export function plannedChanges({ diff }) {
  const title = diff.from ? `Changes since release ${diff.from}` : "What it holds";
  return [h("h3", title), releaseDiff({ ...diff, breaks: [] })];
}
