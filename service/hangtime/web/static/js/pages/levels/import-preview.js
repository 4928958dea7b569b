// What a dry run would save: each level's map, with its warnings.

import { field } from "../../forms/fields.js";
import { legend } from "../../levels/map/legend.js";
import { levelMap } from "../../levels/map/map.js";
import { fill, h, verbatim } from "../../lib/dom.js";
import { count } from "../../lib/words.js";
import { same } from "../../server/documents.js";
import { button } from "../../ui/buttons.js";
import { inBatches } from "../../ui/paged.js";
import { note } from "../../ui/parts.js";

const OUTCOMES = { created: "new", updated: "changed", unchanged: "unchanged" };

export function importPreview() {
  const [map, detail] = [levelMap("Map of the import"), h("div.stack")];
  const node = h("section.stack", { "aria-label": "Result" });
  let [chosen, framed] = [null, null];

  function showLevel({ levels, warnings, required }) {
    const level = levels.find(({ name }) => name === chosen) ?? levels[0];
    const own = warnings.filter((each) => each.level === level.name);
    const shown = { level, cautions: own.flatMap(({ places }) => places) };
    map.show(shown);
    if (!same(framed, (framed = map.camera.main))) map.camera.fit();
    const warning = ({ detail, places }) => {
      return note("warning", detail, places.length > 0 && button("Show where", () => map.lookAt(places)));
    };
    const sizes = [`${level.boxes.length.toLocaleString("en")} ${level.boxes.length === 1 ? "box" : "boxes"}`];
    const others = ["polygon", "mover", "spring", "ladder"].filter((noun) => level[`${noun}s`]);
    sizes.push(...others.map((noun) => count(level[`${noun}s`].length, noun)));
    sizes.push(count(level.goals.length, "goal"), count(level.links.length, "link"));
    const guards = Object.hasOwn(required, level.name) && required[level.name];
    const guard = guards && note("pass", `Reached, and so required of every release: ${guards.join(", ")}.`);
    fill(detail, map.node, h("div.legend", legend(shown), h("span.key", sizes.join(", "))), guard, own.map(warning));
  }

  function show(plan) {
    const { levels, skipped, warnings } = plan;
    function title({ name }) {
      const outcome = Object.keys(OUTCOMES).find((each) => plan[each].includes(name));
      const warned = warnings.filter(({ level }) => level === name).length;
      return [name, `${name} (${OUTCOMES[outcome]}${warned ? `, ${count(warned, "warning")}` : ""})`];
    }
    const value = levels.some(({ name }) => name === chosen) ? chosen : undefined;
    const which = field({ label: "Level", choices: levels.map(title), value });
    which.input.addEventListener("change", () => {
      chosen = which.read();
      showLevel(plan);
    });
    const skip = ({ name, reason }) => note("warning", `\`${name}\` is skipped.`, h("p", verbatim(reason)));
    fill(node, levels.length > 0 && [which.node, detail], inBatches(skipped, 5, (some) => some.map(skip)));
    if (levels.length) showLevel(plan);
  }

  return { node, show, clear: () => fill(node) };
}
