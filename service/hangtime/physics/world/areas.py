"""Shapes that stop nothing and only notice the body: hazards, springs and markers."""

from hangtime.physics.jit import Indices, compiled_hot
from hangtime.physics.world.separation import separation
from hangtime.physics.world.shapes import HAZARD, MARKER, NOTHING, SKIN
from hangtime.physics.world.vectors import Vector
from hangtime.physics.world.world import World

UNTOUCHED = -1


@compiled_hot
def first_overlap(world: World, count: int, kind: int, start: Vector, end: Vector) -> int:
    """The first nearby shape of that kind that a move along one axis overlaps, or NOTHING."""
    for near in range(count):
        if _overlaps(world, near, kind, start, end):
            return int(world.nearby[near]["shape"])
    return NOTHING


@compiled_hot
def touch(world: World, count: int, start: Vector, end: Vector, touched: Indices, stamp: int) -> bool:
    """Gives whether a move met a hazard. If not, each marker that it is the first to touch gets `stamp`."""
    if first_overlap(world, count, HAZARD, start, end) != NOTHING:
        return True
    for near in range(count):
        i = world.nearby[near]["shape"]
        if _overlaps(world, near, MARKER, start, end) and touched[i] == UNTOUCHED:
            touched[i] = stamp
    return False


@compiled_hot
def _overlaps(world: World, near: int, kind: int, start: Vector, end: Vector) -> bool:
    shape = world.shapes[world.nearby[near]["shape"]]
    if shape["kind"] != kind:
        return False
    if world.slides:
        return separation(world, near, end).gap < -SKIN
    across = min(max(start.x, end.x) - shape["left"], shape["right"] - min(start.x, end.x))
    upward = min(max(start.y, end.y) - shape["bottom"], shape["top"] - min(start.y, end.y))
    return bool(min(across, upward) > SKIN)
