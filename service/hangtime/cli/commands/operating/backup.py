"""`hangtime backup` and `hangtime restore`. They open the store itself, so they run where `serve` does."""

import shutil
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import IO

import click

from hangtime.cli.command import command

_FILE = click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
_STANDARD = (Path("-"), Path("/dev/stdin"), Path("/dev/stdout"))


@command(
    json=False,
    examples="""
        hangtime backup nightly.zip
        hangtime backup - > nightly.zip
    """,
)
@_FILE
def backup(file: Path) -> None:
    """Copy the whole store into FILE, or to standard output for -. Safe while serving.

    The store is the one that `serve` would use, by HANGTIME_DATA_DIR or HANGTIME_DATABASE_URL.
    """
    from hangtime.server.store import configured_store
    from hangtime.storage.backup import back_up

    pipe = _pipe(file, "wb")
    with configured_store(must_exist=True) as database:
        if pipe:
            with tempfile.TemporaryDirectory(prefix="hangtime-") as folder:
                counts = back_up(database, whole := Path(folder) / "backup.zip")
                with whole.open("rb") as made:
                    shutil.copyfileobj(made, pipe)
                pipe.flush()
        else:
            counts = back_up(database, file)
        click.echo(f"Backed up {database} to {_called(file, 'output')}: {_summary(counts)}.", err=pipe is not None)


@command(
    json=False,
    examples="""
        hangtime restore nightly.zip
        hangtime restore - < nightly.zip
        HANGTIME_DATABASE_URL=postgresql://hangtime@db/hangtime hangtime restore nightly.zip
    """,
)
@_FILE
def restore(file: Path) -> None:
    """Fill a new store from the backup FILE, or from standard input for -.

    The store is the one that `serve` would use, on SQLite or PostgreSQL. It must be empty, or hold only the untouched
    demo project.
    """
    from hangtime.server.store import configured_store
    from hangtime.storage.backup import restore

    pipe = _pipe(file, "rb")
    with configured_store() as database, tempfile.TemporaryFile() as copy:
        if pipe:
            shutil.copyfileobj(pipe, copy)  # a ZIP is read from its end
        called = _called(file, "input")
        counts = restore(database, Path(called), copy if pipe else None)
        click.echo(f"Restored {called} to {database}: {_summary(counts)}.")


def _pipe(file: Path, mode: str) -> IO[bytes] | None:
    """None for an ordinary file."""
    if file not in _STANDARD:
        return click.get_current_context().with_resource(file.open(mode)) if file.is_fifo() else None
    stream = sys.stdin if mode == "rb" else sys.stdout
    if stream.isatty():
        raise click.UsageError("A backup cannot pass through a terminal. Redirect it, and give -T to Compose's exec.")
    return stream.buffer


def _called(file: Path, direction: str) -> str:
    return f"standard {direction}" if file in _STANDARD else str(file)


def _summary(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {counts[name]:,}" for name in ("projects", "profiles", "reports", "releases", "tokens"))
