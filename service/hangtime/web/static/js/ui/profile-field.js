// Choosing one of a project's profiles.

import { get } from "../lib/api.js";
import { h, newId, set } from "../lib/dom.js";
import { apiUrl } from "../lib/places.js";
import { field } from "./fields.js";

const LISTED = 200;

/** The first of them, which in most projects is all. */
export async function profileNames(project) {
  return (await get(apiUrl(project, "profiles"), { limit: LISTED })).items.map((profile) => profile.name);
}

/** A list to pick from or, where there may be more than are listed, a name to type. */
export function profileField(spec, names) {
  const choices = [...new Set([...names, spec.value ?? []].flat())].map((name) => [name, name]);
  if (names.length < LISTED) return field({ ...spec, choices });
  const [made, id] = [field(spec), newId()];
  set(made.input, { list: id }).after(h("datalist", { id }, names.map((value) => h("option", { value }))));
  return made;
}
