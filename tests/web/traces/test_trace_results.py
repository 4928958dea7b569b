"""Fitting and verifying in the workbench, saving a fit, and a trace in the editor."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.examples import WALL, ok
from tests.web.traces.game import JUMP, SHOT, play, shoot, store

PROFILE = {"kind": "jump", "unit": "px", "params": JUMP}
BOX = "(shape) => { const { x, y, width, height } = shape.getBBox(); return [x, y, x + width, y + height]; }"
DOT = 5  # pixels, more than a point's radius


def tick(tab, **traces):
    store(tab.project, **traces)
    tab.go("traces")
    for name in traces:
        tab.role("checkbox", name).check()


def fit(tab, **quirks):
    tick(tab, slow=play(45, **quirks), fast=play(100, **quirks))
    tab.click("Fit a profile")
    expect(tab.region("Findings")).to_be_visible()


def verify(tab, name):
    tab.choose("Verify")
    tab.enter_name("Profile", name)


def box(tab, selector):
    """Left, top, right and bottom."""
    return tab.page.locator(selector).evaluate(BOX)


def test_qa_fits_and_sees_each_flight_over_its_arc_but_cannot_save(qa):
    fit(qa)

    expect(qa.region("Findings")).to_contain_text(re.compile("^Matched.*6 flights in 2 traces"))
    expect(qa.region("Fitted profile")).to_contain_text(re.compile("Launch speed420 .*Gravity up1200 "))
    expect(qa.region("Undetermined")).to_contain_text("Coyote time")
    assert box(qa, "g.recorded") == pytest.approx(box(qa, ".arc.exact"), abs=DOT)
    expect(qa.page.get_by_role("button", name="Save")).to_have_count(0)

    qa.region("Flights").get_by_role("radio", name="Standing jump").last.check()
    expect(qa.region("Flights").locator("header")).to_contain_text("Standing jump slow, frames 9")
    expect(qa.role("radio", "Time")).to_be_checked()


def test_a_bug_comes_first_with_the_line_to_change(phone):
    fit(phone, forgets_dt=True)

    expect(phone.region("Findings")).to_contain_text(re.compile(r"^Not matched.*velocity\.y \+= gravity \* dt"))
    cards = phone.page.locator("main section:visible").evaluate_all("(all) => all.map((each) => each.ariaLabel)")
    assert cards == ["Traces", "Findings", "Flights", "Undetermined", "Left out", "Fitted profile"]
    assert phone.page.evaluate("document.documentElement.scrollWidth") == phone.page.viewport_size["width"]
    expect(phone.region("Fitted profile")).to_contain_text("This cannot be saved. The fit did not match")
    expect(phone.page.get_by_role("button", name="Save")).to_have_count(0)


def test_one_frame_rate_and_mixed_builds_each_come_with_a_caution(qa, project):
    store(project, other=play(45, v0=300))
    tick(qa, slow=play(45, forgets_dt=True))
    qa.click("Fit a profile")
    expect(qa.region("Findings")).to_contain_text(re.compile("^Matched.*Tick rate is not settled"))

    qa.role("checkbox", "other").check()
    qa.click("Fit a profile")
    expect(qa.region("Findings")).to_contain_text(re.compile("No profile explains.*all of one build"))


def test_a_wall_is_listed_as_left_out(qa):
    fit(qa, wall=200)

    expect(qa.region("Left out")).to_contain_text("stopped short, as at a wall")


def test_a_result_goes_when_other_traces_are_ticked_even_if_it_is_still_on_its_way(qa):
    fit(qa)
    qa.role("checkbox", "slow").uncheck()
    expect(qa.region("Findings")).to_have_count(0)

    with qa.holding("**/physics/fit"):
        qa.click("Fit a profile")
        qa.role("checkbox", "fast").uncheck()

    expect(qa.role("button", "Fit a profile")).not_to_have_attribute("aria-busy", "true")
    expect(qa.region("Findings")).to_have_count(0)
    qa.click("Fit a profile")
    qa.sees("Tick one or more traces first")


def test_a_fitted_shot_becomes_a_new_profile(designer, project):
    designer.expect_refusals(404)
    tick(designer, slow=shoot(45), fast=shoot(100))
    designer.select("They record", "projectile")
    designer.click("Fit a profile")

    designer.click("Save as a profile")
    designer.enter("Name", "Arrow")

    designer.sees("as revision 1")
    saved = project.get("profiles/arrow")
    assert (saved["kind"], saved["unit"]) == ("projectile", "px")
    assert saved["params"] == pytest.approx(SHOT, rel=1e-3)


def test_a_profile_is_refitted_only_when_asked_and_keeps_what_no_trace_shows(designer, project):
    designer.expect_refusals(412)
    unseen = {"coyote_time": 0.1, "air_jumps": 1, "air_jump_v0": 250}
    before = PROFILE | {"params": {"v0": 300, "gravity_up": 900, "gravity_down": 2000} | unseen, "checks": [WALL]}
    project.save("hero", before)
    fit(designer, tick_rate=40)
    designer.click("Save as a profile")
    designer.field("Unit of length").fill("px")
    replace = designer.role("checkbox", "Replace its numbers, as a new revision")

    designer.enter("Name", "hero")
    designer.sees("A profile has this name already")
    replace.check()
    project.save("hero", before | {"description": "Theirs"})
    designer.click("Save profile")
    designer.sees("someone changed this")
    assert project.get("profiles/hero")["params"]["v0"] == 300

    replace.check()
    designer.click("Save profile")
    designer.sees("as revision 3")
    saved = project.get("profiles/hero")
    assert saved["params"] == pytest.approx(JUMP | unseen, rel=1e-3)
    assert (saved["loop"], saved["description"]) == ({"tick_rate": 40}, "Theirs")
    assert [check["name"] for check in saved["checks"]] == [WALL["name"]]


def test_a_row_for_each_tick_changes_neither_the_projects_loop_nor_a_profiles(designer, project):
    designer.expect_refusals(404)
    godot, own = {"engine": "godot_character"}, {"tick_rate": 60, "max_dt": 0.2}
    ok(project.api.put(project.url, json={"loop": godot}, headers={"If-Match": '"1"'}))
    project.save("own", PROFILE | {"params": JUMP | {"v0": 300}, "loop": own})
    tick(designer, ticks=play(60))
    designer.click("Fit a profile")
    expect(designer.region("Fitted profile")).to_contain_text("420 px/s")

    designer.click("Save as a profile")
    designer.enter("Name", "hero")
    designer.sees("as revision 1")
    designer.click("Save as a profile")
    designer.enter("Name", "own")
    designer.role("checkbox", "Replace its numbers, as a new revision").check()
    designer.click("Save profile")
    designer.sees("as revision 2")
    designer.click("Save as the project's loop")
    designer.sees("no reason to change the project's loop")
    designer.click("Cancel")

    saved = [project.get(f"profiles/{name}") for name in ("hero", "own")]
    assert [(each["params"], each["loop"], each["unit"]) for each in saved] == [(JUMP, None, "px"), (JUMP, own, "px")]


def test_the_fitted_loop_becomes_the_projects_without_undoing_anothers_change(designer, project):
    designer.expect_refusals(412)
    fit(designer, tick_rate=40)
    designer.click("Save as the project's loop")
    expect(designer.role("row", "Tick rate 0 40")).to_be_visible()
    theirs = {"fps": [50, 75], "loop": {"tick_rate": 25}}
    ok(project.api.put(project.url, json=theirs, headers={"If-Match": '"1"'}))

    designer.click("Save loop")
    expect(designer.role("row", "Tick rate 25 40")).to_be_visible()
    designer.click("Save loop")

    designer.sees("Settings saved")
    saved = ok(project.api.get(project.url))
    assert (saved["fps"], saved["loop"]) == ([50, 75], {"tick_rate": 40})


def test_verifying_names_the_suspect_and_back_from_the_editor_asks_again(qa, project):
    project.save("hero", PROFILE)
    tick(qa, build=play(45, v0=400))
    verify(qa, "hero")

    expect(qa.region("Verification").locator("tbody tr").first).to_have_text("Launch speed420 px/s400 px/s")
    assert box(qa, "g.recorded")[1] > box(qa, ".arc.exact")[1] + DOT  # the build jumps lower
    assert box(qa, ".miss")[1] < box(qa, "rect.allowed")[1] - DOT

    qa.role("link", "Open the profile").click()
    expect(qa.role("combobox", "Trace")).to_have_value("build")
    qa.settle()
    project.save("hero", PROFILE | {"params": JUMP | {"v0": 400}})
    qa.page.go_back()
    qa.sees("The build does what hero says")


def test_verifying_opens_on_the_flight_that_differs(qa, project):
    qa.expect_refusals(404)
    project.save("hero", PROFILE)
    tick(qa, build=play(50, glides=True))
    verify(qa, "nobody")
    expect(qa.page.get_by_role("alert")).to_contain_text("nobody")

    verify(qa, "hero")

    expect(qa.region("Flights").locator("header")).to_contain_text("build, frames 130")  # the last jump, at 2.6 s


def test_the_editor_lays_a_recorded_flight_over_the_arc(designer, project):
    store(project, build=play(200))
    designer.edit("hero", PROFILE)

    designer.select("Trace", "build")
    designer.select("Recorded flight", "2")  # which went to the left
    assert box(designer, "g.recorded") == pytest.approx(box(designer, ".arc.exact"), abs=2 * DOT)

    designer.enter("Launch speed", "500")
    designer.settle()
    assert box(designer, "g.recorded")[1] > box(designer, ".arc.exact")[1] + 4 * DOT

    designer.select("Trace", "")
    expect(designer.page.locator("g.recorded")).to_have_count(0)
