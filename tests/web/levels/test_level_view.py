"""One level's page: what it shows, and editing and saving it."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.examples import hero, ok

ON_SCREEN = """([x, y]) => {
  const place = new DOMPoint(x, y).matrixTransform(document.querySelector(".map .solid").getScreenCTM());
  return [place.x, place.y];
}"""


def show(tab, name="cave"):
    tab.go(f"levels/{name}")
    settle(tab)


def settle(tab):
    expect(tab.region("Map")).to_have_attribute("aria-busy", "false")


def pixel(tab, x, y):
    tab.page.evaluate("new Promise(requestAnimationFrame)")
    return tab.page.evaluate(ON_SCREEN, [x, y])


def drag(tab, start, end):
    start, end = pixel(tab, *start), pixel(tab, *end)
    tab.page.mouse.move(*start)
    tab.page.mouse.down()
    tab.page.mouse.move(*end, steps=3)
    tab.page.mouse.up()


def goal_row(tab, name):
    return tab.region("Goals").get_by_role("listitem").filter(has=tab.page.get_by_text(name, exact=True))


def move_start(tab, x):
    tab.click("Edit the description, body and start")
    tab.enter("Start x", str(x))
    tab.sees("unsaved changes")


def saved(tab):
    tab.page.evaluate("document.querySelector('#toasts').replaceChildren()")  # an earlier save's
    tab.save()
    tab.sees("Saved as revision")
    return tab.project.get("levels/cave")


def test_platforms_are_drawn_by_the_rates_that_reach_them(qa, cave):
    show(qa)

    drawn = {share: qa.page.locator(f".map .top.{share}").get_attribute("d") for share in ("all", "some", "none")}
    assert drawn == {"all": "M4 0h16M20 2h4", "some": "M0 2.25h4", "none": "M10 9h4"}
    expect(qa.page.locator(".map")).to_contain_text("not at 30 fps")
    expect(goal_row(qa, "exit")).to_contain_text("Pass")
    expect(goal_row(qa, "secret")).to_contain_text("not reached at 30 fps")
    expect(qa.role("radio", "Start")).to_have_count(0)


def test_a_jump_with_one_frame_to_spare_is_marked(qa, cave, save_level):
    # A jump lasts 20 frames at 30 fps, which is 5.33 m. With the body's width, this gap leaves less than a frame's run.
    show(qa)
    expect(qa.page.locator(".map .perfect")).to_have_count(0)
    save_level("gap", boxes=[{"x": 0, "y": -1, "w": 12, "h": 1}, {"x": 18.1, "y": -1, "w": 4, "h": 1}], goals=[])

    show(qa, "gap")

    expect(qa.page.locator(".map .perfect")).to_have_count(1)


def test_the_ghost_ends_on_the_platform_that_was_clicked(qa, cave, save_level):
    save_level(links=[{"name": "lift", "from": {"x": 23, "y": 3.5, "w": 1, "h": 1}, "to": {"x": 12, "y": 9}}])
    show(qa)

    qa.page.mouse.click(*pixel(qa, 13, 9))

    expect(qa.page.locator(".map .trail")).to_have_count(2)
    expect(qa.page.locator(".map .ghost")).to_have_attribute("d", re.compile(r"^M11.625 9h"))


def test_a_goals_route_starts_at_a_rate_that_has_one(qa, cave):
    show(qa)

    qa.click("Show the way to secret")

    expect(qa.role("radio", "60 fps")).to_be_checked()
    qa.choose("30 fps")
    qa.sees("The search found no way, and came within")


def test_the_map_pans_and_zooms_about_the_pointer(qa, cave):
    show(qa)
    (left, top), (right, _) = pixel(qa, 4, 5), pixel(qa, 8, 5)

    qa.page.mouse.move(left, top)
    qa.page.mouse.wheel(0, -120)
    qa.page.wait_for_timeout(100)
    assert pixel(qa, 4, 5) == pytest.approx([left, top], abs=1)
    assert pixel(qa, 8, 5)[0] > right + 20

    target = pixel(qa, 6, 4)
    drag(qa, (4, 5), (6, 4))
    assert pixel(qa, 4, 5) == pytest.approx(target, abs=1.5)
    qa.click("Show the whole level")
    assert pixel(qa, 8, 5) == pytest.approx([right, top], abs=1)


def test_a_designer_places_the_start_a_goal_and_a_link(designer, project, cave):
    project.save("mouse", hero(v0=6))
    show(designer)
    designer.click("Add a player")
    designer.enter_name("Profile", "mouse")
    expect(goal_row(designer, "exit")).to_contain_text("mouse: not reached at any rate")

    designer.choose("Start")
    designer.page.mouse.click(*pixel(designer, 22, 1))  # in the step, so it stands on it
    designer.choose("Goal")
    drag(designer, (11, 9), (13, 9.8))
    designer.select("Demand", "only")
    designer.role("checkbox", "hero").check()
    designer.enter("Name", "exit")
    designer.sees("Another goal has this name")
    designer.enter("Name", "<b>roof</b>")
    expect(goal_row(designer, "<b>roof</b>")).to_contain_text("hero: not reached at any rate")

    designer.choose("Link")
    drag(designer, (21, 4.5), (22, 5.5))  # too high for the mouse
    designer.page.mouse.click(*pixel(designer, 12, 9.5))
    designer.enter("Name", "rope")
    expect(goal_row(designer, "<b>roof</b>")).to_contain_text("Pass")

    level = saved(designer)
    assert (level["profiles"], level["start"]) == (["hero", "mouse"], {"x": 22, "y": 2})
    assert level["goals"][2] == {"name": "<b>roof</b>", "x": 11, "y": 9, "w": 2, "h": 0.8, "only": ["hero"]}
    assert level["links"] == [{"name": "rope", "from": {"x": 21, "y": 4.5, "w": 1, "h": 1}, "to": {"x": 12, "y": 9}}]


def test_a_conflict_is_combined_and_loses_neither_side(designer, cave, save_level):
    show(designer)
    move_start(designer, 7)
    boxes = [*cave["boxes"], {"x": 30, "y": 0, "w": 1, "h": 1}]
    save_level(boxes=boxes, goals=cave["goals"][:1])
    designer.expect_refusals(412)

    designer.save()
    designer.sees("Removed 1 goal: secret")
    designer.click("Combine both")

    level = saved(designer)
    assert (level["start"]["x"], level["boxes"], level["goals"]) == (7, boxes, cave["goals"][:1])


def test_a_level_that_was_deleted_meanwhile_is_saved_again(designer, project, cave):
    show(designer)
    move_start(designer, 7)
    ok(project.api.delete(f"{project.url}/levels/cave", headers={"If-Match": '"1"'}))
    designer.expect_refusals(412, 404)

    designer.save()
    designer.click("Save mine")

    designer.sees("Saved as revision 2")
    assert project.get("levels/cave")["start"]["x"] == 7


def test_unsaved_edits_are_not_left_unasked_and_can_be_undone(designer, cave):
    show(designer)
    move_start(designer, 7)

    designer.role("link", "Reports").click()
    designer.sees("The start moved to 7, 0")
    designer.click("Keep editing")
    designer.click("Undo")
    designer.role("link", "Reports").click()

    designer.sees("No reports yet")


def test_a_deleted_level_is_found_and_restored_from_its_history(designer, project, cave, save_level):
    save_level(start={"x": 7, "y": 0})
    show(designer)
    designer.expect_refusals(404)
    designer.more("Delete")
    designer.click("Delete")
    designer.sees("No levels yet")

    designer.click("Deleted levels")
    designer.role("link", "cave").click()
    designer.sees("The start moved to 7, 0")
    designer.page.get_by_role("radio").last.click()
    designer.sees("The first revision")
    designer.click("Restore")
    designer.sees("This brings the deleted level back")
    designer.click("Restore")

    designer.sees("Revision 1 is now revision 3")
    assert project.get("levels/cave")["start"] == cave["start"]


def test_thousands_of_boxes_make_few_elements_and_searches_go_one_at_a_time(phone, project, cave, save_level):
    shelves = [{"x": 40 + i % 100 * 2, "y": 20 + i // 100 * 2, "w": 1, "h": 0.5} for i in range(3000)]
    save_level(boxes=cave["boxes"] + shelves)
    phone.page.evaluate("performance.clearResourceTimings()")

    show(phone)

    timings = phone.page.evaluate("performance.getEntriesByType('resource').map((each) => each.toJSON())")
    searches = [each for each in timings if each["name"].endswith("/routes")]
    assert len(searches) == 3
    assert all(one["responseStart"] <= after["startTime"] for one, after in pairwise(searches))
    assert phone.page.locator(".map *").count() < 200
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("saves_between", [False, True])
def test_a_player_that_is_added_back_must_reach_what_it_had_to(designer, cave, save_level, saves_between):
    goals = save_level(goals=[cave["goals"][0] | {"only": ["hero"]}])["goals"]
    show(designer)
    designer.click("Remove hero")
    if saves_between:
        saved(designer)
        designer.show_again()
        designer.sees("Nobody plays this level")

    designer.click("Add a player")
    designer.enter_name("Profile", "hero")
    move_start(designer, 7)

    assert saved(designer)["goals"] == goals


def test_a_save_over_an_import_leaves_the_level_following_its_file(designer, project):
    def draw(floor):
        return ok(project.api.post(f"{project.url}/levels/import?name=cave", content=f".S..\n{floor}"))

    draw("####")
    show(designer)
    move_start(designer, 0.5)
    draw("###.")
    designer.expect_refusals(412)
    designer.save()
    designer.click("Save mine over theirs")
    designer.sees("Saved as revision 3")

    draw("##..")

    assert project.get("levels/cave")["boxes"] == [{"x": 0, "y": 0, "w": 2, "h": 1}]


def test_what_is_combined_with_an_import_moves_with_the_level(designer, project):
    def draw(picture):
        return ok(project.api.post(f"{project.url}/levels/import?name=cave", content=picture))

    draw(".S..\n####")
    show(designer)
    move_start(designer, 0.5)
    draw("....S..\n#######")
    designer.expect_refusals(412)
    designer.save()
    designer.click("Combine both")

    level = saved(designer)
    assert (level["start"], level["boxes"]) == ({"x": 3.5, "y": 1}, [{"x": 0, "y": 0, "w": 7, "h": 1}])


def test_a_mover_that_stands_still_is_given_its_way(designer, cave, save_level):
    save_level(movers=[{"name": "lift", "boxes": [{"x": 6, "y": 1, "w": 2, "h": 1}], "path": [[0, 0, 0], [1, 0, 0]]}])
    show(designer)
    designer.sees("stands still")
    designer.page.get_by_label("Actions for lift").click()
    designer.role("button", "Edit").filter(visible=True).click()
    designer.field("Goes up by").fill("3")
    designer.enter("Seconds for each round", "4")

    assert saved(designer)["movers"][0]["path"] == [[0, 0, 0], [2, 0, 3], [4, 0, 0]]
