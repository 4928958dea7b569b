// Frame-time captures: uploading, listing and deleting them.

import { put, remove } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { number } from "../lib/numbers.js";
import { apiUrl } from "../lib/places.js";
import { asName, count } from "../lib/words.js";
import { button, iconButton } from "../ui/buttons.js";
import { formDialog } from "../ui/dialog.js";
import { field, options } from "../ui/fields.js";
import { faultAt } from "../ui/form.js";
import { pagedList } from "../ui/paged.js";
import { cardHead, table, when } from "../ui/parts.js";
import { toast } from "../ui/toast.js";
import { runReport } from "./run-report.js";

const UNITS = [["", "Choose…"], ["ms", "Milliseconds"], ["s", "Seconds"], ["us", "Microseconds"]];
const ABOUT = "Real frame times, from PresentMon, MangoHud or a plain column of milliseconds.";

/** The application and the unit are asked for only when the file leaves them in doubt. */
function upload(project) {
  const file = field({ name: "file", label: "File", type: "file", required: true });
  const name = field({ name: "name", label: "Name", required: true, help: "It replaces any capture of this name." });
  const application = field({ name: "application", label: "Application", choices: [], required: true });
  const unit = field({ name: "unit", label: "Unit of the times", choices: UNITS, required: true });
  const forgetQuestions = () => (application.node.hidden = unit.node.hidden = true);
  forgetQuestions();
  file.input.addEventListener("change", () => {
    forgetQuestions();
    const stem = file.input.files[0]?.name.replace(/\.\w+$/, "") ?? "";
    if (!name.input.value) name.show(asName(stem).slice(0, 64));
  });

  function ask(problem) {
    if (problem.code === "unit_in_doubt") unit.node.hidden = false;
    if (!problem.applications) throw problem;
    fill(application.input, options([["", "Choose…"], ...problem.applications.map((each) => [each, each])]));
    application.node.hidden = false;
    throw faultAt("application", "This file holds several applications. Choose the game.");
  }

  return formDialog({
    title: "Upload a capture",
    about: ABOUT,
    action: "Upload",
    fields: [file, name, application, unit],
    async submit({ file, name, ...query }) {
      const read = await put(apiUrl(project, "captures", asName(name)), file, { query }).catch(ask);
      const skipped = read.skipped ? `, and skipped ${read.skipped}` : "";
      toast(`Read ${count(read.frames, "frame")} at ${number(read.mean_fps, 3)} fps${skipped}.`);
    },
  });
}

export function capturesCard(project) {
  const confirmDeleting = (name) =>
    formDialog({
      title: `Delete ${name}?`,
      about: "The reports that ran on it are kept.",
      action: "Delete",
      look: "danger",
      submit: () => remove(apiUrl(project, "captures", name)),
    });
  const thenReload = (act) => async () => (await act()) && list.load();
  const row = ({ name, application, frames, mean_fps, created_at }) => [
    [h("b", name), " ", h("small", application)],
    count(frames, "frame"),
    `${number(mean_fps, 3)} fps`,
    when(created_at),
    h(
      "div.row.actions",
      button("Run on it", () => runReport(project, name)),
      iconButton("trash", `Delete ${name}`, thenReload(() => confirmDeleting(name))),
    ),
  ];
  const list = pagedList(apiUrl(project, "captures"), {
    render: (captures) => table(["Capture", "Length", "Mean", "Uploaded", ""], captures.map(row)),
    whenEmpty: () => h("p.soft", `None yet. ${ABOUT} A report can launch from each of its frames.`),
  });
  list.load();
  const add = button("Upload a capture", thenReload(() => upload(project)), { icon: "upload" });
  return h("section.card.stack", { "aria-label": "Captures" }, cardHead("Captures", add), list.node);
}
