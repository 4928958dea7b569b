// The projects that this token can see.

import { formDialog } from "../../forms/dialog.js";
import { field } from "../../forms/fields.js";
import { faultAt } from "../../forms/form.js";
import { engineField } from "../../forms/loop-fields.js";
import { fill, h } from "../../lib/dom.js";
import { go } from "../../lib/router.js";
import { nearestName } from "../../lib/words.js";
import { thumbnail } from "../../plots/thumbnail.js";
import { get, put } from "../../server/api.js";
import { loopSummary } from "../../server/catalogue.js";
import { apiUrl, pageUrl } from "../../server/places.js";
import { ownsServer } from "../../server/session.js";
import { addButton } from "../../ui/buttons.js";
import { pagedList } from "../../ui/paged.js";
import { empty, pageHead } from "../../ui/parts.js";

function projectCard(project) {
  const { name, title, fps, resolved } = project;
  const rates = fps.length > 6 ? `${fps.length} frame rates` : `${fps.join(", ")} fps`;
  const previews = h("div.previews");
  const draw = ({ items }) => fill(previews, items.map((profile) => thumbnail(profile.trajectory, profile.kind)));
  get(apiUrl(project, "profiles"), { limit: 2, samples: 96 }).then(draw, () => {}); // it can be opened without them
  const heading = h("div.row.title", h("h2", title || name), title && title !== name ? h("small", name) : null);
  const about = h("p.soft", loopSummary(resolved.loop), h("br"), rates);
  return h("a.card.tile", { href: pageUrl(project) }, previews, h("div.tile-body", heading, about));
}

function newProject() {
  return formDialog({
    title: "New project",
    about: "A project holds one game's profiles.",
    action: "Create project",
    fields: [field({ name: "title", label: "Title", required: true, placeholder: "Moon Castle" }), engineField()],
    async submit({ title, engine }) {
      const name = nearestName(title);
      if (!name) throw faultAt("title", "Use at least one letter or digit.");
      go(pageUrl(await put(apiUrl({ name }), { title, loop: { engine } }, { create: true })));
    },
  });
}

export function projectsPage() {
  const create = () => ownsServer() && addButton("New project", newProject);
  const list = pagedList("/v1/projects", {
    render: (projects) => h("div.tiles", projects.map(projectCard)),
    whenEmpty: () => empty("No projects yet", "A project holds one game's jumps and projectiles.", create()),
  });
  list.load();
  return h("div.page", pageHead({ title: "Projects" }, create()), list.node);
}
