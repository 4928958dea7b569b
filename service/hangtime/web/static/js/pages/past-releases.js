// The releases so far, newest first.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { apiUrl, pageUrl } from "../lib/places.js";
import { may } from "../lib/session.js";
import { count } from "../lib/words.js";
import { button } from "../ui/buttons.js";
import { dialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { pagedList } from "../ui/paged.js";
import { cardHead, when } from "../ui/parts.js";
import { releaseDiff } from "../ui/release-diff.js";
import { moveChannel } from "./shipping.js";

const channelTag = ({ name }) => h("span.tag.serving", `on ${name}`);

/** `name` is the channel that the buttons move. */
export function pastReleases(project, channels, name) {
  const channel = channels.find((each) => each.name === name) ?? { name };

  async function showChanges({ number, base }) {
    const from = base ?? number - 1;
    const diff = await get(apiUrl(project, "releases", "diff"), { from, to: number });
    dialog({ title: `From release ${from} to ${number}`, wide: true }, () => releaseDiff(diff));
  }

  function entry(release) {
    const { number, notes, base, report_id, forced_by, force_reason } = release;
    const serving = channels.filter((each) => each.release === number);
    const move = number < channel.release ? "Roll back to this" : `Serve on ${name}`;
    const origin = [
      count(release.profile_count, "profile"),
      base && `, a hotfix of release ${base}`,
      `, by ${release.created_by}, `,
      when(release.created_at),
      report_id && [". ", h("a", { href: pageUrl(project, "reports", report_id) }, "Gate report")],
    ];
    return h(
      "li",
      h("span.number", number),
      h(
        "div",
        h("div.row", h("b", notes || `Release ${number}`), serving.map(channelTag)),
        h("p.soft", origin),
        forced_by && h("p.caution", icon("warning"), `Forced by ${forced_by}: ${force_reason}`),
      ),
      h(
        "div.row",
        number > 1 && button("Changes", () => showChanges(release), { look: "quiet" }),
        may("designer") && number !== channel.release && button(move, () => moveChannel(project, channel, number)),
      ),
    );
  }

  const list = pagedList(apiUrl(project, "releases"), {
    render: (releases) => h("ul.items.releases", releases.map(entry)),
    whenEmpty: () => h("p.soft", "None yet. Until there is one, a playtest can use the draft channel."),
  });
  list.load();
  return h("section.card.stack", { "aria-label": "Past releases" }, cardHead("Past releases"), list.node);
}
