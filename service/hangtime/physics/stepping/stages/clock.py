"""The clock: how a frame's time becomes steps."""

import math
from typing import NamedTuple

from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.jit import Floats, compiled_hot
from hangtime.physics.stepping.structs import Rules


class LoopClock(NamedTuple):
    """All in seconds."""

    wall: float  # at the end of this frame
    game: float  # at the end of the last step
    frame: float  # how much of this frame the game was handed
    banked: float  # the accumulator: handed over, and not yet stepped
    lost: float  # cut off by max_dt, in all
    needed: float  # in the accumulator, for a step to run


class Cursor(NamedTuple):
    """A place in a run's frames, which last times[at], then times[at + stride] and so on, wrapping round."""

    times: Floats  # s
    at: int
    stride: int


@compiled_hot
def next_frame(cursor: Cursor) -> tuple[Cursor, float]:
    """Also gives the length of the frame that it moves past."""
    times, at, stride = cursor
    following = at + stride if at + stride < len(times) else at + stride - len(times)  # quicker than %
    return Cursor(times, following, stride), float(times[at])


@compiled_hot
def after_frame(rules: Rules, clock: LoopClock, dt: float) -> LoopClock:
    """Hands the game a frame that lasted `dt`."""
    if rules.whole_ms:
        dt = max(1, math.floor((dt + EPSILON) * 1000)) / 1000
    wall, lost = clock.wall + dt, clock.lost
    if dt > rules.max_dt + EPSILON:
        lost += dt - rules.max_dt
        dt = rules.max_dt
    return LoopClock(wall, clock.game, dt, clock.banked + dt, lost, rules.tick or rules.min_step)


@compiled_hot
def step_is_due(clock: LoopClock) -> bool:
    return clock.banked > 0 and clock.banked >= clock.needed - EPSILON


@compiled_hot
def after_step(rules: Rules, clock: LoopClock) -> tuple[LoopClock, float]:
    """Takes the next step's time from the accumulator, and gives its length too."""
    h = rules.tick or (rules.max_step if clock.banked > rules.max_step + EPSILON else clock.banked)
    return LoopClock(clock.wall, clock.game + h, clock.frame, clock.banked - h, clock.lost, rules.tick), h


@compiled_hot
def drawn_behind(rules: Rules, clock: LoopClock) -> float:
    """The share of the last step by which the drawn body trails the real one."""
    return 1 - max(0.0, clock.banked) / rules.tick if rules.interpolate and rules.tick else 0.0
