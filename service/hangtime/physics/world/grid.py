"""A grid that finds the shapes near a place."""

from typing import NamedTuple

import numpy as np

from hangtime.physics.jit import Floats, Indices, compiled_hot

_MOST_ENTRIES = 500_000  # cells grow to stay within this


class ShapeGrid(NamedTuple):
    left: float
    bottom: float
    cells_per_unit: float
    columns: int
    rows: int
    firsts: Indices  # cell c holds entries[firsts[c]:firsts[c + 1]], where c = column * rows + row
    entries: Indices  # rows of a shape, and the first column and row that it is in


def grid_of(lows: Floats, highs: Floats, cell: float) -> ShapeGrid:
    """For shapes with these lower left and upper right corners. `cell` is the least size of a cell."""
    origin, far = highs.min(axis=0), lows.max(axis=0)  # so a vast shape, such as a kill plane, does not stretch it
    while True:
        size = np.maximum(0, np.floor((far - origin) * (1 / cell))) + 1
        first, last = (np.clip(np.floor((each - origin) * (1 / cell)), 0, size - 1) for each in (lows, highs))
        if (last - first + 1).prod(axis=1).sum() + size.prod() <= _MOST_ENTRIES:
            break
        cell *= 2
    (columns, rows), first, sizes = size.astype(int).tolist(), first.astype(int), (last - first + 1).astype(int)
    counts = sizes.prod(axis=1)
    owners = np.repeat(np.arange(len(counts)), counts)
    across, upward = np.divmod(np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners], sizes[owners, 1])
    cells = (first[owners, 0] + across) * rows + first[owners, 1] + upward
    order = np.argsort(cells, kind="stable")
    firsts = np.searchsorted(cells[order], np.arange(columns * rows + 1))
    left, bottom = origin.tolist()
    return ShapeGrid(left, bottom, 1 / cell, columns, rows, firsts, np.column_stack([owners, first[owners]])[order])


@compiled_hot
def cell_at(grid: ShapeGrid, x: float, y: float) -> tuple[int, int]:
    """Its column and row. Beyond the grid, it is the nearest cell."""
    return _cell(grid, x - grid.left, grid.columns), _cell(grid, y - grid.bottom, grid.rows)


@compiled_hot
def _cell(grid: ShapeGrid, offset: float, count: int) -> int:
    cells = offset * grid.cells_per_unit
    return int(min(cells, count - 1.0)) if cells > 0 else 0  # 0 for NaN too: compiled code checks no index
