"""What the first release lacked, through sheets and JSON."""

import json

import pytest

from tests.api.transfer.helpers import OTHER, cells, export, outcome, send, stored
from tests.support.examples import GAME, GRENADE, HERO, LEVEL, faults, hero, ok, refused, save

STUDIO = {
    "hero": HERO | {"values": {"Damage": 12, "dash.speed": 20.5}, "muted": ["light_fall"], "intent": {"range": 5}},
    "a-giant": {"base": "hero", "scale": {"v0": 1.2, "values.Damage": 2}, "inherit_checks": False},
    "winged": {"base": "a-giant", "params": {"run_speed": 10, "steering": "proportional"}, "values": {"lives": -1}},
    "economy": {"kind": "values", "values": {"coin": 5}},
}
CAVE = LEVEL | {"profiles": ["hero"]}


@pytest.fixture(autouse=True)
def game(api):
    ok(api.put(GAME, json={}))


@pytest.fixture
def studio(api):
    for name, document in STUDIO.items():
        save(api, name, document)


def source(api, project=GAME):
    file = json.loads(export(api, "json", project, source=True))
    return {each.pop("name"): each for each in file["profiles"]}


def file_of(*profiles, **more):
    return json.dumps({"format": 2, "profiles": profiles, **more})


def save_level(api, name, level):
    return ok(api.put(f"{GAME}/levels/{name}", json=level, headers={"If-Match": "*"}))


def levels(api):
    return {each["name"]: each["description"] for each in ok(api.get(f"{GAME}/levels"))["items"]}


@pytest.mark.both_databases
@pytest.mark.parametrize("only_source", [False, True])
@pytest.mark.parametrize("file_type", ["csv", "xlsx", "json"])
def test_everything_authored_reaches_another_project(api, studio, file_type, only_source):
    ok(api.post(f"{GAME}/profiles/economy/rename", json={"to": "shop"}))
    file = export(api, file_type, source=only_source)
    assert outcome(api, file) == {"unchanged": ["a-giant", "hero", "shop", "winged"]}
    ok(api.put(OTHER, json={}))
    ok(send(api, file, OTHER))
    expected = STUDIO | {"shop": STUDIO["economy"] | {"aliases": ["economy"]}}
    assert source(api, OTHER) == {name: each for name, each in expected.items() if name != "economy"}


def test_a_source_in_metres_is_not_read_as_pixels_by_a_project_that_now_prefers_them(api):
    save(api, "hero", HERO)
    in_metres = export(api, "json", source=True)
    ok(api.put(GAME, json={"unit": "px"}))
    assert outcome(api, in_metres) == {"unchanged": ["hero"]}
    ok(api.put(GAME, json={"unit": "px"}))
    ok(send(api, file_of(HERO | {"name": "by-hand"}, settings={})))
    assert stored(api, ["unit"]) == {"by-hand": {"unit": "px"}, "hero": {"unit": "m"}}


def test_a_sheet_has_a_column_for_each_field_and_for_each_value_and_scale_in_use(api):
    def headers():
        return set(export(api, "csv").decode("utf-8-sig").splitlines()[0].split(","))

    empty = headers()
    assert {"description", "base", "aliases", "muted", "gravity_down", "air_accel", "angle_deg"} <= empty
    save(api, "hero", HERO)
    save(api, "giant", {"base": "hero", "scale": {"v0": 2}, "values": {"damage": 3}, "params": {"air_accel": 9}})
    assert headers() ^ empty == {"scale.v0", "values.damage"}


def test_a_project_with_too_many_values_for_a_sheet_is_sent_to_json(api):
    save(api, "economy", {"kind": "values", "values": {f"price-{each}": each for each in range(200)}})
    assert "Export them as JSON" in refused(api.get(f"{GAME}/export?format=csv"), 422)["detail"]


def test_a_sheet_written_by_hand_makes_variants_and_sets(api):
    sheet = (
        "Name;Base;V0;Gravity Up;Scale.V0;Values.damage;Scale.values.damage;Inherit checks\n"
        "Boss (phase 2);Boss;;;120%;;1,5;FALSE\nBoss;;10;30;;8;;\nLoot;;;;;1,250;;\n"
    )
    ok(send(api, sheet))
    resolved = ok(api.get(f"{GAME}/profiles/boss-phase-2"))["resolved"]
    assert (resolved["params"]["v0"], resolved["values"]) == (12, {"damage": 12})
    assert source(api)["loot"] == {"kind": "values", "values": {"damage": 1.25}}


def test_a_missing_column_keeps_a_number_and_a_blank_cell_clears_it(api, studio):
    ok(send(api, "name,values.Damage,scale.values.Damage,values.lives\nwinged,7,,\n"))
    assert source(api)["winged"] == STUDIO["winged"] | {"values": {"Damage": 7}}
    ok(send(api, "name,v0\na-giant,15\n"))
    assert source(api)["a-giant"] == STUDIO["a-giant"] | {"params": {"v0": 15}, "scale": {"values.Damage": 2}}
    ok(send(api, "name,base,gravity_up\na-giant,,20\n"))
    assert source(api)["a-giant"] == {"kind": "jump", "params": {"v0": 15, "gravity_up": 20}}


def test_a_choice_is_read_in_any_case(api, studio):
    ok(send(api, "name,Steering\nhero, Proportional\n"))
    assert source(api)["hero"]["params"]["steering"] == "proportional"
    assert "Did you mean `linear`?" in cells(send(api, "name,steering\nhero,liner\n"))["B2"]


@pytest.mark.both_databases
def test_a_fault_in_a_later_column_names_its_cell(api, studio):
    sheet = (
        "name,base,v0,scale.v0,values.damage,inherit_checks\n"
        "a,nobody,,,,\nb,hero,9,2,,\nc,hero,,,lots,\nd,hero,,,,maybe\neconomy,,3,,,\n"
    )
    found = cells(send(api, sheet))
    expected = {"B2": "no profile", "D3": "given and scaled", "E4": "not a number", "F5": "true or", "C6": "no `v0`"}
    assert {cell: words in found[cell] for cell, words in expected.items()} == dict.fromkeys(found, True)


def test_json_replaces_the_whole_profile(api, studio):
    ok(send(api, file_of({"name": "winged", **HERO})))
    assert source(api)["winged"] == HERO


def test_an_export_is_always_of_the_current_format(api):
    save(api, "hero", HERO)
    assert [json.loads(export(api, "json", source=each))["format"] for each in (False, True)] == [2, 2]


def test_a_source_is_the_same_however_it_was_written(api):
    save(api, "hero", HERO | {"values": {"a": 1, "b": 2}, "loop": {}})
    before = export(api, "json", source=True)
    save(api, "hero", GRENADE)
    save(api, "hero", hero(v0=12.0) | {"values": {"b": 2.0, "a": 1}, "loop": {}})
    assert export(api, "json", source=True) == before
    assert source(api)["hero"] == HERO | {"values": {"a": 1, "b": 2}, "loop": {}}


@pytest.mark.parametrize("only_source", [False, True])
def test_levels_go_to_another_project(api, only_source):
    save(api, "hero", HERO)
    save_level(api, "cave", CAVE)
    file = export(api, "json", source=only_source)
    assert json.loads(file)["format"] == 2
    assert ok(send(api, file))["levels"]["unchanged"] == ["cave"]
    assert ok(send(api, file, OTHER))["levels"]["created"] == ["cave"]
    assert CAVE.items() <= ok(api.get(f"{OTHER}/levels/cave")).items()


def test_an_old_export_does_not_undo_a_save_of_a_level(api):
    save_level(api, "cave", LEVEL)
    file = export(api, "json")
    digest = ok(send(api, only_source := export(api, "json", source=True), dry_run=True))["digest"]
    save_level(api, "cave", LEVEL | {"description": "Darker"})
    assert "The level `cave` is from revision 1" in refused(send(api, file), 409)["detail"]
    refused(send(api, only_source, digest=digest), 412)


def test_a_fault_in_a_level_is_located(api):
    broken = [{"name": "cave", **CAVE}, {"name": "pit", **LEVEL, "boxes": []}]
    assert set(faults(send(api, file_of(levels=broken)))) == {"/levels/1/boxes"}
    assert "/levels/0/imported/made" in faults(send(api, file_of(levels=[broken[0] | {"imported": {}}])))


def test_a_level_whose_player_is_deleted_imports_with_a_warning(api):
    save(api, "hero", HERO)
    save_level(api, "cave", CAVE)

    pruned = ok(send(api, file_of(), prune=True))
    copied = ok(send(api, export(api, "json"), OTHER))

    assert (pruned["deleted"], copied["levels"]["created"]) == (["hero"], ["cave"])
    for [warning] in (pruned["warnings"], copied["warnings"]):
        assert (warning["code"], "`cave` lists `hero`" in warning["detail"]) == ("level_not_played", True)


def draw(api, grid, project=GAME, **options):
    return ok(api.post(f"{project}/levels/import", content=grid, params={"name": "cave", **options}))


def shape(api, project=GAME):
    level = ok(api.get(f"{project}/levels/cave"))
    return {part: level[part] for part in ("body", "start", "boxes", "goals")}


@pytest.mark.parametrize("only_source", [False, True])
def test_a_level_file_imports_alike_into_a_project_and_into_one_made_from_its_export(api, only_source):
    draw(api, "S.G.G\n#####", scale=2)
    level = shape(api)
    save_level(api, "cave", level | {"goals": level["goals"][1:]})
    file = export(api, "json", source=only_source)
    assert ok(send(api, file))["levels"]["unchanged"] == ["cave"]
    ok(send(api, file, OTHER))

    for project in (GAME, OTHER):
        draw(api, "S.G.G.\n######", project)
        assert shape(api, project) == level | {
            "boxes": [{"x": 0, "y": 0, "w": 3, "h": 0.5}],
            "goals": level["goals"][1:],
        }


def test_one_number_changed_in_an_imported_level_is_one_line_of_the_source(api):
    draw(api, "S.G\n###")
    before, level = export(api, "json", source=True), shape(api)
    save_level(api, "cave", level | {"boxes": [level["boxes"][0] | {"w": 4}]})
    lines = zip(before.splitlines(), export(api, "json", source=True).splitlines(), strict=True)
    assert sum(old != new for old, new in lines) == 1


@pytest.mark.both_databases
def test_a_levels_last_import_is_merged_against_an_older_file_and_is_undone(api):
    draw(api, "S.G\n###")
    old = json.loads(export(api, "json", source=True))
    ok(send(api, json.dumps(old), OTHER))
    edited = shape(api, OTHER) | {"description": "Dark"}
    ok(api.put(f"{OTHER}/levels/cave", json=edited, headers={"If-Match": "*"}))
    before = export(api, "json", OTHER, source=True)
    draw(api, "S.G.\n####")
    new = json.loads(export(api, "json", source=True))

    batch = ok(send(api, json.dumps(new | {"against": old}), OTHER))["batch"]

    assert json.loads(export(api, "json", OTHER, source=True))["levels"] == [new["levels"][0] | {"description": "Dark"}]
    ok(api.post(f"{OTHER}/batches/{batch}/undo"))
    assert export(api, "json", OTHER, source=True) == before


@pytest.mark.both_databases
def test_prune_deletes_what_the_file_lacks_and_one_undo_brings_it_all_back(api, studio):
    for name in ("cave", "pit"):
        save_level(api, name, CAVE)
    before = export(api, "json", source=True)
    assert ok(send(api, "name\nhero\n", prune=True, dry_run=True))["levels"]["deleted"] == []
    new_levels = [{"name": "cave", **CAVE, "description": "Darker"}, {"name": "roof", **LEVEL}]

    reply = ok(send(api, file_of({"name": "hero", **hero(v0=9)}, levels=new_levels), prune=True))

    assert reply["deleted"] == ["a-giant", "economy", "winged"]
    assert reply["levels"] == {"created": ["roof"], "updated": ["cave"], "unchanged": [], "deleted": ["pit"]}
    assert (list(source(api)), levels(api)) == (["hero"], {"cave": "Darker", "roof": ""})
    undone = ok(api.post(f"{GAME}/batches/{reply['batch']}/undo"))
    assert undone["levels"] == {"created": ["pit"], "updated": ["cave"], "deleted": ["roof"]}
    assert export(api, "json", source=True) == before


def test_an_undo_does_not_lose_a_later_save_of_a_level(api):
    batch = ok(send(api, file_of(levels=[{"name": "cave", **LEVEL}])))["batch"]
    save_level(api, "cave", LEVEL | {"description": "Darker"})
    assert "the level `cave`" in refused(api.post(f"{GAME}/batches/{batch}/undo"), 409)["detail"]
