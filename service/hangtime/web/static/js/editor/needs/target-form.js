// Adding or editing a target.

import { formDialog } from "../../forms/dialog.js";
import { field } from "../../forms/fields.js";
import { faultAt } from "../../forms/form.js";
import { number } from "../../lib/numbers.js";
import { amount, unitFor } from "../../server/catalogue.js";
import { withoutBlanks } from "../../server/documents.js";
import { metricChoices } from "./check-form.js";

/** With no `old` metric, adds one. */
export function editTarget(draft, old) {
  const { kind, targets } = draft.document;
  const choices = metricChoices(kind);
  const free = ["apex_height", ...choices.map(([name]) => name)].find((name) => !(name in targets));
  const metric = field({ name: "metric", label: "Metric", choices, value: old ?? free });
  const value = field({ name: "value", label: "Value", type: "number", required: true, value: targets[old] });
  const showUnit = () => value.showUnit(unitFor(draft.document, metric.read()));
  metric.input.addEventListener("change", showUnit);
  showUnit();

  const tolerance = number(draft.project.tolerance_percent);
  return formDialog({
    title: old ? "Edit the target" : "Add a target",
    about: `What you want to see in the game. A report fails when any frame rate misses it by over ${tolerance}%.`,
    action: old ? "Change target" : "Add target",
    fields: [metric, value],
    submit(values) {
      if (values.metric !== old && values.metric in targets) {
        const taken = amount(draft.document, values.metric, targets[values.metric]);
        throw faultAt("metric", `This metric has a target already, of ${taken}. Edit that one, or choose another.`);
      }
      const without = old ? { ...targets, [old]: undefined } : targets;
      draft.edit({ targets: withoutBlanks({ ...without, [values.metric]: values.value }) });
    },
  });
}
