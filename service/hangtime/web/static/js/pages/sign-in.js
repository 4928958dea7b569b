// Signing in by pasting a token.

import { h } from "../lib/dom.js";
import { signIn } from "../lib/session.js";
import { formDialog } from "../ui/dialog.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { logo } from "../ui/masthead.js";
import { note } from "../ui/parts.js";

const tokenField = (help) => field({ name: "token", label: "Token", type: "password", required: true, help });

/** A whole sign-in link is taken too. */
const submitToken = ({ token }) => signIn(token.replace(/^.*#token=/, ""));

export function signInPage(refusal, onSignedIn) {
  const help = "Open the link that `hangtime serve` prints, or paste a token from your admin.";
  const entry = form({
    fields: [tokenField(help)],
    action: "Sign in",
    submit: (values) => submitToken(values).then(onSignedIn),
  });
  const about = h("p.soft", "Tune jumps and projectiles by eye and by feel, and see what the game will do.");
  return h("main.gate", h("div.card", logo(44), h("h1", "Hangtime"), about, refusal && note("fail", refusal), entry));
}

let renewing = null;

/** For a token that stops working part-way. The page stays as it is underneath, so no unsaved work is lost. */
export function renewToken() {
  renewing ??= formDialog({
    title: "Sign in again",
    about: "Your token has expired or been revoked. Paste another to carry on where you were.",
    action: "Sign in",
    fields: [tokenField()],
    submit: submitToken,
  }).finally(() => (renewing = null));
  return renewing;
}
