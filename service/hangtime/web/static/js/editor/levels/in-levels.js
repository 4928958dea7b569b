// The draft in its levels: which goals fail, and what it loses and gains against the saved revision.

import { changeList, sizeOf } from "../../levels/changes.js";
import { legend } from "../../levels/map/legend.js";
import { levelMap } from "../../levels/map/map.js";
import { verdictsOf } from "../../levels/reach.js";
import { fill, h, refill } from "../../lib/dom.js";
import { levelUrl } from "../../server/places.js";
import { may } from "../../server/session.js";
import { button, trouble } from "../../ui/buttons.js";
import { cardHead, verdict } from "../../ui/parts.js";
import { mendButton } from "./mending.js";
import { Trials } from "./trials.js";

const GOALS_NAMED = 5;

const hasTurns = ({ change }) => Boolean(change) && sizeOf(change.lost) + sizeOf(change.gained) > 0;

/** The levels that need a look come first. */
const urgencyOf = (trial) => (trial.failed?.length || trial.problem ? 2 : Number(hasTurns(trial)));

/**
 * `names` are of the levels that it plays. Gives the `card`, the `view` that has the map, and the levels for Play.
 * `reveal()` brings the view into sight.
 */
export function inLevels(draft, names, { signal, reveal }) {
  const trials = new Trials(draft, names, signal, show);
  const [picture, key, list] = [h("div"), h("div.legend"), h("ul.items.trials")];
  const view = h("div.level-stage", picture, key);
  const card = h("section.card.stack", { "aria-label": "In its levels" }, cardHead("In its levels"), list);
  let drawn = {}; // { trial, map, reach }

  function drawMap(trial) {
    const { name, level, reach, change } = trial;
    if (!level) return;
    if (drawn.trial !== trial) {
      drawn = { trial, map: levelMap(`Map of ${name}`) };
      fill(picture, drawn.map.node);
    } else if (drawn.reach === reach) return;
    const shown = { level, reach, change, verdicts: reach ? verdictsOf(level, draft.saved.name, reach) : undefined };
    drawn.reach = reach;
    drawn.map.show(shown);
    fill(key, h("b.key", name), legend(shown));
  }

  function choose(trial, platforms) {
    trials.first = trial;
    show();
    reveal();
    if (platforms) drawn.map.lookAt(platforms);
    view.scrollIntoView({ block: "nearest" });
  }

  function item(trial, isStale) {
    const { name, reach, problem, change, failed = [] } = trial;
    const turns = hasTurns(trial);
    const lines = [
      problem && trouble(problem, () => trials.retry(trial)),
      failed.slice(0, GOALS_NAMED).map((goal) => h("p", "Goal ", h("b", goal.name), `: ${goal.words}`)),
      failed.length > GOALS_NAMED && h("p", `${failed.length - GOALS_NAMED} more fail.`),
      turns && changeList(change, (platforms) => choose(trial, platforms)),
      reach && !turns && draft.dirty && h("p.soft", "Your change loses no platform and no optional goal."),
    ];
    const mark = reach ? verdict(failed.length ? "fail" : "pass") : h("span.verdict.soft", problem ? "?" : "…");
    const actions = [
      button("Show", () => choose(trial), { label: `Show ${name} on the map` }),
      failed.length > 0 && may("designer") && mendButton(draft, name),
    ];
    const link = h("a", { href: levelUrl(draft.project, name, { profile: draft.saved.name }) }, h("b", name));
    return h("li", { "aria-busy": isStale }, mark, h("div", link, lines), h("div.row", actions));
  }

  function show() {
    const { stale, all, first } = trials;
    card.ariaBusy = String(stale.length > 0);
    picture.ariaBusy = String(stale.includes(first));
    drawMap(first);
    const sorted = all.toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
    refill(list, sorted.map((trial) => item(trial, stale.includes(trial))));
  }

  draft.onChange(() => trials.update());
  trials.update();
  return { card, view, playable: new Map(trials.all.map((trial) => [trial.name, () => trials.playable(trial)])) };
}
