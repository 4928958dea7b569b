// One channel: what it serves, its rollout, its policy, and the releases that wait for it.

import { formDialog } from "../../forms/dialog.js";
import { h, prose } from "../../lib/dom.js";
import { go } from "../../lib/router.js";
import { count } from "../../lib/words.js";
import { remove } from "../../server/api.js";
import { apiUrl, releasesUrl } from "../../server/places.js";
import { may, session } from "../../server/session.js";
import { button, menu } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { cardHead, note, when } from "../../ui/parts.js";
import { toast } from "../../ui/toast.js";
import { isOnShow, mayChange, readChannel, redraw, servingOf } from "./channels.js";
import { editPolicy, hasRules, policyLine } from "./policy.js";
import { approve, approvers, authorsCase, mayApprove } from "./shipping/approving.js";
import { channelNews } from "./shipping/gated-dialog.js";
import { hotfix } from "./shipping/hotfix.js";
import { endRollout, promote, rollBack } from "./shipping/moving.js";

async function deleteChannel(project, channel) {
  let seen = channel;
  const deleted = await formDialog({
    title: `Delete ${channel.name}?`,
    about: "Games that fetch it keep their saved copy. Its releases, policy and history stay.",
    action: "Delete channel",
    look: "danger",
    submit: () => seen.release && remove(apiUrl(project, "channels", seen.name), { revision: seen.revision }),
    async reread() {
      const before = seen;
      seen = await readChannel(project, seen.name);
      return channelNews(before, seen);
    },
  });
  if (!deleted) return;
  toast(`\`${channel.name}\` is deleted.`);
  if (isOnShow(project)) go(releasesUrl(project));
}

function rolloutRow(project, channel) {
  const { release, percent } = channel.rollout;
  const actions = [
    button("Adjust…", () => promote(project, channel, release, { percent })),
    button("Ship to all…", () => promote(project, channel, release)),
    button("Withdraw…", () => endRollout(project, channel)),
  ];
  const bar = h("progress", { max: 100, value: percent, "aria-label": "Share of players" });
  const about = h("div", h("b", `Rolling out release ${release}`), h("p.soft", `${percent}% of players have it.`), bar);
  return h("li", h("span.number", release), about, mayChange(channel.name) && h("div.row", actions));
}

async function withdraw(project, { name }, number) {
  await remove(apiUrl(project, "channels", name, "approval-requests", number));
  toast(`Release ${number} no longer waits for \`${name}\`.`);
  redraw(project);
}

function waitingRow(project, { channel, policy }, request) {
  const { release, percent, force_reason } = request;
  const { number, approvals, base } = release;
  const isReady = approvals.length >= policy.approvals;
  const tally = `${approvals.length} of ${count(policy.approvals, "approval")}`;
  const given = approvals.length ? `${tally}: ${approvers(release)}.` : `${tally}.`;
  const about = [
    h("b", `Release ${number} ${isReady ? "is approved" : "waits for approval"}`),
    h("p.soft", base && `A hotfix of release ${base}. `, given),
    authorsCase(release, request),
  ];
  const ship = () => promote(project, channel, number, { percent: percent ?? undefined, reason: force_reason });
  const buttons = [
    isReady && mayChange(channel.name) && button("Ship…", ship, { look: "primary" }),
    !isReady && mayApprove(release) && button("Approve…", () => approve(project, channel, release, request)),
    mayChange(channel.name) && button("Withdraw", () => withdraw(project, channel, number), { look: "quiet" }),
  ];
  return h("li", h("span.number", number), h("div", about), h("div.row", buttons));
}

function actions(project, { channel, policy, previous }) {
  const movable = Boolean(channel.release) && mayChange(channel.name);
  const back = movable && previous && !channel.rollout;
  const deletable = movable && (may("admin") || !hasRules(policy));
  const rare = [
    may("admin") && button("Edit the policy…", () => editPolicy(project, channel, policy), { icon: "edit" }),
    deletable && button("Delete the channel…", () => deleteChannel(project, channel), { icon: "trash" }),
  ].filter(Boolean);
  return [
    back ? button(`Roll back to ${previous}…`, () => rollBack(project, channel, previous), { icon: "undo" }) : null,
    movable && button("Hotfix…", () => hotfix(project, channel)),
    rare.length > 0 && menu(icon("more"), rare, { look: "quiet.square", label: "More for this channel" }),
  ];
}

export function channelCard(project, standing) {
  const { channel, policy, requests, served } = standing;
  const { release, rollout, updated_by, updated_at } = channel;
  const state = release
    ? [prose(servingOf(channel)), " ", h("span.soft", `Changed by ${updated_by}, `, when(updated_at), ".")]
    : `This channel ${served.length ? "was deleted" : "does not exist yet"}. Shipping a release to it makes it.`;
  const waiting = requests.map((each) => waitingRow(project, standing, each));
  const rows = [rollout && rolloutRow(project, channel), ...waiting];
  const own = session.me.channels.map((name) => `\`${name}\``).join(", ");
  return h(
    "section.card.stack",
    { "aria-label": "Channel" },
    cardHead(`Channel ${channel.name}`, actions(project, standing)),
    h("div", h("p", state), policyLine(policy)),
    may("designer") && !mayChange(channel.name) && note("info", `Your token can change only ${own}.`),
    rows.some(Boolean) && h("ul.items.releases", rows),
  );
}
