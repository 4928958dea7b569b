// What a map's lines and shapes mean.

import { h, svg } from "../../lib/dom.js";
import { shapesOf, typeOf } from "../shapes.js";
import { perfectMark } from "./marks.js";

const SAMPLE = { viewBox: "0 0 26 16", "aria-hidden": true };

const key = (text, shape) => h("span.key", svg("svg.sample", SAMPLE, shape), text);
const top = (look) => svg(`path.${look}`, { d: "M2 8H24" });
const box = (look, d = "M2 3h22v10H2z") => svg(`path.${look}`, { d });

/** Of what a map was given to show. */
export function legend({ level, reach, change, cautions = [] }) {
  const types = new Set([level, ...(level.movers ?? [])].flatMap(shapesOf).map(typeOf));
  const turned = (way) => change?.[way].platforms.length > 0;
  return [
    reach && [
      key("Reached at every rate", top("top.all")),
      key("At some", top("top.some")),
      key("At none", top("top.none")),
      reach.platforms.some(({ at }) => at.get(reach.rates[0]).hop) && key("Frame-perfect jump", perfectMark([13, 8])),
    ],
    turned("lost") && key("Lost", top("turned.lost")),
    turned("gained") && key("Gained", top("turned.gained")),
    !reach && key("Solid", box("solid")),
    types.has("one_way") && key("One-way", box("one-way")),
    types.has("hazard") && key("Hazard", box("hazard", "M2 3h22v10H2zM2 13L12 3M8 13L18 3M14 13L24 3")),
    level.movers?.length > 0 && key("Mover", svg("g.mover", top("mover-way"), box("solid", "M2 4h11v8H2z"))),
    level.springs?.length > 0 && key("Spring", box("spring")),
    level.ladders?.length > 0 && key("Ladder", box("ladder", "M8 1v14M18 1v14M8 4h10M8 8h10M8 12h10")),
    level.links.length > 0 && key("Link", box("link-from")),
    cautions.length > 0 && key("Has a warning", box("doubt")),
  ];
}
