// A list that comes from the API a page at a time.

import { fill, h, refill } from "../lib/dom.js";
import { newest } from "../lib/newest.js";
import { get } from "../server/api.js";
import { asJob } from "../server/jobs.js";
import { button } from "./buttons.js";
import { loading, note } from "./parts.js";

const LARGEST_PAGE = 1000;

/**
 * `render(items)` draws all that have come, and `whenEmpty(query)` stands in for none. Call `load(query)`, which
 * resolves once that is drawn. To come back to a list, give it the `size()` that it had, too.
 * `annotate(items, query)` may add to a page's items what is slow to get, and resolves to whether it did.
 */
export function pagedList(url, { render, whenEmpty, annotate, limit = 50 }) {
  const node = h("div.stack", loading());
  let items = [];
  let draw;
  const queryOf = ({ query, cursor, size = 0 }) => {
    return { ...query, limit: Math.min(Math.max(limit, size), LARGEST_PAGE), cursor };
  };
  const fetchPage = newest({
    ask: (input) => (input.query.failing ? asJob("GET", url, { query: queryOf(input) }) : get(url, queryOf(input))),
    async show(page, { input, stale }) {
      const { query, before = [], drawn } = input;
      items = [...before, ...page.items];
      const more = page.next && button("Show more", () => fetchPage({ query, cursor: page.next, before: items }));
      draw = () => refill(node, items.length ? render(items) : whenEmpty(query), more && h("div.row.centred", more));
      draw();
      drawn?.();
      if (!stale && (await annotate?.(page.items, queryOf(input))) && items.includes(page.items[0])) draw();
    },
    fail: ({ message }, { input }) => fill(node, note("fail", message, button("Try again", () => fetchPage(input)))),
  });
  const load = (query = {}, size) => new Promise((drawn) => fetchPage({ query, size, drawn }));
  return { node, load, size: () => items.length };
}

/** Shows a long list that is already here a batch at a time, so that a huge one cannot freeze the page. */
export function inBatches(items, size, render) {
  const node = h("div.stack");
  function show(shown) {
    const more = shown < items.length && button(`Show more (${items.length - shown} left)`, () => show(shown + size));
    return fill(node, render(items.slice(0, shown)), more && h("div.row.centred", more));
  }
  return show(size);
}
