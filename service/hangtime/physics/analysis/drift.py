"""How far simulated values are from exact ones, and how they are spread."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.jit import Floats
from hangtime.physics.model.metric_names import DRIFT_METRICS
from hangtime.physics.model.results import ByMetric, FlightMetrics, WithMoves
from hangtime.physics.stepping.runs import ENDED, Runs


@dataclass(frozen=True)
class MetricDrift:
    absolute: Annotated[float, "Simulated minus exact."]
    percent: Annotated[float, "Of the exact value; 0 when that is 0."]


@dataclass(frozen=True)
class Drift(WithMoves[MetricDrift]):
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


def simulated_of(run: np.void, moves: Mapping[str, float] | None = None) -> FlightMetrics:
    return FlightMetrics(
        float(run["apex_time"]), float(run["apex_height"]), float(run["airtime"]), float(run["range"]), moves
    )


def drift_of(simulated: FlightMetrics, exact: FlightMetrics) -> Drift:
    """In the metrics that both have."""
    values = vars(simulated)
    drifts = {
        name: MetricDrift(gap := values[name] - design, percent_of(gap, design))
        for name, design in vars(exact).items()
        if name in values
    }
    return Drift.of(drifts)


def variation_of(simulated: Sequence[FlightMetrics], exact: FlightMetrics) -> FlightMetrics:
    """Each metric's maximum minus its minimum."""
    columns = {metric: [each[metric] for each in simulated] or [0.0] for metric in vars(exact)}
    return FlightMetrics.of({metric: max(values) - min(values) for metric, values in columns.items()})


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
