// Making and revoking a profile's share links.

import { post, remove } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { apiUrl } from "../lib/places.js";
import { button } from "../ui/buttons.js";
import { dialog } from "../ui/dialog.js";
import { pagedList } from "../ui/paged.js";
import { note, table, when } from "../ui/parts.js";
import { secret } from "../ui/secret.js";

export function share({ project, saved: { name, revision }, dirty }) {
  const url = (...parts) => apiUrl(project, "profiles", name, "shares", ...parts);
  const fresh = h("div.stack");
  const revoker = (each) => h("div.row.actions", button("Revoke", () => revoke(each)));
  const row = (each) => [each.revision, each.created_by, when(each.created_at), revoker(each)];
  const links = pagedList(url(), {
    render: (shares) => table(["Revision", "Made by", "When", ""], shares.map(row)),
    whenEmpty: () => null,
  });

  async function create() {
    const made = await post(url(), { revision });
    const address = new URL(new URL(made.url).pathname, location.href); // behind a proxy, only we know the true origin
    fill(fresh, secret("Link", address.href), h("p.help", "Copy it now: it is not shown again."));
    links.load();
  }

  async function revoke({ id }) {
    await remove(url(id));
    fill(fresh);
    links.load();
  }

  links.load();
  const about = `Anyone with the link can see and play revision ${revision}, with no sign-in, until it is revoked.`;
  return dialog({ title: `Share ${name}`, about }, () => [
    dirty && note("warning", "Your unsaved changes will not be in it. Save first to share them."),
    h("div.row", button("Create a link", create, { look: "primary", icon: "link" })),
    fresh,
    links.node,
  ]);
}
