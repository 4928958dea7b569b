"""One flight, frame by frame."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from hangtime.errors import Invalid
from hangtime.limits import FRAMES_PER_REPLY, STEPS_PER_SIMULATION
from hangtime.physics.drift import drift_of, simulated_of
from hangtime.physics.engines import ENGINES
from hangtime.physics.flight import Flight
from hangtime.physics.frames import listed
from hangtime.physics.jit import compiled
from hangtime.physics.motion import EPSILON
from hangtime.physics.parameters import values_of
from hangtime.physics.pieces import states_at
from hangtime.physics.stepper import FRAME_COLUMNS, STEP_COLUMNS, Floats
from hangtime.physics.warnings import frame_time_warnings, loop_warnings, profile_warnings

_USUAL_ROWS = 1000  # a longer flight is flown again, into logs of its own size


def simulate(flight: Flight, frame_times: Sequence[float]) -> dict[str, Any]:
    """`frame_times` are in seconds, and repeat as needed. Raises Invalid when the loop cannot finish the flight."""
    frames = listed(frame_times)
    mean_fps = len(frame_times) / sum(frame_times)
    flight.budget.expect(2 * flight.work_at(mean_fps))

    frame_log, step_log = _logs(_USUAL_ROWS, _USUAL_ROWS)
    runs = flight.run(frames, frame_log, step_log)
    run = runs[0]
    if failure := flight.failure(run):
        raise failure
    frame_count, step_count = int(run["frames"]), int(run["steps"])
    if max(frame_count, step_count) > _USUAL_ROWS:
        _refuse_over(FRAMES_PER_REPLY, frame_count + 1, "frames")
        _refuse_over(STEPS_PER_SIMULATION, step_count, "steps")
        frame_log, step_log = _logs(frame_count, step_count)
        flight.run(frames, frame_log, step_log)

    exact, simulated = flight.exact, simulated_of(run)
    launch = [0.0, 0.0, flight.body.y, flight.body.vx, flight.body.vy, 0.0]
    both_flying = min(exact["airtime"], simulated["airtime"]) + EPSILON
    damping = ENGINES[flight.loop.engine].damping
    return {
        "loop": values_of(flight.loop),
        "exact": exact,
        "simulated": simulated,
        "drift": drift_of(simulated, exact),
        "max_position_error": _greatest_distance(flight.arc.pieces, step_log[:step_count], both_flying),
        "max_step_distance": float(run["max_step_distance"]),
        "time_lost": float(run["time_lost"]),
        "damping": damping and {"setting": damping.setting, "value": damping.from_drag(flight.profile.drag)},
        "frames": [
            {"t": t, "x": x, "y": y, "vx": vx, "vy": vy}
            for t, x, y, vx, vy, _ in [launch, *frame_log[:frame_count].tolist()]
        ],
        "warnings": [
            *frame_time_warnings(mean_fps),
            *profile_warnings(flight, mean_fps),
            *loop_warnings(flight, frames, runs, [mean_fps]),
        ],
    }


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
