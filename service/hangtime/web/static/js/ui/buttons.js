// Buttons, menus and tabs.

import { h, newId, set } from "../lib/dom.js";
import { Problem } from "../server/api.js";
import { icon } from "./icons.js";
import { note } from "./parts.js";
import { toast } from "./toast.js";

const SCREEN_MARGIN = 8; // pixels

/** While `act` runs, further clicks are ignored. A refusal from the API is shown. `look` is a class or several. */
export function button(text, act, { look = "plain", icon: name, label } = {}) {
  const attributes = { type: "button", "aria-label": label, title: label };
  const node = h(`button.button.${look}`, attributes, name && icon(name), text);
  return set(node, {
    async onclick() {
      if (node.ariaBusy) return;
      node.ariaBusy = "true";
      try {
        await act();
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        toast(error.message, { tone: "fail" });
      } finally {
        node.ariaBusy = null;
      }
    },
  });
}

export const addButton = (text, act) => button(text, act, { look: "primary", icon: "add" });

export const iconButton = (name, label, act) => button(null, act, { look: "quiet.square", icon: name, label });

/** Says what went wrong, and offers `retry` unless the server refused the request itself. */
export function trouble({ message, status, code }, retry) {
  const passing = !status || status === 429 || status >= 500 || code === "cancelled";
  return note("fail", message, passing && retry && button("Try again", () => retry()));
}

export function linkButton(text, href, { look = "plain", icon: name } = {}) {
  return h(`a.button.${look}`, { href }, name && icon(name), text);
}

/** `items` are buttons and links. */
export function menu(content, items, { look = "plain", label } = {}) {
  const opener = h(`summary.button.${look}`, { "aria-label": label, title: label }, content);
  const list = h("div.menu-items", { onclick: () => close(true) }, items);
  const node = h("details.menu", opener, list);
  const closeIfOutside = (event) => node.contains(event.target) || close();
  function close(refocus) {
    if (refocus && !document.querySelector("dialog[open]")) opener.focus();
    node.open = false;
  }
  return set(node, {
    onkeydown: (event) => event.key === "Escape" && close(true),
    ontoggle() {
      if (node.open) keepOnScreen(list);
      for (const type of ["pointerdown", "focusin"]) {
        document[node.open ? "addEventListener" : "removeEventListener"](type, closeIfOutside);
      }
    },
  });
}

/** A menu hangs from its button's right edge, which on a narrow screen may be near the left. */
function keepOnScreen(list) {
  list.style.translate = "";
  list.style.translate = `${Math.max(0, SCREEN_MARGIN - list.getBoundingClientRect().left)}px`;
  list.scrollIntoView({ block: "nearest" });
}

/** One of a few, as radio buttons, so the arrow keys work. `choices` are [value, text] pairs. */
export function switcher(label, choices, chosen, choose) {
  const name = newId();
  const option = ([value, text]) => {
    const onchange = () => choose(value);
    return h("label", h("input", { type: "radio", name, checked: value === chosen, onchange }), h("span", text));
  };
  return h("div.switcher", { role: "radiogroup", "aria-label": label }, choices.map(option));
}

/** Shows one of `panels`, which are { title: node }. */
export function tabs(label, panels, onShow = () => {}) {
  const titles = Object.keys(panels);
  const reveal = (shown) => titles.forEach((title) => (panels[title].hidden = title !== shown));
  reveal(titles[0]);
  return switcher(label, titles.map((title) => [title, title]), titles[0], (title) => {
    reveal(title);
    onShow(title);
  });
}
