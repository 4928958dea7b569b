// A project's engine and frame rates, and the links that share its profiles.

import { shareLinks } from "../../editor/keeping/share-links.js";
import { formDialog } from "../../forms/dialog.js";
import { field } from "../../forms/fields.js";
import { form } from "../../forms/form.js";
import { loopFields, spoken } from "../../forms/loop-fields.js";
import { h } from "../../lib/dom.js";
import { guardLeaving, refresh } from "../../lib/router.js";
import { count, labelOf } from "../../lib/words.js";
import { get, put, withQuery } from "../../server/api.js";
import { differences, same } from "../../server/documents.js";
import { apiUrl, pageUrl } from "../../server/places.js";
import { may } from "../../server/session.js";
import { linkButton } from "../../ui/buttons.js";
import { changesTable } from "../../ui/changes.js";
import { facts, pageHead } from "../../ui/parts.js";
import { toast } from "../../ui/toast.js";

export const RATES_FIELD = { name: "fps", label: "Frame rates", type: "numbers", unit: "fps" };
export const TOLERANCE_FIELD = { name: "tolerance_percent", label: "Tolerance", type: "number", unit: "%" };

const USUAL_UNIT = "m";
const UNIT_HELP = "Such as `px`, for each profile that is saved or imported without one. Those you have keep theirs.";
const SLACK_HELP = "A goal counts as reached only if its hardest press has this long to fall in.";
const MOST_COUNTED = 100;

function section(title, about, body) {
  return h("section.card.setting", h("div", h("h2", title), h("p.soft", about)), h("div.stack", body));
}

const general = (body) => section("Project", "What reports and the release gate hold every profile to.", body);
const gameLoop = (body) => section("Game loop", "How the game steps its physics. A profile may have its own.", body);

function confirmLeaving() {
  const title = "The settings have unsaved changes";
  return formDialog({ title, action: "Discard changes", look: "danger", cancel: "Keep editing" });
}

export function settingsOf({ title, fps, tolerance_percent, min_slack, unit, loop }) {
  return { title, fps, tolerance_percent, min_slack, unit, loop };
}

/** A change of engine or rates can break a profile that nobody has touched. */
export async function announceSaved(project) {
  const asked = get(apiUrl(project, "profiles"), { failing: true, hurried: true, limit: MOST_COUNTED });
  const { items, next } = await asked.catch(() => ({}));
  const more = linkButton(items ? "See which" : "Judge them", withQuery(pageUrl(project), { failing: true }));
  if (!items) return toast("Settings saved. Not every profile is judged under them yet.", { tone: "warning", more });
  if (!items.length) return toast("Settings saved.");
  const failing = `${next ? "over " : ""}${count(items.length, "profile")}`;
  toast(`Settings saved. Under them, a goal or a check fails in ${failing}.`, { tone: "warning", more });
}

function settingsForm(project) {
  const fields = [
    { name: "title", label: "Title" },
    { ...RATES_FIELD, required: true, help: "Those that players will have, with commas between them." },
    { ...TOLERANCE_FIELD, required: true, help: "How far a flight may vary across rates, or miss a target." },
    { name: "min_slack", label: "Least slack", type: "number", unit: "s", required: true, help: SLACK_HELP },
    { name: "unit", label: "Unit of length", placeholder: USUAL_UNIT, help: UNIT_HELP },
  ].map((spec) => field({ ...spec, value: project[spec.name] }));
  const loop = loopFields(project.loop, project.unit ?? undefined);
  const all = [...fields, ...loop.fields];
  const typed = () => all.map(({ input }) => input.value);
  let [seen, asSaved] = [project, typed()];
  guardLeaving({ hasUnsavedWork: () => !same(typed(), asSaved), confirm: confirmLeaving });

  /** Each field that was left alone here takes their value. */
  function takeIn(theirs) {
    const [mine, before] = [typed(), asSaved];
    for (const each of all) each.show({ engine: "custom", ...theirs, ...theirs.loop }[each.name]);
    asSaved = typed();
    all.forEach((each, index) => mine[index] !== before[index] && each.show(mine[index]));
    loop.showEngine();
  }

  return form({
    action: "Save settings",
    fields: all,
    body: [general(fields.map((each) => each.node)), gameLoop(loop.node)],
    async submit(values) {
      const unit = values.unit ?? (seen.unit && USUAL_UNIT); // the server keeps one that is left out
      const settings = settingsOf({ ...values, unit, loop: loop.loopFrom(values) });
      await put(apiUrl(project), settings, { revision: seen.revision });
      refresh();
      await announceSaved(project);
    },
    async reread() {
      const before = seen;
      takeIn((seen = await get(apiUrl(project))));
      const theirs = differences(settingsOf(before), settingsOf(seen));
      return [
        changesTable({ fields: theirs }, { headings: ["Before", "Theirs"] }),
        h("p.soft", "The fields above now hold their changes and yours. Where you both changed one, yours stands."),
      ];
    },
  });
}

function settingsFacts({ fps, tolerance_percent, min_slack, unit, resolved }) {
  const said = {
    "Frame rates": fps.join(", "),
    Tolerance: `${tolerance_percent}%`,
    "Least slack": `${min_slack} s`,
    Unit: unit ?? USUAL_UNIT,
  };
  return [
    general(facts(Object.entries(said))),
    gameLoop(facts(Object.entries(resolved.loop).map(([name, value]) => [labelOf(name), spoken(value)]))),
  ];
}

export function settingsPage({ project }) {
  const body = may("designer") ? settingsForm(project) : settingsFacts(project);
  const links = shareLinks(project, { whenEmpty: () => h("p.soft", "None. Share, in a profile's editor, makes one.") });
  links.load();
  const shared = section("Share links", "Anyone who has one can see that revision, until it is revoked.", links.node);
  return h("div.page.narrow", pageHead({ title: "Settings" }), body, shared);
}
