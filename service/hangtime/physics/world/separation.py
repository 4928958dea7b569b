"""The geometry of the body and one nearby shape. `near` is its place in `world.nearby`."""

import math
from typing import NamedTuple

from hangtime.physics.jit import compiled_hot, compiled_hot_apart
from hangtime.physics.world.shapes import SKIN, Records
from hangtime.physics.world.vectors import Vector, dot, length, plus
from hangtime.physics.world.world import World

_NEWTON_STEPS = 20  # a flat side takes one, and a grazed corner about ten


class Separation(NamedTuple):
    gap: float  # negative inside the shape
    normal: Vector  # the shortest way out, or away
    points: int  # of contact


@compiled_hot
def is_beyond(world: World, near: int, at: Vector, distance: float) -> bool:
    """By the shape's bounds alone, which is quick. False may be either."""
    it = world.nearby[near]
    shape, x, y = world.shapes[it["shape"]], at.x - it["dx"], at.y - it["dy"]
    return bool(max(shape["left"] - x, x - shape["right"], shape["bottom"] - y, y - shape["top"]) > distance + SKIN)


@compiled_hot
def separation(world: World, near: int, at: Vector) -> Separation:
    shape, dx, dy = world.shapes[world.nearby[near]["shape"]], world.nearby[near]["dx"], world.nearby[near]["dy"]
    gap, normal, points = _from_core(world.sides, shape["first_side"], shape["end_side"], at.x - dx, at.y - dy)
    return Separation(gap - shape["radius"], normal, points)


@compiled_hot
def _from_core(sides: Records, first: int, end: int, x: float, y: float) -> Separation:
    """The nearest point of a convex core is on the side that the point is farthest outside."""
    nearest, out = first, -math.inf
    for i in range(first, end):
        its_out = sides[i]["nx"] * x + sides[i]["ny"] * y - sides[i]["offset"]
        if its_out > out:
            nearest, out = i, its_out
    side = sides[nearest]
    nx, ny = side["nx"], side["ny"]
    along = nx * y - ny * x
    past = along - min(max(along, side["start"]), side["end"])
    if out <= 0 or past == 0:
        return Separation(out, Vector(nx, ny), side["points"])
    gap = length(Vector(out, past))
    return Separation(gap, Vector((nx * out - ny * past) / gap, (ny * out + nx * past) / gap), 1)


@compiled_hot
def time_of_impact(world: World, near: int, at: Vector, motion: Vector, depth: float) -> float:
    """The share of `motion` after which the body is first so deep in the shape: 0 if it is now, and inf if it never is.

    The gap is convex along a line, so Newton's method never overshoots.
    """
    share = 0.0
    for _ in range(_NEWTON_STEPS):
        gap, normal, _ = separation(world, near, plus(at, motion, share))
        gap, closing = gap + depth, -dot(normal, motion)
        if gap <= SKIN / 2:
            break
        if gap > closing * (1 - share):
            return math.inf
        share += gap / closing
    return share


@compiled_hot_apart
def corner_towards(world: World, i: int, way: Vector) -> Vector:
    """The point of shape `i` that is farthest that way, with its mover at an offset of 0."""
    shape, found, farthest = world.shapes[i], way, -math.inf
    for j in range(shape["first_side"], shape["end_side"]):
        side = world.sides[j]
        nx, ny, offset, end = side["nx"], side["ny"], side["offset"], side["end"]
        corner = Vector(nx * offset - ny * end, ny * offset + nx * end)
        if dot(way, corner) > farthest:
            found, farthest = corner, dot(way, corner)
    return plus(found, way, shape["radius"])
