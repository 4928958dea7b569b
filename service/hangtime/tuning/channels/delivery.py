"""Handing bundles to games, from bytes that are ready to send."""

import gzip
import hashlib
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, select

from hangtime.limits import MIB
from hangtime.storage.database import Database
from hangtime.storage.tables import releases
from hangtime.tuning.access.actors import Actor, Role
from hangtime.tuning.channels.pointers import (
    DRAFT,
    Rollout,
    channels_rolling_out,
    channels_that_served,
    get_channel,
    no_such_channel,
)
from hangtime.tuning.projects import get_project
from hangtime.tuning.recent import Recent
from hangtime.tuning.releases.bundles import build_bundle
from hangtime.tuning.releases.snapshots import DRAFT_RELEASE, no_such_release, snapshot_at

MEMORY_BYTES = 48 * MIB  # of bundles, in each worker


@dataclass(frozen=True)
class Ready:
    version: int  # the release's number, or the project's draft version
    plain: bytes
    gzipped: bytes
    digest: str
    served_by: frozenset[str] = frozenset()  # for a release: the channels that have served it, or roll it out

    @property
    def size(self) -> int:
        return len(self.plain) + len(self.gzipped)

    @classmethod
    def of(cls, version: int, bundle: bytes) -> "Ready":
        return cls(version, bundle, gzip.compress(bundle, 6, mtime=0), hashlib.sha256(bundle).hexdigest()[:32])


@dataclass(frozen=True)
class _Split:
    """What a channel serves: `staged` to the buckets under `percent`, and `usual` to everyone else."""

    usual: Ready
    staged: Ready
    percent: int

    @property
    def size(self) -> int:
        return self.usual.size + (0 if self.staged is self.usual else self.staged.size)


class Delivery:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._recent: Recent[Any] = Recent(database, MEMORY_BYTES, lambda held: held.size)  # a Ready or a _Split

    def of_channel(self, actor: Actor, project: str, channel: str, bucket: int | None) -> Ready:
        if not actor.may_fetch(channel):
            raise no_such_channel(project, channel)
        if channel == DRAFT:
            draft: Ready = self._recent.get((project, DRAFT), lambda old: self._draft(project, old), fresh_seconds=0)
            return draft
        split: _Split = self._recent.get((project, channel), lambda old: self._channel(project, channel, old))
        return split.staged if bucket is not None and bucket < split.percent else split.usual

    def of_release(self, actor: Actor, project: str, number: int) -> Ready:
        ready: Ready = self._recent.get((project, number), lambda old: self._release(project, number, old))
        if actor.role == Role.GAME and ready.served_by.isdisjoint(actor.channels):
            raise no_such_release(project, number)
        return ready

    def _draft(self, project: str, old: Ready | None) -> Ready:
        with self._database.read() as connection:
            version = get_project(connection, project).draft_version
            if old and old.version == version:
                return old
            snapshot = snapshot_at(connection, project, DRAFT_RELEASE)
        return Ready.of(version, build_bundle(project, snapshot))

    def _channel(self, project: str, name: str, old: _Split | None) -> _Split:
        held = {each.version: each for each in (old.usual, old.staged)} if old else {}
        with self._database.read() as connection:
            channel = get_channel(connection, project, name)
            rollout = channel.rollout or Rollout(channel.release, percent=0)
            for number in {channel.release, rollout.release} - held.keys():
                held[number] = _stored(connection, project, number)
        return _Split(held[channel.release], held[rollout.release], rollout.percent)

    def _release(self, project: str, number: int, old: Ready | None) -> Ready:
        with self._database.read() as connection:
            ready = old or _stored(connection, project, number)
            served = channels_that_served(connection, project, number)
            return replace(ready, served_by=served | channels_rolling_out(connection, project, number))


def _stored(connection: Connection, project: str, number: int) -> Ready:
    bundle = connection.scalar(select(releases.c.bundle).filter_by(project=project, number=number))
    if bundle is None:
        get_project(connection, project)
        raise no_such_release(project, number)
    return Ready.of(number, bundle)
