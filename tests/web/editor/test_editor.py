import math
import re

import pytest
from playwright.sync_api import expect

from tests.support.examples import GRENADE, HERO, WALL, hero, ok

# A step's gravity is under half a unit of speed, and is rounded away.
NEVER_LANDS = {"kind": "jump", "params": {"v0": 5, "gravity_up": 10}, "loop": {"round_velocity": True}}


def test_every_described_parameter_has_a_slider_or_a_choice(designer, project):
    described = ok(project.api.get("/v1/parameters"))["params"]
    for name, document in {"jump": HERO, "projectile": GRENADE}.items():
        designer.edit(name, document)
        labels = designer.page.locator(".parameter:has([type=range], [type=checkbox], select) label")
        titles = labels.evaluate_all("labels => labels.map((label) => label.title)")
        assert sorted(titles) == sorted(each["name"] for each in described[name])


def test_a_decimal_comma_works_and_a_doubtful_or_wrong_number_is_explained(designer):
    designer.expect_refusals(422)
    designer.edit("hero", HERO)

    designer.field("Gravity up").fill("9,81")
    expect(designer.metric("Apex height")).to_have_text(f"{12**2 / (2 * 9.81):.2f} m")
    for text, answer in [("2,100", "Write 2100 or 2.100"), ("fast", "Type a number"), ("-30", "magnitude")]:
        designer.enter("Gravity up", text)
        expect(designer.field("Gravity up")).to_have_accessible_description(re.compile(answer))
    designer.click("Save")
    designer.sees("Mend the marked field")


def test_a_slider_dragged_to_its_end_is_one_undo_and_gets_a_longer_range(designer):
    designer.edit("hero", HERO)
    slider = designer.role("slider", "Launch speed slider")
    end, box = float(slider.get_attribute("max")), slider.bounding_box()

    slider.hover()
    designer.page.mouse.down()
    designer.page.mouse.move(box["x"] + box["width"], box["y"], steps=4)
    designer.page.mouse.up()

    expect(designer.metric("Apex height")).to_have_text(f"{end**2 / (2 * 30):.3g} m")
    assert float(slider.get_attribute("max")) > end
    designer.click("Undo")
    expect(designer.field("Launch speed")).to_have_value("12")


def test_the_picture_has_the_band_each_rates_steps_and_the_ledges(designer):
    designer.edit("hero", HERO | {"checks": [WALL, {"name": "gap", "type": "reach", "distance": 4}]})
    plot = designer.role("group", "The flight")

    expect(plot.locator(".band")).to_be_visible()
    expect(plot.locator(".ledge-label")).to_have_text(["✕ clears the 2.3 m wall", "✓ gap"])
    expect(plot.locator(".steps path")).to_have_count(3)
    assert plot.locator(".steps .rate-0").get_attribute("d").count("M") == 22  # the launch, and 0.68 s at 30 fps
    designer.click("30 fps")
    expect(plot.locator(".steps path")).to_have_count(2)


def test_the_arc_follows_a_drag_before_the_server_answers_and_the_drag_is_one_undo(designer):
    designer.edit("hero", HERO)
    (apex_x, apex_y), (_, ground) = designer.knob("Apex"), designer.knob("Landing")
    held = []
    designer.page.route("**/physics/design", lambda route: held.append(route))

    designer.drag("Apex", 0, (ground - apex_y) / 8, drop=False)
    top = designer.page.locator(".arc.exact").bounding_box()["y"]
    assert top == pytest.approx(apex_y - (ground - apex_y) / 8, abs=7)
    expect(designer.field("Launch speed")).to_have_value("12")

    designer.page.unroute("**/physics/design")
    designer.page.mouse.move(apex_x, (apex_y + ground) / 2)
    designer.page.mouse.up()
    expect(designer.metric("Apex height")).to_have_text("1.2 m")
    expect(designer.field("Gravity down")).to_have_value("27.5")  # still 55 to 30

    designer.page.keyboard.press("Control+z")
    expect(designer.metric("Apex height")).to_have_text("2.4 m")
    expect(designer.role("button", "Undo")).to_be_disabled()
    designer.click("Redo")
    expect(designer.metric("Apex height")).to_have_text("1.2 m")


def test_the_landing_moves_by_keyboard_and_changes_only_the_fall(designer):
    designer.edit("hero", HERO)

    designer.role("slider", "Landing").press("Shift+ArrowLeft")
    expect(designer.field("Gravity down")).not_to_have_value("55")

    saved = designer.saved("hero")
    assert saved["params"]["gravity_down"] > 55
    assert saved["params"] | {"gravity_down": 55} == HERO["params"]


def test_a_late_reply_never_overwrites_a_newer_one(designer):
    designer.edit("hero", HERO)
    late = []

    def hold_the_first_value(route):
        is_first = route.request.post_data_json["profile"]["params"]["v0"] == 6
        late.append(route) if is_first else route.continue_()

    designer.page.route("**/physics/metrics", hold_the_first_value)
    with designer.page.expect_request("**/physics/metrics"):
        designer.enter("Launch speed", "6")
    designer.enter("Launch speed", "15")
    expect(designer.metric("Apex height")).to_have_text("3.75 m")

    with designer.page.expect_request_finished(lambda request: request == late[0].request):
        late[0].continue_()
    designer.settle()
    designer.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert designer.metric("Apex height").inner_text() == "3.75 m"


def test_checks_and_targets_are_added_judged_and_edited(designer):
    designer.expect_refusals(422)
    designer.edit("hero", hero(v0=12.01))
    needs = designer.region("Checks and targets")

    designer.click("Add check")
    designer.enter("Name", "wall")
    designer.sees("Say where the ledge is")
    designer.enter("Height", "2,3")
    expect(needs.get_by_role("listitem").first).to_contain_text(re.compile("^Failwall.*Out by .* at 30 fps"))

    designer.click("Edit wall")
    designer.page.get_by_text("Use other values").click()
    designer.page.locator("dialog summary").get_by_text("Jump", exact=True).click()
    designer.enter("Launch speed", "14")
    expect(needs.get_by_role("listitem").first).to_contain_text("Passwall")

    designer.click("Add target")
    designer.enter("Value", "3")
    expect(needs.get_by_role("listitem").nth(1)).to_contain_text("FailApex height of 3 m")

    saved = designer.saved("hero")
    assert saved["checks"] == [{"name": "wall", "type": "reach", "height": 2.3, "params": {"v0": 14}}]
    assert saved["targets"] == {"apex_height": 3}


def test_a_second_target_on_a_metric_never_replaces_the_first(designer):
    designer.edit("hero", HERO | {"targets": {"apex_height": 3}})
    designer.click("Add target")
    expect(designer.role("combobox", "Metric")).not_to_have_value("apex_height")
    designer.select("Metric", "apex_height")
    designer.enter("Value", "1")
    designer.sees("has a target already, of 3 m")
    designer.select("Metric", "airtime")
    designer.enter("Value", "1")

    designer.click("Edit the airtime target")
    designer.select("Metric", "apex_height")
    designer.enter("Value", "2")
    designer.sees("has a target already, of 3 m")
    designer.select("Metric", "airtime")
    designer.enter("Value", "2")
    assert designer.saved("hero")["targets"] == {"apex_height": 3, "airtime": 2}


def test_a_check_shows_its_margin_and_what_was_needed_and_an_unmeasured_target_does_not_pass(designer):
    step = {"name": "step", "type": "reach", "height": 2}
    designer.edit("hero", HERO | {"checks": [step, WALL]})
    passing, failing = (designer.region("Checks and targets").get_by_role("listitem").nth(each) for each in (0, 1))

    # At 30 fps, Euler loses v0 * dt / 2 = 0.2 of the 2.4 m.
    expect(passing).to_contain_text("0.2 m to spare at 30 fps")
    expect(failing).to_contain_text("Reaches a ledge 1 m away, 2.3 m up")
    expect(failing).to_contain_text("Out by 0.1 m at 30 fps")

    designer.edit("floats", NEVER_LANDS | {"targets": {"airtime": 1}})
    expect(designer.region("Checks and targets").get_by_role("listitem").first).to_contain_text("ErrorAirtime of 1 s")


def test_after_a_network_cut_no_old_figure_passes_for_current_and_it_can_be_tried_again(designer):
    designer.expect_refusals("ERR_FAILED")
    designer.edit("hero", HERO | {"checks": [WALL]})
    designer.page.route("**/physics/*", lambda route: route.abort())

    designer.enter("Launch speed", "15")

    expect(designer.metric("Apex height")).to_have_text("\N{EN DASH}")
    expect(designer.region("Drift").get_by_role("row")).to_have_count(0)
    expect(designer.page.locator(".needs .verdict")).to_have_text(["…"])
    designer.page.unroute("**/physics/*")
    designer.click("Try again")
    expect(designer.metric("Apex height")).to_have_text("3.75 m")
    expect(designer.page.locator(".needs .verdict").first).to_have_text("Pass")
    expect(designer.page.get_by_role("alert")).to_have_count(0)


def test_a_profile_gets_a_description_tags_and_a_loop_of_its_own(designer):
    designer.edit("hero", HERO)

    designer.click("Edit the description, tags and loop")
    designer.field("Description").fill("The knight")
    designer.role("checkbox", "Give it a game loop of its own").check()
    designer.select("Integrator", "velocity_verlet")
    designer.enter("Tags", "player, act one")

    expect(designer.region("Drift").locator("tbody tr").first).to_contain_text("2.4 m0%")
    saved = designer.saved("hero")
    assert (saved["description"], saved["tags"]) == ("The knight", ["player", "act one"])
    assert saved["loop"] == {"integrator": "velocity_verlet"}


def test_a_target_shows_both_lobs_or_the_speed_that_it_needs(designer):
    designer.edit("grenade", GRENADE)
    designer.choose("Aim")
    designer.enter("Target height", "0")
    designer.enter("Target distance", "10")

    low = math.degrees(math.asin(10 * 9.81 / 14**2)) / 2
    expect(designer.page.locator(".lobs .key")).to_contain_text([f"{low:.2f}°", f"{90 - low:.2f}°"])
    designer.click("Use high lob")
    expect(designer.metric("Range")).to_have_text("10 m")

    designer.drag("Target", 60, 0)
    assert float(designer.field("Target distance").input_value()) > 10
    designer.enter("Target height", "0")
    designer.enter("Target distance", "60")
    designer.sees("a launch speed of 24.27 m/s")  # the root of 60 * 9.81 is 24.261, so 24.26 falls short
    designer.enter("Launch speed", "24.27")
    designer.sees("High lob")


def test_spread_gets_a_histogram_and_a_zigzag_is_drawn(designer):
    designer.edit("grenade", GRENADE)
    designer.sees("Every shot lands in the same place")

    designer.unfold("Spread", "Wave")
    designer.enter("Angle spread", "2")
    designer.enter("Hit zone's width", "30")
    designer.sees("100% of 2,000 shots hit")
    assert designer.page.locator(".histogram .bar").count() > 10

    def length():
        return designer.page.locator(".arc-view .arc.exact").evaluate("(path) => path.getTotalLength()")

    smooth = length()
    designer.enter("Wave rate", "8")
    designer.enter("Wave amplitude", "1")
    expect(designer.role("slider", "Apex")).to_have_count(0)
    assert length() > 2 * smooth
    designer.choose("Aim")
    designer.sees("This aims the centre line")
