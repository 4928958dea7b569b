"""A dash and a wall jump in the editor."""

import pytest
from playwright.sync_api import expect

from tests.support.examples import DASH, HERO, KICK, hero
from tests.web.editor.test_movement import GAP, WIDTHS


def test_a_dash_is_dialled_in_from_nothing_and_gets_its_arc_and_its_drift(designer):
    designer.edit("hero", hero(gravity_down=30) | {"checks": [GAP]})
    expect(designer.region("Metrics")).not_to_contain_text("Dash")
    designer.unfold("Dash")

    designer.role("slider", "Dash speed slider").fill("30")
    designer.sees("so there is no dash")
    designer.role("slider", "Dash time slider").fill("0.12")

    gap = 8 * 0.4 * (1 + 2**0.5) + 3.6
    designer.sees(f"With a dash, {gap:.3g} m far")
    designer.settle()
    widths = designer.page.evaluate(WIDTHS, [".arc.dash", ".arc.exact"])
    assert widths[0] / widths[1] == pytest.approx(gap / 6.4, abs=0.005)
    expect(designer.metric("Dash distance")).to_have_text("3.6 m")
    designer.choose("Dash distance")
    expect(designer.region("Drift").get_by_role("row").nth(1)).to_contain_text("+11.1%")
    designer.sees("on the level, with no dash or wall jump")

    designer.enter("Dash speed", "")
    expect(designer.role("radio", "Apex height")).to_be_checked()


def test_a_wall_that_can_be_climbed_for_ever_is_shown_until_a_switch_stops_it(designer):
    designer.edit("hero", hero(**KICK, hold_penalty=1))
    designer.sees("Wall jump, 1.35 m high")
    expect(designer.metric("Climbs one wall")).to_have_text("No")

    designer.enter("Wall jump lock", "0.1")
    designer.sees("one wall can be climbed for ever")
    expect(designer.metric("Climbs one wall")).to_have_text("For ever")
    designer.choose("Wall jump gain")
    expect(designer.region("Drift").get_by_role("row").nth(1)).to_contain_text("\N{MINUS SIGN}0.15 m")  # vy / (2 fps)

    designer.unfold("Run")
    designer.role("checkbox", "Air control").uncheck()
    expect(designer.metric("Climbs one wall")).to_have_text("No")
    assert designer.saved("hero")["params"]["air_control"] is False


def test_a_check_can_flip_a_switch_for_itself(designer):
    designer.edit("hero", HERO | {"checks": [GAP]})
    designer.click("Edit the gap")
    designer.page.locator("summary", has_text="Use other values").click()
    designer.page.locator("dialog summary").get_by_text("Run", exact=True).click()
    designer.select("Air control", "false")
    designer.click("Change check")

    designer.sees("with air control no")
    assert designer.saved("hero")["checks"][0]["params"] == {"air_control": False}


def test_a_share_link_has_the_moves(visitor, project):
    project.save("hero", hero(**DASH, dash_ends_at_wall=True))
    stranger = visitor()

    stranger.page.goto(project.post("profiles/hero/shares")["url"])

    stranger.sees("With a dash")
    expect(stranger.region("Parameters")).to_contain_text("Dash ends at wallYes")


def test_a_reports_heat_map_has_a_dashs_drift(designer, project):
    project.save("hero", hero(**DASH, **KICK))
    project.save("plain", HERO)
    project.post("reports", jitter={"trials": 3})
    designer.go("reports/1")

    designer.choose("Dash distance")

    cells = designer.region("Heat map").locator("tbody td:nth-child(2)")
    expect(cells).to_have_text(["+11.1%", "\N{EN DASH}"])
    designer.click("hero")
    designer.sees("Wall jump gain (m)")
