"""Whether a body can step right over a collider, in a game that tests for collisions only at the end of each step."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np

from hangtime.physics.exact.arc import NeverUp, exact_arc
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.model.profiles import Jump
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import Frames, listed
from hangtime.physics.stepping.runs import ENDED, NEVER_UP, UNSTABLE, Runs


@dataclass(frozen=True)
class Tunnelling:
    max_step_distance: Annotated[float, "The longest step."]
    min_thickness: Annotated[float, "The thinnest safe collider: the longest step less `body_size`."]
    safe: Annotated[bool | None, "Null without a `thickness`."]
    substeps_needed: Annotated[
        int | None,
        "How many steps, each with a collision test, must replace each one now: multiply `tick_rate` by it, or divide "
        "the step by it for `max_step`. The loop's own `substeps` test no collisions. Null without a `thickness`.",
    ]


def play_seconds(flight: Flight) -> float:
    """About how long the flights of `fastest_runs` last together. Raises Invalid if they do not end."""
    jump = flight.profile
    if not isinstance(jump, Jump) or not jump.air_jumps:
        return flight.arc.airtime
    first, air = replace(flight, landing_height=0.0).arc, exact_arc(jump.air_jump, flight.hold_time)
    pressed_at = first.apex_height + (jump.air_jumps - 1) * air.apex_height
    if pressed_at + air.apex_height < flight.landing_height - EPSILON:
        raise NeverUp(pressed_at + air.apex_height, flight.landing_height)
    last = exact_arc(jump.air_jump, flight.hold_time, flight.landing_height - pressed_at)
    return first.airtime + (air.airtime if jump.air_jumps > 1 else 0) + last.airtime


def fastest_runs(flight: Flight, frames: Frames) -> Runs:
    """Runs whose `max_step_distance` is the longest of any jump. Air jumps are taken at each apex, to fall furthest."""
    jump, first = flight.profile, flight.run(frames)
    if not isinstance(jump, Jump) or not jump.air_jumps:
        return first
    air = _last_air_jump(flight, jump)
    pressed_at = first["apex_height"]
    if jump.air_jumps > 1:
        pressed_at = pressed_at + (jump.air_jumps - 1) * air.run(frames)["apex_height"]
    last = air.launch(air.params, air.rules, flight.landing_height - pressed_at, frames)
    last["apex_height"] += pressed_at
    last["max_step_distance"] = np.maximum(first["max_step_distance"], last["max_step_distance"])
    failed = (first["status"] != ENDED) & (first["status"] != NEVER_UP)  # an air jump may yet get up there
    last[failed] = first[failed]
    return last


def _last_air_jump(flight: Flight, jump: Jump) -> Flight:
    """It starts with the most speed that any air jump does, each having multiplied the vx at the apex before."""
    current, speeds = replace(flight, landing_height=0.0), []
    for _ in range(jump.air_jumps):
        [[_, _, vx, _]] = current.arc.states(np.array([current.arc.apex_time])).tolist()
        speeds.append(vx * jump.air_jump_vx_scale)
        current = replace(current, profile=jump.air_jump, start_speed=speeds[-1])
    return replace(current, start_speed=max(speeds, key=abs))


def tunnelling(
    flight: Flight, frame_times: Sequence[float], thickness: float | None = None, body_size: float = 0.0
) -> Tunnelling:
    """A loop's own `substeps` test no collisions, so `substeps_needed` counts whole steps in place of each one."""
    frames, mean_fps = listed(frame_times), len(frame_times) / sum(frame_times)
    seconds = play_seconds(flight)
    step_seconds = flight.loop.step_seconds(max(frame_times))

    def longest_step(splits: int) -> float:
        loop = flight.loop
        if loop.tick_rate:
            loop = replace(loop, tick_rate=loop.tick_rate * splits)
        elif splits > 1:
            loop = replace(loop, max_step=step_seconds / splits)
        finer = replace(flight, loop=loop)
        flight.budget.expect(finer.work_at(mean_fps, seconds))
        run = fastest_runs(finer, frames)[0]
        if splits > 1 and run["status"] == UNSTABLE:  # shorter steps will cure it
            return math.inf
        if failure := finer.failure(run):
            raise failure
        return float(run["max_step_distance"])

    longest = longest_step(1)
    reply = Tunnelling(longest, max(0.0, longest - body_size), safe=None, substeps_needed=None)
    if thickness is None:
        return reply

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
    return replace(reply, safe=enough == 1, substeps_needed=enough)
