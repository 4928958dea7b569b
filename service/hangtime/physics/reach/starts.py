"""The states from which a segment can start on one frame, kept as a Pareto front in height, distance and vx.

Without steering, the front is one state: the highest. With it, there can be more than there are slots. Then the two
that are nearest in height are merged, in the way that is safe for the question asked.
"""

from typing import Any

import numpy as np

from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.jit import compiled_hot

START = np.dtype(
    [
        ("x", np.float64),
        ("y", np.float64),
        ("vx", np.float64),
        ("banked", np.float64),  # s in the accumulator
        ("from_frame", np.int64),  # on which the segment before started
        ("from_slot", np.int64),  # among that frame's starts
    ]
)


@compiled_hot
def keep(starts: Any, count: int, overstate: bool) -> int:
    """Adds `starts[count]` to the front that is before it, highest first. Gives the front's new size.

    The last slot must stay free for the next newcomer. To free it, `overstate` merges two starts into one with the
    best of each, so the reach can only come out too long. Otherwise the lower is dropped, so it can only be too short.
    """
    new = starts[count]
    for slot in range(count):
        if _dominates(starts[slot], new):
            return count
    kept = 0
    for slot in range(count + 1):
        if slot == count or not _dominates(new, starts[slot]):
            starts[kept] = starts[slot]
            kept += 1
    for slot in range(kept - 1, 0, -1):  # highest first
        if starts[slot]["y"] > starts[slot - 1]["y"]:
            _swap(starts[slot], starts[slot - 1])
    return kept if kept < len(starts) else _make_room(starts, overstate)


@compiled_hot
def _dominates(one: Any, other: Any) -> bool:
    return bool(one["y"] >= other["y"] and one["x"] >= other["x"] - EPSILON and one["vx"] >= other["vx"] - EPSILON)


@compiled_hot
def _swap(one: Any, other: Any) -> None:
    one["x"], other["x"] = other["x"], one["x"]
    one["y"], other["y"] = other["y"], one["y"]
    one["vx"], other["vx"] = other["vx"], one["vx"]
    one["from_frame"], other["from_frame"] = other["from_frame"], one["from_frame"]
    one["from_slot"], other["from_slot"] = other["from_slot"], one["from_slot"]


@compiled_hot
def _make_room(starts: Any, overstate: bool) -> int:
    lower = 1
    for slot in range(2, len(starts)):
        if starts[slot - 1]["y"] - starts[slot]["y"] < starts[lower - 1]["y"] - starts[lower]["y"]:
            lower = slot
    if overstate:
        higher = starts[lower - 1]
        higher["x"], higher["vx"] = max(higher["x"], starts[lower]["x"]), max(higher["vx"], starts[lower]["vx"])
    for slot in range(lower, len(starts) - 1):
        starts[slot] = starts[slot + 1]
    return len(starts) - 1
