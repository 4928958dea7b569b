// A slider and a number field for each parameter, in sections that show their rarer ones on request or when set.

import { field, liveField, placeFaults } from "../../forms/fields.js";
import { h, set } from "../../lib/dom.js";
import { roundStep, rounded, snap } from "../../lib/numbers.js";
import { labelOf } from "../../lib/words.js";
import { bySection, choicesOf, resolvedParams, unitOf } from "../../server/catalogue.js";
import { icon } from "../../ui/icons.js";
import { originOf } from "../family/origin.js";

const NARROW_BOUNDS = 360; // a parameter whose bounds are no further apart than this may get all of them on its slider

/** A generous end for the slider of a parameter that is 0, from its unit and the size of the flight. */
function usualEnd({ name, unit }, { params: { v0, run_speed = 0 } }) {
  const dash = Math.max(3 * v0, 5 * run_speed);
  const own = { dash_speed: dash, dash_end_speed: dash, dash_cooldown: 2, wall_reach: v0 / 20 }[name];
  const bySize = { "{unit}/s²": 10 * v0, "{unit}/s": 1.5 * v0, "{unit}": v0 / 3, "1/{unit}": 1 / v0 };
  return own ?? { ...bySize, "°": 360, s: 0.5, Hz: 8, x: 5 }[unit] ?? 3;
}

function rangeOf(described, value, document) {
  const { minimum, maximum, type, unit, exclusive_minimum } = described;
  if (type === "integer") return { min: minimum, max: maximum, step: 1 };
  const whole = minimum < 0 && maximum - minimum <= NARROW_BOUNDS;
  const angle = unit === "°" && minimum === 0 ? 15 : 0; // a spread, not a direction
  const fitsItsValue = described.required || unit === "{unit}/s²";
  const least = fitsItsValue ? 0 : angle || usualEnd(described, document);
  const wanted = Math.max(2.5 * Math.abs(value), least) || usualEnd(described, document);
  const max = whole ? maximum : Math.min(maximum, rounded(wanted, 2));
  const step = roundStep(max / 500);
  const min = snap(Math.max(minimum, -max), step);
  return { min: exclusive_minimum ? min + step : min, max, step };
}

function numberRow(described, draft) {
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
  const origin = originOf(draft, name, label);
  slider.after(origin.node);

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
    if (!inUse(entry.input)) entry.show(draft.source.params[name]);
    origin.show();
    entry.fail();
    entry.input.placeholder = value;
    entry.input.title = follows && !draft.base ? `Blank follows ${labelOf(follows).toLowerCase()}` : "";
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

/** A select, or a checkbox for what is true or false. */
function choiceRow(described, draft) {
  const { name, help, choices } = described;
  const label = labelOf(name);
  const control = choices ? { choices: choices.map((choice) => [choice, labelOf(choice)]) } : { type: "checkbox" };
  const entry = field({ name, label, help, ...control });
  const origin = originOf(draft, name, label);
  set(entry.input, { onchange: () => draft.setParams({ [name]: entry.read() }) });
  set(entry.node.querySelector("label"), { title: name });
  entry.node.classList.add("parameter", "choice");
  entry.node.querySelector(".control").after(origin.node);

  function show() {
    entry.show(resolvedParams(draft.document)[name]);
    entry.fail();
    origin.show();
  }
  return { described, entry, show };
}

function section(title, parameters, draft) {
  const rows = parameters.map((each) => (choicesOf(each) ? choiceRow : numberRow)(each, draft));
  const isNeeded = ({ described: { name, group, default: usual } }) =>
    group === "basics" || (draft.document.params[name] ?? usual) !== usual || name in draft.source.scale;
  let showsAll = false;
  let shown = new Set(); // a row that goes back to its default stays, so that it does not vanish while in use

  const [label, count] = [labelOf(title), h("small")];
  const toggle = h("button", { type: "button", onclick }, label, " ", count, icon("down"));
  function onclick() {
    [showsAll, shown] = [!showsAll, new Set()];
    showRows();
  }

  function showRows() {
    for (const row of rows.filter(isNeeded)) shown.add(row);
    for (const row of rows) row.entry.node.hidden = !showsAll && !shown.has(row);
    const more = rows.length - shown.size;
    count.textContent = showsAll ? "fewer" : more ? `${more} more` : "";
    toggle.disabled = !showsAll && !more;
    toggle.ariaExpanded = toggle.disabled ? null : String(showsAll);
  }

  function show(gesture) {
    for (const row of rows) row.show(gesture);
    showRows();
  }
  const entries = rows.map((row) => row.entry);
  const body = [h("h2", toggle), entries.map((each) => each.node)];
  return { node: h("div.parameter-section", { role: "group", "aria-label": `${label} section` }, body), entries, show };
}

export function sliders(draft) {
  const sections = bySection(draft.document.kind).map(([title, parameters]) => section(title, parameters, draft));
  const show = (gesture) => sections.forEach((each) => each.show(gesture));
  draft.onChange(show);
  show();
  return {
    node: h("div", sections.map((each) => each.node)),
    showFaults: (problem) => placeFaults(problem, sections.flatMap((each) => each.entries)),
  };
}
