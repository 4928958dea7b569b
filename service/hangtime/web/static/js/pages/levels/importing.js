// Importing levels. Every choice is tried as a dry run, and the result is drawn before anything is saved.

import { dialog } from "../../forms/dialog.js";
import { encodingField } from "../../forms/encoding-field.js";
import { field } from "../../forms/fields.js";
import { fill, h, verbatim } from "../../lib/dom.js";
import { newest } from "../../lib/newest.js";
import { count, nameOfFile } from "../../lib/words.js";
import { Problem } from "../../server/api.js";
import { postJob } from "../../server/jobs.js";
import { apiUrl } from "../../server/places.js";
import { button, trouble } from "../../ui/buttons.js";
import { loading, note } from "../../ui/parts.js";
import { toast } from "../../ui/toast.js";
import { undoBatch } from "../library/batches/preview.js";
import { importOptions } from "./import-options.js";
import { importPreview } from "./import-preview.js";

const ABOUT = "LDtk, Tiled, Godot's export or a text grid. Zip a file with the tilesets and level files that it names.";
const MOST_NAMED = 5;

function refusal(problem, retry) {
  if (!problem.faults.length) return trouble(problem, retry);
  const faults = problem.faults.slice(0, 20).map(({ detail }) => h("li", verbatim(detail)));
  return note("fail", "This cannot be imported as it is.", h("ul", faults));
}

function announce(project, { created, updated, required, warnings, batch }) {
  const goals = Object.values(required).flat();
  const unplayed = warnings.filter(({ code }) => code === "level_not_played");
  const names = unplayed.slice(0, MOST_NAMED).map(({ level }) => `\`${level}\``);
  const sentences = [
    `Imported: ${count(created.length, "new level")}, and ${updated.length} changed.`,
    goals.length > 0 && `Every release must now reach ${count(goals.length, "more goal")}.`,
    names.length > 0 && `It did not play ${count(unplayed.length, "level")}, such as ${names.join(", ")}.`,
  ];
  const more = batch && button("Undo", () => undoBatch(project, batch));
  toast(sentences.filter(Boolean).join(" "), { more, ...(names.length > 0 && { tone: "warning" }) });
}

export function importLevels(project) {
  return dialog({ title: "Import levels", about: ABOUT, wide: true }, (close) => {
    const [file, encoding] = [field({ label: "File", type: "file" }), encodingField()];
    const [choices, faults, actions, preview] = [h("div"), h("div"), h("div.row.actions"), importPreview()];
    const columns = h("div.level-import", choices, preview.node);
    const node = h("div.stack", file.node, encoding.node, faults, columns, actions);
    let options; // the form, once the first dry run has said what the file holds
    let trying = new AbortController(); // the dry run that is under way

    // An empty list is an answer too, which `query` would leave out.
    async function send({ blob, query }, dry_run) {
      const chosen = new URLSearchParams({ ...query, encoding: encoding.read() ?? "", dry_run });
      trying.abort();
      const signal = dry_run ? (trying = new AbortController()).signal : undefined;
      return postJob(`${apiUrl(project, "levels", "import")}?${chosen}`, await blob, { signal });
    }

    const tryOut = newest({
      pauseMs: 200,
      async ask(request) {
        const plan = await send(request, true);
        if (request.query || plan.levels[0]?.name !== "level" || plan.levels.length > 1) return plan;
        request.query = { name: request.fileName }; // the file gives its level no name
        return send(request, true);
      },
      show(plan, { input, stale }) {
        if (stale) return;
        options ??= importOptions(project, input.query?.name, () => look({ ...input, query: options.query() }));
        options.follow(plan);
        if (!options.node.isConnected) fill(choices, options.node);
        node.ariaBusy = "false";
        preview.show(plan);
        if (plan.skipped.some(({ reason }) => reason.includes("`encoding="))) encoding.offer();
        const changed = plan.created.length + plan.updated.length;
        const action = changed ? `Import ${count(changed, "level")}` : "Keep these options";
        fill(faults);
        fill(actions, plan.levels.length > 0 && button(action, () => carryOut(input), { look: "primary" }));
      },
      fail(problem, { input, stale }) {
        if (stale) return;
        node.ariaBusy = "false";
        if (!options) fill(choices);
        fill(faults, refusal(encoding.offerFor(problem), () => look(input)));
      },
    });

    /** With no `query` after the first, a field is at fault. */
    function look(request) {
      if (choices.inert || !node.isConnected) return; // a pause in typing can end after Import is pressed
      fill(actions);
      if (options && !request.query) return tryOut.cancel();
      node.ariaBusy = "true";
      tryOut(request);
    }

    async function carryOut(request) {
      const query = options.query();
      if (!query) return;
      choices.inert = true;
      try {
        announce(project, await send({ ...request, query }, false));
        close(true);
      } catch (problem) {
        if (!(problem instanceof Problem) || !node.isConnected) throw problem;
        fill(faults, refusal(problem)).scrollIntoView({ block: "nearest" });
      } finally {
        choices.inert = false;
      }
    }

    let copy; // so that what is imported is what was shown, even if the file is saved again meanwhile
    function startOver() {
      options = null;
      preview.clear();
      fill(faults);
      fill(choices, loading());
      look({ ...copy });
    }

    file.input.addEventListener("click", () => (file.input.value = "")); // so the same file, mended, is a change
    file.input.addEventListener("change", () => {
      const chosen = file.read();
      if (!chosen) return;
      copy = { blob: chosen.arrayBuffer().then((bytes) => new Blob([bytes])), fileName: nameOfFile(chosen) || "level" };
      encoding.forget();
      startOver();
    });
    encoding.input.addEventListener("change", startOver);
    return node;
  });
}
