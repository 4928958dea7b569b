"""What every reader makes of a file. Lengths are the file's pixels, and y is down, as it is in the editors."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hangtime.physics.model.levels import Rectangle, Size

Floats = NDArray[np.float64]
Point = tuple[float, float]
Outline = Sequence[Point]
Kind = Literal["entity", "value", "class", "property", "tileset", "layer", "shape"]  # the most particular first


class Label(NamedTuple):
    """A name by which an option can pick a thing."""

    kind: Kind
    name: str


@dataclass(frozen=True, eq=False)
class Thing:
    """An object, or all of a layer's cells that hold one tile."""

    labels: tuple[Label, ...]  # the first is what it is called
    outlines: Sequence[Outline]  # closed, and measured from each of `places`
    places: Floats  # rows of x and y
    identity: str | None = None  # the editor's own id of an object, which outlasts a move; None for cells


@dataclass(frozen=True)
class Caution:
    """Something that the import could not take as it was drawn."""

    level: str
    code: str
    detail: str
    places: Annotated[list[Rectangle], "Where, in the level's own coordinates. It may be empty."]


@dataclass(frozen=True)
class Home:
    """The world or folder that a level is in, and the level's two possible names."""

    identity: str  # the same in each import
    short: str  # the level's own
    long: str  # with the world or folder, for when another level has the short one


@dataclass(frozen=True)
class Drawing:
    name: str
    frame: Rectangle  # whose x and y are its upper left corner
    tile: Size
    things: list[Thing]
    defined: Sequence[Label] = ()  # names that the file knows, even if nothing has them yet
    missing: Sequence[str] = ()  # the files that it names and that did not come with it
    grows: bool = False  # an infinite map's frame moves as it is painted, while its things stay where they are
    meanings: dict[str, list[str]] = field(default_factory=dict)  # options that the format itself settles
    home: Home | None = None


@dataclass(frozen=True)
class WrittenLevel:
    """Level JSON, as the Godot add-on writes it. It has not been checked."""

    name: str
    level: dict[str, Any]
    warnings: list[tuple[str, str, list[Rectangle]]]  # its writer's, each with a code, a detail and places
    home: Home | None = None


@dataclass(frozen=True)
class Skipped:
    name: str
    reason: str


Found = Drawing | WrittenLevel | Skipped


def rectangle(left: float, top: float, width: float, height: float) -> Outline:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def cells_by_value(values: NDArray[Any], columns: int, corner: Point, cell: Size) -> dict[int, Floats]:
    """The upper left corners of the cells that hold each value but 0, in a grid that is listed row by row."""
    filled = np.flatnonzero(values)
    if filled.size and columns < 1:
        raise ValueError("a layer has cells but no width")
    filled = filled[np.argsort(values[filled], kind="stable")]
    distinct, firsts = np.unique(values[filled], return_index=True)
    rows, across = np.divmod(filled, max(columns, 1))
    corners = np.column_stack([corner[0] + across * cell.w, corner[1] + rows * cell.h])
    return dict(zip(distinct.tolist(), np.split(corners, firsts[1:]), strict=False))
