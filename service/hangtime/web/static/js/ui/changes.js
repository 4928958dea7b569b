// A table of what differs between two versions.

import { unitFor } from "../lib/catalogue.js";
import { differences } from "../lib/documents.js";
import { h } from "../lib/dom.js";
import { number, percent } from "../lib/numbers.js";
import { labelOf } from "../lib/words.js";
import { table } from "./parts.js";

/** Any JSON value, for reading. */
export function text(value) {
  if (typeof value === "number") return number(value, 6);
  if (Array.isArray(value)) return value.map(text).join(", ");
  if (value && typeof value === "object") {
    return Object.entries(value).map(([name, each]) => `${name} ${text(each)}`).join(", ");
  }
  return String(value ?? "");
}

/** Checks are compared one by one, since a whole list of them side by side hides the one that changed. */
function named([name, { from, to }]) {
  if (name !== "checks") return [[labelOf(name), from, to]];
  const byLabel = (checks) => Object.fromEntries(checks.map(({ name, ...rest }) => [`Check “${name}”`, rest]));
  return Object.entries(differences(byLabel(from), byLabel(to))).map(([label, each]) => [label, each.from, each.to]);
}

/** `diff` has any of params, fields and metrics, each { name: { from, to } }. `profile` gives the units. */
export function changesTable(diff, { headings = ["Before", "After"], profile, blank = "none" } = {}) {
  const rows = [];
  for (const part of ["params", "fields", "metrics"]) {
    for (const entry of Object.entries(diff[part] ?? {})) {
      const unit = profile && part !== "fields" ? unitFor(profile, entry[0]) : "";
      const cell = (value) => text(value) || h("span.soft", part === "params" ? blank : "none");
      for (const [label, from, to] of named(entry)) {
        const comparable = typeof from === "number" && typeof to === "number" && from !== 0;
        const title = [h(part === "metrics" ? "span.soft" : "b", label), " ", h("small", unit)];
        rows.push([title, cell(from), cell(to), comparable ? percent((100 * (to - from)) / Math.abs(from)) : ""]);
      }
    }
  }
  return rows.length ? h("div.changes", table(["", ...headings, "Change"], rows)) : h("p.soft", "Nothing differs.");
}
