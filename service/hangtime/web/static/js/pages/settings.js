// A project's engine and frame rates.

import { put } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { apiUrl } from "../lib/places.js";
import { guardLeaving, refresh } from "../lib/router.js";
import { may } from "../lib/session.js";
import { labelOf } from "../lib/words.js";
import { formDialog } from "../ui/dialog.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { loopFields, spoken } from "../ui/loop-fields.js";
import { facts, pageHead } from "../ui/parts.js";
import { toast } from "../ui/toast.js";

export const RATES_FIELD = { name: "fps", label: "Frame rates", type: "numbers", unit: "fps" };
export const TOLERANCE_FIELD = { name: "tolerance_percent", label: "Tolerance", type: "number", unit: "%" };

function section(title, about, body) {
  return h("section.card.setting", h("div", h("h2", title), h("p.soft", about)), h("div.stack", body));
}

const general = (body) => section("Project", "What reports and the release gate hold every profile to.", body);
const gameLoop = (body) => section("Game loop", "How the game steps its physics. A profile may have its own.", body);

function confirmLeaving() {
  const title = "The settings have unsaved changes";
  return formDialog({ title, action: "Discard changes", look: "danger", cancel: "Keep editing" });
}

function settingsForm(project) {
  const fields = [
    { name: "title", label: "Title" },
    { ...RATES_FIELD, required: true, help: "Those that players will have, with commas between them." },
    { ...TOLERANCE_FIELD, required: true, help: "How far a flight may vary across rates, or miss a target." },
  ].map((spec) => field({ ...spec, value: project[spec.name] }));
  const loop = loopFields(project.loop);
  const all = [...fields, ...loop.fields];
  const typed = () => JSON.stringify(all.map(({ input }) => input.value));
  const asSaved = typed();
  guardLeaving({ hasUnsavedWork: () => typed() !== asSaved, confirm: confirmLeaving });
  return form({
    action: "Save settings",
    fields: all,
    body: [general(fields.map((each) => each.node)), gameLoop(loop.node)],
    async submit(values) {
      const { title, fps, tolerance_percent } = values;
      const settings = { title, fps, tolerance_percent, loop: loop.loopFrom(values) };
      await put(apiUrl(project), settings, { revision: project.revision });
      toast("Settings saved.");
      refresh();
    },
  });
}

function settingsFacts({ fps, tolerance_percent, resolved }) {
  return [
    general(facts([["Frame rates", fps.join(", ")], ["Tolerance", `${tolerance_percent}%`]])),
    gameLoop(facts(Object.entries(resolved.loop).map(([name, value]) => [labelOf(name), spoken(value)]))),
  ];
}

export function settingsPage({ project }) {
  const body = may("designer") ? settingsForm(project) : settingsFacts(project);
  return h("div.page.narrow", pageHead({ title: "Settings" }), body);
}
