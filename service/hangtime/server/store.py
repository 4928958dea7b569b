"""Finding the store and the admin token, and making them on a first start."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, exc

from hangtime import settings
from hangtime.errors import NotFound, Refusal, Unavailable
from hangtime.storage.database import Database
from hangtime.storage.migrate import migrate
from hangtime.tuning.access.secrets import new_secret

_BEARER_TOKEN = re.compile(r"[A-Za-z0-9._~+/=-]+")  # RFC 6750


@contextmanager
def configured_store(*, must_exist: bool = False) -> Iterator[Database]:
    """For a command: a failure says which store it was and what the database said, which no HTTP reply may."""
    if url := settings.database_url():
        database = Database(url)
    else:
        file = settings.data_dir() / "hangtime.db"
        if must_exist and not os.access(file, os.F_OK):
            raise NotFound(
                f"There is no store at {file}. Set HANGTIME_DATA_DIR or HANGTIME_DATABASE_URL as for `serve`."
            )
        with _in_data_dir():
            database = Database(URL.create("sqlite", database=str(file)))
    try:
        yield database
    except (Unavailable, exc.DBAPIError) as error:
        failure = error.__cause__ if isinstance(error, Unavailable) else error
        reason = str(getattr(failure, "orig", error)).strip().partition("\n")[0].rstrip(".")
        variable = "HANGTIME_DATABASE_URL" if url else "HANGTIME_DATA_DIR"
        raise Unavailable(f"Cannot use the database at {database}: {reason}. Check it, and {variable}.") from None
    finally:
        database.close()


def open_store(*, must_exist: bool = False) -> Database:
    """The configured store, migrated. A new SQLite one gets the demo project."""
    with configured_store(must_exist=must_exist) as database:
        if migrate(database) and database.is_sqlite:
            from hangtime.tuning.demo import add_demo  # with the physics, which a backup has no need of

            add_demo(database)
    return database


def check_given_admin_token() -> None:
    if token := settings.given_admin_token():
        _checked(token, "HANGTIME_ADMIN_TOKEN")


def ensure_admin_token() -> str:
    if token := settings.given_admin_token():
        return token
    file = settings.admin_token_file()
    with _in_data_dir():
        if token := settings.admin_token():
            return _checked(token, str(file))
        token = _save_new_token(file)
    return token or ensure_admin_token()


def _save_new_token(file: Path) -> str | None:
    """None if the file was there already."""
    from hangtime.tuning.access.tokens import TOKEN_PREFIX

    token = new_secret(TOKEN_PREFIX)
    descriptor, draft = tempfile.mkstemp(dir=file.parent)  # with mode 0600
    try:
        with os.fdopen(descriptor, "w") as writing:
            writing.write(token + "\n")
            writing.flush()
            os.fsync(descriptor)
        os.link(draft, file)  # whole or not at all, and never over another instance's
    except FileExistsError:
        if not settings.admin_token():
            file.unlink()  # it is empty
        return None
    finally:
        Path(draft).unlink()
    return token


def _checked(token: str, source: str) -> str:
    if not _BEARER_TOKEN.fullmatch(token):
        raise Refusal(f"The admin token in {source} cannot be sent in a header. Use only A-Z, a-z, 0-9 and -._~+/=")
    return token


@contextmanager
def _in_data_dir() -> Iterator[None]:
    folder = settings.data_dir()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        mend = "Set HANGTIME_DATA_DIR to a folder that this user can write to."
        raise Refusal(f"Cannot use the data folder {folder}: {error.strerror}. {mend}") from None
