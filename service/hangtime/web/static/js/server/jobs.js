// Long requests, sent as jobs. This browser remembers each until its end has been seen, so a closed tab finds it again.

import { recall, remember } from "../lib/remember.js";
import { Problem, get, path, remove, send, unreachable, withQuery } from "./api.js";

const PATIENCE_MS = 120_000; // with a server that has gone away, as for a restart
const CANCELLED = { status: 409, code: "cancelled", detail: "It was cancelled, so nothing was changed." };

/** `onchange` is called whenever `jobs`, those that this tab follows, has news. */
export const followed = { jobs: new Map(), onchange: () => {} };

const endings = new Map(); // by id
const urlOf = (id) => path`/v1/jobs/${id}`;
const isOver = ({ state }) => !["queued", "running"].includes(state);
const remembered = () => JSON.parse(recall("jobs") ?? "[]");

export const cancel = (id) => remove(urlOf(id));

/** Resolves to the job, once it has ended. */
function follow(id) {
  if (!endings.has(id)) endings.set(id, poll(id).finally(() => forget(id)));
  return endings.get(id);
}

async function poll(id) {
  const started = Date.now();
  for (let heardAt = started; ; ) {
    await new Promise((resume) => setTimeout(resume, Math.min(300, 15 + (Date.now() - started) / 15)));
    const job = await get(urlOf(id)).catch((problem) => {
      if (!problem.isUnanswered || Date.now() - heardAt > PATIENCE_MS) throw problem;
    });
    if (job && isOver(job)) return job;
    if (job) heardAt = Date.now();
    const last = job ?? followed.jobs.get(id);
    if (last) followed.jobs.set(id, { ...last, started, isUnheard: !job });
    followed.onchange();
  }
}

function forget(id) {
  endings.delete(id);
  followed.jobs.delete(id);
  followed.onchange();
  remember("jobs", JSON.stringify(remembered().filter((each) => each.id !== id)));
}

/**
 * Resolves to the plain request's reply. Takes the options of `send`, and a `signal` that cancels the job.
 *
 * If the same request is under way already, it waits for that and then asks afresh, which is quick: things may have
 * been saved since, and the searches are kept.
 */
export async function asJob(method, url, { signal, ...options } = {}) {
  const asked = options.body instanceof Blob ? null : JSON.stringify([withQuery(url, options.query), options.body]);
  const earlier = asked && remembered().find((each) => each.asked === asked);
  if (earlier && (await follow(earlier.id).catch(() => {}))?.state === "cancelled") throw new Problem(CANCELLED);
  if (signal?.aborted) throw new Problem(CANCELLED);

  const response = await send(method, url, { ...options, prefer: "respond-async" });
  const reply = await response.json().catch(unreachable);
  if (response.status !== 202) return reply;
  remember("jobs", JSON.stringify([...remembered(), { id: reply.id, asked, page: location.hash }]));
  const drop = () => {
    remember("jobs", JSON.stringify(remembered().filter((each) => each.id !== reply.id)));
    if (endings.has(reply.id)) cancel(reply.id).catch(() => {}); // it may just have ended
  };
  const ending = follow(reply.id);
  if (signal?.aborted) drop();
  signal?.addEventListener("abort", drop);
  const { result } = await ending;
  if (!result || result.status >= 400) throw new Problem(result?.body ?? CANCELLED);
  return result.body;
}

export const postJob = (url, body, options) => asJob("POST", url, { body, ...options });

/** Follows the jobs that an earlier visit left. `tell(job, page)` is called as each ends, with where it was begun. */
export function findJobsAgain(tell) {
  for (const { id, page } of remembered().filter((each) => !endings.has(each.id))) {
    follow(id).then((job) => tell(job, page), () => {}); // it may have been pruned, or be another token's
  }
}
