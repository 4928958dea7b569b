// Where a spread of shots lands.

import { fill, svg } from "../lib/dom.js";
import { extent, number, roundStep, ticks } from "../lib/numbers.js";
import { label, scale, surface } from "./surface.js";

/** `show` takes the API's bins, and the zone ({ x, width }) that counts as a hit. */
export function histogram() {
  const { node, canvas, redraw } = surface("histogram", { role: "img", "aria-label": "Where the shots land" }, draw);
  let data = null;

  function draw(width, height) {
    if (!data) return;
    const { bins, zone } = data;
    const edges = [zone.x - zone.width / 2, zone.x + zone.width / 2];
    const [low, high] = extent([bins[0].from, bins.at(-1).to, ...edges]);
    const room = (high - low) / 25 || 1;
    const x = scale(low - room, high + room, 8, width - 8);
    const y = scale(0, extent(bins.map((bin) => bin.count))[1], height - 22, 18);
    const bar = ({ from, to, count }) => {
      const hits = Math.abs((from + to) / 2 - zone.x) <= zone.width / 2;
      const box = { x: x(from), y: y(count), width: Math.max(2, x(to) - x(from) - 1.5), height: y(0) - y(count) };
      return svg(hits ? "rect.bar.hit" : "rect.bar", { ...box, rx: 1.5 }, svg("title", `${count} shots`));
    };
    const marks = ticks(x.low, x.high, roundStep(60 / x.perUnit));
    fill(
      canvas,
      svg("rect.zone", { x: x(edges[0]), y: 0, width: x(edges[1]) - x(edges[0]), height: y(0) }),
      label("axis", x(zone.x), 12, "hit"),
      bins.map(bar),
      svg("path.zero", { d: `M${x.from} ${y(0)}H${x.to}` }),
      marks.map((value) => label("tick", x(value), height - 5, number(value))),
    );
  }

  function show(next) {
    data = next;
    redraw();
  }
  return { node, show };
}
