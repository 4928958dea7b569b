// A profile's revisions: what each changed, and bringing one back.

import { h } from "../../lib/dom.js";
import { get, getIfThere } from "../../server/api.js";
import { apiUrl, compareUrl, libraryUrl, pageUrl } from "../../server/places.js";
import { may } from "../../server/session.js";
import { button, linkButton } from "../../ui/buttons.js";
import { contentsTable } from "../../ui/changes.js";
import { comparison } from "../../ui/comparison.js";
import { cardHead, pageHead } from "../../ui/parts.js";
import { revisionBrowser } from "../../ui/revisions.js";
import { restore } from "./restore.js";

export async function historyPage({ project, name: asked }) {
  const [latest] = (await get(apiUrl(project, "profiles", asked, "revisions"), { limit: 1 })).items;
  const { name } = latest; // not the one that was asked for, after a rename
  const url = (...parts) => apiUrl(project, "profiles", name, ...parts);
  const editor = pageUrl(project, "profiles", name);
  const current = await getIfThere(url()); // not always the latest, which may be a hotfix
  const deleted = !current;

  async function describe(after) {
    const { revision } = after;
    const { from } = await get(url("diff"), { to: revision });
    const before = from === revision ? after : await get(url("revisions", from));
    const isCurrent = revision === current?.revision;
    const withCurrent = current && !isCurrent && compareUrl(project, `${name}@${revision}`, name);
    const actions = [
      Boolean(withCurrent) && linkButton("Compare with the current", withCurrent, { icon: "compare" }),
      may("designer") && !isCurrent && button("Restore", () => restore(project, after), { icon: "undo" }),
    ];
    const headings = [...new Set([before, after])].map((each) => `Revision ${each.revision}`);
    const title = before === after ? "The first revision" : `What revision ${revision} changed`;
    const details = before === after ? contentsTable(after) : null;
    return [cardHead(title, actions), await comparison(before, after, headings, details)];
  }

  const back = deleted ? { href: libraryUrl(project), text: "Library" } : { href: editor, text: "Editor" };
  const renamed = name !== asked && `${asked} is now called ${name}.`;
  const about = deleted ? "This profile was deleted. Restoring a revision brings it back." : renamed;
  const head = pageHead({ title: `History of ${name}`, about, back });
  return h("div.page", head, revisionBrowser(url("revisions"), latest, describe));
}
