// The fields of a game loop: an engine, and whatever overrides it.

import { fill, h, prose } from "../lib/dom.js";
import { number } from "../lib/numbers.js";
import { labelOf } from "../lib/words.js";
import { byGroup, catalogue, choicesOf, engineOf, typed, unitOf } from "../server/catalogue.js";
import { button } from "../ui/buttons.js";
import { bullets, fold, note } from "../ui/parts.js";
import { field, fieldGrid } from "./fields.js";

/** The value of a loop field or a parameter, for reading. */
export function spoken(value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return typeof value === "number" ? number(value) : labelOf(value);
}

function override(described, value, unit) {
  const [{ name, help }, choices] = [described, choicesOf(described)];
  const spec = { name, help, value, label: labelOf(name), unit: unitOf(described, unit) };
  if (!choices) return field({ ...spec, type: "number" });
  return field({ ...spec, choices: [["", ""], ...choices.map((choice) => [choice, spoken(choice)])] });
}

export function engineField(value = "custom") {
  const choices = catalogue.engines.map(({ name, title }) => [name, title]);
  return field({ name: "engine", label: "Engine", choices, value });
}

/** `loopFrom` makes the authored loop out of a form's values. */
export function loopFields(loop, unit = "unit") {
  const engine = engineField(loop.engine);
  const described = catalogue.loop.filter(({ name }) => name !== "engine");
  const overrides = new Map(described.map((each) => [each, override(each, loop[each.name], unit)]));
  const [evidence, leftOver] = [h("div.evidence"), h("div.left-over")];

  function showEngine() {
    const chosen = engineOf({ engine: engine.read() });
    fill(evidence, h("p", "Evidence: ", prose(chosen.evidence)), bullets(chosen.limits));
    for (const { name, input } of overrides.values()) {
      const standing = `${spoken(chosen.loop[name])} (default)`;
      if (input.options) input.options[0].text = standing;
      else input.placeholder = standing;
    }
    showLeftOver();
  }

  /** What was set for one engine is seldom right for another. */
  function showLeftOver() {
    const changed = engine.read() !== (loop.engine ?? "custom");
    const kept = [...overrides.values()].filter(({ input }) => changed && input.value);
    const shown = (input) => input.selectedOptions?.[0].text ?? input.value;
    const said = ({ name, input }) => `${labelOf(name).toLowerCase()} (${shown(input)})`;
    function clear() {
      for (const each of kept) each.show("");
      showLeftOver();
      engine.input.focus();
    }
    const text = `These settings still override the engine's own: ${kept.map(said).join(", ")}.`;
    fill(leftOver, kept.length > 0 && note("warning", text, button("Use the engine's own", clear)));
  }
  engine.input.addEventListener("change", showEngine);
  showEngine();

  const grid = (group) => fieldGrid(group.map((each) => overrides.get(each)));
  const [[, basics], ...rarer] = byGroup(described);
  const folds = rarer.map(([title, group]) => {
    const open = group.some(({ name }) => name in loop);
    return Object.assign(fold(labelOf(title), grid(group)), { open });
  });

  function loopFrom(values) {
    const entry = (each) => [each.name, typed(each, values[each.name])];
    const unsaid = ({ name }) => name === "engine" && values.engine === "custom" && !loop.engine;
    return Object.fromEntries(catalogue.loop.filter((each) => each.name in values && !unsaid(each)).map(entry));
  }
  const node = h("div.stack", engine.node, leftOver, evidence, grid(basics), h("div", folds));
  return { node, fields: [engine, ...overrides.values()], loopFrom, showEngine };
}
