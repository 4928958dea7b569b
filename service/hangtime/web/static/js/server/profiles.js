// Fetching a profile that may have been renamed since its name was read.

import { get, unlessMissing } from "./api.js";
import { apiUrl } from "./places.js";

export function getProfile(project, name) {
  return get(apiUrl(project, "profiles", name)).catch((problem) => {
    if (!problem.renamed_to) throw problem;
    return get(apiUrl(project, "profiles", problem.renamed_to));
  });
}

/** Undefined if it has been deleted. */
export const findProfile = (project, name) => getProfile(project, name).catch(unlessMissing);
