// Adding or editing a check.

import { physics } from "../lib/api.js";
import { amount, catalogue, resolvedParams, unitOf } from "../lib/catalogue.js";
import { number } from "../lib/numbers.js";
import { labelOf } from "../lib/words.js";
import { formDialog } from "../ui/dialog.js";
import { field, fieldGrid, revealedBy } from "../ui/fields.js";
import { fold } from "../ui/parts.js";

const TYPES = {
  reach: {
    title: "Reach a ledge, or cross a gap",
    fields: ["distance", "height", "body_size", "out_of_reach"],
    summary: ({ distance = 0, height = 0, expect = true }, { unit }) => {
      const level = height ? `${number(Math.abs(height))} ${unit} ${height > 0 ? "up" : "down"}` : "on the level";
      return `${expect ? "Reaches" : "Cannot reach"} a ledge ${number(distance)} ${unit} away, ${level}`;
    },
  },
  metric: {
    title: "Keep a metric within bounds",
    fields: ["metric", "min", "max"],
    summary: ({ metric, min, max }, document) => {
      const bound = (words, value) => (value === undefined ? [] : `${words} ${amount(document, metric, value)}`);
      return `${labelOf(metric)} is ${[bound("at least", min), bound("at most", max)].flat().join(" and ")}`;
    },
  },
  drift: {
    title: "Limit a metric's drift",
    fields: ["metric", "max_percent"],
    summary: ({ metric, max_percent }) => `${labelOf(metric)} drifts by at most ${number(max_percent)}%`,
  },
  tunnelling: {
    title: "Never step through a collider",
    fields: ["thickness", "body_size"],
    summary: ({ thickness }, { unit }) => `No step passes through a collider ${number(thickness)} ${unit} thick`,
  },
};

export function checkSummary(check, document) {
  const held = check.hold_time === undefined ? [] : [`held for ${number(check.hold_time)} s`];
  const overrides = Object.entries(check.params ?? {}).map(([name, value]) => `with ${name} ${number(value)}`);
  return [TYPES[check.type].summary(check, document), ...held, ...overrides].join(", ");
}

export const metricChoices = (kind) => catalogue.metrics[kind].map(({ name }) => [name, labelOf(name)]);

function typeFields({ kind, unit }) {
  return [
    { name: "distance", label: "Distance", unit, help: "From the take-off to the ledge's edge." },
    { name: "height", label: "Height", unit, help: "Negative is a lower ledge." },
    { name: "thickness", label: "Thickness", unit, help: "Of the thinnest collider.", required: true },
    { name: "body_size", label: "Body size", unit, placeholder: 0, help: "Counts in the player's favour." },
    { name: "out_of_reach", label: "It must stay out of reach", type: "checkbox" },
    { name: "metric", label: "Metric", type: "text", choices: metricChoices(kind) },
    { name: "min", label: "At least" },
    { name: "max", label: "At most" },
    { name: "max_percent", label: "Most drift", unit: "%", required: true },
  ];
}

function overrideFields(document) {
  const hold = { name: "hold_time", label: "Button held for", unit: "s", placeholder: "throughout" };
  const now = resolvedParams(document);
  const params = catalogue.params[document.kind].map((each) => {
    const { name } = each;
    return { name: `params/${name}`, label: labelOf(name), unit: unitOf(each, document.unit), placeholder: now[name] };
  });
  return document.kind === "jump" ? [hold, ...params] : params;
}

function checkFrom({ out_of_reach, ...values }) {
  const check = out_of_reach ? { expect: false } : {};
  for (const [path, value] of Object.entries(values)) {
    const [name, parameter] = path.split("/");
    check[name] = parameter ? { ...check[name], [parameter]: value } : value;
  }
  return check;
}

/** With no `old` check, adds one. */
export function editCheck(draft, old) {
  const { document } = draft;
  const given = { type: "reach", metric: "apex_height", ...old, out_of_reach: old?.expect === false };
  const valueAt = (path) => path.split("/").reduce((within, key) => within?.[key], given);
  const make = (spec) => field({ type: "number", value: valueAt(spec.name), ...spec });

  const choices = Object.entries(TYPES).map(([name, { title }]) => [name, title]);
  const name = make({ name: "name", label: "Name", type: "text", required: true, placeholder: "clears the wall" });
  const type = make({ name: "type", label: "The level needs it to", type: "text", choices });
  const [specific, overrides] = [typeFields(document).map(make), overrideFields(document).map(make)];
  for (const each of specific) revealedBy(type, each.node, (chosen) => TYPES[chosen].fields.includes(each.name));

  const open = overrides.some((each) => each.input.value);
  const different = Object.assign(fold("Use other values for this check", fieldGrid(overrides)), { open });
  return formDialog({
    title: old ? "Edit the check" : "Add a check",
    action: old ? "Change check" : "Add check",
    fields: [name, type, ...overrides, ...specific],
    body: [name.node, type.node, fieldGrid(specific), different],
    async submit(values) {
      const check = checkFrom(values);
      const others = draft.document.checks;
      const checks = old ? others.map((each) => (each.name === old.name ? check : each)) : [...others, check];
      await physics("metrics", { profile: { ...draft.document, checks } }); // the server says what is wrong with it
      draft.edit({ checks });
    },
  });
}
