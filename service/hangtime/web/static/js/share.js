// A share link's page: one revision, read-only and playable, with no sign-in.

import { bench } from "./editor/bench.js";
import { parameterFacts } from "./editor/readouts.js";
import { get } from "./lib/api.js";
import { catalogue } from "./lib/catalogue.js";
import { documentOf } from "./lib/documents.js";
import { fill, h } from "./lib/dom.js";
import { button } from "./ui/buttons.js";
import { brand, themeButton } from "./ui/masthead.js";
import { empty, tags } from "./ui/parts.js";

function sharedPage({ profile, metrics, drift, checks, shortest_hop, simulations }) {
  const shown = documentOf(profile);
  const view = bench({ controls: parameterFacts(shown), rates: drift.rows.map((row) => row.fps) });
  const flight = { document: shown, metrics, arc: profile.trajectory, hop: shortest_hop, tail: [] };
  view.showFlight(flight, profile.resolved.loop);
  view.showStepped(shown, { assessment: { ...drift, checks }, simulations });
  document.title = `${profile.name} · Hangtime`;

  const status = h("span.row.status", tags(profile.tags), `Revision ${profile.revision}, read-only`);
  const title = h("div", h("div.row.title", h("h1", profile.name), status), h("p.description", profile.description));
  return h("div.page.wide", h("header.page-head", title), view.node);
}

Object.assign(catalogue, JSON.parse(document.getElementById("catalogue").textContent));
const page = await get(location.pathname.replace("/s/", "/v1/shares/")).then(sharedPage, (problem) => {
  return empty("This link cannot be opened", problem.message, button("Try again", () => location.reload()));
});
fill(document.getElementById("app"), h("header.masthead", brand(), h("div.row.end", themeButton())), h("main", page));
