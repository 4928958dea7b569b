"""Connecting to PostgreSQL, and noticing when it hangs.

A stopped server refuses at once, but a frozen one keeps its sockets open and says nothing. No time limit could tell
that from a long migration, so a statement that is slow prompts a fresh connection: if that gets no answer either, every
statement fails at once until one does.
"""

import threading
import time
from collections.abc import Generator
from typing import Any

import psycopg
from sqlalchemy import URL, Engine, create_engine, event

SLOW_SECONDS = 1
_DEFAULTS = {
    "connect_timeout": 2,  # s; the least that libpq allows
    "tcp_user_timeout": 5000,  # ms
    "keepalives_idle": 5,  # s; with the one above, finds a connection that the network has lost
    "keepalives_interval": 1,
    "application_name": "hangtime",
}


def postgres_engine(url: URL, **options: Any) -> Engine:
    engine = create_engine(
        url,
        connect_args={name: value for name, value in _DEFAULTS.items() if name not in url.query},
        pool_pre_ping=True,  # so that the first request after a database restart works
        **options,
    )
    event.listen(engine, "do_connect", _Pulse().connect)
    return engine


class _Pulse:
    def __init__(self) -> None:
        self.is_hung = False
        self._parameters: dict[str, Any] = {}
        self._prober = threading.Thread()
        self._lock = threading.Lock()

    def connect(self, _dialect: Any, _record: Any, _arguments: Any, parameters: dict[str, Any]) -> "_Connection":
        self._parameters = parameters
        try:
            if self.is_hung:
                raise psycopg.errors.ConnectionTimeout("the server has stopped answering")
            connection = _Connection.connect(**parameters)
        except psycopg.errors.ConnectionTimeout:
            self.is_hung = True
            self.check()
            raise
        connection.pulse = self
        return connection

    def check(self) -> None:
        """In the background, so that no request waits for the answer."""
        with self._lock:
            if not self._prober.is_alive():
                self._prober = threading.Thread(target=self._probe, daemon=True)
                self._prober.start()

    def _probe(self) -> None:
        while True:
            try:
                psycopg.connect(**self._parameters).close()
            except psycopg.errors.ConnectionTimeout:
                self.is_hung = True
                continue
            except psycopg.OperationalError:
                pass  # a refusal is an answer, and requests will get it just as quickly
            self.is_hung = False
            return


class _Connection(psycopg.Connection[Any]):
    pulse: _Pulse | None = None

    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        return super().wait(self._watched(gen, self.pulse) if self.pulse else gen, *arguments, **options)

    def _watched(self, exchange: Generator[Any, Any, Any], pulse: _Pulse) -> Generator[Any, Any, Any]:
        """psycopg wakes an exchange with the server ten times a second, even when its socket is not ready."""
        check_at = time.monotonic() + SLOW_SECONDS
        try:
            awaited = next(exchange)
            while not pulse.is_hung:
                ready = yield awaited
                if not ready and time.monotonic() > check_at:
                    pulse.check()
                    check_at = time.monotonic() + SLOW_SECONDS
                awaited = exchange.send(ready)
        except StopIteration as finished:
            return finished.value
        self.pgconn.finish()
        raise psycopg.OperationalError("the server has stopped answering")
