// Multiplying one number in many profiles.

import { dialog } from "../../../forms/dialog.js";
import { field, fieldGrid, options, placeFaults, revealedBy } from "../../../forms/fields.js";
import { faultAt, form } from "../../../forms/form.js";
import { fill, h } from "../../../lib/dom.js";
import { asName, labelOf } from "../../../lib/words.js";
import { getAll, post } from "../../../server/api.js";
import { FELT_METRICS, catalogue, choicesOf } from "../../../server/catalogue.js";
import { VALUES_PREFIX } from "../../../server/documents.js";
import { apiUrl } from "../../../server/places.js";
import { note } from "../../../ui/parts.js";
import { batchPreview } from "./preview.js";

const ABOUT =
  "Airtime × 1.1 makes each jump 10% floatier at the same height. A variant is scaled once, and a profile that lacks " +
  "the number is left as it is.";
const WAYS = [["listed", "All that the library lists now"], ["tags", "Those with a tag"], ["names", "These, by name"]];

function numberField() {
  const made = field({ name: "key", label: "Number", choices: [] });
  const group = (label, names) => h("optgroup", { label }, options(names.map((name) => [name, labelOf(name)])));
  const ofKind = ([kind, params]) => {
    return group(`${labelOf(kind)} parameters`, params.filter((each) => !choicesOf(each)).map(({ name }) => name));
  };
  const value = h("optgroup", { label: "The game's own" }, options([[VALUES_PREFIX, "A value…"]]));
  fill(made.input, group("Metrics", FELT_METRICS), value, Object.entries(catalogue.params).map(ofKind));
  return made;
}

/** `listed` is the library's queries, one for each of its lists. */
export function adjust(project, listed) {
  const way = field({ name: "way", label: "Which profiles", choices: WAYS });
  const list = { type: "list", required: true, help: "With commas between them." };
  const tags = field({ ...list, name: "tags", label: "Tags" });
  const profiles = field({ ...list, name: "profiles", label: "Names" });
  const key = numberField();
  const value = field({ name: "value", label: "The value's name", required: true, placeholder: "damage" });
  const factor = field({ name: "factor", label: "Multiply it by", type: "number", placeholder: 1.1, required: true });
  const message = field({ label: "Message", placeholder: "What changed, and why" });
  const fields = [way, tags, profiles, key, value, factor];
  revealedBy(way, tags.node, (chosen) => chosen === "tags");
  revealedBy(way, profiles.node, (chosen) => chosen === "names");
  revealedBy(key, value.node, (chosen) => chosen === VALUES_PREFIX);

  async function listedNames() {
    const lists = await Promise.all(listed.map((query) => getAll(apiUrl(project, "profiles"), query)));
    if (!lists.flat().length) throw faultAt("way", "The library lists no profiles. Change its filters, or use a tag.");
    return lists.flat().map(({ name }) => name);
  }

  return dialog({ title: "Adjust many at once", about: ABOUT, wide: true }, (close) => {
    const explain = (problem) => placeFaults(problem, fields).map((text) => note("fail", text));
    const preview = batchPreview(project, { verb: "Make", done: "Adjusted", close, explain });
    let edits = 0;
    async function submit(values) {
      const editsThen = edits;
      const names = values.way === "listed" ? await listedNames() : values.profiles?.map(asName);
      if (edits !== editsThen) return; // its preview would be of what the form no longer says
      const scale = { [values.key + (values.value ?? "")]: values.factor };
      const asked = { tags: values.tags, profiles: names, scale };
      preview.show((how) => post(apiUrl(project, "adjust"), { ...asked, ...how, message: message.read() }));
    }
    const grid = fieldGrid(fields);
    grid.addEventListener("input", () => {
      edits += 1;
      preview.clear();
    });
    return [form({ fields, body: [grid, message.node], action: "Preview", look: "plain", submit }), preview.node];
  });
}
