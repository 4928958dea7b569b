"""One flight at many frame rates."""

from collections.abc import Sequence
from typing import Any

from hangtime.physics.drift import distribution_of, drift_of, share_of, simulated_of, variation_of
from hangtime.physics.flight import Flight
from hangtime.physics.frames import Jitter, jittered, steady
from hangtime.physics.parameters import values_of
from hangtime.physics.stepper import ENDED
from hangtime.physics.warnings import loop_warnings, profile_warnings

JITTER_SET_UP = 20_000  # steps that drawing and summing up one rate's trials is worth, however few they are


def sweep_work(flight: Flight, rates: Sequence[float], jitter: Jitter | None = None) -> float:
    steps = sum(flight.work_at(fps) for fps in rates)
    return steps * (1 + jitter.trials) + JITTER_SET_UP * len(rates) if jitter else steps


def sweep(flight: Flight, rates: Sequence[float], jitter: Jitter | None = None) -> dict[str, Any]:
    """A row for each rate. Where the loop cannot finish the flight, the row has an `error` in place of its numbers."""
    flight.budget.expect(sweep_work(flight, rates, jitter))
    frames = steady(rates)
    runs = flight.run(frames)
    exact = flight.exact

    rows = []
    for fps, run in zip(rates, runs, strict=True):
        row: dict[str, Any] = {"fps": fps, "simulated": None, "drift": None, "jitter": None}
        if failure := flight.failure(run):
            row["error"] = {"code": failure.code, "detail": failure.detail}
        else:
            row["simulated"] = simulated_of(run)
            row["drift"] = drift_of(row["simulated"], exact)
            row["max_step_distance"] = float(run["max_step_distance"])
            if jitter:
                row |= _jitter_at(flight, fps, jitter)
        rows.append(row)
    return {
        "loop": values_of(flight.loop),
        "exact": exact,
        "rows": rows,
        "variation": variation_of(runs),
        "warnings": profile_warnings(flight, min(rates)) + loop_warnings(flight, frames, runs, rates),
    }


def _jitter_at(flight: Flight, fps: float, jitter: Jitter) -> dict[str, Any]:
    frames = jittered(jitter, fps, flight.arc.airtime)
    runs = flight.run(frames)
    unfinished = runs["status"] != ENDED
    return {
        "jitter": None if unfinished.all() else distribution_of(runs, frames.weights),
        "unfinished_share": share_of(unfinished, frames.weights),
    }
