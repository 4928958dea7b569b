// The keyboard and the touch buttons, read once a frame.

import { fill, h, set } from "../lib/dom.js";
import { icon } from "../ui/icons.js";

// By position on the keyboard, so that WASD works on any layout.
const KEYS = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  Space: "act",
  ArrowUp: "up",
  KeyW: "up",
  ArrowDown: "down",
  KeyS: "down",
  KeyX: "dash",
  ShiftLeft: "dash",
  ShiftRight: "dash",
  KeyR: "restart",
  KeyE: "link",
};

/** Listens to `screen` while it has the keyboard. `commands` has a function for `restart` and one for `link`. */
export function controls(screen, commands) {
  const down = new Map(); // what each key or finger is doing
  const tapped = new Set(); // since the last frame, so that a tap shorter than one still counts
  let unused = new Set(); // the actions that do nothing here

  function press(source, action) {
    if (!down.has(source)) {
      tapped.add(action);
      commands[action]?.();
    }
    down.set(source, action);
  }

  set(screen, {
    onkeydown(event) {
      const action = KEYS[event.code] === "up" && unused.has("up") ? "act" : KEYS[event.code];
      if (!action || unused.has(action) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      press(event.code, action);
    },
    onkeyup: (event) => down.delete(event.code),
    onblur: () => down.clear(),
  });

  function pad(action, label, content) {
    return h(`button.pad.pad-${action}`, {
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
    const axis = (less, more) => actions.has(more) - actions.has(less);
    const buttons = { held: actions.has("act"), pressed: tapped.has("act"), dash: tapped.has("dash") };
    tapped.clear();
    return { direction: axis("left", "right"), climb: axis("down", "up"), ...buttons };
  }

  const [pads, keys] = [h("div.pads"), h("p.keys")];
  const all = {
    left: pad("left", "Left", icon("back")),
    up: pad("up", "Up", icon("back")),
    down: pad("down", "Down", icon("back")),
    right: pad("right", "Right", icon("forward")),
    restart: pad("restart", null, "Restart"),
    link: pad("link", null, "Link"),
    dash: pad("dash", null, "Dash"),
    act: pad("act", null, "Jump"),
  };
  fill(pads, Object.values(all));

  /** Shows only the keys and buttons that do something. `upAndDown` says what those do, if anything. */
  function offer({ jumps, dashes, upAndDown, links }) {
    const used = { dash: dashes, up: upAndDown, down: upAndDown, link: links };
    unused = new Set(Object.keys(used).filter((action) => !used[action]));
    for (const [action, node] of Object.entries(all)) node.hidden = unused.has(action);
    all.act.textContent = jumps ? "Jump" : "Fire";
    const hints = [
      ["← →", "move"],
      ["↑ ↓", upAndDown],
      ["Space", jumps ? "jump" : "fire"],
      ["X", dashes && "dash"],
      ["E", links && "take a link"],
      ["R", "restart"],
      ["1 2 3", "frame rate"],
    ];
    fill(keys, hints.filter(([, does]) => does).map(([key, does]) => h("span", h("kbd", key), ` ${does}`)));
  }

  return { read, offer, pads, keys };
}
