"""Round shapes, polygons, movers and springs on a level's page."""

import pytest
from playwright.sync_api import expect

from tests.support.examples import HILLS, LIFT, PAD, RAMP, hero
from tests.web.levels.test_level_view import drag, move_start, pixel, saved, settle, show

IS_FILLED = """([selector, x, y]) => {
  const map = document.querySelector(".map .start").getScreenCTM();
  const inOwnSpace = (path) => new DOMPoint(x, y).matrixTransform(path.getScreenCTM().inverse().multiply(map));
  return [...document.querySelectorAll(`.map ${selector}`)].some((path) => path.isPointInFill(inOwnSpace(path)));
}"""
IS_ON = IS_FILLED.replace("isPointInFill", "isPointInStroke")
HAS_BOARDED = """() => {
  const [ghost, deck] = [".ghost", ".mover .one-way"].map((each) => document.querySelector(`.map ${each}`));
  const [body, top] = [ghost, deck].map((each) => each?.getBoundingClientRect());
  const hasMoved = deck.parentNode.getAttribute("transform") !== "translate(0 -20)";
  return body && hasMoved && Math.abs(body.bottom - top.top) < 3 && body.right > top.left && body.left < top.right;
}"""
[FLOOR, BOULDER], [COIN] = HILLS["boxes"], HILLS["goals"]


@pytest.fixture
def save_hills(project, save_level):
    project.save("hero", hero(v0=256, gravity_up=800, gravity_down=800, run_speed=128))  # it rises 41 and goes 82
    return lambda **changes: save_level(**HILLS | changes)


def is_filled(tab, selector, x, y):
    return tab.page.evaluate(IS_FILLED, [selector, x, y])


def edit(tab, name):
    settle(tab)
    tab.page.get_by_label(f"Actions for {name}").click()
    tab.click("Edit")


def test_each_shape_is_drawn_as_it_is_and_where_it_first_stands(qa, save_hills):
    sunk = {"points": [[-60, -8], [-40, 24], [-20, -8]]}  # clockwise, and overlapping the floor
    save_hills(polygons=[RAMP, sunk], movers=[LIFT | {"path": [[0, 0, 40], [1, 96, 40], [2, 0, 40]]}])
    show(qa)

    for selector, inside, outside in [
        (".solid", (120, 26), (100, 20)),
        (".solid", (-40, -4), (-56, 16)),
        (".solid", (307, 19), (305, 17)),
        (".solid", (365, 45), (367, 47)),
        (".goal", (336, 67), (329, 67)),
        (".start", (16, 1), (11, 1)),
        (".mover .one-way", (161, 68), (161, 28)),
        (".mover .hazard", (176, 58), (162, 58)),
        (".spring:not(.arrow)", (-40, 2), (-40, 5)),
    ]:
        assert (is_filled(qa, selector, *inside), is_filled(qa, selector, *outside)) == (True, False), selector
    expect(qa.page.locator(".map .mover-way")).to_have_attribute("d", "M176 64,272 64,176 64")


def test_a_kill_plane_and_far_off_shapes_do_not_shrink_the_level(qa, save_hills):
    plane, spare = {"x": -1e6, "y": -1e5, "w": 2e6, "h": 1e5 - 200, "type": "hazard"}, FLOOR | {"x": 9000, "y": 9000}
    save_hills(boxes=[FLOOR, BOULDER, plane, spare], goals=[COIN | {"name": "Level/Coins/Arc/Coin2"}])
    show(qa)

    expect(qa.page.locator(".map .sign").first).to_have_text("Coin2")
    box = qa.page.locator(".map").bounding_box()
    (left, _), (right, _) = pixel(qa, -64, 0), pixel(qa, 368, 0)
    assert box["x"] < left < right < box["x"] + box["width"]
    assert right - left > 0.9 * box["width"]


def test_editing_one_part_leaves_every_other_whole(designer, save_hills):
    before = save_hills()
    show(designer)

    move_start(designer, 7)
    for name in ("coin", "lift", "pad"):
        edit(designer, name)
        designer.click("Apply")
    designer.click("Save")
    expect(designer.page.locator("dialog li")).to_have_text(["The start moved to 7, 0."])
    designer.click("Cancel")

    after = saved(designer)
    assert {part: after[part] for part in HILLS} == {part: before[part] for part in HILLS} | {"start": {"x": 7, "y": 0}}


def test_a_designer_adds_moves_and_removes_movers_and_springs(designer, save_hills):
    save_hills(springs=[])
    show(designer)

    designer.choose("Spring")
    drag(designer, (-40, 0), (-20, 6))
    designer.enter("Speed upward", "400")
    designer.more("Discard changes")
    expect(designer.region("Springs")).to_have_count(0)
    designer.click("Undo")

    designer.choose("Mover")
    drag(designer, (0, 60), (40, 70))
    designer.page.mouse.click(*pixel(designer, 20, 105))
    designer.select("Type", "hazard")
    designer.enter("Name", "lift")
    designer.sees("Another mover has this name")
    designer.enter("Name", "saw")
    edit(designer, "lift")
    designer.field("Left").fill("150")
    designer.enter("Seconds for each round", "6")

    designer.choose("Start")
    designer.page.mouse.click(*pixel(designer, 90, 4))  # in the ramp, which is 16 high under the body's right side
    level = saved(designer)
    assert level["start"] == {"x": 90, "y": 16}
    assert level["springs"] == [{"x": -40, "y": 0, "w": 20, "h": 6, "vy": 400}]
    lift, saw = level["movers"]
    assert lift == LIFT | {
        "boxes": [LIFT["boxes"][0] | {"x": 150}],
        "polygons": [{"points": [[150, 24], [166, 16], [182, 24]], "type": "hazard"}],
        "path": [[0, 0, 0], [3, 96, 16], [6, 0, 0]],
    }
    box = {"x": 0, "y": 60, "w": 40, "h": 10, "type": "hazard"}
    assert saw == {"name": "saw", "boxes": [box], "path": [[0, 0, 0], [2, 0, 40], [4, 0, 0]]}

    designer.page.get_by_label("Actions for saw").click()
    designer.click("Remove")
    designer.click("Save")
    designer.sees("Removed 1 mover: saw")


def test_a_conflict_keeps_their_shapes_and_our_spring(designer, save_hills):
    save_hills()
    show(designer)
    edit(designer, "pad")
    designer.enter("Speed upward", "500")
    theirs = save_hills(polygons=[], movers=[LIFT | {"carries": False}], slide={"max_slides": 6})
    designer.expect_refusals(412)

    designer.save()
    for words in ("The polygons changed: 0 added, 1 removed", "Changed 1 mover: lift", "rules of its collisions"):
        designer.sees(words)
    designer.click("Combine both")

    level = saved(designer)
    assert level["springs"] == [PAD | {"vy": 500}]
    assert [level.get(part) for part in ("polygons", "movers", "slide")] == [None, theirs["movers"], theirs["slide"]]


def test_the_ghost_rides_a_mover_whose_platform_moves_with_it(qa, save_hills):
    save_hills(movers=[LIFT | {"path": [[0, 0, -20], [1.5, 96, 16], [3, 0, -20]]}])
    show(qa)
    assert qa.page.evaluate(IS_ON, [".top.all", 124, 30])  # the ramp
    assert qa.page.evaluate(IS_ON, [".mover .top.all", 176, 12])

    qa.page.mouse.click(*pixel(qa, 176, 12))

    qa.sees("The platform at")
    qa.page.wait_for_function(HAS_BOARDED)


def test_a_lost_platform_on_a_mover_is_marked_on_that_mover(designer, save_hills):
    save_hills(springs=[])
    designer.edit("hero", designer.project.get("profiles/hero"))

    designer.enter("Launch speed", "40")

    expect(designer.region("In its levels")).to_contain_text("LostOptional goal coin")
    expect(designer.page.locator(".map .mover .turned.lost")).to_have_count(1)
