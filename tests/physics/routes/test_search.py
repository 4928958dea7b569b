import json
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from hangtime.errors import Invalid, TooMuchWork
from hangtime.inputs.levels import load_level
from hangtime.physics.character.keys import Stretch
from hangtime.physics.character.replay import replay
from hangtime.physics.model.levels import Box, Goal, Level, Link, Place, Rectangle
from hangtime.physics.routes.search import find_routes
from hangtime.physics.stepping.budget import Budget
from tests.physics.examples import Dice, flight, flight_of, jump, shot
from tests.physics.routes.exhaustive import BODY, reachable, small_case

# Each with the goals that a separate program reached by trying every input.
SMALL_LEVELS = json.loads((Path(__file__).parent / "data/small_levels.json").read_text())
FLOOR = Box(-6, -1, 10, 1)


def level(*boxes, goal, links=(), start=(1, 0)):
    return Level(BODY, Place(*start), boxes, (Goal(*goal, "exit"),), links)


def gap(width):
    return level(FLOOR, Box(4 + width, -1, 8, 1), goal=(10 + width, 0, 1, 1))


def proved(played, fps, level):
    """The routes, once `replay` has confirmed each goal's."""
    found = find_routes(played, fps, level)
    for goal in (goal for goal in found.goals if goal.reached):
        assert goal.legs[0].start == level.start
        for leg, following in pairwise(goal.legs):
            entries = [Goal(**vars(link.entry), name="link") for link in level.links if link.exit == following.start]
            assert replay(played, [1 / fps], leg.inputs, replace(level, goals=tuple(entries)), leg.start).goals
        assert goal.name in replay(played, [1 / fps], goal.legs[-1].inputs, level, goal.legs[-1].start).goals
    return found


def reached(routes):
    return {goal.name for goal in routes.goals if goal.reached}


def exit_of(level, fps=60, loop=None, **params):
    return proved(flight(jump(**params), **loop or {}), fps, level).goals[0]


def test_it_agrees_with_a_separate_program_that_tries_every_input():
    for case in SMALL_LEVELS:
        asked = case["request"]
        found = proved(flight_of(asked), asked["fps"], load_level(asked["level"])[0].level)
        assert reached(found) == set(case["reachable"])


def test_it_agrees_with_trying_every_input_on_random_levels():
    cases = [small_case(Dice(seed), boxes=5) for seed in range(30)]
    pairs = [(reached(proved(*case)), reachable(*case, most_states=300_000)) for case in cases]
    pairs = [(found, truth) for found, truth in pairs if truth is not None]

    assert all(found <= truth for found, truth in pairs)
    assert sum(len(found) for found, _ in pairs) >= 0.98 * sum(len(truth) for _, truth in pairs) >= 40


@pytest.mark.parametrize("seed", range(12))
def test_any_controller_at_any_rate_gets_proofs_and_the_same_verdicts_without_them(seed):
    dice = Dice(seed)
    params = dice.jump_params() | dice.steering_params() | dice.sometimes(coyote_time=(0, 0.2), jump_buffer=(0, 0.2))
    loop = dice.choice([{}, {"tick_rate": 50}, {"tick_rate": 60, "interpolate": True, "logic": "frame"}])
    played, fps = flight(jump(**params, air_jumps=seed % 3), **loop), dice.choice([30, 60, 144, 240])
    level = small_case(dice)[2]

    full, bare = proved(played, fps, level), find_routes(played, fps, level, proofs=False)

    assert reached(bare) == reached(full)
    assert [each.reached for each in bare.platforms] == [each.reached for each in full.platforms]
    assert find_routes(played, fps, level) == full


TRICKS = {
    "turn in mid-air": level(FLOOR, Box(-6, 1.2, 10, 0.5), goal=(0, 1.7, 1, 0.2), start=(0, 0)),
    "tap under a ceiling": level(FLOOR, Box(-6, 2.2, 20, 1, "hazard"), Box(6.8, -1, 4, 1), goal=(10, 0, 0.5, 0.5)),
    "walk off an edge": level(FLOOR, Box(-6, 1, 20, 1, "hazard"), Box(6, -5, 4, 1), goal=(9, -4, 1, 1)),
    "round an overhang": level(FLOOR, Box(-1, -5, 4.6, 1), goal=(0, -4, 1, 1)),
    "up through a one-way": level(FLOOR, Box(-9, 1.9, 20, 0.1, "one_way"), goal=(0, 3.5, 1, 1)),
    "into a slot in a wall": level(FLOOR, Box(6, -9, 3, 7), Box(6, -1, 3, 9), goal=(8, -2, 1, 1)),
}


@pytest.mark.parametrize("fps", [30, 60, 240])
@pytest.mark.parametrize("steering", [{}, {"ground_accel": 90, "air_accel": 90}])
@pytest.mark.parametrize("trick", TRICKS)
def test_it_plays_as_people_do(trick, steering, fps):
    assert exit_of(TRICKS[trick], fps, **steering).reached


def test_the_tap_is_needed():
    assert not exit_of(TRICKS["tap under a ceiling"], hold_penalty=1).reached


def clearing_presses(played, fps, width):
    """How many frames of a run to the right a held jump clears the gap from, by trying each."""
    tries = ([Stretch(run, 1), Stretch(3 * fps, 1, True)] for run in range(2 * fps))
    return sum(
        bool(replay(played, [1 / fps], inputs, replace(gap(width), start=Place(-5, 0))).goals) for inputs in tries
    )


@pytest.mark.parametrize(("fps", "loop"), [(30, {}), (60, {}), (144, {"tick_rate": 60})])
@pytest.mark.parametrize("width", [3, 5, 6.5])
def test_slack_is_the_time_in_which_the_press_works(width, fps, loop):
    presses = clearing_presses(flight(jump(coyote_time=0.1), **loop), fps, width)
    slack = exit_of(replace(gap(width), start=Place(-5, 0)), fps, loop, coyote_time=0.1).slack
    assert slack == pytest.approx(presses / fps, abs=1.01 / fps if loop else 1e-9)


def test_the_last_coyote_frame_is_taken_and_marked_as_frame_perfect():
    played = flight(jump(coyote_time=0.1))
    width = next(width / 20 for width in range(146, 130, -1) if clearing_presses(played, 60, width / 20) == 1)
    found = proved(played, 60, replace(gap(width), start=Place(-5, 0)))

    assert found.goals[0].slack == pytest.approx(1 / 60)
    assert [each.hop.frame_perfect for each in found.platforms] == [False, True]
    assert not exit_of(gap(width)).reached


def test_it_prefers_stepping_stones_or_an_air_jump_to_one_tight_jump():
    stones = replace(gap(6), boxes=(*gap(6).boxes, Box(6, -1, 2, 1)))

    assert exit_of(gap(6)).slack < 0.1
    assert exit_of(stones).slack > 0.25
    assert exit_of(gap(6), air_jumps=1).slack > 0.25


def test_a_walk_has_all_the_slack_there_is():
    found = exit_of(level(FLOOR, goal=(3, 0, 1, 1)))
    assert (found.slack, found.legs[0].inputs) == (1, [Stretch(13, 1)])  # 1.625 at 8 a second


SHAFT = Box(-6, 1.2, 4, 0.5), Box(-1.15, 1.2, 5.15, 0.5), Box(-7, -1, 1, 9), Box(4, -1, 1, 9)  # 0.1 wider than the body
FROM_A_STANDSTILL = {
    "over the start": level(FLOOR, goal=(1, 3, 0.01, 0.01)),
    "over the floor": level(FLOOR, goal=(-3, 3, 0.01, 0.01)),
    "from a start at the edge": replace(gap(5.8), start=Place(4.3, 0)),
    "from a thin pillar": level(Box(0, -1, 2, 1), Box(5, -1, 0.1, 1), Box(9, -1, 3, 1), goal=(11, 0, 1, 1)),
}


@pytest.mark.parametrize("fps", [30, 60, 240])
@pytest.mark.parametrize("case", FROM_A_STANDSTILL)
def test_a_press_that_can_wait_has_all_the_slack_there_is(case, fps):
    assert exit_of(FROM_A_STANDSTILL[case], fps).slack == 1


@pytest.mark.parametrize("steering", [{}, {"ground_accel": 60, "air_accel": 20}])
def test_a_jump_up_a_narrow_shaft_is_not_tight(steering):
    assert exit_of(level(FLOOR, *SHAFT, goal=(2, 1.7, 1, 1)), 240, **steering).slack >= 0.05


@pytest.mark.parametrize("fps", [60, 120, 240])
@pytest.mark.parametrize("offset", [0, 0.3, 0.6])
def test_a_window_between_the_first_take_offs_is_found(offset, fps):
    """The jump must clear one hazard and stay under another."""
    boxes = FLOOR, Box(2, 0, 0.7, 1.9, "hazard"), Box(-6, 3.5, 20, 1, "hazard")
    hurdle, played = level(*boxes, goal=(3.5, 0, 0.5, 0.2), start=(-5 + offset, 0)), flight(jump(hold_penalty=1))
    tries = ([Stretch(run, 1), Stretch(fps // 2, 1, True), Stretch(fps)] for run in range(fps))
    cleared = [replay(played, [1 / fps], inputs, hurdle) for inputs in tries]
    presses = sum(each.frames[-1].x > 2.7 + BODY.w / 2 or bool(each.goals) for each in cleared)

    assert 0.05 <= presses / fps < 0.125
    assert proved(played, fps, hurdle).goals[0].slack >= 0.05 - 1e-9


@pytest.mark.parametrize("start", [1, 150, 299])
def test_a_long_floor_is_searched_from_end_to_end(start):
    coins = tuple(Goal(x, 3, 0.5, 0.5, f"coin at {x}") for x in range(0, 300, 13))
    boxes = Box(0, -1, 300, 1), Box(-9, -1, 4, 1), Box(305, -1, 4, 1)
    found = proved(flight(jump(ground_accel=20)), 30, Level(BODY, Place(start, 0), boxes, coins))

    assert all(each.reached and each.slack > 0.1 for each in (*found.goals, *found.platforms))


def test_a_landing_that_slides_off_does_not_end_the_route():
    ledges = (0, -1, 5, 1), (8, -1, 3, 1), (8, 1, 1, 1), (13, 0, 2, 1), (15, 2, 2, 1), (13, 4, 3, 1)
    tower = level(*(Box(*each) for each in ledges), Box(-1, -1, 1, 12), Box(12, 7, 3, 1, "one_way"), goal=(13, 8, 1, 1))
    for run_speed in (8.8, 8.9, 8.996, 9.1, 9.2):  # the last jump goes straight up, so no speed should matter to it
        assert exit_of(tower, v0=14.0645, run_speed=run_speed, ground_accel=82.4, air_accel=16.914).reached


def test_it_backs_up_for_a_run():
    slow = {"ground_accel": 5, "air_accel": 0.1}
    assert exit_of(replace(gap(5.5), start=Place(3.5, 0)), **slow).legs[0].inputs[0].move == -1
    assert not exit_of(level(Box(2, -1, 2, 1), *gap(5.5).boxes[1:], goal=(12, 0, 1, 1), start=(3, 0)), **slow).reached


@pytest.mark.parametrize("fps", [30, 240])
def test_short_by_is_what_the_jump_lacks(fps):
    apex = 12**2 / (2 * 30) - 12 / (2 * fps)  # of semi-implicit Euler
    found = exit_of(level(FLOOR, goal=(0, 5, 1, 1)), fps)
    assert (found.reached, found.legs, found.short_by) == (False, None, pytest.approx(5 - BODY.h - apex, abs=0.005))


def test_each_link_begins_a_leg():
    tower = FLOOR, Box(0, 9, 4, 1), Box(20, 29, 4, 1)
    links = Link("ladder", Rectangle(3, 0, 1, 1), Place(1, 10)), Link("door", Rectangle(3, 12, 1, 1), Place(21, 33))

    found = exit_of(level(*tower, goal=(23, 30, 1, 1), links=links))

    assert [leg.start for leg in found.legs] == [Place(1, 0), Place(1, 10), Place(21, 33)]
    assert not exit_of(level(*tower, goal=(23, 30, 1, 1), links=links[1:])).reached


def test_a_link_into_a_wall_leads_nowhere():
    buried = Link("door", Rectangle(3, 0, 1, 1), Place(21, 30))
    assert not exit_of(level(FLOOR, Box(20, 29, 4, 4), goal=(20, 30, 4, 1), links=(buried,))).reached


def test_platforms_are_where_the_body_can_stand():
    boxes = Box(0, -1, 5, 1), Box(5, -1, 7, 1), Box(3, 0, 1, 1), Box(7, 0, 1, 0.2, "hazard"), Box(10, 0.5, 2, 9)
    found = find_routes(flight(jump()), 60, level(*boxes, goal=(0, 0, 1, 1)))

    surfaces = [(each.x, each.y, each.w, each.reached) for each in found.platforms]
    assert surfaces == [(0, 0, 3, True), (4, 0, 3, True), (8, 0, 2, True), (3, 1, 1, True), (10, 9.5, 2, False)]


def test_a_platforms_hops_add_up_to_a_route_that_lands_on_it():
    played, level = flight_of(SMALL_LEVELS[9]["request"]), load_level(SMALL_LEVELS[9]["request"]["level"])[0].level
    platforms = find_routes(played, 30, level).platforms

    def inputs_to(hop):
        return (inputs_to(platforms[hop.after].hop) if hop.after is not None else []) + hop.legs[0].inputs

    assert sum(each.reached for each in platforms) == 7
    for each in (each for each in platforms if each.reached):
        last = replay(played, [1 / 30], inputs_to(each.hop), level).frames[-1]
        assert (Place(last.x, last.y), last.y, last.grounded) == (each.hop.landing, each.y, True)
        assert each.x - BODY.w / 2 < last.x < each.x + each.w + BODY.w / 2


@pytest.mark.parametrize("share", [0.05, 0.3, 0.6, 0.99])
def test_a_search_that_runs_out_of_work_says_so(share):
    whole = flight(jump())
    find_routes(whole, 60, gap(6.6), proofs=False)
    allowed = Budget(int((Budget().left - whole.budget.left) * share))

    with pytest.raises(TooMuchWork):
        find_routes(replace(whole, budget=allowed), 60, gap(6.6), proofs=False)


def test_what_cannot_be_searched_is_refused():
    with pytest.raises(TooMuchWork, match="frames to cross"):
        exit_of(level(Box(0, -1, 1e9, 1), goal=(5, 0, 1, 1)))
    with pytest.raises(TooMuchWork, match="frames to cross"):
        exit_of(gap(3), ground_accel=1e-9)
    with pytest.raises(Invalid, match="never lands"):
        exit_of(gap(3), 240, {"round_velocity": True})
    with pytest.raises(Invalid, match="jump"):
        find_routes(flight(shot()), 60, gap(3))


def test_a_floor_that_is_too_long_is_refused_before_much_is_spent():
    played = flight(jump())
    with pytest.raises(TooMuchWork, match="frames to cross"):
        find_routes(played, 240, level(Box(0, -1, 4800, 1), goal=(5, 0, 1, 1)))
    assert Budget().left - played.budget.left < Budget().left / 1000


def test_a_level_with_nowhere_to_stand_or_a_body_that_cannot_run_is_searched_too():
    assert exit_of(level(Box(0, -5, 2, 1, "hazard"), goal=(0, -3, 1, 1))).reached
    assert exit_of(level(FLOOR, goal=(1, 2, 1, 1)), run_speed=0).reached
    assert exit_of(level(FLOOR, goal=(3, 0, 1, 1)), run_speed=0).short_by == 3 - 1 - BODY.w / 2


@pytest.mark.parametrize(("overspeed_scale", "width"), [(0, 10), (0.1, 8.5)])
def test_it_hops_along_a_platform_to_gather_the_speed_that_a_gap_needs(overspeed_scale, width):
    kicked = {"ground_accel": 30, "takeoff_boost": 3, "overspeed_scale": overspeed_scale}
    one_jump = (8 + 3) * (12 / 30 + (2 * 2.4 / 55) ** 0.5) + BODY.w
    assert one_jump < width

    found = exit_of(gap(width), **kicked)

    assert found.reached
    assert sum(each.jump for each in found.legs[0].inputs) > 1
    assert not exit_of(gap(width), **kicked | {"overspeed_scale": 1}).reached
