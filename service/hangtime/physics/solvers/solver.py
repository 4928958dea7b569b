"""Solving for a profile's parameters by nested root finding, with one unknown for each metric wanted."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hangtime.errors import Invalid
from hangtime.limits import LARGEST_NUMBER, SMALLEST_NUMBER
from hangtime.physics.analysis.drift import simulated_of
from hangtime.physics.analysis.measure import flight_behind
from hangtime.physics.exact.arc import NeverUp
from hangtime.physics.exact.pieces import STEPS_PER_PIECE
from hangtime.physics.model.metric_names import DRIFT_METRICS
from hangtime.physics.model.parameters import significant
from hangtime.physics.search import find_root
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import steady
from hangtime.physics.stepping.runs import ENDED, NEVER_UP

Settings = dict[str, float]  # each unknown's value, by name

MOST_FLIGHTS = 3000  # in one solution; past this it settles for the nearest so far
USUAL_FLIGHTS = 200  # for sizing the work beforehand


class Unknown(NamedTuple):
    """A positive number to solve for, and the metric that settles it."""

    name: str
    metric: str
    power: float  # the metric goes roughly as the unknown to this power
    low: float = SMALLEST_NUMBER
    high: float = LARGEST_NUMBER


def launch_params(across: float, up: float) -> dict[str, float]:
    """A projectile is solved for by the two parts of its velocity, which interact far less than speed and angle do."""
    return {"v0": math.hypot(across, up), "angle_deg": math.degrees(math.atan2(up, across))}


@dataclass
class Solver:
    flight: Flight  # has the parameters that are not solved for
    fps: float | None  # None solves for the exact arc
    wanted: Mapping[str, float]
    params_from: Callable[[Settings], dict[str, float]]
    digits: int  # significant, in each parameter; rounded before flying, so that what was flown is what is given
    _flown: dict[Flight, dict[str, float]] = field(default_factory=dict)

    @property
    def step_seconds(self) -> float:
        return self.flight.loop.step_seconds(1 / self.fps) if self.fps else 0.0

    def params(self, settings: Settings) -> dict[str, float]:
        return {name: significant(value, self.digits) for name, value in self.params_from(settings).items()}

    def value(self, settings: Settings, metric: str) -> float:
        """The metric with these settings: 0 for a flight too weak to have it, and inf for one that never ends."""
        profile = replace(self.flight.profile, **self.params(settings))  # type: ignore[arg-type]
        flight = flight_behind(replace(self.flight, profile=profile), metric)
        if flight not in self._flown:
            self._flown[flight] = _simulated(flight, self.fps) if self.fps else _exact(flight)
        flown = self._flown[flight]
        if metric == "fall_time" and flown["airtime"] < math.inf:
            return flown["airtime"] - flown["apex_time"]
        return flown.get(metric.removeprefix("min_"), math.inf)

    def solve(self, unknowns: Sequence[Unknown], settings: Settings) -> Settings:
        """The nearest settings. At each try of the last unknown, those before it are solved again.

        Each starts from where it last ended, so one that is not disturbed costs nothing more.
        """
        if not unknowns:
            return settings
        *inner, unknown = unknowns
        base = self.flight.params.y if unknown.metric == "apex_height" else 0.0
        wanted = abs(self.wanted[unknown.metric]) - base
        tried: dict[float, Settings] = {}

        def miss(log_setting: float) -> float:
            nonlocal settings
            settings = tried[log_setting] = self.solve(inner, settings | {unknown.name: math.exp(log_setting)})
            value = abs(self.value(settings, unknown.metric)) - base
            return (math.log(value / wanted) if value > 0 else -math.inf) / unknown.power

        tolerance = max(10.0 ** (1 - self.digits), 1e-10) * 2 ** len(inner)
        if unknown.metric == "apex_time":  # which is always at the end of a step
            tolerance = max(tolerance, math.log1p(0.55 * self.step_seconds / wanted) / abs(unknown.power))
        if len(self._flown) > MOST_FLIGHTS:
            tolerance = math.inf
        start = math.log(max(settings[unknown.name], unknown.low))
        return tried[
            find_root(miss, start, math.log(unknown.low), math.log(unknown.high), tolerance, 10.0**-self.digits)
        ]


def _simulated(flight: Flight, fps: float) -> dict[str, float]:
    run = flight.run(steady([fps]))[0]
    return vars(simulated_of(run)) if run["status"] in (ENDED, NEVER_UP) else dict.fromkeys(DRIFT_METRICS, math.inf)


def _exact(flight: Flight) -> dict[str, float]:
    try:
        arc = flight.arc
    except NeverUp as short:
        return dict.fromkeys(DRIFT_METRICS, 0.0) | {"apex_height": short.apex_height}
    except Invalid:
        return dict.fromkeys(DRIFT_METRICS, math.inf)
    flight.budget.spend(STEPS_PER_PIECE * len(arc.pieces))
    return vars(flight.exact)
