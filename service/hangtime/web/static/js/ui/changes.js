// A table of what differs between two versions.

import { catalogue, unitFor } from "../lib/catalogue.js";
import { differences, same } from "../lib/documents.js";
import { h } from "../lib/dom.js";
import { number, percent } from "../lib/numbers.js";
import { labelOf } from "../lib/words.js";
import { table } from "./parts.js";

const DIGITS = { params: 8, fields: 8, metrics: 4 };

/** Any JSON value, for reading. */
export function text(value, digits = 8) {
  if (typeof value === "number") return number(value, digits);
  if (Array.isArray(value)) return value.map((each) => text(each)).join(", ");
  if (value && typeof value === "object") {
    return Object.entries(value).map(([name, each]) => `${name}: ${text(each)}`).join(", ");
  }
  return String(value ?? "");
}

/** Checks are compared one by one, since a whole list of them side by side hides the one that changed. */
function named([name, { from, to }]) {
  if (name !== "checks") return [[labelOf(name), from, to]];
  const byLabel = (checks) => Object.fromEntries(checks.map(({ name, ...rest }) => [`Check “${name}”`, rest]));
  return Object.entries(differences(byLabel(from), byLabel(to))).map(([label, each]) => [label, each.from, each.to]);
}

/** Whether a parameter changed only by following another, as air_jump_v0 follows v0. */
function onlyFollows(name, params) {
  const { follows } = Object.values(catalogue.params).flat().find((each) => each.name === name) ?? {};
  return Boolean(follows) && same(params[name], params[follows]);
}

/** `diff` has any of params, fields and metrics, each { name: { from, to } }. `profile` gives the units. */
export function changesTable(diff, { headings = ["Before", "After"], profile, blank = "none" } = {}) {
  const rows = [];
  for (const part of Object.keys(DIGITS)) {
    for (const entry of Object.entries(diff[part] ?? {})) {
      if (part === "params" && onlyFollows(entry[0], diff.params)) continue;
      const unit = profile && part !== "fields" ? unitFor(profile, entry[0]) : "";
      const cell = (value) => text(value, DIGITS[part]) || h("span.soft", part === "params" ? blank : "none");
      for (const [label, from, to] of named(entry)) {
        const comparable = typeof from === "number" && typeof to === "number" && from !== 0;
        const title = [h(part === "metrics" ? "span.soft" : "b", label), " ", h("small", unit)];
        rows.push([title, cell(from), cell(to), comparable ? percent((100 * (to - from)) / Math.abs(from)) : ""]);
      }
    }
  }
  return rows.length ? h("div.changes", table(["", ...headings, "Change"], rows)) : h("p.soft", "Nothing differs.");
}
