// Whatever gives a profile a name: creating, duplicating, making a variant and renaming.

import { dialog, formDialog } from "../../forms/dialog.js";
import { field } from "../../forms/fields.js";
import { faultAt } from "../../forms/form.js";
import { fill, h } from "../../lib/dom.js";
import { go, mayLeave } from "../../lib/router.js";
import { ago, asName } from "../../lib/words.js";
import { get, patch, post, put } from "../../server/api.js";
import { apiUrl, pageUrl } from "../../server/places.js";
import { button, linkButton } from "../../ui/buttons.js";
import { toast } from "../../ui/toast.js";
import { rereadProfile } from "./conflict.js";

const NAME_HELP = "What the game asks for, such as `hero-jump`.";

export const nameField = (value) => field({ name: "name", label: "Name", value, required: true, help: NAME_HELP });

/** Asks first if a deleted profile had the name, since its history would carry on under the new one. */
async function agreedName(project, typed) {
  const name = asName(typed);
  const [deleted] = (await get(apiUrl(project, "deleted-profiles"), { name })).items;
  if (!deleted) return name;
  const about =
    `${deleted.deleted_by} deleted \`${name}\` (${ago(deleted.deleted_at)}). A profile that takes its name carries ` +
    "on its history, but has none of its checks. To get that one back, restore it from its history.";
  const agreed = await dialog({ title: "A deleted profile had this name", about }, (close) => {
    const history = linkButton("See its history", pageUrl(project, "profiles", name, "history"));
    const anyway = button("Use it anyway", () => close(true));
    return h("div.row.actions", button("Choose another", () => close()), history, anyway);
  });
  if (!agreed) throw faultAt("name", "A deleted profile had this name. Choose another.");
  return name;
}

function onTheName(problem) {
  throw problem.code === "name_taken" ? faultAt("name", problem.message) : problem;
}

/** Never in the place of another. */
export async function createdProfile(project, typed, document) {
  const url = apiUrl(project, "profiles", await agreedName(project, typed));
  return put(url, document, { create: true }).catch((problem) => {
    if (problem.status === 412) throw faultAt("name", problem.message);
    onTheName(problem);
  });
}

/** Creates a profile and opens it. */
export async function createProfile(project, typed, document) {
  const created = await createdProfile(project, typed, document);
  go(pageUrl(project, "profiles", created.name));
}

export function duplicate({ project, saved, source, dirty }) {
  const unsaved = dirty ? ` It gets your unsaved changes, and \`${saved.name}\` stays as it was last saved.` : "";
  return formDialog({
    title: `Duplicate ${saved.name}`,
    about: `A copy does not follow the original.${unsaved}`,
    action: "Create copy",
    fields: [nameField(`${saved.name}-copy`)],
    submit: ({ name }) => createProfile(project, name, { ...source, message: `Copy of ${saved.name}` }),
  });
}

/** A new variant is found where its base is. */
export const variantOf = ({ name, tags }) => ({ base: name, tags, message: `Variant of ${name}` });

export async function makeVariant(draft) {
  if (!(await mayLeave())) return;
  const { project, saved } = draft;
  await formDialog({
    title: `Make a variant of ${saved.name}`,
    about: `A variant holds only what you change in it, and follows \`${saved.name}\` in everything else.`,
    action: "Create variant",
    fields: [nameField(`${saved.name}-variant`)],
    submit: ({ name }) => createProfile(project, name, variantOf(saved)),
  });
}

export async function rename(draft) {
  if (!(await mayLeave())) return;
  const { project } = draft;
  let seen = draft.saved;
  const url = (...parts) => apiUrl(project, "profiles", seen.name, ...parts);
  const [name, aliases] = [nameField(seen.name), h("div")];

  async function reread(problem) {
    const { now, news } = await rereadProfile(project, seen, problem);
    seen = now;
    showAliases();
    return news;
  }

  async function drop(alias) {
    const about = `A build that asks for \`${alias}\` will not find it in the next release.`;
    async function submit() {
      const changes = { aliases: seen.aliases.filter((each) => each !== alias), message: `Drop the alias ${alias}` };
      seen = await patch(url(), changes, { revision: seen.revision });
      await draft.rebase(seen);
      showAliases();
    }
    const title = `Drop the alias ${alias}?`;
    await formDialog({ title, about, action: "Drop alias", look: "danger", submit, reread });
  }

  function showAliases() {
    const item = (alias) => h("li", h("b", alias), button("Drop", () => drop(alias), { label: `Drop ${alias}` }));
    fill(aliases, seen.aliases.length > 0 && [h("h3", "Also served as"), h("ul.items.links", seen.aliases.map(item))]);
  }
  showAliases();

  await formDialog({
    title: `Rename ${seen.name}`,
    about: "Its history, variants and share links go with it. Games can still ask for the old name, as an alias.",
    action: "Rename",
    fields: [name],
    body: [name.node, aliases],
    reread,
    async submit(values) {
      const to = await agreedName(project, values.name);
      const renamed = await post(url("rename"), { to }, { revision: seen.revision }).catch(onTheName);
      toast(`It is now \`${renamed.name}\`.`);
      go(pageUrl(project, "profiles", renamed.name));
    },
  });
}
