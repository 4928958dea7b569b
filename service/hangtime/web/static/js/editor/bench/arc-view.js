// The main picture: the exact arcs, the band of shorter hops, each rate's real steps, and the checks' ledges.

import { fill, h } from "../../lib/dom.js";
import { number } from "../../lib/numbers.js";
import { arcPlot, bestAxis } from "../../plots/arc-plot.js";
import { ledgesOf } from "../../plots/ledges.js";
import { rateMark } from "../../plots/surface.js";
import { switcher } from "../../ui/buttons.js";

const AXES = [["x", "Distance"], ["t", "Time"]];

/** `show` takes any of { flight, stepped, savedArc, recorded }. `overlay` is from `dragging`, if it can be edited. */
export function arcView(overlay = () => ({})) {
  const plot = arcPlot("The flight");
  const legend = h("div.legend");
  const axes = switcher("Plot against", AXES, "x", (axis) => show({ axis }));
  const hint = h("span.hint", "Drag the apex or the landing");
  const hiddenRates = new Set();
  const state = { axis: "x" };
  let legendShows = null;

  function show(changes) {
    const { flight, stepped, savedArc, recorded = [] } = Object.assign(state, changes);
    if (!flight) return;
    axes.hidden = bestAxis(flight.arc) === "t";
    const axis = axes.hidden ? "t" : state.axis;
    const { handles, bend } = overlay(flight, axis);
    hint.hidden = !handles;
    const bent = (points) => (bend ? points.map(bend) : points);

    const varies = flight.hop.length > 0 && flight.metrics.min_apex_height < flight.metrics.apex_height * 0.999;
    const stands = flight.standing.length > 0;
    const length = (value) => `${number(value, 3)} ${flight.document.unit}`;
    const moves = [
      [flight.dash, "dash", (metrics) => `With a dash, ${length(metrics.dash_gap)} far`],
      [flight.wallJump, "wall-jump", (metrics) => `Wall jump, ${length(metrics.wall_jump_height)} high`],
    ].filter(([points]) => points.length > 0);
    const keys = [
      ["exact", stands ? "Running jump" : "Exact arc"],
      stands && ["standing", `Standing jump, ${length(flight.standing.at(-1).x)} far`],
      ...moves.map(([, look, words]) => [look, words(flight.metrics)]),
      varies && ["band", "Short hops"],
      savedArc && ["other", "Saved"],
      recorded.length > 0 && ["recorded", "Recorded"],
    ];
    const arcs = [
      savedArc && { points: savedArc, look: "other" },
      flight.tail.length && { points: bent(flight.tail), look: "faint" },
      varies && { points: bent(flight.hop), look: "hop" },
      stands && { points: bent(flight.standing), look: "standing" },
      ...(bend ? [] : moves).map(([points, look]) => ({ points, look })), // a drag cannot foretell them
      { points: bent(flight.arc), look: "exact" },
    ].filter(Boolean);
    const rates = (stepped?.simulations ?? []).map((each) => {
      return { ...each, index: stepped.assessment.rows.findIndex((row) => row.fps === each.fps) };
    });
    plot.node.classList.toggle("bending", Boolean(bend));
    plot.show({
      axis,
      arcs,
      handles,
      recorded,
      unit: flight.document.unit,
      band: varies && [bent(flight.arc), bent(flight.hop)],
      steps: rates.filter(({ fps }) => !hiddenRates.has(fps)),
      ledges: ledgesOf(flight.document, stepped?.assessment.checks),
    });
    showLegend(keys.filter(Boolean), rates);
  }

  function showLegend(keys, rates) {
    const shows = String([keys, rates.map(({ fps }) => fps)]);
    if (shows === legendShows) return;
    legendShows = shows;
    fill(legend, keys.map(([look, text]) => h("span.key", h(`i.swatch.${look}`), text)), rates.map(rateToggle));
  }

  function rateToggle({ fps, index }) {
    function onclick({ currentTarget }) {
      if (!hiddenRates.delete(fps)) hiddenRates.add(fps);
      currentTarget.ariaPressed = String(!hiddenRates.has(fps));
      show();
    }
    const attributes = { type: "button", title: "Show this rate's steps", "aria-pressed": !hiddenRates.has(fps) };
    return h("button.key", { ...attributes, onclick }, rateMark(index), `${number(fps)} fps`);
  }

  return { node: h("div.arc-view", plot.node, legend), tools: h("div.row.arc-tools", hint, axes), show };
}
