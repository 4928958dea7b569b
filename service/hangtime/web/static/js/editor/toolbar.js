// The editor's heading and its actions, with their keys.

import { fill, h } from "../lib/dom.js";
import { guardLeaving, keepInAddress } from "../lib/router.js";
import { documentOf, flies } from "../server/documents.js";
import { compareUrl, pageUrl } from "../server/places.js";
import { may } from "../server/session.js";
import { button, iconButton, linkButton, menu } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { tags, when } from "../ui/parts.js";
import { toast } from "../ui/toast.js";
import { editDetails } from "./details-form.js";
import { editBase } from "./family/base-form.js";
import { duplicate, makeVariant, rename } from "./keeping/naming.js";
import { confirmLeaving, deleteProfile, save } from "./keeping/saving.js";
import { share } from "./keeping/sharing.js";

export function toolbar(draft, signal) {
  const { project } = draft;
  const [heading, status, description] = [h("h1"), h("span.row.status"), h("p.description")];
  const history = linkButton("History", "", { icon: "history" });
  const compare = linkButton("Compare", "", { icon: "compare" });

  /** A save may find that someone has renamed it. */
  function showName(name) {
    const address = pageUrl(project, "profiles", name);
    if (!signal.aborted && location.hash.split("?")[0] !== address) keepInAddress(address);
    heading.textContent = name;
    [history.href, compare.href] = [pageUrl(project, "profiles", name, "history"), compareUrl(project, name)];
  }

  function show() {
    const { saved, document, dirty } = draft;
    if (heading.textContent !== saved.name) showName(saved.name);
    const state = dirty ? h("span.unsaved", "unsaved changes") : h("span", "saved ", when(saved.updated_at));
    const { base } = draft.source;
    const family = base && h("span", "Variant of ", h("a", { href: pageUrl(project, "profiles", base) }, base), ".");
    const aliases = saved.aliases.length > 0 && h("span", `Also served as ${saved.aliases.join(", ")}.`);
    fill(status, tags(document.tags), family, aliases, h("span", `Revision ${saved.revision},`), state);
    description.title = description.textContent = document.description || "No description";
  }
  draft.onChange(show);
  show();

  const actions = may("designer") ? editingActions(draft, { history, compare }, signal) : [history, compare];
  const edit = may("designer") && iconButton("edit", "Edit the description, tags and loop", () => editDetails(draft));
  const title = h("div", h("div.row.title", heading, status), h("div.row.about", description, edit));
  return h("header.page-head", title, h("div.row", actions));
}

function editingActions(draft, { history, compare }, signal) {
  const undo = iconButton("undo", "Undo", () => draft.undo());
  const redo = iconButton("redo", "Redo", () => draft.redo());
  const onceSettled = (act) => () => draft.settled().then(() => signal.aborted || act(draft));
  const saveButton = button("Save", onceSettled(saveIfReady), { look: "primary" });
  const more = [
    compare,
    button("Make a variant", onceSettled(makeVariant), { icon: "branch" }),
    button("Choose its base", onceSettled(editBase), { icon: "back" }),
    button("Duplicate", onceSettled(duplicate), { icon: "add" }),
    button("Rename", onceSettled(rename), { icon: "edit" }),
    button("Discard changes", onceSettled(() => draft.write(documentOf(draft.saved))), { icon: "undo" }),
    button("Delete", () => deleteProfile(draft), { icon: "trash" }),
  ];

  function saveIfReady() {
    const visible = (selector) => [...document.querySelectorAll(selector)].find((each) => each.checkVisibility());
    const faulty = visible(".parameter [aria-invalid]");
    faulty?.focus();
    if (faulty) return toast("Mend the marked field first.", { tone: "fail" });
    if (visible(".unsolved .note")) return toast("What you asked for has not been solved yet.", { tone: "fail" });
    return draft.dirty ? save(draft) : toast("There is nothing to save.", { tone: "info" });
  }

  function onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
    const target = { s: saveButton, y: redo, z: event.shiftKey ? redo : undo }[event.key.toLowerCase()];
    const hasOwnUndo = event.target.matches("[type=text]:not(.parameter *)");
    if (!target || (hasOwnUndo && target !== saveButton)) return;
    event.preventDefault();
    const typing = document.activeElement.matches(".parameter [type=text]");
    if (typing) document.activeElement.dispatchEvent(new Event("change")); // so that a half-typed number counts
    target.click();
  }

  function show() {
    undo.ariaDisabled = String(!draft.canUndo);
    redo.ariaDisabled = String(!draft.canRedo);
  }
  draft.onChange(show);
  show();
  addEventListener("keydown", onKey, { signal });
  guardLeaving({ hasUnsavedWork: () => draft.dirty || draft.settling, confirm: () => confirmLeaving(draft) });
  return [
    h("div.row.tight", undo, redo),
    history,
    flies(draft.source) && button("Share", onceSettled(share), { icon: "link" }),
    menu(icon("more"), more, { look: "plain.square", label: "More actions" }),
    saveButton,
  ];
}
