// Asking for a report.

import { formDialog } from "../../forms/dialog.js";
import { field, fieldGrid, revealedBy } from "../../forms/fields.js";
import { number } from "../../lib/numbers.js";
import { go } from "../../lib/router.js";
import { ago } from "../../lib/words.js";
import { get, getAll } from "../../server/api.js";
import { postJob } from "../../server/jobs.js";
import { apiUrl, pageUrl } from "../../server/places.js";
import { fold } from "../../ui/parts.js";
import { RATES_FIELD, TOLERANCE_FIELD } from "../projects/settings.js";

const JITTER_FIELDS = [
  { name: "sd", label: "Unevenness", value: 0.1, help: "As a share of a frame's time." },
  { name: "spike_chance", label: "Chance of a spike", value: 0, help: "In each frame, from 0 to 1." },
  { name: "spike_ms", label: "A spike adds", value: 100, unit: "ms" },
  { name: "trials", label: "Flights at each rate", value: 1000 },
];
const COVERS_FIELD = { name: "limit_covers_capture", label: "The drift limit covers the capture", type: "checkbox" };
const SAME_FIELD = {
  name: "same_conditions",
  label: "Run under that report's conditions",
  type: "checkbox",
  help: "Its frame rates, capture, jitter, loop and limits, except those that you set here.",
};

/** `capture` names one to start with. */
export async function runReport(project, capture = "") {
  const [channels, captures] = await Promise.all(["channels", "captures"].map((part) => getAll(apiUrl(project, part))));
  const { items: past } = await get(apiUrl(project, "reports"), { gate: false });
  const earlier = past.map(({ id, label, created_at }) => [id, `Report ${id} ${label} (${ago(created_at)})`]);
  const sources = channels.map(({ name, release }) => [name, `Channel ${name} (release ${release})`]);
  const recordings = captures.map(({ name, mean_fps }) => [name, `${name} (${number(mean_fps, 3)} fps)`]);
  const usual = [
    { name: "label", label: "Label", placeholder: "Such as a build number" },
    { name: "channel", label: "Tuning", choices: [["", "As it is saved now"], ...sources] },
    { name: "profiles", label: "Profiles", type: "list", placeholder: "All", help: "Such as `hero, boss@3`." },
    { name: "tags", label: "Tags", type: "list", placeholder: "Any", help: "Only the profiles with one of these." },
    { ...RATES_FIELD, placeholder: project.fps.join(", ") },
    { name: "capture", label: "Capture", choices: [["", "None"], ...recordings], value: capture },
    { name: "against", label: "Compare with", type: "number", choices: [["", "No report"], ...earlier] },
  ].map(field);
  const limits = [
    { ...TOLERANCE_FIELD, placeholder: project.tolerance_percent },
    { name: "max_drift_percent", label: "Fail on drift over", type: "number", unit: "%", placeholder: "no limit" },
    { name: "moved_percent", label: "A metric has moved past", type: "number", unit: "%", placeholder: 1 },
  ].map(field);
  const covers = field({ ...COVERS_FIELD, value: true });
  revealedBy(usual.find(({ name }) => name === "capture"), covers.node);
  revealedBy(usual.at(-1), limits.at(-1).node);
  const jitters = field({ name: "jitters", label: "Also try uneven frames (jitter)", type: "checkbox" });
  const levels = field({ name: "levels", label: "Play the levels", type: "checkbox", value: true });
  const jitter = JITTER_FIELDS.map((spec) => field({ ...spec, type: "number" }));

  const same = field({ ...SAME_FIELD, value: true });
  const against = usual.at(-1);
  const named = (wanted) => [...usual, ...limits].find(({ name }) => name === wanted).input;
  const inputs = ["fps", "tolerance_percent", "max_drift_percent"].map(named);
  const defaults = inputs.map((input) => input.placeholder);
  function showDefaults() {
    const taken = against.read() && same.read() ? `As in report ${against.read()}` : null;
    inputs.forEach((input, index) => (input.placeholder = taken ?? defaults[index]));
    named("capture").options[0].text = taken ?? "None";
    for (const { input } of [levels, covers]) input.indeterminate = Boolean(taken) && input.checked;
  }
  for (const { input } of [against, same]) input.addEventListener("change", showDefaults);

  return formDialog({
    title: "Run a report",
    action: "Run",
    fields: [...usual, ...limits, covers, same, levels, jitters, ...jitter],
    body: [
      fieldGrid(usual),
      revealedBy(against, same.node),
      levels.node,
      jitters.node,
      revealedBy(jitters, fieldGrid(jitter)),
      fold("Limits", fieldGrid([...limits, covers])),
    ],
    async submit({ jitters, sd, spike_chance, spike_ms, trials, ...request }) {
      for (const { name, input } of [levels, covers]) if (input.indeterminate) delete request[name];
      if (jitters) request.jitter = { sd, spike_chance, spike_ms, trials };
      const { id } = await postJob(apiUrl(project, "reports"), request);
      go(pageUrl(project, "reports", id));
    },
  });
}
