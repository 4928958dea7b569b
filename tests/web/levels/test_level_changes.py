"""What a change of tuning does to a level: in the editor, in a release's preview and in a report."""

import math

import pytest
from playwright.sync_api import expect

from tests.support.examples import HERO, WALL, hero


def test_the_editor_shows_what_an_unsaved_change_loses_and_mends_it(designer, cave):
    designer.edit("hero", HERO)
    card = designer.region("In its levels")
    expect(card).to_contain_text("Pass")

    designer.enter("Launch speed", "11.3")  # 1.94 m at 30 fps, 2.03 at 60 and 2.09 at 144
    expect(card).to_contain_text("Goal exit: not reached at 30 fps")
    expect(card).to_contain_text("Optional goal secret at 60, 144 fps")
    designer.click("Find 1 platform at 30 fps")
    expect(designer.page.locator(".map .turned.lost")).to_have_attribute("d", "M20 2h4M0 2.25h4")

    designer.click("Mend cave")
    designer.click("Apply")
    expect(card).to_contain_text("Pass")
    # After 11 steps of 1/30 s the rise is (11 v0 - 66) / 30, which must be 2.
    assert designer.saved("hero")["params"]["v0"] == pytest.approx(126 / 11, rel=1e-3)


def test_the_newest_values_win_over_a_slow_search(designer, cave):
    designer.edit("hero", HERO)
    card = designer.region("In its levels")
    expect(card).to_have_attribute("aria-busy", "false")

    with designer.holding("**/physics/routes"):
        designer.enter("Launch speed", "9")
        designer.enter("Launch speed", "13")

    expect(card).to_have_attribute("aria-busy", "false")
    expect(card).to_contain_text("GainedOptional goal secret at 30 fps")
    expect(card).not_to_contain_text("Lost")


def test_mend_names_what_conflicts_and_takes_other_parameters(designer):
    too_high = {"name": "stays off the roof", "type": "reach", "height": 2.1, "expect": False}
    designer.edit("hero", HERO | {"checks": [WALL, too_high]})
    designer.click("Mend stays off the roof")
    expect(designer.page.get_by_role("alert")).to_contain_text(f"at once:{WALL['name']}stays off the roof")
    expect(designer.role("button", "Apply")).to_have_count(0)
    designer.click("Cancel")

    designer.click("Remove stays off the roof")
    designer.click(f"Mend {WALL['name']}")
    designer.role("checkbox", "Launch speed").uncheck()
    designer.role("checkbox", "Gravity up").check()
    expect(designer.page.locator("dialog .changes")).to_contain_text("Gravity up")
    designer.click("Apply")

    params = designer.saved("hero")["params"]
    assert params["v0"] == 12
    assert math.isclose(params["gravity_up"], 144 / (2 * 2.5), rel_tol=0.01)  # Euler loses v0 / 60, which is 0.2


def test_a_preview_lists_what_is_lost_and_links_to_it_on_the_map(designer, project, cave, save_level):
    project.post("releases", channel="live")
    save_level("annex")
    designer.go("releases")
    expect(designer.region("Next release")).to_contain_text("Levels addedannex")

    project.save("hero", hero(v0=11.7))  # 2.18 m at 60 fps, and 2.24 at 144
    designer.show_again()
    expect(designer.region("In the levels")).to_contain_text("LostOptional goal secret at 60, 144 fps")
    designer.region("In the levels").get_by_role("link", name="cave").click()

    expect(designer.page.locator(".map .turned.lost")).to_have_attribute("d", "M0 2.25h4")
    expect(designer.region("Lost and gained")).to_contain_text("1 platform at 60, 144 fps")
    designer.page.goto(designer.page.url[:-9])
    designer.sees("This address is cut short")


def test_a_report_links_a_failed_goal_to_its_level_or_leaves_levels_out(qa, project, cave):
    project.save("hero", hero(v0=9))
    for plays in (False, True):
        qa.go("reports")
        qa.click("Run a report")
        qa.role("checkbox", "Play the levels").set_checked(plays)
        qa.click("Run")
        expect(qa.region("Heat map")).to_be_visible()
        expect(qa.role("link", "See the level")).to_have_count(int(plays))

    qa.role("link", "See the level").click()
    expect(qa.region("Goals")).to_contain_text("Failexitnot reached at any rate")
