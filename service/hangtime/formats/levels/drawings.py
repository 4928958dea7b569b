"""What every reader makes of a file. Lengths are the file's pixels, and y is down, as it is in the editors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hangtime.errors import TooLarge
from hangtime.limits import LAYER_PATCHES
from hangtime.physics.model.levels import Rectangle, Size

Floats = NDArray[np.float64]
Point = tuple[float, float]
Outline = Sequence[Point]
Sides = tuple[float, float, float, float]  # the least x and y, and then the greatest
# The most particular first.
Kind = Literal["entity", "value", "tile", "class", "tag", "property", "tileset", "layer", "shape"]


class Label(NamedTuple):
    """A name by which an option can pick a thing."""

    kind: Kind
    name: str
    of_tile: bool = False  # an object has it from its tile, and its own names come first


Labels = tuple[Label, ...]
HAS_SHAPES = Label("shape", "collision-shapes", of_tile=True)


@dataclass(frozen=True)
class Fields:
    """What an object's properties say, besides its names."""

    numbers: Mapping[str, float] = field(default_factory=dict)
    references: Sequence[str] = ()  # ids and names that may be another object's
    path: Sequence[Point] = ()  # the offsets through which it would move, from (0, 0)


NO_FIELDS = Fields()


@dataclass(frozen=True, eq=False)
class Thing:
    """An object, or all of a layer's cells that hold one tile."""

    labels: tuple[Label, ...]  # the first is what it is called
    outlines: Sequence[Outline]  # closed, and measured from each of `places`
    places: Floats  # rows of x and y
    identity: str | None = None  # the editor's own id of an object, which outlasts a move; None for cells
    fields: Fields = NO_FIELDS
    line: Sequence[Point] = ()  # a polyline's corners, or a polygon's and its first again; measured as `outlines` are
    is_art: bool = False  # text, or tiles that the editor draws from another layer
    role: str | None = None  # these two are set by `roles.casting`
    moves: bool = False

    @cached_property
    def bounds(self) -> Sides:
        """Of its outlines."""
        xs, ys = zip(*(corner for outline in self.outlines for corner in outline), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def name(self) -> str:
        """For a goal, a mover or a link that it becomes."""
        named = (each for each in self.labels if each.kind in ("entity", "value", "class", "tag", "layer"))
        return next(named, self.labels[0]).name[:80] if self.labels else "object"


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
class WorldPlace:
    """Where a room lies among others."""

    world: str  # the same for all rooms that may be joined
    depth: object  # rooms can touch only at one depth
    corner: Point  # its upper left one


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
    place: WorldPlace | None = None
    key: str = ""  # by which a later import knows it as a room, whatever it is called
    rooms: Sequence["Drawing"] = ()  # those that were joined into it, each with only its name, key and frame
    doors: Sequence[tuple[Thing, Thing]] = ()  # each, and where it leads


@dataclass(frozen=True)
class WrittenLevel:
    """Level JSON, as the Godot add-on writes it. It has not been checked."""

    name: str
    level: dict[str, Any]
    warnings: list[tuple[str, str, list[Rectangle]]]  # its writer's, each with a code, a detail and places
    file: str  # as an error names it
    home: Home | None = None


@dataclass(frozen=True)
class Skipped:
    name: str
    reason: str
    is_deleted: Annotated[bool, "Someone deleted it, and `restore` would bring it back."] = False


Found = Drawing | WrittenLevel | Skipped


def rectangle(left: float, top: float, width: float, height: float) -> Outline:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def cells_by_value(values: NDArray[Any], columns: int, corner: Point, cell: Size) -> dict[int, Floats]:
    """The upper left corners of the cells that hold each value but 0, in a grid that is listed row by row."""
    if values.any():
        if columns < 1:
            raise ValueError("a layer has cells but no width")
        _require_few_patches(values != 0, columns)
    filled = np.flatnonzero(values)
    filled = filled[np.argsort(values[filled], kind="stable")]
    distinct, firsts = np.unique(values[filled], return_index=True)
    rows, across = np.divmod(filled, max(columns, 1))
    corners = np.column_stack([corner[0] + across * cell.w, corner[1] + rows * cell.h])
    return dict(zip(distinct.tolist(), np.split(corners, firsts[1:]), strict=False))


def _require_few_patches(is_filled: NDArray[np.bool_], columns: int) -> None:
    """A filled cell with none to its left or above it must begin a box. Counting those takes a byte for each cell."""
    begins = is_filled.copy()
    begins[1:] &= ~is_filled[:-1]
    begins[::columns] = is_filled[::columns]
    begins[columns:] &= ~is_filled[:-columns]
    if (count := np.count_nonzero(begins)) > LAYER_PATCHES:
        detail = f"A layer has {count:,} separate patches of tiles, and the limit is {LAYER_PATCHES:,}."
        raise TooLarge(f"{detail} Split the level, or delete that layer from a copy.")
