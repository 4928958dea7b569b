import math
from dataclasses import replace

import numpy as np
import pytest

from hangtime.limits import STEPS_PER_REQUEST
from hangtime.physics.character.keys import Stretch
from hangtime.physics.character.replay import replay
from hangtime.physics.model.profiles import build_profile
from hangtime.physics.reach import ledges
from hangtime.physics.reach.ledges import Ledge
from hangtime.physics.stepping.frames import Jitter, jittered, listed, steady
from tests.physics.controller import TINY, Character
from tests.physics.examples import Dice, flight, jump
from tests.physics.model.test_known_controllers import KNOWN


def known(name):
    asked = next(each["request"] for each in KNOWN if each["from"].startswith(name))
    return flight(build_profile("jump", asked["profile"]["params"]), **asked["loop"])


def brute_force(profile, height, frame_times, start_speed, hold_time=None):
    """The greatest distance over every combination of frames on which to press."""
    farthest, plays = -math.inf, [(Character(profile, start_speed), 0, 0.0)]
    while plays:
        now, frame, t = plays.pop()
        while now.y > min(height, 0) - 8:  # deeper than any jumps in these tests can climb out of
            if now.jumps <= profile.air_jumps if now.jumps else t <= profile.coyote_time + TINY:
                if not now.just_jumped:
                    plays.append((now.jumped(), frame, t))
            elif now.vy < 0 and now.y < height:
                break
            dt = frame_times[frame % len(frame_times)]
            after = max((now.stepped(move, hold_time or math.inf, dt) for move in (1, 0)), key=lambda each: each.vx)
            farthest = max(farthest, now.crossing(after, height) or -math.inf)
            now, frame, t = after, frame + 1, t + dt
    return farthest


def steered(dice, air_jumps):
    params = dice.steering_params() | dice.sometimes(coyote_time=(0.05, 0.2), apex_threshold=(1, 5))
    return jump(v0=dice.uniform(9, 12), air_jumps=air_jumps, **params)


@pytest.mark.parametrize("seed", range(6))
def test_with_no_air_control_the_take_off_settles_the_speed(seed):
    dice = Dice(f"no air control {seed}")
    profile, start_speed = replace(steered(dice, seed % 2), air_control=False, apex_boost=0.0), dice.uniform(0, 12)
    subject = replace(flight(profile), start_speed=start_speed)

    expected = brute_force(profile, -1, [1 / 30], start_speed)
    assert Ledge(subject, -1).reach(steady([30])).distance[0] == pytest.approx(expected, abs=1e-7)
    speed, run = start_speed + profile.takeoff_boost, subject.run(steady([30]))[0]
    assert (subject.arc.range, run["range"]) == pytest.approx((speed * subject.arc.airtime, speed * run["airtime"]))


@pytest.mark.parametrize(("air_jumps", "fps"), [(0, 60), (1, 30), (2, 14), (3, 7)])
@pytest.mark.parametrize("seed", range(6))
def test_the_search_finds_what_trying_every_timing_does(air_jumps, fps, seed):
    dice = Dice(f"{air_jumps} {seed}")
    profile, height, hold_time = steered(dice, air_jumps), dice.choice([-2, 0, 0.5]), dice.choice([None, None, 0.2])
    times = [dice.uniform(0.5, 1.5) / fps for _ in range(23)] if seed % 2 else [1 / fps]
    start_speed = dice.choice([0, 8, dice.uniform(0, 14)])

    ledge = Ledge(replace(flight(profile, hold_time), start_speed=start_speed), height)

    expected = brute_force(profile, height, times, start_speed, hold_time)
    assert ledge.reach(listed(times), fps).distance[0] == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize(("name", "distance", "within"), [("godot-demo", 383.9, 0.05), ("Celeste:", 61.10, 0.005)])
def test_a_known_controller_covers_what_its_source_gives(name, distance, within):
    assert Ledge(known(name), 0).reach(steady([60])).distance[0] == pytest.approx(distance, abs=within)


def test_letting_go_keeps_a_boost_that_holding_forward_would_lose():
    profile = jump(ground_accel=50, air_decel=1, takeoff_boost=4)
    held = flight(profile).run(steady([60]))["range"][0]
    assert Ledge(flight(profile), 0).reach(steady([60])).distance[0] > held + 1.5


@pytest.mark.parametrize(("run_up", "frames"), [(0, 0), (0.0055, 0), (0.0056, 1), (0.5, 12), (1e6, 24)])
def test_a_run_up_gives_the_speed_of_as_many_frames_as_fit(run_up, frames):
    """After n frames the speed is 20 n / 60, and the distance 20 n (n + 1) / 2 / 60²."""
    profile = jump(ground_accel=20, air_accel=3, run_jump_bonus=2, coyote_time=0.1)
    found = Ledge(flight(profile), 0, run_up=run_up).reach(steady([60])).distance[0]
    assert found == pytest.approx(brute_force(profile, 0, [1 / 60], 20 * frames / 60))


def test_a_run_up_ends_at_the_speed_that_a_replay_gets_to():
    """The engine's cap is on the whole velocity, so which gravity acts on the ground changes vx."""
    played = flight(jump(ground_accel=20, air_accel=1), max_speed=7, apex_tie="down", gravity_lag=True)
    running = replace(played, start_speed=replay(played, [1 / 30], [Stretch(60, 1)]).frames[-1].vx)

    found = Ledge(played, 0, run_up=1e6).reach(steady([30])).distance[0]

    assert found == pytest.approx(Ledge(running, 0).reach(steady([30])).distance[0], rel=1e-9)


def test_a_run_up_that_never_ends_is_cut_short():
    ledge = Ledge(flight(jump(ground_accel=1e-6)), 0, run_up=1e9)
    assert ledge.reach(steady([60])).distance[0] < 0.01
    assert STEPS_PER_REQUEST - ledge.flight.budget.left < 40_000


@pytest.mark.parametrize("seed", range(4))
def test_a_search_with_too_little_room_errs_on_the_safe_side(monkeypatch, seed):
    dice = Dice(seed)
    profile = jump(air_jumps=2, coyote_time=0.1, ground_accel=dice.uniform(2, 8), air_jump_vx_scale=1.6)
    truth = brute_force(profile, 0, [1 / 12], 8)
    monkeypatch.setattr(ledges, "MOST_WIDTH", 1)
    least, most = (Ledge(flight(profile), 0, expect).reach(steady([12])).distance[0] for expect in (True, False))
    assert least < truth < most


@pytest.mark.parametrize("seed", range(6))
def test_the_shortlist_follows_presses_that_steering_moves(monkeypatch, seed):
    ledge = Ledge(flight(steered(Dice(seed), 1)), 0)
    frames = jittered(Jitter(trials=40), 90, ledge.seconds)
    in_full = ledge.reach(frames, 90).distance
    monkeypatch.setattr(ledges, "THOROUGH_STEPS", 1)
    shortfall = 1 - ledge.reach(frames, 90).distance / in_full
    assert shortfall.min() > -1e-9
    assert np.mean(shortfall) < 0.005
