"""The four kinds of check: what each measures in a run, when that fails, and how to say so."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hangtime.physics.analysis.drift import percent_of
from hangtime.physics.analysis.measure import measure, measure_work
from hangtime.physics.analysis.tunnelling import fastest_runs, play_seconds
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.exact.moves import move_metrics_of
from hangtime.physics.jit import Floats
from hangtime.physics.model.metric_names import ANY_METRIC, MOVE_METRICS
from hangtime.physics.reach.ledges import Ledge
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import Frames
from hangtime.physics.stepping.runs import ENDED

CAPTURE_SAMPLE = 20_000  # launches taken from a long capture
SEARCHED_CAPTURE_SAMPLE = 1_000  # likewise, where each launch is a search of button timings


class Measured(NamedTuple):
    """One entry for each run."""

    values: Floats
    spare: Floats  # in the check's `margin_unit`, and negative when short
    excess: Floats  # ranks the failures: a run fails above 0, and NaN means that it did not end
    peaks: Floats = np.empty(0)  # of a reach check

    @classmethod
    def sparing(cls, values: Floats, spare: Floats) -> "Measured":
        return cls(values, spare, -spare - EPSILON)


@dataclass(frozen=True)
class Check(ABC):
    spec: Mapping[str, Any]  # as authored
    flight: Flight
    unit: str
    effort: float  # see Conditions

    @property
    def capture_sample(self) -> int:
        return math.ceil(CAPTURE_SAMPLE * self.effort)

    @property
    def seconds(self) -> float:
        """How long a run lasts."""
        return self.flight.arc.airtime

    @property
    def margin_unit(self) -> str:
        return self.unit

    @property
    def caveat(self) -> str:
        """What it leaves out, to follow its verdict."""
        return ""

    def work(self, fps: float, runs: float) -> float:
        return self.flight.work_at(fps, self.seconds) * runs

    @abstractmethod
    def measure(self, frames: Frames, fps: float | None = None) -> Measured:
        """`fps` is the mean rate of the frames. Without it, they are `steady` rates."""

    @abstractmethod
    def explain(self, measured: Measured, run: int) -> str:
        """What went wrong in a failing run, to follow "where"."""

    @abstractmethod
    def compare(self, measured: Measured, run: int) -> str:
        """What a run got and what it needs, whether it passes or fails."""


class _OfMetric(Check):
    @property
    def capture_sample(self) -> int:
        searches = self.spec["metric"] in MOVE_METRICS
        return math.ceil(SEARCHED_CAPTURE_SAMPLE * self.effort) if searches else super().capture_sample

    def work(self, fps: float, runs: float) -> float:
        return measure_work(self.flight, self.spec["metric"], fps) * runs


class MetricCheck(_OfMetric):
    @property
    def margin_unit(self) -> str:
        return ANY_METRIC[self.spec["metric"]].unit.replace("{unit}", self.unit)

    def measure(self, frames: Frames, fps: float | None = None) -> Measured:
        values = measure(self.flight, self.spec["metric"], frames)
        low, high = self.spec.get("min", -math.inf), self.spec.get("max", math.inf)
        return Measured.sparing(values, np.minimum(values - low, high - values))

    def explain(self, measured: Measured, run: int) -> str:
        metric, value = self.spec["metric"], measured.values[run]
        side, key = (
            ("under the minimum", "min") if value < self.spec.get("min", -math.inf) else ("over the maximum", "max")
        )
        return f"{metric} is {apart(value, self.spec[key])} {self.margin_unit}, {side} of {self.spec[key]:g}"

    def compare(self, measured: Measured, run: int) -> str:
        value, low, high = measured.values[run], self.spec.get("min", -math.inf), self.spec.get("max", math.inf)
        side, bound = ("least", low) if value - low <= high - value else ("most", high)
        return f"{self.spec['metric']} is {apart(value, bound)} {self.margin_unit}, and must be at {side} {bound:g}"


class DriftCheck(_OfMetric):
    @property
    def margin_unit(self) -> str:
        return "%"

    @cached_property
    def exact(self) -> float:
        return self.flight.metric(self.spec["metric"])

    def measure(self, frames: Frames, fps: float | None = None) -> Measured:
        percents = (measure(self.flight, self.spec["metric"], frames) - self.exact) * percent_of(1, self.exact)
        return Measured.sparing(percents, self.spec["max_percent"] - np.abs(percents))

    def explain(self, measured: Measured, run: int) -> str:
        percent, limit = measured.values[run], self.spec["max_percent"]
        side = "above" if percent > 0 else "below"
        return f"{self.spec['metric']} is {apart(abs(percent), limit)}% {side} its design, and the limit is {limit:g}%"

    compare = explain


class TunnellingCheck(Check):
    @cached_property
    def seconds(self) -> float:
        return play_seconds(self.flight)

    @property
    def safe_step(self) -> float:
        return float(self.spec["thickness"] + self.spec.get("body_size", 0))

    def measure(self, frames: Frames, fps: float | None = None) -> Measured:
        runs = fastest_runs(self.flight, frames)
        longest = np.where(runs["status"] == ENDED, runs["max_step_distance"], np.nan)
        return Measured.sparing(longest, self.safe_step - longest)

    def explain(self, measured: Measured, run: int) -> str:
        step = apart(measured.values[run], self.safe_step)
        return f"one step covers {step} {self.unit}, and the collider and body together are {self.safe_step:g}"

    compare = explain


class ReachCheck(Check):
    """A run's value is its distance at the ledge's height or, if it never gets that high, its peak."""

    @property
    def capture_sample(self) -> int:
        searches = any(getattr(self.flight.profile, name, 0) for name in ("coyote_time", "air_jumps"))
        return math.ceil(SEARCHED_CAPTURE_SAMPLE * self.effort) if searches else super().capture_sample

    @cached_property
    def ledge(self) -> Ledge:
        spec = self.spec
        return Ledge(self.flight, spec.get("height", 0), spec.get("expect", True), self.effort, spec.get("run_up"))

    @property
    def needed(self) -> float:
        return float(self.spec.get("distance", 0) - self.spec.get("body_size", 0))

    @property
    def seconds(self) -> float:
        return self.ledge.seconds

    @property
    def caveat(self) -> str:
        return " (plain jumps only, with no dash or wall jump)" if move_metrics_of(self.flight.profile) else ""

    def work(self, fps: float, runs: float) -> float:
        return self.ledge.work(fps, runs)

    def measure(self, frames: Frames, fps: float | None = None) -> Measured:
        reach = self.ledge.reach(frames, fps)
        too_low = reach.peak < self.ledge.height - EPSILON
        # Falling short in height is worse than any shortfall in distance.
        shortfall = np.where(
            too_low, max(0, self.needed) + self.ledge.height - reach.peak, self.needed - reach.distance
        )
        excess = shortfall - EPSILON if self.ledge.should_reach else EPSILON - shortfall
        by_height = self._height_decides(reach.peak, reach.distance)
        spare = np.where(by_height, reach.peak - self.ledge.height, reach.distance - self.needed)
        values = np.where(too_low, reach.peak, reach.distance)
        return Measured(values, spare if self.ledge.should_reach else -spare, excess, reach.peak)

    def _height_decides(self, peak: Floats, distance: Floats) -> NDArray[np.bool_]:
        """The margin is the tighter of height and distance, of those that the ledge asks for at all."""
        above = peak - self.ledge.height
        is_a_climb = self.ledge.height > self.flight.params.y
        return (above < -EPSILON) | (self.needed <= 0) | (is_a_climb & (above < distance - self.needed))

    @property
    def _what(self) -> str:
        return "jump" if self.flight.profile.kind == "jump" else "shot"

    def compare(self, measured: Measured, run: int) -> str:
        peak, distance = measured.peaks[run], measured.values[run]
        by_height = self._height_decides(peak, distance)
        verb, got, bound = ("peaks at", peak, self.ledge.height) if by_height else ("covers", distance, self.needed)
        wanted = "needs" if self.ledge.should_reach else "must stay under"
        return f"the {self._what} {verb} {apart(got, bound)} {self.unit}, and {wanted} {bound:g}"

    def explain(self, measured: Measured, run: int) -> str:
        value, height, what = measured.values[run], self.ledge.height, self._what
        if not self.ledge.should_reach:
            covered = f"covers {apart(value, self.needed)} {self.unit} before it is below {height:g}"
            return f"the {what} {covered}, so the ledge is within reach"
        if measured.excess[run] > max(0, self.needed) - EPSILON:
            return f"the {what} peaks at {apart(value, height)}"
        return f"the {what} covers {apart(value, self.needed)} of the {self.needed:g} {self.unit} needed"


CHECK_TYPES: dict[str, type[Check]] = {
    "metric": MetricCheck,
    "reach": ReachCheck,
    "drift": DriftCheck,
    "tunnelling": TunnellingCheck,
}


def apart(value: float, bound: float) -> str:
    """`value` to two decimals, or as many more as it takes to tell it from `bound`."""
    decimals = next((count for count in range(2, 10) if round(value, count) != round(bound, count)), 2)
    return f"{value:.{decimals}f}"
