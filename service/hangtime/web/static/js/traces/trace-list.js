// The stored traces, each with a tick box.

import { formDialog } from "../forms/dialog.js";
import { h, refill } from "../lib/dom.js";
import { number } from "../lib/numbers.js";
import { ago, count } from "../lib/words.js";
import { getIfThere, remove } from "../server/api.js";
import { apiUrl } from "../server/places.js";
import { button, iconButton } from "../ui/buttons.js";
import { cardHead, table, when } from "../ui/parts.js";

const INPUTS = ["jump", "move", "dash", "climb"];

/** `onChange` follows any change to which are there, or ticked. */
export function traceList(project, stored, ticked, onChange) {
  const traces = new Map(stored.map((trace) => [trace.name, trace]));
  const ticks = new Set(ticked);
  const names = () => [...traces.keys()].sort(new Intl.Collator("en", { numeric: true }).compare);
  const chosen = () => names().filter((name) => ticks.has(name));
  const [head, rows] = [h("div"), h("div.trace-list")];

  function showHead() {
    const title = chosen().length ? `${chosen().length} of ${traces.size} ticked` : "Tick the traces of one build";
    const untick = () => (ticks.clear(), changed());
    refill(head, cardHead(title, chosen().length > 0 && button("Untick all", untick, { look: "quiet" })));
  }

  function show() {
    const headings = ["Trace", "Length", "Rate", "Inputs", "Uploaded", ""];
    showHead();
    refill(rows, table(headings, names().map((name) => row(traces.get(name)))));
  }
  const changed = () => (show(), onChange());

  function row({ name, seconds, frames, mean_fps, columns, created_by, created_at }) {
    function onchange({ target }) {
      ticks[target.checked ? "add" : "delete"](name);
      showHead();
      onChange();
    }
    return [
      h("label", h("input", { type: "checkbox", checked: ticks.has(name), onchange }), h("b", name)),
      [`${number(seconds, 3)} s `, h("small", count(frames, "frame"))],
      `${number(mean_fps, 3)} fps`,
      INPUTS.filter((each) => columns.includes(each)).join(", ") || h("span.soft", "none"),
      h("span.soft", `${created_by}, `, when(created_at)),
      h("div.row.actions", iconButton("trash", `Delete ${name}`, () => confirmDeleting(name))),
    ];
  }

  async function confirmDeleting(name) {
    const url = apiUrl(project, "traces", name);
    let seen = traces.get(name);
    const deleted = await formDialog({
      title: `Delete ${name}?`,
      about: "It cannot be brought back. Profiles that were fitted to it are kept.",
      action: "Delete",
      look: "danger",
      submit: () => seen && remove(url, { revision: seen.sha256 }),
      async reread() {
        seen = await getIfThere(url);
        return h("p.soft", seen ? `${seen.created_by} replaced it ${ago(seen.created_at)}.` : "It is gone already.");
      },
    });
    if (!deleted) return;
    traces.delete(name);
    changed();
  }

  function add(trace) {
    traces.set(trace.name, trace);
    ticks.add(trace.name);
    changed();
  }

  show();
  return { node: h("div", head, rows), names, chosen, add };
}
