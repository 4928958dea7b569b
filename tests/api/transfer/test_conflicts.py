"""A file with no revisions has seen the last import, and undoes nothing that was saved since."""

import json

import pytest
from sqlalchemy import event

from tests.api.transfer.helpers import export, outcome, send, stored
from tests.support.examples import GAME, HERO, LEVEL, WALL, hero, ok, refused, save

SHEET = "name,v0,gravity_up\nhero,{},30\n"
ANY = {"If-Match": "*"}


def patch(api, name="hero", **params):
    return ok(api.patch(f"{GAME}/profiles/{name}", json={"params": params}, headers=ANY))


def conflict(api, file, **query):
    [fault] = refused(send(api, file, **query), 409, "conflict")["errors"]
    return fault["detail"]


def speed(api):
    return stored(api)["hero"]["params"]["v0"]


@pytest.mark.parametrize("told", ["overwrite", "prune"])
def test_a_sheet_undoes_a_later_save_only_when_it_is_told_to(api, told):
    ok(send(api, SHEET.format(12)))
    ok(send(api, SHEET.format(13)))
    patch(api, v0=14)

    for unseen in (13, 15):
        assert "`params.v0` that no import has seen, as admin has since saved revision 3" in conflict(
            api, SHEET.format(unseen), dry_run=True
        )
    assert speed(api) == 14
    ok(send(api, SHEET.format(15), **{told: True}))
    ok(send(api, SHEET.format(16)))
    assert speed(api) == 16


def test_a_save_that_the_file_leaves_alone_or_has_caught_up_with_is_no_conflict(api):
    ok(send(api, SHEET.format(12)))
    patch(api, run_speed=9)
    assert outcome(api, SHEET.format(13)) == {"updated": ["hero"]}
    patch(api, v0=14)
    assert outcome(api, SHEET.format(14)) == {"unchanged": ["hero"]}
    assert outcome(api, SHEET.format(15)) == {"updated": ["hero"]}


@pytest.mark.both_databases
def test_a_source_keeps_a_later_save_of_a_profile_a_level_and_the_settings(api):
    save(api, "hero", HERO)
    ok(api.put(f"{GAME}/levels/cave", json=LEVEL))
    source = export(api, "json", source=True)
    assert outcome(api, source) == {"unchanged": ["hero"]}
    save(api, "hero", HERO | {"checks": [WALL]})
    ok(api.put(f"{GAME}/levels/cave", json=LEVEL | {"description": "Damp"}, headers=ANY))
    ok(api.put(GAME, json={"fps": [50]}))
    ok(send(api, export(api, "json")))  # someone's round trip, which changes nothing, hides nothing

    faults = refused(send(api, source), 409)["errors"]
    assert [fault["pointer"] for fault in faults] == ["/settings", "/profiles/0", "/levels/0"]
    for fault, field in zip(faults, ("`fps`", "`checks`", "`description`"), strict=True):
        assert field in fault["detail"]
    assert outcome(api, source, overwrite=True) == {"updated": ["hero"]}
    assert export(api, "json", source=True) == source


@pytest.mark.both_databases
def test_an_import_that_was_undone_is_not_the_last_one(api):
    ok(send(api, SHEET.format(12)))
    ok(api.post(f"{GAME}/batches/{ok(send(api, SHEET.format(130)))['batch']}/undo"))
    ok(send(api, SHEET.format(13)))

    patch(api, v0=14)
    ok(api.post(f"{GAME}/batches/{ok(send(api, SHEET.format(15), overwrite=True))['batch']}/undo"))
    assert "`params.v0`" in conflict(api, SHEET.format(15))


def test_an_import_against_an_older_file_hides_no_save_that_it_kept(api):
    old, new = ({"format": 2, "profiles": [each | {"name": "hero"}]} for each in (HERO, hero(v0=13)))
    ok(send(api, json.dumps(old)))
    patch(api, run_speed=9)
    ok(send(api, json.dumps(new | {"against": old})))
    assert "`params.run_speed`" in conflict(api, json.dumps(new))

    patch(api, v0=14)
    assert "the server now has 14" in conflict(api, json.dumps(old | {"against": new}))
    ok(send(api, json.dumps(old | {"against": new}), overwrite=True))
    assert stored(api)["hero"]["params"] == hero(run_speed=9)["params"]


def test_a_row_that_revives_a_profile_keeps_all_that_the_sheet_has_no_column_for(api):
    rest = {"loop": {"engine": "love"}, "targets": {"range": 5}, "checks": [WALL], "values": {"damage": 3}}
    save(api, "hero", HERO | rest)
    save(api, "winged", {"base": "hero", "scale": {"run_speed": 2}})
    for name in ("winged", "hero"):
        ok(api.delete(f"{GAME}/profiles/{name}", headers=ANY))

    assert ok(send(api, "name,v0\nwinged,20\n"))["revived"] == ["winged"]
    ok(send(api, "name,v0\nhero,13\n"))
    found = stored(api, ["params", "base", *rest])
    assert found["hero"] == {"params": hero(v0=13)["params"], "base": None, **rest}
    assert (found["winged"]["base"], found["winged"]["params"]) == (None, hero(v0=20, run_speed=16)["params"])


@pytest.mark.parametrize(
    "between",
    [
        lambda api: [patch(api, v0=14), ok(send(api, "name,tags\nhero,player\n"))],
        lambda api: ok(send(api, "name,revision,v0\nhero,1,14\n")),
    ],
)
def test_another_file_hides_no_save_from_the_teams_own(api, between):
    ok(send(api, SHEET.format(12)))
    between(api)
    assert "`params.v0`" in conflict(api, SHEET.format(12))


@pytest.mark.both_databases
def test_a_profile_that_no_import_has_had_is_guarded_since_the_projects_last_one(api):
    save(api, "hero", HERO)
    save(api, "wolf", HERO)
    ok(send(api, "name,v0\nhero,13\n"))
    save(api, "bat", HERO)
    assert "`params.v0`" in conflict(api, "name,v0\nbat,3\n")
    assert outcome(api, "name,v0\nwolf,3\n") == {"updated": ["wolf"]}


def test_an_import_of_something_else_leaves_a_profile_and_the_settings_guarded(api):
    save(api, "hero", HERO)
    source = export(api, "json", source=True)
    ok(send(api, "name,v0,gravity_up\nbat,3,30\n"))
    patch(api, v0=14)
    ok(api.put(GAME, json={"min_slack": 0}))
    ok(send(api, "name,v0\nbat,4\n"))
    assert [fault["pointer"] for fault in refused(send(api, source), 409)["errors"]] == ["/settings", "/profiles/0"]


def test_a_first_import_that_was_undone_can_be_mended_and_its_settings_stay_guarded(api):
    def file(v0, fps):
        return json.dumps({"format": 2, "settings": {"fps": [fps]}, "profiles": [hero(v0=v0) | {"name": "hero"}]})

    save(api, "hero", HERO)
    ok(send(api, file(130, 500)))
    ok(api.post(f"{GAME}/batches/1/undo"))
    assert outcome(api, file(13, 50), dry_run=True) == {"updated": ["hero"]}
    ok(api.put(GAME, json={"title": "Theirs"}))
    assert "`title`" in conflict(api, file(13, 50))


def test_a_column_states_the_parameter_that_it_stands_for(api):
    sheet = "name,v0,gravity_up,gravity_released\nhero,12,30,{}\n"
    ok(send(api, sheet.format(60)))
    patch(api, hold_penalty=3)
    assert "`params.hold_penalty`" in conflict(api, sheet.format(60))
    assert [list(outcome(api, sheet.format(each))) for each in (90, 120)] == [["unchanged"], ["updated"]]


def test_an_export_enters_a_new_project_without_a_statement_for_each_profile(api, database):
    statements = []
    event.listen(database.engine, "before_cursor_execute", lambda *_: statements.append(1))
    profiles = [HERO | {"name": f"hero-{n}", "revision": 3} for n in range(200)]

    assert len(outcome(api, json.dumps({"format": 2, "profiles": profiles}))["created"]) == 200
    assert len(statements) < 100
