"""Ladders, wall jumps and dashes on a level's page, and under a player's hands."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.examples import HERO, hero
from tests.web.levels.test_level_shapes import IS_ON, edit
from tests.web.levels.test_level_view import drag, goal_row, saved, settle, show

LADDER = {"x": 9.5, "y": 0, "w": 1, "h": 6}  # the start is at its foot
LOFT = {"name": "loft", "x": 9.5, "y": 6, "w": 1, "h": 1}  # a jump rises 2.4 at most
ISLAND = {"name": "island", "x": 20, "y": 0, "w": 1, "h": 1}
BANKS = [{"x": 0, "y": -1, "w": 11, "h": 1}, {"x": 19.5, "y": -1, "w": 8, "h": 1}]  # a jump goes under 6
DASHER = hero(dash_speed=40, dash_time=0.25, dash_end_speed=0)
GHOST_IS_IN = """(goal) => {
  const box = document.querySelector(".map .ghost")?.getBBox();
  return box && box.x + box.width > goal.x && box.y + box.height > goal.y;
}"""


@pytest.fixture
def tower(project, save_level):
    project.save("hero", DASHER)
    return save_level(boxes=BANKS, ladders=[LADDER], goals=[LOFT, ISLAND])


def play(tab, document, level=None):
    tab.edit("hero", document)
    tab.choose("Play")
    if level:
        tab.select("Play in", level)
        tab.page.locator(".scene .solid").wait_for()


def test_a_designer_draws_edits_and_removes_a_ladder(designer, cave, save_level):
    save_level(goals=[LOFT])
    show(designer)
    expect(goal_row(designer, "loft")).to_contain_text("Fail")

    designer.choose("Ladder")
    drag(designer, (9.5, 0), (10.5, 1))
    designer.enter("Height", "0")
    designer.sees("This must be more than 0")
    designer.enter("Height", "1")
    edit(designer, "1 high")
    designer.enter("Height", "6")

    expect(goal_row(designer, "loft")).to_contain_text("Pass")
    expect(designer.page.locator(".legend")).to_contain_text("Ladder")
    assert [designer.page.evaluate(IS_ON, [".ladder", 9.5, y]) for y in (5.9, 6.5)] == [True, False]
    assert saved(designer)["ladders"] == [pytest.approx(LADDER, abs=0.11)]
    settle(designer)
    designer.page.get_by_label("Actions for 6 high").click()
    designer.click("Remove")
    designer.click("Save")
    designer.sees("Removed 1 ladder")


@pytest.mark.parametrize(("goal", "move"), [(LOFT, "climb"), (ISLAND, "dash")], ids=["climb", "dash"])
def test_a_route_names_its_moves_and_its_ghost_makes_them(qa, project, save_level, goal, move):
    project.save("hero", DASHER)
    save_level(boxes=BANKS, ladders=[LADDER] if move == "climb" else [], goals=[goal])
    show(qa)
    expect(goal_row(qa, goal["name"])).to_contain_text(re.compile(f"Moves: .*{move}"))

    qa.click(f"Show the way to {goal['name']}")

    expect(qa.role("group", "Route")).to_contain_text(re.compile(f"Moves: .*{move}"))
    expect(qa.page.locator(".map .sign.move", has_text=move).first).to_be_visible()
    qa.page.wait_for_function(GHOST_IS_IN, arg=goal)
    qa.click("Close the route")
    expect(qa.page.locator(".map .move-start")).to_have_count(0)


def test_a_row_of_wall_jumps_has_one_sign(qa, project, save_level):
    project.save("hero", hero(wall_jump_vx=6, wall_jump_vy=12, wall_jump_lock=0.1))
    save_level(boxes=[BANKS[0], {"x": 11, "y": 0, "w": 2, "h": 9}], goals=[LOFT | {"x": 11.5, "y": 9}])
    show(qa)

    qa.click("Show the way to loft")

    expect(qa.page.locator(".map .sign.move", has_text="wall jump")).to_have_text([re.compile(r"wall jump ×\d")])


def test_the_keyboard_climbs_and_dashes(designer, tower):
    play(designer, DASHER, "cave")
    expect(designer.page.locator(".keys")).to_contain_text("↑ ↓ climbSpace jumpX dash")

    designer.page.keyboard.down("ArrowUp")
    designer.sees("Reached “loft”")
    designer.page.keyboard.up("ArrowUp")
    designer.page.keyboard.press("r")
    designer.page.keyboard.press("x")
    designer.sees("Reached “island”")


def test_a_phone_climbs_restarts_and_dashes(phone, tower):
    play(phone, DASHER, "cave")

    phone.role("button", "Up").hover()
    phone.page.mouse.down()
    phone.sees("Reached “loft”")
    phone.page.mouse.up()
    phone.role("button", "Restart").tap()
    phone.role("button", "Dash").tap()

    phone.sees("Reached “island”")
    boxes = [each.bounding_box() for each in phone.page.locator(".pad:visible").all()]
    assert len(boxes) == 7
    assert all(min(box["width"], box["height"]) >= 44 and box["x"] + box["width"] <= 360 for box in boxes)


def test_a_plain_jump_is_offered_no_other_moves_and_still_jumps_by_the_up_arrow(phone):
    play(phone, HERO)

    expect(phone.page.locator(".pad:visible")).to_have_count(4)
    expect(phone.page.locator(".keys")).not_to_contain_text(re.compile("dash|climb"))
    expect(phone.role("button", "Wall")).to_have_count(0)
    phone.page.locator(".screen").press("ArrowUp")
    phone.sees("m high")


def test_a_jump_with_wall_moves_gets_a_wall_to_climb(designer):
    play(designer, hero(wall_jump_vy=12, hold_penalty=1, jump_buffer=0.2))
    designer.click("Wall")

    designer.page.keyboard.down("ArrowLeft")
    for _ in range(8):
        designer.page.keyboard.press("Space")
        designer.page.wait_for_timeout(200)
    designer.page.keyboard.up("ArrowLeft")

    designer.sees(re.compile(r"fps ([4-9]|\d\d)[\d.]* m high"))  # one jump rises 2.3
    expect(designer.role("button", "Wall")).to_have_attribute("aria-pressed", "true")
