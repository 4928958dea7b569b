// The progress of the jobs that this tab follows. A modal dialog makes all else inert, so the tray moves into one.

import { fill, h } from "../lib/dom.js";
import { cancel, findJobsAgain, followed } from "../server/jobs.js";
import { pageUrl } from "../server/places.js";
import { button, linkButton } from "./buttons.js";
import { toast } from "./toast.js";

const QUIET_MS = 500; // quicker work shows nothing
const TITLES = {
  preview_release: "Judging the next release",
  preview_move: "Judging the release",
  create_release: "Publishing",
  move_channel: "Shipping",
  create_report: "Running the report",
  import_profiles: "Importing",
  import_levels: "Importing levels",
  mend_profile: "Mending",
  fit_traces: "Fitting",
  list_profiles: "Judging the profiles",
};

const tray = h("section.job-tray", { "aria-label": "Jobs" });
const rows = new Map(); // by id. Each is kept, so that a press on its button is not lost to a redraw

function timeLeft(seconds) {
  if (seconds === null) return "";
  return seconds < 100 ? `${Math.max(1, Math.round(seconds))} s left` : `${Math.round(seconds / 60)} min left`;
}

function jobRow({ id, operation }) {
  const title = TITLES[operation];
  const [bar, doing, left] = [h("progress", { "aria-label": title }), h("small.doing"), h("small")];
  const stop = button("Cancel", () => cancel(id), { label: `Cancel: ${title}` });
  function show({ state, done, total, seconds_left, isUnheard, ...job }) {
    if (total > 1) Object.assign(bar, { max: total, value: done });
    const waits = isUnheard ? "Waiting for the server to come back" : state === "queued" && "Waiting for a worker";
    fill(doing, waits || job.doing);
    const count = total > 1 && `${done.toLocaleString("en")} of ${total.toLocaleString("en")}`;
    fill(left, [count, timeLeft(seconds_left)].filter(Boolean).join(" · "));
  }
  return { node: h("div.job", h("b", title), left, bar, doing, stop), show };
}

function draw() {
  for (const [id, { node }] of rows) if (!followed.jobs.has(id) && rows.delete(id)) node.remove();
  for (const [id, job] of followed.jobs) {
    if (Date.now() - job.started < QUIET_MS) continue;
    if (!rows.has(id)) tray.append(rows.set(id, jobRow(job)).get(id).node);
    rows.get(id).show(job);
  }
  const home = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (!rows.size) tray.remove();
  else if (tray.parentNode !== home) home.prepend(tray);
}

/** Of a job that was begun before this tab was opened. */
function tell({ operation, project, result }, page) {
  if (!result || operation.startsWith("preview") || operation === "list_profiles" || result.body.dry_run) return;
  const isRefused = result.status >= 400;
  const report = operation === "create_report" && !isRefused && pageUrl({ name: project }, "reports", result.body.id);
  const words = isRefused ? `${TITLES[operation]} was refused. ${result.body.detail}` : `${TITLES[operation]} is done.`;
  toast(words, { tone: isRefused ? "fail" : "pass", more: linkButton("Open", report || page) });
}

/** Once signed in. */
export function showJobs() {
  followed.onchange = draw;
  findJobsAgain(tell);
}
