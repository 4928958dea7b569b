// Labelled inputs that read as values, and show their own faults.

import { fill, h, newId, prose, set } from "../lib/dom.js";
import { BadInput, parseNumber, parseRates } from "../lib/numbers.js";
import { icon } from "../ui/icons.js";

const TYPING_PAUSE_MS = 300;

// As in CSV: an item that holds a comma stands in quotes, and a quote within those is doubled.
const LIST_ITEM = /\s*"(?:[^"]|"")*"\s*(?=,|$)|[^,]+/g;
const quoted = (item) => (/,|^["\s]|\s$/.test(item) ? `"${item.replaceAll('"', '""')}"` : item);
const unquoted = (item) => (/^"(?:[^"]|"")*"$/.test(item) ? item.slice(1, -1).replaceAll('""', '"') : item);

const READERS = {
  number: parseNumber,
  numbers: parseRates,
  list: (text) => (text.match(LIST_ITEM) ?? []).map((item) => unquoted(item.trim())).filter(Boolean),
};

function control({ type, choices, accept }) {
  if (choices) return h("select", options(choices));
  if (type === "textarea") return h("textarea", { rows: 3 });
  const native = ["checkbox", "date", "file", "password", "search"].includes(type) ? type : "text";
  return h("input", { type: native, accept, autocomplete: "off", max: type === "date" && "9999-12-31" });
}

/** From [value, text] pairs. */
export const options = (choices) => choices.map(([value, text]) => h("option", { value }, text));

/**
 * `type` is text, textarea, number, numbers (frame rates), list, checkbox, date, file, password or search; `choices`
 * makes a select. A blank field reads as undefined.
 */
export function field(spec) {
  const { name, label, type, unit, help, value, placeholder, required } = spec;
  const [id, helpId, faultId] = [newId(), newId(), newId()];
  const input = set(control(spec), { id, placeholder, "aria-describedby": `${helpId} ${faultId}` });
  const fault = h("p.fault", { id: faultId, "aria-live": "polite" });
  const unitLabel = h("span.unit", unit);
  const node = h(
    `div.field.is-${type ?? "text"}`,
    h("label", { for: id }, label),
    h("div.control", input, unitLabel, spec.choices && icon("down")),
    h("p.help", { id: helpId }, prose(help ?? "")),
    fault,
  );

  function read() {
    if (type === "checkbox") return input.checked;
    // A date that is half typed has no value, and must not pass for a blank.
    if (!input.validity.valid) throw new BadInput("This is not a whole date. Finish it, or clear every part of it.");
    const text = input.value.trim();
    if (!text && required) throw new BadInput(type === "file" ? "Choose a file." : "This is needed.");
    if (type === "file") return input.files[0];
    return text ? (READERS[type]?.(text) ?? text) : undefined;
  }

  function show(shown) {
    if (type === "checkbox") input.checked = Boolean(shown);
    else input.value = Array.isArray(shown) ? shown.map(quoted).join(", ") : (shown ?? "");
  }

  /** With no text, clears the fault. */
  function fail(text = "") {
    fill(fault, text ? prose(text) : null);
    input.ariaInvalid = text ? "true" : null;
    for (let at = node.closest("details"); text && at; at = at.parentElement.closest("details")) at.open = true;
  }

  if (value !== undefined) show(value);
  return { name, node, input, read, show, fail, showUnit: (text) => fill(unitLabel, text) };
}

export const fieldGrid = (fields) => h("div.field-grid", fields.map((each) => each.node));

/** Shows `node` only while the field's value `suits`; by default, while it is ticked. */
export function revealedBy({ input, read }, node, suits = Boolean) {
  const update = () => (node.hidden = !suits(read()));
  input.addEventListener("change", update);
  update();
  return node;
}

/** Reads a field, and shows a fault on it. Gives null then, and otherwise { value }. */
export function tryRead(each, { quietly = false } = {}) {
  try {
    const value = each.read();
    each.fail();
    return { value };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    if (!quietly) each.fail(error.message);
    return null;
  }
}

/** A field with no submit button: it applies its value at a pause in typing, and on Enter or leaving it. */
export function liveField(spec, apply) {
  const made = field(spec);
  let timer;
  let pending = false; // typed, and not yet applied
  function commit(finished) {
    clearTimeout(timer);
    if (!pending || (!finished && spec.type === "number" && !made.input.value)) return;
    const read = tryRead(made, { quietly: !finished });
    if (!read) return;
    pending = false;
    apply(read.value);
  }
  set(made.input, {
    oninput() {
      pending = true;
      clearTimeout(timer);
      timer = setTimeout(commit, TYPING_PAUSE_MS, false);
    },
    onchange: () => commit(true),
  });
  return made;
}

/** Shows each of a problem's faults on the field that it points to. Gives the texts that fit no field. */
export function placeFaults(problem, fields) {
  if (!problem.faults.length) return [problem.message];
  const homeless = [];
  for (const { pointer, detail } of problem.faults) {
    const home = fields.find((each) => pointer.replace(/\/\d+$/, "").endsWith(`/${each.name}`));
    if (home && !home.node.closest("[hidden]")) home.fail(detail);
    else homeless.push(detail);
  }
  return homeless;
}
