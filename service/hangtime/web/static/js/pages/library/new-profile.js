// A new profile: from a template, as a variant or a copy of another, or a set of values.

import { createProfile, nameField, variantOf } from "../../editor/keeping/naming.js";
import { formDialog } from "../../forms/dialog.js";
import { field, fieldGrid } from "../../forms/fields.js";
import { faultAt } from "../../forms/form.js";
import { profileField } from "../../forms/profile-field.js";
import { fill, h, newId } from "../../lib/dom.js";
import { asName } from "../../lib/words.js";
import { thumbnail } from "../../plots/thumbnail.js";
import { get, getAll, physics } from "../../server/api.js";
import { documentOf } from "../../server/documents.js";
import { apiUrl } from "../../server/places.js";
import { tabs } from "../../ui/buttons.js";
import { templateUnit } from "./template-unit.js";

const VARIANT_HELP = "A variant holds only what you change in it, and follows its base in everything else.";
const VALUES_HELP = "Numbers that do not fly, such as prices. They have a history and ship like any profile.";

const copyOf = (profile) => ({ ...documentOf(profile), message: `Copy of ${profile.name}` });

export async function newProfile(project) {
  const templates = await getAll("/v1/templates");
  const group = newId();
  const about = h("p.soft.about-template");
  const units = templateUnit(project);
  let chosen;

  function choose(template) {
    chosen = template;
    const { title, description, source, profile } = template;
    fill(about, h("b", title), ` ${description} `, h("small", `Numbers ${source}.`));
    units.choose(profile.unit);
  }

  function option(template, index) {
    const { title, profile } = template;
    const picture = h("span.picture");
    const draw = ({ points }) => fill(picture, thumbnail(points, profile.kind));
    physics("trajectory", { profile, samples: 160 }).then(draw, () => {}); // it can be chosen without its picture
    const radio = h("input", { type: "radio", name: group, checked: index === 0, onchange: () => choose(template) });
    return h("label.template", radio, picture, title);
  }
  choose(templates[0]);

  const name = nameField();
  const help = "Otherwise it follows this project's, and may jump a little differently from the original.";
  const ownLoop = field({ name: "own_loop", label: "Keep the template's game loop", type: "checkbox", help });
  const original = profileField(project, { name: "original", label: "Copy of", required: true });
  const base = profileField(project, { name: "base", label: "Variant of", required: true, help: VARIANT_HELP });
  const gallery = h("div.templates", { role: "radiogroup", "aria-label": "Template" }, templates.map(option));
  const panels = {
    Template: h("div.stack", gallery, about, units.keep.node, ownLoop.node),
    Variant: base.node,
    Copy: original.node,
    Values: h("p.soft", VALUES_HELP),
  };
  const start = tabs("Start", panels, (title) => units.choose(title === "Template" ? chosen.profile.unit : null));

  const named = ({ name, read }) =>
    get(apiUrl(project, "profiles", asName(read()))).catch((problem) => {
      throw problem.status === 404 ? faultAt(name, problem.message) : problem;
    });

  async function documentFrom(values) {
    if (values.base) return variantOf(await named(base));
    if (values.original) return copyOf(await named(original));
    if (!panels.Values.hidden) return { kind: "values", values: {} };
    const message = `From the template “${chosen.title}”`;
    return units.convert({ ...chosen.profile, ...(!values.own_loop && { loop: null }), message }, values);
  }

  return formDialog({
    title: "New profile",
    action: "Create profile",
    wide: true,
    fields: [name, units.scale, units.keep, ownLoop, original, base],
    body: [fieldGrid([name, units.scale]), h("div", start), Object.values(panels)],
    submit: async (values) => createProfile(project, values.name, await documentFrom(values)),
  });
}
