"""Searching with wall jumps, dashes and ladders."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from hangtime.physics.character.keys import UP, Stretch
from hangtime.physics.character.replay import replay
from hangtime.physics.model.levels import Box, Place, Rectangle, Slide
from hangtime.physics.routes.hop_finder import HopFinder
from hangtime.physics.routes.search import find_routes
from hangtime.physics.stepping.budget import Budget
from tests.physics.examples import Dice, flight, jump
from tests.physics.routes.exhaustive import BODY, CLIMBER, MOVES, case_with, reachable, walled_room
from tests.physics.routes.test_search import FLOOR, exit_of, gap, level, proved, reached

DASH = {"dash_speed": 20, "dash_time": 0.2}
KICK = {"wall_jump_vx": 8, "wall_jump_vy": 12, "wall_jump_lock": 0.45}  # too long a lock to climb one wall
SHAFT = level(FLOOR, Box(3, 0, 3, 12), Box(-1, 2, 1, 10), goal=(4, 12, 1, 1))
CLIFF = level(FLOOR, Box(3, 0, 3, 12), goal=(4, 12, 1, 1))


@pytest.mark.parametrize("move", MOVES)
def test_it_agrees_with_trying_every_input_on_random_levels(move):
    cases = [case_with(move, Dice(seed)) for seed in range(20, 34)]
    pairs = [
        (reached(proved(*case)), reachable(*case, most_states=1_000_000 if move == "ladder" else 400_000))
        for case in cases
    ]
    pairs = [(found, truth) for found, truth in pairs if truth is not None]
    assert len(pairs) >= 6
    assert all(found <= truth for found, truth in pairs)
    assert sum(len(found) for found, _ in pairs) >= 0.98 * sum(len(truth) for _, truth in pairs) > 0


@pytest.mark.parametrize("slides", [False, True])
@pytest.mark.parametrize("fps", [30, 144])
@pytest.mark.parametrize(
    ("move", "place", "params", "ladders"),
    [
        ("dash", gap(9), DASH, ()),
        ("wall_jump", SHAFT, KICK, ()),
        ("wall_jump", CLIFF, KICK | {"wall_jump_lock": 0.1, "wall_slide_speed": 2}, ()),
        ("climb", CLIFF, {}, (Rectangle(2, 0, 1, 12),)),
        ("climb", CLIFF, {}, (Rectangle(-1, 2, 1, 10),)),  # jumped onto, and off again
    ],
)
def test_a_goal_that_needs_a_move_is_reached_only_with_it_and_names_it(move, place, params, ladders, fps, slides):
    place = replace(place, slide=Slide.of(BODY) if slides else None)
    assert not exit_of(place, fps).reached
    assert move in exit_of(replace(place, ladders=ladders), fps, **params).moves


def test_a_wall_jump_that_comes_back_lower_does_not_climb_one_wall():
    assert not exit_of(CLIFF, **KICK).reached


def test_a_move_is_not_used_where_a_jump_does_as_well():
    assert exit_of(gap(2), **DASH, **KICK).moves == ["jump"]


@pytest.mark.parametrize("fps", [30, 60])
def test_slack_covers_the_press_of_a_dash(fps):
    """Under a low roof no jump helps. The dash must begin on the floor, and end over the far side."""
    width, roof = 4, Box(-6, 0.9, 30, 1)
    place = level(FLOOR, Box(4 + width, -1, 8, 1), roof, goal=(10 + width, 0, 1, 0.5), start=(-4, 0))
    played = flight(jump(**DASH, air_dashes=0))

    def arrives(run):
        inputs = [Stretch(run, 1), Stretch(1, 1, dash=True), Stretch(3 * fps, 1)]
        return bool(replay(played, [1 / fps], inputs, place).goals)

    window = sum(map(arrives, range(1, 2 * fps)))
    route = proved(played, fps, place).goals[0]
    assert 0 < window < fps / 4
    assert "dash" in route.moves
    assert route.slack == pytest.approx(window / fps)


def test_a_roof_that_is_sealed_off_costs_no_flood():
    room = Box(-7, -1, 1, 22), Box(30, -1, 1, 22), Box(-6, -1, 36, 1), Box(-6, 20, 36, 1)
    sealed, skylight = room, (*room[:3], Box(-6, 20, 33, 1))

    def search(boxes):
        played = replace(flight(jump(**KICK, **DASH)), budget=Budget())
        left = played.budget.left
        return find_routes(played, 60, level(*boxes, goal=(0, 21, 1, 1))).goals[0].reached, left - played.budget.left

    (in_sealed, little), (by_skylight, much) = search(sealed), search(skylight)
    assert not in_sealed
    assert not by_skylight
    assert little < much / 2


def test_a_goal_behind_a_gap_just_as_wide_as_the_body_is_not_sealed_off():
    floor = Box(-6, -1, 7 - BODY.w / 2, 1), Box(1 + BODY.w / 2, -1, 5, 1)
    cellar = Box(-6, -5, 13, 1), Box(-7, -5, 1, 9), Box(6, -5, 1, 9), Box(-7, 4, 14, 1)
    place = level(*floor, *cellar, goal=(4, -4, 1, 1))
    assert exit_of(place, **KICK).reached


def test_moving_a_dash_does_not_press_a_held_jump_again():
    route = exit_of(gap(9), **DASH, jump_buffer=0.1)
    held = [each.jump for each in route.legs[0].inputs]
    assert sum(now and not before for before, now in pairwise([False, *held])) == 1


def test_a_dash_that_is_pressed_on_the_ground_can_begin_in_the_air():
    params, place = DASH | {"air_dashes": 0, "dash_delay": 0.3}, gap(8)
    plays = ([Stretch(run, 1), Stretch(1, 1, dash=True), Stretch(200, 1, jump=True)] for run in range(15, 30))
    assert any(replay(flight(jump(**params)), [1 / 60], inputs, place).goals for inputs in plays)
    assert exit_of(place, **params).moves == ["dash", "jump"]


@pytest.mark.parametrize(("seed", "least"), [(5, 3), (7, 3), (10, 1)])
def test_a_dash_does_not_hide_a_way_that_needs_none(seed, least):
    """`least` is in frames of slack."""
    for params in CLIMBER | {"dash_speed": 0}, CLIMBER:
        assert (exit_of(walled_room(Dice(seed)), **params).slack or 0) >= least / 60 - 1e-9


def test_a_play_that_ends_bobbing_at_the_top_of_a_ladder_is_soon_given_up():
    played, place = flight(jump()), replace(gap(2), ladders=(Rectangle(0, 0, 2, 3),))
    finder = HopFinder(played, 60, place)
    left = finder.work_left
    keys, _, _ = finder.centred(finder.at_rest(Place(1, 0)), np.full(60, UP), 0, 0.05)
    assert not len(keys)
    assert left - finder.work_left < 20_000  # steps; the longest reply has 100,000 frames
