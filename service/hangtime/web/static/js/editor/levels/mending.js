// Mend: the smallest change of the chosen parameters that passes every check and goal.

import { dialog } from "../../forms/dialog.js";
import { field } from "../../forms/fields.js";
import { fill, h } from "../../lib/dom.js";
import { labelOf } from "../../lib/words.js";
import { Problem } from "../../server/api.js";
import { catalogue, resolvedParams } from "../../server/catalogue.js";
import { differences, only } from "../../server/documents.js";
import { postJob } from "../../server/jobs.js";
import { button, trouble } from "../../ui/buttons.js";
import { changesTable } from "../../ui/changes.js";
import { loading, note } from "../../ui/parts.js";

const ABOUT = "Finds the least change that passes every check and goal, and breaks no variant. Tick what may change.";
const USUALLY_FREE = "v0";

/** `failure` names what it stands beside. */
export const mendButton = (draft, failure) => button("Mend", () => mend(draft), { label: `Mend ${failure}` });

async function mend(draft) {
  await draft.settled();
  const { project, saved, document: profile, loop } = draft;
  const now = resolvedParams(profile);
  // A change is a share of the value, so one that is 0 has none. Defaults that nobody set would only be clutter.
  const isInUse = ({ name, group }) => now[name] && (name in profile.params || group === "basics");
  const mayChange = (each) => each.type === "number" && isInUse(each);
  const ticks = catalogue.params[profile.kind].filter(mayChange).map(({ name }) => {
    return field({ name, label: labelOf(name), type: "checkbox", value: name === USUALLY_FREE });
  });
  const request = { profile, loop, draft_of: `${project.name}/${saved.name}` };
  let run = new AbortController();

  await dialog({ title: `Mend ${saved.name}`, about: ABOUT, cancellable: true }, (close, dismiss) => {
    const [outcome, actions] = [h("div.stack", { "aria-live": "polite" }), h("div.row.actions")];
    const cancel = button("Cancel", dismiss, { look: "plain.dismiss" });

    function show({ found, params, changes, blocking, detail }) {
      if (!found) {
        const title = blocking.length > 1 ? "No change passes all of these at once:" : "No change passes this:";
        const names = h("ul", blocking.map((name) => h("li", name)));
        return fill(outcome, note("fail", title, names, h("p", "Tick another parameter, or change what is asked.")));
      }
      const moved = only(params, (name) => name in changes);
      if (!Object.keys(moved).length) return fill(outcome, note("pass", detail));
      const diff = { params: differences(only(now, (name) => name in moved), moved) };
      const table = changesTable(diff, { headings: ["Now", "Mended"], profile });
      fill(outcome, note("pass", detail), table);
      const apply = () => close(draft.setParams(moved));
      fill(actions, cancel, button("Apply", apply, { look: "primary" }));
    }

    async function look() {
      run.abort();
      const { signal } = (run = new AbortController());
      const free = ticks.filter((tick) => tick.read()).map(({ name }) => name);
      fill(actions, cancel);
      fill(outcome, free.length ? loading() : note("info", "Tick at least one."));
      if (!free.length) return;
      const reply = await postJob("/v1/physics/mend", { ...request, free }, { signal }).catch((error) => error);
      if (signal.aborted) return;
      if (reply instanceof Problem) fill(outcome, trouble(reply, look));
      else show(reply);
    }

    look();
    const choices = h("div.choices", { role: "group", "aria-label": "May change", onchange: look });
    return [fill(choices, ticks.map((tick) => tick.node)), outcome, actions];
  });
  run.abort();
}
