"""A level as compiled code takes it, and the shapes of it that are near a step."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hangtime.physics.jit import Floats, compiled_hot
from hangtime.physics.model.levels import Slide
from hangtime.physics.stepping.structs import as_struct
from hangtime.physics.world.grid import ShapeGrid, cell_at
from hangtime.physics.world.movers import offset_at
from hangtime.physics.world.shapes import BOUNDS, Records
from hangtime.physics.world.vectors import Vector

NEARBY = np.dtype([("shape", int), ("dx", float), ("dy", float), ("is_skipped", bool)])  # dx and dy are its offset


@as_struct
@dataclass(frozen=True, kw_only=True)
class SlideRules(Slide):
    floor_normal_y: float  # the least that a floor's normal can have


class World(NamedTuple):
    shapes: Records
    sides: Records
    movers: Records
    paths: Floats
    grid: ShapeGrid
    nearby: Records  # see `gather`
    half_width: float  # of the body
    height: float
    radius: float
    pixel: float  # see Collider.pixel
    lowest: float  # feet below this have fallen past everything
    has_ladders: bool
    slides: bool
    slide: SlideRules
    slide_address: int = 0  # of the compiled `slide`, where it is needed


def swept_bounds(shapes: Records, movers: Records) -> list[Floats]:
    """The left, bottom, right and top of everywhere that each shape goes."""
    return [shapes[bound] + movers[bound][shapes["mover"]] for bound in BOUNDS]


@compiled_hot
def gather(world: World, low: Vector, high: Vector, time: float, passed: int) -> tuple[int, int]:
    """Lists in `world.nearby` the shapes whose bounds meet a box. Gives how many, and how many things it tried.

    `passed` is a kind of shape to leave out, or NOTHING.
    """
    grid, count, tried = world.grid, 0, 0
    (first_column, first_row), (last_column, last_row) = cell_at(grid, low.x, low.y), cell_at(grid, high.x, high.y)
    for column in range(first_column, last_column + 1):
        for row in range(first_row, last_row + 1):
            tried += 1
            for entry in range(grid.firsts[column * grid.rows + row], grid.firsts[column * grid.rows + row + 1]):
                tried += 1
                i, its_column, its_row = grid.entries[entry, 0], grid.entries[entry, 1], grid.entries[entry, 2]
                if column != max(its_column, first_column) or row != max(its_row, first_row):
                    continue  # it was met in an earlier cell
                shape = world.shapes[i]
                dx, dy = offset_at(world.movers, world.paths, shape["mover"], time)
                meets_across = shape["left"] + dx <= high.x and shape["right"] + dx >= low.x
                meets = meets_across and shape["bottom"] + dy <= high.y and shape["top"] + dy >= low.y
                if meets and shape["kind"] != passed:
                    _insert(world.nearby, count, i, dx, dy)
                    count, tried = count + 1, tried + count // 4
    return count, tried


@compiled_hot
def _insert(nearby: Records, count: int, shape: int, dx: float, dy: float) -> None:
    """In the order of the shapes, so that no result depends on the grid."""
    while count and nearby[count - 1]["shape"] > shape:
        nearby[count], count = nearby[count - 1], count - 1
    nearby[count]["shape"], nearby[count]["dx"], nearby[count]["dy"] = shape, dx, dy
