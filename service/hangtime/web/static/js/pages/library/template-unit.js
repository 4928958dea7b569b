// Converting a template, whose numbers are in a unit of its own, to the project's.

import { field } from "../../forms/fields.js";
import { faultAt } from "../../forms/form.js";
import { rounded } from "../../lib/numbers.js";
import { catalogue, resolvedLoop } from "../../server/catalogue.js";

// A first guess at how many make a metre. Any other, such as a tile or a block, is taken for a metre.
const PER_METRE = new Map(Object.entries({ px: 16, pixel: 16, pixels: 16, unit: 32, cm: 100, uu: 100 }));
const DIGITS = 10;

/** The power of length in a unit such as `{unit}/s` or `1/{unit}`. */
const lengthPower = (unit) => (unit.startsWith("{unit}") ? 1 : unit.includes("{unit}") ? -1 : 0);

/** The same flight, with `factor` of the new `unit` to one of its own. */
function converted({ kind, params, loop, ...rest }, unit, factor) {
  const scaled = ([name, value]) => {
    const power = lengthPower(catalogue.params[kind].find((each) => each.name === name).unit);
    return [name, power ? rounded(value * factor ** power, DIGITS) : value];
  };
  const { max_speed, max_travel, units_per_meter, round_velocity, round_move } = resolvedLoop(loop ?? {});
  if (round_velocity || round_move) {
    throw faultAt("own_unit", "This template's game loop rounds to its own unit. Keep both, or leave out the loop.");
  }
  const caps = (max_speed || max_travel) && { units_per_meter: rounded(units_per_meter * factor, DIGITS) };
  const numbers = Object.fromEntries(Object.entries(params).map(scaled));
  return { ...rest, kind, params: numbers, unit, loop: loop && { ...loop, ...caps } };
}

/** `choose` takes a template's unit, or null for no template. `convert` takes its profile, and the fields' values. */
export function templateUnit({ unit, resolved }) {
  const help = "Converts the template's lengths to this project's unit.";
  const scale = field({ name: "unit_scale", label: "Scale", type: "number", required: true, help });
  const keep = field({ name: "own_unit", label: "Keep the template's unit", type: "checkbox" });
  keep.input.addEventListener("change", () => (scale.node.hidden = keep.read()));
  const perMetre = (name) => PER_METRE.get(name.toLowerCase()) ?? 1;
  const ours = resolved.loop.units_per_meter === 1 ? perMetre(unit) : resolved.loop.units_per_meter;
  let [theirs, finer] = [null, true]; // `finer` is whether the project's unit is the smaller, which is the one counted

  function choose(templates) {
    keep.node.hidden = !templates || templates === unit;
    scale.node.hidden = keep.node.hidden || keep.read();
    if (keep.node.hidden || templates === theirs) return; // so a scale that was typed is kept
    [theirs, finer] = [templates, ours >= perMetre(templates)];
    scale.show(rounded((ours / perMetre(theirs)) ** (finer ? 1 : -1), 4));
    scale.showUnit(finer ? `${unit} to one ${theirs}` : `${theirs} to one ${unit}`);
  }

  function convert(profile, { unit_scale }) {
    if (unit_scale === undefined) return profile;
    if (unit_scale <= 0) throw faultAt("unit_scale", "Give a number above 0.");
    return converted(profile, unit, finer ? unit_scale : 1 / unit_scale);
  }
  return { scale, keep, choose, convert };
}
