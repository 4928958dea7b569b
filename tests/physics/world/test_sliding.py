"""What real Godot is not needed for: results that follow from a formula, in pixels and in metres."""

import math
from dataclasses import replace

import pytest

from hangtime.errors import TooMuchWork
from hangtime.physics.character.keys import Stretch
from hangtime.physics.character.replay import replay
from hangtime.physics.stepping.budget import Budget
from tests.physics.examples import flight, jump
from tests.physics.hills import level_of

FLOOR = {"x": -200, "y": -32, "w": 800, "h": 32}
GRAVITY, SPEED = 900, 120
MARGIN = 0.1  # px; a little over Godot's safe margin


def frames_of(inputs, unit=1, params=None, **parts):
    """`unit` is a pixel's length. The longer side of the body is 32 of them."""

    def scaled(value):
        if isinstance(value, dict):
            return {name: each if name == "slide" else scaled(each) for name, each in value.items()}
        if isinstance(value, list):
            return list(map(scaled, value))
        return value * unit if type(value) in (int, float) else value

    level = scaled({"body": {"w": 16, "h": 32}, "start": {"x": 0, "y": 0}, "boxes": [FLOOR]} | parts)
    numbers = scaled({"v0": 300, "gravity_up": GRAVITY, "gravity_down": GRAVITY, "run_speed": SPEED})
    return replay(flight(jump(**numbers | (params or {}))), [1 / 60], inputs, level_of(level))


def ramp(degrees):
    return {"points": [[20, 0], [320, 0], [320, 300 * math.tan(math.radians(degrees))]]}


def lift(dx, dy, **more):
    path = [[0, 0, 0], [10, 10 * dx, 10 * dy], [20, 0, 0]]
    return {"name": "lift", "boxes": [{"x": -40, "y": -8, "w": 80, "h": 8}], "path": path} | more


@pytest.mark.parametrize("unit", [1, 1 / 32])
@pytest.mark.parametrize(
    ("degrees", "limit", "climbs"), [(30, 45, True), (45, 45, True), (47, 45, False), (60, 65, True)]
)
def test_a_slope_is_a_floor_up_to_the_stated_angle(degrees, limit, climbs, unit):
    slide = {"floor_max_angle_deg": limit}

    end = frames_of([Stretch(120, 1)], unit, polygons=[ramp(degrees)], slide=slide).frames[-1]

    corner = end.x / unit + 8  # the foot that is on the slope
    assert end.grounded
    assert (corner > 40) == climbs
    assert end.y / unit == pytest.approx(max(0, corner - 20) * math.tan(math.radians(degrees)), abs=3 * MARGIN)


@pytest.mark.parametrize("unit", [1, 1 / 32])
def test_a_round_body_rests_on_a_corner_as_a_circle_does(unit):
    ball, start = {"w": 32, "h": 32, "radius": 16}, {"x": -208, "y": 5}

    end = frames_of([Stretch(60)], unit, body=ball, start=start).frames[-1]

    assert end.grounded
    assert (end.x / unit, end.y / unit) == pytest.approx((-208, math.sqrt(16**2 - 8**2) - 16), abs=3 * MARGIN)


@pytest.mark.parametrize(("radius", "goals"), [(0, ["coin"]), (2, ["coin"]), (10, [])])
def test_a_round_goal_is_not_touched_at_its_corner(radius, goals):
    coin = {"name": "coin", "x": 6, "y": 30, "w": 20, "h": 20, "radius": radius}  # its corner is 2 px in, both ways
    assert frames_of([Stretch(5)], goals=[coin], collisions="slide").goals == goals


@pytest.mark.parametrize(("dx", "dy"), [(30, 0), (0, 30), (-20, -40)])
def test_a_platform_carries_the_body(dx, dy):
    frames = frames_of([Stretch(120)], boxes=[], movers=[lift(dx, dy)]).frames
    assert (frames[120].x - frames[60].x, frames[120].y - frames[60].y) == pytest.approx((dx, dy), abs=MARGIN)
    assert all(each.grounded for each in frames[60:])


def test_one_that_does_not_carry_slides_from_under_it():
    end = frames_of([Stretch(60)], boxes=[], movers=[lift(30, 0, carries=False)]).frames[-1]
    assert (end.x, end.grounded) == (pytest.approx(0, abs=MARGIN), True)


@pytest.mark.parametrize(
    ("on_leave", "dy", "gained"),
    [
        ("add_velocity", -30, -30),
        ("add_upward_velocity", -30, 0),
        ("add_upward_velocity", 30, 30),
        ("do_nothing", 30, 0),
    ],
)
def test_a_jump_takes_the_speed_of_the_platform_that_it_leaves(on_leave, dy, gained):
    inputs, slide = [Stretch(60), Stretch(1, 0, True)], {"platform_on_leave": on_leave}
    end = frames_of(inputs, boxes=[], movers=[lift(0, dy)], slide=slide).frames[-1]
    assert end.vy == pytest.approx(300 - GRAVITY / 60 + gained)


def test_a_path_repeats_and_a_hazard_on_it_kills_when_it_arrives():
    saw = {"name": "saw", "boxes": [{"x": -100, "y": 0, "w": 10, "h": 10, "type": "hazard"}]}
    there_and_over = saw | {"path": [[0, 0, 0], [1, 60, 0]]}  # then back at once, never nearer than 22 px

    assert not frames_of([Stretch(300)], movers=[there_and_over]).died
    hit = frames_of([Stretch(300)], movers=[saw | {"path": [[0, 0, 0], [4, 200, 0]]}])
    assert (hit.died, hit.frames[-1].t) == (True, pytest.approx(82 / 50, abs=1 / 60))


@pytest.mark.parametrize("collisions", ["axes", "slide"])
def test_a_spring_sets_the_speed_once_and_letting_go_does_not_cut_it(collisions):
    spring = {"x": 30, "y": 0, "w": 40, "h": 60, "vy": 450, "vx": -30}
    keeps_speed = {"release_speed_scale": 0.2, "air_decel": 1e-6}

    frames = frames_of(
        [Stretch(12 + (collisions == "slide"), 1), Stretch(50)],
        1,
        keeps_speed | {"ground_decel": 1e-6},
        springs=[spring],
        collisions=collisions,
    ).frames

    assert max(each.y for each in frames) == pytest.approx(450**2 / (2 * GRAVITY) - 450 / 120, abs=2 * MARGIN)
    assert frames[-1].vx == pytest.approx(-30, abs=0.01)


def test_a_crowd_of_shapes_counts_as_work():
    level = level_of(
        {"body": {"w": 16, "h": 32}, "start": {"x": 0, "y": 0}, "boxes": [FLOOR] * 2000, "collisions": "slide"}
    )
    with pytest.raises(TooMuchWork):
        replay(replace(flight(jump()), budget=Budget(100_000)), [1 / 60], [Stretch(10_000)], level)
