"""Telling which platform is which, in a level that was edited."""

from collections import defaultdict
from collections.abc import Collection

import numpy as np

Platform = tuple[float, float, float]  # x, y and w

_SAME = 1e-6  # lengths that differ by less are equal


def forerunners(old: Collection[Platform], new: Collection[Platform]) -> dict[Platform, list[Platform]]:
    """What each new platform was: itself, the stretches that it overlaps at its height, or the one that moved to it."""
    found = defaultdict(list, {each: [each] for each in new if each in old})
    edited = [each for each in new if each not in old]
    if not edited:
        return dict(found)
    xs, ys, ws = np.array(edited).T
    is_free, moved = np.ones(len(edited), bool), []

    def gaps(x: float, w: float) -> np.ndarray:
        """Less than 0 where they overlap."""
        return np.asarray(np.maximum(xs, x) - np.minimum(xs + ws, x + w))

    for x, y, w in (each for each in old if each not in new):
        resized = np.flatnonzero((abs(ys - y) < _SAME) & (gaps(x, w) < -_SAME))
        is_free[resized] = False
        for index in resized:
            found[edited[index]].append((x, y, w))
        if not len(resized):
            moved.append((x, y, w))

    moves = []
    for x, y, w in moved:
        may_be = np.flatnonzero(is_free & ((gaps(x, w) < -_SAME) | (abs(ws - w) < _SAME)))
        distances = abs(xs[may_be] - x) + abs(ys[may_be] - y) + abs(ws[may_be] - w)
        if len(may_be):
            moves.append((distances.min(), edited[may_be[distances.argmin()]], (x, y, w)))
    for _, now, was in sorted(moves):
        found.setdefault(now, [was])
    return dict(found)
