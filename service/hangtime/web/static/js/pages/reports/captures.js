// Frame-time captures: uploading, listing and deleting them.

import { formDialog } from "../../forms/dialog.js";
import { encodingField } from "../../forms/encoding-field.js";
import { field, options } from "../../forms/fields.js";
import { faultAt } from "../../forms/form.js";
import { fill, h } from "../../lib/dom.js";
import { number } from "../../lib/numbers.js";
import { ago, asName, count } from "../../lib/words.js";
import { getIfThere, put, remove } from "../../server/api.js";
import { apiUrl } from "../../server/places.js";
import { button, iconButton } from "../../ui/buttons.js";
import { pagedList } from "../../ui/paged.js";
import { cardHead, table, when } from "../../ui/parts.js";
import { toast } from "../../ui/toast.js";
import { runReport } from "./run-report.js";

const UNITS = [["", "Choose…"], ["ms", "Milliseconds"], ["s", "Seconds"], ["us", "Microseconds"]];
const ABOUT = "Real frame times, from PresentMon, MangoHud or a plain column of milliseconds.";

/** The application, the unit and the encoding are asked for only when the file leaves them in doubt. */
function upload(project) {
  const file = field({ name: "file", label: "File", type: "file", required: true });
  const name = field({ name: "name", label: "Name", required: true });
  const replace = field({ name: "replace", label: "Replace the capture of this name", type: "checkbox" });
  const application = field({ name: "application", label: "Application", choices: [], required: true });
  const unit = field({ name: "unit", label: "Unit of the times", choices: UNITS, required: true });
  const encoding = encodingField();
  function forgetQuestions() {
    application.node.hidden = unit.node.hidden = true;
    encoding.forget();
  }
  forgetQuestions();
  let suggested = ""; // the name that came from the file, as against one that was typed
  file.input.addEventListener("change", () => {
    forgetQuestions();
    if (name.input.value && name.input.value !== suggested) return;
    suggested = asName(file.input.files[0]?.name.replace(/\.\w+$/, "") ?? "").slice(0, 64);
    name.show(suggested);
  });
  function forgetConsent() {
    replace.show(false);
    replace.node.hidden = true;
    name.fail();
  }
  forgetConsent();
  for (const { input } of [file, name]) input.addEventListener("input", forgetConsent);

  let taken; // the capture that has the name, as it was when that was said
  async function offerToReplace(url) {
    forgetConsent();
    taken = await getIfThere(url);
    if (!taken) throw faultAt("name", "The capture of this name has been deleted meanwhile. Upload it again.");
    replace.node.hidden = false;
    const origin = `${taken.created_by} uploaded it ${ago(taken.created_at)}`;
    throw faultAt("name", `A capture has this name already: ${origin}. Choose another name, or replace it.`);
  }

  function ask(problem) {
    if (problem.code === "unit_in_doubt") unit.node.hidden = false;
    if (!problem.applications) throw encoding.offerFor(problem);
    fill(application.input, options([["", "Choose…"], ...problem.applications.map((each) => [each, each])]));
    application.node.hidden = false;
    throw faultAt("application", "This file holds several applications. Choose the game.");
  }

  return formDialog({
    title: "Upload a capture",
    about: ABOUT,
    action: "Upload",
    fields: [file, name, replace, application, unit, encoding],
    async submit({ file, name, replace, ...query }) {
      const url = apiUrl(project, "captures", asName(name));
      const sent = put(url, file, { query, ...(replace ? { revision: taken.sha256 } : { create: true }) });
      const read = await sent.catch((problem) => (problem.status === 412 ? offerToReplace(url) : ask(problem)));
      const skipped = read.skipped ? `, and skipped ${read.skipped}` : "";
      const generated = read.generated ? ` Left out ${count(read.generated, "generated frame")}.` : "";
      toast(`Read ${count(read.frames, "frame")} at ${number(read.mean_fps, 3)} fps${skipped}.${generated}`);
    },
  });
}

export function capturesCard(project) {
  function confirmDeleting(name, seen) {
    const url = apiUrl(project, "captures", name);
    return formDialog({
      title: `Delete ${name}?`,
      about: "The reports that ran on it are kept.",
      action: "Delete",
      look: "danger",
      submit: () => seen && remove(url, { revision: seen }),
      async reread() {
        const now = await getIfThere(url);
        seen = now?.sha256;
        return h("p.soft", now ? `${now.created_by} replaced it ${ago(now.created_at)}.` : "It is gone already.");
      },
    });
  }
  const thenReload = (act) => () => act().then(() => list.load());
  const row = ({ name, application, frames, generated, mean_fps, sha256, created_at }) => [
    [h("b", name), " ", h("small", application)],
    [count(frames, "frame"), generated > 0 && h("small", `, without ${generated.toLocaleString("en")} generated`)],
    `${number(mean_fps, 3)} fps`,
    when(created_at),
    h(
      "div.row.actions",
      button("Run on it", () => runReport(project, name)),
      iconButton("trash", `Delete ${name}`, thenReload(() => confirmDeleting(name, sha256))),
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
