"""One flight at many frame rates."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from hangtime.physics.analysis.drift import (
    Distribution,
    Drift,
    distribution_of,
    drift_of,
    share_of,
    simulated_of,
    variation_of,
)
from hangtime.physics.analysis.moves import measure_moves, moves_work
from hangtime.physics.analysis.warnings import Notice, climb_warnings, loop_warnings, profile_warnings
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.results import FlightMetrics, Sparse
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import Jitter, jittered, steady
from hangtime.physics.stepping.runs import ENDED

JITTER_SET_UP = 20_000  # steps that drawing and summing up one rate's trials is worth, however few they are


@dataclass(frozen=True)
class RowError:
    code: str
    detail: str


@dataclass(frozen=True)
class SweepRow(Sparse):
    fps: float
    simulated: FlightMetrics | None
    drift: Drift | None
    jitter: Annotated[Distribution | None, "Of the plain flight, over the trials that ended."]
    max_step_distance: float | None = None
    unfinished_share: Annotated[float | None, "Of the jittered trials, those that the loop could not finish."] = None
    error: Annotated[RowError | None, "Why the loop cannot finish the flight at this rate."] = None


@dataclass(frozen=True)
class Sweep:
    loop: Loop
    exact: FlightMetrics
    rows: list[SweepRow]
    variation: Annotated[FlightMetrics, "Maximum minus minimum, across the rates."]
    warnings: list[Notice]


def sweep_work(flight: Flight, rates: Sequence[float], jitter: Jitter | None = None) -> float:
    steps = sum(flight.work_at(fps) for fps in rates)
    steps = steps * (1 + jitter.trials) + JITTER_SET_UP * len(rates) if jitter else steps
    return steps + sum(moves_work(flight, fps) for fps in rates)


def sweep(flight: Flight, rates: Sequence[float], jitter: Jitter | None = None) -> Sweep:
    """A row for each rate. Where the loop cannot finish the flight, the row has an `error` in place of its numbers."""
    flight.budget.expect(sweep_work(flight, rates, jitter))
    frames = steady(rates)
    runs, moves = flight.run(frames), measure_moves(flight, frames)
    exact = flight.exact
    rows = [_row(flight, exact, *each, jitter) for each in zip(rates, runs, moves, strict=True)]
    warnings = profile_warnings(flight, min(rates)) + loop_warnings(flight, frames, runs, rates)
    variation = variation_of([row.simulated for row in rows if row.simulated], exact)
    return Sweep(flight.loop, exact, rows, variation, warnings + climb_warnings(flight, moves, rates))


def _row(
    flight: Flight, exact: FlightMetrics, fps: float, run: np.void, moves: dict[str, float], jitter: Jitter | None
) -> SweepRow:
    if failure := flight.failure(run, moves.values()):
        return SweepRow(fps, None, None, None, error=RowError(failure.code, failure.detail))
    simulated = simulated_of(run, moves)
    spread, unfinished = _trials(flight, fps, jitter) if jitter else (None, None)
    return SweepRow(fps, simulated, drift_of(simulated, exact), spread, float(run["max_step_distance"]), unfinished)


def _trials(flight: Flight, fps: float, jitter: Jitter) -> tuple[Distribution | None, float]:
    """The spread of those that ended, and the share that did not."""
    frames = jittered(jitter, fps, flight.arc.airtime)
    runs = flight.run(frames)
    unfinished = runs["status"] != ENDED
    return None if unfinished.all() else distribution_of(runs, frames.weights), share_of(unfinished, frames.weights)
