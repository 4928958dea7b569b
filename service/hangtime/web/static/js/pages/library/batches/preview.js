// Many profiles changed in one step. What is applied is only ever what the dry run showed, and it can be undone.

import { dialog } from "../../../forms/dialog.js";
import { fill, h } from "../../../lib/dom.js";
import { newest } from "../../../lib/newest.js";
import { mayLeave, refresh } from "../../../lib/router.js";
import { count, labelOf } from "../../../lib/words.js";
import { post } from "../../../server/api.js";
import { driftingIn } from "../../../server/catalogue.js";
import { only } from "../../../server/documents.js";
import { apiUrl } from "../../../server/places.js";
import { button, trouble } from "../../../ui/buttons.js";
import { changesTable, numberLabel, text } from "../../../ui/changes.js";
import { inBatches } from "../../../ui/paged.js";
import { loading, note, table, tags } from "../../../ui/parts.js";
import { toast } from "../../../ui/toast.js";

const STALE = "Nothing was saved, because someone changed these profiles meanwhile. This is what would happen now.";
const UNANSWERED =
  "No answer came, so this may or may not have been saved. Sending it again is safe: it is never applied twice.";
const REVIVED = "A deleted profile had each of these names, and its history will carry on under the new one:";

function tally({ created, updated, deleted, unchanged, levels }) {
  const ofLevels = Object.keys(LEVEL_HEADINGS).flatMap((part) => levels?.[part] ?? []).length;
  if (ofLevels && !unchanged && ![created, updated, deleted].flat().length) return count(ofLevels, "level");
  const parts = [
    (unchanged || created.length > 0) && `${created.length} new`,
    `${updated.length} changed`,
    deleted.length > 0 && `${deleted.length} deleted`,
    unchanged && `${unchanged.length} the same`,
  ];
  return parts.filter(Boolean).join(", ");
}

const LEVEL_HEADINGS = { created: "New levels", updated: "Changed levels", deleted: "Deleted levels" };

function sizeOf({ created, updated, deleted, settings, levels }) {
  const ofLevels = Object.keys(LEVEL_HEADINGS).map((part) => levels[part]);
  return [created, updated, deleted, Object.keys(settings), ...ofLevels].flat().length;
}

/** A row for each new profile, so that a number that was misread can be seen. */
function additionsTable(additions) {
  const said = (changes, label) => Object.entries(changes).map(([key, { to }]) => `${label(key)} ${text(to, 15)}`);
  const row = ({ name, params, values, fields: { kind, base, unit, scale } }) => {
    const factors = Object.entries(scale?.to ?? {}).map(([key, factor]) => `${numberLabel(key)} × ${text(factor, 15)}`);
    const numbers = [...said(params, labelOf), ...said(values, String), ...factors];
    return [h("b", name), base ? `variant of ${base.to}` : kind.to, unit.to, numbers.join("; ")];
  };
  return table(["New", "Kind", "Unit", "Numbers"], additions.map(row));
}

function planView(plan) {
  const { created, changes, deleted, levels, settings } = plan;
  const { additions, renamed = [], revived = [], warnings = [] } = plan; // only an import has these
  const listed = (items, size, render) => items.length > 0 && inBatches(items, size, render);
  const named = (title, names) => listed(names, 60, (some) => h("div.row", title && h("h3", title), tags(some)));
  const legalNames = (some) => table(["In the file", "Will be named"], some.map(({ from, to }) => [from, to]));
  const change = ({ name, metrics = {}, ...diff }) => {
    const felt = only(metrics, (metric) => driftingIn(metrics).includes(metric));
    return h("div.changed", h("h3", name), changesTable({ ...diff, metrics: felt }, { blank: "default" }));
  };
  return [
    note("info", `${tally(plan)}. Nothing is saved yet.`),
    revived.length > 0 && note("warning", REVIVED, named(null, revived)),
    listed(warnings, 10, (some) => some.map(({ detail }) => note("warning", detail))),
    Object.keys(settings).length > 0 && h("div", h("h3", "Project settings"), changesTable({ fields: settings })),
    listed(renamed, 20, legalNames),
    additions ? listed(additions, 50, additionsTable) : named("New", created),
    named("Deleted", deleted),
    Object.entries(LEVEL_HEADINGS).map(([part, title]) => named(title, levels[part])),
    listed(changes, 20, (some) => some.map(change)),
  ];
}

/**
 * Call `show(send)`, where `send({ dry_run, digest })` makes the request. `verb` and `done` are such as "Import" and
 * "Imported". `explain(problem)` draws a refusal.
 */
export function batchPreview(project, { verb, done, close, explain = trouble }) {
  const node = h("div.stack");
  let resend = null; // while a change has been sent and not answered

  /** Meanwhile the dialog's fields are locked, since a new preview would invite applying it twice. */
  function setPending(again) {
    resend = again;
    for (const each of node.parentElement?.children ?? []) each.inert = Boolean(again) && each !== node;
  }

  const ask = newest({
    ask: ({ send }) => send({ dry_run: true }),
    show(plan, { input: { send, news }, stale }) {
      if (stale) return;
      const size = sizeOf(plan);
      const action = size > 0 && `${verb} ${count(size, "change")}`;
      const proceed = action && button(action, () => commit(send, plan), { look: "primary" });
      fill(node, news, planView(plan), proceed && h("div.row.actions", proceed));
      news?.scrollIntoView({ block: "nearest" });
    },
    fail: (problem, { stale }) => stale || refuse(problem),
  });

  function refuse(problem) {
    if (!node.isConnected) return toast(problem.message, { tone: "fail" }); // they left without waiting
    fill(node, explain(problem)).firstChild?.scrollIntoView({ block: "nearest" });
  }

  async function commit(send, plan) {
    setPending(() => commit(send, plan));
    const applied = await send({ digest: plan.digest }).catch((problem) => {
      if (problem.isUnanswered) return offerAgain();
      setPending(null);
      if (problem.status === 412 && node.isConnected) show(send, note("fail", STALE));
      else refuse(problem);
    });
    if (!applied) return;
    setPending(null);
    const more = applied.batch && button("Undo", () => undoBatch(project, applied.batch));
    toast(`${done}: ${tally(applied)}.`, { more });
    if (node.isConnected) refresh();
    close();
  }

  function offerAgain() {
    const again = button("Send it again", resend, { look: "primary" });
    if (!node.isConnected) return toast(UNANSWERED, { tone: "warning", more: again });
    fill(node, note("warning", UNANSWERED), h("div.row.actions", again));
    node.closest("dialog").onclose = () => {
      close();
      if (!resend) return;
      refresh(); // so that the library shows whether it was saved
      offerAgain();
    };
  }

  function show(send, news) {
    fill(node, loading());
    ask({ send, news });
  }

  function clear() {
    ask.cancel();
    fill(node);
  }
  return { node, show, clear };
}

export async function undoBatch(project, id) {
  if (!(await mayLeave())) return; // its toast may have followed them into an editor
  const about = "Each profile and level gets a new revision equal to the one before, and settings are put back.";
  await dialog({ title: `Undo batch ${id}`, about, wide: true }, (close) => {
    const preview = batchPreview(project, { verb: "Undo", done: "Undone", close });
    preview.show((how) => post(apiUrl(project, "batches", id, "undo"), how));
    return preview.node;
  });
}
