// Import, which always shows a dry run first, and export.

import { dialog } from "../../../forms/dialog.js";
import { encodingField } from "../../../forms/encoding-field.js";
import { field } from "../../../forms/fields.js";
import { verbatim } from "../../../lib/dom.js";
import { count } from "../../../lib/words.js";
import { download } from "../../../server/api.js";
import { postJob } from "../../../server/jobs.js";
import { apiUrl } from "../../../server/places.js";
import { button, menu } from "../../../ui/buttons.js";
import { icon } from "../../../ui/icons.js";
import { inBatches } from "../../../ui/paged.js";
import { note, table } from "../../../ui/parts.js";
import { batchPreview } from "./preview.js";

const EXPORTS = [
  ["Excel workbook", { format: "xlsx" }],
  ["CSV", { format: "csv" }],
  ["JSON, with settings and checks", { format: "json" }],
  ["JSON source, for version control", { format: "json", source: true }],
];

export function exportMenu(project) {
  const item = ([title, query]) => {
    return button(title, () => download(apiUrl(project, "export"), query, `${project.name}.${query.format}`));
  };
  return menu([icon("download"), "Export"], EXPORTS.map(item));
}

function faultsView({ message, faults = [] }) {
  if (!faults.some((fault) => fault.row || fault.pointer)) return note("fail", `${message} Nothing was imported.`);
  const cells = ({ row, column, pointer, detail }) => [row, column ?? (row ? "" : pointer), verbatim(detail)];
  return [
    note("fail", `Nothing was imported. Mend ${count(faults.length, "fault")}, then choose the file again.`),
    inBatches(faults, 100, (some) => table(["Row", "Column", "Fault"], some.map(cells))),
  ];
}

export function importFile(project) {
  const about = "CSV, XLSX or a JSON export. You see what would change first, and can undo it afterwards.";
  const [file, encoding] = [field({ label: "File", type: "file" }), encodingField()];
  const prune = field({ label: "Delete the profiles that the file lacks", type: "checkbox" });
  const message = field({ label: "Message", placeholder: "What changed, and why" });
  const overwrite = field({ label: "Overwrite what has been saved since", type: "checkbox" });
  overwrite.node.hidden = true;

  function explain(problem) {
    if (problem.code === "conflict") overwrite.node.hidden = false;
    return faultsView(encoding.offerFor(problem));
  }

  return dialog({ title: "Import profiles", about, wide: true }, (close) => {
    const preview = batchPreview(project, { verb: "Import", done: "Imported", close, explain });
    let copy; // so that what is imported is what was previewed, even if the file is saved again meanwhile

    function look() {
      if (!copy) return;
      const blob = copy;
      const chosen = { encoding: encoding.read(), prune: prune.read(), overwrite: overwrite.read() };
      const query = (how) => ({ ...chosen, ...how, message: message.read() });
      preview.show(async (how) => postJob(apiUrl(project, "import"), await blob, { query: query(how) }));
    }
    file.input.addEventListener("click", () => (file.input.value = "")); // so the same file, mended, is a change
    file.input.addEventListener("change", () => {
      if (!file.read()) return;
      copy = file.read().arrayBuffer().then((bytes) => new Blob([bytes]));
      encoding.forget();
      overwrite.show(false);
      look();
    });
    for (const { input } of [encoding, prune, overwrite]) input.addEventListener("change", look);
    return [file.node, message.node, prune.node, overwrite.node, encoding.node, preview.node];
  });
}
