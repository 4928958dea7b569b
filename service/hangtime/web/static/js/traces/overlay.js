// Laying one recorded flight over the editor's arc.

import { field, options } from "../forms/fields.js";
import { fill, h, prose } from "../lib/dom.js";
import { newest } from "../lib/newest.js";
import { get, getAll } from "../server/api.js";
import { apiUrl } from "../server/places.js";
import { MOVES, flightTitle, frameSpan } from "./flight-words.js";

/** The editor's arcs all go to the right. */
const rightwards = (points) => (points.at(-1).x < 0 ? points.map((point) => ({ ...point, x: -point.x })) : points);

/** The one that is most like the editor's arc, which is a held jump at a full run. */
function likeliest(flights) {
  const held = flights.filter((each) => each.take_off !== "air" && !MOVES[each.take_off] && each.hold_time === null);
  return (held.length ? held : flights).reduce((best, each) => (each.size > best.size ? each : best));
}

/** Hidden unless the project has traces. `draw` is given the points to show, and `first` names a trace to open on. */
export function traceOverlay(project, { kind, first, draw }) {
  const trace = field({ label: "Trace", choices: [] });
  const flight = field({ label: "Recorded flight", choices: [] });
  const remark = h("p.soft", { role: "status" });
  const node = h("div.row.trace-overlay", { hidden: true }, trace.node, flight.node, remark);
  let flights = [];

  const drawChosen = () => draw(flights.length ? rightwards(flights[flight.read()].points) : []);

  function offer(found, text = "") {
    flights = found;
    fill(flight.input, options(flights.map((each, index) => [index, `${flightTitle(each)} (${frameSpan(each)})`])));
    if (flights.length) flight.show(flights.indexOf(likeliest(flights)));
    flight.node.hidden = !flights.length;
    fill(remark, prose(text));
    drawChosen();
  }

  const read = newest({
    ask: (name) => get(apiUrl(project, "traces", name), { kind }),
    show: (reply, { stale }) => stale || offer(reply.flights, reply.flights.length ? "" : "It holds no clean flight."),
    fail: ({ message }, { stale }) => stale || offer([], message),
  });

  function open() {
    read.cancel();
    offer([]);
    if (trace.read()) read(trace.read());
  }
  trace.input.addEventListener("change", open);
  flight.input.addEventListener("change", drawChosen);

  function list(traces) {
    fill(trace.input, options([["", "None"], ...traces.map(({ name }) => [name, name])]));
    if (traces.some(({ name }) => name === first)) trace.show(first);
    node.hidden = !traces.length;
    open();
  }
  getAll(apiUrl(project, "traces"), { limit: 1000 }).then(list, () => {}); // the editor works without them
  return node;
}
