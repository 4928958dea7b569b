import json
import re

from playwright.sync_api import expect

from tests.support.examples import HERO, WALL, hero, ok

SHEET = "name,kind,v0,gravity_up\n"


def speeds(project):
    return {each["name"]: each["resolved"]["params"]["v0"] for each in project.get("profiles")["items"]}


def test_the_listed_profiles_are_adjusted_after_a_preview_and_that_is_undone(designer, project):
    project.save("hero", HERO)
    project.save("wolf", hero(v0=10) | {"tags": ["enemy"]})
    project.save("alpha", {"base": "wolf", "scale": {"v0": 2}, "tags": ["enemy"]})
    designer.go("?tag=enemy")
    designer.click("Adjust")
    designer.select("Number", "airtime")
    designer.enter("Multiply it by", "1,25")
    designer.sees("2 changed")
    assert speeds(project) == {"alpha": 20, "hero": 12, "wolf": 10}

    designer.click("Make 2 changes")
    designer.sees("Adjusted: 2 changed")
    assert speeds(project) == {"alpha": 16, "hero": 12, "wolf": 8}  # the same height in 1.25 times as long

    designer.more("Adjustments and imports")
    designer.click("Undo batch 1")
    designer.click("Undo 2 changes")
    designer.sees("Undone")
    assert speeds(project) == {"alpha": 20, "hero": 12, "wolf": 10}


def test_a_value_is_adjusted_by_tag_and_a_wrong_name_is_said(designer, project):
    designer.expect_refusals(422)
    project.save("sword", {"kind": "values", "values": {"damage": 12}, "tags": ["weapon"]})
    designer.click("Adjust")
    designer.select("Which profiles", "tags")
    designer.field("Tags").fill("weapon")
    designer.select("Number", "values.")
    designer.field("The value's name").fill("damag")
    designer.enter("Multiply it by", "2")
    designer.sees("None of these profiles has")

    designer.enter("The value's name", "damage")
    designer.click("Make 1 change")
    expect(designer.page.locator(".value-set .figures")).to_have_text("damage24")


def test_an_import_never_applies_what_its_preview_did_not_show(designer, project):
    designer.expect_refusals(412)
    project.save("hero", HERO)
    designer.click("Import")
    designer.upload("tuning.csv", f"{SHEET}hero,jump,12,30\nboss,jump,9,20\n")
    designer.sees("1 new, 0 changed")
    project.save("hero", hero(v0=14))

    designer.click("Import 1 change")
    designer.sees("someone changed these profiles meanwhile")
    expect(designer.page.locator("dialog tbody tr")).to_contain_text(["boss", "Launch speed 1412"])
    assert speeds(project) == {"hero": 14}

    designer.field("Message").fill("From the sheet")
    designer.click("Import 2 changes")
    designer.sees("Imported")
    assert project.get("profiles/hero/revisions/3")["message"] == "From the sheet"
    designer.click("Undo")
    designer.click("Undo 2 changes")
    designer.sees("Undone: 1 changed, 1 deleted")
    assert speeds(project) == {"hero": 14}


def test_an_import_shows_the_names_that_it_mends_and_the_deleted_ones_that_it_takes(designer, project):
    project.save("wolf", HERO | {"checks": [WALL]})
    ok(project.api.delete(f"{project.url}/profiles/wolf", headers={"If-Match": "*"}))
    designer.click("Import")

    designer.upload("tuning.csv", f"{SHEET}Boss (phase 2),jump,12,30\nwolf,jump,9,20\n")

    rows = ["Boss (phase 2)boss-phase-2", "Launch speed 12; Gravity up 30", "Launch speed 9; Gravity up 20"]
    expect(designer.page.locator("dialog tbody tr")).to_contain_text(rows)
    designer.sees("A deleted profile had each of these names")


def test_an_encoding_is_asked_for_only_when_the_file_is_not_unicode_and_the_preview_follows_it(designer):
    designer.expect_refusals(400, 415, 422)
    designer.click("Import")
    expect(designer.role("combobox", "Encoding")).to_have_count(0)

    designer.upload("tuning.csv", f"{SHEET}żółw,jump,12,30\n", "windows-1250")
    designer.sees("Line 2 of the file is not Unicode text")
    designer.select("Encoding", "windows-1252")
    designer.sees("¿ó³w")
    designer.select("Encoding", "windows-1250")
    designer.sees("żółw")
    designer.click("Import 1 change")

    expect(designer.page.locator(".tile h2")).to_have_text(["żółw"])


def test_an_import_deletes_only_when_asked_and_its_settings_alone_can_be_undone(designer, project):
    project.save("hero", HERO)
    source = json.loads(designer.download("Export", "JSON source, for version control"))
    source["settings"]["fps"] = [50]
    designer.click("Import")
    designer.upload("tuning.json", json.dumps(source | {"profiles": []}))
    expect(designer.role("button", "Import 1 change")).to_be_visible()

    designer.role("checkbox", "Delete the profiles that the file lacks").check()
    designer.sees("1 deleted")
    designer.role("checkbox", "Delete the profiles that the file lacks").uncheck()
    designer.click("Import 1 change")
    designer.sees("Imported")
    assert (ok(project.api.get(project.url))["fps"], speeds(project)) == ([50], {"hero": 12})

    designer.click("Undo")
    designer.sees("Project settings")
    designer.click("Undo 1 change")
    designer.sees("Undone")
    assert ok(project.api.get(project.url))["fps"] == [30, 60, 144]


def test_an_adjustment_whose_reply_is_lost_is_applied_once(designer, project):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    designer.expect_refusals("ERR_FAILED")
    project.save("hero", HERO)
    designer.go()
    designer.click("Adjust")
    designer.select("Number", "v0")
    with designer.holding(re.compile("/profiles.*kind=values")):  # the form changes while its names are being listed
        designer.enter("Multiply it by", "3")
        designer.field("Multiply it by").fill("2")
    expect(designer.role("button", "Preview")).not_to_have_attribute("aria-busy", "true")
    expect(designer.page.locator("dialog .loading, dialog .changed")).to_have_count(0)

    designer.click("Preview")
    designer.sees("1 changed")
    designer.page.route("**/adjust", lose_the_reply, times=1)
    designer.click("Make 1 change")
    designer.sees("may or may not have been saved")
    expect(designer.page.locator("dialog form")).to_have_attribute("inert", "")
    designer.page.keyboard.press("Escape")
    designer.sees("revision 2")
    designer.click("Send it again")
    designer.sees("Adjusted: 1 changed")
    assert speeds(project) == {"hero": 24}


def test_an_import_that_would_undo_a_save_offers_to_overwrite_it(designer, project):
    designer.expect_refusals(409)
    ok(project.api.post(f"{project.url}/import", content=f"{SHEET}hero,jump,12,30\n"))
    project.save("hero", hero(v0=14))
    designer.click("Import")
    designer.upload("tuning.csv", f"{SHEET}hero,jump,13,30\n")
    designer.sees("that no import has seen")

    designer.role("checkbox", "Overwrite what has been saved since").check()
    designer.click("Import 1 change")
    designer.sees("Imported")
    assert speeds(project) == {"hero": 13}
