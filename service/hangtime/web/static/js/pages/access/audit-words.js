// An entry of the audit log, in plain words.

import { h } from "../../lib/dom.js";
import { capitalised, count, labelOf, shortId } from "../../lib/words.js";
import { pageUrl, releasesUrl } from "../../server/places.js";
import { text } from "../../ui/changes.js";

const quoted = (words) => words && `“${words}”`;
const spaced = (code) => code.replaceAll("_", " ");
const day = (moment) => new Date(moment).toLocaleDateString("en-GB", { dateStyle: "medium" });

function overriding({ force_reason, overrode = [] }) {
  const refusals = overrode.length ? overrode.map(spaced).join(", ") : "a refusal";
  return force_reason && `Overrode ${refusals}, because ${quoted(force_reason)}`;
}

function settings({ title, loop, fps, tolerance_percent, min_slack }) {
  const slack = min_slack !== undefined && `Goals need ${min_slack} s of slack`;
  return [quoted(title), `Tested at ${text(fps)} fps, within ${tolerance_percent}%`, slack, capitalised(text(loop))];
}

function policy({ strict, approvals, after, fps }) {
  const rules = [
    strict && "Warnings refuse a release",
    approvals > 0 && `Needs ${count(approvals, "approval")}`,
    after && `Only after ${after}`,
    fps?.length > 0 && `Tested at ${text(fps)} fps`,
  ];
  return rules.some(Boolean) ? rules : ["No rules"];
}

function move({ release, previous, rollout, ...rest }) {
  return [
    previous && previous !== release ? `From release ${previous} to ${release}` : `Serves release ${release}`,
    rollout && `${rollout.percent}% of players get release ${rollout.release}`,
    overriding(rest),
  ];
}

function grant({ id, role, channels = [], expires_at }) {
  const limit = channels.length > 0 && `Only ${channels.join(", ")}`;
  return [shortId(id), `The ${role} role`, limit, expires_at && `Expires ${day(expires_at)}`];
}

const revision = (made) => [`Revision ${made.revision}`, quoted(made.message)];
const batch = (made) => [labelOf(made.kind), count(made.profile_count, "profile"), quoted(made.message)];
const asking = ({ release, force_reason }) => [`To release ${release}`, quoted(force_reason)];
const link = ({ id, label }) => quoted(label) || `Link ${shortId(id)}`;

/** For each action: its name in the filter, the words before its subject, and the sentences that its details make. */
export const ACTIONS = {
  "profile.saved": ["Profile saved", "Saved", revision],
  "profile.hotfixed": ["Profile hotfixed", "Hotfixed", revision],
  "profile.renamed": ["Profile renamed", "Renamed", ({ to }) => [`To ${to}`]],
  "profile.deleted": ["Profile deleted", "Deleted", (last) => [`It was at revision ${last.revision}`]],
  "batch.applied": ["Many changed at once", "Changed many at once, as batch", batch],
  "level.saved": ["Level saved", "Saved the level", revision],
  "level.deleted": ["Level deleted", "Deleted the level", (last) => [`It was at revision ${last.revision}`]],
  "share.created": ["Link shared", "Shared a link to", (made) => [link(made), `Revision ${made.revision}`]],
  "share.revoked": ["Link revoked", "Revoked a link to", (revoked) => [link(revoked)]],
  "release.created": ["Release made", "Made release", (made) => [quoted(made.notes), overriding(made)]],
  "release.approved": ["Release approved", "Approved release", () => []],
  "channel.moved": ["Channel moved", "Moved the channel", move],
  "channel.approval_asked": ["Approval asked for", "Asked for approval to move", asking],
  "channel.approval_withdrawn": ["Request withdrawn", "Stopped asking for approval to move", asking],
  "channel.deleted": ["Channel deleted", "Deleted the channel", ({ release }) => [`It served release ${release}`]],
  "channel.policy_changed": ["Policy changed", "Changed the policy of", policy],
  "report.created": ["Report run", "Ran report", ({ verdict, label }) => [labelOf(verdict), quoted(label)]],
  "trace.saved": ["Trace uploaded", "Uploaded the trace", () => []],
  "trace.deleted": ["Trace deleted", "Deleted the trace", () => []],
  "capture.saved": ["Capture uploaded", "Uploaded the capture", () => []],
  "capture.deleted": ["Capture deleted", "Deleted the capture", () => []],
  "project.created": ["Project made", "Made the project", settings],
  "project.changed": ["Settings changed", "Changed the settings of", settings],
  "token.created": ["Token made", "Made a token for", grant],
  "token.revoked": ["Token revoked", "Revoked the token of", ({ id }) => [shortId(id)]],
};

/** "level.renamed" is "Level renamed:", and its details are listed as they come. */
function unknown(action) {
  const listed = (details) => Object.entries(details).map(([name, value]) => text(value) && text({ [name]: value }));
  return [null, `${labelOf(action)}:`, (details) => listed(details).map(capitalised)];
}

/** A profile's link goes to its history, which is also where a deleted one is restored. */
function placeOf(project, { action, subject, details }) {
  if (action === "profile.renamed") return pageUrl(project, "profiles", details.to, "history");
  if (/^(profile|share)\./.test(action)) return pageUrl(project, "profiles", subject, "history");
  if (action.startsWith("level.")) return pageUrl(project, "levels", subject, "history");
  if (action === "report.created") return pageUrl(project, "reports", subject);
  return action === "channel.moved" ? releasesUrl(project, subject) : null;
}

export function inWords(project, entry) {
  const [, did, say] = ACTIONS[entry.action] ?? unknown(entry.action);
  const href = placeOf(project, entry);
  const subject = h("b", href ? h("a", { href }, entry.subject) : entry.subject);
  return [h("p", did, " ", subject), h("p.soft", say(entry.details).filter(Boolean).join(" · "))];
}
