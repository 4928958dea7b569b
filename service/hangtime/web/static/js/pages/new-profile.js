// A new profile, from a template or as a copy.

import { createProfile, nameField } from "../editor/saving.js";
import { get, getAll, physics } from "../lib/api.js";
import { documentOf } from "../lib/documents.js";
import { fill, h, newId } from "../lib/dom.js";
import { apiUrl } from "../lib/places.js";
import { thumbnail } from "../plots/thumbnail.js";
import { tabs } from "../ui/buttons.js";
import { formDialog } from "../ui/dialog.js";
import { field } from "../ui/fields.js";
import { profileField, profileNames } from "../ui/profile-field.js";

export async function newProfile(project) {
  const [templates, names] = await Promise.all([getAll("/v1/templates"), profileNames(project)]);
  const group = newId();
  const about = h("p.soft.about-template");
  let chosen;

  function choose(template) {
    chosen = template;
    fill(about, h("b", template.title), ` ${template.description} `, h("small", `Numbers ${template.source}.`));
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
  const original = profileField({ name: "original", label: "Copy of", required: true }, names);
  const gallery = h("div.templates", { role: "radiogroup", "aria-label": "Template" }, templates.map(option));
  const panels = { "From a template": h("div.stack", gallery, about, ownLoop.node), "As a copy": original.node };

  return formDialog({
    title: "New profile",
    action: "Create profile",
    wide: true,
    fields: [name, ownLoop, original],
    body: [name.node, h("div", { hidden: !names.length }, tabs("Start", panels)), Object.values(panels)],
    async submit(values) {
      const copied = values.original && (await get(apiUrl(project, "profiles", values.original)));
      const document = copied ? documentOf(copied) : { ...chosen.profile, ...(!values.own_loop && { loop: null }) };
      const message = copied ? `Copy of ${copied.name}` : `From the template “${chosen.title}”`;
      await createProfile(project, values.name, { ...document, message });
    },
  });
}
