// Saving, saving a copy, deleting, and asking before unsaved work is lost.

import { post, put, remove } from "../lib/api.js";
import { resolvedParams } from "../lib/catalogue.js";
import { differences, otherDifferences } from "../lib/documents.js";
import { h } from "../lib/dom.js";
import { apiUrl, pageUrl } from "../lib/places.js";
import { go } from "../lib/router.js";
import { asName } from "../lib/words.js";
import { button } from "../ui/buttons.js";
import { changesTable } from "../ui/changes.js";
import { dialog, formDialog } from "../ui/dialog.js";
import { field } from "../ui/fields.js";
import { faultAt } from "../ui/form.js";
import { toast } from "../ui/toast.js";
import { askAboutConflict } from "./conflict.js";

const urlOf = ({ project, saved }, ...parts) => apiUrl(project, "profiles", saved.name, ...parts);

function unsavedChanges({ saved, document }) {
  const params = differences(resolvedParams(saved), resolvedParams(document));
  const diff = { params, fields: otherDifferences(saved, document) };
  return changesTable(diff, { headings: ["Saved", "Yours"], profile: document });
}

/** Asks for a message, and saves. Resolves to whether the draft is now saved. */
export async function save(draft) {
  const why = field({ name: "message", label: "Message", placeholder: "What changed, and why" });
  const outcome = await formDialog({
    title: `Save ${draft.saved.name}`,
    action: "Save revision",
    fields: [why],
    body: [unsavedChanges(draft), why.node],
    submit: async ({ message }) => ({ message, stored: await store(draft, message, draft.saved.revision) }),
  });
  while (outcome && !outcome.stored) {
    const { choice, theirs } = (await askAboutConflict(draft)) ?? {};
    if (choice === "copy") await saveCopy(draft);
    if (choice !== "overwrite") return false;
    outcome.stored = await store(draft, outcome.message, theirs?.revision);
  }
  return Boolean(outcome);
}

/** False if someone else got there first. With no `revision`, the profile must not exist. */
async function store(draft, message, revision) {
  try {
    draft.rebase(await put(urlOf(draft), { ...draft.document, message }, { revision, create: !revision }));
  } catch (problem) {
    if (problem.status === 412) return false;
    throw problem;
  }
  toast(`Saved as revision ${draft.saved.revision}.`);
  return true;
}

export const nameField = (value) => field({ name: "name", label: "Name", value, required: true, help: NAME_HELP });
const NAME_HELP = "What the game asks for, such as `hero-jump`.";

/** Creates a profile and opens it. */
export async function createProfile(project, name, document) {
  const created = await put(apiUrl(project, "profiles", asName(name)), document, { create: true }).catch((problem) => {
    throw problem.status === 412 ? faultAt("name", problem.message) : problem;
  });
  go(pageUrl(project, "profiles", created.name));
}

export function saveCopy(draft) {
  const { project, saved, document } = draft;
  return formDialog({
    title: "Save as a copy",
    about: `The copy gets the values as they are now, and \`${saved.name}\` stays as it was last saved.`,
    action: "Create copy",
    fields: [nameField(`${saved.name}-copy`)],
    submit: ({ name }) => createProfile(project, name, { ...document, message: `Copy of ${saved.name}` }),
  });
}

export function deleteProfile(draft) {
  const { project, saved } = draft;
  async function restore() {
    await post(urlOf(draft, "restore"), { revision: saved.revision }, { create: true });
    toast(`\`${saved.name}\` is back.`);
    location.hash = pageUrl(project, "profiles", saved.name);
  }
  return formDialog({
    title: `Delete ${saved.name}?`,
    about: "Releases that hold it are not touched. Its history is kept, so it can be restored.",
    action: "Delete",
    look: "danger",
    async submit() {
      await remove(urlOf(draft), { revision: saved.revision });
      go(pageUrl(project));
      toast(`Deleted \`${saved.name}\`.`, { more: button("Undo", restore) });
    },
  });
}

/** Resolves to whether to leave. */
export async function confirmLeaving(draft) {
  const choice = await dialog({ title: `${draft.saved.name} has unsaved changes` }, (close) => [
    unsavedChanges(draft),
    h(
      "div.row.actions",
      button("Keep editing", () => close()),
      button("Discard changes", () => close("discard"), { look: "danger" }),
      button("Save…", () => close("save"), { look: "primary" }),
    ),
  ]);
  return choice === "save" ? save(draft) : choice === "discard";
}
