// The editor: keeps the bench in step with the draft.

import { aimView } from "../editor/aim-view.js";
import { bench } from "../editor/bench.js";
import { Draft } from "../editor/draft.js";
import { dragging } from "../editor/dragging.js";
import { askFlight, askLoop } from "../editor/flights.js";
import { intent } from "../editor/intent.js";
import { parameterFacts } from "../editor/readouts.js";
import { sliders } from "../editor/sliders.js";
import { spreadCard } from "../editor/spread-card.js";
import { toolbar } from "../editor/toolbar.js";
import { get } from "../lib/api.js";
import { resolvedLoop } from "../lib/catalogue.js";
import { same } from "../lib/documents.js";
import { h } from "../lib/dom.js";
import { newest } from "../lib/newest.js";
import { apiUrl } from "../lib/places.js";
import { may } from "../lib/session.js";
import { tabs } from "../ui/buttons.js";

export async function editorPage({ project, name, signal }) {
  const draft = new Draft(project, await get(apiUrl(project, "profiles", name)));
  if (signal.aborted) return null;
  const editing = may("designer") ? editingParts(draft, () => view) : null;
  const throws = draft.document.kind === "projectile";
  const view = bench({
    signal,
    rates: project.fps,
    controls: parameterFacts(draft.document),
    aim: throws ? aimView(draft, editing && ((angle_deg) => draft.setParams({ angle_deg }))) : null,
    spread: throws ? spreadCard() : null,
    ...editing,
  });

  let saved = null; // { revision, arc }, to draw behind the unsaved one
  const showFlight = newest({
    ask: askFlight,
    pauseMs: 40,
    show(flight) {
      const unchanged = same(flight.document.params, draft.saved.params);
      if (unchanged) saved = { revision: draft.saved.revision, arc: flight.arc };
      const savedArc = !unchanged && saved?.revision === draft.saved.revision ? saved.arc : null;
      view.showProblem("flight", null);
      view.showFlight(flight, resolvedLoop(draft.loop), savedArc);
      editing?.wishes.show(flight);
    },
    fail(problem, { stale }) {
      if (stale) return;
      view.showProblem("flight", problem);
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
      view.showProblem("loop", problem);
      view.showUnjudged(input.document);
    },
  });

  function update() {
    view.node.ariaBusy = "true";
    view.showProblem("drag", null);
    showFlight(draft.document);
    showStepped({ document: draft.document, loop: draft.loop, project });
  }
  draft.onChange(update);
  update();
  view.showUnjudged(draft.document);
  return h("div.page.wide", toolbar(draft, signal), view.node);
}

function editingParts(draft, viewOf) {
  const [rows, wishes] = [sliders(draft), intent(draft)];
  const report = (problem) => viewOf().showProblem("drag", problem);
  const overlay = dragging(draft, { redraw: () => viewOf().redraw(), report });
  const controls = [tabs("Edit by", { Parameters: rows.node, Intent: wishes.node }), rows.node, wishes.node];
  return { draft, overlay, controls, rows, wishes };
}
