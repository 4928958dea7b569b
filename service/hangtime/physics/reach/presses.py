"""The search for the best frames on which to press jump.

A play is a chain of segments: a fall from the ledge, the jump, then each air jump. A segment starts on a frame, and
takes only a position and vx from the one before, so few of the ways to start it on one frame matter (see `starts`).
That makes the search a dynamic programme over (segment, frame), in place of one over every combination of presses.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.jit import Floats, Indices, compiled, compiled_hot
from hangtime.physics.reach.segments import BANKED, VX, X, Y, fly_segment, speed_after_run_up
from hangtime.physics.reach.starts import START, keep
from hangtime.physics.stepping.stages.clock import Cursor
from hangtime.physics.stepping.stages.game_code import FROM_AIR, FROM_COYOTE, FROM_GROUND, NO_TAKE_OFF
from hangtime.physics.stepping.structs import Params, Rules

FALL, JUMP = range(2)  # the first two segments; a fall lasts no longer than coyote time
OFFSETS = (0, 1, 3, 9, 27)  # frames either side of an expected press, which a Shortlist tries
HEIGHT, FRAME = range(2)  # the columns of `Shortlist.expected` and `Tables.presses`


class ReachProblem(NamedTuple):
    params: Params
    rules: Rules
    run_up: float  # the length of ground to speed up on; inf starts at `params.vx`
    height: float
    floors: Floats  # by run (or one row for all) and segment: below this, the jumps left cannot regain `height`
    overstate: bool  # see `keep`


class Shortlist(NamedTuple):
    """The few frames that a quick search tries: those round each expected press, and where the body is highest."""

    expected: Floats  # the HEIGHT and FRAME at which each segment is expected to start; no rows tries every frame
    widest: int  # the largest of OFFSETS to try


EVERY_FRAME = Shortlist(np.empty((0, 2)), 0)


class Tables(NamedTuple):
    """Working memory, which every run uses afresh."""

    starts: NDArray[np.void]  # of START, by segment, frame and slot
    counts: Indices  # of the slots in use, by segment and frame
    moments: Floats
    presses: Floats  # the HEIGHT and FRAME of each press in the last run's best play


def tables_for(segments: int, frames: int, width: int) -> Tables:
    starts, counts = np.zeros((segments, frames, width + 1), START), np.zeros((segments, frames), np.int64)
    return Tables(starts, counts, np.empty((frames, 4)), np.zeros((segments, 2)))


@compiled
def best_plays(
    problem: ReachProblem,
    frame_times: Floats,
    starts: Indices,
    strides: Indices,
    shortlist: Shortlist,
    allowance: int,
    tables: Tables,
    distances: Floats,
    peaks: Floats,
) -> int:
    """Fill in each run's greatest distance and height. Gives the work done, which is over `allowance` if it stopped."""
    work = 0
    for i in range(len(starts)):
        floors, cursor = problem.floors[i % len(problem.floors)], Cursor(frame_times, int(starts[i]), int(strides[i]))
        edge = tables.starts[FALL, 0, 0]
        edge["vx"], tables.counts[FALL, 0] = problem.params.vx, 1
        if problem.run_up < math.inf:
            edge["vx"], done = speed_after_run_up(
                problem.params, problem.rules, problem.run_up, cursor, allowance - work
            )
            work += done
        distances[i], peaks[i], done = _best_play(problem, floors, cursor, shortlist, allowance - work, tables)
        work += done
        if work > allowance:
            break
    return work


@compiled_hot
def _best_play(
    problem: ReachProblem, floors: Floats, cursor: Cursor, shortlist: Shortlist, allowance: int, tables: Tables
) -> tuple[float, float, int]:
    starts, counts, thorough = tables.starts, tables.counts, len(shortlist.expected) == 0
    farthest = peak = -math.inf
    work, best = 0, (0, 0, 0)  # the segment, frame and slot of the best play's last start
    frames = 1  # how many frames this segment may start on

    for segment in range(len(starts)):
        moments = tables.moments[: 0 if segment == len(starts) - 1 else len(tables.moments)]
        centre, highest = (
            (0, 0)
            if thorough
            else _shortlist_centres(starts[segment], counts[segment, :frames], shortlist.expected[segment])
        )
        next_frames = 0
        for frame in range(frames):
            away = abs(frame - centre)
            if not (thorough or frame == highest or (away <= shortlist.widest and away in OFFSETS)):
                continue
            from_here = Cursor(cursor.times, (cursor.at + frame * cursor.stride) % len(cursor.times), cursor.stride)
            for slot in range(counts[segment, frame]):
                origin = starts[segment, frame, slot]
                flown, count = fly_segment(
                    problem.params,
                    problem.rules,
                    _take_off(segment, origin["x"] == origin["y"] == 0),
                    origin["vx"] if problem.params.move else problem.params.vx,  # with no steering, each jump resets vx
                    origin["banked"],
                    problem.height - origin["y"],
                    floors[segment] - origin["y"],
                    from_here,
                    allowance - work,
                    moments,
                )
                distance, top, work = origin["x"] + flown.distance, origin["y"] + flown.peak, work + flown.work
                if not flown.done:
                    return math.nan, max(peak, top), work
                if distance > farthest or (farthest == -math.inf and top > peak):
                    best = segment, frame, slot
                farthest, peak = max(farthest, distance), max(peak, top)
                if count:
                    next_frames = _offer(tables, segment, frame, slot, count, next_frames, problem.overstate)
        frames = next_frames

    _note_presses(tables, *best)
    return farthest if farthest > -math.inf else math.nan, peak, work


@compiled_hot
def _take_off(segment: int, on_the_edge: bool) -> int:
    if segment == JUMP:
        return FROM_GROUND if on_the_edge else FROM_COYOTE
    return NO_TAKE_OFF if segment == FALL else FROM_AIR


@compiled_hot
def _shortlist_centres(starts: Any, counts: Indices, expected: Floats) -> tuple[int, int]:
    """The frame of the expected press, and the one on which the body is highest.

    A press on the way down is found by its height, since uneven frames change the frame on which that height comes.
    """
    centre, highest, top = 0, 0, -math.inf
    for frame in range(len(counts)):
        y = starts[frame, 0]["y"] if counts[frame] else -math.inf
        if y >= expected[HEIGHT] - EPSILON:
            centre = frame
        if y > top:
            highest, top = frame, y
    return int(expected[FRAME]) if expected[FRAME] < highest else max(centre, highest), highest


@compiled_hot
def _offer(tables: Tables, segment: int, frame: int, slot: int, count: int, frames: int, overstate: bool) -> int:
    """Offers the first `count` of `tables.moments` as starts of the next segment.

    That segment has starts on its first `frames` frames so far. Gives how many frames have them now.
    """
    origin, starts, counts = tables.starts[segment, frame, slot], tables.starts[segment + 1], tables.counts[segment + 1]
    end = min(frame + count, len(counts))
    for unused in range(frames, end):
        counts[unused] = 0
    for then in range(frame, end):
        moment, new = tables.moments[then - frame], starts[then, counts[then]]
        new["x"], new["y"], new["vx"] = origin["x"] + moment[X], origin["y"] + moment[Y], moment[VX]
        new["banked"], new["from_frame"], new["from_slot"] = moment[BANKED], frame, slot
        counts[then] = keep(starts[then], counts[then], overstate)
    return max(frames, end)


@compiled_hot
def _note_presses(tables: Tables, last: int, frame: int, slot: int) -> None:
    """Fills in `tables.presses`, by following the best play back from the start of its `last` segment."""
    for segment in range(len(tables.starts) - 1, FALL, -1):
        chosen = tables.starts[min(segment, last), frame, slot]
        tables.presses[segment, HEIGHT], tables.presses[segment, FRAME] = chosen["y"], frame
        if segment <= last:
            frame, slot = int(chosen["from_frame"]), int(chosen["from_slot"])
