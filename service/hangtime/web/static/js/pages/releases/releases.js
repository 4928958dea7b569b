// Releases, one channel at a time: what it serves, what the next release would change, and the releases so far.

import { formDialog } from "../../forms/dialog.js";
import { field } from "../../forms/fields.js";
import { fill, h } from "../../lib/dom.js";
import { newest } from "../../lib/newest.js";
import { go } from "../../lib/router.js";
import { asName } from "../../lib/words.js";
import { get, getAll } from "../../server/api.js";
import { apiUrl, pageUrl, releasesUrl } from "../../server/places.js";
import { may, session } from "../../server/session.js";
import { button, linkButton, trouble } from "../../ui/buttons.js";
import { cardHead, empty, loading, note, pageHead } from "../../ui/parts.js";
import { channelCard } from "./channel-card.js";
import { channelAmong, mayChange, redraw, standingOf } from "./channels.js";
import { pastReleases } from "./past-releases.js";
import { needsApproval, overridable, plannedChanges, rulings } from "./plan.js";
import { isEmpty } from "./release-diff.js";
import { preview, publish } from "./shipping/publishing.js";

const ABOUT = "A release freezes the saved profiles for good. A game fetches the one that its channel points at.";
const USUAL_CHANNEL = "live";

function publishButtons(project, seen) {
  const { channel, plan } = seen;
  const act = (how) => () => publish(project, { channel: channel.name }, seen, how);
  const gradual = Boolean(channel.release) && button("Roll out gradually…", act({ gradually: true }));
  if (overridable(plan).length) return [gradual, button("Publish anyway…", act())];
  const label = needsApproval(plan) ? "Ask for approval…" : `Publish to ${channel.name}`;
  return [gradual, button(label, act(), { look: "primary" })];
}

async function nextRelease(project, { channel: { name, rollout }, requests }) {
  if (!(await get(apiUrl(project, "profiles"), { limit: 1 })).items.length) {
    return empty("Nothing to release", "Save a profile first.", linkButton("Go to the library", pageUrl(project)));
  }
  const onItsWay = requests[0]?.release.number ?? rollout?.release;
  if (onItsWay && isEmpty(await get(apiUrl(project, "releases", "diff"), { from: onItsWay }))) {
    return note("info", `Nothing has changed since release ${onItsWay}, which is on its way to \`${name}\`.`);
  }
  const seen = await preview(project, { channel: name });
  const { diff } = seen.plan;
  if (seen.channel.release && isEmpty(diff)) {
    return note("pass", `\`${name}\` is up to date: it serves release ${diff.from}.`);
  }
  const actions = mayChange(name) && h("div.row.actions", publishButtons(project, seen));
  return [rulings(project, seen.plan, () => redraw(project)), plannedChanges(seen.plan), actions];
}

function nextReleaseCard(project, standing) {
  const body = h("div.stack", loading());
  const load = newest({
    ask: () => nextRelease(project, standing),
    show: (view) => fill(body, view),
    fail: (problem) => fill(body, trouble(problem, load)),
  });
  load();
  return h("section.card.stack", { "aria-label": "Next release" }, cardHead("Next release"), body);
}

function nameNewChannel(project) {
  return formDialog({
    title: "New channel",
    about: "Games fetch a channel by its name. It is made when you first ship a release to it.",
    action: "Continue",
    fields: [field({ name: "channel", label: "Name", required: true, placeholder: "beta" })],
    // The server judges the name.
    submit: async ({ channel }) => (await preview(project, { channel: asName(channel) })).channel.name,
    apply: (name) => go(releasesUrl(project, name)),
  });
}

export async function releasesPage({ project, query }) {
  const channels = await getAll(apiUrl(project, "channels"));
  const [made, own] = [channels.map(({ name }) => name), session.me.channels];
  const usual = made.includes(USUAL_CHANNEL) ? USUAL_CHANNEL : (made[0] ?? USUAL_CHANNEL);
  const name = query.channel || (own.length && !own.includes(usual) ? own[0] : usual);
  const standing = await standingOf(project, channelAmong(channels, name));

  const choices = [...new Set([USUAL_CHANNEL, ...made, ...own, name])].map((each) => [each, each]);
  const picker = field({ label: "Channel", choices, value: name });
  picker.node.classList.add("inline");
  picker.input.addEventListener("change", () => (location.hash = releasesUrl(project, picker.read())));
  const add = may("designer") && !own.length && button("New channel…", () => nameNewChannel(project));
  return h(
    "div.page",
    pageHead({ title: "Releases", about: ABOUT }, picker.node, add),
    channelCard(project, standing),
    nextReleaseCard(project, standing),
    pastReleases(project, channels, standing),
  );
}
