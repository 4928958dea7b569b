// The level's heading and its actions, with their keys.

import { fill, h } from "../../lib/dom.js";
import { guardLeaving } from "../../lib/router.js";
import { pageUrl } from "../../server/places.js";
import { may } from "../../server/session.js";
import { button, iconButton, linkButton, menu } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { when } from "../../ui/parts.js";
import { toast } from "../../ui/toast.js";
import { editDetails } from "./forms.js";
import { confirmLeaving, deleteLevel, save } from "./saving.js";

export function toolbar(draft, signal) {
  const { project, saved: { name } } = draft;
  const [status, description] = [h("span.row.status"), h("p.description")];
  const history = linkButton("History", pageUrl(project, "levels", name, "history"), { icon: "history" });

  function show() {
    const { saved, level, dirty } = draft;
    const state = dirty ? h("span.unsaved", "unsaved changes") : h("span", "saved ", when(saved.updated_at));
    fill(status, h("span", `Revision ${saved.revision},`), state);
    description.title = description.textContent = level.description || "No description";
  }
  draft.onChange(show);
  show();

  const edit = may("designer") && iconButton("edit", "Edit the description, body and start", () => editDetails(draft));
  const title = h("div", h("div.row.title", h("h1", name), status), h("div.row.about", description, edit));
  return h("header.page-head", title, h("div.row", may("designer") ? editingActions(draft, history, signal) : history));
}

function editingActions(draft, history, signal) {
  const undo = iconButton("undo", "Undo", () => draft.undo());
  const redo = iconButton("redo", "Redo", () => draft.redo());
  const saveIfChanged = () => (draft.dirty ? save(draft) : toast("There is nothing to save.", { tone: "info" }));
  const saveButton = button("Save", saveIfChanged, { look: "primary" });
  const more = [
    button("Discard changes", () => draft.discard(), { icon: "undo" }),
    button("Delete", () => deleteLevel(draft), { icon: "trash" }),
  ];

  function onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
    const target = { s: saveButton, y: redo, z: event.shiftKey ? redo : undo }[event.key.toLowerCase()];
    if (!target || (event.target.matches("[type=text]") && target !== saveButton)) return;
    event.preventDefault();
    target.click();
  }

  function show() {
    undo.ariaDisabled = String(!draft.past.length);
    redo.ariaDisabled = String(!draft.future.length);
  }
  draft.onChange(show);
  show();
  addEventListener("keydown", onKey, { signal });
  guardLeaving({ hasUnsavedWork: () => draft.dirty, confirm: () => confirmLeaving(draft) });
  const others = menu(icon("more"), more, { look: "plain.square", label: "More actions" });
  return [h("div.row.tight", undo, redo), history, others, saveButton];
}
