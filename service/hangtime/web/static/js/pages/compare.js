// Any two profiles or revisions, overlaid.

import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { newest } from "../lib/newest.js";
import { apiUrl, compareUrl, pageUrl } from "../lib/places.js";
import { keepInAddress } from "../lib/router.js";
import { comparison } from "../ui/comparison.js";
import { field, fieldGrid } from "../ui/fields.js";
import { empty, loading, note, pageHead } from "../ui/parts.js";
import { profileField, profileNames } from "../ui/profile-field.js";

/** A profile and one of its revisions, as `hero` or `hero@3`. */
function picker(label, names, reference, onChange) {
  const [name, number] = reference.split("@");
  const profile = profileField({ label, value: name }, names);
  const revision = field({ label: `${label}'s revision`, value: number, placeholder: "newest" });
  profile.input.addEventListener("change", () => revision.show(""));
  const node = h("div.picker", { onchange: onChange }, profile.node, revision.node);
  return { node, read: () => [profile.read() ?? name, revision.read()].filter(Boolean).join("@") };
}

export async function comparePage({ project, query }) {
  const names = await profileNames(project);
  const head = pageHead({ title: "Compare", back: { href: pageUrl(project), text: "Library" } });
  if (!names.length) return h("div.page", head, empty("Nothing to compare", "This project has no profiles yet."));

  const a = query.a ?? names[0];
  const b = query.b ?? names.find((name) => name !== a) ?? a;
  const pickers = [picker("First", names, a, onChange), picker("Second", names, b, onChange)];
  const result = h("div", loading());

  function fetchVersion(reference) {
    const [name, revision] = reference.split("@");
    return get(apiUrl(project, "profiles", name, ...(revision ? ["revisions", revision] : [])));
  }

  const overlay = newest({
    async ask(references) {
      const versions = await Promise.all(references.map(fetchVersion));
      return comparison(...versions, versions.map(({ name, revision }) => `${name}@${revision}`));
    },
    show: (node) => fill(result, node),
    fail: (problem) => fill(result, note("fail", problem.message)),
  });

  function onChange() {
    const references = pickers.map((each) => each.read());
    keepInAddress(compareUrl(project, ...references));
    overlay(references);
  }
  overlay([a, b]);
  return h("div.page", head, h("div.card.stack", fieldGrid(pickers), result));
}
