// A project's profiles.

import { FELT_METRICS, amount, loopSummary } from "../lib/catalogue.js";
import { h, refill } from "../lib/dom.js";
import { apiUrl, compareUrl, pageUrl } from "../lib/places.js";
import { may } from "../lib/session.js";
import { count, labelOf } from "../lib/words.js";
import { thumbnail } from "../plots/thumbnail.js";
import { addButton, button, linkButton } from "../ui/buttons.js";
import { anyChosen, filters } from "../ui/filters.js";
import { icon } from "../ui/icons.js";
import { pagedList } from "../ui/paged.js";
import { empty, pageHead, tags } from "../ui/parts.js";
import { newProfile } from "./new-profile.js";
import { exportMenu, importFile } from "./transfer.js";

const KINDS = [["", "All kinds"], ["jump", "Jumps"], ["projectile", "Projectiles"]];

function profileTile(project, profile) {
  const { name, kind, revision, metrics, checks, warnings } = profile;
  const figures = FELT_METRICS.map((metric) => {
    return h("div", h("dt", labelOf(metric)), h("dd", amount(profile, metric, metrics[metric], 3)));
  });
  return h(
    "a.card.tile",
    { href: pageUrl(project, "profiles", name) },
    thumbnail(profile.trajectory, kind),
    h(
      "div.tile-body",
      h("div.row.title", h("h2", name), h("small", `${kind}, revision ${revision}`)),
      h("p.soft.clamped", profile.description),
      h("dl.figures", figures),
      h(
        "div.row",
        tags(profile.tags),
        checks.length > 0 && h("small", count(checks.length, "check")),
        warnings.length > 0 && h("small.caution", icon("warning"), count(warnings.length, "warning")),
      ),
    ),
  );
}

export function libraryPage({ project, query }) {
  const create = () => may("designer") && addButton("New profile", () => newProfile(project));
  const tagRow = h("div.row", { role: "group", "aria-label": "Tags" });
  const seenTags = new Set(query.tag ? [query.tag] : []);
  let chosen = {};

  function showTags(profiles) {
    for (const tag of profiles.flatMap((profile) => profile.tags)) seenTags.add(tag);
    const chip = (tag) => {
      const onclick = () => search.choose({ ...chosen, tag: tag === chosen.tag ? undefined : tag });
      return h("button.tag", { type: "button", "aria-pressed": tag === chosen.tag, onclick }, tag);
    };
    refill(tagRow, [...seenTags].sort().map(chip));
  }

  const list = pagedList(apiUrl(project, "profiles"), {
    limit: 48,
    render(profiles) {
      showTags(profiles);
      return h("div.tiles", profiles.map((profile) => profileTile(project, profile)));
    },
    whenEmpty() {
      showTags([]);
      if (!anyChosen(chosen)) return empty("No profiles yet", "Start from a template, or import a sheet.", create());
      return empty("Nothing matches", "Try other words.", button("Clear the filters", () => search.choose({})));
    },
  });
  const specs = [
    { name: "q", label: "Search", type: "search", placeholder: "Search names, descriptions and tags" },
    { name: "kind", label: "Kind", choices: KINDS },
    { name: "tag", label: "Tag", type: "hidden" },
  ];
  const apply = (values) => list.load({ ...(chosen = values), samples: 96 });
  const search = filters(specs, { address: pageUrl(project), query, apply });
  search.node.classList.add("bare");
  search.node.append(tagRow);

  const about = h("a", { href: pageUrl(project, "settings") }, loopSummary(project.resolved.loop));
  const head = pageHead(
    { title: project.title || project.name, about },
    linkButton("Compare", compareUrl(project), { icon: "compare" }),
    may("designer") && button("Import", () => importFile(project), { icon: "upload" }),
    exportMenu(project),
    create(),
  );
  return h("div.page", head, search.node, list.node);
}
