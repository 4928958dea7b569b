// Approving a release, with what it would do to the channel in sight.

import { formDialog } from "../../../forms/dialog.js";
import { h } from "../../../lib/dom.js";
import { post } from "../../../server/api.js";
import { apiUrl } from "../../../server/places.js";
import { may, session } from "../../../server/session.js";
import { icon } from "../../../ui/icons.js";
import { toast } from "../../../ui/toast.js";
import { redraw } from "../channels.js";
import { plannedChanges, rulings } from "../plan.js";
import { previewMove } from "./moving.js";

export const approvers = ({ approvals }) => approvals.map((each) => each.created_by).join(", ");

/** Not its author, and only once. */
export function mayApprove(release) {
  const isMine = ({ token_id, created_by }) => token_id === session.me.id && created_by === session.me.name;
  return may("designer") && ![release, ...release.approvals].some(isMine);
}

/** What its author said, and whoever made the `request` for approval, if there is one. */
export function authorsCase(release, request) {
  const forced = [request, release].filter((each) => each?.force_reason);
  const reasons = new Map(forced.map(({ force_reason, created_by }) => [force_reason, created_by]));
  const asker = request && request.created_by !== release.created_by && ` Asked for by ${request.created_by}.`;
  return [
    h("p.soft", release.notes && `“${release.notes}”. `, `By ${release.created_by}.`, asker),
    [...reasons].map(([why, who]) => h("p.caution", icon("warning"), `${who}'s reason to override the gate: ${why}`)),
  ];
}

export async function approve(project, channel, release, request) {
  const { number, created_by } = release;
  const { plan } = await previewMove(project, channel, number);
  const approved = await formDialog({
    title: `Approve release ${number}, by ${created_by}?`,
    about: "This moves no channel. An approval is kept with your name, and counts for every channel.",
    action: "Approve",
    wide: true,
    body: [h("div", authorsCase(release, request)), plan && [rulings(project, plan), plannedChanges(plan)]],
    submit: () => post(apiUrl(project, "releases", number, "approvals")),
  });
  if (!approved) return;
  toast(`Release ${number} is approved by ${approvers(approved)}.`);
  redraw(project);
}
