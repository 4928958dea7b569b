// Asking for a report.

import { getAll, post } from "../lib/api.js";
import { number } from "../lib/numbers.js";
import { apiUrl, pageUrl } from "../lib/places.js";
import { go } from "../lib/router.js";
import { formDialog } from "../ui/dialog.js";
import { field, fieldGrid, revealedBy } from "../ui/fields.js";
import { fold } from "../ui/parts.js";
import { RATES_FIELD, TOLERANCE_FIELD } from "./settings.js";

const JITTER_FIELDS = [
  { name: "sd", label: "Unevenness", value: 0.1, help: "As a share of a frame's time." },
  { name: "spike_chance", label: "Chance of a spike", value: 0, help: "In each frame, from 0 to 1." },
  { name: "spike_ms", label: "A spike adds", value: 100, unit: "ms" },
  { name: "trials", label: "Flights at each rate", value: 1000 },
];

/** `capture` names one to start with. */
export async function runReport(project, capture = "") {
  const [channels, captures] = await Promise.all(["channels", "captures"].map((part) => getAll(apiUrl(project, part))));
  const sources = channels.map(({ name, release }) => [name, `Channel ${name} (release ${release})`]);
  const recordings = captures.map(({ name, mean_fps }) => [name, `${name} (${number(mean_fps, 3)} fps)`]);
  const usual = [
    { name: "label", label: "Label", placeholder: "Such as a build number" },
    { name: "channel", label: "Tuning", choices: [["", "As it is saved now"], ...sources] },
    { name: "profiles", label: "Profiles", type: "list", placeholder: "All", help: "Such as `hero, boss@3`." },
    { ...RATES_FIELD, placeholder: project.fps.join(", ") },
    { name: "capture", label: "Capture", choices: [["", "None"], ...recordings], value: capture },
  ].map(field);
  const limits = [
    { ...TOLERANCE_FIELD, placeholder: project.tolerance_percent },
    { name: "max_drift_percent", label: "Fail on drift over", type: "number", unit: "%", placeholder: "no limit" },
  ].map(field);
  const jitters = field({ name: "jitters", label: "Also try uneven frames (jitter)", type: "checkbox" });
  const jitter = JITTER_FIELDS.map((spec) => field({ ...spec, type: "number" }));

  return formDialog({
    title: "Run a report",
    action: "Run",
    fields: [...usual, ...limits, jitters, ...jitter],
    body: [fieldGrid(usual), jitters.node, revealedBy(jitters, fieldGrid(jitter)), fold("Limits", fieldGrid(limits))],
    async submit({ jitters, sd, spike_chance, spike_ms, trials, ...request }) {
      if (jitters) request.jitter = { sd, spike_chance, spike_ms, trials };
      const { id } = await post(apiUrl(project, "reports"), request);
      go(pageUrl(project, "reports", id));
    },
  });
}
