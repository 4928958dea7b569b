// Design by typing what the flight should do.

import { catalogue, unitFor } from "../lib/catalogue.js";
import { withoutBlanks } from "../lib/documents.js";
import { fill, h } from "../lib/dom.js";
import { number, rounded } from "../lib/numbers.js";
import { labelOf } from "../lib/words.js";
import { field, liveField, placeFaults, tryRead } from "../ui/fields.js";
import { note } from "../ui/parts.js";
import { NEEDED, SETTLES, designer } from "./designer.js";

export function intent(draft) {
  const { kind } = draft.document;
  const faults = h("div.stack");
  let wishing = false; // the parameters came from these fields, so the fields keep what was typed

  const fields = Object.keys(SETTLES[kind]).map((name, index) => {
    const { help } = catalogue.metrics[kind].find((each) => each.name === name);
    const required = index < NEEDED[kind];
    const made = liveField({ name, help, required, label: labelOf(name), type: "number" }, solve);
    made.node.classList.add("parameter");
    return { ...made, required };
  });
  const loops = draft.project.fps.map((fps) => [fps, `the game loop at ${number(fps)} fps`]);
  const help = "A game loop strays from the exact arc. Pick a frame rate to make up for that.";
  const rate = field({ label: "Make it true for", type: "number", choices: [["", "the exact arc"], ...loops], help });
  rate.input.addEventListener("change", solve);

  const wish = designer(draft, (problem) => {
    fill(faults, problem && placeFaults(problem, fields).map((text) => note("fail", text)));
  });
  draft.onChange((gesture) => (wishing = Boolean(gesture.isIntent)));

  function solve() {
    const read = fields.map((each) => tryRead(each));
    if (!read.every(Boolean)) return;
    const wanted = withoutBlanks(Object.fromEntries(fields.map(({ name }, index) => [name, read[index].value])));
    const fps = rate.read();
    wishing = true;
    wish({ wanted, fps, digits: fps ? 8 : 6, gesture: { isIntent: true } });
  }

  function show({ document, metrics }) {
    for (const each of fields) {
      const value = rounded(metrics[each.name], 5);
      each.input.placeholder = value;
      each.showUnit(unitFor(document, each.name));
      if (wishing) continue;
      each.show(each.required ? value : undefined);
      each.fail();
    }
    if (!wishing) rate.show("");
  }
  const about = h("p.soft", "Say what you want, and the parameters follow. A blank leaves its parameter alone.");
  return { node: h("div.stack", about, fields.map((each) => each.node), rate.node, faults), show };
}
