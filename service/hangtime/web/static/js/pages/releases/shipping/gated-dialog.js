// The dialog through which every release reaches a channel. It sends only what it has shown.

import { formDialog } from "../../../forms/dialog.js";
import { field } from "../../../forms/fields.js";
import { faultAt } from "../../../forms/form.js";
import { fill, h } from "../../../lib/dom.js";
import { Problem } from "../../../server/api.js";
import { note } from "../../../ui/parts.js";
import { toast } from "../../../ui/toast.js";
import { redraw, servingOf } from "../channels.js";
import { NEEDS_APPROVAL, inBrief, overridable, plannedChanges, rulings } from "../plan.js";

const REASON = { name: "force_reason", label: "Reason to override the refusal" };

/** Says who changed the channel, if anyone did. */
export function channelNews(before, now) {
  if (before.revision === now.revision) return null;
  if (!now.release) return note("warning", `\`${now.name}\` has been deleted.`);
  return note("warning", servingOf(now), h("p", `${now.updated_by} changed it.`));
}

/**
 * `seen` is { channel, plan }, and `lookAgain()` gives a fresh one. A move that needs no gate has no plan.
 * `send(values, seen)` does the write, and gives a sentence that says what it did.
 * `action(seen)` names the button. `remarks(seen)` and `changes(seen)` are drawn before and after the gate's rulings.
 * `news(before, now)` explains a conflict, and `reason` is one that was given already.
 * `isGated(values, channel)` is false for values that the gate will not be asked about.
 */
export async function gatedDialog(project, spec) {
  let { seen } = spec;
  const { title, about, lookAgain, send, remarks, news, fields = [], isGated = () => true } = spec;
  const { changes = ({ plan }) => plannedChanges(plan) } = spec;
  const [above, below, action] = [h("div.stack"), h("div.stack"), h("span")];
  const reason = field({ ...REASON, value: spec.reason });
  const refused = () => (seen.plan ? overridable(seen.plan) : []);

  function draw() {
    fill(above, remarks?.(seen), seen.plan && rulings(project, seen.plan, reread));
    fill(below, changes(seen));
    fill(action, spec.action(seen));
    reason.node.hidden = !refused().length;
    fill(reason.node.querySelector(".help"), `It is kept with your name, and covers only this: ${inBrief(refused())}.`);
  }

  async function reread() {
    const before = seen;
    seen = await lookAgain();
    if (refused().some((code) => !before.plan?.refusals.some((each) => each.code === code))) reason.show("");
    draw();
    return [channelNews(before.channel, seen.channel), news?.(before, seen)];
  }

  async function submit(values) {
    const overrides = isGated(values, seen.channel) ? refused() : [];
    if (overrides.length && !values.force_reason) throw faultAt(REASON.name, "This is needed, to ship it anyway.");
    try {
      toast(await send({ ...values, overrides }, seen));
    } catch (problem) {
      if (problem.code === NEEDS_APPROVAL) return void toast(`Release ${problem.release} waits for approval.`);
      if (!problem.refusals) throw problem;
      await reread();
      throw new Problem({ detail: `Nothing was shipped: ${inBrief(problem.refusals.map(({ code }) => code))}.` });
    }
  }

  draw();
  const body = [fields.map(({ node }) => node), above, reason.node, below];
  const look = refused().length ? "danger" : "primary";
  const form = { fields: [...fields, reason], body, action, look, submit, reread };
  const done = await formDialog({ title, about, wide: true, ...form });
  if (done || seen !== spec.seen) redraw(project);
  return done;
}
