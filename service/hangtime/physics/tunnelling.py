"""Whether a body can step right over a collider, in a game that tests for collisions only at the end of each step."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hangtime.physics.flight import Flight
from hangtime.physics.frames import listed
from hangtime.physics.motion import EPSILON
from hangtime.physics.stepper import UNSTABLE


def tunnelling(
    flight: Flight, frame_times: Sequence[float], thickness: float | None = None, body_size: float = 0.0
) -> dict[str, Any]:
    """A loop's own `substeps` test no collisions, so `substeps_needed` counts whole steps in place of each one."""
    frames, mean_fps = listed(frame_times), len(frame_times) / sum(frame_times)
    step_seconds = flight.loop.step_seconds(max(frame_times))

    def longest_step(splits: int) -> float:
        loop = flight.loop
        if loop.tick_rate:
            loop = replace(loop, tick_rate=loop.tick_rate * splits)
        elif splits > 1:
            loop = replace(loop, max_step=step_seconds / splits)
        finer = replace(flight, loop=loop)
        flight.budget.expect(finer.work_at(mean_fps, flight.arc.airtime))
        run = finer.run(frames)[0]
        if splits > 1 and run["status"] == UNSTABLE:  # which still shorter steps will cure
            return math.inf
        if failure := finer.failure(run):
            raise failure
        return float(run["max_step_distance"])

    longest = longest_step(1)
    reply = {"max_step_distance": longest, "min_thickness": max(0.0, longest - body_size)}
    if thickness is None:
        return reply | {"safe": None, "substeps_needed": None}

    # Shorter steps change the arc a little, so each count is flown: up to one that is enough, then down by halves.
    allowed = (thickness + body_size) * (1 + EPSILON)
    too_few, enough = 0, 1
    while longest > allowed:
        too_long_by = longest / allowed if longest < math.inf else 2
        too_few, enough = enough, max(enough + 1, math.ceil(enough * too_long_by))
        longest = longest_step(enough)
    back = 1
    while enough - too_few > 1:
        splits = max(enough - back, (too_few + enough) // 2)
        too_few, enough = (too_few, splits) if longest_step(splits) <= allowed else (splits, enough)
        back *= 2
    return reply | {"safe": enough == 1, "substeps_needed": enough}
