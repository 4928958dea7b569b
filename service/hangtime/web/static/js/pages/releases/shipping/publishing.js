// Making a release. It carries the digest of the preview on screen, so it holds nothing that was not seen.

import { field } from "../../../forms/fields.js";
import { h } from "../../../lib/dom.js";
import { Problem, post } from "../../../server/api.js";
import { differences } from "../../../server/documents.js";
import { postJob } from "../../../server/jobs.js";
import { apiUrl } from "../../../server/places.js";
import { note } from "../../../ui/parts.js";
import { readChannel } from "../channels.js";
import { needsApproval } from "../plan.js";
import { gatedDialog } from "./gated-dialog.js";
import { STAYS, newChannelRemark, percentIn, rolloutEndsRemark, shareField } from "./moving.js";

const FIRST_ROLLOUT_PERCENT = 10;
const MOST_NAMED = 10;
const REPLY_LOST = "No answer came, so it may have been published. Try again: that never makes a second release.";
const GOES_OUT = "Games on the channel get it the next time they start.";
const NOTES = { name: "notes", label: "Notes", type: "textarea", placeholder: "What players will notice" };

/** An emergency hotfix is judged for only a few seconds, and must not wait for a worker. */
const postFor = ({ base, overrides = [] }) => (base && overrides.includes("checks_left_out") ? post : postJob);

/** `request` has the `channel`, and for a hotfix its `base` and changes. */
export async function preview(project, request) {
  const plan = await postFor(request)(apiUrl(project, "releases", "preview"), request);
  return { plan, channel: await readChannel(project, request.channel) };
}

/** With a digest, sending it twice makes one release. */
function create(project, request, { digest }) {
  const send = () => postFor(request)(apiUrl(project, "releases"), { ...request, digest });
  const ifLost = (then) => (problem) => {
    if (problem.code !== "unreachable" && ![502, 504].includes(problem.status)) throw problem;
    return then();
  };
  return send().catch(ifLost(send)).catch(ifLost(() => Promise.reject(new Problem({ detail: REPLY_LOST }))));
}

/** The profiles that differ between two previews. */
function draftNews(before, now) {
  const held = ({ plan: { diff, gate } }) => Object.fromEntries([
    ...diff.added.map((name) => [name, "added"]),
    ...diff.removed.map((name) => [name, "removed"]),
    ...diff.changed.map(({ name, to }) => [name, to]),
    ...gate.results.map(({ profile, revision }) => [profile, revision]),
  ]);
  if (before.channel.revision !== now.channel.revision) return note("info", "The preview above is a fresh one.");
  const names = Object.keys(differences(held(before), held(now))).map((name) => `\`${name}\``);
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  const what = names.slice(0, MOST_NAMED).join(", ") + more || "A profile, a level, the settings or the policy";
  return note("warning", `${what} changed since the last preview. The one above is fresh.`);
}

/** `seen` is the `preview` of `request`. One that goes out `gradually` is made only as its rollout starts. */
export function publish(project, request, seen, { gradually = false } = {}) {
  const name = request.channel;
  return gatedDialog(project, {
    title: `${gradually ? "Roll out" : "Publish"} a ${request.base ? "hotfix" : "release"} to ${name}`,
    action({ channel, plan }) {
      if (needsApproval(plan)) return "Ask for approval";
      return gradually ? "Start the rollout" : channel.release ? "Publish" : "Publish to a new channel";
    },
    fields: [field(NOTES), ...(gradually ? [shareField(FIRST_ROLLOUT_PERCENT)] : [])],
    reason: request.force_reason,
    seen,
    lookAgain: () => preview(project, request),
    remarks({ channel, plan }) {
      if (needsApproval(plan)) return h("p.soft", STAYS);
      return [h("p.soft", GOES_OUT), newChannelRemark(channel), rolloutEndsRemark(channel)];
    },
    news: draftNews,
    async send({ force_reason, ...values }, { plan }) {
      const percent = percentIn(values);
      const overrides = [...(request.overrides ?? []), ...values.overrides];
      const force = { force_reason: force_reason ?? request.force_reason, overrides };
      const { number } = await create(project, { ...request, ...values, ...force, percent }, plan);
      return `\`${name}\` now serves release ${number}${percent === null ? "" : ` to ${percent}% of players`}.`;
    },
  });
}
