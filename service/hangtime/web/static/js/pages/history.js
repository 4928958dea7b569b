// A profile's revisions: what each changed, and bringing one back.

import { get, getIfThere, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { newest } from "../lib/newest.js";
import { apiUrl, compareUrl, pageUrl } from "../lib/places.js";
import { go } from "../lib/router.js";
import { may } from "../lib/session.js";
import { button, linkButton } from "../ui/buttons.js";
import { comparison } from "../ui/comparison.js";
import { pagedList } from "../ui/paged.js";
import { cardHead, loading, note, pageHead, when } from "../ui/parts.js";
import { toast } from "../ui/toast.js";

export async function historyPage({ project, name }) {
  const url = (...parts) => apiUrl(project, "profiles", name, ...parts);
  const editor = pageUrl(project, "profiles", name);
  const [latest] = (await get(url("revisions"), { limit: 1 })).items;
  const deleted = !(await getIfThere(url()));
  const detail = h("section.card.stack", loading());
  let chosen = latest;

  async function restore({ revision }) {
    const restored = await post(url("restore"), { revision });
    toast(`Revision ${revision} is now revision ${restored.revision}.`);
    go(editor);
  }

  async function describe(after) {
    const { revision } = after;
    const before = revision > 1 ? await get(url("revisions", revision - 1)) : after;
    const withNewest = compareUrl(project, `${name}@${revision}`, `${name}@${latest.revision}`);
    const restorable = may("designer") && (deleted || revision < latest.revision);
    const actions = [
      revision < latest.revision && linkButton("Compare with the newest", withNewest, { icon: "compare" }),
      restorable && button("Restore", () => restore(after), { icon: "undo" }),
    ];
    const headings = [before, after].map((each) => `Revision ${each.revision}`);
    const title = revision > 1 ? `What revision ${revision} changed` : "The first revision";
    return [cardHead(title, actions), await comparison(before, after, headings)];
  }

  const show = newest({
    ask: describe,
    show: (nodes) => fill(detail, nodes),
    fail: (problem) => fill(detail, note("fail", problem.message)),
  });

  function entry(each) {
    const onchange = () => show((chosen = each));
    return h(
      "label.revision",
      h("input", { type: "radio", name: "revision", checked: each.revision === chosen.revision, onchange }),
      h("span.number", each.revision),
      h("span", h("b", each.message || "No message"), h("small", `${each.updated_by}, `, when(each.updated_at))),
    );
  }

  const list = pagedList(url("revisions"), {
    render: (revisions) => h("div", { role: "radiogroup", "aria-label": "Revisions" }, revisions.map(entry)),
  });
  list.load();
  show(latest);
  const back = deleted ? { href: pageUrl(project), text: "Library" } : { href: editor, text: "Editor" };
  const about = deleted && "This profile was deleted. Restoring a revision brings it back.";
  const head = pageHead({ title: `History of ${name}`, about, back });
  return h("div.page", head, h("div.history", list.node, detail));
}
