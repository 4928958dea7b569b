// Pointing a channel at a release that exists: a rollback, a promotion or a staged rollout.

import { field } from "../../../forms/fields.js";
import { faultAt } from "../../../forms/form.js";
import { h, prose } from "../../../lib/dom.js";
import { get, post, put } from "../../../server/api.js";
import { same } from "../../../server/documents.js";
import { asJob, postJob } from "../../../server/jobs.js";
import { apiUrl } from "../../../server/places.js";
import { inBatches } from "../../../ui/paged.js";
import { note } from "../../../ui/parts.js";
import { asSeen, readChannel, servingOf } from "../channels.js";
import { needsApproval, plannedChanges } from "../plan.js";
import { gatedDialog } from "./gated-dialog.js";

const EVERYONE = 100; // percent
const ABOUT = "Games on the channel get it the next time they start. The saved profiles stay as they are.";
export const STAYS = "The channel stays as it is until the release is approved, and someone ships it.";

export function newChannelRemark({ name, release }) {
  return !release && note("warning", `There is no channel \`${name}\` yet, and this makes one. Check the spelling.`);
}

/** Unless the rollout is of the release that is `kept`. */
export function rolloutEndsRemark({ rollout }, kept) {
  if (!rollout || rollout.release === kept) return null;
  const { release, percent } = rollout;
  return note("warning", `The move ends the rollout of release ${release}, which ${percent}% of players have.`);
}

/**
 * What moving all of `channel` to `release` would do. A rollback has no plan, but a diff and its `failures`.
 * It is asked for `atOnce`, so as not to wait for a worker.
 */
export async function previewMove(project, channel, release, atOnce = false) {
  const url = apiUrl(project, "channels", channel.name, "preview");
  const { plans: [plan], ...found } = await (atOnce ? post : postJob)(url, { release });
  const from = release === channel.release ? channel.rollout?.release : channel.release;
  const diff = plan?.diff ?? (from && (await get(apiUrl(project, "releases", "diff"), { from, to: release })));
  return { channel, plan, diff, ...found };
}

function failuresRemark(release, { failures, unjudged }) {
  const list = inBatches(failures, 10, (some) => h("ul", some.map((each) => h("li", prose(each)))));
  const title = `Release ${release} fails the gate. A rollback ships it anyway.`;
  const left = "A rollback does not wait for the gate, so not all of this release has been judged.";
  return [failures.length > 0 && note("warning", title, list), unjudged.length > 0 && note("info", left)];
}

/** A field for the share of players, which `percentIn` reads. */
export function shareField(value) {
  const help = "Under 100 is a staged rollout, in which the others keep the channel's release.";
  return field({ name: "percent", label: "Share of players", type: "number", unit: "%", required: true, help, value });
}

/** Null is everyone. */
export function percentIn({ percent = EVERYONE }) {
  if (!Number.isInteger(percent) || percent < 0 || percent > EVERYONE) {
    throw faultAt("percent", "Type a whole number from 0 to 100.");
  }
  return percent === EVERYONE ? null : percent;
}

/** A conflict may be with this very move, whose first reply was lost. */
function move(project, channel, { release, rollout = null, ...force }, isGated) {
  const [url, body] = [apiUrl(project, "channels", channel.name), { release, rollout, ...force }];
  const sent = isGated ? asJob("PUT", url, { body, ...asSeen(channel) }) : put(url, body, asSeen(channel));
  return sent.catch(async (problem) => {
    const now = problem.status === 412 && (await readChannel(project, channel.name));
    if (now?.release === release && same(now.rollout, rollout)) return now;
    throw problem;
  });
}

/** `target(values, channel)` gives the move, and the rest of `spec` is the dialog's. */
async function moveDialog(project, channel, release, { target = () => ({ release }), atOnce, ...spec }) {
  return gatedDialog(project, {
    about: ABOUT,
    seen: await previewMove(project, channel, release, atOnce),
    lookAgain: async () => previewMove(project, await readChannel(project, channel.name), release, atOnce),
    remarks: ({ channel, plan, ...found }) => [
      plan && needsApproval(plan) && h("p.soft", STAYS),
      newChannelRemark(channel),
      rolloutEndsRemark(channel, release),
      failuresRemark(release, found),
    ],
    changes: (seen) => (seen.diff ? plannedChanges(seen) : null),
    async send({ force_reason, overrides, ...values }, seen) {
      const asked = { ...target(values, seen.channel), force_reason, overrides };
      const moved = await move(project, seen.channel, asked, Boolean(seen.plan));
      return servingOf(moved).replace(" serves ", " now serves ");
    },
    ...spec,
  });
}

/** To an earlier release that the channel served. */
export function rollBack(project, channel, release) {
  const title = `Roll ${channel.name} back to release ${release}?`;
  return moveDialog(project, channel, release, { title, action: () => "Roll back", atOnce: true });
}

export function endRollout(project, channel) {
  const title = `Put every player back on release ${channel.release}?`;
  return moveDialog(project, channel, channel.release, { title, action: () => "End the rollout", atOnce: true });
}

/** To any other, for `percent` of the players to begin with. `reason` is one to override the gate with. */
export function promote(project, channel, release, { percent = EVERYONE, reason } = {}) {
  return moveDialog(project, channel, release, {
    title: `Ship release ${release} to ${channel.name}?`,
    action({ channel, plan }) {
      if (plan && needsApproval(plan)) return "Ask for approval";
      return channel.release ? "Ship" : "Ship to a new channel";
    },
    fields: channel.release ? [shareField(percent)] : [],
    reason,
    isGated({ percent }, { rollout }) {
      const narrows = rollout?.release === release && percent < EVERYONE && percent <= rollout.percent;
      return !narrows;
    },
    target(values, now) {
      const percent = percentIn(values);
      if (percent === null) return { release };
      if (!now.release) throw faultAt("percent", "A new channel has no other release for the rest. Type 100.");
      return { release: now.release, rollout: { release, percent } };
    },
  });
}
