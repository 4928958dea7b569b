"""A mover's path, from the places that it goes through."""

import math
from collections.abc import Sequence
from itertools import pairwise

Way = Sequence[Sequence[float]]  # offsets, from (0, 0)

STILL = [[0, 0, 0], [1, 0, 0]]  # the path of a mover that has none yet
_SHORTEST_LEG = 1e-6  # s
_DECIMALS = 12


def is_closed(way: Way) -> bool:
    return len(way) > 2 and tuple(way[0]) == tuple(way[-1])


def timed_path(way: Way, speed: float) -> Sequence[Sequence[float]]:
    """At an even speed. A way that is not closed comes back as it went."""
    path, seconds = [[0.0, 0.0, 0.0]], 0.0
    for start, end in pairwise(way if is_closed(way) else [*way, *way[-2::-1]]):
        if (step := math.dist(start, end) / speed) > _SHORTEST_LEG:
            seconds += step
            path.append([round(each, _DECIMALS) + 0.0 for each in (seconds, *end)])
    return path if len(path) > 1 else STILL
