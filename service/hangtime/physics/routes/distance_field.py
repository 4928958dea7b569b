"""A distance field to one target, round a level's boxes: how far it is along x, and how high the feet must get.

It is worked out on a grid, for a body that moves freely except that it needs a jump to rise again. So it never
overestimates (it is an admissible heuristic), and where it shows no way there is none.
"""

import math
from typing import NamedTuple

import numpy as np

from hangtime.physics.jit import Floats, compiled, compiled_apart, compiled_hot
from hangtime.physics.routes.space import SearchSpace
from hangtime.physics.routes.targets import BOTTOM, KIND, LEFT, RIGHT, TOP
from hangtime.physics.world.shapes import HAZARD, SKIN, SOLID

VIA, BEYOND, PEAK = range(3)  # a way leads to x = VIA, is BEYOND long after that, and needs the feet as high as PEAK
_MOST_CELLS = 40_000  # cells grow to stay within this


class DistanceField(NamedTuple):
    target: int
    left: float
    bottom: float
    cell_width: float
    cell_height: float
    ways: Floats  # [layer, row, column]. The layer is twice the air jumps left, plus one while rising


@compiled
def distance_field_to(
    space: SearchSpace, obstacles: Floats, target: int, left: float, bottom: float, right: float, top: float
) -> DistanceField:
    """Within the given bounds. `obstacles` are the world's rectangles, grown by the body."""
    width, height = space.world.half_width, space.world.height / 2
    while ((right - left) / width + 1) * ((top - bottom) / height + 1) > _MOST_CELLS:
        width, height = width * 1.5, height * 1.5
    rows, columns = int((top - bottom) / height) + 1, int((right - left) / width) + 1
    ways = np.full((2 * space.params.air_jumps + 2, rows, columns, 3), math.inf)
    field = DistanceField(target, left, bottom, width, height, ways)
    floors = _lowest_free_heights(space, field, obstacles)

    goal = space.targets[target]
    first_column, last_column = _cells(goal[LEFT] - left, goal[RIGHT] - left, width, columns)
    first_row, last_row = _cells(goal[BOTTOM] - bottom, goal[TOP] - bottom, height, rows)
    for layer in range(len(ways)):
        rising = layer % 2 == 1
        for i in range(rows):
            row = rows - 1 - i if rising else i
            onward = row + 1 if rising else row - 1
            for column in range(columns):
                if floors[row, column] == math.inf:
                    continue
                if first_row <= row < last_row and first_column <= column < last_column:
                    _offer(field, layer, row, column, math.nan, 0.0, goal[BOTTOM])
                for next_layer, next_row in ((layer - 1, row), (layer, onward)):
                    if next_layer >= 0 and 0 <= next_row < rows:
                        via, beyond, peak = _way(field, next_layer, next_row, column)
                        _offer(field, layer, row, column, via, beyond, max(peak, floors[row, column]))
            for side in (-1, 1):
                for j in range(1, columns):
                    column = j if side < 0 else columns - 1 - j
                    peak = max(ways[layer, row, column + side, PEAK], floors[row, column])
                    if peak < math.inf:
                        edge = left + (column + (side > 0)) * width
                        via, beyond, _ = _way(field, layer, row, column + side)
                        _offer(field, layer, row, column, edge, abs(_toward(space, field, via, edge)) + beyond, peak)
    space.allowance[0] -= ways.size // 30
    return field


@compiled_hot
def way_from(space: SearchSpace, field: DistanceField, layer: int, x: float, y: float) -> tuple[float, float, float]:
    """Gives the direction to set out in, the distance along x and the peak. Those two are inf if there is no way."""
    row, column = (y - field.bottom) / field.cell_height, (x - field.left) / field.cell_width
    if not (0 <= row < field.ways.shape[1] and 0 <= column < field.ways.shape[2]):
        return 0.0, math.inf, math.inf
    via, beyond, peak = _way(field, layer, int(row), int(column))
    first = _toward(space, field, via, x)
    return (first > 0) - (first < 0), abs(first) + beyond, peak


@compiled_hot
def _toward(space: SearchSpace, field: DistanceField, via: float, x: float) -> float:
    """The signed distance from `x` to `via`. A `via` of NaN stands for the nearest point of the target."""
    if math.isnan(via):
        via = min(max(x, space.targets[field.target, LEFT]), space.targets[field.target, RIGHT])
    return via - x


@compiled_hot
def _way(field: DistanceField, layer: int, row: int, column: int) -> tuple[float, float, float]:
    ways = field.ways
    return ways[layer, row, column, VIA], ways[layer, row, column, BEYOND], ways[layer, row, column, PEAK]


@compiled_hot
def _offer(field: DistanceField, layer: int, row: int, column: int, via: float, beyond: float, peak: float) -> None:
    """Keeps the shorter distance and the lower peak, even if they come from different ways."""
    ways, (old_via, old_beyond, old_peak) = field.ways, _way(field, layer, row, column)
    ways[layer, row, column, PEAK] = min(peak, old_peak)
    if not math.isnan(old_via) and (math.isnan(via) or beyond < old_beyond):
        ways[layer, row, column, VIA], ways[layer, row, column, BEYOND] = via, beyond


@compiled_apart
def _lowest_free_heights(space: SearchSpace, field: DistanceField, obstacles: Floats) -> Floats:
    """For each cell: inf if it is filled, else the top of a box that covers its bottom edge, else its own bottom."""
    _, left, bottom, width, height, ways = field
    rows, columns = ways.shape[1], ways.shape[2]
    floors, work = np.empty((rows, columns)), len(obstacles)
    for row in range(rows):
        for column in range(columns):
            floors[row, column] = bottom + row * height
    for box in obstacles:
        if box[KIND] != SOLID and box[KIND] != HAZARD:
            continue
        first_column, last_column = _cells(box[LEFT] - left, box[RIGHT] - left, width, columns)
        first_row, last_row = _cells(box[BOTTOM] - bottom, box[TOP] - bottom, height, rows)
        for column in range(first_column, last_column):
            if box[LEFT] + SKIN >= left + column * width or box[RIGHT] - SKIN < left + (column + 1) * width:
                continue
            work += last_row - first_row
            for row in range(first_row, last_row):
                if box[BOTTOM] + SKIN < bottom + row * height:
                    filled = box[TOP] - SKIN >= bottom + (row + 1) * height
                    floors[row, column] = math.inf if filled else max(floors[row, column], box[TOP])
    space.allowance[0] -= work // 30
    return floors


@compiled_hot
def _cells(low: float, high: float, size: float, count: int) -> tuple[int, int]:
    """The first cell that the range touches, and one past the last."""
    return int(min(max((low - SKIN) / size, 0.0), count)), int(min(max((high + SKIN) / size + 1, 0.0), count))
