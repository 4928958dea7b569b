"""One flight, frame by frame."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, TypedDict

import numpy as np

from hangtime.errors import Invalid
from hangtime.limits import FRAMES_PER_REPLY, STEPS_PER_SIMULATION
from hangtime.physics.analysis.drift import Drift, drift_of, simulated_of
from hangtime.physics.analysis.moves import measure_moves, moves_work
from hangtime.physics.analysis.warnings import (
    Notice,
    climb_warnings,
    frame_time_warnings,
    loop_warnings,
    profile_warnings,
)
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.exact.pieces import states_at
from hangtime.physics.jit import Floats, compiled
from hangtime.physics.model.engines import ENGINES
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.results import FlightMetrics, Sparse
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import listed
from hangtime.physics.stepping.runs import FRAME_COLUMNS, STEP_COLUMNS

_USUAL_ROWS = 1000  # a longer flight is flown again, into logs of its own size


class Frame(TypedDict):
    t: Annotated[float, "Seconds since launch."]
    x: float
    y: float
    vx: float
    vy: float


@dataclass(frozen=True)
class Damping(Sparse):
    setting: Annotated[str, "What the engine calls it."]
    value: float
    note: Annotated[str | None, "What else the game must do or know, if anything."] = None


@dataclass(frozen=True)
class Simulation:
    loop: Loop
    exact: FlightMetrics
    simulated: FlightMetrics
    drift: Drift
    max_position_error: Annotated[float, "The greatest distance from the exact arc at the same game time."]
    max_step_distance: float
    time_lost: Annotated[float, "Seconds that `max_dt` cut off."]
    damping: Annotated[Damping | None, "The profile's drag as the engine's own number, if the engine has one."]
    frames: Annotated[list[Frame], "From launch, on the wall clock."]
    warnings: list[Notice]


def simulate(flight: Flight, frame_times: Sequence[float]) -> Simulation:
    """`frame_times` are in seconds, and repeat as needed. Raises Invalid when the loop cannot finish the flight."""
    frames = listed(frame_times)
    mean_fps = len(frame_times) / sum(frame_times)
    flight.budget.expect(2 * flight.work_at(mean_fps) + moves_work(flight, mean_fps))

    frame_log, step_log = _logs(_USUAL_ROWS, _USUAL_ROWS)
    runs = flight.run(frames, frame_log, step_log)
    run, [moves] = runs[0], measure_moves(flight, frames)
    if failure := flight.failure(run, moves.values()):
        raise failure
    frame_count, step_count = int(run["frames"]), int(run["steps"])
    if max(frame_count, step_count) > _USUAL_ROWS:
        _refuse_over(FRAMES_PER_REPLY, frame_count + 1, "frames")
        _refuse_over(STEPS_PER_SIMULATION, step_count, "steps")
        frame_log, step_log = _logs(frame_count, step_count)
        flight.run(frames, frame_log, step_log)

    exact, simulated = flight.exact, simulated_of(run, moves)
    params, rows = flight.params, zip(*frame_log[:frame_count].T.tolist(), strict=True)
    launch: Frame = {"t": 0.0, "x": 0.0, "y": params.y, "vx": params.vx, "vy": params.vy}
    drawn: list[Frame] = [{"t": t, "x": x, "y": y, "vx": vx, "vy": vy} for t, x, y, vx, vy in rows]
    both_flying = min(exact.airtime, simulated.airtime) + EPSILON
    return Simulation(
        loop=flight.loop,
        exact=exact,
        simulated=simulated,
        drift=drift_of(simulated, exact),
        max_position_error=_greatest_distance(flight.arc.pieces, step_log[:step_count], both_flying),
        max_step_distance=float(run["max_step_distance"]),
        time_lost=float(run["time_lost"]),
        damping=_damping_for(flight),
        frames=[launch, *drawn],
        warnings=[
            *frame_time_warnings(mean_fps),
            *profile_warnings(flight, mean_fps),
            *loop_warnings(flight, frames, runs, [mean_fps]),
            *climb_warnings(flight, [moves], [mean_fps]),
        ],
    )


def _damping_for(flight: Flight) -> Damping | None:
    damping = ENGINES[flight.loop.engine].damping
    return Damping(damping.setting, damping.from_drag(flight.profile.drag), damping.note or None) if damping else None


def _refuse_over(limit: int, count: int, what: str) -> None:
    if count > limit:
        detail = (
            f"This flight has {count:,} {what}, and the limit for one simulation is {limit:,}. Lower the rate, or use "
            "`sweep`, which gives the metrics without the frames."
        )
        raise Invalid.at("/fps", detail, code=f"too_many_{what}")


def _logs(frames: int, steps: int) -> tuple[Floats, Floats]:
    return np.empty((frames, len(FRAME_COLUMNS))), np.empty((steps, len(STEP_COLUMNS)))


@compiled
def _greatest_distance(pieces: Floats, step_log: Floats, until: float) -> float:
    """From the exact arc, over the steps that end by `until`."""
    exact = states_at(pieces, step_log[:, 0].copy())
    greatest = 0.0
    for i in range(len(step_log)):
        t, x, y = step_log[i]
        if t <= until:
            greatest = max(greatest, math.hypot(x - exact[i, 0], y - exact[i, 1]))
    return greatest
