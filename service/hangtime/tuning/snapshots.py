"""A project's settings and profiles at one moment: as they are now, or as a release froze them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection, select

from hangtime.errors import Fault, Invalid, NotFound
from hangtime.storage.tables import channels, release_profiles, releases, revisions
from hangtime.tuning.documents import Reference, Revision
from hangtime.tuning.profiles import current_revisions, named_revisions, points_at_revision, revision_from
from hangtime.tuning.projects import Settings, get_project

DRAFT = "draft"  # the built-in channel, which serves the current profiles
DRAFT_RELEASE = 0


@dataclass(frozen=True)
class Snapshot:
    release: int
    settings: Settings
    revisions: list[Revision]


def no_such_release(project: str, number: int) -> NotFound:
    return NotFound(f"Project `{project}` has no release {number} that this token can see.")


def no_such_channel(project: str, name: str) -> NotFound:
    return NotFound(f"Project `{project}` has no channel `{name}` that this token can see. Publish a release to it.")


def release_on(connection: Connection, project: str, channel: str) -> int | None:
    """The number of the release that a channel serves, if the channel exists."""
    if channel == DRAFT:
        return DRAFT_RELEASE
    number: int | None = connection.scalar(select(channels.c.release).filter_by(project=project, name=channel))
    return number


def snapshot_at(connection: Connection, project: str, release: int) -> Snapshot:
    if release == DRAFT_RELEASE:
        return Snapshot(
            release, get_project(connection, project).settings, list(current_revisions(connection, project))
        )
    settings = connection.scalar(select(releases.c.settings).filter_by(project=project, number=release))
    if settings is None:
        raise no_such_release(project, release)
    query = (
        select(revisions)
        .join_from(release_profiles, revisions, points_at_revision(release_profiles))
        .where(release_profiles.c.project == project, release_profiles.c.release == release)
        .order_by(release_profiles.c.name)
    )
    return Snapshot(release, Settings(**settings), [revision_from(row) for row in connection.execute(query)])


def snapshot_named(connection: Connection, project: str, release: int, pointer: str) -> Snapshot:
    """For a release that a request's body names, where a wrong number is a fault in that body."""
    try:
        return snapshot_at(connection, project, release)
    except NotFound as error:
        raise Invalid.at(pointer, error.detail) from None


def snapshot_of(
    connection: Connection, project: str, release: int | None, channel: str | None, only: Sequence[Reference] | None
) -> Snapshot:
    """What a report selects: the current profiles, a release's or a channel's, or just some of them."""
    settings = get_project(connection, project).settings
    if release is not None and channel is not None:
        raise Invalid.at("/channel", "Give `release` or `channel`, not both.")
    if channel is not None and (release := release_on(connection, project, channel)) is None:
        raise Invalid.at("/channel", no_such_channel(project, channel).detail)
    if not release and only is not None:
        return Snapshot(DRAFT_RELEASE, settings, named_revisions(connection, project, only))

    snapshot = snapshot_named(connection, project, release or DRAFT_RELEASE, "/release")
    if only is None:
        return snapshot
    held = {Reference(each.name, number): each for each in snapshot.revisions for number in (None, each.number)}
    if faults := [
        Fault(f"/profiles/{index}", f"Release {release} does not hold `{reference}`. Name a profile that it does.")
        for index, reference in enumerate(only)
        if reference not in held
    ]:
        raise Invalid.listing(faults)
    return replace(snapshot, revisions=[held[reference] for reference in only])
