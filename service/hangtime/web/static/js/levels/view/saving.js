// Saving and deleting a level, and asking before unsaved work is lost.

import { dialog, formDialog } from "../../forms/dialog.js";
import { askBeforeLeaving, askToSave, offerUndo } from "../../forms/revisions.js";
import { h } from "../../lib/dom.js";
import { go } from "../../lib/router.js";
import { ago } from "../../lib/words.js";
import { get, getIfThere, put, remove } from "../../server/api.js";
import { apiUrl, pageUrl } from "../../server/places.js";
import { button } from "../../ui/buttons.js";
import { bullets, note } from "../../ui/parts.js";
import { toast } from "../../ui/toast.js";
import { combinedLevel, levelChanges, levelOf } from "../documents.js";

const urlOf = ({ project, saved }, ...parts) => apiUrl(project, "levels", saved.name, ...parts);

/** Asks for a message, and saves. Resolves to whether the draft is now saved. */
export async function save(draft) {
  let outcome = await askToSave(draft, bullets(draft.changes), store);
  while (outcome && !outcome.stored) {
    if (!(await askAboutConflict(draft, outcome.theirs))) return false;
    outcome = await store(draft, outcome.theirs?.revision);
  }
  return Boolean(outcome);
}

/** Gives { stored }, with `theirs` if someone else got there first. With no `revision`, it must not exist. */
async function store(draft, revision) {
  const { level, message, saved } = draft;
  try {
    const sent = { ...level, message, revision: saved.revision }; // by which the server knows what was edited
    draft.stored(level, await put(urlOf(draft), sent, { revision, create: !revision }));
  } catch (problem) {
    if (problem.status !== 412) throw problem;
    const theirs = await getIfThere(urlOf(draft));
    if (!theirs || levelChanges(theirs, level).length) return { stored: false, theirs };
    draft.stored(level, theirs); // such as our own save, whose reply was lost
  }
  toast(`Saved as revision ${draft.saved.revision}.`);
  return { stored: true };
}

/** Resolves to whether to save over theirs. With no `theirs`, it was deleted. */
function askAboutConflict(draft, theirs) {
  const { saved, level } = draft;
  const changesBy = (who, version) => h("div", h("h3", `What ${who} changed`), bullets(levelChanges(saved, version)));
  const title = theirs ? "Someone else saved first" : "Someone deleted this level";
  const about = theirs
    ? `${theirs.updated_by} saved revision ${theirs.revision} ${ago(theirs.updated_at)}. It stays in the history, ` +
      "whatever you choose. Combining keeps the changes of both, and yours where you both changed a thing."
    : "Your version is still here. Saving brings the level back, with its history.";
  return dialog({ title, about }, (close) => {
    async function combine() {
      draft.rebase(theirs, await combinedLevel(levelOf(saved), levelOf(theirs), level));
      toast("Combined. Look it over, then save.");
      close();
    }
    const actions = [
      button(theirs ? "Save mine over theirs" : "Save mine", () => close(true)),
      theirs && button("Combine both", combine, { look: "primary" }),
    ];
    return [theirs && changesBy(theirs.updated_by, theirs), changesBy("you", level), h("div.row.actions", actions)];
  });
}

export function deleteLevel(draft) {
  const { project } = draft;
  let seen = draft.saved;
  return formDialog({
    title: `Delete ${seen.name}?`,
    about: "The gate stops playing it. Its history is kept, so it can be restored from the Levels page.",
    action: "Delete",
    look: "danger",
    body: draft.dirty && note("warning", "Your unsaved changes will be lost.", bullets(draft.changes)),
    async submit() {
      await remove(urlOf(draft), { revision: seen.revision }).catch((problem) => {
        const isGone = problem.status === 404 || (problem.status === 412 && !problem.current_revision);
        if (!isGone) throw problem;
      });
      go(pageUrl(project, "levels"));
      offerUndo(project, "levels", seen);
    },
    async reread() {
      const before = seen;
      seen = await get(urlOf(draft));
      return bullets(levelChanges(before, seen));
    },
  });
}

/** Resolves to whether to leave. */
export function confirmLeaving(draft) {
  return askBeforeLeaving(draft, bullets(draft.changes), save);
}
