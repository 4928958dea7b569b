// Choosing one of a project's profiles, however many it has.

import { fill, h, newId, set } from "../lib/dom.js";
import { newest } from "../lib/newest.js";
import { get } from "../server/api.js";
import { apiUrl } from "../server/places.js";
import { field } from "./fields.js";

const SUGGESTED = 50;
const EVERY_KIND = [undefined, "values"]; // a list has sets of values only when it asks for them

/** The first few that match the words `q`. */
export async function profileNames(project, { q, kinds = EVERY_KIND, limit = SUGGESTED } = {}) {
  const pages = await Promise.all(kinds.map((kind) => get(apiUrl(project, "profiles"), { q, kind, limit })));
  return pages.flatMap(({ items }) => items.map((profile) => profile.name));
}

/** A name to type. The server suggests those that match, and `also` are suggested as well. */
export const profileField = (project, spec, which) => suggestProfiles(project, field(spec), which);

export function suggestProfiles(project, made, { kinds, also = [] } = {}) {
  const id = newId();
  const suggestions = h("datalist", { id });
  const suggest = newest({
    pauseMs: 200,
    ask: async (q) => (made.input.isConnected ? profileNames(project, { q, kinds }) : []),
    show: (names) => fill(suggestions, [...new Set([...names, ...also])].map((value) => h("option", { value }))),
    fail: () => {}, // a name can be typed without them
  });
  const onfocus = () => {
    made.input.select();
    suggest("");
  };
  set(made.input, { list: id, onfocus, oninput: () => suggest(made.input.value.trim()) }).after(suggestions);
  return made;
}
