// Releases: what the next one would change, the gate's verdict, and what each channel serves.

import { get, getAll, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { apiUrl, pageUrl, releasesUrl } from "../lib/places.js";
import { may } from "../lib/session.js";
import { count } from "../lib/words.js";
import { button, linkButton } from "../ui/buttons.js";
import { field } from "../ui/fields.js";
import { failures } from "../ui/findings.js";
import { cardHead, empty, loading, note, pageHead } from "../ui/parts.js";
import { isEmpty, releaseDiff } from "../ui/release-diff.js";
import { pastReleases } from "./past-releases.js";
import { publish } from "./shipping.js";

const ABOUT = "A release freezes the saved profiles for good. A game fetches the one that its channel points at.";

function gateView(project, { verdict: outcome, results, settings }) {
  const checks = results.flatMap((result) => result.checks);
  if (!checks.length) return note("info", "No profile has a check yet, so the gate has nothing to test.");
  const failed = checks.filter((check) => check.verdict !== "pass").length;
  const rates = count(settings.fps.length, "frame rate");
  if (outcome === "pass") return note("pass", `The gate passes: ${count(checks.length, "check")}, at ${rates}.`);
  const refusal = note("fail", `The gate refuses: ${failed} of ${count(checks.length, "check")} did not pass.`);
  return [refusal, failures(project, results)];
}

async function nextRelease(project, channel) {
  if (!(await get(apiUrl(project, "profiles"), { limit: 1 })).items.length) {
    return empty("Nothing to release", "Save a profile first.", linkButton("Go to the library", pageUrl(project)));
  }
  const { diff, gate } = await post(apiUrl(project, "releases", "preview"), { channel });
  if (diff.from && isEmpty(diff)) return note("pass", `\`${channel}\` is up to date: it serves release ${diff.from}.`);
  const refused = gate.verdict !== "pass" || diff.breaks.length > 0;
  const act = () => publish(project, channel, refused);
  const action = refused ? button("Publish anyway…", act) : button(`Publish to ${channel}`, act, { look: "primary" });
  return [
    gateView(project, gate),
    h("h3", diff.from ? `Changes since release ${diff.from}` : `The first release on ${channel}`),
    releaseDiff(diff),
    may("designer") && h("div.row.actions", action),
  ];
}

export async function releasesPage({ project, query }) {
  const channels = await getAll(apiUrl(project, "channels"));
  const names = [...new Set(["live", ...channels.map(({ name }) => name)])];
  const usual = names.find((name) => channels.some((each) => each.name === name)) ?? "live";
  const channel = names.includes(query.channel) ? query.channel : usual;
  const picker = field({ label: "Channel", choices: names.map((name) => [name, name]), value: channel });
  picker.node.classList.add("inline");
  picker.input.addEventListener("change", () => (location.hash = releasesUrl(project, picker.read())));

  const next = h("div.stack", loading());
  nextRelease(project, channel).then(
    (view) => fill(next, view),
    ({ message }) => fill(next, note("fail", message)),
  );
  return h(
    "div.page",
    pageHead({ title: "Releases", about: ABOUT }, picker.node),
    h("section.card.stack", { "aria-label": "Next release" }, cardHead("Next release"), next),
    pastReleases(project, channels, channel),
  );
}
