// The questions that a profile and a level, which both keep revisions, ask alike.

import { fill, h } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { post, unlessMissing } from "../server/api.js";
import { apiUrl, pageUrl } from "../server/places.js";
import { getPresent } from "../server/present.js";
import { button } from "../ui/buttons.js";
import { toast } from "../ui/toast.js";
import { dialog, formDialog } from "./dialog.js";
import { field } from "./fields.js";

/** Shows the draft's `changes` and asks for a message. Resolves to what `store` gives, unless it is cancelled. */
export function askToSave(draft, changes, store) {
  const why = field({ name: "message", label: "Message", placeholder: "What changed, and why", value: draft.message });
  return formDialog({
    title: `Save ${draft.saved.name}`,
    action: "Save revision",
    fields: [why],
    body: [changes, why.node],
    submit({ message = "" }) {
      draft.message = message;
      return store(draft, draft.saved.revision);
    },
  });
}

/** Resolves to whether to leave. */
export async function askBeforeLeaving(draft, changes, save) {
  const choice = await dialog({ title: `${draft.saved.name} has unsaved changes` }, (close) => [
    changes,
    h(
      "div.row.actions",
      button("Keep editing", () => close()),
      button("Discard changes", () => close("discard"), { look: "danger" }),
      button("Save…", () => close("save"), { look: "primary" }),
    ),
  ]);
  return choice === "save" ? save(draft) : choice === "discard";
}

/** Says that it was deleted, and offers to bring it back. `collection` is "profiles" or "levels". */
export function offerUndo(project, collection, { name, revision }) {
  async function undo() {
    await post(apiUrl(project, collection, name, "restore"), { revision }, { create: true });
    toast(`\`${name}\` is back.`);
    location.hash = pageUrl(project, collection, name);
  }
  toast(`Deleted \`${name}\`.`, { more: button("Undo", undo) });
}

/**
 * Brings a revision back, without undoing a save that nobody saw. `whatItReplaces` also gets the current one, and may
 * be async.
 */
export async function askToRestore(project, collection, version, whatItReplaces, about) {
  const { name, revision } = version;
  const url = apiUrl(project, collection, name, "restore");
  const preview = h("div.stack");
  let seen;
  async function reread() {
    seen = await getPresent(project, collection, name).catch(unlessMissing);
    fill(preview, await whatItReplaces(version, seen));
  }
  await reread();
  return formDialog({
    title: `Restore revision ${revision} of ${name}?`,
    about,
    action: "Restore",
    body: preview,
    reread,
    async submit() {
      const restored = await post(url, { revision }, { revision: seen?.revision, create: !seen });
      if (restored.revision === seen?.revision) toast("Nothing changed: it was like that already.", { tone: "info" });
      else toast(`Revision ${revision} is now revision ${restored.revision}.`);
      go(pageUrl(project, collection, restored.name));
    },
  });
}
