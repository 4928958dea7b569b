import tracemalloc

import numpy as np
import pytest

from hangtime.errors import Invalid, TooMuchWork
from hangtime.limits import STEPS_PER_REQUEST
from hangtime.physics.analysis.drift import MetricDrift
from hangtime.physics.analysis.simulate import simulate
from hangtime.physics.analysis.sweep import sweep, sweep_work
from hangtime.physics.stepping.frames import Jitter, jittered
from tests.physics.examples import flight, jump, shot


def test_variation_is_the_spread_across_rates_and_drift_is_from_the_exact_value():
    swept = sweep(flight(jump()), [30, 60, 144])
    assert swept.variation.apex_height == pytest.approx(2.35851 - 2.2, abs=1e-5)
    assert vars(swept.rows[0].drift.apex_height) == pytest.approx({"absolute": -0.2, "percent": -100 / 12})


def test_the_percent_of_an_exact_zero_is_zero():
    assert sweep(flight(jump(run_speed=0)), [30]).rows[0].drift.range == MetricDrift(0, 0)


def test_jitter_draws_normal_frames_with_a_floor_and_spikes():
    plain, wild = (jittered(Jitter(sd=sd), 50, 1).times for sd in (0.1, 2))
    spiked = jittered(Jitter(sd=0, spike_chance=0.05, spike_ms=80), 50, 1).times
    assert (plain.mean(), plain.std(), wild.min()) == pytest.approx((0.02, 0.002, 0.002), rel=0.01)
    assert np.unique(spiked) == pytest.approx([0.02, 0.1])
    assert (spiked > 0.05).mean() == pytest.approx(0.05, abs=0.003)


def test_jitter_costs_a_jump_what_its_variance_says():
    # Semi-implicit Euler loses g dt² / 2 in each step, which over the rise is v0 (1 + sd²) / (2 fps).
    heights = sweep(flight(jump()), [240], Jitter(sd=0.3, trials=4000)).rows[0].jitter.apex_height
    assert 2.4 - heights.p50 == pytest.approx(12 * (1 + 0.3**2) / 480, rel=0.01)
    assert heights.min < heights.p05 < heights.p50 < heights.p95 < heights.max


def test_each_rate_starts_from_the_seed_afresh():
    alone, beside, reseeded = (
        sweep(flight(jump()), rates, Jitter(seed=seed)).rows[-1]
        for rates, seed in (([60], 1), ([30, 60], 1), ([60], 2))
    )
    assert alone == beside != reseeded


def test_memory_does_not_grow_with_steps_times_runs():
    def peak_bytes(fps):
        tracemalloc.start()
        try:
            sweep(flight(jump()), [fps], Jitter(trials=10_000))
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    sweep(flight(jump()), [60], Jitter())
    assert peak_bytes(2000) < 1.1 * peak_bytes(200)


@pytest.mark.parametrize(
    "loop", [{}, {"engine": "box2d3"}, {"tick_rate": 500}, {"max_step": 0.002}, {"whole_ms": True}]
)
def test_the_estimate_of_work_is_close(loop):
    lob, rates, jitter = flight(shot(), **loop), [20, 144, 600], Jitter(sd=0.01)
    sweep(lob, rates, jitter)
    assert STEPS_PER_REQUEST - lob.budget.left == pytest.approx(sweep_work(lob, rates, jitter), rel=0.1)


def test_work_past_the_limit_is_refused_before_it_starts():
    lob = flight(shot())
    with pytest.raises(TooMuchWork, match="500,000,000"):
        sweep(lob, [10_000], Jitter(trials=100_000))
    assert lob.budget.left == STEPS_PER_REQUEST


@pytest.mark.parametrize(
    ("loop", "fps", "code"), [({}, 10_000, "too_many_frames"), ({"max_step": 1e-5}, 60, "too_many_steps")]
)
def test_a_simulation_too_long_to_list_points_to_sweep(loop, fps, code):
    with pytest.raises(Invalid, match="sweep") as refusal:
        simulate(flight(shot(v0=100), **loop), [1 / fps])
    assert refusal.value.code == code


def test_a_long_simulation_lists_every_frame():
    result = simulate(flight(shot(gravity=0, lifetime=3)), [0.001])
    assert [frame["t"] for frame in result.frames] == pytest.approx(np.arange(3001) / 1000)
