// Fetching a profile or a level by a name that a rename may have replaced since it was read.

import { get } from "./api.js";
import { apiUrl } from "./places.js";

/** `collection` is "profiles" or "levels". */
export function getPresent(project, collection, name) {
  return get(apiUrl(project, collection, name)).catch((problem) => {
    if (!problem.renamed_to) throw problem;
    return get(apiUrl(project, collection, problem.renamed_to));
  });
}
