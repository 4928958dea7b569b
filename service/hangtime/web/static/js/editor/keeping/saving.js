// Saving, deleting, and asking before unsaved work is lost.

import { formDialog } from "../../forms/dialog.js";
import { askBeforeLeaving, askToSave, offerUndo } from "../../forms/revisions.js";
import { go } from "../../lib/router.js";
import { count } from "../../lib/words.js";
import { getAll, getIfThere, put, remove } from "../../server/api.js";
import { diffOf, documentOf, same } from "../../server/documents.js";
import { apiUrl, libraryUrl } from "../../server/places.js";
import { changesTable } from "../../ui/changes.js";
import { note } from "../../ui/parts.js";
import { toast } from "../../ui/toast.js";
import { askAboutConflict, rereadProfile } from "./conflict.js";
import { duplicate } from "./naming.js";

function unsavedChanges({ saved, version }) {
  return changesTable(diffOf(saved, version), { headings: ["Saved", "Yours"], profile: version });
}

/** Asks for a message, and saves. Resolves to whether the draft is now saved. */
export async function save(draft) {
  let outcome = await askToSave(draft, unsavedChanges(draft), store);
  while (outcome && !outcome.stored) {
    const choice = await askAboutConflict(draft, outcome.theirs);
    if (choice === "copy") await duplicate(draft);
    if (choice !== "overwrite") return false;
    outcome = await store(draft, outcome.theirs?.revision, outcome.name);
    if (outcome.stored) await draft.rebase(draft.saved, draft.source); // theirs may have come from a change of base
  }
  return Boolean(outcome);
}

/** Gives { stored }, with `theirs` and its `name` if someone got there first. With no `revision`, it must not exist. */
async function store(draft, revision, name = draft.saved.name) {
  const { source: sent, message, unanswered, saved: { name: known } } = draft;
  try {
    const url = apiUrl(draft.project, "profiles", name);
    draft.stored(sent, await put(url, { ...sent, message }, { revision, create: !revision }));
  } catch (problem) {
    if (problem.isUnanswered) draft.unanswered = sent;
    if (problem.status !== 412) throw problem;
    name = problem.renamed_to ?? name;
    const theirs = await getIfThere(apiUrl(draft.project, "profiles", name));
    const isOurs = theirs && unanswered && same(documentOf(theirs), unanswered);
    if (!isOurs) return { stored: false, theirs, name };
    draft.unanswered = null;
    return store(draft, theirs.revision, name); // which makes no revision unless there is more to save
  }
  const renamed = draft.saved.name === known ? "" : ` It has been renamed \`${draft.saved.name}\`.`;
  toast(`Saved as revision ${draft.saved.revision}.${renamed}`);
  return { stored: true };
}

export async function deleteProfile(draft) {
  const { project } = draft;
  let seen = draft.saved;
  const url = (...parts) => apiUrl(project, "profiles", seen.name, ...parts);
  const links = await getAll(url("shares"));
  return formDialog({
    title: `Delete ${seen.name}?`,
    about: "Releases that hold it are not touched. Its history is kept, so it can be restored from the library.",
    action: "Delete",
    look: "danger",
    body: [
      draft.dirty && [note("warning", "Your unsaved changes will be lost."), unsavedChanges(draft)],
      links.length > 0 && note("info", `Its ${count(links.length, "share link")} will work until revoked in Settings.`),
    ],
    async submit() {
      await remove(url(), { revision: seen.revision }).catch((problem) => {
        if (problem.status !== 412 || problem.current_revision) throw problem; // otherwise it is gone already
      });
      go(libraryUrl(project));
      offerUndo(project, "profiles", seen);
    },
    async reread(problem) {
      const { now, news } = await rereadProfile(project, seen, problem);
      seen = now;
      return news;
    },
  });
}

/** Resolves to whether to leave. */
export async function confirmLeaving(draft) {
  await draft.settled();
  if (!draft.dirty) return true;
  return askBeforeLeaving(draft, unsavedChanges(draft), save);
}
