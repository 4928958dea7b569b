// When someone else saved first: both versions, side by side, and ways on that lose neither.

import { getIfThere } from "../lib/api.js";
import { combined, documentOf } from "../lib/documents.js";
import { h } from "../lib/dom.js";
import { apiUrl } from "../lib/places.js";
import { ago } from "../lib/words.js";
import { button } from "../ui/buttons.js";
import { comparison } from "../ui/comparison.js";
import { dialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";

/** Resolves to { choice: "copy" or "overwrite", theirs }, or to nothing if the designer goes on editing. */
export async function askAboutConflict(draft) {
  const { project, saved, document: mine } = draft;
  const theirs = await getIfThere(apiUrl(project, "profiles", saved.name));
  const both = theirs && (await comparison(theirs, mine, ["Theirs", "Yours"], { withMetrics: false }));
  const title = theirs ? "Someone else saved first" : "Someone deleted this profile";
  const about = theirs
    ? `${theirs.updated_by} saved revision ${theirs.revision} ${ago(theirs.updated_at)}. It stays in the history, ` +
      "whatever you choose. Combining keeps the changes of both, and yours where you both changed a value."
    : "Your version is still here. Saving it brings the profile back, with its history.";

  return dialog({ title, about, wide: true }, (close) => {
    function combine() {
      draft.rebase(theirs, combined(documentOf(saved), documentOf(theirs), mine));
      toast("Combined. Look it over, then save.");
      close();
    }
    const actions = [
      button("Save mine as a copy", () => close({ choice: "copy" })),
      button(theirs ? "Save mine over theirs" : "Save mine", () => close({ choice: "overwrite", theirs })),
      theirs?.kind === mine.kind && button("Combine both", combine, { look: "primary" }),
    ];
    return [both, h("div.row.actions", actions)];
  });
}
