import pytest
from playwright.sync_api import expect

from tests.support.examples import GRENADE, HERO, WALL, hero
from tests.web.workbench import PHONE

MARKUP = "<script>alert(1)</script><img src=x>"


def test_profiles_are_found_by_words_kind_and_tag(visitor, project):
    project.save("hero", HERO | {"tags": ["player"], "description": "The knight"})
    project.save("boss", HERO | {"tags": ["enemy"]})
    project.save("grenade", GRENADE | {"tags": ["player"]})
    user = visitor().sign_in("qa")
    tiles = user.page.locator(".tile:has(.thumbnail) h2")
    expect(tiles).to_have_text(["boss", "grenade", "hero"])

    user.click("player")
    expect(tiles).to_have_text(["grenade", "hero"])
    user.select("Kind", "projectile")
    user.page.reload()
    expect(tiles).to_have_text(["grenade"])
    user.role("searchbox", "Search").fill("knight")
    user.click("Clear the filters")
    user.role("searchbox", "Search").fill("knight")
    expect(tiles).to_have_text(["hero"])


def test_a_profile_starts_from_a_template_or_a_copy_and_never_replaces_another(designer, project):
    designer.expect_refusals(412)
    designer.click("New profile")
    designer.choose("Celeste")
    designer.enter("Name", "Hero Jump")
    expect(designer.metric("Apex height")).to_have_text("28 px")

    designer.go()
    designer.click("New profile")
    designer.choose("As a copy")
    designer.enter("Name", "hero-jump")
    designer.sees("already exists")
    designer.enter("Name", "twin")
    expect(designer.role("heading", "twin")).to_be_visible()
    assert project.get("profiles/twin")["params"] == project.get("profiles/hero-jump")["params"]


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


@pytest.mark.parametrize("device", [{"color_scheme": "dark"}, PHONE], ids=["laptop", "phone"])
def test_every_page_keeps_users_text_as_text_and_fits_the_screen(visitor, project, device):
    labelled = {"description": MARKUP, "tags": [MARKUP], "message": MARKUP, "checks": [WALL | {"name": MARKUP}]}
    project.save("hero", HERO)
    project.save("hero", hero(v0=11) | labelled)
    project.post("releases", channel="live", notes=MARKUP, force_reason=MARKUP)
    project.post("reports", label=MARKUP)
    admin = visitor(**device).sign_in("admin")

    pages = ["", "profiles/hero", "profiles/hero/history", "compare?a=hero@1&b=hero", "reports", "reports/2"]
    for path in [*pages, "releases", "audit"]:
        admin.go(path)
        expect(admin.page.locator(".loading")).to_have_count(0)
        admin.sees(MARKUP)
        assert admin.page.locator("main :is(script, img)").count() == 0, path
        assert admin.page.evaluate("document.documentElement.scrollWidth") <= admin.page.viewport_size["width"], path


def test_the_chosen_theme_is_remembered(designer):
    def background():
        return designer.page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = background()
    designer.click("Switch between light and dark")
    designer.page.reload()

    assert background() != light
