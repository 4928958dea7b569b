import json
import math
import os
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import numpy as np
import pytest

from hangtime.errors import Invalid
from hangtime.physics.analysis.simulate import simulate
from hangtime.physics.analysis.sweep import sweep
from hangtime.physics.model.engines import ENGINES
from hangtime.physics.model.loop import Loop
from hangtime.physics.stepping.frames import Jitter, steady
from tests.physics.examples import Dice, flight, jump, run_at, shot


def frames_of(profile, frame_times, hold_time=None, **loop):
    return simulate(flight(profile, hold_time, **loop), frame_times).frames


def level(**params):
    return shot(**{"v0": 10, "angle_deg": 0, "gravity": 0, "lifetime": 1} | params)


@pytest.mark.parametrize(("fps", "apex_height"), [(30, 2.2), (60, 2.3), (144, 2.35851)])
def test_the_default_loop_falls_short_by_half_a_step_of_speed(fps, apex_height):
    assert run_at(flight(jump()), fps)["apex_height"] == pytest.approx(apex_height, abs=1e-5)


@pytest.mark.parametrize(
    ("integrator", "drag", "order"),
    [
        *[(euler, {}, 1) for euler in ("semi_implicit_euler", "explicit_euler")],
        *[
            (integrator, drag, 4 if integrator == "rk4" else 1)
            for integrator in ("semi_implicit_euler", "explicit_euler", "velocity_verlet", "rk4")
            for drag in ({"drag": 0.8}, {"quadratic_drag": 0.1})
        ],
    ],
)
def test_each_integrator_converges_at_its_order(integrator, drag, order):
    lob = flight(shot(lifetime=0.5, **drag), integrator=integrator)
    coarse, fine = (simulate(lob, [1 / fps]).max_position_error for fps in (20, 40))
    assert math.log2(coarse / fine) == pytest.approx(order, abs=0.2)


@pytest.mark.parametrize("integrator", ["velocity_verlet", "rk4"])
def test_verlet_and_rk4_are_exact_under_constant_gravity(integrator):
    assert simulate(flight(shot(), integrator=integrator), [0.1, 0.013, 0.05]).max_position_error < 1e-12


@pytest.mark.parametrize("seed", range(30))
def test_in_fine_steps_every_loop_approaches_the_exact_arc(seed):
    dice = Dice(seed)
    choices = {each.name: each.metadata["parameter"].choices for each in fields(Loop)}
    loop = {name: dice.choice(options) for name, options in choices.items() if options}
    fine = flight(dice.shot() if seed % 2 else dice.jump(), dice.hold_time(), -1, **loop)
    run = run_at(fine, 50_000)
    assert {metric: run[metric] for metric in vars(fine.exact)} == pytest.approx(vars(fine.exact), rel=1e-3, abs=1e-4)


def test_a_fixed_tick_has_drift_but_no_variation():
    swept = sweep(flight(jump(), tick_rate=50), [7, 30, 59.94, 144, 1000])
    assert swept.rows[0].drift.apex_height.absolute == pytest.approx(-12 / 50 / 2)
    assert max(vars(swept.variation).values()) < 1e-12


def test_frame_logic_keeps_one_gravity_for_all_of_a_frames_ticks():
    by_logic = {logic: frames_of(jump(v0=1), [0.1], tick_rate=20, logic=logic)[1]["vy"] for logic in ("frame", "tick")}
    assert by_logic == pytest.approx({"frame": 1 - 30 * 0.1, "tick": 1 - (30 + 55) * 0.05})


def test_the_button_is_read_at_the_start_of_a_frame():
    speeds = [frame["vy"] for frame in frames_of(jump(), [0.05], hold_time=0.06)[:4]]
    assert speeds == pytest.approx([12, 10.5, 9, 9 - 75 * 0.05])


def test_release_scales_the_speed_once_and_then_caps_it():
    profile = jump(hold_penalty=1, release_speed_scale=0.5, release_speed_cap=5)
    assert [frame["vy"] for frame in frames_of(profile, [0.01], hold_time=0)[:3]] == pytest.approx([12, 4.7, 4.4])


def test_max_dt_loses_time_while_the_wall_clock_runs_on():
    slowed, steady_20 = simulate(flight(jump(), max_dt=0.05), [0.2]), simulate(flight(jump()), [0.05])
    count = len(slowed.frames) - 1
    assert slowed.simulated == steady_20.simulated
    assert (slowed.time_lost, slowed.frames[-1]["t"]) == pytest.approx((0.15 * count, 0.2 * count))


def test_max_step_splits_a_frame_into_whole_steps_and_a_remainder():
    split, listed = frames_of(shot(), [0.12], max_step=0.05), frames_of(shot(), [0.05, 0.05, 0.02])
    assert split[2] == pytest.approx(listed[6])


def test_substeps_share_one_gravity():
    first = frames_of(jump(v0=1), [0.1], substeps=4)[1]
    assert (first["y"], first["vy"]) == pytest.approx((sum(1 - 0.75 * n for n in (1, 2, 3, 4)) * 0.025, -2))


@pytest.mark.parametrize(
    ("drag_form", "drag", "kept"),
    [("exponential", 5, math.exp(-0.5)), ("linear", 5, 0.5), ("linear", 50, 0), ("pade", 5, 1 / 1.5)],
)
def test_each_drag_form_keeps_its_share_of_speed(drag_form, drag, kept):
    assert frames_of(level(drag=drag), [0.1], drag_form=drag_form)[1]["vx"] == pytest.approx(10 * kept)


@pytest.mark.parametrize(
    ("drag_order", "moved_at", "vy"), [("after_gravity", 4.5, 4.5), ("before_gravity", 3, 3), ("after_step", 9, 4.5)]
)
def test_drag_comes_where_its_order_says(drag_order, moved_at, vy):
    first = frames_of(jump(drag=5), [0.1], drag_form="linear", drag_order=drag_order)[1]
    assert (first["x"], first["y"], first["vy"]) == pytest.approx((0.8, moved_at * 0.1, vy))


@pytest.mark.parametrize(
    ("loop", "speed"),
    [
        ({"max_speed": 4}, 4),
        ({"max_speed": 4, "units_per_meter": 2}, 8),
        ({"max_travel": 0.3}, 3),
        ({"max_travel": 0.3, "substeps": 2}, 6),
        ({"max_travel": 0.3, "units_per_meter": 30}, 10),
    ],
)
def test_the_engines_caps_are_in_metres(loop, speed):
    assert frames_of(level(), [0.1], **loop)[1]["x"] == pytest.approx(speed * 0.1)


@pytest.mark.parametrize(("fps", "milliseconds"), [(60, 16), (125, 8), (5000, 1)])
def test_whole_ms_cuts_a_frame_down_but_never_to_nothing(fps, milliseconds):
    assert frames_of(jump(), [1 / fps], whole_ms=True)[1]["t"] == pytest.approx(milliseconds / 1000)


def test_velocity_rounds_half_to_even():
    speeds = [frame["vy"] for frame in frames_of(jump(v0=13), [0.05], round_velocity=True)[:3]]
    assert speeds == [13, 12, 10]  # from 11.5 and 10.5


@pytest.mark.parametrize(("fps", "across", "rises"), [(60, 6, [18, 16, 14]), (144, 3, [8, 8, 7])])
def test_a_move_rounds_half_away_from_zero_and_the_speed_does_not(fps, across, rises):
    game = jump(v0=1200, gravity_up=7200, gravity_down=7200, run_speed=360)  # 360 / 144 is 2.5

    frames = frames_of(game, [1 / fps], round_move=True)[:4]

    assert np.diff([each["x"] for each in frames]).tolist() == [across] * 3
    assert np.diff([each["y"] for each in frames]).tolist() == rises
    assert frames[3]["vy"] == pytest.approx(1200 - 3 * 7200 / fps)


@pytest.mark.parametrize(("apex_tie", "gravity"), [("up", 30), ("down", 55)])
def test_apex_tie_picks_the_gravity_when_vy_is_zero(apex_tie, gravity):
    assert frames_of(jump(), [1 / 30], apex_tie=apex_tie)[13]["vy"] == pytest.approx(-gravity / 30)


def test_interpolation_draws_one_tick_behind_and_changes_no_metric():
    drawn, plain = (simulate(flight(level(), tick_rate=10, interpolate=on), [0.025]) for on in (True, False))
    assert [frame["x"] for frame in drawn.frames[4:9]] == pytest.approx([0, 0.25, 0.5, 0.75, 1])
    assert [frame["x"] for frame in plain.frames[4:9]] == pytest.approx([1, 1, 1, 1, 2])
    assert drawn.simulated == plain.simulated


def test_the_last_frame_is_left_below_the_ground_and_the_airtime_is_interpolated():
    result = simulate(flight(jump()), [1 / 30])
    before, last = result.frames[-2:]
    assert before["y"] > 0 > last["y"]
    assert result.simulated.airtime == pytest.approx(before["t"] + before["y"] / (before["y"] - last["y"]) / 30)


def test_a_lifetime_ends_a_flight_within_a_step():
    assert run_at(flight(level(lifetime=0.25)), 10)["range"] == pytest.approx(2.5)


@pytest.mark.parametrize(
    ("failing", "fps", "code"),
    [
        (flight(jump(), None, 2.35), 30, "never_reaches_landing_height"),
        (flight(jump(), round_velocity=True), 240, "never_lands"),
        (flight(jump(max_fall_speed=20), round_move=True), 60, "never_lands"),
        (flight(shot(quadratic_drag=5, launch_height=1), None, -1e2, integrator="rk4"), 5, "unstable"),
    ],
)
def test_a_loop_can_fail_where_the_exact_arc_does_not(failing, fps, code):
    with pytest.raises(Invalid) as refusal:
        simulate(failing, [1 / fps])
    row = sweep(failing, [fps]).rows[0]
    assert (refusal.value.code, row.error.code, row.simulated) == (code, code, None)


def test_a_run_does_not_depend_on_the_runs_beside_it():
    rates = np.linspace(10, 300, 50).tolist()
    hop = flight(jump(release_speed_scale=0.5), 0.1, engine="phaser")
    assert hop.run(steady(rates)).tolist() == [run_at(hop, fps).tolist() for fps in rates]


def every_engine_swept():
    profiles = jump(drag=0.3, apex_threshold=2, apex_gravity_scale=0.5), shot(v0=8, quadratic_drag=0.02)
    flights = [flight(profile, 0.2, engine=engine) for profile in profiles for engine in ENGINES]
    rows = [sweep(each, [19.9, 30], Jitter(trials=3, spike_chance=0.1)).rows for each in flights]
    return json.dumps(rows, default=vars)


def test_the_compiled_stepper_gives_plain_pythons_results_to_the_last_bit():
    script = "from tests.physics.stepping.test_stepper import every_engine_swept; print(every_engine_swept())"
    plain = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    theirs, ours = (
        [(row["simulated"], row["jitter"]) for rows in json.loads(text) for row in rows]
        for text in (plain.stdout, every_engine_swept())
    )
    assert theirs == ours
