"""Casting the body's box through a step's move: along x, then along y, so that nothing is tunnelled."""

import math
from typing import NamedTuple

from hangtime.physics.jit import Indices, compiled_hot
from hangtime.physics.playing.world import (
    BOTTOM,
    HAZARD,
    KIND,
    LEFT,
    MARKER,
    ONE_WAY,
    RIGHT,
    SOLID,
    TOP,
    World,
    cells_across,
    cells_upward,
)

SKIN = 1e-9  # boxes that overlap by no more than this do not overlap
UNTOUCHED = -1


class ShapeCast(NamedTuple):
    """How a move along one axis ends."""

    end: float
    stopped: bool  # a box shortened the move
    supported: bool  # the feet end on a top
    near_something: bool  # a hazard or a marker is close enough to be worth `touch`


@compiled_hot
def cast_x(world: World, x: float, y: float, dx: float) -> ShapeCast:
    half, boxes, end, near = world.half_width, world.rectangles, x + dx, False
    first_row, last_row = cells_upward(world, y, y + world.height)
    first_column, last_column = cells_across(world, min(x, end) - half - SKIN, max(x, end) + half + SKIN)
    for column in range(first_column, last_column):
        cell = column * world.rows
        for entry in range(world.firsts[cell + first_row], world.firsts[cell + last_row]):
            i = world.members[entry]
            if boxes[i, TOP] - y <= SKIN or y + world.height - boxes[i, BOTTOM] <= SKIN:
                continue
            near = near or boxes[i, KIND] >= HAZARD
            if boxes[i, KIND] != SOLID:
                continue
            if dx > 0 and boxes[i, LEFT] - half >= x - SKIN:
                end = min(end, boxes[i, LEFT] - half)
            elif dx < 0 and boxes[i, RIGHT] + half <= x + SKIN:
                end = max(end, boxes[i, RIGHT] + half)
    return ShapeCast(end, abs(end - (x + dx)) > SKIN, False, near)


@compiled_hot
def cast_y(world: World, x: float, y: float, dy: float) -> ShapeCast:
    half, boxes, end, near = world.half_width, world.rectangles, y + dy, False
    floor = -math.inf  # the highest top that is not above the feet, of those that the move reaches
    first_row, last_row = cells_upward(world, min(y, end) - SKIN, max(y, end) + world.height + SKIN)
    first_column, last_column = cells_across(world, x - half, x + half)
    for column in range(first_column, last_column):
        cell = column * world.rows
        for entry in range(world.firsts[cell + first_row], world.firsts[cell + last_row]):
            i = world.members[entry]
            if boxes[i, RIGHT] - (x - half) <= SKIN or x + half - boxes[i, LEFT] <= SKIN:
                continue
            near = near or boxes[i, KIND] >= HAZARD
            if boxes[i, KIND] <= ONE_WAY and boxes[i, TOP] <= y + SKIN:
                floor = max(floor, boxes[i, TOP])
            elif dy > 0 and boxes[i, KIND] == SOLID and boxes[i, BOTTOM] - world.height >= y - SKIN:
                end = min(end, boxes[i, BOTTOM] - world.height)
    supported = end <= floor + SKIN
    if supported and dy <= 0:
        end = floor
    return ShapeCast(end, abs(end - (y + dy)) > SKIN, supported, near)


@compiled_hot
def touch(world: World, x0: float, y0: float, x1: float, y1: float, touched: Indices, stamp: int) -> bool:
    """Gives whether a move met a hazard. If not, each marker that it is the first to touch gets `stamp`."""
    left, right = min(x0, x1) - world.half_width, max(x0, x1) + world.half_width
    bottom, top = min(y0, y1), max(y0, y1) + world.height
    boxes, (first_row, last_row) = world.rectangles, cells_upward(world, bottom, top)
    first_column, last_column = cells_across(world, left, right)
    for kind in (HAZARD, MARKER):
        for column in range(first_column, last_column):
            cell = column * world.rows
            for entry in range(world.firsts[cell + first_row], world.firsts[cell + last_row]):
                i = world.members[entry]
                across = min(right, boxes[i, RIGHT]) - max(left, boxes[i, LEFT])
                upward = min(top, boxes[i, TOP]) - max(bottom, boxes[i, BOTTOM])
                if boxes[i, KIND] != kind or min(across, upward) <= SKIN:
                    continue
                if kind == HAZARD:
                    return True
                if touched[i] == UNTOUCHED:
                    touched[i] = stamp
    return False
