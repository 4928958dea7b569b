"""Huey's queues: in a file beside a SQLite store, or in tables of their own on PostgreSQL. No backup holds them."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any

from huey import PostgresHuey, SqliteHuey

from hangtime.errors import Unavailable
from hangtime.storage.database import WAIT_SECONDS, Database

_POLL_SECONDS = 0.015  # of an empty queue on SQLite. PostgreSQL says when there is a message


class Queue:
    """Of calls to one function, which only a worker has. It connects when it is first used. Raises Unavailable."""

    def __init__(self, database: Database, name: str, function: Callable[..., None] | None = None) -> None:
        self._database, self._name, self._function = database, name, function

    def put(self, *arguments: object, priority: float = 0) -> None:
        with self._huey() as huey:
            huey.enqueue(self._task.s(*arguments, priority=priority))

    def take(self) -> Callable[[], None] | None:
        """The next call, or None if none comes in a moment. Huey then forgets it, so a crash loses it."""
        with self._huey() as huey:
            if not (task := huey.dequeue()) and not huey.storage.blocking:
                time.sleep(_POLL_SECONDS)
        return partial(self._execute, task) if task else None

    def is_empty(self) -> bool:
        with self._huey() as huey:
            return not huey.pending_count()

    def post(self, key: str, note: object) -> None:
        """Leaves a note for another process."""
        with self._huey() as huey:
            huey.put(key, note)

    def notes(self, keys: Collection[str]) -> dict[str, Any]:
        with self._huey() as huey:
            return {key: huey.serializer.deserialize(note) for key, note in huey.storage.peek_many(list(keys)).items()}

    def remove_note(self, key: str) -> None:
        with self._huey() as huey:
            huey.delete(key)

    def remove_all_notes(self) -> None:
        with self._huey() as huey:
            huey.storage.flush_results()

    def close(self) -> None:
        if "_task" in vars(self):
            self._task.huey.storage.close()

    def _execute(self, task: Any) -> None:
        with self._huey() as huey:
            huey.execute(task)

    @contextmanager
    def _huey(self) -> Iterator[Any]:
        driver = self._database.engine.dialect.loaded_dbapi
        try:
            yield self._task.huey
        except (driver.OperationalError, driver.InterfaceError) as error:
            raise Unavailable(f"The queue is not answering: {error}") from error

    @cached_property
    def _task(self) -> Any:
        def call(*arguments: object) -> None:
            assert self._function
            self._function(*arguments)

        return self._open().task()(call)

    def _open(self) -> Any:
        if self._database.is_sqlite:  # with no fsync, since a lost message is sent again
            file = f"{self._database.url.database}-queue"
            return SqliteHuey(self._name, results=False, filename=file, fsync=False, timeout=WAIT_SECONDS)
        with self._database.write("/queues"):  # two processes that make a table at once would clash
            return PostgresHuey(self._name, results=False, connection=self._connect, read_timeout=0.25)

    def _connect(self) -> Any:
        connection = self._database.engine.raw_connection()
        connection.detach()
        return connection.dbapi_connection
