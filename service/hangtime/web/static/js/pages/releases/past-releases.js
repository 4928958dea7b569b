// The releases so far, newest first.

import { dialog } from "../../forms/dialog.js";
import { h, prose } from "../../lib/dom.js";
import { count } from "../../lib/words.js";
import { get } from "../../server/api.js";
import { apiUrl, pageUrl } from "../../server/places.js";
import { button, menu } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { pagedList } from "../../ui/paged.js";
import { cardHead, when } from "../../ui/parts.js";
import { mayChange } from "./channels.js";
import { inBrief } from "./plan.js";
import { releaseDiff } from "./release-diff.js";
import { approve, approvers, mayApprove } from "./shipping/approving.js";
import { hotfix } from "./shipping/hotfix.js";
import { promote, rollBack } from "./shipping/moving.js";

async function showChanges(project, { number, base }) {
  const from = base ?? number - 1;
  const diff = await get(apiUrl(project, "releases", "diff"), { from, to: number });
  dialog({ title: `From release ${from} to ${number}`, wide: true }, () => releaseDiff(diff));
}

function servingTag({ name, release, rollout }, number) {
  if (rollout?.release === number) return h("span.tag.serving", `${rollout.percent}% of ${name}`);
  return release === number && h("span.tag.serving", `on ${name}`);
}

function record(project, release) {
  const { base, report_id, forced_by, force_reason, overrode, unjudged, warnings, approvals } = release;
  const revoked = release.revoked_approvals.length;
  const origin = [
    count(release.profile_count, "profile"),
    base && `, a hotfix of release ${base}`,
    `, by ${release.created_by}, `,
    when(release.created_at),
    approvals.length > 0 && `. Approved by ${approvers(release)}`,
    revoked > 0 && `. ${count(revoked, "approval")} by a revoked token`,
    report_id && [". ", h("a", { href: pageUrl(project, "reports", report_id) }, "Gate report")],
  ];
  const warned = ({ code, detail }) => {
    const summary = h("summary.caution", icon("warning"), `Warned: ${inBrief([code])}`);
    return h("details", summary, h("p.soft", prose(detail)));
  };
  const despite = overrode.length > 0 && ` (${inBrief(overrode)})`;
  return [
    h("p.soft", origin),
    forced_by && h("p.caution", icon("warning"), `Forced by ${forced_by}: ${force_reason}`, despite),
    unjudged.length > 0 && h("p.caution", icon("warning"), "Unjudged: ", prose(unjudged.join(", "))),
    warnings.map(warned),
  ];
}

function actions(project, { channel, policy, served, previous, requests }, release) {
  const { number } = release;
  const movable = mayChange(channel.name);
  const isEarlier = number === previous || (served.includes(number) && number <= channel.release);
  const move = isEarlier
    ? button("Roll back to this", () => rollBack(project, channel, number))
    : button(`Ship to ${channel.name}…`, () => promote(project, channel, number));
  const approvable = mayApprove(release) && !isEarlier && release.approvals.length < policy.approvals;
  const request = requests.find((each) => each.release.number === number);
  const rare = [
    approvable && button("Approve…", () => approve(project, channel, release, request)),
    movable && button("Hotfix from this…", () => hotfix(project, channel, number)),
  ].filter(Boolean);
  return [
    number > 1 && button("Changes", () => showChanges(project, release), { look: "quiet" }),
    movable && ![channel.release, channel.rollout?.release].includes(number) && move,
    rare.length > 0 && menu(icon("more"), rare, { look: "quiet.square", label: `More for release ${number}` }),
  ];
}

/** The buttons move the channel whose `standing` this is. */
export function pastReleases(project, channels, standing) {
  function entry(release) {
    const { number, notes } = release;
    const isPrevious = number === standing.previous && number !== standing.channel.release;
    const marks = [channels.map((each) => servingTag(each, number)), isPrevious && h("span.tag", "previous")];
    return h(
      "li",
      h("span.number", number),
      h("div", h("div.row", h("b", notes || `Release ${number}`), marks), record(project, release)),
      h("div.row", actions(project, standing, release)),
    );
  }

  const list = pagedList(apiUrl(project, "releases"), {
    render: (releases) => h("ul.items.releases", releases.map(entry)),
    whenEmpty: () => h("p.soft", "None yet. Until there is one, a playtest can use the draft channel."),
  });
  list.load();
  return h("section.card.stack", { "aria-label": "Past releases" }, cardHead("Past releases"), list.node);
}
