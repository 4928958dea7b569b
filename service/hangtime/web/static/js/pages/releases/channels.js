// Where a channel stands, and who may change it.

import { refresh } from "../../lib/router.js";
import { get, getAll, getIfThere } from "../../server/api.js";
import { apiUrl, pageUrl } from "../../server/places.js";
import { may, session } from "../../server/session.js";

/** A channel that is still to be made, or was deleted, has only its name. */
export const channelAmong = (channels, name) => channels.find((each) => each.name === name) ?? { name };

export const readChannel = async (project, name) => channelAmong(await getAll(apiUrl(project, "channels")), name);

/** The channel with its policy, the releases that it has `served`, its `previous` one, and approval `requests`. */
export async function standingOf(project, channel) {
  const url = (part) => apiUrl(project, "channels", channel.name, part);
  const [policy, requests, { items: any }] = await Promise.all([
    get(url("policy")),
    getAll(url("approval-requests")),
    get(apiUrl(project, "releases"), { limit: 1 }),
  ]);
  const history = any.length > 0 && (await getIfThere(url("history")));
  const { served = [], previous = null } = history || {};
  return { channel, policy, served, previous, requests };
}

export function mayChange(name) {
  const { channels } = session.me;
  return may("designer") && (!channels.length || channels.includes(name));
}

/** For a write, so that it is refused if the channel is not as it was read. */
export const asSeen = ({ revision }) => (revision ? { revision } : { create: true });

export function servingOf({ name, release, rollout }) {
  if (!release) return `There is no channel \`${name}\`.`;
  const trial = rollout ? `, and release ${rollout.release} to ${rollout.percent}% of players` : "";
  return `\`${name}\` serves release ${release}${trial}.`;
}

/** A reply can come after its reader has gone on to other work, which must be left alone. */
export const isOnShow = (project) => location.hash.startsWith(pageUrl(project, "releases"));

export function redraw(project) {
  if (isOnShow(project)) refresh();
}
