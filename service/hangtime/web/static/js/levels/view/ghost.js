// Playing a route as a ghost. The frames are the server's own replay of the route's inputs.

import { fill, h, refill } from "../../lib/dom.js";
import { newest } from "../../lib/newest.js";
import { number } from "../../lib/numbers.js";
import { physics } from "../../server/api.js";
import { button, iconButton, switcher, trouble } from "../../ui/buttons.js";
import { legsTo, listRates, moveWords } from "../reach.js";
import { bodyAt } from "../shapes.js";

const LINK_PAUSE = 0.3; // seconds

function slackWords(slack) {
  if (slack >= 1) return "No press needs timing.";
  return `Its hardest press must fall within ${number(1000 * slack, 3)} ms.`;
}

export function ghost(map, signal) {
  const node = h("div.row.route-bar", { role: "group", "aria-label": "Route" });
  let frame;

  async function ask({ target, fps, reach, request }) {
    const legs = [];
    if (!target.fps.includes(fps)) return legs;
    for (const leg of target.name ? target.at.get(fps).legs : legsTo(target, fps, reach)) {
      legs.push(await physics("replay", { ...request, fps, ...leg }));
    }
    return legs;
  }

  function animate(legs, body) {
    let [leg, index, began] = [0, 0, performance.now()];
    cancelAnimationFrame(frame);
    (function draw() {
      const [{ frames }, t] = [legs[leg], (performance.now() - began) / 1000];
      while (frames[index + 1]?.t <= t) index++;
      map.showPassing("ghost", bodyAt(body, frames[index]), frames[index].t);
      map.camera.follow(frames[index]);
      const isOver = t > frames.at(-1).t + LINK_PAUSE;
      if (isOver) [leg, index, began] = [leg + 1, 0, performance.now()];
      if (leg < legs.length) frame = requestAnimationFrame(draw);
    })();
  }

  function show(legs, { input }) {
    const { target, fps, reach, body } = input;
    const { slack, short_by } = target.at.get(fps);
    const title = target.name ?? `The platform at ${number(target.x)}, ${number(target.y)}`;
    const missed = `The search found no way${short_by ? `, and came within ${number(short_by, 3)}` : ""}.`;
    const moves = moveWords(legs.flatMap((leg) => leg.moves.map(({ name }) => name)));
    const found = `${moves && `Moves: ${moves}. `}${slackWords(slack)}`;
    const rates = reach.rates.map((each) => [each, listRates([each])]);
    const focused = node.querySelector("input:focus");
    refill(node, [
      h("p", h("b", title), ". ", h("span.soft", legs.length ? found : missed)),
      switcher("Frame rate", rates, fps, (chosen) => play({ ...input, fps: chosen })),
      legs.length > 0 && button("Again", () => animate(legs, body), { icon: "play" }),
      iconButton("fail", "Close the route", clear),
    ]);
    if (focused) node.querySelector(":checked").focus();
    wipe();
    map.showRoute(legs);
    if (legs.length) animate(legs, body);
  }

  const play = newest({ ask, show, fail: (problem, { input }) => fill(node, trouble(problem, () => play(input))) });

  function wipe() {
    cancelAnimationFrame(frame);
    map.showRoute([]);
    map.showPassing();
  }

  function clear() {
    play.cancel();
    wipe();
    fill(node);
  }

  signal.addEventListener("abort", clear);
  /** `target` is one of `reach`'s goals or platforms. It starts at the lowest rate that has a way there. */
  return { node, clear, play: (target, rest) => play({ target, fps: target.fps[0] ?? rest.reach.rates[0], ...rest }) };
}
