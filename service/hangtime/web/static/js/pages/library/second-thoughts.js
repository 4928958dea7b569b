// Taking things back later: deleted profiles, and adjustments and imports.

import { dialog } from "../../forms/dialog.js";
import { h } from "../../lib/dom.js";
import { count, labelOf } from "../../lib/words.js";
import { get } from "../../server/api.js";
import { apiUrl, pageUrl } from "../../server/places.js";
import { may } from "../../server/session.js";
import { button } from "../../ui/buttons.js";
import { pagedList } from "../../ui/paged.js";
import { when } from "../../ui/parts.js";
import { undoBatch } from "./batches/preview.js";
import { restore } from "./restore.js";

/** `row(item, close)` gives a title, a remark, and a button for those who may use it. */
function listDialog({ title, about, url, none }, row) {
  return dialog({ title, about }, (close) => {
    const item = ([heading, remark, action]) => {
      return h("li", h("div", h("b", heading), h("p.soft", remark)), may("designer") && action);
    };
    const list = pagedList(url, {
      render: (items) => h("ul.items.links", items.map((each) => item(row(each, close)))),
      whenEmpty: () => h("p.soft", none),
    });
    list.load();
    return list.node;
  });
}

export function showDeleted(project) {
  const about = "Each keeps its history, and can be brought back.";
  const spec = { title: "Deleted profiles", about, url: apiUrl(project, "deleted-profiles"), none: "There are none." };
  return listDialog(spec, ({ name, revision, deleted_by, deleted_at }, close) => {
    async function bringBack() {
      if (await restore(project, await get(apiUrl(project, "profiles", name, "revisions", revision)))) close();
    }
    return [
      h("a", { href: pageUrl(project, "profiles", name, "history") }, name),
      [`Deleted at revision ${revision} by ${deleted_by}, `, when(deleted_at)],
      button("Restore", bringBack, { label: `Restore ${name}` }),
    ];
  });
}

export function showBatches(project) {
  const about = "Each can be undone in one step, unless one of its profiles or levels has been changed since.";
  const spec = { title: "Adjustments and imports", about, url: apiUrl(project, "batches"), none: "None so far." };
  return listDialog(spec, ({ id, kind, message, profile_count, level_count, created_by, created_at }, close) => {
    const sizes = [(profile_count || !level_count) && count(profile_count, "profile")];
    sizes.push(level_count && count(level_count, "level"));
    function undo() {
      close();
      return undoBatch(project, id);
    }
    return [
      `${id}: ${message}`,
      [`${labelOf(kind)} of ${sizes.filter(Boolean).join(" and ")} by ${created_by}, `, when(created_at)],
      button("Undo", undo, { label: `Undo batch ${id}` }),
    ];
  });
}
