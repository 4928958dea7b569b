// Import, which always shows a dry run first, and export.

import { download, post } from "../lib/api.js";
import { fill, h, prose } from "../lib/dom.js";
import { newest } from "../lib/newest.js";
import { apiUrl } from "../lib/places.js";
import { refresh } from "../lib/router.js";
import { count } from "../lib/words.js";
import { button, menu } from "../ui/buttons.js";
import { changesTable } from "../ui/changes.js";
import { dialog } from "../ui/dialog.js";
import { field } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { inBatches } from "../ui/paged.js";
import { loading, note, table, tags } from "../ui/parts.js";
import { toast } from "../ui/toast.js";

const FORMATS = { xlsx: "Excel workbook", csv: "CSV", json: "JSON, with settings and checks" };

export function exportMenu(project) {
  const item = ([format, title]) => {
    return button(title, () => download(apiUrl(project, "export"), { format }, `${project.name}.${format}`));
  };
  return menu([icon("download"), "Export"], Object.entries(FORMATS).map(item));
}

function faultsView({ message, faults = [] }) {
  if (!faults.some((fault) => fault.row || fault.pointer)) return note("fail", `${message} Nothing was imported.`);
  const cells = ({ row, column, pointer, detail }) => [row, column ?? (row ? "" : pointer), prose(detail)];
  return [
    note("fail", `Nothing was imported. Mend ${count(faults.length, "fault")}, then choose the file again.`),
    inBatches(faults, 100, (some) => table(["Row", "Column", "Fault"], some.map(cells))),
  ];
}

function planView({ created, updated, unchanged, changes, settings }) {
  const tally = `${created.length} new, ${updated.length} changed, ${unchanged.length} the same`;
  const change = (each) => h("div", h("h3", each.name), changesTable(each, { blank: "default" }));
  return [
    note("info", `${tally}. Nothing is saved yet.`),
    Object.keys(settings).length > 0 && h("div", h("h3", "Project settings"), changesTable({ fields: settings })),
    created.length > 0 && inBatches(created, 60, (some) => h("div.row", h("h3", "New"), tags(some))),
    changes.length > 0 && inBatches(changes, 20, (some) => some.map(change)),
  ];
}

export function importFile(project) {
  const about = "CSV, XLSX or a JSON export. You see what would change first, and nothing is ever deleted.";
  const file = field({ label: "File", type: "file" });
  const outcome = h("div.stack");
  const send = (blob, dry_run) => post(apiUrl(project, "import"), blob, { query: { dry_run } });

  return dialog({ title: "Import profiles", about, wide: true }, (close) => {
    async function commit(blob) {
      try {
        const { created, updated } = await send(blob, false);
        toast(`Imported: ${created.length} new, ${updated.length} changed.`);
        close();
        refresh();
      } catch (problem) {
        fill(outcome, faultsView(problem));
      }
    }
    const preview = newest({
      // A copy, so that what is imported is what was previewed even if the file is saved again meanwhile.
      ask: async (chosen) => {
        const blob = new Blob([await chosen.arrayBuffer()]);
        return { blob, plan: await send(blob, true) };
      },
      show({ blob, plan }) {
        const changes = plan.created.length + plan.updated.length + Object.keys(plan.settings).length;
        const proceed = button(`Import ${count(changes, "change")}`, () => commit(blob), { look: "primary" });
        fill(outcome, planView(plan), changes > 0 && h("div.row.actions", proceed));
      },
      fail: (problem) => fill(outcome, faultsView(problem)),
    });
    file.input.addEventListener("click", () => (file.input.value = "")); // so the same file, mended, is a change
    file.input.addEventListener("change", () => {
      if (!file.read()) return;
      fill(outcome, loading());
      preview(file.read());
    });
    return [file.node, outcome];
  });
}
