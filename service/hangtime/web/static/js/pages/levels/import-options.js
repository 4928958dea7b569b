// The choices of a level import. What it shows is always what an import would use.

import { field, fieldGrid, liveField, tryRead } from "../../forms/fields.js";
import { suggestProfiles } from "../../forms/profile-field.js";
import { h } from "../../lib/dom.js";
import { asName } from "../../lib/words.js";
import { same } from "../../server/documents.js";
import { note } from "../../ui/parts.js";
import { importRoles } from "./import-roles.js";

/**
 * Call `follow(plan)` with each dry run. `query()` holds only what was changed here, so each level keeps the rest from
 * its last import. It is null while a field is at fault. `fileName` names a level that the file does not.
 */
export function importOptions(project, fileName, onChange) {
  const changed = new Set();
  function live(spec) {
    const made = liveField(spec, onChange);
    made.input.addEventListener("input", () => changed.add(made));
    return made;
  }
  const number = (label, more) => live({ label, type: "number", ...more });
  const roles = importRoles(onChange);
  const players = suggestProfiles(project, live({ label: "Who plays", type: "list", placeholder: "Nobody" }), {
    kinds: ["jump"],
  });
  const playersNote = note("info", "Its players were changed on its page, and stay so. Change them back there.");
  playersNote.hidden = true;
  const scale = number("Pixels to a unit", { required: true });
  const [width, height] = ["width", "height"].map((side) => number(`Body ${side}`, { placeholder: "the start's" }));
  const speed = (label) => number(label, { placeholder: "the file's" });
  const [moverSpeed, springSpeed] = [speed("Mover speed"), speed("Spring speed")];
  const name = live({ label: "Name", required: true });
  const join = live({ label: "Join rooms that touch", type: "checkbox" });
  const fields = [players, scale, width, height, moverSpeed, springSpeed, name];
  const [shifts, restores, questions] = [new Map(), new Map(), h("div.stack")]; // by level
  for (const each of [name, join]) each.input.addEventListener("input", forgetQuestions);
  join.input.addEventListener("input", () => changed.delete(name));

  function forgetQuestions() {
    for (const answers of [shifts, restores]) answers.clear();
    questions.replaceChildren();
  }

  function ask({ shifts: doubtful, skipped }) {
    for (const [level, by] of Object.entries(doubtful).filter(([level]) => !shifts.has(level))) {
      const sides = ["right", "up"].map((way, axis) => number(`Moves ${way}`, { value: by[axis], required: true }));
      const words = `\`${level}\` was resized. Check how far its authored goals and links move.`;
      shifts.set(level, sides);
      questions.append(note("warning", words), fieldGrid(sides));
    }
    for (const { name } of skipped.filter(({ name, is_deleted }) => is_deleted && !restores.has(name))) {
      restores.set(name, field({ label: `Bring back ${name}`, type: "checkbox" }));
      restores.get(name).input.addEventListener("change", onChange);
      questions.append(restores.get(name).node);
    }
  }

  function follow(plan) {
    const { options, levels, skipped, holds } = plan;
    const found = [...levels, ...skipped];
    const played = levels[0]?.profiles ?? options.profiles; // which differ once its page has changed them
    const isRepeat = changed.has(players) && !same(played.toSorted(), options.profiles.toSorted());
    if (isRepeat) changed.delete(players); // the last import's value does not replace an edit
    playersNote.hidden = !isRepeat;
    const values = [played, options.scale, options.body?.w, options.body?.h];
    values.push(options.mover_speed, options.spring_speed, found[0].name, options.join);
    [...fields, join].forEach((each, index) => changed.has(each) || each.show(values[index]));
    moverSpeed.node.hidden = !options.movers.length;
    springSpeed.node.hidden = !options.springs.length;
    name.node.hidden = found.length > 1;
    const mayJoin = found.length > 1 || options.join || plan.suggests_join || changed.has(join);
    join.node.hidden = !(holds.length && mayJoin);
    roles.follow(plan);
    ask(plan);
  }

  function query() {
    const shown = [...fields, ...[...shifts.values()].flat()].filter(({ node }) => !node.hidden);
    if (!shown.map((each) => tryRead(each)).every(Boolean)) return null;
    const lacking = [width, height].filter((each) => each.read() === undefined);
    if (lacking.length === 1) {
      lacking[0].fail("Give both sides, or neither.");
      return null;
    }
    const typed = (each) => (changed.has(each) && !each.node.hidden ? each.read() : undefined);
    const size = lacking.length ? "" : [width.read(), height.read()];
    const all = {
      ...roles.query(),
      profiles: changed.has(players) ? (players.read() ?? "") : undefined,
      body: changed.has(width) || changed.has(height) ? size : undefined,
      scale: typed(scale),
      mover_speed: typed(moverSpeed),
      spring_speed: typed(springSpeed),
      join: typed(join),
      name: typed(name) ? asName(name.read()) : fileName,
      shift: [...shifts].map(([level, sides]) => `${level}:${sides.map(({ read }) => read())}`).join(" "),
      restore: [...restores].filter(([, tick]) => tick.read()).map(([level]) => level),
    };
    return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  }

  return { node: h("div.stack", questions, roles.node, join.node, fieldGrid(fields), playersNote), follow, query };
}
