"""A worker's short memory of the database, which also carries it through an outage."""

import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from cachetools import LRUCache

from hangtime.errors import NotFound, Unauthenticated, Unavailable
from hangtime.storage.database import Database

FRESH_SECONDS = 0.5  # with a proxy's second on top, a change still shows everywhere within 2 s
RETRY_SECONDS = 1  # between attempts on a database that is down
OUTAGE_SECONDS = 3600  # how long an answer may stand in for a database that is down

Value = TypeVar("Value")


@dataclass
class _Entry(Generic[Value]):
    value: Value
    loaded_at: float
    commits: int
    retry_at: float = 0


class Recent(Generic[Value]):
    def __init__(self, database: Database, capacity: int, size_of: Callable[[Value], int] = lambda _: 1) -> None:
        self._database = database
        self._entries: LRUCache[Hashable, _Entry[Value]] = LRUCache(
            capacity, getsizeof=lambda entry: min(capacity, size_of(entry.value))
        )
        self._lock = threading.Lock()

    def get(
        self,
        key: Hashable,
        load: Callable[[Value | None], Value],
        *,
        fresh_seconds: float = FRESH_SECONDS,
        through_outage: bool = True,
    ) -> Value:
        """`load` is given the value from before, if any, so that it can keep what has not changed."""
        now, commits = time.monotonic(), self._database.commits
        with self._lock:
            entry = self._entries.get(key)
        if entry and entry.commits == commits and now - entry.loaded_at < fresh_seconds:
            return entry.value
        stand_in = entry if entry and through_outage and now - entry.loaded_at < OUTAGE_SECONDS else None
        if stand_in and now < stand_in.retry_at:
            return stand_in.value

        try:
            value = load(entry.value if entry else None)
        except Unavailable:
            if not stand_in:
                raise
            stand_in.retry_at = time.monotonic() + RETRY_SECONDS
            return stand_in.value
        except (NotFound, Unauthenticated):
            with self._lock:
                self._entries.pop(key, None)  # what is known to be gone must not come back in an outage
            raise
        with self._lock:
            self._entries[key] = _Entry(value, now, commits)
        return value
