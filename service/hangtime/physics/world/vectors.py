"""Vectors in the plane, for compiled code."""

import math
from typing import NamedTuple

from hangtime.physics.jit import compiled_hot


class Vector(NamedTuple):
    x: float
    y: float


ZERO = Vector(0.0, 0.0)


@compiled_hot
def plus(a: Vector, b: Vector, times: float) -> Vector:
    """a + b * times."""
    return Vector(a.x + b.x * times, a.y + b.y * times)


@compiled_hot
def scaled(a: Vector, times: float) -> Vector:
    return Vector(a.x * times, a.y * times)


@compiled_hot
def dot(a: Vector, b: Vector) -> float:
    return a.x * b.x + a.y * b.y


@compiled_hot
def length(a: Vector) -> float:
    return math.sqrt(dot(a, a))


@compiled_hot
def normalized(a: Vector) -> Vector:
    """ZERO stays ZERO."""
    size = length(a)
    return Vector(a.x / size, a.y / size) if size else a


@compiled_hot
def slid(a: Vector, normal: Vector) -> Vector:
    """The part of `a` that is along a surface."""
    return plus(a, normal, -dot(a, normal))
