// One level: its map, kept in step with the draft and with what the search finds in it.

import { fill, h, refill } from "../../lib/dom.js";
import { Problem, get } from "../../server/api.js";
import { apiUrl } from "../../server/places.js";
import { trouble } from "../../ui/buttons.js";
import { note } from "../../ui/parts.js";
import { changeInQuery } from "../changes.js";
import { legend } from "../map/legend.js";
import { levelMap } from "../map/map.js";
import { search, standingStill, verdictsOf } from "../reach.js";
import { grown, holds, placeOn, shapeOf } from "../shapes.js";
import { changeCard, goalsCard, partCards, playersCard } from "./cards.js";
import { LevelDraft } from "./draft.js";
import { ghost } from "./ghost.js";
import { toolbar } from "./toolbar.js";
import { tools } from "./tools.js";

const NEAR = 14; // pixels, within which a click finds a platform

export async function levelPage({ project, name, query, signal }) {
  const draft = new LevelDraft(project, await get(apiUrl(project, "levels", name)));
  const planned = changeInQuery(query);
  if (signal.aborted) return null;
  const map = levelMap(`Map of ${name}`, () => kit.hand());
  const [kit, route] = [tools(draft, map, pick), ghost(map, signal)];
  const [key, findings, parts, faults] = [h("div.legend"), h("div.stack"), h("div.stack"), h("div")];
  const stage = h("section.card.stack.main-map", { "aria-label": "Map" }, kit.node, faults, map.node, route.node, key);
  const reaches = new Map(); // by player, in the `searched` shape
  let [searched, chosen, run] = [{}, query.profile, new AbortController()];

  const player = () => (draft.level.profiles.includes(chosen) ? chosen : draft.level.profiles[0]);
  const levelToSend = () => (draft.dirty ? shapeOf(draft.level) : `${project.name}/${name}@${draft.saved.revision}`);
  const requestFor = (profile) => ({ profile: `${project.name}/${profile}`, level: levelToSend() });

  function show() {
    const { level } = draft;
    const reach = reaches.get(player());
    const change = player() === query.profile ? planned : null;
    const shown = { level, reach, change, verdicts: reach && verdictsOf(level, player(), reach) };
    map.show(shown);
    fill(key, legend(shown), h("b.key.searching", "Searching…"));
    refill(findings, [
      change && changeCard(change, map.lookAt),
      goalsCard(draft, reaches, { look, placeAgain: kit.placeAgain }),
      playersCard(draft, player(), choose),
    ]);
  }

  /** Searches for those players who need it, the one on the map first. */
  async function update() {
    const { boxes, ...rest } = shapeOf(draft.level);
    if (boxes !== searched.boxes || JSON.stringify(rest) !== searched.rest) reaches.clear();
    searched = { boxes, rest: JSON.stringify(rest) };
    run.abort();
    run = new AbortController();
    const stop = AbortSignal.any([run.signal, signal]);
    route.clear();
    fill(faults);
    refill(parts, partCards(draft, map.lookAt));
    stage.ariaBusy = "true";
    show();
    for (const profile of draft.level.profiles.toSorted((a, b) => (b === player()) - (a === player()))) {
      if (reaches.has(profile)) continue;
      const found = await search(requestFor(profile), project, stop).catch((error) => error);
      if (stop.aborted) return;
      if (found instanceof Problem) fill(faults, trouble(found, update));
      else if (found instanceof Error) throw found;
      else reaches.set(profile, found);
      show();
    }
    stage.ariaBusy = "false";
  }

  function choose(profile) {
    chosen = profile;
    update();
  }

  const play = (target, reach) => route.play(target, { reach, request: requestFor(player()), body: draft.level.body });

  function look(goal) {
    const reach = reaches.get(player());
    if (!map.camera.sees(goal)) map.lookAt([goal]);
    if (reach) play(reach.goals.get(goal.name), reach);
    map.node.scrollIntoView({ block: "nearest" });
  }

  function pick(place) {
    const [reach, near] = [reaches.get(player()), NEAR / map.camera.zoom];
    const goal = draft.level.goals.find((each) => holds(grown(each, near / 3), place));
    if (goal) return look(goal);
    function gapTo(platform) {
      const { x, y } = placeOn(platform, place.x);
      return Math.hypot(x - place.x, y - place.y);
    }
    const close = standingStill(reach?.platforms ?? [], draft.level).filter((each) => gapTo(each) < near);
    const [nearest] = close.sort((a, b) => gapTo(a) - gapTo(b));
    if (nearest) play(nearest, reach);
    else route.clear();
  }

  draft.onChange(update);
  update();
  const remark = planned === null && note("warning", "This address is cut short, so what was lost cannot be shown.");
  const side = h("div.stack", findings, parts);
  return h("div.page.wide", toolbar(draft, signal), remark, h("div.level-view", stage, side));
}
