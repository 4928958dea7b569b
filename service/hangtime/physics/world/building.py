"""Making a level's World."""

from functools import cache

import numpy as np

from hangtime.physics.model.levels import Box, Collider, Level, Place, Slide
from hangtime.physics.stepping.structs import numbers_of
from hangtime.physics.world.grid import grid_of
from hangtime.physics.world.movers import movers_of
from hangtime.physics.world.shapes import HAZARD, LADDER, shapes_of
from hangtime.physics.world.slide import address_for
from hangtime.physics.world.world import NEARBY, SlideRules, World, swept_bounds

_FAR = 1e150  # beyond any flight, and its square is still finite


def world_of(level: Level) -> World:
    (shapes, sides), (movers, paths), body = shapes_of(level), movers_of(level.movers), level.body
    left, bottom, right, top = swept_bounds(shapes, movers)
    grid = grid_of(np.column_stack([left, bottom]), np.column_stack([right, top]), 2 * max(body.w, body.h))
    sizes = (
        body.w / 2,
        float(body.h),
        float(body.radius),
        body.pixel,
        float(bottom[(shapes["kind"] <= HAZARD) | (shapes["kind"] == LADDER)].min()),
    )
    slide = level.slide or Slide()
    rules = SlideRules(**numbers_of(slide), floor_normal_y=slide.flatness())
    tables = shapes, sides, movers, paths, grid, np.empty(len(shapes), NEARBY)
    world = World(*tables, *sizes, bool(level.ladders), bool(level.slide), rules)
    return world._replace(slide_address=address_for(world)) if level.slide else world


@cache
def flat_ground(y: float = 0.0) -> World:
    """An endless floor. It is shared between threads, which is safe since `gather` can list only that one shape."""
    return world_of(Level(Collider(1, 1), Place(0, 0), (Box(-_FAR, y - _FAR, 2 * _FAR, _FAR),)))


def open_sky() -> World:
    return flat_ground(-_FAR)
