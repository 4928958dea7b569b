"""What there is to reach in a level, as rectangles that the middle of the feet must enter."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from hangtime.errors import TooMuchWork
from hangtime.limits import LEVEL_PLATFORMS
from hangtime.physics.jit import Floats
from hangtime.physics.world.shapes import HAZARD, MARKER, ONE_WAY, SKIN, SOLID
from hangtime.physics.world.world import World

LEFT, BOTTOM, RIGHT, TOP, KIND = range(5)


@dataclass(frozen=True)
class Targets:
    rectangles: Floats  # the goals, the links' entries, then the platforms from the lowest up and from the left
    surfaces: Floats  # each platform's x, y and w, as it is drawn


def targets_of(world: World) -> Targets:
    grown = grown_by_the_body(world)
    platforms = []
    for platform in _platforms(world, grown):
        platforms.append(platform)
        if len(platforms) > LEVEL_PLATFORMS:
            raise TooMuchWork(f"This level has over {LEVEL_PLATFORMS:,} places to stand, which is the limit. Split it.")
    table = np.array(platforms).reshape(-1, 7)
    return Targets(np.concatenate([grown[grown[:, KIND] == MARKER, :KIND], table[:, :4]]), table[:, 4:])


def grown_by_the_body(world: World) -> Floats:
    """The body overlaps one of the world's rectangles while the middle of its feet is inside this one."""
    return np.column_stack([world.shapes[each] for each in ("left", "bottom", "right", "top", "kind")])


def _platforms(world: World, grown: Floats) -> Iterator[tuple[float, ...]]:
    """Each one's rectangle, then its surface. Tops at one height are joined as far as the body can walk safely."""
    half = world.half_width
    grown = grown[np.argsort(grown[:, LEFT], kind="stable")]
    obstacles = grown[np.isin(grown[:, KIND], (SOLID, HAZARD))]
    floors = grown[grown[:, KIND] <= ONE_WAY]
    floors = floors[np.argsort(floors[:, TOP], kind="stable")]
    lows, highs = obstacles[:, BOTTOM] + SKIN, obstacles[:, TOP] - SKIN
    for level in np.split(floors, np.flatnonzero(np.diff(floors[:, TOP]) > SKIN) + 1) if len(floors) else ():
        y = float(level[0, TOP])
        blocked = obstacles[(lows < y) & (y < highs)]
        starts = np.append(-np.inf, np.maximum.accumulate(blocked[:, RIGHT]))
        ends = np.append(blocked[:, LEFT], np.inf)
        starts, ends = starts[starts <= ends + SKIN], ends[starts <= ends + SKIN]  # the ranges with no obstacle
        for left, right in _joined(level):
            for i in range(np.searchsorted(ends, left + SKIN, "right"), np.searchsorted(starts, right - SKIN)):
                low, high = max(left, starts[i]), min(right, ends[i])
                x = max(left + half, low - half)
                yield low, y, high, y, x, y, min(right - half, high + half) - x


def _joined(floors: Floats) -> list[list[float]]:
    joined: list[list[float]] = []
    for left, right in sorted(floors[:, [LEFT, RIGHT]].tolist()):
        if joined and left < joined[-1][1] - SKIN:
            joined[-1][1] = max(joined[-1][1], right)
        else:
            joined.append([left, right])
    return joined
