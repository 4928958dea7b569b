"""Where a body climbs a ladder: it goes up or down at a steady pace for as long as `climb` is held."""

import numpy as np

from hangtime.physics.fitting.reading.steps import TraceSteps, true_ranges
from hangtime.physics.fitting.reading.trace import Flags

_SHORTEST_CLIMB = 0.1  # s


def find_climbing(steps: TraceSteps) -> Flags:
    climbing, trace = np.zeros(len(steps), np.bool_), steps.trace
    if trace.climb is None or not trace.has_inputs:
        return climbing
    climb, top = trace.climb[steps.rows], steps.top_speed(steps.y)
    window, pull = steps.window(top / 2), np.cumsum(climb * steps.h)
    for way in (-1, 1):
        for first, last in true_ranges((climb * way > 0) & (steps.h > 0)):
            ends = np.arange(first - 1 + window, last + 1)
            paces = (steps.y[ends] - steps.y[ends - window]) / (pull[ends] - pull[ends - window])
            earlier, later, blur = paces[:-window], paces[window:], steps.blur(window)
            is_steady = (np.abs(later - earlier) < 0.005 * later + 1.2 * blur) & (later > 0.02 * top + blur)
            for start, end in true_ranges(is_steady):
                start, end = first + start, first + end + 2 * window - 1
                climbing[start : end + 1] |= not _is_otherwise_steady(steps, start, end, window)
    return climbing


def _is_otherwise_steady(steps: TraceSteps, first: int, last: int, window: int) -> bool:
    """As in a dash, on a slope, in a wall slide, under `sustain_time` or at `max_fall_speed`."""
    jump, move, rows = steps.trace.jump, steps.trace.move, steps.rows[first : last + 1]
    assert jump is not None and move is not None  # noqa: PT018
    vx, vy = steps.speed_over(steps.x, first, last), steps.speed_over(steps.y, first, last)
    if steps.seconds(first, last) < _SHORTEST_CLIMB or steps.may_start_dash[first] or abs(vx) > abs(vy) / 2:
        return True
    is_fastest = abs(vy) > 0.85 * steps.fastest(np.sign(vy) * steps.y, window)
    if vy > 0:
        return is_fastest and bool(jump[rows].all())
    was_falling = steps.speed_over(steps.y, first - window, first - 1) < vy / 2
    return (is_fastest and was_falling) or bool(move[rows].all())
