"""The horizontal side of a trace: where a wall was in the way, and which direction was held if it does not say."""

import math
from itertools import pairwise

import numpy as np

from hangtime.physics.fitting.reading.steps import TraceSteps, true_ranges
from hangtime.physics.fitting.reading.trace import Flags
from hangtime.physics.jit import Floats

_SLOWEST_START = 0.2  # s in which a held direction must have moved the body by a pixel


def find_walls(steps: TraceSteps, grounded: Flags, move: Floats | None) -> Flags:
    """Steps in which the body stops dead for no reason in its input, or pushes and gets nowhere."""
    top = steps.top_speed(steps.x)
    window, blocked = steps.window(top), np.zeros(len(steps), np.bool_)
    still, is_exact = np.abs(steps.speeds(steps.x)) <= 0.001 * top, steps.blur(1) < 0.002 * top
    glides_in_air, glides_on_ground = (
        move is not None and _glides(steps, (move == 0) & (grounded == place), top) for place in (False, True)
    )
    for first, last in true_ranges(still) if top else ():  # a body that never moves has shown no wall
        arrival, left = _arrival(steps, first, window)
        is_abrupt = left > 0 and steps.seconds(first, last) * left > 3 * steps.trace.rounding
        lately = slice(max(0, first - 2 - window), first + 1)
        if move is None:
            least = 0.4
        elif not move[first] and (glides_on_ground or (glides_in_air and not grounded[first])):
            least = 0.05
        else:  # it may just brake hard
            least = math.inf if move[lately].any() else 0.4
        if is_abrupt and left > least * top:
            blocked[first - 1 : first + 1] = True
        if move is None:
            continue
        for way in (-1, 1):
            for start, end in true_ranges(move[first : last + 1] * way > 0.3):
                start, end = first + start, first + end
                is_stuck = end > start and (is_exact or steps.seconds(start, end) > _SLOWEST_START)
                if is_stuck or (start == first and is_abrupt and arrival * way > 0):
                    blocked[max(start - (start == first), 0) : end + 1] = True
        if is_abrupt and move[first - 1] * arrival > 0:  # it may have hit just before the direction was let go
            blocked[first - 1] |= abs(steps.speed_over(steps.x, first - 1, first - 1)) < 0.9 * left - steps.blur(1)
    return blocked


def _glides(steps: TraceSteps, unsteered: Flags, top: float) -> bool:
    """Whether the body is ever seen to move on for a while in these steps."""
    return any(
        last > first + 2 and abs(steps.x[last] - steps.x[first + 1]) > 0.005 * top + 2 * steps.trace.rounding
        for first, last in true_ranges(unsteered)
    )


def _arrival(steps: TraceSteps, stop: int, window: int) -> tuple[float, float]:
    """vx shortly before this step, and the speed that would be left in it had the body gone on slowing as it was."""
    edges = [max(0, stop - 2 - count * window) for count in (2, 1, 0)]
    earlier, arrival = (steps.speed_over(steps.x, first + 1, last) for first, last in pairwise(edges))
    then, lately = (float(steps.t[first] + steps.t[last]) / 2 for first, last in pairwise(edges))
    slowing = max(0, abs(earlier) - abs(arrival)) / max(lately - then, 1e-9)
    return arrival, abs(arrival) - slowing * (float(steps.t[stop]) - lately) - steps.blur(window)


def guess_moves(steps: TraceSteps) -> Floats:
    """A direction is held while the body keeps or gains speed, or turns without a pause."""
    top = steps.top_speed(steps.x)
    window = steps.window(top / 2)
    places = np.arange(len(steps))

    def mean_speeds(first: int, last: int) -> Floats:
        before, after = (places + first - 1).clip(0, len(steps) - 2), (places + last).clip(1, len(steps) - 1)
        return np.asarray((steps.x[after] - steps.x[before]) / (steps.t[after] - steps.t[before]))

    speeds = mean_speeds(-(window // 2), (window - 1) // 2)
    earlier, later = mean_speeds(-window, -1), mean_speeds(0, window - 1)
    noise = 1.1 * steps.blur(window) + 1e-3 * top
    gains = (later - earlier) * np.sign(speeds)
    driven = (np.abs(speeds) > noise) & ((gains > noise) | ((gains > -noise) & (np.abs(speeds) > top / 2)))
    moves = np.sign(speeds) * driven
    for first, last in true_ranges(~driven):
        way, following = np.sign(speeds[max(first - 1, 0)]), speeds[min(last + 1, len(steps) - 1)]
        keeps_its_speed = (speeds[first : last + 2] * way).min() > 0.8 * top
        if keeps_its_speed or (first == 0 and last <= window):  # slowing from above top speed, or at the start
            moves[first : last + 1] = np.sign(following)
        elif (
            following * way < 0
            and (speeds[first : last + 1] * way).min() > -top / 2
            and steps.x[last] != steps.x[max(last - 2 * window, 0)]
        ):
            jolts = np.diff(gains[first : last + 1], prepend=0)  # a turn starts with the run, or where braking picks up
            late = np.flatnonzero(jolts[2 * window :] < -2 * noise - 0.02 * top)
            is_coasting = abs(earlier[last]) < 0.05 * top and last - first > 6 * window and not len(late)
            start = first + 2 * window + int(late[0]) if len(late) else last + 1 if is_coasting else first
            moves[start : last + 1] = -way
    return np.asarray(moves)
