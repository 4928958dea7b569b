// When someone else saved first: who changed what, and ways on that lose neither version.

import { dialog } from "../../forms/dialog.js";
import { h } from "../../lib/dom.js";
import { ago } from "../../lib/words.js";
import { get } from "../../server/api.js";
import { combined, diffOf, documentOf } from "../../server/documents.js";
import { apiUrl } from "../../server/places.js";
import { button } from "../../ui/buttons.js";
import { changesTable } from "../../ui/changes.js";
import { comparison } from "../../ui/comparison.js";
import { note } from "../../ui/parts.js";
import { toast } from "../../ui/toast.js";

function changesBy(who, saved, version, heading) {
  const table = changesTable(diffOf(saved, version), { headings: ["Before", heading], profile: version });
  return h("div", h("h3", `What ${who} changed`), table);
}

/** After a dialog's 412: the profile as it is `now`, and `news` of what has become of the one that was `seen`. */
export async function rereadProfile(project, seen, { renamed_to }) {
  const now = await get(apiUrl(project, "profiles", renamed_to ?? seen.name));
  const changes = changesTable(diffOf(seen, now), { headings: ["Before", `Saved by ${now.updated_by}`], profile: now });
  return { now, news: [renamed_to && note("info", `It is now \`${renamed_to}\`.`), changes] };
}

/** Resolves to "copy" or "overwrite", or to nothing if the designer goes on editing. With no `theirs`, it is gone. */
export async function askAboutConflict(draft, theirs) {
  const { saved, source, version } = draft;
  const mine = changesBy("you", saved, version, "Yours");
  const details = theirs && [changesBy(theirs.updated_by, saved, theirs, "Theirs"), mine];
  const both = theirs && (await comparison(theirs, version, ["Theirs", "Yours"], details));
  const title = theirs ? "Someone else saved first" : "Someone deleted this profile";
  const renamed = theirs?.name === saved.name ? "" : `It is now \`${theirs?.name}\`. `;
  const about = theirs
    ? `${renamed}${theirs.updated_by} saved revision ${theirs.revision} ${ago(theirs.updated_at)}. It stays in the ` +
      "history, whatever you choose. Combining keeps the changes of both, and yours where you both changed a value."
    : "Your version is still here. Saving brings it back, with its history.";

  return dialog({ title, about, wide: true }, (close) => {
    async function combine() {
      await draft.rebase(theirs, await combined(documentOf(saved), documentOf(theirs), source));
      toast("Combined. Look it over, then save.");
      close();
    }
    const combinable = theirs?.kind === source.kind && !theirs.base === !source.base;
    const actions = [
      button("Save mine as a copy", () => close("copy")),
      button(theirs ? "Save mine over theirs" : "Save mine", () => close("overwrite")),
      combinable && button("Combine both", combine, { look: "primary" }),
    ];
    return [both, h("div.row.actions", actions)];
  });
}
