"""Channels: names that point at releases, and the guard for builds already in players' hands."""

from typing import Any

from sqlalchemy import Connection, Row, func, select

from hangtime.errors import Conflict, Invalid
from hangtime.storage.tables import channels, release_profiles, served_releases
from hangtime.tuning.changes import Change
from hangtime.tuning.diffs import breaks_between
from hangtime.tuning.documents import Reference, Revision
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.profiles import named_revisions
from hangtime.tuning.projects import get_project
from hangtime.tuning.snapshots import DRAFT, DRAFT_RELEASE, Snapshot, no_such_channel, snapshot_at

_SHOWN = ("name", "release", "revision", "updated_at", "updated_by")


def _channel(row: Row[Any]) -> dict[str, Any]:
    return {name: getattr(row, name) for name in _SHOWN}


def _find(connection: Connection, project: str, name: str) -> dict[str, Any] | None:
    row = connection.execute(select(channels).filter_by(project=project, name=name)).first()
    return _channel(row) if row else None


def get_channel(connection: Connection, project: str, name: str) -> dict[str, Any]:
    if name == DRAFT:
        version = get_project(connection, project).draft_version
        return dict.fromkeys(_SHOWN) | {"name": DRAFT, "release": DRAFT_RELEASE, "revision": version}
    if channel := _find(connection, project, name):
        return channel
    raise no_such_channel(project, name)


def list_channels(connection: Connection, project: str, paging: Paging) -> Page[dict[str, Any]]:
    """Those that point at a release, so not `draft`."""
    return page_of(connection, select(channels).filter_by(project=project), channels.c.name, paging, _channel)


def channels_that_served(connection: Connection, project: str, release: int) -> frozenset[str]:
    return frozenset(connection.scalars(select(served_releases.c.channel).filter_by(project=project, release=release)))


def require_movable(name: str, pointer: str) -> None:
    if name == DRAFT:
        detail = (
            "`draft` always serves the current profiles, so it cannot be moved. Use another channel, such as `live`."
        )
        raise Invalid.at(pointer, detail, code="draft_is_built_in")


def guard_old_builds(change: Change, name: str, target: Snapshot, force_reason: str | None) -> list[str]:
    """Refuse a move that breaks old builds, unless it is forced. Gives what it breaks."""
    current = _find(change.connection, change.project, name)
    if current is None or name in channels_that_served(change.connection, change.project, target.release):
        return []
    served = snapshot_at(change.connection, change.project, current["release"]).revisions
    returning = {each.name for each in target.revisions} - {each.name for each in served}
    breaks = breaks_between([*served, *_last_served(change, name, returning)], target.revisions)
    if breaks and not force_reason:
        more = f", and {len(breaks) - 5} more" if len(breaks) > 5 else ""
        raise Conflict(
            f"Builds that fetch `{name}` would break: {'; '.join(breaks[:5])}{more}. "
            "Keep what they need, publish to a new channel, or give a `force_reason`.",
            code="breaks_old_builds",
            breaks=breaks,
        )
    return breaks


def _last_served(change: Change, channel: str, names: set[str]) -> list[Revision]:
    """Of these profiles, those that the channel served before a rollback withdrew them: builds may still hold them."""
    if not names:
        return []
    held = release_profiles.c
    served = select(served_releases.c.release).filter_by(project=change.project, channel=channel)
    query = select(held.name, func.max(held.revision)).where(held.project == change.project, held.release.in_(served))
    references = [Reference(*row) for row in change.connection.execute(query.group_by(held.name)) if row.name in names]
    return named_revisions(change.connection, change.project, references)


def move_channel(
    change: Change, name: str, target: Snapshot, force_reason: str | None, expected: Expected
) -> dict[str, Any]:
    key = {"project": change.project, "name": name}
    current = _find(change.connection, change.project, name)
    expected.check(f"Channel `{name}`", current["revision"] if current else None)
    if current and current["release"] == target.release:
        return current
    breaks = guard_old_builds(change, name, target, force_reason)

    row = {"release": target.release, "updated_at": change.at, "updated_by": change.actor.name}
    if current:
        change.connection.execute(channels.update().filter_by(**key).values(revision=current["revision"] + 1, **row))
    else:
        change.connection.execute(channels.insert().values(revision=1, **key, **row))
    if name not in channels_that_served(change.connection, change.project, target.release):
        served = {"project": change.project, "release": target.release, "channel": name}
        change.connection.execute(served_releases.insert().values(served))
    forced = {"force_reason": force_reason, "breaks": breaks} if breaks else {}
    change.record("channel.moved", name, release=target.release, previous=current and current["release"], **forced)
    return get_channel(change.connection, change.project, name)
