"""Where a channel can go back to."""

from dataclasses import dataclass
from typing import Annotated

from sqlalchemy import Connection

from hangtime.tuning.channels.pointers import Channel, no_such_channel, path_of, standing_of
from hangtime.tuning.releases.bundles import tuning_in
from hangtime.tuning.releases.snapshots import snapshot_at


@dataclass(frozen=True)
class ChannelHistory:
    served: Annotated[list[int], "Newest first. A move to one that came before the present release is a rollback."]
    previous: Annotated[int | None, "Where to roll back to: out of a rollout, or to the last tuning that differs."]


def history_of(connection: Connection, project: str, name: str) -> ChannelHistory:
    """A deleted channel has one too."""
    standing = standing_of(connection, project, name)
    if standing.last is None:
        raise no_such_channel(project, name)
    return ChannelHistory(sorted(standing.served, reverse=True), _previous(connection, project, standing.last))


def _previous(connection: Connection, project: str, channel: Channel) -> int | None:
    """A rollout is undone first. Otherwise it is the last release before this one that plays differently."""
    if channel.rollout:
        return channel.release
    path = path_of(connection, project, channel.name)
    current = tuning_in(snapshot_at(connection, project, channel.release))
    differing = (each for each in reversed(path[:-1]) if tuning_in(snapshot_at(connection, project, each)) != current)
    return next(differing, None)
