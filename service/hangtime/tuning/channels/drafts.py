"""The draft beside what players have, for a verdict that names no channel."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from hangtime.judging.documents import Revision
from hangtime.judging.tunings import Tuning
from hangtime.storage.tables import channels
from hangtime.tuning.levels.revisions import current_levels
from hangtime.tuning.projects import get_project
from hangtime.tuning.releases.snapshots import DRAFT_RELEASE, Snapshot, snapshot_at

MAIN_CHANNEL = "live"


def main_release(connection: Connection, project: str) -> int | None:
    """That of `live`, or else of the channel that was moved last."""
    query = select(channels.c.release).filter_by(project=project, deleted=False)
    release: int | None = connection.scalar(
        query.order_by(channels.c.name != MAIN_CHANNEL, channels.c.updated_at.desc()).limit(1)
    )
    return release


def main_snapshots(connection: Connection, project: str, snapshot: Snapshot) -> list[Snapshot]:
    """The main release, with just the same profiles, if there is one and there are levels to compare it in."""
    release = main_release(connection, project) if snapshot.levels else None
    return [snapshot_at(connection, project, release, snapshot.served())] if release else []


def draft_tuning(connection: Connection, project: str, revisions: Iterable[Revision]) -> Tuning:
    """These profiles in the current levels, beside the main release."""
    settings, levels = get_project(connection, project).settings, current_levels(connection, project)
    draft = Snapshot(DRAFT_RELEASE, settings, list(revisions), levels)
    return draft.tuning(main_snapshots(connection, project, draft))
