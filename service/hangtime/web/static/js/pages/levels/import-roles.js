// What each name in a level file is. Those in doubt come first.

import { field } from "../../forms/fields.js";
import { fill, h } from "../../lib/dom.js";
import { count } from "../../lib/words.js";
import { same } from "../../server/documents.js";
import { inBatches } from "../../ui/paged.js";
import { note, table } from "../../ui/parts.js";

/** Each value is the options that list the name. */
const CHOICES = [
  ["solid", "Solid"],
  ["one_way", "One-way"],
  ["hazard", "Hazard"],
  ["ladder", "Ladder"],
  ["springs", "Spring"],
  ["movers", "Mover"],
  ["movers one_way", "One-way mover"],
  ["movers hazard", "Hazard mover"],
  ["start", "Start"],
  ["goals", "Goal"],
  ["ignore", "Left out"],
];
const ROLES = ["movers", "solid", "one_way", "hazard", "ladder", "springs", "start", "goals", "ignore"];

const keyOf = (name) => name.toLowerCase();

export function importRoles(onChange) {
  const [doubtNote, rows] = [h("div"), h("div.roles")];
  const help = "Such as `Ground/collides`, or the tiles `art:10-19`.";
  const other = field({ label: "Another name", help });
  const node = h("div.stack", { hidden: true }, doubtNote, rows, other.node);
  const doubts = new Map(); // by key, the reason
  let [chosen, holds, shown] = [new Map(), new Map(), null]; // `chosen` has a name and its choice, by key
  let adds = false; // the levels list different names, so only what is chosen here is shown and sent
  let isSent = false; // until a choice is made or asked for, each level keeps the lists of its last import

  function row(key) {
    const { name, choice = "" } = chosen.get(key) ?? holds.get(key)[0];
    const choices = [["", adds ? "As it was" : "Not listed"], ...CHOICES];
    const select = field({ label: name, choices, value: choice });
    select.input.addEventListener("change", () => {
      chosen.set(key, { name, choice: select.read() ?? "" });
      isSent = true;
      onChange();
    });
    const kinds = holds.get(key)?.map(({ kind, count }) => `${kind}, ${count.toLocaleString("en")}`).join("; ");
    const why = doubts.has(key) && h("p.caution", doubts.get(key));
    return [[h("b", name), " ", h("small", kinds), why], select.node];
  }

  function draw() {
    const keys = [...new Set([...doubts.keys(), ...chosen.keys(), ...holds.keys()])];
    const words = `${count(doubts.size, "name")} in doubt. Check what is suggested for each.`;
    node.hidden = !keys.length;
    fill(doubtNote, doubts.size > 0 && note("warning", words));
    fill(rows, inBatches(keys, 100, (some) => table(["In the file", "Is"], some.map(row))));
  }

  other.input.addEventListener("change", () => {
    const name = other.read()?.replaceAll(",", " ");
    if (!name) return;
    chosen = new Map([[keyOf(name), chosen.get(keyOf(name)) ?? { name }], ...chosen]);
    other.show("");
    draw();
  });

  return {
    node,
    /** Shows the lists that a dry run was read with. */
    follow(plan) {
      const answers = (role) => plan.undecided.filter((each) => each.suggested.includes(role)).map(({ name }) => name);
      const lists = ROLES.map((role) => (plan.lists_differ ? answers(role) : plan.options[role]));
      if (isSent || (same(lists, shown) && !plan.undecided.length)) return;
      [shown, chosen, adds, isSent] = [lists, new Map(), plan.lists_differ, plan.undecided.length > 0];
      holds = Map.groupBy(plan.holds, ({ name }) => keyOf(name));
      for (const { name, reason } of plan.undecided) doubts.set(keyOf(name), reason);
      for (const [name, role] of ROLES.flatMap((role, index) => lists[index].map((name) => [name, role]))) {
        const both = [chosen.get(keyOf(name))?.choice, role].filter(Boolean).join(" ");
        chosen.set(keyOf(name), { name, choice: both.replace("movers solid", "movers") });
      }
      draw();
    },
    query() {
      const named = (role) => [...chosen.values()].filter(({ choice }) => choice?.split(" ").includes(role));
      const list = (role) => [role, named(role).map(({ name }) => name).join(",")];
      return isSent ? { ...Object.fromEntries(ROLES.map(list)), add: adds } : {};
    },
  };
}
