import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest

from hangtime import limits
from hangtime.tuning.batches import applying
from tests.api.transfer.helpers import AUTHORED, OTHER, cells, export, outcome, send, stored
from tests.formats.sheets.helpers import SAMPLES, workbook
from tests.support.examples import GAME, GRENADE, HERO, HERO_PARAMS, WALL, faults, hero, new_token, ok, refused, save
from tests.support.server import bearer

FORMATS = ["csv", "xlsx", "json"]
SETTINGS = {"title": "Caves", "loop": {"engine": "phaser"}, "fps": [30, 59.94], "tolerance_percent": 2}
RICH = hero(v0=12.000000000000002, drag=0.1 + 0.2, release_speed_scale=1, air_jumps=1) | {
    "unit": " tile",
    "description": '=HYPERLINK("x")\r\n\'second\x01 line ',
    "tags": ["act 1", "a, b", "007"],
    "loop": {"engine": "box2d3"},
    "targets": {"apex_height": 2.4},
    "checks": [WALL | {"params": {"run_speed": 9}}],
}
EMPTY = '{"format": 1, "profiles": []}'

# Export format 1 as it was first released. Every later version must import it.
FORMAT_1 = """{"format": 1, "project": "old",
  "settings": {"title": "Old", "loop": {"engine": "love"}, "fps": [30, 60], "tolerance_percent": 5},
  "profiles": [{"name": "hero", "revision": 9, "updated_at": "2026-12-01T10:00:00.000000Z", "kind": "jump",
    "params": {"v0": 12, "gravity_up": 30}, "unit": "m", "description": "", "tags": ["player"], "loop": null,
    "targets": {"apex_height": 2.4}, "checks": [{"name": "wall", "type": "reach", "height": 2}],
    "metrics": {"apex_height": 2.4}}]}"""


def fill(api):
    ok(api.put(GAME, json=SETTINGS))
    for name, document in {"007": RICH, "1e5": GRENADE, "hero": HERO}.items():
        save(api, name, document)


@pytest.mark.parametrize("file_type", FORMATS)
@pytest.mark.both_databases
def test_export_then_import_changes_nothing(api, file_type):
    fill(api)
    audit = ok(api.get(f"{GAME}/audit"))
    assert outcome(api, export(api, file_type)) == {"unchanged": ["007", "1e5", "hero"]}
    assert ok(api.get(f"{GAME}/audit")) == audit


@pytest.mark.parametrize("file_type", ["csv", "xlsx"])
def test_a_sheet_carries_profiles_to_a_project_that_lacks_their_revisions(api, file_type):
    fill(api)
    ok(api.put(OTHER, json={}))
    assert outcome(api, export(api, file_type), OTHER) == {"created": ["007", "1e5", "hero"]}
    assert stored(api, AUTHORED, OTHER) == stored(api, AUTHORED)


@pytest.mark.both_databases
def test_json_carries_settings_and_checks_and_an_admin_needs_no_project_first(api):
    fill(api)
    assert ok(send(api, export(api, "json"), OTHER, dry_run=True))["settings"]["title"] == {"from": None, "to": "Caves"}
    refused(api.get(OTHER), 404)
    ok(send(api, export(api, "json"), OTHER))
    assert stored(api, project=OTHER) == stored(api)
    assert ok(api.get(OTHER)).items() >= SETTINGS.items()


def test_a_sheet_or_a_designer_cannot_create_a_project(api):
    refused(send(api, "name,v0,gravity_up\nhero,12,30\n", OTHER), 404)
    designer = bearer(new_token(api, "designer"))
    refused(api.post(f"{OTHER}/import", content=FORMAT_1, headers=designer), 404)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_is_read_for_good(api, encoding):
    assert outcome(api, FORMAT_1.encode(encoding)) == {"created": ["hero"]}
    assert stored(api, ["checks"]) == {"hero": {"checks": [{"name": "wall", "type": "reach", "height": 2}]}}
    assert ok(api.get(GAME))["loop"] == {"engine": "love"}


def test_an_export_has_metrics_beside_parameters(api):
    save(api, "hero", HERO)
    (row,) = csv.DictReader(io.StringIO(export(api, "csv").decode("utf-8-sig")))
    (profile,) = json.loads(export(api, "json"))["profiles"]
    assert (row["v0"], row["drag"], profile["params"]) == ("12", "", HERO_PARAMS)
    assert [float(row["apex_height"]), profile["metrics"]["apex_height"]] == pytest.approx([2.4, 2.4])


def test_an_export_is_named_for_its_project_in_any_script(api):
    ok(api.put("/v1/projects/é", json={}))
    assert api.get(f"{GAME}/export?format=csv").headers["Content-Disposition"] == 'attachment; filename="game.csv"'
    assert api.get("/v1/projects/é/export").headers["Content-Disposition"].endswith("UTF-8''%C3%A9.json")


def test_the_same_table_from_any_spreadsheet_is_imported_once_whatever_its_content_type(api):
    assert outcome(api, (SAMPLES / "clean.csv").read_bytes()) == {"created": ["hero", "héroïne", "grenade"]}
    for name, encoding in [("clean.csv", ""), ("excel_german.csv", "windows-1252"), ("excel_unicode.txt", "")]:
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        reply = ok(
            api.post(f"{GAME}/import?encoding={encoding}", content=(SAMPLES / name).read_bytes(), headers=headers)
        )
        assert reply["unchanged"] == ["hero", "héroïne", "grenade"]
    assert list(cells(send(api, (SAMPLES / "ambiguous.csv").read_bytes()))) == ["D2"]


def test_a_sheet_leaves_alone_what_it_has_no_column_for_and_a_blank_means_the_default(api):
    save(api, "hero", RICH)
    save(api, "grenade", GRENADE)
    before = stored(api)
    assert outcome(api, "name,v0,drag,unit,apex_height\nHero,13,,,99\n") == {"updated": ["hero"]}
    params = {name: value for name, value in RICH["params"].items() if name != "drag"} | {"v0": 13}
    assert stored(api) == before | {"hero": before["hero"] | {"params": params, "unit": "m"}}


def test_an_alternative_column_replaces_its_twin(api):
    save(api, "hero", HERO)
    ok(send(api, "name,gravity_released\nhero,90\n"))
    assert stored(api)["hero"]["params"]["hold_penalty"] == 3
    assert "not both" in cells(send(api, "name,hold_penalty,gravity_released\nhero,2,90\n"))["C2"]


def test_a_new_kind_starts_from_no_parameters(api):
    save(api, "hero", HERO)
    ok(send(api, "name,kind,v0,angle_deg,gravity\nhero,projectile,14,40,9.81\n"))
    assert stored(api, ["kind", "params"]) == {"hero": GRENADE}


def test_a_kind_is_worked_out_only_where_the_sheet_has_no_column_for_it(api):
    assert "needs a `kind`" in cells(send(api, "name,kind,v0,gravity_up\nTotal,,24,60\n"))["B2"]
    ok(send(api, workbook(Jumps=[["name", "v0", "gravity_up"], ["hero", 12, 30]])))
    assert stored(api)["hero"]["kind"] == "jump"


def test_digits_that_a_spreadsheet_drops_are_not_a_change(api):
    save(api, "hero", RICH)
    resaved = io.BytesIO()
    openpyxl.load_workbook(io.BytesIO(export(api, "xlsx"))).save(resaved)
    assert outcome(api, resaved.getvalue()) == outcome(api, "name,drag\nhero,0.3\n") == {"unchanged": ["hero"]}


def test_a_dry_run_shows_what_would_change_and_changes_nothing(api):
    save(api, "hero", HERO)
    before, text = stored(api), "name,v0,gravity_up,run_speed,description\nhero,13,30,,Higher\nboss,9,20,,\n"
    reply = ok(send(api, text, dry_run=True))
    assert (reply["created"], reply["updated"], stored(api)) == (["boss"], ["hero"], before)
    assert reply["changes"] == [
        {
            "name": "hero",
            "params": {"v0": {"from": 12, "to": 13}, "run_speed": {"from": 8, "to": None}},
            "values": {},
            "fields": {"description": {"from": "", "to": "Higher"}},
        }
    ]
    [boss] = reply["additions"]
    assert boss["params"] == {"v0": {"from": None, "to": 9}, "gravity_up": {"from": None, "to": 20}}
    assert ok(send(api, text)) == reply | {"dry_run": False, "batch": 1, "additions": []}


@pytest.mark.both_databases
def test_one_fault_stops_everything_and_every_fault_is_listed_once(api):
    text = (
        "name,kind,v0,gravity_up,hold_penalty,angle_deg,gravity,colour\n"
        "fine,jump,12,30\n"
        "a,jump,fast,-30,3000\n"
        "b,jump,12,,,45\n"
        "c,projectile,12,,,45,0\n"
        "Fine,jump,12,30\n"
    )
    response = send(api, text)
    found = cells(response)
    assert [fault["row"] for fault in response.json()["errors"]] == [1, 3, 3, 3, 4, 4, 5, 6]
    assert set(found) >= {"H1", "C3", "D3", "E3", "D4", "F4", "A6"}
    assert "magnitude" in found["D3"]
    assert "A jump has no `angle_deg`" in found["F4"]
    assert stored(api) == {}


@pytest.mark.both_databases
def test_a_row_older_than_a_save_is_a_conflict_until_its_revision_is_cleared(api):
    save(api, "hero", HERO)
    save(api, "hero", hero(v0=13))
    for dry_run in (True, False):
        response = send(api, "name,revision,v0,gravity_up\nboss,,9,20\nhero,1,14,30\n", dry_run=dry_run)
        assert "admin has since saved revision 2" in cells(response, 409)["B3"]
    assert stored(api, ["params"]) == {"hero": {"params": hero(v0=13)["params"]}}
    assert outcome(api, "name,revision,v0\nhero,,14\n") == {"updated": ["hero"]}


def test_importing_an_edited_sheet_twice_is_no_conflict(api):
    save(api, "hero", HERO)
    assert outcome(api, "name,revision,v0\nhero,1,14\n") == {"updated": ["hero"]}
    assert outcome(api, "name,revision,v0\nhero,1,14\n") == {"unchanged": ["hero"]}


@pytest.mark.parametrize("file_type", ["csv", "json"])
@pytest.mark.both_databases
def test_an_old_export_neither_undoes_a_save_nor_revives_a_deleted_profile(api, file_type):
    save(api, "hero", HERO)
    save(api, "grenade", GRENADE)
    old = export(api, file_type)
    save(api, "hero", hero(v0=13))
    ok(api.delete(f"{GAME}/profiles/grenade", headers={"If-Match": "*"}))
    deleted, saved = refused(send(api, old), 409, "conflict")["errors"]
    assert "deleted" in deleted["detail"]
    assert "saved revision 2" in saved["detail"]


def test_json_from_another_project_is_not_held_to_this_ones_revision_numbers(api):
    save(api, "hero", HERO)
    ok(api.put(OTHER, json={}))
    for v0 in (9, 10, 11):
        save(api, "hero", hero(v0=v0), OTHER)
    assert outcome(api, export(api, "json"), OTHER) == {"updated": ["hero"]}


@pytest.mark.both_databases
def test_a_save_made_while_the_file_is_being_checked_is_not_lost(api, monkeypatch):
    changing = applying.changing

    def save_first(*arguments):
        with ThreadPoolExecutor(1) as colleague:
            colleague.submit(save, api, "hero", hero(run_speed=5)).result()
        return changing(*arguments)

    save(api, "hero", HERO)
    monkeypatch.setattr(applying, "changing", save_first)
    refused(send(api, "name,revision,v0\nhero,1,14\n"), 409)
    save(api, "hero", HERO)
    ok(send(api, "name,v0\nhero,14\n"))
    assert stored(api)["hero"]["params"] == hero(v0=14, run_speed=5)["params"]


def test_of_racing_imports_of_one_revision_exactly_one_wins(shared_server):
    project = "/v1/projects/import-race"
    ok(shared_server.client().put(project, json={}))
    save(shared_server.client(), "hero", HERO, project)

    def edit(v0):
        return send(shared_server.client(), f"name,revision,v0\nhero,1,{v0}\n", project).status_code

    with ThreadPoolExecutor(6) as designers:
        assert sorted(designers.map(edit, range(13, 19))) == [200, 409, 409, 409, 409, 409]


def test_faults_in_json_are_listed_by_pointer_and_settings_are_left_alone(api):
    profiles = [{"name": "a"} | hero(v0=-1), HERO, {"name": "A"} | HERO, None]
    response = send(api, json.dumps({"format": 1, "settings": SETTINGS, "profiles": profiles}))
    assert set(faults(response)) == {"/profiles/0/params/v0", "/profiles/1/name", "/profiles/2/name", "/profiles/3"}
    assert ok(api.get(GAME))["title"] == ""


def test_a_file_that_cannot_be_imported_says_why(api):
    for data, status, words in [
        ("", 422, "No table"),
        ('{"format": 1,', 400, "not valid JSON"),
        ('{"format": 3, "things": []}', 422, "Upgrade the server"),
        ('{"format": "1", "profiles": []}', 422, 'Write `"format": 2`'),
        ('{"format": 0, "profiles": []}', 422, 'Write `"format": 2`'),
        ('{"format": null, "profiles": []}', 422, 'Write `"format": 2`'),
        ("// Tuning\n" + EMPTY, 400, "no comments"),
        (f"/* Tuning */ {EMPTY}".encode("utf-16"), 400, "no comments"),
        ("# Tuning\n" + EMPTY, 400, "no comments"),
        ('{"format": 1, // for now\n"profiles": []}', 400, "no comments"),
        (f"```json\n{EMPTY}\n```\n", 400, "code fence"),
        (f"{EMPTY}\n```\n", 400, "code fence"),
        ("Here is the file:\n" + EMPTY, 400, "text before the first {"),
        (EMPTY.replace('"', "'"), 400, "double quotes"),
        ('{"format": 1, "project": "é"}'.encode("cp1252"), 422, "`encoding=NAME`"),
        ('{"profiles": []}', 422, "`format` is required"),
        ('{"format": 1, "jumps": []}', 422, "bundle"),
        ('{"kind": "jump", "params": {}}', 422, "one profile"),
        ("[]", 422, "Expected an object"),
        ("PK\x03\x04 cut short", 422, "damaged"),
    ]:
        assert words in refused(send(api, data), status)["detail"], data


def test_a_sheet_may_begin_like_a_comment_and_hold_json_in_a_cell(api):
    text = '// Tuning\nname,v0,gravity_up,description\nhero,12,30,"{""format"": 1}"\n'
    assert outcome(api, text) == {"created": ["hero"]}


def test_any_encoding_can_be_named(api):
    sheet = "name,v0,gravity_up\nгерой,12,30\n".encode("cp1251")
    refused(send(api, sheet), 422, "unreadable_file")
    assert outcome(api, sheet, encoding="Windows-1251") == {"created": ["герой"]}
    assert outcome(api, FORMAT_1.replace("hero", "勇者").encode("cp932"), encoding="shift_jis") == {"created": ["勇者"]}
    for unknown in ("klingon", "zlib", "unicode_escape", "undefined"):
        assert list(faults(send(api, sheet, encoding=unknown))) == ["/encoding"]


def test_a_file_past_a_limit_is_refused_by_its_name(api):
    assert "20 MiB" in refused(send(api, b"\n" * (limits.SHEET_BYTES + 1)), 413)["detail"]
    too_many = json.dumps({"format": 1, "profiles": [{}] * (limits.SHEET_ROWS + 1)})
    assert "20,000" in refused(send(api, too_many), 413)["detail"]


@pytest.mark.both_databases
def test_an_old_export_does_not_undo_a_change_to_the_settings(api):
    export = ok(api.get(f"{GAME}/export?format=json"))
    ok(api.put(GAME, json={"fps": [20, 30]}))
    assert refused(send(api, json.dumps(export)), 409, "conflict")["errors"][0]["pointer"] == "/settings/updated_at"
    assert ok(api.get(GAME))["fps"] == [20, 30]
    export["settings"]["updated_at"] = "2020-01-01T00:00:00.000000Z"  # as from another server
    assert "fps" in ok(send(api, json.dumps(export)))["settings"]


def test_a_row_that_no_longer_fits_the_stored_targets_says_so(api):
    save(api, "hero", HERO | {"targets": {"min_apex_height": 1}})
    sheet = "name,kind,v0,angle_deg,gravity\nhero,projectile,9,45,9\n"
    assert "stored targets" in faults(send(api, sheet))["/targets"]
