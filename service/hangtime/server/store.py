"""Finding the store and the admin token, and making them on a first start."""

import os
import tempfile
from pathlib import Path

from sqlalchemy import URL

from hangtime import settings
from hangtime.storage.database import Database
from hangtime.storage.migrate import migrate
from hangtime.tuning.demo import add_demo
from hangtime.tuning.secrets import new_secret
from hangtime.tuning.tokens import TOKEN_PREFIX


def configured_database() -> Database:
    if url := settings.database_url():
        return Database(url)
    return Database(URL.create("sqlite", database=str(_made_data_dir() / "hangtime.db")))


def open_store() -> Database:
    """The configured store, migrated. A new SQLite one gets the demo project."""
    database = configured_database()
    if migrate(database) and database.is_sqlite:
        add_demo(database)
    return database


def ensure_admin_token() -> tuple[str, bool]:
    """The admin token, and whether it was generated just now."""
    if token := settings.admin_token():
        return token, False
    token = new_secret(TOKEN_PREFIX)
    descriptor, draft = tempfile.mkstemp(dir=_made_data_dir())  # with mode 0600
    with os.fdopen(descriptor, "w") as file:
        file.write(token + "\n")
        file.flush()
        os.fsync(descriptor)
    try:
        os.link(draft, settings.admin_token_file())  # whole or not at all, and never over another instance's
    except FileExistsError:
        if winner := settings.admin_token():
            return winner, False
        settings.admin_token_file().unlink()  # it is empty
        return ensure_admin_token()
    finally:
        Path(draft).unlink()
    return token, True


def _made_data_dir() -> Path:
    settings.data_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
    return settings.data_dir()
