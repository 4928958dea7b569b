"""The draft and the main channel's releases, which it is compared with when a request names no channel."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, select

from hangtime.judging.documents import Revision
from hangtime.judging.tunings import Tuning
from hangtime.storage.tables import channels
from hangtime.tuning.channels.policies import get_policy
from hangtime.tuning.levels.revisions import current_levels
from hangtime.tuning.projects import get_project
from hangtime.tuning.releases.snapshots import DRAFT_RELEASE, Snapshot, snapshot_at

MAIN_CHANNEL = "live"


class MainChannel(NamedTuple):
    releases: list[int]  # its own, then its rollout's
    rates: list[float]  # its policy's


def main_channel(connection: Connection, project: str) -> MainChannel:
    """`live`, or else the channel that was moved last."""
    query = select(channels).filter_by(project=project, deleted=False)
    row = connection.execute(query.order_by(channels.c.name != MAIN_CHANNEL, channels.c.updated_at.desc())).first()
    releases = [row.release, *([row.rollout_release] if row.rollout_percent else [])] if row else []
    return MainChannel(releases, get_policy(connection, project, row.name if row else MAIN_CHANNEL)[0].fps or [])


def snapshots_beside(connection: Connection, project: str, releases: list[int], snapshot: Snapshot) -> list[Snapshot]:
    """These releases, with only the profiles in `snapshot`. None is read unless it has levels to compare them in."""
    return [snapshot_at(connection, project, each, snapshot.served()) for each in releases if snapshot.levels]


def draft_tuning(connection: Connection, project: str, revisions: Iterable[Revision]) -> Tuning:
    """These profiles in the current levels, at the project's rates and the main channel's."""
    settings, levels = get_project(connection, project).settings, current_levels(connection, project)
    draft = Snapshot(DRAFT_RELEASE, settings, list(revisions), levels)
    main = main_channel(connection, project)
    released = snapshots_beside(connection, project, main.releases, draft)
    return replace(draft.tuning(released), rates=sorted({*settings.fps, *main.rates}))
