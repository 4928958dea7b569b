// One metric's drift against frame rate.

import { fill, svg } from "../lib/dom.js";
import { extent, number, roundStep, ticks } from "../lib/numbers.js";
import { label, line, markers, rowLines, scale, surface } from "./surface.js";

const LABEL_WIDTH = 26;

/** `show` takes a sweep's rows for the `curve`, and the project's own rates to be `marked` on it. */
export function driftChart() {
  const title = { role: "img", "aria-label": "Drift against frame rate" };
  const { node, canvas, redraw } = surface("drift-chart", title, draw);
  let data = null;

  function draw(width, height) {
    const { metric, curve, marked } = data ?? { curve: [], marked: [] };
    const rows = [...curve, ...marked].filter((row) => row.drift).sort((a, b) => a.fps - b.fps);
    if (!rows.length) return fill(canvas);
    let [low, high] = extent([0, ...rows.map((row) => row.drift[metric].percent)]);
    if (high - low < 1) [low, high] = [Math.min(low, -0.5), Math.max(high, 0.5)]; // so rounding noise lies flat
    const step = roundStep((high - low) / 4);
    const y = scale(Math.floor(low / step) * step, Math.ceil(high / step) * step, height - 22, 8);

    // A log scale, so that 30 to 60 is as wide as 120 to 240.
    const x = scale(Math.log(rows[0].fps) - 0.05, Math.log(rows.at(-1).fps) + 0.12, 42, width - 2);
    const pixel = (row) => [x(Math.log(row.fps)), y(row.drift[metric].percent)];
    const labelled = [];
    for (const row of rows.filter((each) => marked.includes(each))) {
      if (!labelled.length || pixel(row)[0] - pixel(labelled.at(-1))[0] >= LABEL_WIDTH) labelled.push(row);
    }
    fill(
      canvas,
      rowLines(x, y, ticks(y.low, y.high, step), (value) => `${number(value)}%`),
      labelled.map((row) => label("tick", pixel(row)[0], height - 5, number(row.fps))),
      label("axis", x.from - 8, height - 5, "fps", "end"),
      svg("path.curve", { d: line(rows.map(pixel)) }),
      marked.map((row, index) => row.drift && markers(index, [pixel(row)], marked.length > 12 ? 1.5 : 4)),
    );
  }

  function show(next) {
    data = next;
    redraw();
  }
  return { node, show };
}
