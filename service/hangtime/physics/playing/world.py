"""A level as compiled code takes it: its rectangles in one array, and a grid that finds those near a place."""

import math
from typing import NamedTuple

import numpy as np

from hangtime.physics.jit import Floats, Indices, compiled_hot
from hangtime.physics.model.levels import Level, Rectangle

LEFT, BOTTOM, RIGHT, TOP, KIND = range(5)  # the columns of `World.rectangles`
SOLID, ONE_WAY, HAZARD, MARKER = range(4)  # a marker is a goal or a link's entry: it only notices a touch
_KINDS = {"solid": SOLID, "one_way": ONE_WAY, "hazard": HAZARD}
_MOST_ENTRIES = 500_000  # in the grid; its cells grow to stay within this


class World(NamedTuple):
    rectangles: Floats  # the goals, then the links' entries, then the boxes
    half_width: float  # of the body
    height: float
    lowest: float  # the bottom of the lowest box
    left: float  # of the grid
    bottom: float
    cells_per_unit: float
    columns: int
    rows: int
    firsts: Indices  # cell c holds members[firsts[c]:firsts[c + 1]], where c = column * rows + row
    members: Indices


def world_of(level: Level) -> World:
    markers = [*level.goals, *(link.entry for link in level.links)]
    rectangles = np.array(
        [(*_edges(marker), MARKER) for marker in markers] + [(*_edges(box), _KINDS[box.type]) for box in level.boxes],
        np.float64,
    )
    lows, highs = rectangles[:, [LEFT, BOTTOM]], rectangles[:, [RIGHT, TOP]]
    origin, cell = lows.min(axis=0), 2 * max(level.body.w, level.body.h)
    while True:
        first, last = np.floor((lows - origin) * (1 / cell)), np.floor((highs - origin) * (1 / cell))
        if (last - first + 1).prod(axis=1).sum() + (last.max(axis=0) + 1).prod() <= _MOST_ENTRIES:
            break
        cell *= 2
    columns, rows = (int(each) + 1 for each in last.max(axis=0))
    firsts, members = _sorted_into_cells(first.astype(np.int64), last.astype(np.int64), columns, rows)
    lowest = float(rectangles[len(markers) :, BOTTOM].min())
    left, bottom = origin.tolist()
    return World(
        rectangles,
        level.body.w / 2,
        float(level.body.h),
        lowest,
        left,
        bottom,
        1 / cell,
        columns,
        rows,
        firsts,
        members,
    )


def flat_ground() -> World:
    """An endless floor at y = 0, in a grid of one cell."""
    floor = np.array([(-math.inf, -math.inf, math.inf, 0.0, SOLID)])
    return World(floor, 0.5, 1.0, -math.inf, 0.0, 0.0, 0.0, 1, 1, np.array([0, 1]), np.array([0]))


@compiled_hot
def cells_across(world: World, left: float, right: float) -> tuple[int, int]:
    """The first column and one past the last."""
    return _cell(world, left - world.left, world.columns), _cell(world, right - world.left, world.columns) + 1


@compiled_hot
def cells_upward(world: World, bottom: float, top: float) -> tuple[int, int]:
    return _cell(world, bottom - world.bottom, world.rows), _cell(world, top - world.bottom, world.rows) + 1


@compiled_hot
def _cell(world: World, offset: float, count: int) -> int:
    cells = offset * world.cells_per_unit
    return int(min(cells, count - 1.0)) if cells > 0 else 0  # 0 for NaN too: compiled code checks no index


def _edges(rectangle: Rectangle) -> tuple[float, float, float, float]:
    return rectangle.x, rectangle.y, rectangle.x + rectangle.w, rectangle.y + rectangle.h


def _sorted_into_cells(first: Indices, last: Indices, columns: int, rows: int) -> tuple[Indices, Indices]:
    sizes = last - first + 1
    counts = sizes.prod(axis=1)
    owners = np.repeat(np.arange(len(counts)), counts)
    across, upward = np.divmod(np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners], sizes[owners, 1])
    cells = (first[owners, 0] + across) * rows + first[owners, 1] + upward
    order = np.argsort(cells, kind="stable")
    return np.searchsorted(cells[order], np.arange(columns * rows + 1)), owners[order]
