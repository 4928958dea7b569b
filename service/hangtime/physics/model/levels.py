"""A level's shape. y is up, lengths are in the profile's unit, and a rectangle's x and y are its lower left corner."""

from dataclasses import dataclass
from typing import Literal

BoxType = Literal["solid", "one_way", "hazard"]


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
class Rectangle:
    x: float
    y: float
    w: float
    h: float


@dataclass(frozen=True)
class Box(Rectangle):
    type: BoxType = "solid"


@dataclass(frozen=True)
class Goal(Rectangle):
    name: str


@dataclass(frozen=True)
class Link:
    """Something that is not modelled, such as a ladder: a body that touches `entry` may go on from `exit`, at rest."""

    name: str
    entry: Rectangle
    exit: Place


@dataclass(frozen=True)
class Level:
    body: Size
    start: Place
    boxes: tuple[Box, ...]
    goals: tuple[Goal, ...] = ()
    links: tuple[Link, ...] = ()
