"""Importing levels, after seeing what would be saved."""

import json

from playwright.sync_api import expect

from tests.support.examples import HERO, LEVEL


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
