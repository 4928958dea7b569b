"""What a released version stored opens, whole, in this one. Never edit or remove a folder under kept/."""

import json
import sqlite3
from contextlib import closing

import psycopg
import pytest
from alembic.script import ScriptDirectory

from hangtime.storage.backup import restore
from hangtime.storage.database import Database
from hangtime.storage.migrate import MIGRATIONS, migrate
from hangtime.storage.tables import metadata
from tests.storage.keep_stores import KEPT
from tests.support.examples import GAME, ok
from tests.support.server import bearer

each_kept = pytest.mark.parametrize("kept", sorted(KEPT.iterdir()), ids=lambda folder: folder.name)
COMPUTED = ("metrics", "warnings")  # on each read, so a later version may correct them


def assert_holds(now, then, where):
    """A later version may add fields, and nothing else."""
    if isinstance(then, dict):
        for name in then.keys() - COMPUTED:
            assert_holds(now[name], then[name], f"{where}/{name}")
    elif isinstance(then, list):
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{where}/{index}")
    else:
        assert now == then, where


def load_dump(database_url, kept):
    if database_url.startswith("sqlite"):
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as connection:
            connection.executescript((kept / "sqlite.sql").read_text("utf-8"))
    else:
        with psycopg.connect(database_url) as connection:
            connection.execute((kept / "postgres.sql").read_text("utf-8"))


@each_kept
@pytest.mark.parametrize("source", ["dump", "backup"])
def test_a_kept_store_opens_whole(connect, database_url, kept, source, request):
    database = Database(database_url)
    request.addfinalizer(database.close)
    if source == "dump":
        load_dump(database_url, kept)
    else:
        restore(database, kept / "backup.zip")
    assert migrate(database) is False
    api, known = connect(database), json.loads((kept / "known.json").read_text("utf-8"))

    for path, then in known["replies"].items():
        assert_holds(ok(api.get(f"{GAME}/{path}".removesuffix("/."))), then, path)
    for path, then in known["bytes"].items():
        assert api.get(f"{GAME}/{path}").text == then
    ok(api.get(f"{GAME}/releases/2/bundle", headers=bearer(known["game_token"])))
    ok(api.get(f"/v1/shares/{known['share_secret']}"))
    assert ok(api.post(f"{GAME}/reports", json={"capture": "deck"}))["results"][-1]["capture"]["launches"] > 0
    assert ok(api.post(f"{GAME}/profiles/gone/restore", json={"revision": 1}))["revision"] == 2


@each_kept
def test_a_kept_export_imports_whole(api, kept):
    export = json.loads((kept / "export.json").read_bytes())
    ok(api.post(f"{GAME}/import", content=(kept / "export.json").read_bytes()))
    del export["settings"]["updated_at"]
    assert_holds(ok(api.get(GAME)), export["settings"], "settings")
    for profile in export["profiles"]:
        authored = {name: value for name, value in profile.items() if name not in ("revision", "updated_at")}
        assert_holds(ok(api.get(f"{GAME}/profiles/{profile['name']}")), authored, profile["name"])


def test_todays_format_is_kept_with_something_in_every_table():
    dump = (KEPT / ScriptDirectory(str(MIGRATIONS)).get_current_head() / "sqlite.sql").read_text("utf-8")
    assert [name for name in metadata.tables if f'INSERT INTO "{name}"' not in dump] == []
