// The keyboard and the touch buttons, read once a frame.

import { h, set } from "../lib/dom.js";
import { icon } from "../ui/icons.js";

// By position on the keyboard, so that WASD works on any layout.
const KEYS = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  Space: "act",
  ArrowUp: "act",
  KeyW: "act",
};

/** Listens to `screen` while it has the keyboard. */
export function controls(screen) {
  const down = new Map(); // what each key or finger is doing
  let pressed = false; // latched, so that a tap shorter than a frame still counts

  function press(source, action) {
    pressed ||= action === "act" && !down.has(source);
    down.set(source, action);
  }

  set(screen, {
    onkeydown(event) {
      if (!KEYS[event.code] || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      press(event.code, KEYS[event.code]);
    },
    onkeyup: (event) => down.delete(event.code),
    onblur: () => down.clear(),
  });

  function pad(action, label, content) {
    return h(`button.pad.${action}`, {
      type: "button",
      tabindex: -1, // the keyboard has its own keys
      "aria-label": label,
      onpointerdown(event) {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        press(event.pointerId, action);
      },
      onlostpointercapture: (event) => down.delete(event.pointerId),
      oncontextmenu: (event) => event.preventDefault(),
    }, content);
  }

  function read() {
    const actions = new Set(down.values());
    const input = { direction: actions.has("right") - actions.has("left"), held: actions.has("act"), pressed };
    pressed = false;
    return input;
  }

  const act = pad("act", null, "Jump");
  const pads = h("div.pads", pad("left", "Left", icon("back")), pad("right", "Right", icon("forward")), act);
  return { read, act, pads };
}
