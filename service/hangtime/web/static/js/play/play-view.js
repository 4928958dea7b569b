// Play: the unsaved values, at a chosen frame rate, under the profile's loop.

import { unsupported } from "../../client/hangtime.js";
import { engineOf, resolvedParams } from "../lib/catalogue.js";
import { same } from "../lib/documents.js";
import { fill, h } from "../lib/dom.js";
import { number } from "../lib/numbers.js";
import { count } from "../lib/words.js";
import { rateMark } from "../plots/surface.js";
import { button, switcher } from "../ui/buttons.js";
import { bullets, note } from "../ui/parts.js";
import { controls } from "./controls.js";
import { JumpWorld } from "./jump-world.js";
import { buildLevel, sizeOf } from "./level.js";
import { scene } from "./scene.js";
import { ShotWorld } from "./shot-world.js";

const MOST_RATES = 6;
const LONGEST_PAUSE = 0.1; // seconds; a tab that was in the background does not race to catch up
const LEVEL_SUITS = 2.5; // the level is rebuilt once the flight is this many times larger or smaller
const SLACK = 0.002; // seconds that a frame may come early, so that 60 fps on a 60 Hz screen is one frame a refresh

/** Where Play differs from the real game. */
function caveats({ kind, checks }, profile) {
  const { title, limits } = engineOf(profile.loop);
  const gaps = unsupported(profile.loop);
  return [
    gaps.length > 0 && note("warning", "Play can only approximate this loop:", bullets(gaps)),
    limits.length > 0 && note("info", `Play follows a model of ${title}, which has its limits:`, bullets(limits)),
    kind === "jump" && !profile.run_speed && note("info", "This jump has no run speed, so Play makes one up."),
    checks.some((check) => check.params) && note("info", "Some checks use other values. Play uses the profile's own."),
  ];
}

export function playView(allRates, signal) {
  const rates = allRates.slice(0, MOST_RATES);
  let fps = rates.includes(60) ? 60 : rates[0];
  let [world, built, unit, running] = [null, null, "", null];

  const picture = scene();
  const [readout, keys] = [h("p.readout", { role: "status" }), h("p.keys")];
  const [stations, notes] = [h("div.row.stations"), h("div.stack.caveats")];
  const attributes = { tabindex: 0, role: "application", "aria-label": "Play, with the arrow keys and Space" };
  const screen = h("div.screen", attributes, picture.node, readout, h("b.invitation", "Click to play"));
  const input = controls(screen);
  const tools = switcher("Frame rate", rates.map((rate) => [rate, `${number(rate)} fps`]), fps, (rate) => {
    fps = rate;
    picture.keepTrail();
    if (world) world.trail = [];
  });
  screen.addEventListener("keydown", ({ code }) => {
    if (code === "KeyR") world?.goTo();
    if (code.startsWith("Digit")) tools.querySelectorAll("input")[code.at(-1) - 1]?.click();
  });

  function showLanding({ height, distance, frames }) {
    const size = `${number(height)} ${unit} high, ${number(distance, 3)} ${unit} far, ${count(frames, "frame")}`;
    fill(readout, rateMark(rates.indexOf(fps)), h("b", ` ${number(fps)} fps `), size);
  }

  function build(document, size, profile) {
    const level = buildLevel(document, size);
    const jumps = document.kind === "jump";
    built = { checks: document.checks, size };
    world = new (jumps ? JumpWorld : ShotWorld)(profile, level, showLanding);
    picture.setLevel(level);
    input.act.textContent = jumps ? "Jump" : "Fire";
    const hints = [["← →", "move"], ["Space", jumps ? "jump" : "fire"], ["R", "restart"], ["1 2 3", "frame rate"]];
    fill(keys, hints.map(([key, does]) => h("span", h("kbd", key), ` ${does}`)));
    const visit = (station) => () => {
      world.goTo(station);
      screen.focus();
    };
    fill(stations, jumps && h("span.soft", "Go to"), level.stations.map((each) => button(each.name, visit(each))));
  }

  /** The level stays as it is while values change, so that the change can be felt against it. */
  function show(flight, loop) {
    const { document } = flight;
    const [profile, size] = [{ ...resolvedParams(document), loop }, sizeOf(flight)];
    const suits = (side) => Math.abs(Math.log(size[side] / built.size[side])) < Math.log(LEVEL_SUITS);
    const stays = running && built && same(built.checks, document.checks) && suits("width") && suits("height");
    if (stays) world.profile = profile;
    else build(document, size, profile);
    unit = document.unit;
    fill(notes, caveats(document, profile));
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
      running = requestAnimationFrame(refresh);
    }
    running = on ? requestAnimationFrame(refresh) : null;
  }
  signal?.addEventListener("abort", () => run(false));

  const node = h("div.play-view", screen, keys, input.pads, stations, notes);
  return { node, tools, show, run, focus: () => screen.focus({ preventScroll: true }) };
}
