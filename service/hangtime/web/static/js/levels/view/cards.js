// Beside the map: a level's goals with their verdicts, its players, movers, springs, ladders and links.

import { h } from "../../lib/dom.js";
import { number } from "../../lib/numbers.js";
import { labelOf } from "../../lib/words.js";
import { pageUrl } from "../../server/places.js";
import { may } from "../../server/session.js";
import { button, iconButton, menu } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { inBatches } from "../../ui/paged.js";
import { cardHead, note, verdict } from "../../ui/parts.js";
import { changeList } from "../changes.js";
import { playedBy } from "../documents.js";
import { sweptBy } from "../map/framing.js";
import { judge, moveWords } from "../reach.js";
import { addPlayer, editGoal, editLadder, editLink, editMover, editSpring } from "./forms.js";

const AT_ONCE = 30;
const UNJUDGED = { unjudged: "Unknown", info: "Optional" };
const FAILED_FIRST = ["fail", "unjudged", "pass", "info"];

const card = (title, action, ...body) => {
  return h("section.card.stack", { "aria-label": title }, cardHead(title, may("designer") && action), body);
};

const list = (items, item) => items.length > 0 && inBatches(items, AT_ONCE, (some) => h("ul.items", some.map(item)));

const actions = (name, items) => {
  return may("designer") && menu(icon("more"), items, { look: "quiet.square", label: `Actions for ${name}` });
};

export function changeCard(change, lookAt) {
  const about = "As the release's preview found it. The rest of this page is of the tuning that is saved now.";
  return card("Lost and gained", null, h("p.help", about), changeList(change, lookAt));
}

/** `reaches` maps each player that has been searched to what it reaches. */
export function goalsCard(draft, reaches, { look, placeAgain }) {
  const { goals, profiles } = draft.level;
  const searched = profiles.filter((name) => reaches.has(name));
  function judged(goal) {
    const each = searched.map((name) => ({ name, ...judge(goal, name, reaches.get(name)) }));
    const isWhole = each.length > 0 && each.length === profiles.length;
    const failed = each.some((one) => one.verdict === "fail");
    return { goal, each, outcome: goal.optional ? "info" : failed ? "fail" : isWhole ? "pass" : "unjudged" };
  }
  function item({ goal, each, outcome }) {
    const mark = outcome in UNJUDGED ? h("span.tag", UNJUDGED[outcome]) : verdict(outcome);
    const lines = each.map(({ name, words }) => {
      const used = [...reaches.get(name).goals.get(goal.name).at.values()].flatMap(({ moves }) => moves ?? []);
      const how = used.some((move) => move !== "jump") && h("small", `Moves: ${moveWords(used)}`);
      return [h("p", profiles.length > 1 ? `${name}: ${words}` : words), how];
    });
    const edits = [
      button("Edit", () => editGoal(draft, goal), { icon: "edit" }),
      button("Place again", () => placeAgain(goal), { icon: "fit" }),
      button("Remove", () => draft.replace("goals", goal), { icon: "trash" }),
    ];
    const route = iconButton("play", `Show the way to ${goal.name}`, () => look(goal));
    return h("li", mark, h("div", h("b", goal.name), lines), h("div.row.tight", route, actions(goal.name, edits)));
  }
  const sorted = goals.map(judged).sort((a, b) => FAILED_FIRST.indexOf(a.outcome) - FAILED_FIRST.indexOf(b.outcome));
  const none = !goals.length && h("p.soft", "None yet, so a release is refused only if it loses a platform.");
  return card("Goals", null, none, h("div.goal-list", list(sorted, item)));
}

/** `choose(name)` shows that one on the map. */
export function playersCard(draft, shown, choose) {
  const { project, level } = draft;
  function item(name) {
    const others = level.profiles.filter((each) => each !== name);
    const onMap = name === shown
      ? h("span.tag", "On the map")
      : button("Show", () => choose(name), { look: "quiet", label: `Show ${name} on the map` });
    const drop = iconButton("trash", `Remove ${name}`, () => draft.edit(playedBy(level, others)));
    const link = h("a", { href: pageUrl(project, "profiles", name) }, name);
    return h("li.named", link, level.profiles.length > 1 && onMap, may("designer") && drop);
  }
  const add = button("Add", () => addPlayer(draft), { icon: "add", label: "Add a player" });
  const none = !level.profiles.length && note("warning", "Nobody plays this level, so nothing is searched.");
  return card("Who plays", add, none, list(level.profiles, item));
}

const placeWords = ({ x, y }) => `${number(x)}, ${number(y)}`;

const pathWords = ({ path }) => {
  return path.some(([, dx, dy]) => dx || dy) ? `every ${number(path.at(-1)[0])} s` : "stands still: give it a path";
};

/** For each list: how one is edited, its `words` and `places`, and a `name` if it has none of its own. */
const PARTS = {
  movers: [editMover, (mover) => ({ words: pathWords(mover), places: [sweptBy(mover)] })],
  springs: [editSpring, (spring) => ({ words: `sets vy to ${number(spring.vy)}`, places: [spring] })],
  ladders: [
    editLadder,
    (each) => ({ name: `${number(each.h)} high`, words: `at ${placeWords(each)}`, places: [each] }),
  ],
  links: [editLink, ({ from, to }) => ({ words: `to ${placeWords(to)}`, places: [from, to] })],
};

export function partCards(draft, lookAt) {
  return Object.entries(PARTS).map(([part, [edit, describe]]) => {
    function item(thing) {
      const { name = thing.name ?? "unnamed", words, places } = describe(thing);
      const edits = [
        button("Edit", () => edit(draft, thing), { icon: "edit" }),
        button("Remove", () => draft.replace(part, thing), { icon: "trash" }),
      ];
      const title = h("button.link", { onclick: () => lookAt(places) }, name);
      return h("li.named", h("div", title, h("small", ` ${words}`)), actions(name, edits));
    }
    return draft.level[part]?.length > 0 && card(labelOf(part), null, list(draft.level[part], item));
  });
}
