// What the pointer does on the map: looks, or places the start, a goal, a mover, a spring, a ladder or a link.

import { fill, h } from "../../lib/dom.js";
import { roundStep, snap } from "../../lib/numbers.js";
import { labelOf } from "../../lib/words.js";
import { may } from "../../server/session.js";
import { switcher } from "../../ui/buttons.js";
import { boundsOf, footing, middleOf } from "../shapes.js";
import { editGoal, editLadder, editLink, editMover, editSpring } from "./forms.js";

const TOOLS = ["look", "start", "goal", "mover", "spring", "ladder", "link"].map((tool) => [tool, labelOf(tool)]);
const NEW_PERIOD = 4; // s
const FINEST = 3; // pixels, to which a place is rounded

/** Its corners are no rounder than its new sides allow. */
const resized = (goal, to) => ({ ...goal, ...to, radius: goal.radius && Math.min(goal.radius, to.w / 2, to.h / 2) });

/** `pick(place)` is a click while looking. */
export function tools(draft, map, pick) {
  const [chooser, hint] = [switcher("Tool", TOOLS, "look", take), h("p.soft", { "aria-live": "polite" })];
  const node = h("div.row.tools", may("designer") && chooser, hint);
  const step = () => roundStep(FINEST / map.camera.zoom);
  const rounded = ({ x, y }) => ({ x: snap(x, step()), y: snap(y, step()) });
  const standing = (place) => footing(draft.level, rounded(place));
  let hand;

  function between(from, to) {
    const { x, y, w, h } = boundsOf([from, to].map(rounded));
    return { x, y, w: snap(w, step()) || step(), h: snap(h, step()) || step() };
  }

  /** A drag draws a rectangle, and a click gives one of the body's size. */
  function drawing(then) {
    const { body } = draft.level;
    return {
      sketch: (from, to) => map.showPassing("sketch", between(from, to)),
      drawn: (from, to) => then(between(from, to)),
      click: ({ x, y }) => then({ ...rounded({ x: x - body.w / 2, y: y - body.h / 2 }), w: body.w, h: body.h }),
    };
  }

  function hold(words, next) {
    hand = next;
    fill(hint, words);
  }

  const finishing = (act) => async (given) => {
    await act(given);
    take("look");
  };

  function take(tool, goal) {
    map.showPassing();
    chooser.querySelectorAll("input").forEach((radio, index) => (radio.checked = TOOLS[index][0] === tool));
    node.classList.toggle("placing", tool !== "look");
    if (tool === "look") hold("Click a platform or a goal to see the way there.", { click: pick });
    if (tool === "start") {
      hold("Click where the player starts.", { click: finishing((place) => draft.edit({ start: standing(place) })) });
    }
    if (tool === "goal") {
      const placed = (at) => (goal ? draft.replace("goals", goal, resized(goal, at)) : editGoal(draft, at));
      hold(`Drag a rectangle round ${goal?.name ?? "the goal"}, or click.`, drawing(finishing(placed)));
    }
    if (tool === "mover") hold("Drag a rectangle where the mover begins, or click.", drawing(moveFrom));
    if (tool === "spring") {
      hold("Drag a rectangle round the spring, or click.", drawing(finishing((at) => editSpring(draft, at))));
    }
    if (tool === "ladder") {
      hold("Drag a rectangle round the ladder, or click.", drawing(finishing((at) => editLadder(draft, at))));
    }
    if (tool === "link") hold("Drag a rectangle round the door or teleporter, or click.", drawing(leadFrom));
  }

  function moveFrom(box) {
    function turnAt(place) {
      const { x, y } = rounded({ x: place.x - middleOf(box).x, y: place.y - middleOf(box).y });
      return editMover(draft, { boxes: [box], path: [[0, 0, 0], [NEW_PERIOD / 2, x, y], [NEW_PERIOD, 0, 0]] });
    }
    map.showPassing("sketch", box);
    hold("Now click where its middle turns back.", { click: finishing(turnAt) });
  }

  function leadFrom(from) {
    map.showPassing("sketch", from);
    hold("Now click where it leads.", { click: finishing((place) => editLink(draft, { from, to: standing(place) })) });
  }

  map.node.addEventListener("keydown", (event) => event.key === "Escape" && take("look"));
  draft.onChange(() => take("look")); // what was being placed may be gone
  take("look");
  return { node, hand: () => hand, placeAgain: (goal) => take("goal", goal) };
}
