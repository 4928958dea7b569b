"""Where frame times come from: steady rates, a list, or seeded jitter."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hangtime.limits import FLIGHT_SECONDS, RUNS
from hangtime.physics.jit import Floats, Indices
from hangtime.physics.model.parameters import parameter

JITTER_POOL = 1_000_003  # most frame times drawn for one rate; prime, so that every stride visits them all
_ONE_RUN = np.array([0]), np.array([1]), np.array([1.0])  # its start, stride and weight


@dataclass(frozen=True, kw_only=True)
class Jitter:
    sd: float = parameter(
        "Standard deviation of a frame's time, as a share of its mean.",
        default=0.1,
        maximum=10,
        when_too_large="It is a share of the frame's time, such as 0.1, not a percent.",
    )
    spike_chance: float = parameter(
        "Chance that a frame has a spike.", default=0.0, maximum=1, when_too_large="It is a chance, not a percent."
    )
    spike_ms: float = parameter("What a spike adds to a frame.", "ms", default=100.0, maximum=FLIGHT_SECONDS * 1000)
    trials: int = parameter("Flights at each frame rate.", default=1000, minimum=1, maximum=RUNS)
    seed: int = parameter("The same seed gives the same frames.", default=0)


@dataclass(frozen=True, eq=False)
class Frames:
    """The frame times of many runs. Run i takes times[starts[i]], then every strides[i]-th one, wrapping round."""

    times: Floats  # s
    starts: Indices
    strides: Indices
    weights: Floats  # how many launches each run stands for

    def only(self, runs: Indices) -> "Frames":
        return Frames(self.times, self.starts[runs], self.strides[runs], self.weights[runs])


def steady(rates: Sequence[float]) -> Frames:
    """One run at each rate."""
    count = len(rates)
    return Frames(1 / np.array(rates, np.float64), np.arange(count), np.zeros(count, np.int64), np.ones(count))


def listed(frame_times: Sequence[float] | Floats) -> Frames:
    """One run through these frames, repeated as needed."""
    return Frames(np.array(frame_times, np.float64), *_ONE_RUN)


def jittered(jitter: Jitter, fps: float, seconds: float) -> Frames:
    """Trials that last about `seconds` each.

    Each has its own slice of one pool of frames. When the pool is used up, the trials go round it again with a
    longer stride, so that memory stays bounded and no two see the same sequence.
    """
    per_trial = math.ceil(seconds * fps * 1.25) + 4
    size = min(per_trial * jitter.trials, JITTER_POOL)
    random = np.random.default_rng(jitter.seed)
    times = random.normal(1, jitter.sd, size)
    np.maximum(times, 0.1, out=times)
    times /= fps
    if jitter.spike_chance:
        times[random.random(size) < jitter.spike_chance] += jitter.spike_ms / 1000
    laps, starts = np.divmod(np.arange(jitter.trials) * min(per_trial, size), size)
    return Frames(times, starts, laps + 1, np.ones(jitter.trials))
