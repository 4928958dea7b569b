// Calls to the API.

/** A problem document, as an error. */
export class Problem extends Error {
  constructor({ detail, errors = [], ...rest }) {
    super(detail);
    Object.assign(this, rest, { faults: errors });
  }

  /** Whether the request may have been carried out all the same. */
  get isUnanswered() {
    return !this.status || this.status >= 500;
  }
}

/** `renew`, if set, gets a new token when this one stops working, and says whether it did. */
export const credentials = { token: null, renew: null };

/** A template tag that escapes each part: path`/v1/projects/${name}`. */
export const path = (texts, ...parts) => String.raw({ raw: texts }, ...parts.map(encodeURIComponent));

export function withQuery(url, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return given.length ? `${url}?${new URLSearchParams(given)}` : url;
}

export function unreachable() {
  throw new Problem({ code: "unreachable", detail: "The server is not answering. Check it, then try again." });
}

export async function send(method, url, options = {}) {
  const { query, body, revision, create, prefer, token = credentials.token } = options;
  const headers = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = body instanceof Blob ? "application/octet-stream" : "application/json";
  if (revision) headers["If-Match"] = `"${revision}"`;
  if (create) headers["If-None-Match"] = "*";
  if (prefer) headers.Prefer = prefer;
  const request = { method, headers, body: body instanceof Blob ? body : JSON.stringify(body), cache: "no-store" };
  const response = await fetch(withQuery(url, query), request).catch(unreachable);
  if (response.ok) return response;

  if (response.status === 401 && !options.token && (await credentials.renew?.())) return send(method, url, options);
  const problem = await response.json().catch(() => ({})); // a proxy's error page is not JSON
  throw new Problem({ detail: `The server answered ${response.status}.`, ...problem, status: response.status });
}

const json = async (...request) => (await send(...request)).json().catch(unreachable);

export const get = (url, query, options) => json("GET", url, { query, ...options });
export const post = (url, body, options) => json("POST", url, { body, ...options });
export const put = (url, body, options) => json("PUT", url, { body, ...options });
export const patch = (url, body, options) => json("PATCH", url, { body, ...options });
export const remove = (url, options) => send("DELETE", url, options);
export const physics = (route, body) => post(`/v1/physics/${route}`, body);

let lastTurn = Promise.resolve();

/** For requests that come in floods, as from a slider. Each waits for the last, and is dropped if aborted. */
export function oneAtATime(request, signal) {
  const turn = lastTurn.then(() => signal?.throwIfAborted()).then(request);
  lastTurn = turn.catch(() => {});
  return turn;
}

/** For a `catch`: undefined if there is no such thing. */
export function unlessMissing(problem) {
  if (problem.status !== 404) throw problem;
}

export const getIfThere = (url) => get(url).catch(unlessMissing);

/** Every item of a paged list. */
export async function getAll(url, query) {
  const items = [];
  let cursor;
  do {
    const page = await get(url, { ...query, cursor });
    items.push(...page.items);
    cursor = page.next;
  } while (cursor);
  return items;
}

/** A plain link cannot carry the token, so the file is fetched and then handed to the browser. */
export async function download(url, query, filename) {
  const href = URL.createObjectURL(await (await send("GET", url, { query })).blob());
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
