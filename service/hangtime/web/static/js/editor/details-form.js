// The rest of a profile: its description, tags, unit, and any loop of its own.

import { formDialog } from "../forms/dialog.js";
import { field, revealedBy } from "../forms/fields.js";
import { loopFields } from "../forms/loop-fields.js";
import { loopSummary, resolvedLoop } from "../server/catalogue.js";
import { flies } from "../server/documents.js";

const TAGS_HELP = 'With commas between them. Put one that holds a comma in quotes: "fire, ice".';

export function editDetails(draft) {
  const { description, tags, unit, loop } = draft.source;
  const fields = [
    { name: "description", label: "Description", type: "textarea", value: description },
    { name: "tags", label: "Tags", type: "list", value: tags, help: TAGS_HELP },
    { name: "unit", label: "Unit of length", value: unit, required: true, help: "Only a label: nothing is converted." },
  ].map(field);
  const followed = loopSummary(resolvedLoop(draft.base?.loop ?? draft.project.loop));
  const help = `Otherwise it follows ${draft.base ? "its base" : "the project"}: ${followed}.`;
  const own = field({ name: "own", label: "Give it a game loop of its own", type: "checkbox", value: loop, help });
  const loops = loopFields(draft.loop, unit);
  own.node.hidden = !flies(draft.source);

  return formDialog({
    title: "Details",
    action: "Apply",
    fields: [...fields, own, ...loops.fields],
    body: [...fields.map((each) => each.node), own.node, revealedBy(own, loops.node)],
    submit(values) {
      const { description = "", tags = [], unit } = values;
      return draft.vet({ description, tags, unit, loop: values.own ? loops.loopFrom(values) : null });
    },
    apply: (changes) => draft.write(changes),
  });
}
