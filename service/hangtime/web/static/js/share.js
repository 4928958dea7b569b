// A share link's page: one revision, read-only and playable, with no sign-in.

import { aimView } from "./editor/bench/aim-view.js";
import { bench } from "./editor/bench/bench.js";
import { parameterFacts } from "./editor/bench/readouts.js";
import { spreadCard } from "./editor/bench/spread-card.js";
import { valueFacts } from "./editor/family/values.js";
import { startMatters } from "./editor/flights.js";
import { fill, h } from "./lib/dom.js";
import { get, post } from "./server/api.js";
import { catalogue } from "./server/catalogue.js";
import { wholeOf } from "./server/variants.js";
import { button } from "./ui/buttons.js";
import { brand, themeButton } from "./ui/masthead.js";
import { empty, note, tags } from "./ui/parts.js";

const SHARE = location.pathname.replace("/s/", "/v1/shares/");

const askLobs = ({ target, fps }) => post(`${SHARE}/aim`, { target, fps });
const fire = ({ target }) => post(`${SHARE}/spread`, { target });

function sharedPage(shared) {
  const { profile, profile_deleted, metrics, drift, checks, targets, simulations } = shared;
  const [shown, rates] = [wholeOf(profile), drift.rows.map((row) => row.fps)];
  const throws = shown.kind === "projectile";
  const view = bench({
    rates,
    controls: parameterFacts(shown),
    values: valueFacts(shown),
    aim: throws ? aimView({ project: { fps: rates } }, null, askLobs) : null,
    spread: throws ? spreadCard(fire) : null,
  });
  const standing = startMatters(shown) ? shared.standing_jump : [];
  const flight = { document: shown, metrics, arc: profile.trajectory, hop: shared.shortest_hop, tail: [], standing };
  view.showFlight({ ...flight, dash: shared.dash ?? [], wallJump: shared.wall_jump ?? [] }, profile.resolved.loop);
  view.showStepped(shown, { assessment: { ...drift, checks, targets }, simulations });
  document.title = `${profile.name} · Hangtime`;

  const status = h("span.row.status", tags(profile.tags), `Revision ${profile.revision}, read-only`);
  const title = h("div", h("div.row.title", h("h1", profile.name), status), h("p.description", profile.description));
  const deleted = profile_deleted && note("warning", "This profile has been deleted from its project since.");
  return h("div.page.wide", h("header.page-head", title), deleted, view.node);
}

Object.assign(catalogue, JSON.parse(document.getElementById("catalogue").textContent));
const page = await get(SHARE).then(sharedPage, (problem) => {
  return empty("This link cannot be opened", problem.message, button("Try again", () => location.reload()));
});
fill(document.getElementById("app"), h("header.masthead", brand(), h("div.row.end", themeButton())), h("main", page));
