// The layout that the editor and a share link have in common.

import { fill, h, set } from "../lib/dom.js";
import { playView } from "../play/play-view.js";
import { tabs } from "../ui/buttons.js";
import { note } from "../ui/parts.js";
import { arcView } from "./arc-view.js";
import { needsCard } from "./needs.js";
import { driftCard, metricsCard } from "./readouts.js";

/** `controls` go on the left. `draft` and `overlay` make it editable; `aim` and `spread` are for a projectile. */
export function bench({ controls, rates, signal, draft, overlay, aim, spread }) {
  const [arc, play] = [arcView(overlay), playView(rates, signal)];
  const [metrics, drift, needs] = [metricsCard(), driftCard(), needsCard(draft)];
  const [warnings, faults] = [h("div.stack.warnings"), h("div.stage-faults")];
  const problems = new Map();

  const views = tabs("View", { Arc: arc.node, ...(aim && { Aim: aim.node }), Play: play.node }, (title) => {
    arc.tools.classList.toggle("away", title !== "Arc");
    play.tools.classList.toggle("away", title !== "Play");
    play.run(title === "Play");
    aim?.show();
  });
  play.tools.classList.add("away");
  const head = h("header.card-head", views, arc.tools, play.tools);
  // After a click, the arrow keys are for playing. Someone who came by keyboard still needs them for the switches.
  const handOver = ({ target }) => target.matches(":focus-visible") || play.focus();
  set(head, { onclick: handOver, onchange: handOver });

  const node = h(
    "div.bench",
    h("section.card.stage", { "aria-label": "Flight" }, head, faults, arc.node, aim?.node, play.node),
    h("section.card.stack.controls", { "aria-label": "Parameters" }, controls),
    h("div.stack.readouts", metrics.node, warnings, drift.node),
    h("div.stack.below", spread?.node, needs.node),
  );

  return {
    node,
    redraw: () => arc.show(),

    /** Each `source` has at most one problem at a time, and the newest of them is shown. */
    showProblem(source, problem) {
      problems.delete(source);
      if (problem) problems.set(source, problem);
      fill(faults, [...problems.values()].slice(-1).map(({ message }) => note("fail", message)));
    },

    /** `loop` is resolved. */
    showFlight(flight, loop, savedArc) {
      arc.show({ flight, savedArc });
      play.show(flight, loop);
      for (const part of [metrics, aim, spread]) part?.show(flight);
    },

    showStepped(document, stepped) {
      const { assessment, curve } = stepped;
      arc.show({ stepped });
      drift.show({ document, curve, swept: assessment });
      needs.show(document, assessment);
      fill(warnings, assessment.warnings.map(({ detail }) => note("warning", detail)));
    },

    showUnjudged: (document) => needs.show(document),
  };
}
