// What a map draws at a fixed size, whatever its zoom: names, rates and signs.

import { svg } from "../../lib/dom.js";
import { clamp } from "../../lib/numbers.js";
import { count } from "../../lib/words.js";
import { LETTER_WIDTH, label } from "../../plots/surface.js";
import { listRates, moveWords } from "../reach.js";
import { middleOf, placeOn } from "../shapes.js";
import { shortName } from "./scenery.js";

const MOST = 150; // of each kind on the screen at once
const RATES_NAMED = 2;
const LINE = 15; // pixels
const SIGNS = { pass: "✓ ", fail: "✕ " };

/** The moves that get a sign. A row of wall jumps has one, at its first. */
function signed(begun) {
  const rows = [];
  for (const move of begun) {
    if (move.name === "wall_jump" && rows.at(-1)?.name === move.name) rows.at(-1).count++;
    else rows.push({ ...move, count: 1 });
  }
  return rows.map((row) => ({ ...row, words: moveWords([row.name]) + (row.count > 1 ? ` ×${row.count}` : "") }));
}

/** A bolt, on a disc. */
export function perfectMark([x, y]) {
  const bolt = svg("path", { d: "M1.5-5l-5 6h3l-1 4 5-6h-3z" });
  return svg("g.perfect", { transform: `translate(${x} ${y})` }, svg("circle", { r: 7.5 }), bolt);
}

const atRates = (fps) => `at ${fps.length > RATES_NAMED ? count(fps.length, "rate") : listRates(fps)}`;

/** Names whichever are fewer: the rates that reach it, or those that do not. */
function partWords({ fps, at }) {
  const missed = [...at.keys()].filter((each) => !fps.includes(each));
  return missed.length <= fps.length ? `not ${atRates(missed)}` : `only ${atRates(fps)}`;
}

/** The most telling come first, and a label that would lie on an earlier one is left out. */
export function marks(camera, { level, verdicts = new Map(), change, turns, partly, perfect }, begun) {
  const taken = [];
  function write(look, [x, y], text) {
    const half = 0.55 * text.length * LETTER_WIDTH;
    x = clamp(x, half + 4, camera.width - half - 4);
    if (taken.some((each) => Math.abs(each.x - x) < each.half + half && Math.abs(each.y - y) < LINE)) return null;
    taken.push({ x, y, half });
    return label(`sign.${look}`, x, y, text);
  }
  const seen = (things) => things.filter((each) => camera.sees(each)).slice(0, MOST);
  const beside = (thing, down) => {
    const [left, right] = [thing.x, thing.x + thing.w].map((x) => clamp(camera.pixel({ x, y: 0 })[0], 0, camera.width));
    return [(left + right) / 2, camera.pixel({ x: 0, y: thing.y + (thing.h ?? 0) })[1] + down];
  };
  const turned = (way, name) => change?.[way].goals.find((each) => each.name === name);

  function goalLabel(goal) {
    const way = ["lost", "gained"].find((each) => turned(each, goal.name));
    const name = shortName(goal);
    if (way) return write(way, beside(goal, -7), `${name}: ${way} ${atRates(turned(way, goal.name).fps)}`);
    const verdict = verdicts.get(goal.name) ?? "info";
    return write(verdict, beside(goal, -7), (SIGNS[verdict] ?? "") + name);
  }
  const platformLabel = (look, words) => (each) => {
    return write(look, beside({ ...each, y: placeOn(each, middleOf(each).x).y }, 21), words(each));
  };
  const turnLabel = (way) => platformLabel(way, ({ fps }) => `${way} ${atRates(fps)}`);
  const isLarge = camera.zoom * level.body.h > 12; // or the words would hide what they are about
  return [
    seen(level.goals).map(goalLabel),
    seen(begun).map(camera.pixel).map(([cx, cy]) => svg("circle.move-start", { cx, cy, r: 3 })),
    seen(signed(begun)).map((move) => write("move", beside({ ...move, w: 0 }, 16), move.words)),
    isLarge && ["lost", "gained"].map((way) => seen(turns[way]).map(turnLabel(way))),
    camera.sees(level.start) && write("info", beside({ ...level.start, w: 0, h: level.body.h }, -7), "start"),
    isLarge && seen(partly).map(platformLabel("some", partWords)),
    seen(perfect).map((place) => perfectMark(camera.pixel(place).map((at, axis) => at - 13 * axis))),
    isLarge && seen(level.links.map(({ name, from }) => ({ name, ...from }))).map((link) => {
      return write("link", camera.pixel(middleOf(link)), link.name);
    }),
  ];
}
