"""Importing levels, after seeing what would be saved."""

import json

from playwright.sync_api import expect

from tests.api.levels.test_asking import DATA
from tests.api.levels.test_joining import WORLD
from tests.formats.levels.helpers import entity, ldtk, ldtk_level
from tests.support.examples import HERO, LEVEL, ok


def layer(name, x, y, width, height):
    shape = {"id": x + 1, "x": x, "y": y, "width": width, "height": height}
    return {"type": "objectgroup", "name": name, "objects": [shape]}


LAYERS = [layer("Ground", 0, 144, 160, 16), layer("Goo", 64, 128, 32, 16), layer("Player", 16, 128, 16, 16)]
SIZE = {"width": 10, "height": 10, "tilewidth": 16, "tileheight": 16}
TILED = json.dumps({"type": "map", "orientation": "orthogonal", "tilesets": [], "layers": LAYERS, **SIZE})


def choose_file(tab, name, text):
    tab.go("levels")
    tab.click("Import")
    tab.upload(name, text)


def test_what_each_layer_is_can_be_chosen_and_is_seen_before_it_is_saved(designer, project):
    project.save("hero", HERO)
    choose_file(designer, "Goo Cave.tmj", TILED)
    expect(designer.role("combobox", "Ground")).to_have_value("solid")
    designer.sees("1 box, 0 goals")

    designer.select("Goo", "hazard")
    designer.enter("Pixels to a unit", "16")
    designer.enter_name("Who plays", "hero")
    expect(designer.page.locator(".map .hazard")).to_have_attribute("d", "M4 1h2v1h-2z")
    assert project.get("levels")["items"] == []
    designer.click("Import 1 level")

    expect(designer.region("Levels")).to_contain_text("goo-cave")
    level = project.get("levels/goo-cave")
    assert (level["profiles"], level["start"], len(level["boxes"])) == (["hero"], {"x": 1.5, "y": 1}, 2)

    choose_file(designer, "Goo Cave.tmj", TILED)
    expect(designer.role("combobox", "Goo")).to_have_value("hazard")
    designer.sees("Keep these options")
    designer.select("Goo", "")
    designer.click("Import 1 level")
    designer.sees("and 1 changed")
    assert len(project.get("levels/goo-cave")["boxes"]) == 1


def test_a_name_in_doubt_is_shown_with_its_suggestion_which_is_saved_and_can_be_undone(designer, project):
    choose_file(designer, "洞窟.ldtk", (DATA / "platform-value.ldtk").read_text())
    designer.sees("1 name in doubt")
    expect(designer.role("combobox", "Platform")).to_have_value("one_way")
    expect(designer.page.locator(".map .doubt")).to_have_attribute("d", "M16 32h64v16h-64z")
    designer.click("Import 1 level")

    designer.sees("Imported: 1 new level")
    assert project.get("levels/room")["boxes"][-1]["type"] == "one_way"
    designer.click("Undo")
    designer.sees("Deleted levels")
    designer.page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    designer.sees("No levels yet")


def test_files_keep_their_letters(designer, project):
    for name in ("洞窟", "森"):
        choose_file(designer, f"{name}.txt", ".S.G\n####\n")
        designer.click("Import 1 level")
        expect(designer.region("Levels")).to_contain_text(name)
    assert len(project.get("levels")["items"]) == 2


def test_the_form_saves_what_it_shows_after_a_fault_and_after_a_new_name(designer, project):
    for name in ("hero", "toad"):
        project.save(name, HERO)
    for name, player, goo in (("one", "hero", "hazard"), ("two", "toad", "one_way")):
        choose_file(designer, f"{name}.tmj", TILED)
        designer.enter("Pixels to a unit", "x")
        designer.select("Goo", goo)
        designer.enter_name("Who plays", player)
        designer.enter("Pixels to a unit", "2")
        designer.click("Import 1 level")
        expect(designer.region("Levels")).to_contain_text(name)
        level = project.get(f"levels/{name}")
        assert (level["profiles"], level["boxes"][-1]["type"]) == ([player], goo)

    choose_file(designer, "one.tmj", TILED)
    expect(designer.role("combobox", "Goo")).to_have_value("hazard")
    designer.enter("Name", "two")
    expect(designer.role("combobox", "Goo")).to_have_value("one_way")
    expect(designer.role("combobox", "Who plays")).to_have_value("toad")


def test_rooms_are_joined_by_a_tick(designer, project):
    choose_file(designer, "world.ldtk", json.dumps(WORLD))
    designer.sees("Import 4 levels")
    designer.role("checkbox", "Join rooms that touch").check()
    designer.click("Import 3 levels")
    designer.sees("Imported: 3 new levels")
    assert project.get("levels/hall")["boxes"][0]["w"] == 128


def test_a_deleted_level_comes_back_by_a_tick_and_a_shift_in_doubt_is_asked_for(designer, project):
    def world(picture):
        return ldtk(ldtk_level("Cave", picture), ldtk_level("Annex", ".. ##"))

    ok(project.api.post(f"{project.url}/levels/import", json=world(".#... .#... #####")))
    goals = [{"name": "top", "x": 16, "y": 48, "w": 8, "h": 8}]
    cave, anyway = f"{project.url}/levels/cave", {"If-Match": "*"}
    ok(project.api.put(cave, json=project.get("levels/cave") | {"goals": goals}, headers=anyway))
    ok(project.api.delete(cave, headers=anyway))

    choose_file(designer, "world.ldtk", json.dumps(world("....... ...---- ....... ..^^.##")))
    designer.role("checkbox", "Bring back cave").check()
    designer.enter("Moves right", "5")
    designer.enter("Moves up", "0")
    designer.click("Import 1 level")

    designer.sees("Imported: 1 new level")
    assert project.get("levels/cave")["goals"] == [goals[0] | {"x": 21}]


def test_a_bad_file_or_option_says_why_and_offers_no_import(designer):
    designer.expect_refusals(400, 415, 422)
    choose_file(designer, "grid.txt", ".S.?\n####\n")
    expect(designer.page.get_by_role("alert")).to_contain_text("column 4")

    designer.upload("grid.txt", ".S.G\n####\n")
    expect(designer.role("button", "Import 1 level")).to_be_visible()
    designer.enter_name("Who plays", "nobody")
    designer.sees("has no jump nobody")
    expect(designer.role("button", "Import 1 level")).to_have_count(0)


def test_a_level_in_a_code_page_is_imported_once_its_encoding_is_chosen(designer, project):
    designer.expect_refusals(422)
    designer.go("levels")
    designer.click("Import")
    designer.upload("cave.json", json.dumps(LEVEL | {"name": "żółw"}, ensure_ascii=False), "windows-1250")

    designer.select("Encoding", "windows-1250")
    designer.sees("Import 1 level")
    designer.click("Import 1 level")

    designer.sees("Imported: 1 new level")
    assert [each["name"] for each in project.get("levels")["items"]] == ["żółw"]


def test_the_form_shows_the_players_that_the_level_will_have(designer, project):
    for name in ("hero", "toad"):
        project.save(name, HERO)
    ok(project.api.post(f"{project.url}/levels/import?name=cave&profiles=hero,toad", content=".S.G\n####"))
    edited = project.get("levels/cave") | {"profiles": ["toad"]}
    ok(project.api.put(f"{project.url}/levels/cave", json=edited, headers={"If-Match": "*"}))

    choose_file(designer, "cave.txt", ".S.G\n####")
    expect(designer.role("combobox", "Who plays")).to_have_value("toad")
    designer.enter_name("Who plays", "hero, toad")

    designer.sees("were changed on its page")
    expect(designer.role("combobox", "Who plays")).to_have_value("toad")


def test_an_answer_leaves_levels_that_were_told_different_things_as_they_were(designer, project):
    def room(name, *more):
        return ldtk_level(name, "... ... ###", entity("Player", 8, 32), entity("Platform", 24, 16), *more)

    for name, told in (("A", "solid=wall,Platform&start=Player"), ("B", "one_way=Platform")):
        ok(project.api.post(f"{project.url}/levels/import?{told}", json=ldtk(room(name))))
    choose_file(designer, "world.ldtk", json.dumps(ldtk(room("A"), room("B", entity("Goo", 40, 32)))))
    expect(designer.role("combobox", "Goo")).to_have_value("ignore")
    designer.select("Goo", "hazard")
    designer.click("Import 1 level")

    designer.sees("and 1 changed")
    assert [box.get("type") for box in project.get("levels/b")["boxes"]] == [None, "one_way", "hazard"]
