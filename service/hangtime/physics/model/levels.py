"""A level's shape. y is up, lengths are in the profile's unit, and a rectangle's x and y are its lower left corner."""

import math
from dataclasses import dataclass, field
from typing import Any, Literal

from hangtime.physics.model.parameters import parameter

ShapeType = Literal["solid", "one_way", "hazard"]
Point = tuple[float, float]

COLLISIONS = ("axes", "slide")
PLATFORM_ON_LEAVE = ("add_velocity", "add_upward_velocity", "do_nothing")
_SMALLEST_BODY_IN_PIXELS = 4
_PIXELS_IN_A_SMALLER_BODY = 32
_FLOOR_ANGLE_TOLERANCE = 0.01  # rad, as in Godot, so that a slope of exactly the limit is a floor


@dataclass(frozen=True)
class Place:
    """Where the middle of the body's feet is."""

    x: float
    y: float


@dataclass(frozen=True)
class Size:
    w: float
    h: float


@dataclass(frozen=True)
class Collider(Size):
    """The body's shape."""

    radius: float = 0.0  # of its corners

    @property
    def pixel(self) -> float:
        """The length that stands for one of Godot's pixels. A very small body is in metres or tiles."""
        longest = max(self.w, self.h)
        return 1.0 if longest >= _SMALLEST_BODY_IN_PIXELS else longest / _PIXELS_IN_A_SMALLER_BODY


@dataclass(frozen=True)
class Rectangle:
    x: float
    y: float
    w: float
    h: float


@dataclass(frozen=True)
class Box(Rectangle):
    type: ShapeType = "solid"
    radius: float = 0.0
    one_way_margin: float | None = None  # how deep in it a body is still lifted out; None for a pixel


@dataclass(frozen=True)
class Polygon:
    points: tuple[Point, ...]  # in either order; it may be concave
    type: ShapeType = "solid"
    one_way_margin: float | None = None


@dataclass(frozen=True)
class Mover:
    """Shapes that repeat a path."""

    name: str
    path: tuple[tuple[float, float, float], ...]  # seconds, and the shapes' offset then
    boxes: tuple[Box, ...] = ()
    polygons: tuple[Polygon, ...] = ()
    carries: bool = True


@dataclass(frozen=True)
class Spring(Rectangle):
    vy: float
    vx: float | None = None  # None leaves it alone


@dataclass(frozen=True)
class Goal(Rectangle):
    name: str
    radius: float = 0.0


@dataclass(frozen=True)
class Link:
    """Something that is not modelled, such as a door: a body that touches `entry` may go on from `exit`, at rest."""

    name: str
    entry: Rectangle
    exit: Place


@dataclass(frozen=True, kw_only=True)
class Slide:
    """The settings of `move_and_slide`, under the names and with the defaults of Godot's CharacterBody2D."""

    floor_max_angle_deg: float = parameter("The steepest slope that is a floor.", "°", default=45.0, maximum=89)
    floor_snap_length: float = parameter("How far down a walking body stays on a floor.", "{unit}", default=1.0)
    safe_margin: float = parameter("The gap kept round the body.", "{unit}", default=0.08, positive=True)
    floor_stop_on_slope: bool = parameter("A body that stands on a slope does not slide down.", default=True)
    floor_constant_speed: bool = parameter("Slopes do not change the running speed.", default=False)
    floor_block_on_wall: bool = parameter("The body cannot walk up a wall.", default=True)
    slide_on_ceiling: bool = parameter("A rising body slides along a ceiling.", default=True)
    platform_on_leave: str = parameter(
        "What the body takes from a mover that it leaves.", default=PLATFORM_ON_LEAVE[0], choices=PLATFORM_ON_LEAVE
    )
    max_slides: int = parameter("Changes of direction in one step.", default=4, minimum=1, maximum=32)

    @classmethod
    def of(cls, body: Collider, **given: Any) -> "Slide":
        """Godot's default lengths are in pixels."""
        lengths = {name: getattr(cls, name) * body.pixel for name in ("floor_snap_length", "safe_margin")}
        return cls(**lengths | {name: type(getattr(cls, name))(value) for name, value in given.items()})

    def flatness(self) -> float:
        """The least y of a floor's normal."""
        return math.cos(math.radians(self.floor_max_angle_deg) + _FLOOR_ANGLE_TOLERANCE)


@dataclass(frozen=True)
class Level:
    body: Collider
    start: Place
    boxes: tuple[Box, ...]
    goals: tuple[Goal, ...] = ()
    links: tuple[Link, ...] = ()
    polygons: tuple[Polygon, ...] = field(default=(), kw_only=True)
    movers: tuple[Mover, ...] = field(default=(), kw_only=True)
    springs: tuple[Spring, ...] = field(default=(), kw_only=True)
    ladders: tuple[Rectangle, ...] = field(default=(), kw_only=True)
    slide: Slide | None = field(default=None, kw_only=True)  # None collides along the axes
