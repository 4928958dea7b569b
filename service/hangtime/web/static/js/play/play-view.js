// Play: the unsaved values, at a chosen frame rate, under the profile's loop.

import { unsupported } from "../../client/hangtime.js";
import { ownValues } from "../editor/needs/check-form.js";
import { field } from "../forms/fields.js";
import { fill, h } from "../lib/dom.js";
import { number } from "../lib/numbers.js";
import { count } from "../lib/words.js";
import { rateMark } from "../plots/surface.js";
import { engineOf, resolvedParams } from "../server/catalogue.js";
import { same } from "../server/documents.js";
import { button, switcher, trouble } from "../ui/buttons.js";
import { bullets, note } from "../ui/parts.js";
import { controls } from "./controls.js";
import { JumpWorld } from "./jump-world.js";
import { LevelWorld } from "./level-world.js";
import { buildLevel, sizeOf } from "./level.js";
import { scene } from "./scene.js";
import { ShotWorld } from "./shot-world.js";

const MOST_RATES = 6;
const LONGEST_PAUSE = 0.1; // seconds; a tab that was in the background does not race to catch up
const LEVEL_SUITS = 2.5; // the level is rebuilt once the flight is this many times larger or smaller
const SLACK = 0.002; // seconds that a frame may come early, so that 60 fps on a 60 Hz screen is one frame a refresh

/** Where Play differs from the real game. */
function caveats({ kind }, profile, place) {
  const { title, limits } = engineOf(profile.loop);
  const standstill = place ? "it cannot move along" : "Play makes one up";
  const gaps = unsupported(profile.loop);
  return [
    gaps.length > 0 && note("warning", "Play can only approximate this loop:", bullets(gaps)),
    limits.length > 0 && note("info", `Play follows a model of ${title}, which has its limits:`, bullets(limits)),
    kind === "jump" && !profile.run_speed && note("info", `This jump has no run speed, so ${standstill}.`),
  ];
}

const usesWalls = (jump) => jump.wall_jump_vx > 0 || jump.wall_jump_vy > 0 || jump.wall_slide_speed > 0;

/** What a player can do, as `controls` offers it. */
function actionsOf(kind, { dash_speed, dash_time, dash_aim }, place) {
  const dashes = dash_speed > 0 && dash_time > 0;
  const uses = [place?.ladders?.length > 0 && "climb", dashes && dash_aim === "eight_way" && "aim a dash"];
  return { jumps: kind === "jump", dashes, upAndDown: uses.filter(Boolean).join(", or "), links: place?.links.length };
}

/** `levels` maps the name of each level that may be played to a function that fetches it. */
export function playView(allRates, signal, levels = new Map()) {
  const rates = allRates.slice(0, MOST_RATES);
  let fps = rates.includes(60) ? 60 : rates[0];
  let [world, built, played, running] = [null, null, null, null]; // `played` is the document
  let [stationButtons, shownStation] = [new Map(), null];
  let [place, showAgain] = [null, null]; // one of `levels`, in place of the one that is built from the checks

  const picture = scene();
  const readout = h("p.readout", { role: "status" });
  const [stations, ownNote, notes] = [h("div.row.stations"), h("div"), h("div.stack.caveats")];
  const attributes = { tabindex: 0, role: "application", "aria-label": "Play, with the arrow keys and Space" };
  const screen = h("div.screen", attributes, picture.node, readout, h("b.invitation", "Click to play"));
  const input = controls(screen, { restart: () => world && goTo(world.station), link: () => world?.takeLink() });
  const tools = switcher("Frame rate", rates.map((rate) => [rate, `${number(rate)} fps`]), fps, (rate) => {
    fps = rate;
    picture.keepTrail();
    if (world) world.trail = [];
  });
  screen.addEventListener("keydown", ({ code }) => {
    if (code.startsWith("Digit")) tools.querySelectorAll("input")[code.at(-1) - 1]?.click();
  });

  const choices = [["", "Its checks"], ...[...levels.keys()].map((name) => [name, name])];
  const where = field({ label: "Play in", choices });
  where.node.classList.add("inline");
  where.input.addEventListener("change", async function change() {
    const name = where.read();
    const found = name && (await levels.get(name)().catch((problem) => void fill(ownNote, trouble(problem, change))));
    if (name !== where.read() || (name && !found)) return;
    [place, built] = [found, null];
    showAgain?.();
    screen.focus({ preventScroll: true });
  });

  function showOutcome({ missed, died, goal, height, distance, frames }) {
    const { unit } = played;
    const size = () => `${number(height)} ${unit} high, ${number(distance)} ${unit} far, ${count(frames, "frame")}`;
    const mishap = died ? "Died" : missed && `Missed “${missed}”`;
    const said = mishap ? h("b.missed", mishap) : goal ? `Reached “${goal}”` : size();
    fill(readout, rateMark(rates.indexOf(fps)), h("b", ` ${number(fps)} fps `), said);
  }

  function goTo(station) {
    world.goTo(station);
    fill(readout);
    screen.focus();
  }

  function showStation() {
    shownStation = world.station;
    for (const [station, node] of stationButtons) node.ariaPressed = String(station === shownStation);
    const own = ownValues(shownStation.check ?? {}, played);
    fill(ownNote, own.length > 0 && note("info", `Played as this check is tested: ${own.join(", ")}.`));
  }

  function build(size, profileAt, hasWall) {
    const level = place ? { ...place, size, stations: [] } : buildLevel(played, size, hasWall);
    const jumps = played.kind === "jump";
    built = { checks: played.checks, size, hasWall };
    world = new (place ? LevelWorld : jumps ? JumpWorld : ShotWorld)(profileAt, level, showOutcome);
    picture.setLevel(level);
    stationButtons = new Map(level.stations.map((each) => [each, button(each.name, () => goTo(each))]));
    const choice = level.stations.length > (jumps ? 0 : 1);
    fill(stations, choice && [h("span.soft", jumps ? "Go to" : "Fire with"), [...stationButtons.values()]]);
    showStation();
  }

  /** The level stays as it is while values change, so that the change can be felt against it. */
  function show(flight, loop) {
    const { kind, params, checks } = (played = flight.document);
    const profileAt = ({ check }) => ({ ...resolvedParams({ kind, params: { ...params, ...check?.params } }), loop });
    const size = sizeOf(flight);
    showAgain = () => show(flight, loop);
    const suits = (side) => Math.abs(Math.log(size[side] / built.size[side])) < Math.log(LEVEL_SUITS);
    const profile = profileAt({});
    const hasWall = !place && usesWalls(profile);
    const isAlike = running && built && same(built.checks, checks) && built.hasWall === hasWall;
    if (isAlike && suits("width") && suits("height")) world.retune(profileAt);
    else build(size, profileAt, hasWall);
    input.offer(actionsOf(kind, profile, place));
    fill(readout); // it was of other values
    fill(notes, caveats(played, profile, place));
  }

  /** The game gets frames of exactly 1 / fps, and is drawn only when it has had one, whatever the screen's own rate. */
  function run(on) {
    cancelAnimationFrame(running);
    let [before, unspent] = [null, 0];
    function refresh(now) {
      unspent += Math.min((now - (before ?? now)) / 1000, LONGEST_PAUSE);
      before = now;
      const frames = Math.floor((unspent + SLACK) * fps);
      if (frames > 0) unspent -= frames / fps;
      for (let frame = 0; frame < frames; frame++) world?.frame(1 / fps, input.read());
      if (frames > 0 && world) picture.draw(world, rates.indexOf(fps), frames / fps);
      if (world && world.station !== shownStation) showStation();
      running = requestAnimationFrame(refresh);
    }
    running = on ? requestAnimationFrame(refresh) : null;
  }
  signal?.addEventListener("abort", () => run(false));

  const chooser = levels.size > 0 && where.node;
  const node = h("div.play-view", screen, input.keys, input.pads, chooser, stations, ownNote, notes);
  return { node, tools, show, run, focus: () => screen.focus({ preventScroll: true }) };
}
