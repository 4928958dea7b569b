// What a fit or a verification found. What is wrong comes first, then the evidence, then what is still unknown.

import { spoken } from "../../forms/loop-fields.js";
import { h, prose, verbatim } from "../../lib/dom.js";
import { count, labelOf } from "../../lib/words.js";
import { withQuery } from "../../server/api.js";
import { amount, loopSummary, resolvedLoop } from "../../server/catalogue.js";
import { pageUrl } from "../../server/places.js";
import { may } from "../../server/session.js";
import { button, linkButton } from "../../ui/buttons.js";
import { inBatches } from "../../ui/paged.js";
import { facts, note, table, verdict } from "../../ui/parts.js";
import { errorText, frameSpan } from "../flight-words.js";
import { flightsCard } from "./flights.js";
import { saveAsLoop, saveAsProfile, unitOf } from "./saving.js";

const card = (title, ...body) => h("section.card.stack", { "aria-label": title }, h("h2", title), body);

function outcome(label, { matched }, title, ...body) {
  const mark = matched ? verdict("pass", "Matched") : verdict("fail", "Not matched");
  return h("section.card.stack", { "aria-label": label }, h("header.row", mark, h("h2", title)), body);
}

function measure({ flights, error_percent }, names) {
  const read = `${count(flights.length, "flight")} in ${count(names.length, "trace")}`;
  return `Over ${read}, the worst error is ${errorText(error_percent)}.`;
}

/** `fitUnder(loop)` gives the same fit for another loop in use. */
export function fitResult(project, names, fit, { engine, fitUnder }) {
  const bugs = fit.findings.filter(({ code }) => code !== "unexplained");
  const explained = bugs.length === fit.findings.length;
  let title = "This profile explains the traces";
  if (bugs.length) title = `The game's code has ${bugs.length === 1 ? "a bug" : `${bugs.length} bugs`}`;
  if (!explained) title = "No profile explains all of this";
  const finding = ({ code, detail }) => h("li", h("b", labelOf(code)), h("p", verbatim(detail)));
  const allowing = bugs.length ? " That is with the game's bugs allowed for." : "";
  const findings = fit.findings.length > 0 && h("ul.items.named", fit.findings.map(finding));
  const question = ({ name, detail }) => note("warning", `${labelOf(name)} is not settled. ${detail}`);
  const main = fit.undetermined.filter(({ matters }) => matters).map(question);
  const doubts = explained ? main : otherCauses(names, engine).map((text) => note("info", text));
  const unit = unitOf(fit, project);
  const unknown = ({ name, detail }) => h("li", h("b", labelOf(name)), h("p.soft", prose(detail)));
  const unknowns = fit.undetermined.filter(({ matters }) => !(matters && explained)).map(unknown);
  const undetermined = unknowns.length > 0 && card("Undetermined", h("ul.items.named", unknowns));
  const profile = profileCard(fit, unit, [
    button("Save as a profile", () => saveAsProfile(project, names, fitUnder), { look: "primary" }),
    button("Save as the project's loop", () => saveAsLoop(project, fitUnder)),
  ]);
  return [
    outcome("Findings", fit, title, findings, h("p.soft", measure(fit, names), allowing), doubts),
    flightsCard(fit.flights, { names, unit, predictor: bugs.length ? "Fitted, with the bugs" : "Fitted" }),
    h("div.beside", h("div.stack", undetermined, leftOutCard(fit, names)), profile),
  ];
}

/** What was asked may be at fault, rather than the game. */
function otherCauses(names, engine) {
  return [
    names.length > 1 && "Are these all of one build? Traces of different builds can look like bugs. Fit each alone.",
    engine && "The engine that you chose may not be the game's. Fit again, and let the loop be learnt too.",
  ].filter(Boolean);
}

function profileCard(fit, unit, saving) {
  const { kind, params, loop } = fit.profile;
  const doubted = new Set(fit.undetermined.map(({ name }) => name));
  const term = (name) => [labelOf(name), doubted.has(name) && h("small.caution", " undetermined")];
  const said = (name, value) => (typeof value === "number" ? amount({ kind, unit }, name, value, 6) : spoken(value));
  const offer = may("designer") ? h("div.row", saving) : h("p.soft", "A designer can save this profile, or its loop.");
  const { engine, ...settings } = loop;
  return card(
    "Fitted profile",
    facts(Object.entries(params).map(([name, value]) => [term(name), said(name, value)])),
    h("div", h("h3", "Game loop"), h("p.soft", loopSummary(resolvedLoop(loop)))),
    facts(Object.entries(settings).map(([name, value]) => [term(name), spoken(value)])),
    fit.objection ? note("warning", `This cannot be saved. ${fit.objection}`) : offer,
  );
}

export function verifyResult(project, names, reply, profile) {
  const title = `The build ${reply.matched ? "does" : "does not do"} what ${profile.name} says`;
  const trace = names[reply.first_difference?.trace ?? 0];
  const open = linkButton("Open the profile", withQuery(pageUrl(project, "profiles", profile.name), { trace }));
  const loop = `Revision ${profile.revision}. Loop: ${loopSummary(profile.resolved.loop)}.`;
  const summary = h("p.soft", `${loop} ${measure(reply, names)}`, firstDifference(reply, names));
  return [
    outcome("Verification", reply, title, !reply.matched && suspects(reply, profile), summary, h("div.row", open)),
    flightsCard(reply.flights, { names, unit: profile.unit, predictor: profile.name }),
    leftOutCard(reply, names),
  ];
}

function suspects({ suspects: found }, profile) {
  if (!found.length) return note("info", "No one setting explains the difference. Fit these traces to learn more.");
  const row = ({ name, expected, seen }) => {
    const said = (value) => (typeof value === "number" ? amount(profile, name, value, 6) : spoken(value));
    return [h("b", labelOf(name)), said(expected), said(seen)];
  };
  return h("div", h("h3", "Suspects, likeliest first"), table(["Setting", "Profile", "Build"], found.map(row)));
}

function firstDifference({ first_difference: first, flights }, names) {
  if (!first) return null;
  const { trace, frame } = first;
  const flying = flights.some((each) => each.trace === trace && each.first_frame <= frame && frame <= each.last_frame);
  return ` It first differs at frame ${frame} of ${names[trace]}${flying ? "" : ", on the ground"}.`;
}

function leftOutCard({ left_out }, names) {
  const place = (each) => h("div", h("b", names[each.trace]), " ", h("small", frameSpan(each)));
  const item = (each) => h("li", place(each), h("p.soft", each.detail));
  const list = inBatches(left_out, 10, (some) => h("ul.items.named", some.map(item)));
  return card("Left out", left_out.length ? list : h("p.soft", "Nothing."));
}
