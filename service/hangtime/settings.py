"""Where things are, from the environment. Light, since every command reads it."""

import os
from pathlib import Path

import platformdirs

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000


def data_dir() -> Path:
    chosen = os.environ.get("HANGTIME_DATA_DIR")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("hangtime", appauthor=False)


def cores() -> int:
    """That this process may use, up to as many job workers as PostgreSQL's default `max_connections` has room for."""
    return min(16, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def admin_token_file() -> Path:
    return data_dir() / "admin-token"


def database_url() -> str | None:
    """None means the SQLite file in the data folder."""
    return os.environ.get("HANGTIME_DATABASE_URL", "").strip() or None


def given_admin_token() -> str | None:
    return os.environ.get("HANGTIME_ADMIN_TOKEN", "").strip() or None


def admin_token() -> str | None:
    """The one in the environment, else the one that a first start saved."""
    if given := given_admin_token():
        return given
    try:
        return admin_token_file().read_text(encoding="utf-8-sig", errors="replace").strip() or None
    except (FileNotFoundError, NotADirectoryError):
        return None
