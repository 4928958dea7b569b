import math

import pytest

from hangtime.physics.exact.arc import exact_arc
from hangtime.physics.stepping.flight import Flight
from tests.physics.controller import fly
from tests.physics.examples import Dice, jump, run_at

AIRTIME = 0.4 + math.sqrt(2 * 2.4 / 55)


@pytest.mark.parametrize(
    ("params", "start_speed", "distance"),
    [
        ({}, 0, 8 * AIRTIME),
        ({"ground_accel": 20}, 0, 8 * AIRTIME - 8**2 / (2 * 20)),
        ({"ground_accel": 5}, 0, 5 * AIRTIME**2 / 2),
        ({"ground_accel": 20, "takeoff_boost": 2, "overspeed_scale": 0.5}, None, 8 * AIRTIME + 2**2 / (2 * 10)),
        ({"takeoff_boost": 2, "overspeed_scale": 0}, None, 10 * AIRTIME),
        ({"ground_accel": 20, "apex_boost": 2}, None, 8 * AIRTIME + 2**2 / (2 * 20)),
        ({"takeoff_boost": 2}, None, 8 * AIRTIME),
        ({"ground_accel": 20, "turn_scale": 2}, -4, -(4**2) / (2 * 40) + 8 * (AIRTIME - 0.1) - 8**2 / (2 * 20)),
        ({"ground_accel": 24, "steering": "proportional"}, 0, 8 * AIRTIME - 8 * (1 - math.exp(-3 * AIRTIME)) / 3),
        ({"apex_threshold": 3, "apex_speed_scale": 1.5}, None, 8 * AIRTIME + 4 * (3 / 30 + 3 / 55)),
    ],
)
def test_the_range_follows_its_formula(params, start_speed, distance):
    assert exact_arc(jump(**params), start_speed=start_speed).range == pytest.approx(distance, rel=1e-12)


@pytest.mark.parametrize(("start_speed", "v0"), [(0, 12), (4, 13.5), (-4, 13.5), (None, 15), (20, 15)])
def test_a_run_adds_its_share_of_the_bonus(start_speed, v0):
    assert exact_arc(jump(run_jump_bonus=3), start_speed=start_speed).apex_height == pytest.approx(v0**2 / 60)


@pytest.mark.parametrize("seed", range(40))
def test_a_game_agrees_with_the_stepper_and_in_small_steps_with_the_exact_arc(seed):
    dice = Dice(seed)
    profile, hold_time = dice.jump(**dice.steering_params()), dice.hold_time()
    start_speed = dice.choice([0, profile.run_speed, dice.uniform(-10, 20)])
    flight = Flight(profile, hold_time=hold_time, start_speed=start_speed)

    stepped = run_at(flight, 60)
    assert (stepped["apex_height"], stepped["range"]) == pytest.approx(fly(profile, start_speed, hold_time, 1 / 60))
    fine = fly(profile, start_speed, hold_time, 2e-4)
    assert (flight.arc.apex_height, flight.arc.range) == pytest.approx(fine, abs=0.02)
