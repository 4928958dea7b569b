// The two ways to change what players get: publishing a release, and pointing a channel at one.

import { get, post, put } from "../lib/api.js";
import { apiUrl, releasesUrl } from "../lib/places.js";
import { go } from "../lib/router.js";
import { asName } from "../lib/words.js";
import { formDialog } from "../ui/dialog.js";
import { field } from "../ui/fields.js";
import { releaseDiff } from "../ui/release-diff.js";
import { toast } from "../ui/toast.js";

/** Hidden until the server has refused. `orAsk` is for a request's `catch`. */
function overrideField(needed) {
  const help = "It is kept with your name, in the audit log.";
  const made = field({ name: "force_reason", label: "Reason to override the refusal", required: true, help });
  made.node.hidden = !needed;
  made.orAsk = (problem) => {
    if (problem.status === 409) made.node.hidden = false;
    throw problem;
  };
  return made;
}

function announce(project, channel, release) {
  toast(`\`${channel}\` now serves release ${release}.`);
  go(releasesUrl(project, channel));
}

export function publish(project, channel, refused) {
  const reason = overrideField(refused);
  const help = "A new name makes a new channel, such as `beta`.";
  return formDialog({
    title: "Publish a release",
    about: "Games on the channel get it the next time they start. You can roll back at any time.",
    action: "Publish",
    look: refused ? "danger" : "primary",
    fields: [
      field({ name: "notes", label: "Notes", type: "textarea", placeholder: "What players will notice" }),
      field({ name: "channel", label: "To channel", value: channel, required: true, help }),
      reason,
    ],
    async submit(values) {
      const request = { ...values, channel: asName(values.channel) };
      const release = await post(apiUrl(project, "releases"), request).catch(reason.orAsk);
      announce(project, release.channel, release.number);
    },
  });
}

/** `channel` is { name }, with its `release` and `revision` if it has ever served one. */
export async function moveChannel(project, channel, release) {
  const { name, revision, release: from } = channel;
  const diff = from && (await get(apiUrl(project, "releases", "diff"), { from, to: release }));
  const reason = overrideField(false);
  const back = release < from;
  return formDialog({
    title: `${back ? "Roll" : "Move"} ${name} ${back ? "back " : ""}to release ${release}?`,
    about: "Games on the channel get it the next time they start. The saved profiles stay as they are.",
    action: back ? "Roll back" : "Move channel",
    wide: true,
    fields: [reason],
    body: [diff && releaseDiff(diff), reason.node],
    async submit(values) {
      await put(apiUrl(project, "channels", name), { release, ...values }, { revision }).catch(reason.orAsk);
      announce(project, name, release);
    },
  });
}
