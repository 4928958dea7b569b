"""A level as compiled code takes it, and the shapes of it that are near a step."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hangtime.physics.jit import Floats, compiled_hot
from hangtime.physics.model.levels import Box, Collider, Level, Place, Slide
from hangtime.physics.stepping.structs import as_struct, numbers_of
from hangtime.physics.world.grid import Grid, cell_at, grid_of
from hangtime.physics.world.movers import movers_of, offset_at
from hangtime.physics.world.shapes import HAZARD, Records, shapes_of
from hangtime.physics.world.vectors import Vector

NEARBY = np.dtype([("shape", int), ("dx", float), ("dy", float), ("is_skipped", bool)])  # dx and dy are its offset
_FAR = 1e150  # beyond any flight, and its square is still finite


@as_struct
@dataclass(frozen=True, kw_only=True)
class SlideRules(Slide):
    floor_normal_y: float  # the least that a floor's normal can have


class World(NamedTuple):
    shapes: Records
    sides: Records
    movers: Records
    paths: Floats
    grid: Grid
    nearby: Records  # see `gather`
    half_width: float  # of the body
    height: float
    pixel: float  # see Collider.pixel
    lowest: float  # feet below this have fallen past everything
    slides: bool
    slide: SlideRules


def world_of(level: Level) -> World:
    (shapes, sides), (movers, paths), body = shapes_of(level), movers_of(level.movers), level.body
    left, bottom, right, top = swept_bounds(shapes, movers)
    grid = grid_of(np.column_stack([left, bottom]), np.column_stack([right, top]), 2 * max(body.w, body.h))
    sizes = body.w / 2, float(body.h), body.pixel, float(bottom[shapes["kind"] <= HAZARD].min())
    slide = level.slide or Slide()
    rules = SlideRules(**numbers_of(slide), floor_normal_y=slide.floor_normal_y())
    return World(shapes, sides, movers, paths, grid, np.empty(len(shapes), NEARBY), *sizes, bool(level.slide), rules)


def flat_ground() -> World:
    """An endless floor at y = 0."""
    return world_of(Level(Collider(1, 1), Place(0, 0), (Box(-_FAR, -_FAR, 2 * _FAR, _FAR),)))


def swept_bounds(shapes: Records, movers: Records) -> list[Floats]:
    """The left, bottom, right and top of everywhere that each shape goes."""
    return [shapes[bound] + movers[bound][shapes["mover"]] for bound in ("left", "bottom", "right", "top")]


@compiled_hot
def gather(world: World, low: Vector, high: Vector, time: float) -> tuple[int, int]:
    """Lists in `world.nearby` the shapes whose bounds meet a box. Gives how many, and how many things it tried."""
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
                shape, near = world.shapes[i], world.nearby[count]
                dx, dy = offset_at(world.movers, world.paths, shape["mover"], time)
                meets_across = shape["left"] + dx <= high.x and shape["right"] + dx >= low.x
                if meets_across and shape["bottom"] + dy <= high.y and shape["top"] + dy >= low.y:
                    near["shape"], near["dx"], near["dy"] = i, dx, dy
                    count += 1
    return count, tried
