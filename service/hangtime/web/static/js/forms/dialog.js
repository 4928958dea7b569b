// Modal dialogs, on the browser's own element, which keeps the keyboard inside and closes on Escape.

import { h, newId, prose } from "../lib/dom.js";
import { button, iconButton } from "../ui/buttons.js";
import { note } from "../ui/parts.js";
import { form } from "./form.js";

const UNDER_WAY = "This has been sent. Wait here for the answer, or close this again and it goes on unseen.";

/**
 * `build` gets `close(result)`, and `dismiss()` for a button that cancels. Resolves to the result, or to undefined.
 *
 * Closing does not call a request back, so dismissing the dialog while a button is at work first says so. That is
 * left out when it is `cancellable`: its requests change nothing.
 */
export function dialog({ title, about, wide, cancellable }, build) {
  return new Promise((resolve) => {
    const id = newId();
    const node = h(wide ? "dialog.wide" : "dialog", { "aria-labelledby": id, oncancel, onclose: () => close() });
    const underWay = note("warning", UNDER_WAY);
    const leave = () => close();

    function close(result) {
      removeEventListener("hashchange", leave);
      node.close();
      node.remove();
      resolve(result);
    }

    function dismiss() {
      const working = node.querySelector(".button[aria-busy]:not(.dismiss)");
      if (!working || cancellable || underWay.isConnected) return close();
      (working.closest(".row") ?? working).before(underWay);
      underWay.scrollIntoView({ block: "nearest" });
      new MutationObserver(() => working.ariaBusy || underWay.remove()).observe(working, { attributes: true });
    }

    function oncancel(event) {
      if (event.target !== node) return; // a file picker's, which bubbles
      event.preventDefault();
      dismiss();
    }

    const closer = iconButton("fail", "Close", dismiss);
    closer.classList.add("dismiss");
    const body = h("div.stack", about && h("p.soft", prose(about)), build(close, dismiss));
    node.append(h("header.card-head", h("h2", { id }, title), closer), body);
    document.body.append(node);
    addEventListener("hashchange", leave);
    node.showModal();
    body.querySelector("input, select, textarea, button")?.focus();
  });
}

/**
 * Stays open until `submit` succeeds. Resolves to what that gave, or to true, even if it was closed while it waited.
 * The rest of the options are a form's.
 *
 * A dialog that only edits the page gives `apply` as well. Its `submit` just vets the values, so it can be cancelled.
 */
export async function formDialog({ title, about, wide, submit = () => true, apply, cancel = "Cancel", ...rest }) {
  let sent;
  const outcome = await dialog({ title, about, wide, cancellable: Boolean(apply) }, (close, dismiss) =>
    form({
      ...rest,
      more: button(cancel, dismiss, { look: "plain.dismiss" }),
      async submit(values) {
        sent = (async () => (await submit(values)) ?? true)();
        close(await sent);
      },
    }),
  );
  if (!apply) return outcome ?? sent?.catch(() => undefined); // the form has shown why
  if (outcome) apply(outcome);
  return outcome;
}
