import itertools
import math
import tracemalloc
from dataclasses import dataclass, replace

import numpy as np
import pytest

from hangtime.errors import Refusal
from hangtime.limits import STEPS_PER_REQUEST
from hangtime.physics.reach import ledges
from hangtime.physics.reach.ledges import Ledge
from hangtime.physics.stepping.budget import Budget
from hangtime.physics.stepping.capture import Captured
from hangtime.physics.stepping.frames import Jitter, jittered, listed, steady
from tests.physics.examples import Dice, flight, jump, shot

TINY = 1e-9


@dataclass
class Player:
    """A plain game loop that shares no code with the stepper."""

    jump: object
    tick: float
    hold_time: float
    x: float = 0.0
    y: float = 0.0
    vy: float = 0.0
    frame: int = 0
    banked: float = 0.0
    game_time: float = 0.0
    since_press: float = math.inf
    presses: int = 0

    def pressing(self):
        speed = self.jump.air_jump_v0 if self.presses else self.jump.v0
        return replace(self, vy=speed, since_press=0.0, presses=self.presses + 1)

    def may_press(self):
        return self.presses <= self.jump.air_jumps if self.presses else self.game_time <= self.jump.coyote_time + TINY

    def play_frame(self, dt):
        """Yields each step's move, as (x, y) before and after."""
        held = self.since_press < self.hold_time - TINY
        self.since_press += dt
        self.frame += 1
        self.banked += dt
        while self.banked >= (h := self.tick or dt) - TINY:
            gravity = self.jump.gravity_down if self.vy < -TINY else self.jump.gravity_up
            if self.vy > TINY and not held:
                gravity *= self.jump.hold_penalty
            self.vy = max(self.vy - gravity * h, -(self.jump.max_fall_speed or math.inf))
            before = self.x, self.y
            self.x, self.y = self.x + self.jump.run_speed * h, self.y + self.vy * h
            self.game_time += h
            self.banked -= h
            yield before, (self.x, self.y)


def brute_force(profile, height, frame_times, tick_rate=0, hold_time=None):
    """The greatest distance and height over every combination of frames on which to press."""
    farthest = peak = -math.inf
    hopeless = min(height, 0) - 12  # deeper than any jumps in these tests can climb out of
    players = [Player(profile, tick_rate and 1 / tick_rate, math.inf if hold_time is None else hold_time)]
    while players:
        player = players.pop()
        while player.y > hopeless and (player.may_press() or player.vy > 0 or player.y >= height):
            if player.may_press():
                players.append(player.pressing())
            for (x0, y0), (x1, y1) in player.play_frame(frame_times[player.frame % len(frame_times)]):
                peak = max(peak, y0, y1)
                if y0 >= height - TINY and y1 < y0 and y1 <= height + TINY:
                    farthest = max(farthest, x0 + (x1 - x0) * (y0 - height) / (y0 - y1))
    return farthest if farthest > -math.inf else math.nan, peak


@pytest.mark.parametrize("frames", ["steady", "fixed tick", "uneven", "uneven fixed tick"])
@pytest.mark.parametrize(("air_jumps", "fps"), [(0, 60), (1, 40), (2, 16), (3, 9)])
@pytest.mark.parametrize("seed", range(4))
def test_the_search_finds_what_trying_every_timing_does(frames, air_jumps, fps, seed):
    dice = Dice(f"{frames} {air_jumps} {seed}")
    profile = jump(
        v0=dice.uniform(9, 13),
        air_jump_v0=dice.uniform(6, 12),
        air_jumps=air_jumps,
        coyote_time=dice.uniform(0.05, 0.2) if seed or not air_jumps else 0,
        **dice.sometimes(max_fall_speed=(12, 20)),
    )
    height = [-3, 0, dice.uniform(0, 1 + air_jumps), dice.uniform(1.5, 2.5) * (1 + air_jumps)][seed]
    times = [dice.uniform(0.5, 1.6) / fps for _ in range(23)] if "uneven" in frames else [1 / fps]
    tick_rate = dice.choice([0.7, 1, 2.3]) * fps if "tick" in frames else 0
    hold_time = dice.choice([None, None, 0.15])

    found = Ledge(flight(profile, hold_time, tick_rate=tick_rate), height).reach(listed(times), fps)

    expected = brute_force(profile, height, times, tick_rate, hold_time)
    assert (found.distance[0], found.peak[0]) == pytest.approx(expected, abs=1e-7, nan_ok=True)


def test_in_fine_steps_two_equal_jumps_share_the_drop():
    profile = jump(air_jumps=1)
    each_falls = (2 * 2.4 - 1) / 2
    seconds = 2 * (0.4 + math.sqrt(2 * each_falls / 55))
    ledge = Ledge(flight(profile, integrator="velocity_verlet"), 1)

    assert ledge.reach(steady([1000]), 1000).distance[0] == pytest.approx(8 * seconds, rel=2e-3)
    assert ledge.seconds == pytest.approx(seconds)


def test_without_steering_an_air_jump_regains_the_speed_that_an_engines_cap_took():
    """At 1 fps every step is capped to 5. The first is (3, 4) of (6, 8), and leaves a vx of 3 for the air jump."""
    profile = jump(v0=24, gravity_up=16, gravity_down=16, run_speed=6, air_jumps=1)
    found = Ledge(flight(profile, max_speed=5), 8).reach(steady([1]), 1)

    assert (found.distance[0], found.peak[0]) == pytest.approx((3 + 3, 4 + 4))


def test_under_a_fixed_tick_coyote_time_is_game_time():
    ledge = Ledge(flight(jump(v0=12.1, coyote_time=0.1), tick_rate=60), 0)
    distances = [ledge.reach(steady([fps]), fps).distance[0] for fps in (60, 144, 165, 240)]
    assert distances == pytest.approx([distances[0]] * 4)


def test_a_plain_jump_that_falls_short_has_a_peak_and_no_distance():
    found = Ledge(flight(jump()), 2.25).reach(steady([30, 60]), 60)
    assert found.peak == pytest.approx([2.2, 2.3])
    assert np.isnan(found.distance).tolist() == [True, False]


def test_a_shot_reaches_as_far_backwards_as_forwards():
    backwards = flight(shot(angle_deg=135), integrator="velocity_verlet")
    assert Ledge(backwards, 0).reach(steady([500]), 500).distance[0] == pytest.approx(20**2 / 9.81, rel=1e-5)


def test_the_flights_own_landing_height_plays_no_part():
    profile = jump(air_jumps=1, coyote_time=0.1)
    distances = [Ledge(flight(profile, None, own), 1).reach(steady([60]), 60).distance[0] for own in (0, 50)]
    assert distances[0] == distances[1]


def test_a_loop_that_never_lands_reaches_nothing():
    found = Ledge(flight(jump(air_jumps=1), round_velocity=True), 0).reach(steady([240]), 240)
    assert np.isnan(found.distance[0])


def test_a_stretch_far_faster_than_the_mean_is_searched_to_its_end():
    ledge = Ledge(flight(jump(air_jumps=1)), 0)
    fast_then_slow = listed([1 / 600] * 2000 + [1 / 20] * 2000)
    assert ledge.reach(fast_then_slow, 39).distance == pytest.approx(ledge.reach(steady([600]), 600).distance)


@pytest.mark.parametrize(("air_jumps", "height"), [(1, -2), (1, 4.3), (2, 6)])
def test_the_shortlist_understates_little_and_the_worst_run_is_searched_in_full(monkeypatch, air_jumps, height):
    ledge = Ledge(flight(jump(air_jumps=air_jumps, coyote_time=0.1)), height)
    frames = jittered(Jitter(trials=300, sd=0.2, spike_chance=0.002, spike_ms=50), 144, ledge.seconds)
    quick = ledge.reach(frames, 144).distance
    monkeypatch.setattr(ledges, "THOROUGH_STEPS", STEPS_PER_REQUEST)
    thorough = ledge.reach(frames, 144).distance

    assert (np.isnan(quick) == np.isnan(thorough)).all()
    assert np.nanmin(quick) == np.nanmin(thorough)
    shortfall = (1 - quick / thorough)[~np.isnan(thorough)]
    assert shortfall.min() > -1e-12
    assert 0 < shortfall.mean() < 0.001
    assert shortfall.max() < 0.02


def test_a_ledge_that_must_stay_out_of_reach_gets_no_shortcut(monkeypatch):
    monkeypatch.setattr(ledges, "THOROUGH_STEPS", 1)
    monkeypatch.setattr(ledges, "SHORTLIST_STEPS", 1)
    profile, frames = jump(air_jumps=1, coyote_time=0.1), jittered(Jitter(trials=12, spike_chance=0.1), 40, 3)
    each = [brute_force(profile, 1, np.roll(frames.times, -start), hold_time=0.15)[0] for start in frames.starts]

    shortcut, in_full = (Ledge(flight(profile, 0.15), 1, expect).reach(frames, 40).distance for expect in (True, False))
    assert in_full == pytest.approx(each)
    assert (shortcut <= in_full).all()
    assert (shortcut < in_full - 0.01).any()


@pytest.mark.parametrize("seed", range(3))
def test_with_little_effort_the_longest_run_is_still_not_understated(seed):
    stretchy = flight(jump(air_jumps=2, sustain_time=0.1))
    frames = jittered(Jitter(trials=200, sd=0.3, spike_chance=0.01, seed=seed), 60, 3)
    rough, in_full = (Ledge(stretchy, 0, False, effort).reach(frames, 60).distance for effort in (0.05, 1))
    assert in_full.max() <= rough.max() < 1.25 * in_full.max()


@pytest.mark.parametrize("loop", [{}, {"engine": "box2d3"}])
def test_the_estimate_of_work_is_fair(loop):
    for air_jumps, height, fps, trials in itertools.product((0, 1, 3), (-5, 2), (30, 90), (1, 150)):
        ledge = Ledge(flight(jump(air_jumps=air_jumps, coyote_time=0.1), **loop), height)
        ledge.reach(jittered(Jitter(trials=trials), fps, ledge.seconds), fps)
        assert 0.4 < (STEPS_PER_REQUEST - ledge.flight.budget.left) / ledge.work(fps, trials) < 1.3


def test_thirty_double_jumps_on_a_twenty_minute_capture_fit_one_request():
    random = np.random.default_rng(0)
    times = random.normal(1, 0.1, 20 * 60 * 144).clip(0.1) / 144
    times[random.integers(len(times), size=40)] += 0.08
    capture = Captured(times)
    share = Budget(STEPS_PER_REQUEST // 30)
    floaty = replace(flight(jump(gravity_up=22, gravity_down=30, air_jumps=1, coyote_time=0.15)), budget=share)
    ledge = Ledge(floaty, -1)

    floaty.run(capture.launches(floaty, floaty.arc.airtime, 20_000))
    found = ledge.reach(capture.launches(floaty, ledge.seconds, 1000), capture.mean_fps)

    assert share.left > 0
    assert not np.isnan(found.distance).any()


@pytest.mark.parametrize(
    ("params", "height", "code"),
    [
        ({"air_jumps": 3, "gravity_up": 0.5, "gravity_down": 0.5}, 0, "too_much_work"),
        ({"coyote_time": 1e-6, "gravity_up": 0.1}, 0, "too_many_frames"),
        ({"air_jumps": 1}, -1e9, "flight_too_long"),
    ],
)
def test_a_search_too_large_is_refused_before_it_takes_time_or_memory(params, height, code):
    ledge = Ledge(flight(jump(**params)), height)
    tracemalloc.start()
    try:
        with pytest.raises(Refusal) as refusal:
            ledge.reach(steady([10_000]), 10_000)
        assert tracemalloc.get_traced_memory()[1] < 20e6
    finally:
        tracemalloc.stop()
    assert refusal.value.code == code
    assert ledge.flight.budget.left > 0.99 * STEPS_PER_REQUEST


def test_an_endless_coyote_time_is_followed_only_as_far_as_a_jump_can_climb_back():
    endless, long_enough = (Ledge(flight(jump(coyote_time=seconds)), 0) for seconds in (600, 1))
    assert endless.reach(steady([240]), 240).distance == long_enough.reach(steady([240]), 240).distance
    assert endless.flight.budget.left == long_enough.flight.budget.left


@pytest.mark.parametrize("loop", [{}, {"engine": "phaser"}, {"round_velocity": True}])
def test_steady_rates_in_one_batch_reach_what_each_does_alone(loop):
    ledge, rates = Ledge(flight(jump(coyote_time=0.1, air_jumps=2), **loop), 3), [9, 30, 47, 144]
    together, alone = ledge.reach(steady(rates)), [ledge.reach(steady([fps]), fps) for fps in rates]
    np.testing.assert_array_equal(together.distance, [each.distance[0] for each in alone])
    np.testing.assert_array_equal(together.peak, [each.peak[0] for each in alone])
