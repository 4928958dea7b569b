"""The four kinds of check: what each measures in a run, when that fails, and how to say so."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from hangtime.physics.drift import percent_of
from hangtime.physics.flight import Flight
from hangtime.physics.frames import Frames
from hangtime.physics.measure import measure
from hangtime.physics.metric_names import ANY_METRIC
from hangtime.physics.metrics import exact_metrics
from hangtime.physics.motion import EPSILON
from hangtime.physics.reach import Ledge
from hangtime.physics.stepper import ENDED, Floats

CAPTURE_SAMPLE = 20_000  # launches taken from a long capture
SEARCHED_CAPTURE_SAMPLE = 1_000  # likewise, where each launch is a search of button timings


class Measured(NamedTuple):
    """One entry for each run."""

    values: Floats
    excess: Floats  # how far the run is on the wrong side; it fails above 0, and NaN means that it did not end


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

    def work(self, fps: float, runs: float) -> float:
        return self.flight.work_at(fps) * runs

    @abstractmethod
    def measure(self, frames: Frames, fps: float) -> Measured: ...

    @abstractmethod
    def explain(self, measured: Measured, run: int) -> str:
        """What went wrong in a failing run, to follow "where"."""


class MetricCheck(Check):
    def measure(self, frames: Frames, fps: float) -> Measured:
        values = measure(self.flight, self.spec["metric"], frames)
        low, high = self.spec.get("min", -math.inf), self.spec.get("max", math.inf)
        return Measured(values, np.maximum(low - values, values - high) - EPSILON)

    def explain(self, measured: Measured, run: int) -> str:
        metric, value = self.spec["metric"], measured.values[run]
        side, key = (
            ("under the minimum", "min") if value < self.spec.get("min", -math.inf) else ("over the maximum", "max")
        )
        unit = ANY_METRIC[metric].unit.replace("{unit}", self.unit)
        return f"{metric} is {apart(value, self.spec[key])} {unit}, {side} of {self.spec[key]:g}"


class DriftCheck(Check):
    @cached_property
    def exact(self) -> float:
        return exact_metrics(self.flight.profile, self.flight.hold_time)[self.spec["metric"]]

    def measure(self, frames: Frames, fps: float) -> Measured:
        percents = (measure(self.flight, self.spec["metric"], frames) - self.exact) * percent_of(1, self.exact)
        return Measured(percents, np.abs(percents) - self.spec["max_percent"] - EPSILON)

    def explain(self, measured: Measured, run: int) -> str:
        percent, limit = measured.values[run], self.spec["max_percent"]
        side = "above" if percent > 0 else "below"
        return f"{self.spec['metric']} is {apart(abs(percent), limit)}% {side} its design, and the limit is {limit:g}%"


class TunnellingCheck(Check):
    @property
    def safe_step(self) -> float:
        return float(self.spec["thickness"] + self.spec.get("body_size", 0))

    def measure(self, frames: Frames, fps: float) -> Measured:
        runs = self.flight.run(frames)
        longest = np.where(runs["status"] == ENDED, runs["max_step_distance"], np.nan)
        return Measured(longest, longest - self.safe_step - EPSILON)

    def explain(self, measured: Measured, run: int) -> str:
        step = apart(measured.values[run], self.safe_step)
        return f"one step covers {step} {self.unit}, and the collider and body together are {self.safe_step:g}"


class ReachCheck(Check):
    """A run's value is its distance at the ledge's height or, if it never gets that high, its peak."""

    @property
    def capture_sample(self) -> int:
        searches = any(getattr(self.flight.profile, name, 0) for name in ("coyote_time", "air_jumps"))
        return math.ceil(SEARCHED_CAPTURE_SAMPLE * self.effort) if searches else super().capture_sample

    @cached_property
    def ledge(self) -> Ledge:
        return Ledge(self.flight, self.spec.get("height", 0), self.spec.get("expect", True), self.effort)

    @property
    def needed(self) -> float:
        return float(self.spec.get("distance", 0) - self.spec.get("body_size", 0))

    @property
    def seconds(self) -> float:
        return self.ledge.seconds

    def work(self, fps: float, runs: float) -> float:
        return self.ledge.work(fps, runs)

    def measure(self, frames: Frames, fps: float) -> Measured:
        reach = self.ledge.reach(frames, fps)
        too_low = reach.peak < self.ledge.height - EPSILON
        # Falling short in height is worse than any shortfall in distance.
        shortfall = np.where(
            too_low, max(0, self.needed) + self.ledge.height - reach.peak, self.needed - reach.distance
        )
        excess = shortfall - EPSILON if self.ledge.should_reach else EPSILON - shortfall
        return Measured(np.where(too_low, reach.peak, reach.distance), excess)

    def explain(self, measured: Measured, run: int) -> str:
        value, height = measured.values[run], self.ledge.height
        what = "jump" if self.flight.profile.kind == "jump" else "shot"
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
