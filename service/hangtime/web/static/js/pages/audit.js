// Who changed what, and when.

import { h } from "../lib/dom.js";
import { apiUrl, pageUrl } from "../lib/places.js";
import { labelOf } from "../lib/words.js";
import { text } from "../ui/changes.js";
import { pagedList } from "../ui/paged.js";
import { empty, pageHead, table, when } from "../ui/parts.js";

/** A profile's link goes to its history, which is also where a deleted one is restored. */
function subjectOf(project, { action, subject }) {
  const parts = { profile: ["profiles", subject, "history"], report: ["reports", subject] }[action.split(".")[0]];
  return parts ? h("a", { href: pageUrl(project, ...parts) }, subject) : subject;
}

/** With no project, the log of what belongs to none: the tokens of the whole server's admins. */
export function auditPage({ project }) {
  const row = (entry) => {
    const said = Object.entries(entry.details).filter(([, value]) => text(value));
    const details = h("span.soft", text(Object.fromEntries(said)));
    return [when(entry.at), entry.actor, h("b", labelOf(entry.action)), subjectOf(project, entry), details];
  };
  const list = pagedList(project ? apiUrl(project, "audit") : "/v1/audit", {
    render: (entries) => table(["When", "Who", "What", "Subject", "Details"], entries.map(row)),
    whenEmpty: () => empty("Nothing yet", "Each project has its own log. This one is for tokens that span them all."),
  });
  list.load();
  const head = pageHead({ title: "Audit log", about: "Every change, newest first." });
  return h("div.page", head, h("section.card", list.node));
}
