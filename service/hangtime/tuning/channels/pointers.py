"""A channel is a name that points at a release, and perhaps at a second one for some of the players."""

from dataclasses import dataclass
from typing import Annotated, Any

from sqlalchemy import Connection, Row, select

from hangtime.errors import Invalid, NotFound, Stale
from hangtime.storage.tables import audit, channels, served_releases
from hangtime.tuning.changes import Change
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.projects import get_project
from hangtime.tuning.releases.snapshots import DRAFT_RELEASE

DRAFT = "draft"  # the built-in channel, which serves the current profiles
BUCKETS = 100  # each client is in one, so a bucket is one percent of the players


@dataclass(frozen=True)
class Rollout:
    release: int
    percent: Annotated[int, "The buckets under this get the release."]


@dataclass(frozen=True)
class Channel:
    name: str
    release: Annotated[int, "0 for `draft`."]
    revision: Annotated[int, "Rises whenever it changes."]
    updated_at: str | None
    updated_by: str | None
    rollout: Rollout | None


@dataclass(frozen=True)
class Standing:
    """A channel's state and past, even if it has been deleted or is still to be made."""

    name: str
    last: Channel | None = None
    deleted: bool = False
    last_rollback: int = 0  # the revision of its last change that was not a move forward to every player
    served: frozenset[int] = frozenset()  # to every player
    earlier: frozenset[int] = frozenset()  # those of them to which a move is a rollback

    @property
    def channel(self) -> Channel | None:
        return None if self.deleted else self.last

    @property
    def revision(self) -> int:
        return self.last.revision if self.last else 0

    def has_tried(self, rollout: Rollout) -> bool:
        """Whether every player that this rollout reaches has been given its release already."""
        under_way = self.channel.rollout if self.channel else None
        narrows = under_way and under_way.release == rollout.release and under_way.percent >= rollout.percent
        return bool(narrows) or rollout.release in self.earlier

    def withdrawn_by(self, rollout: Rollout | None) -> int | None:
        """The release that some players have, and whose rollout a move with this one in its place would end."""
        under_way = self.channel.rollout if self.channel else None
        goes_on = under_way and rollout and under_way.release == rollout.release
        return under_way.release if under_way and under_way.percent and not goes_on else None

    def require(self, expected: Expected) -> None:
        expected.check(f"Channel `{self.name}`", self.revision if self.channel else None)

    def require_as(self, submitted: Expected) -> None:
        try:
            self.require(submitted)
        except Stale:
            detail = (
                f"`{self.name}` has moved since this job was submitted, so nothing was shipped. Look, then try again."
            )
            raise Stale(detail, current_revision=self.revision) from None


def no_such_channel(project: str, name: str) -> NotFound:
    return NotFound(f"Project `{project}` has no channel `{name}` that this token can see. Publish a release to it.")


def require_movable(name: str, pointer: str) -> None:
    if name == DRAFT:
        detail = "`draft` always serves the current profiles, and cannot be changed. Use another, such as `live`."
        raise Invalid.at(pointer, detail, code="draft_is_built_in")


def _channel(row: Row[Any]) -> Channel:
    rollout = Rollout(row.rollout_release, row.rollout_percent) if row.rollout_release else None
    return Channel(row.name, row.release, row.revision, row.updated_at, row.updated_by, rollout)


def get_channel(connection: Connection, project: str, name: str) -> Channel:
    if name == DRAFT:
        return Channel(DRAFT, DRAFT_RELEASE, get_project(connection, project).draft_version, None, None, None)
    if row := connection.execute(select(channels).filter_by(project=project, name=name, deleted=False)).first():
        return _channel(row)
    get_project(connection, project)
    raise no_such_channel(project, name)


def list_channels(connection: Connection, project: str, paging: Paging) -> Page[Channel]:
    """Those that point at a release, so not `draft`."""
    query = select(channels).filter_by(project=project, deleted=False)
    return page_of(connection, query, channels.c.name, paging, _channel)


def standing_of(connection: Connection, project: str, name: str) -> Standing:
    row = connection.execute(select(channels).filter_by(project=project, name=name)).first()
    if row is None:
        return Standing(name)
    served = frozenset(connection.scalars(select(served_releases.c.release).filter_by(project=project, channel=name)))
    earlier = frozenset(each for each in served if each <= row.release)
    if earlier != served:  # a higher number came earlier if the channel was promoted from it to an older release
        earlier |= set(path_of(connection, project, name))
    return Standing(name, _channel(row), row.deleted, row.last_rollback, served, earlier)


def path_of(connection: Connection, project: str, name: str) -> list[int]:
    """The releases by which a channel got to its present one, without those that were rolled back."""
    query = select(audit.c.details).filter_by(project=project, action="channel.moved", subject=name)
    path: list[int] = []
    for move in connection.scalars(query.order_by(audit.c.id)):
        if move["release"] in path:
            del path[path.index(move["release"]) :]
        path.append(move["release"])
    return path


def channels_rolling_out(connection: Connection, project: str, release: int) -> frozenset[str]:
    query = select(channels.c.name).filter_by(project=project, rollout_release=release)
    return frozenset(connection.scalars(query.where(channels.c.rollout_percent > 0)))


def channels_that_served(connection: Connection, project: str, release: int) -> frozenset[str]:
    return frozenset(connection.scalars(select(served_releases.c.channel).filter_by(project=project, release=release)))


def point_channel(change: Change, standing: Standing, release: int, rollout: Rollout | None, **why: Any) -> Channel:
    """Without running the gate. `standing` is from this transaction, and `why` goes in the audit log."""
    name, last = standing.name, standing.last
    if standing.channel and (standing.channel.release, standing.channel.rollout) == (release, rollout):
        return standing.channel
    _store(
        change,
        standing,
        is_rollback=release in standing.earlier or (last is not None and release < last.release),
        release=release,
        rollout_release=rollout and rollout.release,
        rollout_percent=rollout and rollout.percent,
        deleted=False,
    )
    if release not in standing.served:
        change.connection.execute(
            served_releases.insert().values(project=change.project, release=release, channel=name)
        )
    staged = {"rollout": vars(rollout)} if rollout else {}
    change.record("channel.moved", name, release=release, previous=last and last.release, **staged, **why)
    return Channel(name, release, standing.revision + 1, change.at, change.actor.name, rollout)


def delete_channel(change: Change, name: str, expected: Expected) -> None:
    require_movable(name, "/channel")
    change.actor.require_channel(name)
    standing = standing_of(change.connection, change.project, name)
    if standing.channel is None:
        raise no_such_channel(change.project, name)
    standing.require(expected)
    _store(change, standing, is_rollback=True, rollout_release=None, rollout_percent=None, deleted=True)
    change.record("channel.deleted", name, release=standing.channel.release)


def _store(change: Change, standing: Standing, *, is_rollback: bool, **columns: Any) -> None:
    key, revision = {"project": change.project, "name": standing.name}, standing.revision + 1
    statement = channels.update().filter_by(**key) if standing.last else channels.insert().values(key)
    columns |= {"revision": revision, "last_rollback": revision if is_rollback else standing.last_rollback}
    change.connection.execute(statement.values(updated_at=change.at, updated_by=change.actor.name, **columns))
