// A project's levels.

import { dialog } from "../../forms/dialog.js";
import { h } from "../../lib/dom.js";
import { getAll } from "../../server/api.js";
import { apiUrl, pageUrl } from "../../server/places.js";
import { may } from "../../server/session.js";
import { button } from "../../ui/buttons.js";
import { inBatches, pagedList } from "../../ui/paged.js";
import { empty, pageHead, table, tags, when } from "../../ui/parts.js";
import { importLevels } from "./importing.js";

const ABOUT = "The gate plays each level at each frame rate, and refuses a tuning that puts a goal out of reach.";
const NONE = "Import them from LDtk, Tiled, Godot or a text grid.";

export function levelsPage({ project }) {
  const row = ({ name, description, profiles, goal_count, shape_count, updated_by, updated_at }) => [
    [h("a", { href: pageUrl(project, "levels", name) }, h("b", name)), h("p.soft.clamped", description)],
    profiles.length ? h("div.row", tags(profiles)) : h("span.caution", "Nobody plays it"),
    goal_count.toLocaleString("en"),
    shape_count.toLocaleString("en"),
    h("span.soft", `${updated_by}, `, when(updated_at)),
  ];
  const list = pagedList(apiUrl(project, "levels"), {
    render: (levels) => table(["Level", "Players", "Goals", "Shapes", "Saved by"], levels.map(row)),
    whenEmpty: () => empty("No levels yet", NONE),
  });
  list.load();
  const importAndList = () => importLevels(project).then(() => list.load());
  const actions = [
    button("Deleted levels", () => showDeleted(project), { icon: "history" }),
    may("designer") && button("Import", importAndList, { look: "primary", icon: "upload" }),
  ];
  const card = h("section.card", { "aria-label": "Levels" }, list.node);
  return h("div.page", pageHead({ title: "Levels", about: ABOUT }, actions), card);
}

async function showDeleted(project) {
  const kept = new Set((await getAll(apiUrl(project, "levels"), { limit: 1000 })).map(({ name }) => name));
  const deletes = await getAll(apiUrl(project, "audit"), { action: "level.deleted" });
  const gone = [...Map.groupBy(deletes, ({ subject }) => subject)].filter(([name]) => !kept.has(name));
  const item = ([name, [{ actor, at }]]) => {
    const link = h("a", { href: pageUrl(project, "levels", name, "history") }, h("b", name));
    return h("li", h("div", link, h("p.soft", `Deleted by ${actor}, `, when(at))));
  };
  return dialog({ title: "Deleted levels", about: "Each keeps its history, where it can be restored." }, () => {
    return gone.length ? inBatches(gone, 50, (some) => h("ul.items", some.map(item))) : h("p.soft", "There are none.");
  });
}
