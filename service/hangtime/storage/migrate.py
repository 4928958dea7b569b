"""Bringing a store up to this version's tables."""

import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, exc

from hangtime.errors import Conflict
from hangtime.storage.database import WAIT_SECONDS, Database

_PACKAGED = Path(__file__).parent / "migrations"
MIGRATIONS = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3] / "migrations"  # the second in a checkout


def migrate(database: Database, target: str = "head", scripts: Path = MIGRATIONS) -> bool:
    """Upgrade in one transaction, under a lock: all of it happens once, or none of it. True if the store is new."""
    config = Config()
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    with database.connect() as connection:
        if database.is_sqlite:
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")  # or rebuilding a table would delete its children
        database.lock(connection, "/migrations")
        found = store_version(connection)
        if found and found not in {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}:
            detail = f"This store (format {found}) is from a newer Hangtime, and was left untouched. Upgrade Hangtime."
            raise Conflict(detail, code="store_too_new")

        config.attributes["connection"] = connection
        command.upgrade(config, target)
        changed = store_version(connection) != found
        if changed and database.is_sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise Conflict("The migration would leave broken references, so it was undone.", code="migration_failed")
        connection.commit()
        if database.is_sqlite:
            _switch_to_wal(connection)
    database.close()  # no later user may get the connection that has foreign keys off
    return found is None


def store_version(connection: Connection) -> str | None:
    """The format of the store's tables; None if it has none yet."""
    return MigrationContext.configure(connection).get_current_revision()


def _switch_to_wal(connection: Connection) -> None:
    """Readers then never wait for a writer. The switch does not wait its turn as other writes do, so we retry."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").all()
        except exc.OperationalError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)
        else:
            return
