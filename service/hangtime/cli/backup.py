"""`hangtime backup` and `hangtime restore`. They open the store itself, so they run where `serve` does."""

from collections.abc import Mapping
from pathlib import Path

import click

from hangtime.cli.command import Command

_FILE = click.argument("file", type=click.Path(dir_okay=False, path_type=Path))


@click.command(cls=Command, examples="hangtime backup nightly.zip")
@_FILE
def backup(file: Path) -> None:
    """Copy the whole store into FILE. Safe while serving.

    The store is the one that `serve` would use, by HANGTIME_DATA_DIR or HANGTIME_DATABASE_URL.
    """
    from hangtime.server.store import configured_store
    from hangtime.storage.backup import back_up

    with configured_store(must_exist=True) as database:
        click.echo(f"Backed up {database} to {file}: {_summary(back_up(database, file))}.")


@click.command(
    cls=Command,
    examples="""
        hangtime restore nightly.zip
        HANGTIME_DATABASE_URL=postgresql://hangtime@db/hangtime hangtime restore nightly.zip
    """,
)
@_FILE
def restore(file: Path) -> None:
    """Fill a new store from the backup FILE.

    The store is the one that `serve` would use, on SQLite or PostgreSQL. It must be empty, or hold only the untouched
    demo project.
    """
    from hangtime.server.store import configured_store
    from hangtime.storage.backup import restore

    with configured_store() as database:
        click.echo(f"Restored {file} to {database}: {_summary(restore(database, file))}.")


def _summary(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {counts[name]:,}" for name in ("projects", "profiles", "reports", "releases", "tokens"))
