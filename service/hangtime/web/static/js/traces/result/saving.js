// Keeping a fit: as a profile, or as the project's loop.

import { createdProfile, nameField } from "../../editor/keeping/naming.js";
import { formDialog } from "../../forms/dialog.js";
import { field } from "../../forms/fields.js";
import { faultAt } from "../../forms/form.js";
import { spoken } from "../../forms/loop-fields.js";
import { fill, h } from "../../lib/dom.js";
import { ago, asName, count, labelOf } from "../../lib/words.js";
import { announceSaved, settingsOf } from "../../pages/projects/settings.js";
import { Problem, get, getIfThere, put, withQuery } from "../../server/api.js";
import { engineOf, loopSummary, resolvedLoop, resolvedParams } from "../../server/catalogue.js";
import { differences, documentOf, only, same } from "../../server/documents.js";
import { apiUrl, pageUrl } from "../../server/places.js";
import { linkButton } from "../../ui/buttons.js";
import { changesTable } from "../../ui/changes.js";
import { table } from "../../ui/parts.js";
import { toast } from "../../ui/toast.js";

const AT_LEAST = ["air_jumps", "air_dashes", "wall_coyote_time"]; // a trace shows only the least that these can be

/** The unit of a project or a profile stands, unless it is metres and the traces are plainly in another. */
export const unitOf = (fit, { unit }) => (unit === "m" && fit.unit) || unit;

/** The fit for a loop in use, which keeps all of that loop that the traces do not settle. */
async function fitToSave(fitUnder, baseLoop) {
  const fit = await fitUnder(baseLoop);
  if (fit.objection) throw new Problem({ detail: fit.objection });
  return fit;
}

/** Only the numbers change: its checks, targets, tags and history stay. */
function refitted(profile, { profile: fitted, unseen }) {
  const kept = only(profile.params, (name) => unseen.includes(name));
  const more = only(kept, (name) => AT_LEAST.includes(name) && kept[name] > fitted.params[name]);
  return { ...documentOf(profile), ...fitted, params: { ...kept, ...fitted.params, ...more }, intent: null };
}

/** The engine is spelt out, so that a loop with nothing set does not read as no loop. */
const otherChanges = ({ unit, loop, intent = null }) => ({ unit, intent, loop: loop && { engine: "custom", ...loop } });

export async function saveAsProfile(project, names, fitUnder) {
  const name = nameField();
  const unit = field({ name: "unit", label: "Unit of length", help: "The traces' own, such as `px`.", required: true });
  const replace = field({ name: "replace", label: "Replace its numbers, as a new revision", type: "checkbox" });
  const changes = h("div");
  unit.show(unitOf(await fitUnder(project.loop), project));

  /** It has a loop of its own only if it had one, or if the traces need one. */
  async function fitted(ownLoop = null) {
    const baseLoop = ownLoop ?? (await get(apiUrl(project))).loop;
    const { profile, unseen } = await fitToSave(fitUnder, baseLoop);
    return { profile: { ...profile, loop: same(profile.loop, baseLoop) ? ownLoop : profile.loop }, unseen };
  }
  const { kind, loop } = (await fitted()).profile;
  const withUnit = (profile) => ({ ...profile, unit: unit.input.value.trim() });
  const url = () => apiUrl(project, "profiles", asName(name.read()));
  const replaceable = (profile) => (profile?.kind === kind && !profile.base ? profile : null);
  let taken; // the profile that has the name, as it was when that was said
  let replacement;

  async function offer(profile) {
    replacement = profile && refitted(profile, await fitted(profile.loop));
    taken = profile;
    replace.show(false);
    replace.node.hidden = !taken;
    showChanges();
  }

  function showChanges() {
    const ownLoop = loop && `The traces need a loop of its own: ${loopSummary(resolvedLoop(loop))}.`;
    if (!taken) return fill(changes, h("p.soft", ownLoop || "It will follow the project's loop."));
    const next = withUnit(replacement);
    const of = (pick) => differences(pick(taken), pick(next));
    const diff = { params: of(resolvedParams), fields: of(otherChanges) };
    fill(changes, changesTable(diff, { headings: [`Revision ${taken.revision}`, "Fitted"], profile: next }));
  }
  await offer();
  name.input.addEventListener("input", () => offer());
  unit.input.addEventListener("input", showChanges);

  async function save(values) {
    const message = `Fitted to ${names.length > 2 ? count(names.length, "trace") : names.join(" and ")}`;
    if (values.replace) {
      const stored = apiUrl(project, "profiles", taken.name);
      return put(stored, { ...withUnit(replacement), message }, { revision: taken.revision });
    }
    const found = await getIfThere(url());
    if (!found) return createdProfile(project, values.name, { ...withUnit((await fitted()).profile), message });
    if (!replaceable(found)) {
      throw faultAt("name", `${found.base ? "A variant" : "Another kind of profile"} has this name. Choose another.`);
    }
    await offer(found);
    const origin = `${found.updated_by} saved it ${ago(found.updated_at)}`;
    throw faultAt("name", `A profile has this name already: ${origin}. Choose another, or replace its numbers.`);
  }

  return formDialog({
    title: "Save as a profile",
    action: "Save profile",
    fields: [name, unit, replace],
    body: [name.node, replace.node, unit.node, changes],
    reread: async () => offer(replaceable(await getIfThere(url()))),
    async submit(values) {
      const saved = await save(values);
      const editor = withQuery(pageUrl(project, "profiles", saved.name), { trace: names[0] });
      toast(`Saved \`${saved.name}\` as revision ${saved.revision}.`, { more: linkButton("Open it", editor) });
    },
  });
}

function loopChanges(now, loop) {
  const said = (name, value) => (name === "engine" ? engineOf({ engine: value }).title : spoken(value));
  const row = ([name, { from, to }]) => [h("b", labelOf(name)), said(name, from), said(name, to)];
  const rows = Object.entries(differences(now, resolvedLoop(loop))).map(row);
  if (!rows.length) return h("p", "These traces give no reason to change the project's loop.");
  return [table(["", "Now", "Fitted"], rows), h("p.soft", "What the traces do not settle stays as it is.")];
}

export async function saveAsLoop(project, fitUnder) {
  const changes = h("div.stack");
  let seen;
  let loop;
  async function reread() {
    const settings = await get(apiUrl(project));
    ({ loop } = (await fitToSave(fitUnder, settings.loop)).profile);
    seen = settings;
    fill(changes, loopChanges(seen.resolved.loop, loop));
  }
  await reread();
  return formDialog({
    title: "Save as the project's loop",
    about: "Every profile with no loop of its own will be judged under it.",
    action: "Save loop",
    body: [changes],
    reread,
    async submit() {
      await put(apiUrl(project), { ...settingsOf(seen), loop }, { revision: seen.revision });
      await announceSaved(project);
    },
  });
}
