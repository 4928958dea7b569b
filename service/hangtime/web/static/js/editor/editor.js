// The editor: keeps the bench in step with the draft.

import { h } from "../lib/dom.js";
import { newest } from "../lib/newest.js";
import { resolvedLoop, resolvedParams } from "../server/catalogue.js";
import { flies, same } from "../server/documents.js";
import { getPresent } from "../server/present.js";
import { may } from "../server/session.js";
import { traceOverlay } from "../traces/overlay.js";
import { tabs } from "../ui/buttons.js";
import { aimView } from "./bench/aim-view.js";
import { bench } from "./bench/bench.js";
import { parameterFacts } from "./bench/readouts.js";
import { spreadCard } from "./bench/spread-card.js";
import { dragging } from "./controls/dragging.js";
import { intent } from "./controls/intent.js";
import { sliders } from "./controls/sliders.js";
import { Draft } from "./draft.js";
import { valueFacts, valuesCard } from "./family/values.js";
import { askFlight, askLoop } from "./flights.js";
import { inLevels } from "./levels/in-levels.js";
import { levelsOf } from "./levels/trials.js";
import { toolbar } from "./toolbar.js";

export async function editorPage({ project, name, query, signal }) {
  const draft = await Draft.open(project, await getPresent(project, "profiles", name));
  const played = draft.document.kind === "jump" ? await levelsOf(project, draft.saved.name) : [];
  if (signal.aborted) return null;
  const values = may("designer") ? valuesCard(draft) : valueFacts(draft.document);
  if (!flies(draft.document)) return h("div.page.narrow", toolbar(draft, signal), values);
  const editing = may("designer") ? editingParts(draft, () => view) : null;
  const throws = draft.document.kind === "projectile";
  const view = bench({
    signal,
    values,
    rates: project.fps,
    controls: parameterFacts(draft.document),
    aim: throws ? aimView(draft, editing && ((angle_deg) => draft.setParams({ angle_deg }))) : null,
    spread: throws ? spreadCard() : null,
    levels: played.length ? inLevels(draft, played, { signal, reveal: () => view.reveal("Level") }) : null,
    traces: (draw) => traceOverlay(project, { kind: draft.document.kind, first: query.trace, draw }),
    ...editing,
  });

  let saved = null; // { revision, arc }, to draw behind the unsaved one
  const showFlight = newest({
    ask: askFlight,
    pauseMs: 40,
    show(flight) {
      const unchanged = same(resolvedParams(flight.document), draft.saved.resolved.params);
      if (unchanged) saved = { revision: draft.saved.revision, arc: flight.arc };
      const savedArc = !unchanged && saved?.revision === draft.saved.revision ? saved.arc : null;
      view.showProblem("flight", null);
      view.showFlight(flight, resolvedLoop(draft.loop), savedArc);
      editing?.wishes.show(flight);
    },
    fail(problem, { stale }) {
      if (stale) return;
      view.showProblem("flight", problem, update);
      view.showUnflown(draft.document);
      if (problem.faults) editing?.rows.showFaults(problem);
    },
  });
  const showStepped = newest({
    ask: askLoop,
    pauseMs: 300,
    show(stepped, { input, stale }) {
      view.showProblem("loop", null);
      view.showStepped(input.document, stepped);
      view.node.ariaBusy = String(stale);
    },
    fail(problem, { input, stale }) {
      if (stale) return;
      view.showProblem("loop", problem, update);
      view.showUnjudged(input.document);
      view.node.ariaBusy = "false";
    },
  });

  function update() {
    view.node.ariaBusy = "true";
    view.showProblem("drag", null);
    showFlight(draft.document);
    showStepped({ document: draft.document, loop: draft.loop, project });
  }
  draft.onChange(update);
  addEventListener("online", update, { signal });
  view.showUnjudged(draft.document);
  update();
  return h("div.page.wide", toolbar(draft, signal), view.node);
}

function editingParts(draft, viewOf) {
  const [rows, wishes] = [sliders(draft), intent(draft)];
  const report = (problem) => viewOf().showProblem("drag", problem);
  const overlay = dragging(draft, { redraw: () => viewOf().redraw(), report });
  const ways = tabs("Edit by", { Parameters: rows.node, Intent: wishes.node }, wishes.onReveal);
  const controls = [ways, rows.node, wishes.node];
  return { draft, overlay, controls, rows, wishes };
}
