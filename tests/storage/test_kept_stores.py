"""What a released version stored opens, whole, in this one. Never edit or remove a folder under kept/."""

import json
import sqlite3
from contextlib import closing

import psycopg
import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import select

from hangtime.storage.backup import restore
from hangtime.storage.database import Database
from hangtime.storage.migrate import MIGRATIONS, migrate
from hangtime.storage.tables import batches, metadata, profiles, releases
from tests.api.releases.shipping import preview
from tests.storage.keep_stores import GRID, KEPT
from tests.support.examples import GAME, HERO, ok, refused, save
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
    for part in ("profiles", "levels"):
        for each in export.get(part, ()):
            authored = {
                name: value for name, value in each.items() if name not in ("revision", "updated_at", "imported")
            }
            assert_holds(ok(api.get(f"{GAME}/{part}/{each['name']}")), authored, each["name"])


@pytest.mark.parametrize("source", ["backup", "export"])
def test_a_kept_level_remembers_how_it_was_imported(connect, sqlite_url, source, request):
    database = Database(sqlite_url)
    request.addfinalizer(database.close)
    restore(database, KEPT / "0004/backup.zip")
    api, project = connect(database), GAME
    if source == "export":
        ok(api.put(project := "/v1/projects/copy", json={}))
        ok(api.post(f"{project}/import", content=(KEPT / "0004/export.json").read_bytes()))

    assert ok(api.post(f"{project}/levels/import?name=drawn", content=GRID))["unchanged"] == ["drawn"]


def test_todays_format_is_kept_with_something_in_every_table():
    dump = (KEPT / ScriptDirectory(str(MIGRATIONS)).get_current_head() / "sqlite.sql").read_text("utf-8")
    assert [name for name in metadata.tables if f'INSERT INTO "{name}"' not in dump] == []


def test_a_channel_from_the_first_format_keeps_its_history(connect, database_url, request):
    load_dump(database_url, KEPT / "0001")
    database = Database(database_url)
    request.addfinalizer(database.close)
    migrate(database)
    api, live = connect(database), f"{GAME}/channels/live"

    ok(api.put(live, json={"release": 2}))
    assert ok(api.get(f"{live}/history")) == {"served": [2, 1], "previous": 1}
    ok(api.put(live, json={"release": 1}))  # whose checks fail: it was forced
    refused(api.put(f"{GAME}/channels/beta", json={"release": 1}), 409, "checks_failed")
    refused(api.post(f"{GAME}/releases/1/approvals"), 403)  # this token made it


def test_a_store_from_the_first_format_can_be_searched_sorted_and_compared(connect, database_url, request):
    load_dump(database_url, KEPT / "0001")
    database = Database(database_url)
    request.addfinalizer(database.close)
    migrate(database)
    api = connect(database)

    def listed(what, **query):
        return ok(api.get(f"{GAME}/{what}", params=query))["items"]

    profiles, reports = listed("profiles"), listed("reports")
    for each in profiles:
        assert each in listed("profiles", q=each["name"].upper())
    assert listed("profiles", sort="range") == sorted(profiles, key=lambda each: each["metrics"]["range"])
    assert listed("profiles", sort="updated_at") == sorted(profiles, key=lambda each: each["updated_at"])
    by_the_gate = [each for each in reports if each["label"] == "release gate"]
    assert listed("reports", gate=True) == by_the_gate != []

    for each in reports:
        repeated = ok(api.post(f"{GAME}/reports", json={"against": each["id"]}))
        before = ok(api.get(f"{GAME}/reports/{each['id']}"))["settings"]
        assert set(before["fps"]) <= set(repeated["settings"]["fps"])
        assert before["jitter"] == repeated["settings"]["jitter"]
        assert not {"capture", "effort", "loop"} & {one["setting"] for one in repeated["comparison"]["differing"]}

    then = ok(api.get(f"{GAME}/reports/{by_the_gate[0]['id']}"))
    judged = [f"{each['profile']}@{each['revision']}" for each in then["results"]]
    again = {"profiles": judged, "against": then["id"], "loop": {"tick_rate": 5}}
    moved = ok(api.post(f"{GAME}/reports", json=again))["comparison"]["moved"]
    assert {each["profile"] for each in moved} == {each["profile"] for each in then["results"]}


def test_a_store_from_before_goals_counted_gets_the_gates_verdicts_and_keeps_what_waits_for_approval(
    connect, database_url, request
):
    load_dump(database_url, KEPT / "0004")
    database = Database(database_url)
    request.addfinalizer(database.close)
    with database.write("game") as connection:  # as if 4 had been made for `beta`, which wants an approval
        details = connection.scalar(select(releases.c.details).filter_by(number=4))
        connection.execute(releases.update().filter_by(number=4).values(details=details | {"channel": "beta"}))
        connection.execute(profiles.update().values(judged=None, failing=False))
    migrate(database)
    api = connect(database)

    def waiting(channel):
        items = ok(api.get(f"{GAME}/channels/{channel}/approval-requests"))["items"]
        return [(each["release"]["number"], each["force_reason"]) for each in items]

    assert (waiting("beta"), waiting("live"), waiting("old")) == ([(4, "To keep one with a level")], [], [])
    refused_for = {each["profile"] for each in preview(api)["gate"]["results"] if each["verdict"] != "pass"}
    assert refused_for <= {each["name"] for each in ok(api.get(f"{GAME}/profiles?failing=true"))["items"]} != set()


def test_a_store_from_before_renames_were_marked_tells_a_renamed_profile_from_a_stranger(
    connect, database_url, request
):
    load_dump(database_url, KEPT / "0004")  # in which `wings` became `winged`, and batch 1 then changed that
    database = Database(database_url)
    request.addfinalizer(database.close)
    with database.write("game") as connection:  # as if that batch had been an import
        connection.execute(
            batches.update().values(summary=connection.scalar(select(batches.c.summary)) | {"kind": "import"})
        )
    migrate(database)
    api = connect(database)

    assert [each["name"] for each in ok(api.get(f"{GAME}/profiles?q=wings"))["items"]] == ["winged"]
    ok(api.patch(f"{GAME}/profiles/winged", json={"aliases": [], "tags": ["new"]}, headers={"If-Match": "*"}))
    assert ok(api.get(f"{GAME}/profiles?q=wings"))["items"] == []
    refused(api.post(f"{GAME}/import", content="name,tags\nwinged,old\n"), 409, "conflict")
    save(api, "wings", HERO)
    assert [each["revision"] for each in ok(api.get(f"{GAME}/profiles/wings/revisions"))["items"]] == [2]
