// Drawing a world. The level is drawn once, and each frame only moves the camera and the bodies.

import { ladderPath, moverPaths, shapePaths, shortName, springPaths } from "../levels/map/scenery.js";
import { outline } from "../levels/shapes.js";
import { fill, set, svg } from "../lib/dom.js";
import { clamp, roundStep } from "../lib/numbers.js";
import { label, markers, surface } from "../plots/surface.js";

const SLAB = 10; // pixels
const SKIRT = 120;
const WALL_HEIGHT = 1e5;
const FIGURE_WIDTH = 0.72; // of its height
const HORIZON = 0.66; // of the way down the screen
const CAMERA_RATE = 7; // a second

export function scene() {
  const { node, canvas, redraw } = surface("scene", { "aria-hidden": true }, layOut);
  const [scenery, oldTrail, trail, bodies] = [svg("g"), svg("g.old"), svg("g"), svg("g")];
  const stage = canvas.appendChild(svg("g", scenery, oldTrail, trail, bodies));
  let [level, frame, eye, movers] = [null, null, null, null];
  let slabs = new Map();

  function layOut(width, height) {
    if (!level) return;
    if (level.boxes) return layOutShapes(width, height);
    const { size, platforms, scrolls } = level;
    const flightsAcross = scrolls ? clamp(width / 250, 2, 3) : 1.35;
    const zoom = Math.min(width / (flightsAcross * Math.abs(size.width)), (HORIZON * height) / (1.5 * size.height));
    frame = { width, height, zoom, tall: clamp(0.36 * size.apex * zoom, 16, 34) };
    slabs = new Map(platforms.map((platform) => [platform, slab(platform, zoom)]));
    const wall = level.wall !== undefined && wallAt(level.wall * zoom - (FIGURE_WIDTH * frame.tall) / 2);
    fill(scenery, backdrop(platforms, size, zoom), wall, [...slabs.values()]);
    fill(oldTrail);
  }

  /** One of the project's levels, in which the body has its real size. */
  function layOutShapes(width, height) {
    const { size, body, goals, links } = level;
    const zoom = Math.min(width / (3 * Math.abs(size.width)), (HORIZON * height) / (1.5 * size.height + body.h));
    frame = { width, height, zoom, tall: body.h * zoom, wide: body.w * zoom, round: body.radius && body.radius * zoom };
    movers = moverPaths(level);
    const shapes = [
      shapePaths(level),
      ladderPath(level),
      springPaths(level),
      movers.nodes,
      svg("path.link-from", { d: outline(links.map(({ from }) => from)) }),
      svg("path.goal.pass", { d: outline(goals) }),
    ];
    const names = goals.map((goal) => {
      return label("sign", (goal.x + goal.w / 2) * zoom, -(goal.y + goal.h) * zoom - 7, shortName(goal));
    });
    slabs = new Map();
    fill(scenery, svg("g", { transform: `scale(${zoom} ${-zoom})` }, shapes), names);
    fill(oldTrail);
  }

  /** `rate` is the frame rate's place in the project's list, and `dt` the time since the last drawing. */
  function draw(world, rate, dt) {
    if (!frame) return;
    const { width, height, zoom, tall, wide, round } = frame;
    const { x, y } = world.focus;
    eye = y + ((eye ?? y) - y) * Math.exp(-CAMERA_RATE * dt);
    eye = Math.min(eye, world.bodies[0].y + (0.2 * height) / zoom);
    set(stage, { transform: `translate(${width / 2 - x * zoom} ${HORIZON * height + eye * zoom})` });

    const pixel = (point) => [point.x * zoom, -point.y * zoom];
    const [player, ...shots] = world.bodies.map(pixel);
    fill(trail, markers(rate, world.trail.map(pixel), world.trail.length > 80 ? 1.3 : 2.4));
    const drawn = figure(player, world.facing ?? 1, tall, wide, round);
    fill(bodies, drawn, shots.map(([cx, cy]) => svg("circle.shot", { cx, cy, r: 5 })));
    movers?.showTime(world.time);
    for (const [platform, drawn] of slabs) drawn.classList.toggle("reached", platform === world.reached);
  }

  return {
    node,
    draw,
    setLevel(next) {
      [level, eye, movers] = [next, null, null];
      redraw();
    },
    /** Leaves the present trail in place, to compare the next rate's with. */
    keepTrail: () => trail.firstChild && fill(oldTrail, trail.firstChild.cloneNode()),
  };
}

function slab({ left, right, top, name, forbidden, thickness }, zoom) {
  const box = { x: left * zoom, y: -top * zoom, width: (right - left) * zoom };
  return svg(
    forbidden ? "g.platform.forbidden" : "g.platform",
    thickness === undefined && svg("rect.skirt", { ...box, height: SKIRT, fill: "url(#fade)" }),
    svg("rect.slab", { ...box, height: thickness === undefined ? SLAB : Math.max(1.5, thickness * zoom), rx: 3 }),
    name && label("sign", box.x + 10, box.y + SLAB + 22, forbidden ? `${name} (out of bounds)` : name, "start"),
  );
}

/** `x` is its face, in pixels. It reaches under the floor's end. */
function wallAt(x) {
  return svg("path.wall", { d: `M${x} ${-WALL_HEIGHT}V0h${2 * SLAB}v${SLAB}h${-3 * SLAB}V${-WALL_HEIGHT}z` });
}

/** Dots behind the level, which show that the camera is moving. */
function backdrop(platforms, size, zoom) {
  const gap = roundStep(40 / zoom) * zoom;
  const margin = 4 * Math.max(Math.abs(size.width), size.height) * zoom + 2000;
  const far = Math.max(0, ...platforms.flatMap(({ right, top }) => [right, Math.abs(top)])) * zoom + margin;
  const tile = { id: "dots", width: gap, height: gap, patternUnits: "userSpaceOnUse" };
  return [
    svg("linearGradient", { id: "fade", x2: 0, y2: 1 }, svg("stop"), svg("stop", { offset: 1, "stop-opacity": 0 })),
    svg("pattern", tile, svg("circle.dot", { cx: 1.2, cy: 1.2, r: 1.2 })),
    svg("rect", { x: -far, y: -far, width: 2 * far, height: 2 * far, fill: "url(#dots)" }),
  ];
}

/** Its feet are at the point that is simulated. */
function figure([x, y], facing, tall, wide = FIGURE_WIDTH * tall, round = 0.26 * tall) {
  const eye = (side) => svg("circle.eye", { cx: (0.08 + side * 0.13) * tall, cy: -0.68 * tall, r: 0.07 * tall });
  const body = svg("rect", { x: -wide / 2, y: -tall, width: wide, height: tall, rx: round });
  return svg("g.player", { transform: `translate(${x} ${y}) scale(${facing} 1)` }, body, eye(-1), eye(1));
}
