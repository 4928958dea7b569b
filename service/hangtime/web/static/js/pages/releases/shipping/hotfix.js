// A hotfix: an earlier release with only the changes that are named here.

import { dialog } from "../../../forms/dialog.js";
import { field, fieldGrid, options } from "../../../forms/fields.js";
import { faultAt, form } from "../../../forms/form.js";
import { spoken } from "../../../forms/loop-fields.js";
import { profileField } from "../../../forms/profile-field.js";
import { fill, h } from "../../../lib/dom.js";
import { newest } from "../../../lib/newest.js";
import { number } from "../../../lib/numbers.js";
import { asName } from "../../../lib/words.js";
import { Problem, get } from "../../../server/api.js";
import { catalogue, choicesOf, typed, unitFor } from "../../../server/catalogue.js";
import { numbersOf } from "../../../server/documents.js";
import { apiUrl } from "../../../server/places.js";
import { button, iconButton } from "../../../ui/buttons.js";
import { numberLabel } from "../../../ui/changes.js";
import { preview, publish } from "./publishing.js";

const WHOLE = "whole";
const ABOUT = "Only these changes ship. The next release offers to copy them into the saved profiles.";
const EMERGENCY = {
  name: "force_reason",
  label: "Reason to ship at once",
  placeholder: "Only in an emergency",
  help: "With one, the gate works for only a few seconds, and what is left is recorded as unjudged.",
};

const revisionChoice = ({ revision, message }) => [revision, `${revision}: ${message || "No message"}`];

/** The name that a release has for a profile that games also get under `name`. */
async function renamedTo(project, { number }, name) {
  const { jumps, projectiles, value_sets = [] } = await get(apiUrl(project, "releases", number, "bundle"));
  return [...jumps, ...projectiles, ...value_sets].find((each) => each.name === name)?.renamed_to;
}

/** One change to the release `base`: a parameter, a value, or a whole revision. `key` keeps its fields' names apart. */
function changeRow(project, base, names, key) {
  const named = (name) => ({ name: `${name}-${key}`, required: true });
  const profile = profileField(project, { ...named("profile"), label: "Profile", value: names[0] }, { also: names });
  const what = field({ ...named("what"), label: "Change", choices: [] });
  const value = field({ ...named("value"), label: "New value", type: "number" });
  const revision = field({ ...named("revision"), label: "Revision", choices: [] });
  const word = field({ ...named("word"), label: "New choice", choices: [] });
  let released; // the profile as the base has it, if it does
  const described = () => catalogue.params[released?.kind]?.find(({ name }) => name === what.input.value) ?? {};

  function showValue() {
    const parameter = what.input.value;
    const choices = choicesOf(described());
    const shown = parameter === WHOLE ? revision : choices ? word : value;
    for (const each of [value, word, revision]) each.node.hidden = each !== shown;
    if (!released || parameter === WHOLE) return;
    const now = numbersOf(released.resolved)[parameter];
    fill(word.input, options((choices ?? []).map((each) => [each, spoken(each) + (each === now ? " (now)" : "")])));
    word.show(now);
    value.input.placeholder = typeof now === "number" ? `${number(now, 8)} now` : "";
    value.showUnit(unitFor(released, parameter));
  }

  const load = newest({
    async ask(name) {
      const url = (...parts) => apiUrl(project, "profiles", ...parts);
      const heldAs = (names) => base.profiles.find((each) => names.includes(each.name));
      const { items } = await get(url(name, "revisions"));
      const names = items.flatMap((each) => [each.name, ...each.aliases]); // as the server spells it, and its old ones
      const held = heldAs(names.slice(0, 1)) ?? heldAs(names) ?? heldAs([await renamedTo(project, base, names[0])]);
      return [held && (await get(url(held.name, "revisions", held.revision))), items];
    },
    show([held, items], { stale }) {
      if (stale) return; // another profile has been named since
      released = held;
      const parameters = Object.keys(held ? numbersOf(held.resolved) : {}).map((key) => [key, numberLabel(key)]);
      fill(what.input, options([...parameters, [WHOLE, "Take a whole revision"]]));
      fill(revision.input, options(items.map(revisionChoice)));
      fill(what.node.querySelector(".help"), !held && `Release ${base.number} lacks this profile, so this adds it.`);
      profile.fail();
      showValue();
    },
    fail: ({ message }) => profile.fail(message),
  });

  function chooseProfile() {
    fill(what.input);
    load(asName(profile.input.value));
  }
  profile.input.addEventListener("change", chooseProfile);
  what.input.addEventListener("change", showValue);
  showValue();
  chooseProfile();
  const newValue = () => (word.node.hidden ? value.read() : typed(described(), word.read()));
  return { profile, what, value, newValue, revision, fields: [profile, what, value, word, revision] };
}

function changesIn(rows) {
  const [set, profiles] = [new Map(), []];
  for (const row of rows) {
    const [name, what] = [asName(row.profile.read()), row.what.read()];
    if (what === WHOLE) profiles.push(`${name}@${row.revision.read()}`);
    else if (what in (set.get(name) ?? {})) throw faultAt(row.what.name, "This is changed above already.");
    else set.set(name, { ...set.get(name), [what]: row.newValue() });
  }
  return { set: Object.fromEntries(set), profiles };
}

/** The server points at /set/hero/v0, and the form knows that as one row's value. */
function onItsRow(problem, rows) {
  const pointerOf = ({ profile, what }) => `/set/${asName(profile.read())}/${what.read()}`;
  const placed = ({ pointer, detail }) => {
    const row = rows.find((each) => pointerOf(each) === pointer);
    return { pointer: row ? `/${row.value.name}` : "", detail };
  };
  return new Problem({ detail: problem.message, errors: problem.faults.map(placed) });
}

/** Without a `release`, it starts from whichever the channel serves when it is published. */
export async function hotfix(project, channel, release) {
  const base = await get(apiUrl(project, "releases", release ?? channel.release));
  const names = base.profiles.map(({ name }) => name);
  const emergency = field(EMERGENCY);
  const [rows, fields, list] = [new Set(), [emergency], h("div.stack")];
  let made = 0;

  function addRow() {
    const row = changeRow(project, base, names, ++made);
    function remove() {
      rows.delete(row);
      fields.splice(fields.indexOf(row.profile), row.fields.length);
      node.remove();
    }
    const remover = rows.size > 0 && iconButton("trash", "Remove this change", remove);
    const node = h("div.fix", fieldGrid(row.fields), remover);
    rows.add(row);
    fields.push(...row.fields);
    list.append(node);
  }
  addRow();

  const title = `Hotfix of release ${base.number}, for ${channel.name}`;
  return dialog({ title, about: ABOUT, wide: true, cancellable: true }, (close, dismiss) =>
    form({
      action: "Preview",
      fields,
      body: [list, h("div.row", button("Add a change", addRow, { icon: "add" })), emergency.node],
      more: button("Cancel", dismiss),
      async submit({ force_reason }) {
        const force = force_reason && { force_reason, overrides: ["checks_left_out"] };
        const request = { channel: channel.name, base: release ?? channel.name, ...changesIn(rows), ...force };
        const seen = await preview(project, request).catch((problem) => Promise.reject(onItsRow(problem, [...rows])));
        if (list.isConnected && (await publish(project, request, seen))) close(); // cancelling it comes back here
      },
    }),
  );
}
