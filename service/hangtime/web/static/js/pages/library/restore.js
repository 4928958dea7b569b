// Bringing back a revision of a profile.

import { askToRestore } from "../../forms/revisions.js";
import { h } from "../../lib/dom.js";
import { ago } from "../../lib/words.js";
import { post } from "../../server/api.js";
import { diffOf } from "../../server/documents.js";
import { apiUrl } from "../../server/places.js";
import { changesTable, contentsTable } from "../../ui/changes.js";
import { note } from "../../ui/parts.js";

const NOTICES = ["nothing_restored", "alias_taken"]; // about the restore, among the warnings about the flight

export function restore(project, version) {
  /** The server is asked, since a variant is laid over its base as that is now. */
  async function whatItReplaces({ name, revision }, current) {
    const restored = await post(apiUrl(project, "profiles", name, "restore"), { revision, dry_run: true });
    const notices = restored.warnings.filter(({ code }) => NOTICES.includes(code));
    const notes = notices.map(({ detail }) => note("info", detail));
    if (!current) return [h("p.soft", "This brings the deleted profile back."), notes, contentsTable(restored)];
    if (notices.length) return notes;
    const saved = `${current.updated_by}, ${ago(current.updated_at)}`;
    return [
      h("p.soft", `This replaces revision ${current.revision} (${saved}), which stays in the history.`),
      changesTable(diffOf(current, restored), { headings: ["Now", "Restored"], profile: restored }),
    ];
  }
  const about = version.base && "What it inherits will come from its base as that is now.";
  return askToRestore(project, "profiles", version, whatItReplaces, about);
}
