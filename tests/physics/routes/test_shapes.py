"""Routes among slopes, movers and springs, in pixels."""

import pytest

from hangtime.physics.character.keys import Stretch
from hangtime.physics.character.replay import replay
from hangtime.physics.routes.search import find_routes
from tests.physics.examples import Dice
from tests.physics.hills import flight_with, hard_hills, level_of, reached_at_random

HERO = {"v0": 300, "gravity": 900, "run_speed": 120, "accel": 1e6, "is_stock": False}  # 47 px high and 78 px far


def box(x, y, w, h, **more):
    return {"x": x, "y": y, "w": w, "h": h} | more


def mover(shape, *path, name="lift"):
    return {"name": name, "boxes": [shape], "path": [[0, 0, 0], *path]}


def level(*boxes, goal, **parts):
    common = {"body": {"w": 14, "h": 14}, "start": {"x": 10, "y": 0}, "collisions": "slide"}
    return level_of(common | {"boxes": list(boxes), "goals": [box(*goal, 10, 10, name="exit")]} | parts)


def proved(level, fps=60, **changes):
    played = flight_with(**HERO | changes)
    found = find_routes(played, fps, level)
    for goal in (each for each in found.goals if each.reached):
        assert goal.name in replay(played, [1 / fps], goal.legs[0].inputs, level).goals
    return found


def exit_of(level, **changes):
    return proved(level, **changes).goals[0]


GROUND = box(0, -20, 60, 20)


def test_it_finds_what_random_play_reaches():
    possible = found = 0
    for dice in map(Dice, range(20)):
        numbers, document = hard_hills(dice)
        reached = {goal.name for goal in proved(level_of(document), **numbers).goals if goal.reached}
        truth = reached_at_random(dice, numbers, level_of(document), 20)
        possible, found = possible + len(truth), found + len(truth & reached)

    assert found >= 0.98 * possible >= 40


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_it_waits_for_a_ferry_and_rides_it(fps):
    ferry = mover(box(420, -8, 40, 8), [4, -340, 0], [8, 0, 0])
    far_side = box(480, -20, 60, 20)

    found = proved(level(GROUND, far_side, goal=(520, 0), movers=[ferry]), fps)

    assert found.goals[0].slack >= 0.25
    assert sum(each.frames for each in found.goals[0].legs[0].inputs) > 7 * fps  # out and back, less a jump at each end
    assert [(each.x, each.w, each.mover) for each in found.platforms] == [
        (0, 60, None),
        (420, 40, "lift"),
        (480, 60, None),
    ]
    assert not exit_of(
        level(GROUND, far_side, goal=(520, 0), movers=[ferry | {"path": [[0, 0, 0], [4, 0, 9]]}])
    ).reached


def test_it_changes_between_ferries_whose_periods_differ():
    first = mover(box(70, -8, 40, 8), [1.5, 150, 0], [3, 0, 0])
    second = mover(box(330, -8, 40, 8), [2, 200, 0], [4, 0, 0], name="other")
    assert exit_of(level(GROUND, box(600, -20, 60, 20), goal=(640, 0), movers=[first, second])).reached


@pytest.mark.parametrize("open_for", [0.35, 0.6])
def test_the_moment_to_set_out_counts_toward_slack(open_for):
    """A gate of fire fills a low corridor, and is gone for a moment every 3 s."""
    gate = box(100, 0, 10, 40, type="hazard")
    path = [2, 0, 0], [2.001, 0, 500], [2 + open_for, 0, 500], [2.001 + open_for, 0, 0], [3, 0, 0]
    corridor = level(box(0, -20, 200, 20), box(0, 15, 200, 20), goal=(180, 0), movers=[mover(gate, *path)])
    runs = ([Stretch(wait), Stretch(120, 1)] for wait in range(1, 181))
    window = sum(bool(replay(flight_with(**HERO), [1 / 60], inputs, corridor).goals) for inputs in runs) / 60

    assert window == pytest.approx(open_for - 24 / 120, abs=2 / 60)
    assert exit_of(corridor).slack == pytest.approx(window, abs=1.01 / 60)


def test_a_rider_moves_to_the_end_of_a_lift_that_rises_under_a_ledge():
    lift, ledge = mover(box(70, -8, 64, 8), [3, 0, 200], [6, 0, 0]), box(86, 180, 200, 20)
    assert exit_of(level(GROUND, ledge, goal=(260, 200), movers=[lift])).reached


def test_it_crosses_a_pit_whose_whole_floor_a_hazard_patrols():
    pit, far_side = box(60, -50, 200, 20), box(260, -50, 60, 50)
    slime = mover(box(60, -30, 10, 12, type="hazard"), [3, 190, 0], [6, 0, 0])

    found = proved(level(box(0, -50, 60, 50), pit, far_side, goal=(300, 0), movers=[slime]))

    assert found.goals[0].slack >= 0.05
    assert [each.x for each in found.platforms] == [0, 260]


@pytest.mark.parametrize("collisions", ["axes", "slide"])
def test_springs_lead_on_to_each_other_and_no_higher_than_they_throw(collisions):
    def reaches(height):
        springs = [box(40, 0, 16, 4, vy=500), box(130, 100, 16, 4, vy=500)]  # each throws 135 px up
        return exit_of(level(GROUND, goal=(200, height), springs=springs, collisions=collisions)).reached

    assert reaches(240)
    assert not reaches(260)


@pytest.mark.parametrize("body", [{"w": 14, "h": 14}, {"w": 14, "h": 14, "radius": 7}])
def test_a_hill_is_one_platform_that_is_searched_to_its_far_foot(body):
    """Running down it, the body skips."""
    outline = [[0, 0], [60, 0], [160, 80], [200, 80], [300, 0], [500, 0]]
    hill = {"points": [*outline, [500, -20], [0, -20]]}

    found = proved(level(box(540, 20, 40, 10), goal=(560, 30), polygons=[hill], body=body))

    assert found.goals[0].slack >= 0.1
    ground, ledge = found.platforms
    assert (ground.x, ground.w, ledge.points) == (0, 500, None)
    for x, y in ground.points:
        assert y == pytest.approx(max(0, min(80, 0.8 * (x - 60), 0.8 * (300 - x))), abs=0.5)


def test_the_floor_under_a_one_way_ramp_is_another_platform():
    ramp = {"points": [[100, 0], [300, 100], [300, 96], [108, 0]], "type": "one_way"}
    found = proved(level(box(0, -20, 400, 20), goal=(200, 0), polygons=[ramp]))
    assert [each.reached for each in (*found.goals, *found.platforms)] == [True] * 3


def test_a_body_that_is_wedged_between_steep_slopes_ends_the_search():
    funnel = [{"points": [[60, 0], [90, -90], [60, -90]]}, {"points": [[120, 0], [120, -90], [90, -90]]}]
    assert not exit_of(level(GROUND, goal=(85, -120), polygons=funnel)).reached


def test_a_route_presses_nothing_on_the_first_tick_when_godot_is_on_no_floor():
    assert exit_of(level(GROUND, goal=(5, 40))).legs[0].inputs[0].jump is False


def test_a_fast_landing_on_a_short_lift_does_not_end_the_route():
    lift, ledge = mover(box(150, -8, 32, 8), [3, 0, 200], [6, 0, 0]), box(200, 180, 100, 20)
    tower = level(box(-200, -20, 260, 20), ledge, goal=(260, 200), movers=[lift])
    assert all(exit_of(tower, run_speed=speed, accel=500).reached for speed in range(180, 260, 10))
