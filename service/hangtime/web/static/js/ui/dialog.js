// Modal dialogs, on the browser's own element, which keeps the keyboard inside and closes on Escape.

import { h, newId, prose } from "../lib/dom.js";
import { button, iconButton } from "./buttons.js";
import { form } from "./form.js";

/** `build` gets a function that closes the dialog with a result. Resolves to that, or to undefined. */
export function dialog({ title, about, wide }, build) {
  return new Promise((resolve) => {
    const id = newId();
    const node = h(wide ? "dialog.wide" : "dialog", { "aria-labelledby": id, onclose: () => close() });
    const leave = () => close();
    function close(result) {
      removeEventListener("hashchange", leave);
      node.close();
      node.remove();
      resolve(result);
    }
    const body = h("div.stack", about && h("p.soft", prose(about)), build(close));
    node.append(h("header.card-head", h("h2", { id }, title), iconButton("fail", "Close", leave)), body);
    document.body.append(node);
    addEventListener("hashchange", leave);
    node.showModal();
    body.querySelector("input, select, textarea, button")?.focus();
  });
}

/** Stays open until `submit` succeeds. Resolves to what that gave, or to true. */
export function formDialog({ title, about, wide, submit = () => true, cancel = "Cancel", ...rest }) {
  return dialog({ title, about, wide }, (close) =>
    form({
      ...rest,
      more: button(cancel, () => close()),
      submit: async (values) => close((await submit(values)) ?? true),
    }),
  );
}
