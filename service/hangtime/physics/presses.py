"""The search for the best frames on which to press jump.

Play is a chain of legs: a fall from the ledge, the jump, then each air jump. A leg starts on a frame, and does not
depend on what came before, so of all the ways to start a leg on one frame only the highest matters. That makes the
search a dynamic programme over (leg, frame), in place of one over every combination of presses.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hangtime.physics.jit import compiled
from hangtime.physics.motion import EPSILON
from hangtime.physics.stepper import ENDED, FRAME_COLUMNS, NEVER_UP, RUN, Body, Floats, Indices, Rules, Runs, fly

FALL = 0  # the first leg, which lasts no longer than coyote time
RUNGS = (0, 1, 3, 9, 27)  # frames either side of a planned press

START = np.dtype(  # the best way known to start a leg on a frame
    [
        ("x", np.float64),
        ("y", np.float64),
        ("banked", np.float64),  # s in the accumulator
        ("came_from", np.int64),  # the frame on which the leg before started
    ]
)


class Play(NamedTuple):
    bodies: tuple[Body, Body, Body]  # falling, jumping from the ground, and jumping in the air
    rules: Rules
    height: float
    floors: Floats  # for each leg, the height from below which the jumps left cannot make it back


class Ladder(NamedTuple):
    """A shortcut that tries a few frames round each planned press, and the frame on which the body is highest."""

    plan: Floats  # the height at which each leg should start; a time would not allow for what slow frames cost
    widest: int  # the last of RUNGS to try


EVERY_FRAME = Ladder(np.empty(0), 0)


class Tables(NamedTuple):
    """Working memory, which every run uses afresh."""

    starts: NDArray[np.void]  # of START, by leg and frame
    log: Floats
    runs: Runs
    presses: Floats  # the height at which each leg of the last run's best play started


def tables_for(legs: int, frames: int) -> Tables:
    log = np.empty((frames, len(FRAME_COLUMNS)))
    return Tables(np.zeros((legs, frames), START), log, np.zeros(1, RUN), np.zeros(legs))


@compiled
def best_plays(
    play: Play,
    frame_times: Floats,
    starts: Indices,
    strides: Indices,
    ladder: Ladder,
    allowance: int,
    tables: Tables,
    distances: Floats,
    peaks: Floats,
) -> int:
    """Fill in each run's greatest distance and height. Gives the work done, which is over `allowance` if it stopped."""
    work = 0
    for i in range(len(starts)):
        distances[i], peaks[i], done = _best_play(
            play, frame_times, int(starts[i]), int(strides[i]), ladder, allowance - work, tables
        )
        work += done
        if work > allowance:
            break
    return work


@compiled
def _best_play(
    play: Play, frame_times: Floats, start: int, stride: int, ladder: Ladder, allowance: int, tables: Tables
) -> tuple[float, float, int]:
    starts, log, run = tables.starts, tables.log, tables.runs[0]
    no_log, thorough = log[:0], len(ladder.plan) == 0
    farthest = peak = -math.inf
    work = last_leg = last_frame = 0
    count = 1  # of the frames on which this leg can start

    for leg in range(len(starts)):
        body = play.bodies[min(leg, 2)]
        next_count = 0
        planned, highest = (0, 0) if thorough else _ladder_feet(starts[leg, :count], ladder.plan[leg])
        for frame in range(count):
            origin, away = starts[leg, frame], abs(frame - planned)
            on_ladder = frame == highest or (away <= ladder.widest and away in RUNGS)
            if origin["y"] == -math.inf or not (thorough or on_ladder):
                continue
            cursor = (start + frame * stride) % len(frame_times)

            # Fly the leg as the last one, down to the height; then as far as it is worth jumping again from.
            # Leaving a jump unused helps only when frames are about as long as a jump, so a ladder does not try it.
            for as_last in (True, False):
                if as_last != (leg == len(starts) - 1) and not (as_last and thorough and leg != FALL):
                    continue
                end = (play.height if as_last else play.floors[leg]) - origin["y"]
                left, frame_log = allowance - work, no_log if as_last else log
                fly(body, play.rules, end, frame_times, cursor, stride, origin["banked"], left, run, frame_log, no_log)
                work += int(run["work"])
                if run["status"] != ENDED and run["status"] != NEVER_UP:
                    return math.nan, max(peak, origin["y"] + run["apex_height"]), work

                if as_last:
                    distance = origin["x"] + run["range"] if run["status"] == ENDED else -math.inf
                    top = origin["y"] + run["apex_height"]
                    if distance > farthest or (farthest == -math.inf and top > peak):
                        last_leg, last_frame = leg, frame
                    farthest, peak = max(farthest, distance), max(peak, top)
                else:
                    in_time = run["frames"] - 1 if leg == FALL else run["frames"]
                    next_count = _offer(starts[leg + 1], next_count, origin, frame, log[:in_time])
        count = next_count

    for leg in range(len(starts) - 1, FALL, -1):
        chosen = starts[min(leg, last_leg), last_frame]
        tables.presses[leg] = chosen["y"]
        if leg <= last_leg:
            last_frame = int(chosen["came_from"])
    return farthest if farthest > -math.inf else math.nan, peak, work


@compiled
def _ladder_feet(starts: Any, planned_height: float) -> tuple[int, int]:
    """The last frame on which the body is as high as planned, and the one on which the body is highest."""
    planned = highest = 0
    for frame in range(len(starts)):
        if starts[frame]["y"] >= planned_height - EPSILON:
            planned = frame
        if starts[frame]["y"] > starts[highest]["y"]:
            highest = frame
    return max(planned, highest), highest


@compiled
def _offer(starts: Any, count: int, origin: Any, origin_frame: int, log: Floats) -> int:
    """A leg's start and the end of each of its frames are places to start the next. Keep each that is the highest yet.

    `count` is how many of `starts` are filled in; gives the new count.
    """
    for frame in range(min(count, origin_frame), min(origin_frame + len(log) + 1, len(starts))):
        x = y = 0.0
        banked = origin["banked"]
        if frame < origin_frame:  # a ladder has passed over it
            y = -math.inf
        elif frame > origin_frame:
            _, x, y, _, _, banked = log[frame - origin_frame - 1]
        start = starts[frame]
        if frame >= count or origin["y"] + y > start["y"]:
            start["x"], start["y"] = origin["x"] + x, origin["y"] + y
            start["banked"], start["came_from"] = banked, origin_frame
        count = max(count, frame + 1)
    return count
