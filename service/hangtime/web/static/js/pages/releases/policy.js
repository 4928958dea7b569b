// What a release must meet to reach a channel.

import { formDialog } from "../../forms/dialog.js";
import { field, fieldGrid } from "../../forms/fields.js";
import { h, prose } from "../../lib/dom.js";
import { asName, count } from "../../lib/words.js";
import { get, put } from "../../server/api.js";
import { apiUrl } from "../../server/places.js";
import { note } from "../../ui/parts.js";
import { toast } from "../../ui/toast.js";
import { RATES_FIELD } from "../projects/settings.js";
import { redraw } from "./channels.js";

function inWords({ strict, approvals, after, fps }) {
  const rules = [
    strict && "warnings refuse a release",
    approvals && `a release needs ${count(approvals, "approval")}`,
    after && `\`${after}\` must serve it first`,
    fps && `checks run at ${fps.join(", ")} fps`,
  ];
  return `${rules.filter(Boolean).join("; ") || "none beyond the gate"}.`;
}

export const hasRules = ({ strict, approvals, after, fps }) => Boolean(strict || approvals || after || fps);

export const policyLine = (policy) => h("p.soft", "Policy: ", prose(inWords(policy)));

export async function editPolicy(project, { name }, policy) {
  const url = apiUrl(project, "channels", name, "policy");
  const [strict, ...others] = [
    { name: "strict", label: "Refuse a release that has warnings", type: "checkbox" },
    { name: "approvals", label: "Approvals", type: "number", help: "By people other than the release's author." },
    { name: "after", label: "Served first by", placeholder: "no channel", help: "A channel, such as `beta`." },
    { ...RATES_FIELD, placeholder: project.fps.join(", "), help: "For a platform. A blank follows the project." },
  ].map((spec) => field({ ...spec, value: policy[spec.name] }));
  let seen = policy;

  const saved = await formDialog({
    title: `Policy of ${name}`,
    about: "It holds for every move but a rollback. Only an admin can delete a channel that has one.",
    action: "Save policy",
    fields: [strict, ...others],
    body: [strict.node, fieldGrid(others)],
    submit({ after, ...rules }) {
      const revision = String(seen.revision); // as text, since it is 0 for a policy that was never saved
      return put(url, { ...rules, after: after && asName(after) }, { revision });
    },
    async reread() {
      seen = await get(url);
      return note("warning", `Their policy: ${inWords(seen)} Saving again replaces it.`);
    },
  });
  if (saved) toast("Policy saved.");
  if (saved || seen !== policy) redraw(project);
}
