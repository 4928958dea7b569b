"""How far simulated values are from exact ones, and how they are spread."""

import numpy as np

from hangtime.physics.metric_names import DRIFT_METRICS
from hangtime.physics.motion import EPSILON
from hangtime.physics.stepper import ENDED, Floats, Runs


def percent_of(difference: float, exact: float) -> float:
    """Signed like `difference`. The percent of an exact 0 is 0."""
    return 100 * difference / abs(exact) if abs(exact) > EPSILON else 0.0


def simulated_of(run: np.void) -> dict[str, float]:
    return {metric: float(run[metric]) for metric in DRIFT_METRICS}


def drift_of(simulated: dict[str, float], exact: dict[str, float]) -> dict[str, dict[str, float]]:
    differences = {metric: simulated[metric] - exact[metric] for metric in DRIFT_METRICS}
    return {
        metric: {"absolute": difference, "percent": percent_of(difference, exact[metric])}
        for metric, difference in differences.items()
    }


def variation_of(runs: Runs) -> dict[str, float]:
    """Each metric's maximum minus its minimum, over the runs that ended."""
    ended = runs[runs["status"] == ENDED]
    return {metric: float(np.ptp(ended[metric])) if len(ended) else 0.0 for metric in DRIFT_METRICS}


def distribution_of(runs: Runs, weights: Floats) -> dict[str, dict[str, float]]:
    """Percentiles of each metric over the runs that ended, of which there must be one."""
    ended = runs["status"] == ENDED
    distribution = {}
    for metric in DRIFT_METRICS:
        cuts = np.quantile(runs[metric][ended], (0, 0.05, 0.5, 0.95, 1), weights=weights[ended], method="inverted_cdf")
        distribution[metric] = dict(zip(("min", "p05", "p50", "p95", "max"), cuts.tolist(), strict=True))
    return distribution


def share_of(chosen: np.typing.NDArray[np.bool_], weights: Floats) -> float:
    """The share of launches that the chosen runs stand for."""
    return float(weights[chosen].sum() / weights.sum())
