"""One flight, frame by frame."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from hangtime.errors import Invalid
from hangtime.limits import FRAMES_PER_REPLY, STEPS_PER_SIMULATION
from hangtime.physics.drift import drift_of, simulated_of
from hangtime.physics.engines import ENGINES
from hangtime.physics.flight import Flight
from hangtime.physics.frames import listed
from hangtime.physics.motion import EPSILON
from hangtime.physics.parameters import values_of
from hangtime.physics.stepper import FRAME_COLUMNS, STEP_COLUMNS, Floats
from hangtime.physics.warnings import loop_warnings, profile_warnings


def simulate(flight: Flight, frame_times: Sequence[float]) -> dict[str, Any]:
    """`frame_times` are in seconds, and repeat as needed. Raises Invalid when the loop cannot finish the flight."""
    frames = listed(frame_times)
    mean_fps = len(frame_times) / sum(frame_times)
    flight.budget.expect(2 * flight.work_at(mean_fps))

    runs = flight.run(frames)  # once to size the logs, and again to fill them
    run = runs[0]
    if failure := flight.failure(run):
        raise failure
    _refuse_over(FRAMES_PER_REPLY, int(run["frames"]) + 1, "frames")
    _refuse_over(STEPS_PER_SIMULATION, int(run["steps"]), "steps")
    frame_log = np.empty((run["frames"], len(FRAME_COLUMNS)))
    step_log = np.empty((run["steps"], len(STEP_COLUMNS)))
    flight.run(frames, frame_log, step_log)

    exact, simulated = flight.exact, simulated_of(run)
    launch = [0.0, 0.0, flight.body.y, flight.body.vx, flight.body.vy, 0.0]
    damping = ENGINES[flight.loop.engine].damping
    return {
        "loop": values_of(flight.loop),
        "exact": exact,
        "simulated": simulated,
        "drift": drift_of(simulated, exact),
        "max_position_error": _max_position_error(flight, step_log, simulated["airtime"]),
        "max_step_distance": float(run["max_step_distance"]),
        "time_lost": float(run["time_lost"]),
        "damping": damping and {"setting": damping.setting, "value": damping.from_drag(flight.profile.drag)},
        "frames": [
            {"t": t, "x": x, "y": y, "vx": vx, "vy": vy} for t, x, y, vx, vy, _ in [launch, *frame_log.tolist()]
        ],
        "warnings": profile_warnings(flight, mean_fps) + loop_warnings(flight, frames, runs, [mean_fps]),
    }


def _refuse_over(limit: int, count: int, what: str) -> None:
    if count > limit:
        detail = (
            f"This flight has {count:,} {what}, and the limit for one simulation is {limit:,}. Lower the rate, or use "
            "`sweep`, which gives the metrics without the frames."
        )
        raise Invalid.at("/fps", detail, code=f"too_many_{what}")


def _max_position_error(flight: Flight, step_log: Floats, simulated_airtime: float) -> float:
    """The greatest distance from the exact arc, over the steps that end before either flight does."""
    times = np.ascontiguousarray(step_log[:, 0])
    count = times.searchsorted(min(flight.arc.airtime, simulated_airtime) + EPSILON)
    apart = flight.arc.states(times[:count])[:, :2] - step_log[:count, 1:]
    return float(np.hypot(apart[:, 0], apart[:, 1]).max(initial=0.0))
