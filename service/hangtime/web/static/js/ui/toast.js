// Short messages that come and go.

import { h, prose } from "../lib/dom.js";
import { icon } from "./icons.js";

/** With `more`, such as a button, or a failure, it stays for longer. */
export function toast(text, { tone = "pass", more } = {}) {
  const node = h(`div.toast.${tone}`, icon(tone), h("span", prose(text)), more);
  const shelf = document.getElementById("toasts");
  shelf.hidePopover();
  shelf.showPopover(); // afresh, which puts it above any dialog
  shelf.replaceChildren(node);
  setTimeout(() => node.remove(), more || tone === "fail" ? 12_000 : 4000);
}
