"""Backups: one file that any later version can restore, to either kind of database.

Format 1 is a ZIP of two members. `backup.json` is {"format": 1, "version", "created_at"}. `store.db` is a SQLite
store with the tables of the day, so the migrations that upgrade a store upgrade a backup too.
"""

import os
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

import orjson
from alembic.util import CommandError
from sqlalchemy import URL, Connection, LargeBinary, MetaData, Table, func, select

from hangtime import __version__
from hangtime.errors import Conflict, Malformed, NotFound, Refusal, StorageFull
from hangtime.storage.database import Database
from hangtime.storage.migrate import migrate, store_version
from hangtime.storage.search import is_search_index

FORMAT = 1
MANIFEST, STORE = "backup.json", "store.db"
ROWS_AT_ONCE, LARGE_ROWS_AT_ONCE = 2000, 8  # a capture or a report can be many megabytes

_NOT_COPIED = ("alembic_version", "jobs", "job_bodies")  # a publish that was queued must not happen after a restore

Counts = dict[str, int]  # of rows, by table


def back_up(database: Database, file: Path) -> Counts:
    """One moment of the store, which is not changed, nor even migrated. `file` is whole, or else as it was."""
    if file.exists() and not _is_replaceable(file):
        raise Conflict(f"{file} exists and is not a backup, so it was left alone. Choose another name.")
    with _file_errors(f"Cannot write {file}"), _scratch_store(file.parent) as (copy, folder):
        with database.read() as source:
            if (version := store_version(source)) is None:
                raise NotFound(f"There is no store at {database} to back up. Use the variables that `serve` has.")
            try:
                migrate(copy, version)
            except CommandError:  # a version that our migrations do not know
                raise Conflict("This store is from a newer Hangtime. Back it up with that version.") from None
            with copy.write("") as target:
                counts = _copy_rows(_tables_in(target), source, target)
        copy.close()

        manifest = {"format": FORMAT, "version": __version__, "created_at": datetime.now(UTC)}
        draft = folder / "backup"
        draft.touch(mode=0o600)
        with draft.open("wb") as writing:
            with zipfile.ZipFile(writing, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.writestr(MANIFEST, orjson.dumps(manifest))
                archive.write(folder / STORE, STORE)
            writing.flush()
            os.fsync(writing.fileno())
        draft.replace(file)
    return counts


def restore(database: Database, file: Path, content: IO[bytes] | None = None) -> Counts:
    """All or nothing, into a store that holds nothing that anyone has made. Given `content`, `file` only names it."""
    with _file_errors(f"Cannot restore {file}"), _scratch_store(None) as (copy, folder):
        _unpack(file, content, folder / STORE)
        try:
            migrate(copy)
        except Conflict:
            raise _too_new(file) from None
        with copy.read() as source, database.read() as target:
            tables = _tables_in(source)
            if store_version(target):
                _require_unused(database, tables, target)  # so that a store with data is not even migrated
        migrate(database)
        with copy.read() as source, database.write("/migrations") as target:
            if not database.is_sqlite:  # where our lock holds off only one project's writers
                target.exec_driver_sql(f"LOCK TABLE {', '.join(table.name for table in tables)} IN EXCLUSIVE MODE")
            _require_unused(database, tables, target)
            for table in reversed(tables):
                target.execute(table.delete())
            counts = _copy_rows(tables, source, target)
            if not database.is_sqlite:
                target.exec_driver_sql(f"ANALYZE {', '.join(counts)}")
    return counts


def _tables_in(sqlite: Connection) -> list[Table]:
    """Parents first. Read from the store, since an older one's are not today's, and so that JSON stays text."""
    found = MetaData()
    found.reflect(sqlite, only=lambda name, _: name not in _NOT_COPIED and not is_search_index(name))
    return found.sorted_tables


def _copy_rows(tables: list[Table], source: Connection, target: Connection) -> Counts:
    counts = dict.fromkeys((table.name for table in tables), 0)
    for table in tables:
        is_large = any(isinstance(column.type, LargeBinary) for column in table.c)
        at_once = LARGE_ROWS_AT_ONCE if is_large else ROWS_AT_ONCE
        for rows in source.execute(select(table).execution_options(yield_per=at_once)).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])
            counts[table.name] += len(rows)
    return counts


def _require_unused(database: Database, tables: list[Table], connection: Connection) -> None:
    """Empty, or as a first start left it: every change is audited, and the demo is a single change."""
    by_name = {table.name: table for table in tables}
    projects, audit = by_name["projects"], by_name["audit"]
    changes = connection.scalars(select(audit.c.at).distinct().limit(2)).all()
    names = connection.scalars(select(projects.c.name).limit(2)).all()
    has_profiles = connection.scalar(select(func.count()).select_from(by_name["revisions"]))
    is_just_the_demo = len(changes) == 1 and names == ["demo"] and has_profiles
    if (changes or names) and not is_just_the_demo:
        mend = "Point HANGTIME_DATA_DIR or HANGTIME_DATABASE_URL at a new one."
        raise Conflict(f"The store at {database} has data, so it was left alone. {mend}")


def _unpack(file: Path, content: IO[bytes] | None, store: Path) -> None:
    try:
        with zipfile.ZipFile(content or file) as archive:
            if orjson.loads(archive.read(MANIFEST))["format"] != FORMAT:
                raise _too_new(file)
            with archive.open(STORE) as packed, store.open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)  # which checks the checksum
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError):
        raise Malformed(f"{file} is damaged, or is not a file from `hangtime backup`. Nothing was changed.") from None


def _too_new(file: Path) -> Conflict:
    return Conflict(f"{file} is from a newer Hangtime, so nothing was changed. Upgrade Hangtime.")


def _is_replaceable(file: Path) -> bool:
    """An earlier backup, or an empty file such as mktemp makes."""
    try:
        if not file.is_file():
            return False
        if file.stat().st_size == 0:
            return True
        with zipfile.ZipFile(file) as archive:
            return MANIFEST in archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return False


@contextmanager
def _scratch_store(parent: Path | None) -> Iterator[tuple[Database, Path]]:
    with tempfile.TemporaryDirectory(prefix=".hangtime-", dir=parent) as name:
        database = Database(URL.create("sqlite", database=str(Path(name) / STORE)))
        try:
            yield database, Path(name)
        finally:
            database.close()


@contextmanager
def _file_errors(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"{what}: {error.strerror}. Nothing was changed.") from None
    except StorageFull:
        raise StorageFull(f"{what}: No space left on device. Nothing was changed.") from None
