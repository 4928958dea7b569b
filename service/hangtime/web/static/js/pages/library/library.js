// A project's profiles.

import { anyChosen } from "../../forms/filters.js";
import { fill, h } from "../../lib/dom.js";
import { Problem, get, getAll, withQuery } from "../../server/api.js";
import { loopSummary } from "../../server/catalogue.js";
import { apiUrl, compareUrl, libraryPlaces, pageUrl } from "../../server/places.js";
import { may } from "../../server/session.js";
import { addButton, button, linkButton, menu, trouble } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { pagedList } from "../../ui/paged.js";
import { empty, note, pageHead } from "../../ui/parts.js";
import { adjust } from "./batches/adjust.js";
import { exportMenu, importFile } from "./batches/transfer.js";
import { newProfile } from "./new-profile.js";
import { librarySearch, queriesFor } from "./search.js";
import { showBatches, showDeleted } from "./second-thoughts.js";
import { profileTile } from "./tiles.js";

const UNPLAYED = "The levels have not all been played with this tuning, so failing profiles are not marked yet.";

export async function libraryPage({ project, query, signal }) {
  const tags = await getAll(apiUrl(project, "tags"), { limit: 1000 });
  if (signal.aborted) return null;
  const create = () => may("designer") && addButton("New profile", () => newProfile(project));
  let chosen;

  function whenEmpty() {
    if (!anyChosen(chosen)) return empty("No profiles yet", "Start from a template, or import a sheet.", create());
    return empty("Nothing matches", "Loosen a filter.", button("Clear the filters", () => search.choose({})));
  }
  const tiles = (profiles) => h("div.tiles", profiles.map((each) => profileTile(project, each, chosen.metric)));
  const url = apiUrl(project, "profiles");
  const unjudged = h("div");

  /** After the tiles are drawn, since it may have to play the levels. */
  async function addVerdicts(profiles, { samples, ...asked }) {
    fill(unjudged);
    if (asked.failing || !profiles.length || signal.aborted) return false; // the filter `failing` brings them
    const judged = await get(url, { ...asked, verdicts: true, hurried: true }).catch((error) => error);
    const play = button("Play them, and list what fails", () => search.choose({ ...chosen, failing: "true" }));
    if (judged instanceof Problem) {
      fill(unjudged, judged.code === "too_much_work" ? note("info", UNPLAYED, play) : trouble(judged));
    }
    const failing = new Map(judged.items?.filter((each) => each.failing).map((each) => [each.name, each.failures]));
    for (const each of profiles) each.failures = failing.get(each.name);
    return failing.size > 0;
  }

  const lists = {
    flying: pagedList(url, { limit: 48, render: tiles, whenEmpty, annotate: addVerdicts }),
    sets: pagedList(url, {
      limit: 48,
      render: (sets) => [h("h2", "Sets of values"), tiles(sets)],
      whenEmpty: () => chosen.kind === "values" && whenEmpty(),
    }),
  };

  const address = () => withQuery(pageUrl(project), chosen);
  async function apply(values) {
    const arriving = !chosen;
    chosen = values;
    const left = libraryPlaces.get(project.name);
    const place = arriving && left?.address === address() ? left : null;
    const load = ([part, asked]) => {
      lists[part].node.hidden = !asked;
      return asked && lists[part].load({ ...asked, samples: 96 }, place?.shown[part]);
    };
    await Promise.all(Object.entries(queriesFor(values)).map(load));
    if (place && !signal.aborted) scrollTo(0, place.top);
  }
  const search = librarySearch(project, { tags, query, apply });
  signal.addEventListener("abort", () => {
    const shown = { flying: lists.flying.size(), sets: lists.sets.size() };
    libraryPlaces.set(project.name, { address: address(), top: scrollY, shown });
  });

  const listed = () => Object.values(queriesFor(chosen)).filter(Boolean);
  const more = [
    linkButton("Compare", compareUrl(project), { icon: "compare" }),
    button("Adjustments and imports", () => showBatches(project), { icon: "history" }),
    button("Deleted profiles", () => showDeleted(project), { icon: "trash" }),
  ];
  const about = h("a", { href: pageUrl(project, "settings") }, loopSummary(project.resolved.loop));
  const head = pageHead(
    { title: project.title || project.name, about },
    may("designer") && button("Adjust", () => adjust(project, listed()), { icon: "scale" }),
    may("designer") && button("Import", () => importFile(project), { icon: "upload" }),
    exportMenu(project),
    menu(icon("more"), more, { look: "plain.square", label: "More actions" }),
    create(),
  );
  return h("div.page.library", head, search.node, unjudged, lists.flying.node, lists.sets.node);
}
