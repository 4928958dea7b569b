"""How far simulated values are from exact ones, and how they are spread."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.jit import Floats
from hangtime.physics.model.metric_names import DRIFT_METRICS
from hangtime.physics.model.results import ByMetric, FlightMetrics
from hangtime.physics.stepping.runs import ENDED, Runs


@dataclass(frozen=True)
class MetricDrift:
    absolute: Annotated[float, "Simulated minus exact."]
    percent: Annotated[float, "Of the exact value; 0 when that is 0."]


@dataclass(frozen=True)
class Drift(ByMetric[MetricDrift]):
    pass


@dataclass(frozen=True)
class Percentiles:
    min: float
    p05: float
    p50: float
    p95: float
    max: float


@dataclass(frozen=True)
class Distribution(ByMetric[Percentiles]):
    pass


def percent_of(difference: float, exact: float) -> float:
    """Signed like `difference`. The percent of an exact 0 is 0."""
    return 100 * difference / abs(exact) if abs(exact) > EPSILON else 0.0


def simulated_of(run: np.void) -> FlightMetrics:
    return FlightMetrics(float(run["apex_time"]), float(run["apex_height"]), float(run["airtime"]), float(run["range"]))


def drift_of(simulated: FlightMetrics, exact: FlightMetrics) -> Drift:
    pairs = zip(vars(simulated).values(), vars(exact).values(), strict=True)
    return Drift(*[MetricDrift(value - design, percent_of(value - design, design)) for value, design in pairs])


def variation_of(runs: Runs) -> FlightMetrics:
    """Each metric's maximum minus its minimum, over the runs that ended."""
    ended = runs["status"] == ENDED
    columns = [runs[metric][ended].tolist() or [0.0] for metric in DRIFT_METRICS]
    return FlightMetrics(*[max(values) - min(values) for values in columns])


def distribution_of(runs: Runs, weights: Floats) -> Distribution:
    """Percentiles of each metric over the runs that ended, of which there must be one."""
    ended = runs["status"] == ENDED

    def percentiles(metric: str) -> Percentiles:
        cuts = np.quantile(runs[metric][ended], (0, 0.05, 0.5, 0.95, 1), weights=weights[ended], method="inverted_cdf")
        return Percentiles(*cuts.tolist())

    return Distribution(*map(percentiles, DRIFT_METRICS))


def share_of(chosen: np.typing.NDArray[np.bool_], weights: Floats) -> float:
    """The share of launches that the chosen runs stand for."""
    return float(weights[chosen].sum() / weights.sum())
