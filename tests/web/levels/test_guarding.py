"""From an import with no option set to a release that is refused."""

from playwright.sync_api import expect

from tests.api.levels.test_guarding import TOWERS
from tests.api.levels.test_min_slack import GAP, TIGHT
from tests.support.examples import hero, ok


def test_an_imported_level_refuses_a_cut_jump_and_the_library_says_so(designer, project):
    project.save("hero", hero())
    designer.go("levels")
    designer.click("Import")
    designer.page.get_by_label("File", exact=True).set_input_files(
        {"name": "cave.txt", "mimeType": "text/plain", "buffer": TOWERS.encode()}
    )
    designer.sees("Reached, and so required of every release: goal.")
    designer.sees("Goal goal-2 stays optional")
    designer.click("Import 1 level")
    designer.sees("Every release must now reach 1 more goal")
    project.post("releases", channel="live")

    project.save("hero", hero(v0=4))
    designer.go("releases")
    designer.sees("Refused: a check fails")
    expect(designer.role("button", "Publish to live")).to_have_count(0)
    designer.go()
    expect(designer.page.locator(".tile.failing")).to_contain_text("goal goal of level cave is not reached")


def test_too_little_slack_fails_in_the_editor_and_in_settings_until_less_is_asked(designer, project):
    ok(project.api.put(project.url, json={"fps": [60], "min_slack": 0.03}))
    project.save("hero", TIGHT)
    ok(project.api.put(f"{project.url}/levels/gap", json=GAP))
    designer.go("levels/gap")
    designer.sees("reached at every rate")

    designer.go("settings")
    designer.enter("Least slack", "0.05")
    designer.sees("a goal or a check fails in 1 profile")
    designer.go("profiles/hero")
    designer.sees("possible at 60 fps, but with only 0.033 s of slack")
