"""Searches and checks that were worked out lately, by a digest of the question. Any of them can be worked out again."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta

from sqlalchemy import Connection, func, select

from hangtime.errors import StorageFull, Unavailable
from hangtime.judging.digests import Memory
from hangtime.storage.batching import in_batches
from hangtime.storage.database import Database
from hangtime.storage.tables import cached_answers, levels
from hangtime.tuning.changes import ago, timestamp

KEPT_FOR = timedelta(days=30)  # since its last use
FRESH_FOR = timedelta(hours=1)  # in which one is kept whatever their number, since a job may be counting on it
KEPT_PER_LEVEL = 150  # ten tunings, with three players at five frame rates
KEPT_PER_PROJECT = 20_000  # besides those

_SCOPE = "/cache"
_rows = cached_answers.c


class AnswerCache(Memory):
    def __init__(self, database: Database, project: str) -> None:
        self._database, self._project = database, project

    def recall(self, digests: Sequence[str]) -> dict[str, bytes]:
        query = select(_rows.digest, _rows.answer, _rows.used_at).filter_by(project=self._project)
        with self._database.read() as connection:
            rows = [
                row for some in in_batches(digests) for row in connection.execute(query.where(_rows.digest.in_(some)))
            ]
        lately = ago(FRESH_FOR / 2)
        self.keep({row.digest: row.answer for row in rows if row.used_at < lately})
        return {row.digest: row.answer for row in rows}

    def keep(self, answers: Mapping[str, bytes]) -> None:
        """A cache that cannot be written to must not fail a preview."""
        common = {"project": self._project, "used_at": timestamp()}
        for some in in_batches(answers):
            with suppress(StorageFull, Unavailable), self._database.write(_SCOPE, durable=False) as connection:
                rows = [common | {"digest": digest, "answer": answers[digest]} for digest in some]
                connection.execute(
                    cached_answers.delete().filter_by(project=self._project).where(_rows.digest.in_(some))
                )
                connection.execute(cached_answers.insert(), rows)


def prune_answers(database: Database) -> None:
    with database.read() as connection:
        projects = connection.scalars(select(_rows.project).distinct()).all()
        cut_offs = {project: _cut_off(connection, project) for project in projects}
    for project, cut_off in cut_offs.items():
        with database.write(_SCOPE) as connection:
            connection.execute(cached_answers.delete().filter_by(project=project).where(_rows.used_at <= cut_off))


def _cut_off(connection: Connection, project: str) -> str:
    level_count = connection.scalar(select(func.count()).select_from(levels).filter_by(project=project)) or 0
    newest_first = select(_rows.used_at).filter_by(project=project).order_by(_rows.used_at.desc())
    first_surplus = connection.scalar(newest_first.offset(KEPT_PER_PROJECT + KEPT_PER_LEVEL * level_count).limit(1))
    return max(ago(KEPT_FOR), min(first_surplus or "", ago(FRESH_FOR)))
