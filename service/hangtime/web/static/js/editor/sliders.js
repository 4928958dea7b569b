// A slider and a number field for each parameter, with the rarer ones folded away.

import { byGroup, catalogue, resolvedParams, unitOf } from "../lib/catalogue.js";
import { h, set } from "../lib/dom.js";
import { roundStep, rounded, snap } from "../lib/numbers.js";
import { labelOf } from "../lib/words.js";
import { liveField, placeFaults } from "../ui/fields.js";
import { fold } from "../ui/parts.js";

const NARROW_BOUNDS = 360; // a parameter whose bounds are no further apart than this may get all of them on its slider

/** A generous end for the slider of a parameter that is 0, from its unit and the size of the flight. */
function usualEnd({ unit }, { params: { v0 } }) {
  const ends = { "{unit}/s": 1.5 * v0, "{unit}": v0 / 3, "1/{unit}": 1 / v0, "°": 360, s: 0.5, Hz: 8, x: 5 };
  return ends[unit] ?? 3;
}

function rangeOf(described, value, document) {
  const { minimum, maximum, type, unit, exclusive_minimum } = described;
  if (type === "integer") return { min: minimum, max: maximum, step: 1 };
  const whole = minimum < 0 && maximum - minimum <= NARROW_BOUNDS;
  const angle = unit === "°" && minimum === 0 ? 15 : 0; // a spread, not a direction
  const least = described.required ? 0 : angle || usualEnd(described, document);
  const wanted = Math.max(2.5 * Math.abs(value), least) || usualEnd(described, document);
  const max = whole ? maximum : Math.min(maximum, rounded(wanted, 2));
  const step = roundStep(max / 500);
  const min = snap(Math.max(minimum, -max), step);
  return { min: exclusive_minimum ? min + step : min, max, step };
}

function parameterRow(described, draft) {
  const { name, help, required, follows, minimum } = described;
  const label = labelOf(name);
  let gesture = {};
  const spec = { name, label, help, required, type: "number" };
  const entry = liveField(spec, (value) => draft.setParams({ [name]: value }, gesture));
  const slider = h("input", { type: "range", "aria-label": `${label} slider` });
  const applySlider = () => draft.setParams({ [name]: slider.valueAsNumber }, gesture);
  set(slider, { oninput: applySlider, onchange: () => show() }); // let go at its end, it gets a longer range
  set(entry.node, { onpointerdown: () => (gesture = {}), onchange: () => (gesture = {}) });
  set(entry.input, { onkeydown: stepByArrows, inputmode: minimum < 0 ? null : "decimal" }); // which has no minus
  entry.node.classList.add("parameter");
  set(entry.node.querySelector("label"), { title: name });
  entry.node.querySelector(".control").after(slider);

  function stepByArrows(event) {
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!sign) return;
    event.preventDefault();
    slider.stepUp(sign * (event.shiftKey ? 10 : 1));
    entry.show(slider.value);
    applySlider();
  }

  function show(changedBy) {
    const { document } = draft;
    const value = resolvedParams(document)[name];
    const inUse = (input) => changedBy === gesture && input.matches(":focus, :active");
    if (!inUse(entry.input)) entry.show(document.params[name]);
    entry.fail();
    entry.input.placeholder = value;
    entry.input.title = follows ? `Blank follows ${labelOf(follows).toLowerCase()}` : "";
    entry.showUnit(unitOf(described, document.unit));

    // The slider keeps its ends while they suit, so that its thumb does not jump about.
    const ends = rangeOf(described, value, document);
    const suits = slider.max && value >= Number(slider.min) && value < Number(slider.max) && ends.max > slider.max / 12;
    if (!inUse(slider) && !suits) set(slider, ends);
    slider.value = value;
    slider.style.setProperty("--filled", (value - slider.min) / (slider.max - slider.min));
  }
  return { described, entry, show };
}

export function sliders(draft) {
  const rows = catalogue.params[draft.document.kind].map((described) => parameterRow(described, draft));
  const nodesOf = (group) => rows.filter((row) => group.includes(row.described)).map((row) => row.entry.node);
  const [[, basics], ...rarer] = byGroup(rows.map((row) => row.described));
  const folds = rarer.map(([title, group]) => {
    const inUse = h("small");
    return { group, inUse, node: fold([labelOf(title), inUse], nodesOf(group)) };
  });

  function show(gesture) {
    for (const row of rows) row.show(gesture);
    for (const { group, inUse } of folds) {
      const { params } = draft.document;
      const used = group.filter((each) => each.name in params && params[each.name] !== each.default).length;
      inUse.textContent = used ? `${used} set` : "";
    }
  }
  draft.onChange(show);
  show();
  return {
    node: h("div.stack", nodesOf(basics), h("div", folds.map((each) => each.node))),
    showFaults: (problem) => placeFaults(problem, rows.map((row) => row.entry)),
  };
}
