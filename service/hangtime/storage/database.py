"""Connections and transactions, alike on SQLite and PostgreSQL."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, func, make_url, select

from hangtime.errors import Refusal, StorageFull, Unavailable
from hangtime.limits import MIB

WAIT_SECONDS = 20  # for another writer to finish
FROZEN_WRITER_SECONDS = 120  # after which PostgreSQL ends a silent transaction, and so frees its project
_POOL: dict[str, Any] = {"pool_size": 8, "max_overflow": 10, "pool_timeout": 5, "hide_parameters": True}
_POSTGRES_DISK_FULL = "53100"
_POSTGRES_READ_ONLY = "25006"  # a standby, as during a failover


class Database:
    def __init__(self, url: str | URL) -> None:
        self.url = _parse(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(self.url) if self.is_sqlite else _postgres_engine(self.url)
        self.commits = 0  # by this process; lets its caches see its own writes at once

    def __str__(self) -> str:
        """Where it is, with no password."""
        if self.is_sqlite:
            return str(self.url.database)
        return str(URL.create("postgresql", host=self.url.host, port=self.url.port, database=self.url.database))

    def close(self) -> None:
        """Drop every idle connection, as before a fork. The database stays usable."""
        self.engine.dispose()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A transaction that sees one moment of the store."""
        with self.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
            yield connection

    @contextmanager
    def write(self, scope: str, *, durable: bool = True) -> Iterator[Connection]:
        """A transaction that has `scope` (a project's name) to itself, so what it reads holds until it commits.

        One that is not `durable` does not wait for the disk, so a power cut may lose it.
        """
        with self.connect() as connection:
            self.lock(connection, scope, durable=durable)
            yield connection
            connection.commit()
        self.commits += 1

    def lock(self, connection: Connection, scope: str, *, durable: bool = True) -> None:
        """Begin a transaction, once every other writer to `scope`, in any process, has finished."""
        if self.is_sqlite:
            connection.exec_driver_sql(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            connection.exec_driver_sql("BEGIN IMMEDIATE")  # a plain BEGIN fails, rather than waits, on its first write
        else:
            connection.execute(
                select(
                    func.set_config("lock_timeout", f"{WAIT_SECONDS}s", True),
                    func.set_config("idle_in_transaction_session_timeout", f"{FROZEN_WRITER_SECONDS}s", True),
                    *([] if durable else [func.set_config("synchronous_commit", "off", True)]),
                    func.pg_advisory_xact_lock(zlib.crc32(scope.encode())),
                )
            )

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """A connection whose failures are refusals that say what to do."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
            raise _refusal_for(error) from error
        except exc.DBAPIError as error:
            if error.connection_invalidated or getattr(error.orig, "sqlstate", None) == _POSTGRES_READ_ONLY:
                raise _refusal_for(error) from error
            raise


def _refusal_for(error: exc.SQLAlchemyError) -> Refusal:
    cause = getattr(error, "orig", None)
    sqlite_code = getattr(cause, "sqlite_errorcode", None)
    no_room = sqlite_code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
    if no_room or getattr(cause, "sqlstate", None) == _POSTGRES_DISK_FULL:
        return StorageFull("The database's disk is full, so nothing was changed. Free some space, then try again.")
    return Unavailable("The database is not answering. Try again shortly.")


def _parse(url: str | URL) -> URL:
    mend = "Use postgresql://user:password@host/name or sqlite:///path/to/file."
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        raise Refusal(f"The database URL cannot be read. {mend}") from None
    if parsed.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.drivername == "sqlite" and parsed.database not in (None, "", ":memory:"):
        return parsed
    raise Refusal(f"Hangtime cannot keep its store at that `{parsed.drivername}` URL. {mend}")


def _sqlite_engine(url: URL) -> Engine:
    engine = create_engine(url, connect_args={"timeout": WAIT_SECONDS}, **_POOL)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        connection.isolation_level = None  # we say BEGIN ourselves
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute(f"PRAGMA journal_size_limit = {64 * MIB}")  # gives back the room that a large import took

    return engine


def _postgres_engine(url: URL) -> Engine:
    try:
        from hangtime.storage.postgres import postgres_engine
    except ImportError:
        raise Refusal('PostgreSQL needs its driver. Install the extra: pip install ".[postgres]"') from None
    return postgres_engine(url, **_POOL)
