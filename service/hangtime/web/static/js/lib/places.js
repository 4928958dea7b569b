// Addresses: of things in the API, and of the workbench's own pages.

import { path, withQuery } from "./api.js";

const joined = (parts) => parts.map((part) => path`/${part}`).join("");

/** apiUrl(project, "profiles", "hero") */
export const apiUrl = (project, ...parts) => `/v1/projects${joined([project.name, ...parts])}`;

/** pageUrl(project, "reports", 7) */
export const pageUrl = (project, ...parts) => `#/projects${joined([project.name, ...parts])}`;

export const compareUrl = (project, a, b) => withQuery(pageUrl(project, "compare"), { a, b });

export const releasesUrl = (project, channel) => withQuery(pageUrl(project, "releases"), { channel });
