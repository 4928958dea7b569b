// Adding or editing a check.

import { formDialog } from "../../forms/dialog.js";
import { field, fieldGrid, revealedBy } from "../../forms/fields.js";
import { spoken } from "../../forms/loop-fields.js";
import { h } from "../../lib/dom.js";
import { number } from "../../lib/numbers.js";
import { labelOf } from "../../lib/words.js";
import { physics } from "../../server/api.js";
import { amount, bySection, catalogue, choicesOf, resolvedParams, typed, unitOf } from "../../server/catalogue.js";
import { fold } from "../../ui/parts.js";

const TYPES = {
  reach: {
    title: "Reach a ledge, or cross a gap",
    fields: ["distance", "height", "body_size", "run_up", "out_of_reach"],
    summary: ({ distance = 0, height = 0, expect = true }, document) => {
      const { unit } = document;
      const { dash_speed, wall_jump_vx, wall_jump_vy } = resolvedParams(document);
      const plain = dash_speed || wall_jump_vx || wall_jump_vy ? ", with no dash or wall jump" : "";
      const level = height ? `${number(Math.abs(height))} ${unit} ${height > 0 ? "up" : "down"}` : "on the level";
      return `${expect ? "Reaches" : "Cannot reach"} a ledge ${number(distance)} ${unit} away, ${level}${plain}`;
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

/** What a check sets for itself, in words. */
export function ownValues({ hold_time, start_speed, run_up, params = {} }, document) {
  const said = (name, value) =>
    typeof value === "number" ? amount(document, name, value) : spoken(value).toLowerCase();
  return [
    hold_time !== undefined && `held for ${number(hold_time)} s`,
    start_speed !== undefined && `from ${start_speed ? amount(document, "run_speed", start_speed) : "a standstill"}`,
    run_up !== undefined && `after a run-up of ${number(run_up)} ${document.unit}`,
    ...Object.entries(params).map(([name, value]) => `with ${labelOf(name).toLowerCase()} ${said(name, value)}`),
  ].filter(Boolean);
}

export function checkSummary(check, document) {
  return [TYPES[check.type].summary(check, document), ...ownValues(check, document)].join(", ");
}

export const metricChoices = (kind) => catalogue.metrics[kind].map(({ name }) => [name, labelOf(name)]);

function typeFields({ kind, unit }) {
  const runUp = { name: "run_up", label: "Run-up", unit, placeholder: "plenty", help: "Ground to gather speed on." };
  return [
    { name: "distance", label: "Distance", unit, help: "From the take-off to the ledge's edge." },
    { name: "height", label: "Height", unit, help: "Negative is a lower ledge." },
    { name: "thickness", label: "Thickness", unit, help: "Of the thinnest collider.", required: true },
    { name: "body_size", label: "Body size", unit, placeholder: 0, help: "Counts in the player's favour." },
    ...(kind === "jump" ? [runUp] : []),
    { name: "out_of_reach", label: "It must stay out of reach", type: "checkbox" },
    { name: "metric", label: "Metric", type: "text", choices: metricChoices(kind) },
    { name: "min", label: "At least" },
    { name: "max", label: "At most" },
    { name: "max_percent", label: "Most drift", unit: "%", required: true },
  ];
}

function takeOffFields({ kind, unit }) {
  const help = "Just before the press. 0 is a standing jump.";
  const hold = { name: "hold_time", label: "Button held for", unit: "s", placeholder: "throughout" };
  const start = { name: "start_speed", label: "Start speed", unit: `${unit}/s`, placeholder: "run speed", help };
  return kind === "jump" ? [hold, start] : [];
}

function parameterField(described, document) {
  const [{ name }, choices] = [described, choicesOf(described)];
  const [spec, now] = [{ name: `params/${name}`, label: labelOf(name) }, resolvedParams(document)[name]];
  if (!choices) return { ...spec, unit: unitOf(described, document.unit), placeholder: now };
  const blank = ["", `${spoken(now)} (the profile's)`];
  return { ...spec, type: "text", choices: [blank, ...choices.map((choice) => [choice, spoken(choice)])] };
}

/** It starts open if one of `fields` is filled in. */
function foldOver(fields, title, ...body) {
  return Object.assign(fold(title, body), { open: fields.some((each) => each.input.value) });
}

function checkFrom({ out_of_reach, ...values }, kind) {
  const check = out_of_reach ? { expect: false } : {};
  for (const [path, value] of Object.entries(values)) {
    const [name, parameter] = path.split("/");
    const described = catalogue.params[kind].find((each) => each.name === parameter);
    check[name] = described ? { ...check[name], [parameter]: typed(described, value) } : value;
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
  const [specific, takeOff] = [typeFields(document).map(make), takeOffFields(document).map(make)];
  for (const each of specific) revealedBy(type, each.node, (chosen) => TYPES[chosen].fields.includes(each.name));

  const sections = bySection(document.kind).map(([title, parameters]) => {
    const fields = parameters.map((each) => make(parameterField(each, document)));
    return { fields, node: foldOver(fields, labelOf(title), fieldGrid(fields)) };
  });
  const overrides = [...takeOff, ...sections.flatMap((each) => each.fields)];
  const body = [takeOff.length > 0 && fieldGrid(takeOff), h("div", sections.map((each) => each.node))];
  const different = foldOver(overrides, "Use other values for this check", body);
  return formDialog({
    title: old ? "Edit the check" : "Add a check",
    action: old ? "Change check" : "Add check",
    fields: [name, type, ...overrides, ...specific],
    body: [name.node, type.node, fieldGrid(specific), different],
    async submit(values) {
      const check = checkFrom(values, document.kind);
      const others = draft.document.checks;
      const checks = old ? others.map((each) => (each.name === old.name ? check : each)) : [...others, check];
      await physics("metrics", { profile: { ...draft.document, checks } }); // the server says what is wrong with it
      return checks;
    },
    apply: (checks) => draft.edit({ checks }),
  });
}
