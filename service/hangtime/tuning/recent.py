"""A worker's short-lived cache of database reads. In an outage it serves the last values that it read."""

import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from hangtime.errors import NotFound, Unauthenticated, Unavailable
from hangtime.storage.database import Database

FRESH_SECONDS = 0.5  # with a proxy's second on top, a change still shows everywhere within 2 s
RETRY_SECONDS = 0.5  # between attempts on a database that is down
OUTAGE_SECONDS = 3600  # how long an answer may stand in for a database that is down

Value = TypeVar("Value")


@dataclass
class _Entry(Generic[Value]):
    value: Value
    loaded_at: float
    commits: int
    retry_at: float = 0

    def is_current(self, fresh_after: float, commits: int) -> bool:
        return self.loaded_at > fresh_after and self.commits >= commits


class Recent(Generic[Value]):
    def __init__(self, database: Database, capacity: int, size_of: Callable[[Value], int] = lambda _: 1) -> None:
        self._database = database
        self._entries: LRUCache[Hashable, _Entry[Value]] = LRUCache(
            capacity, getsizeof=lambda entry: min(capacity, size_of(entry.value))
        )
        self._lock = threading.Lock()
        self._loading: WeakValueDictionary[Hashable, threading.Lock] = WeakValueDictionary()

    def get(
        self,
        key: Hashable,
        load: Callable[[Value | None], Value],
        *,
        fresh_seconds: float = FRESH_SECONDS,
        through_outage: bool = True,
    ) -> Value:
        """`load` is given the value from before, if any, so that it can keep what has not changed."""
        fresh_after, commits = time.monotonic() - fresh_seconds, self._database.commits
        if (entry := self._find(key)) and entry.is_current(fresh_after, commits):
            return entry.value
        with self._lock:
            loading = self._loading.setdefault(key, threading.Lock())
        with loading:  # one thread loads, and the others that ask meanwhile use its value
            if (entry := self._find(key)) and entry.is_current(fresh_after, commits):
                return entry.value
            return self._reload(key, load, entry, through_outage)

    def _find(self, key: Hashable) -> _Entry[Value] | None:
        with self._lock:
            return self._entries.get(key)

    def _reload(
        self, key: Hashable, load: Callable[[Value | None], Value], old: _Entry[Value] | None, through_outage: bool
    ) -> Value:
        now, commits = time.monotonic(), self._database.commits
        stand_in = old if old and through_outage and now - old.loaded_at < OUTAGE_SECONDS else None
        if stand_in and now < stand_in.retry_at:
            return stand_in.value
        try:
            value = load(old.value if old else None)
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
