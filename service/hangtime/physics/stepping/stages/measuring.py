"""Measuring: what is noted of a flight as it goes. Nothing here changes it."""

import math
from typing import Any, NamedTuple

from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.jit import compiled_hot
from hangtime.physics.stepping.runs import ENDED, NEVER_UP
from hangtime.physics.stepping.stages.engine import Body, Step
from hangtime.physics.stepping.structs import Params

RUNAWAY_SPEED = 1e15  # no legal profile gets near this unless its drag has gone unstable


class Tally(NamedTuple):
    """Running measurements of a flight's steps so far."""

    steps: int
    apex_time: float
    apex_height: float
    longest_squared: float
    capped: bool


@compiled_hot
def has_run_away(body: Body) -> bool:
    return not abs(body.vx) + abs(body.vy) < RUNAWAY_SPEED


@compiled_hot
def count_step(tally: Tally, step: Step) -> Tally:
    apex_time, apex_height = tally.apex_time, tally.apex_height
    if step.after.y > apex_height + EPSILON:
        apex_time, apex_height = step.game_time, step.after.y
    longest_squared = max(tally.longest_squared, step.dx * step.dx + step.dy * step.dy)
    return Tally(tally.steps + 1, apex_time, apex_height, longest_squared, tally.capped or step.capped)


@compiled_hot
def with_apex_at_least(tally: Tally, height: float) -> Tally:
    return Tally(tally.steps, tally.apex_time, max(tally.apex_height, height), tally.longest_squared, tally.capped)


@compiled_hot
def lands(step: Step, landing_height: float) -> bool:
    return step.dy < 0 and step.after.y <= landing_height + EPSILON


@compiled_hot
def record_end(run: Any, params: Params, landing_height: float, tally: Tally, step: Step) -> int:
    """Finds where, within its last step, a flight lands or its lifetime ends. Gives the run's status."""
    before, after, landed = step.before, step.after, lands(step, landing_height)
    share = min(1.0, 1 - (step.game_time - params.lifetime) / step.h)
    if landed:
        share = max(0.0, min(share, (landing_height - before.y) / step.dy))
    run["airtime"] = max(0.0, step.game_time - step.h + share * step.h)
    run["range"], run["end_y"] = before.x + share * step.dx, before.y + share * step.dy
    run["end_vx"] = before.vx + share * (after.vx - before.vx)
    run["end_vy"] = before.vy + share * (after.vy - before.vy)
    return NEVER_UP if landed and tally.apex_height < landing_height - EPSILON else ENDED


@compiled_hot
def record_tally(run: Any, tally: Tally) -> None:
    run["steps"], run["capped"] = tally.steps, tally.capped
    run["apex_time"], run["apex_height"] = tally.apex_time, tally.apex_height
    run["max_step_distance"] = math.sqrt(tally.longest_squared)
