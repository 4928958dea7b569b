// A form that sends its fields, and puts each fault beside its field.

import { Problem } from "../lib/api.js";
import { withoutBlanks } from "../lib/documents.js";
import { fill, h } from "../lib/dom.js";
import { placeFaults, tryRead } from "./fields.js";
import { note } from "./parts.js";

/** `submit` gets the values by name, without blank or hidden fields. `body` is their layout. */
export function form({ fields = [], body = fields.map((each) => each.node), action, look = "primary", submit, more }) {
  const faults = h("div.stack");
  const send = h(`button.button.${look}`, action);
  const node = h("form.stack", { onsubmit, novalidate: true }, body, faults, h("div.row.actions", more, send));

  async function onsubmit(event) {
    event.preventDefault();
    if (send.ariaBusy) return;
    fill(faults);
    const shown = fields.filter((each) => !each.node.closest("[hidden]"));
    const read = shown.map((each) => tryRead(each));
    send.ariaBusy = "true";
    try {
      if (read.every(Boolean)) await submit(withoutBlanks(Object.fromEntries(shown.map(pairWith(read)))));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      fill(faults, placeFaults(error, fields).map((text) => note("fail", text)));
    } finally {
      send.ariaBusy = null;
    }
    node.querySelector("[aria-invalid]")?.focus();
  }
  return node;
}

const pairWith = (read) => (each, index) => [each.name, read[index].value];

/** For a `submit` to refuse one field by itself. */
export const faultAt = (name, detail) => new Problem({ detail, errors: [{ pointer: `/${name}`, detail }] });
