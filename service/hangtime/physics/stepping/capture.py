"""Launching a flight from the frames of a real capture."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from hangtime.physics.jit import Floats, Indices
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import Frames

GOLDEN = (math.sqrt(5) - 1) / 2
SLOWEST_FRAMES = 10  # a sample has every launch that meets one of these


@dataclass(frozen=True, eq=False)
class Captured:
    times: Floats  # s, of each frame

    def __post_init__(self) -> None:
        """Any other sort of array, even a read-only one, would compile the stepper again."""
        object.__setattr__(self, "times", np.require(self.times, np.float64, ("C", "W", "A")))

    @cached_property
    def mean_fps(self) -> float:
        return len(self.times) / float(self.times.sum())

    @cached_property
    def slowest(self) -> Indices:
        return np.argsort(-self.times, kind="stable")[:SLOWEST_FRAMES].copy()  # or the whole order stays in memory

    def most_runs(self, seconds: float, sample_size: int) -> float:
        """About how many runs `launches` gives, for sizing the work beforehand."""
        return min(len(self.times), sample_size + SLOWEST_FRAMES * _with_margin(seconds) * self.mean_fps)

    def launches(self, flight: Flight, seconds: float, sample_size: int) -> Frames:
        """A run from each frame that leaves room to land, for play that lasts about `seconds`. There may be none.

        Beyond `sample_size` launches, it takes all that meet one of the slowest frames and an even sample of the rest.
        The sample is weighted, so that slow frames count no more than they do in the whole capture.
        """
        game_clock = np.concatenate(([0.0], self.times))  # at each frame's start, and at the last one's end
        np.minimum(game_clock, flight.loop.max_dt or math.inf, out=game_clock).cumsum(out=game_clock)

        def first_to_meet(frame: int) -> int:
            return max(0, int(np.searchsorted(game_clock, game_clock[frame] - _with_margin(seconds))) - 1)

        count = self._count_with_room(flight, first_to_meet(len(self.times)))
        if seconds > flight.arc.airtime:  # play that goes on past one flight needs room for all of it
            count = min(count, int(np.searchsorted(game_clock, game_clock[-1] - seconds)))
        meets_slowest = np.zeros(count, np.bool_)
        for frame in self.slowest:
            meets_slowest[first_to_meet(frame) : frame + 1] = True
        rest, weight = np.flatnonzero(~meets_slowest), 1.0
        if len(rest) > sample_size:
            # Golden-ratio spacing is even, yet cannot fall in step with a stutter that repeats.
            picks = np.unique((np.arange(sample_size) * GOLDEN % 1 * len(rest)).astype(np.int64))
            rest, weight = rest[picks], len(rest) / len(picks)
        starts = np.union1d(np.flatnonzero(meets_slowest), rest)
        return self._from(starts, np.where(meets_slowest[starts], 1.0, weight))

    def _count_with_room(self, flight: Flight, first_in_doubt: int) -> int:
        """How many frames, from the first, are early enough for a flight to end within the capture."""
        starts = np.arange(first_in_doubt, len(self.times))
        overruns = starts + flight.run(self._from(starts, np.ones(len(starts))))["frames"] > len(self.times)
        return int(starts[overruns.argmax()]) if overruns.any() else len(self.times)

    def _from(self, starts: Indices, weights: Floats) -> Frames:
        return Frames(self.times, starts, np.ones(len(starts), np.int64), weights)


def _with_margin(seconds: float) -> float:
    """Seconds to allow, since a loop's flight can outlast the exact one."""
    return 1.25 * seconds + 0.05
