// The rest of a profile: its description, tags, unit, and any loop of its own.

import { physics } from "../lib/api.js";
import { loopSummary } from "../lib/catalogue.js";
import { formDialog } from "../ui/dialog.js";
import { field, revealedBy } from "../ui/fields.js";
import { loopFields } from "../ui/loop-fields.js";

export function editDetails(draft) {
  const { description, tags, unit, loop } = draft.document;
  const fields = [
    { name: "description", label: "Description", type: "textarea", value: description },
    { name: "tags", label: "Tags", type: "list", value: tags, help: "With commas between them." },
    { name: "unit", label: "Unit of length", value: unit, required: true, help: "Only a label: nothing is converted." },
  ].map(field);
  const help = `Otherwise it follows the project: ${loopSummary(draft.project.resolved.loop)}.`;
  const own = field({ name: "own", label: "Give it a game loop of its own", type: "checkbox", value: loop, help });
  const loops = loopFields(draft.loop, unit);

  return formDialog({
    title: "Details",
    action: "Apply",
    fields: [...fields, own, ...loops.fields],
    body: [...fields.map((each) => each.node), own.node, revealedBy(own, loops.node)],
    async submit(values) {
      const { description = "", tags = [], unit } = values;
      const changes = { description, tags, unit, loop: values.own ? loops.loopFrom(values) : null };
      await physics("metrics", { profile: { ...draft.document, ...changes } }); // the server says what is wrong
      draft.edit(changes);
    },
  });
}
