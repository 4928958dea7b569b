import math
from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import minimize_scalar

from hangtime.errors import Invalid
from hangtime.physics.exact.arc import NeverUp
from hangtime.physics.exact.metrics import exact_metrics, method_of
from hangtime.physics.model.metric_names import METRICS, MOVE_METRICS
from tests.physics.examples import Dice, jump, shot
from tests.physics.reference import fly_jump, fly_shot


def shared_metrics(flown):
    return {
        "apex_time": flown.apex_time,
        "apex_height": flown.apex_height,
        "fall_time": flown.airtime - flown.apex_time,
        "airtime": flown.airtime,
        "range": flown.range,
        "landing_speed": math.hypot(flown.end_vx, flown.end_vy),
    }


def test_the_example_jump_has_its_textbook_metrics():
    expected = {"apex_height": 2.4, "apex_time": 0.4, "airtime": 0.69542, "range": 5.56336, "min_apex_height": 0.96}
    metrics = exact_metrics(jump())
    assert {name: metrics[name] for name in expected} == pytest.approx(expected, abs=1e-5)
    assert exact_metrics(jump(), hold_time=0.1)["apex_height"] == pytest.approx(1.59)


@pytest.mark.parametrize("profile", [jump(), shot()])
def test_every_named_metric_is_given(profile):
    assert list(exact_metrics(profile)) == [name for name in METRICS[profile.kind] if name not in MOVE_METRICS]


def test_only_drag_needs_the_numeric_method():
    profiles = jump(max_fall_speed=5), shot(lifetime=1), jump(drag=1), shot(drag=1), shot(quadratic_drag=1)
    assert [method_of(each) for each in profiles] == ["analytic"] * 2 + ["numeric"] * 3


@pytest.mark.parametrize("seed", range(150))
def test_a_jump_agrees_with_event_driven_integration(seed):
    dice = Dice(seed)
    profile, hold_time = dice.jump(air_jumps=dice.randrange(4), air_jump_v0=dice.uniform(4, 15)), dice.hold_time()
    landing_height = dice.choice([0, dice.uniform(-30, 0), dice.uniform(0, 2)])
    flown = fly_jump(profile, hold_time, landing_height)
    if flown.airtime is None:
        with pytest.raises(NeverUp, match=f"peaks at {flown.apex_height:.6g}"):
            exact_metrics(profile, hold_time, landing_height)
        return

    hop = fly_jump(profile, 0, landing_height)
    air_lift = fly_jump(replace(profile, v0=profile.air_jump_v0), hold_time).apex_height
    assert exact_metrics(profile, hold_time, landing_height) == pytest.approx(
        shared_metrics(flown)
        | {
            "min_apex_height": hop.apex_height,
            "min_airtime": hop.airtime or fly_jump(profile, 0).airtime,
            "max_height": flown.apex_height + profile.air_jumps * air_lift,
        },
        rel=1e-8,
    )


def test_a_fall_rides_the_edge_of_a_heavy_apex_band_that_drag_pushes_it_back_into():
    profile = jump(gravity_down=10, drag=4, apex_threshold=3, apex_gravity_scale=2)
    metrics = exact_metrics(profile, None, -10)
    assert metrics["landing_speed"] == pytest.approx(math.hypot(8, 3))
    assert metrics["airtime"] == pytest.approx(fly_jump(profile, None, -10).airtime)


def random_shot(seed):
    dice = Dice(seed)
    profile = dice.shot()
    if profile.launch_height and dice.random() < 0.5:
        profile = replace(profile, angle_deg=-profile.angle_deg)
    return profile, dice.choice([0, dice.uniform(-30, 0), dice.uniform(0, 10)])


@pytest.mark.parametrize("seed", range(150))
def test_a_shot_agrees_with_event_driven_integration(seed):
    profile, landing_height = random_shot(seed)
    flown = fly_shot(profile, landing_height)
    if flown.airtime is None:
        with pytest.raises(NeverUp):
            exact_metrics(profile, None, landing_height)
        return

    expected = shared_metrics(flown) | {"impact_angle_deg": math.degrees(math.atan2(flown.end_vy, flown.end_vx))}
    metrics = exact_metrics(profile, None, landing_height)
    assert {name: metrics[name] for name in expected} == pytest.approx(expected, rel=1e-7, abs=1e-10)


@pytest.mark.parametrize("seed", range(16))
def test_no_angle_outranges_the_best_one(seed):
    profile, landing_height = random_shot(seed)
    profile = replace(profile, angle_deg=90.0, **({"drag": 0.0, "quadratic_drag": 0.0} if seed % 2 else {}))
    landing_height = min(landing_height, 0.8 * fly_shot(profile).apex_height)

    def range_at(angle_deg):
        return fly_shot(replace(profile, angle_deg=angle_deg), landing_height).range

    coarse = max(np.arange(1, 90, 4), key=range_at)
    finer = minimize_scalar(lambda angle: -range_at(angle), bounds=(coarse - 4, coarse + 4), method="bounded")
    metrics = exact_metrics(profile, None, landing_height)
    assert metrics["max_range"] >= -finer.fun * (1 - 1e-6)
    at_the_best = max(range_at(metrics["best_angle_deg"] + nudge) for nudge in (0, 1e-7))  # it may be on a cliff's edge
    assert metrics["max_range"] == pytest.approx(at_the_best, rel=1e-6)


def test_30_and_60_degrees_give_one_range():
    ranges = [exact_metrics(shot(angle_deg=angle))["range"] for angle in (30, 60)]
    assert ranges == pytest.approx([20**2 * math.sin(math.radians(60)) / 9.81] * 2)


def test_a_level_shot_with_no_gravity_flies_for_its_lifetime():
    metrics = exact_metrics(shot(angle_deg=0, gravity=0, lifetime=2))
    assert (metrics["airtime"], metrics["range"], metrics["max_range"], metrics["apex_height"]) == (2, 40, 40, 0)


@pytest.mark.parametrize("quadratic_drag", [1, 1e3, 1e9])
def test_a_drop_through_any_drag_takes_its_known_time(quadratic_drag):
    terminal = math.sqrt(9.81 / quadratic_drag)
    height = 100 * terminal
    dropped = shot(v0=1e-9 * terminal, angle_deg=-90, launch_height=height, quadratic_drag=quadratic_drag)
    # It falls ln(cosh(g t / terminal)) / quadratic_drag, and by now that cosh is half an exponential.
    assert exact_metrics(dropped)["airtime"] == pytest.approx(100 + math.log(2) * terminal / 9.81, rel=1e-8)


def test_with_no_gravity_both_drags_stop_a_shot_at_its_known_distance():
    stopped = shot(angle_deg=0, gravity=0, lifetime=600, drag=1e4, quadratic_drag=50)
    assert exact_metrics(stopped)["range"] == pytest.approx(math.log(1 + 50 * 20 / 1e4) / 50, rel=1e-8)


def test_an_upright_shot_has_no_range_at_all():
    assert exact_metrics(shot(angle_deg=90, quadratic_drag=0.01))["range"] == 0


@pytest.mark.parametrize(
    ("profile", "landing_height", "code", "mend"),
    [
        (shot(gravity=0), 0, "flight_never_ends", "lifetime"),
        (shot(gravity=0.001), 0, "flight_too_long", "600 s"),
        (jump(max_fall_speed=0.001), 0, "flight_too_long", "600 s"),
        (jump(), 3, "never_reaches_landing_height", "peaks at 2.4"),
    ],
)
def test_a_flight_that_does_not_end_says_why(profile, landing_height, code, mend):
    with pytest.raises(Invalid, match=mend) as refusal:
        exact_metrics(profile, None, landing_height)
    assert refusal.value.code == code
