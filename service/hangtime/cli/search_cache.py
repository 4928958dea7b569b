"""A scratch store's cached answers, kept in a folder from one run to the next."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import select

from hangtime.cli.files import replace_file
from hangtime.cli.output import say
from hangtime.judging.packing import pack, unpack
from hangtime.storage.database import Database
from hangtime.storage.tables import cached_answers
from hangtime.tuning.answer_cache import prune_answers

FILE = "searches.json.gz"
_COLUMNS = [each.name for each in cached_answers.c]


@contextmanager
def kept_in(folder: Path, store: Database) -> Iterator[None]:
    """They are saved even if the run fails or is interrupted."""
    folder.mkdir(parents=True, exist_ok=True)
    if rows := _read(folder / FILE):
        with store.write("") as connection:
            connection.execute(cached_answers.insert(), rows)
    try:
        yield
    finally:
        prune_answers(store)
        with store.read() as connection:
            found = connection.execute(select(cached_answers))
            content = pack([[*key, b64encode(answer).decode()] for *key, answer in found])
        replace_file(folder / FILE, content)


def _read(file: Path) -> list[dict[str, object]]:
    try:
        rows = unpack(file.read_bytes()) if file.exists() else []
        return [dict(zip(_COLUMNS, (*key, b64decode(answer)), strict=True)) for *key, answer in rows]
    except (zlib.error, ValueError, TypeError):
        say(f"{file} is damaged, so everything is searched again.", verdict="warning", err=True)
        return []
