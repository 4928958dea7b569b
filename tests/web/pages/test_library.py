import pytest
from playwright.sync_api import expect

from tests.support.examples import GRENADE, HERO, WALL, hero, ok

MARKUP = "<script>alert(1)</script><img src=x>"


def test_profiles_are_found_by_words_kind_and_tag(designer, project):
    project.save("hero", HERO | {"tags": ["player"], "description": "The knight"})
    project.save("boss", HERO | {"tags": ["enemy"]})
    project.save("grenade", GRENADE | {"tags": ["player"]})
    designer.go()
    tiles = designer.page.locator(".tile:has(.thumbnail) h2")
    expect(tiles).to_have_text(["boss", "grenade", "hero"])

    designer.click("player")
    expect(tiles).to_have_text(["grenade", "hero"])
    designer.select("Kind", "projectile")
    designer.page.reload()
    expect(tiles).to_have_text(["grenade"])
    designer.role("searchbox", "Search").fill("knight")
    designer.click("Clear the filters")
    designer.role("searchbox", "Search").fill("knight")
    expect(tiles).to_have_text(["hero"])


def test_profiles_are_sorted_and_filtered_by_a_metric_and_sets_are_listed_apart(designer, project):
    for name, v0 in (("low", 6), ("high", 15), ("mid", 12)):  # apexes of 0.6, 3.75 and 2.4
        project.save(name, hero(v0=v0))
    project.save("economy", {"kind": "values", "values": {"coin": 5}})
    designer.go()
    tiles = designer.page.locator(".tile:visible h2")
    expect(tiles).to_have_text(["high", "low", "mid", "economy"])

    designer.select("Order", "apex_height")
    expect(tiles).to_have_text(["low", "mid", "high"])
    designer.select("Metric", "apex_height")
    designer.enter("At least", "0,7")
    expect(tiles).to_have_text(["mid", "high"])


def test_chips_cover_tiles_that_are_not_loaded_and_going_back_keeps_the_place(designer, project):
    rows = "".join(f"wolf-{n:02},jump,12,30,{'last' if n == 59 else 'pack'}\n" for n in range(60))
    ok(project.api.post(f"{project.url}/import", content=f"name,kind,v0,gravity_up,tags\n{rows}"))
    designer.go("?q=wolf")
    expect(designer.role("button", "last")).to_be_visible()
    designer.click("Show more")
    tile = designer.page.locator(".tile", has_text="wolf-57")

    for go_back in (designer.page.go_back, designer.role("link", "Library").click):
        tile.click()
        designer.settle()
        go_back()
        expect(tile).to_be_in_viewport()
        expect(designer.role("searchbox", "Search")).to_have_value("wolf")


def test_a_deleted_profile_is_restored_from_the_library_with_its_checks(designer, project):
    project.save("boss", HERO | {"checks": [WALL]})
    ok(project.api.delete(f"{project.url}/profiles/boss", headers={"If-Match": "*"}))
    designer.expect_refusals(404)

    designer.more("Deleted profiles")
    designer.click("Restore boss")
    designer.click("Restore")

    expect(designer.role("heading", "boss")).to_be_visible()
    assert project.get("profiles/boss")["checks"] == [WALL]


def test_a_profile_starts_from_a_template_or_a_copy_and_never_replaces_another(designer, project):
    designer.expect_refusals(412)
    designer.click("New profile")
    designer.choose("Celeste")
    designer.role("checkbox", "Keep the template's unit").check()
    designer.enter("Name", "Hero Jump")
    expect(designer.metric("Apex height")).to_have_text("28 px")

    designer.go()
    designer.click("New profile")
    designer.choose("Copy")
    designer.role("combobox", "Copy of").fill("Hero Jump")
    designer.enter("Name", "hero-jump")
    designer.sees("already exists")
    designer.enter("Name", "twin")
    expect(designer.role("heading", "twin")).to_be_visible()
    assert project.get("profiles/twin")["params"] == project.get("profiles/hero-jump")["params"]


@pytest.mark.parametrize(
    ("unit", "template", "scale", "apex"),
    [
        ("px", "Symmetric jump", None, "38.4 px"),  # 2.4 m, at 16 px each
        ("px", "Symmetric jump", "50", "120 px"),
        ("px", "Celeste", None, "28 px"),
        ("m", "Celeste", "8", "3.5 m"),
    ],
)
def test_a_template_is_converted_to_the_projects_unit(designer, project, unit, template, scale, apex):
    ok(project.api.put(project.url, json={"unit": unit}))
    designer.show_again()
    designer.click("New profile")
    designer.choose(template)
    if scale:
        designer.field("Scale").fill(scale)
    designer.enter("Name", "hero")
    expect(designer.metric("Apex height")).to_have_text(apex)


def test_a_template_flies_the_same_once_it_is_converted_and_a_set_of_values_has_the_projects_unit(designer, project):
    ok(project.api.put(project.url, json={"unit": "stud"}))
    designer.show_again()

    def flown(profile):
        body = {"profile": {key: profile[key] for key in ("kind", "params")}, "loop": profile["loop"], "fps": 60}
        return ok(project.api.post("/v1/physics/simulate", json=body))["frames"]

    templates = {each["id"]: each for each in ok(project.api.get("/v1/templates"))["items"]}
    for template in map(templates.get, ("celeste", "tarodev", "quake3", "grenade", "spiral")):
        designer.go()
        designer.click("New profile")
        designer.choose(template["title"])
        designer.field("Scale").fill("4")
        factor = 4 if designer.page.get_by_text("stud to one").count() else 1 / 4
        designer.role("checkbox", "Keep the template's game loop").check()
        designer.enter("Name", template["id"])
        if template["id"] == "quake3":
            designer.sees("rounds to its own unit")
            designer.click("Cancel")
            continue
        expect(designer.role("heading", template["id"])).to_be_visible()
        made = project.get(f"profiles/{template['id']}")
        assert made["unit"] == "stud"
        for axis in "xy":
            expected = [factor * frame[axis] for frame in flown(template["profile"])]
            assert [frame[axis] for frame in flown(made)] == pytest.approx(expected, abs=1e-6), template["id"]

    designer.go()
    designer.click("New profile")
    designer.choose("Values")
    designer.enter("Name", "prices")
    expect(designer.role("heading", "prices")).to_be_visible()
    assert project.get("profiles/prices")["unit"] == "stud"


def test_the_engine_and_frame_rates_set_here_are_what_the_editor_simulates(designer, project):
    designer.go("settings")
    designer.select("Engine", "unity_2d")
    designer.role("link", "Library").click()
    designer.click("Keep editing")
    designer.enter("Frame rates", "30, 75")
    designer.sees("Settings saved")

    designer.edit("hero", HERO)
    # At Unity's 50 Hz tick, Euler loses v0 * dt / 2 = 0.12 at any frame rate.
    expect(designer.region("Drift").locator("tbody tr")).to_have_text([" 30 fps2.28 m−5.0%", " 75 fps2.28 m−5.0%"])


def test_an_import_lists_its_faults_then_shows_a_dry_run_and_only_then_saves(designer, project):
    designer.expect_refusals(422)
    project.save("hero", HERO)
    designer.click("Import")

    designer.upload("tuning.csv", "name;kind;v0;gravity_up\nhero;jump;12,5;30\nBig Boss;jump;fast;20\n")
    expect(designer.page.locator("dialog tbody td")).to_contain_text(["3", "v0", "not a number"])
    designer.upload("tuning.csv", "name;kind;v0;gravity_up\nhero;jump;12,5;30\nBig Boss;jump;9;20\n")
    designer.sees("1 new, 1 changed")
    expect(designer.page.locator("dialog tbody td")).to_contain_text(["Launch speed", "12", "12.5"])
    assert project.get("profiles/hero")["revision"] == 1

    designer.click("Import 2 changes")
    expect(designer.page.locator(".tile h2")).to_have_text(["big-boss", "hero"])
    exported = designer.download("Export", "CSV")
    assert "12.5" in exported

    designer.click("Import")
    designer.upload("again.csv", exported)
    designer.sees("0 new, 0 changed, 2 the same")


def test_a_server_that_does_not_answer_is_said_and_can_be_tried_again(designer):
    designer.expect_refusals("ERR_FAILED")
    designer.page.route("**/v1/**", lambda route: route.abort(), times=1)
    designer.go("reports")
    designer.sees("not answering")

    designer.click("Try again")
    designer.sees("No reports yet")


def test_every_page_keeps_users_text_as_text_and_fits_a_phones_screen(phone, project):
    labelled = {"description": MARKUP, "tags": [MARKUP], "message": MARKUP, "checks": [WALL | {"name": MARKUP}]}
    project.save("hero", HERO)
    project.save("hero", hero(v0=11) | labelled)
    project.post("releases", channel="live", notes=MARKUP, force_reason=MARKUP)
    project.post("reports", label=MARKUP)
    project.post("profiles/hero/shares", label=MARKUP)

    pages = ["profiles/hero", "", "profiles/hero/history", "compare?a=hero@1&b=hero", "reports", "reports/2"]
    for path in [*pages, "releases", "settings", "audit"]:
        phone.go(path)
        expect(phone.page.locator(".loading")).to_have_count(0)
        phone.sees(MARKUP)
        assert phone.page.locator("main :is(script, img)").count() == 0, path
        assert phone.page.evaluate("document.documentElement.scrollWidth") <= phone.page.viewport_size["width"], path


def test_the_chosen_theme_is_remembered(designer):
    def background():
        return designer.page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = background()
    designer.click("Switch between light and dark")
    designer.page.reload()

    assert background() != light
