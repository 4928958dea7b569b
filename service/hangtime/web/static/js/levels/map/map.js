// A picture of a level, with what the search found in it.

import { fill, h, newId, set, svg } from "../../lib/dom.js";
import { surface } from "../../plots/surface.js";
import { iconButton } from "../../ui/buttons.js";
import { framePerfect, shareOf, standingStill, withSurfaces } from "../reach.js";
import { bodyAt, boundsOf, grown, middleOf, outline } from "../shapes.js";
import { Camera, steer } from "./camera.js";
import { framesOf } from "./framing.js";
import { marks } from "./marks.js";
import { ladderPath, moverPaths, path, paths, shapePaths, springPaths } from "./scenery.js";

const KEYS = "Drag or use the arrow keys to pan. Scroll, pinch, or press + and − to zoom.";
const WAYS = ["lost", "gained"];

const top = ({ x, y, w, points }) => (points ? `M${points.join(" ")}` : `M${x} ${y}h${w}`);

/** `looks` has a list of platforms for each look. This draws those that are on one mover, or on none. */
function topPaths(looks, mover) {
  return Object.entries(looks).map(([look, platforms]) => {
    return paths(look, platforms.filter((each) => each.mover === mover?.name), (some) => some.map(top).join(""));
  });
}

/** Stripes, so that a hazard is not told by its colour alone. */
function stripes(id) {
  const tile = { id, width: 6, height: 6, patternUnits: "userSpaceOnUse" };
  return svg("pattern.stripes", tile, svg("rect", { width: 6, height: 6 }), svg("rect", { width: 2, height: 6 }));
}

/** `hand()` is as `steer` takes it. */
export function levelMap(title, hand = () => ({})) {
  const layers = Array.from({ length: 6 }, () => svg("g"));
  const [ground, findings, things, moving, route, passing] = layers;
  const [stage, signs, hatch] = [svg("g", layers), svg("g"), stripes(newId())];
  const { node: screen, canvas } = surface("map", { "aria-hidden": true }, (width, height) => {
    camera.resize(width, height);
    draw();
  });
  let [shown, frame, movers] = [null, null, null];
  let begun = []; // the route's moves, each with its place
  const camera = new Camera(() => (frame ??= requestAnimationFrame(draw)));

  function draw() {
    frame = null;
    if (!shown || !camera.width) return;
    const { zoom } = camera;
    set(stage, { transform: `translate(${camera.pixel({ x: 0, y: 0 })}) scale(${zoom} ${-zoom})` });
    set(hatch, { patternTransform: `scale(${1 / zoom}) rotate(-45)` });
    fill(signs, marks(camera, shown, begun));
  }

  /**
   * Besides the `level`: its `reach`, the `verdicts` of its goals by name, a `change` of what is lost and gained, and
   * `cautions`, which are rectangles.
   */
  function show({ level, reach, verdicts, change, cautions = [] }) {
    const hazardFill = `url(#${hatch.id})`;
    const isRedrawn = !shown || ["boxes", "polygons"].some((part) => level[part] !== shown.level[part]);
    if (isRedrawn) fill(ground, shapePaths(level, hazardFill));
    if (level !== shown?.level) camera.limit(framesOf(level), level.body);
    if (!shown) camera.fit();
    const platforms = reach?.platforms ?? [];
    const { all = [], some = [], none = [] } = Object.groupBy(platforms, (each) => shareOf(each, reach.rates));
    const perfect = platforms.map((each) => each.at.get(framePerfect(each)[0])?.hop.landing).filter(Boolean);
    const [lost, gained] = WAYS.map((way) => withSurfaces(change?.[way].platforms ?? [], platforms));
    const looks = { "turned.lost": lost, "turned.gained": gained, "top.none": none, "top.some": some, "top.all": all };
    fill(findings, topPaths(looks), paths("doubt", cautions, outline));
    movers = moverPaths(level, hazardFill, (mover) => topPaths(looks, mover));
    fill(moving, movers.nodes);
    const start = path("start", outline([bodyAt(level.body, level.start)]));
    fill(things, ladderPath(level), springPaths(level), linkPaths(level), goalPaths(level, verdicts), start);
    const [partly, ...turns] = [some, lost, gained].map((each) => standingStill(each, level));
    shown = { level, verdicts, change, partly, perfect, turns: { lost: turns[0], gained: turns[1] } };
    draw();
  }

  fill(canvas, hatch, stage, signs);
  set(screen, { tabindex: 0, role: "application", "aria-label": `${title}. ${KEYS}` });
  steer(screen, camera, hand);
  const zooms = [
    iconButton("add", "Zoom in", () => camera.step(1)),
    iconButton("minus", "Zoom out", () => camera.step(-1)),
    iconButton("fit", "Show the whole level", () => camera.fit()),
  ];
  return {
    node: h("div.map-frame", screen, h("div.row.tight.zooms", zooms)),
    camera,
    show,
    lookAt: (some) => camera.fit(grown(boundsOf(some), 4 * shown.level.body.h)),
    /** Each leg of a route, as `replay` gives it. */
    showRoute(legs) {
      fill(route, legs.map(({ frames }) => path("trail", `M${frames.map(({ x, y }) => `${x} ${y}`)}`)));
      begun = legs.flatMap(({ frames, moves }) => moves.map(({ name, frame }) => ({ name, ...frames[frame - 1] })));
      draw();
    },
    /** A shape that comes and goes: the ghost, `t` seconds into the level, or what is being drawn. */
    showPassing(look, shape, t = 0) {
      fill(passing, shape && path(look, outline([shape])));
      movers?.showTime(t);
    },
  };
}

function goalPaths({ goals }, verdicts) {
  const lookOf = ({ name, optional }) => (optional ? "optional.info" : (verdicts?.get(name) ?? "info"));
  return Object.entries(Object.groupBy(goals, lookOf)).map(([look, some]) => path(`goal.${look}`, outline(some)));
}

function linkPaths({ links }) {
  const lines = links.map(({ from, to }) => `M${middleOf(from).x} ${middleOf(from).y}L${to.x} ${to.y}`);
  const ends = links.map(({ to }) => `M${to.x} ${to.y}h0`);
  const from = outline(links.map((link) => link.from));
  return [path("link-from", from), path("link-way", lines.join("")), path("link-to", ends.join(""))];
}
