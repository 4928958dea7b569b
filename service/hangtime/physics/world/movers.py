"""Where a mover is at a time, and how fast it carries what stands on it."""

from collections.abc import Sequence

import numpy as np

from hangtime.physics.jit import Floats, compiled_hot, compiled_hot_apart
from hangtime.physics.model.levels import Mover
from hangtime.physics.world.shapes import BOUNDS, NOTHING, Records
from hangtime.physics.world.vectors import ZERO, Vector

MOVER = np.dtype(
    [
        ("first", int),  # of its rows in the paths
        ("last", int),
        ("period", float),  # s
        ("carries", bool),
        ("top_speed", float),  # at which it carries
        *((bound, float) for bound in BOUNDS),  # of its offsets
    ]
)
_EARLY = 1e-9  # s; a time this near the end of a period is the start of the next, whichever way it was rounded


def movers_of(movers: Sequence[Mover]) -> tuple[Records, Floats]:
    """The movers, and their paths as rows of t, dx and dy. The last mover stands still, so NOTHING can index it."""
    rows, first = [], 0
    for mover in movers:
        times, xs, ys = zip(*mover.path, strict=True)
        top_speed = (np.hypot(np.diff(xs), np.diff(ys)) / np.diff(times)).max() * mover.carries
        bounds = min(xs), min(ys), max(xs), max(ys)
        rows.append((first, first + len(times) - 1, times[-1], mover.carries, top_speed, *bounds))
        first += len(times)
    paths = np.array([point for mover in movers for point in mover.path], float).reshape(-1, 3)
    return np.array([*rows, (0, 0, 0, False, 0, 0, 0, 0, 0)], MOVER), paths


@compiled_hot_apart
def _offset_at(paths: Floats, low: int, high: int, time: float) -> Vector:
    time = (time + _EARLY) % paths[high, 0] - _EARLY
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if paths[middle, 0] <= time else (low, middle)
    share = (time - paths[low, 0]) / (paths[high, 0] - paths[low, 0])
    dx, dy = paths[high, 1] - paths[low, 1], paths[high, 2] - paths[low, 2]
    return Vector(paths[low, 1] + share * dx, paths[low, 2] + share * dy)


@compiled_hot
def offset_at(movers: Records, paths: Floats, mover: int, time: float) -> Vector:
    return ZERO if mover == NOTHING else _offset_at(paths, movers[mover]["first"], movers[mover]["last"], time)


@compiled_hot
def velocity_at(movers: Records, paths: Floats, mover: int, time: float, h: float) -> Vector:
    """Over the step of `h` seconds that ends at `time`. It is ZERO for a mover that carries nothing."""
    if not movers[mover]["carries"]:
        return ZERO
    now, before = offset_at(movers, paths, mover, time), offset_at(movers, paths, mover, time - h)
    return Vector((now.x - before.x) / h, (now.y - before.y) / h)
