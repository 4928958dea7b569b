"""The boxes and polygons that things make, measured from their level's lower left corner."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from hangtime import limits
from hangtime.errors import Invalid
from hangtime.formats.levels.building import boxes
from hangtime.formats.levels.building.boxes import NO_BOXES
from hangtime.formats.levels.drawings import Drawing, Floats, Outline, Sides, Thing
from hangtime.formats.levels.sources import Allowance

Json = dict[str, Any]

_DECIMALS = 12  # of a unit; well inside the 1e-9 by which boxes may overlap
_PIECES_PER_POLYGON = 20  # making one is as much work as making this many boxes
_GRID = 1e-4  # px; a polygon's corners lie on it, so that scaling cannot make two sides cross


@dataclass(frozen=True)
class Geometry:
    boxes: Floats
    polygons: list[Floats]  # the corners of each

    @property
    def bounds(self) -> Floats:
        """Of each, as a box."""
        return np.concatenate([self.boxes, *([[*each.min(axis=0), *each.max(axis=0)]] for each in self.polygons)])


@dataclass(frozen=True)
class Part:
    """An object, or cells of one name that make a rectangle."""

    name: str
    things: list[Thing]
    sides: Sides


@dataclass(frozen=True)
class Canvas:
    drawing: Drawing
    scale: float  # px to a unit
    pieces: Allowance

    def shapes_of(self, things: Iterable[Thing]) -> Geometry:
        """What has only upright sides makes boxes, which are not yet merged."""
        found, polygons = [NO_BOXES], list[Floats]()
        for thing in things:
            columns = list[Sides]()
            for outline in thing.outlines:
                if not boxes.is_sloped(outline):
                    columns += boxes.columns_of(outline, self.pieces)
                    continue
                for corners in _simple_polygons(outline, self.pieces):
                    self.pieces.spend((_PIECES_PER_POLYGON + len(corners)) * len(thing.places))
                    polygons += list(self.upright(thing.places[:, None] + corners))
            found.append(boxes.with_area(self._placed(thing, columns)))
        return Geometry(np.concatenate(found), polygons)

    def bounds_of(self, things: Iterable[Thing]) -> Floats:
        """Of each, at each of its places."""
        return np.concatenate([NO_BOXES, *(self._placed(thing, [thing.bounds]) for thing in things)])

    def parts_of(self, things: Iterable[Thing]) -> Iterator[Part]:
        """A point or a line gets a tile to fill."""
        alike: dict[tuple[str, str | None], list[Thing]] = defaultdict(list)
        for thing in things:
            alike[thing.name, thing.identity].append(thing)
        tile = self.drawing.tile
        for (name, identity), some in alike.items():
            rows = self.bounds_of(some)
            rows = boxes.merged(rows) if identity is None else np.r_[rows[:, :2].min(0), rows[:, 2:].max(0)][None]
            for left, bottom, right, top in sorted(rows[: limits.LEVEL_BOXES].tolist()):
                left, right = (left, right) if right > left else (left - tile.w / 2, left + tile.w / 2)
                yield Part(name, some, (left, bottom, right, top if top > bottom else bottom + tile.h))

    def written(self, shapes: Geometry, surface: str) -> Json:
        """As a level or a mover lists them."""
        typed = {} if surface == "solid" else {"type": surface}
        points = ([list(map(self.length, corner)) for corner in each.tolist()] for each in shapes.polygons)
        return {
            "boxes": [self.rectangle(sides) | typed for sides in shapes.boxes.tolist()],
            "polygons": [{"points": each} | typed for each in points],
        }

    def rectangle(self, sides: Sequence[float]) -> Json:
        left, bottom, right, top = sides
        size = (round(side, boxes.DECIMALS) for side in (right - left, top - bottom))
        return dict(zip("xywh", map(self.length, (left, bottom, *size)), strict=True))

    def feet(self, sides: Sequence[float]) -> Json:
        """The middle of the lower edge."""
        return {"x": self.length((sides[0] + sides[2]) / 2), "y": self.length(sides[1])}

    def length(self, pixels: float) -> float:
        return tidy(pixels / self.scale)

    def _placed(self, thing: Thing, shapes: Sequence[Sides]) -> Floats:
        self.pieces.spend(len(shapes) * len(thing.places))
        corners = thing.places[:, None, None] + np.reshape(shapes, (-1, 2, 2))
        return self.upright(corners).reshape(-1, 4)[:, [0, 3, 2, 1]]

    def upright(self, points: Floats) -> Floats:
        frame = self.drawing.frame
        flipped: Floats = points * [1, -1] + [-frame.x, frame.y + frame.h]
        return flipped.round(boxes.DECIMALS, out=flipped)


def _simple_polygons(outline: Outline, pieces: Allowance) -> Iterator[Floats]:
    """An editor lets an outline cross itself or enclose a hole, and a level does not."""
    if len(outline) < 3:
        return
    drawn = shapely.Polygon(outline)
    if len(outline) > limits.POLYGON_POINTS:
        raise Invalid(f"A polygon has {len(outline):,} corners, and the limit is {limits.POLYGON_POINTS:,}. Split it.")
    if not drawn.is_valid:
        if len(outline) > limits.CROSSED_POLYGON_POINTS:
            raise Invalid(f"A polygon of over {limits.CROSSED_POLYGON_POINTS} corners crosses itself. Untangle it.")
        pieces.spend(len(outline) ** 2)
    area = shapely.make_valid(drawn, method="structure", keep_collapsed=False)
    for part in shapely.get_parts(shapely.set_precision(area, _GRID)):
        for piece in shapely.get_parts(shapely.constrained_delaunay_triangles(part)) if part.interiors else [part]:
            if not piece.is_empty:
                yield shapely.get_coordinates(piece)[:-1]


def tidy(length: float) -> float:
    """Without the noise of a division, and with no `.0`."""
    rounded = round(float(length), _DECIMALS)
    return int(rounded) if rounded.is_integer() and abs(rounded) <= limits.LARGEST_NUMBER else rounded
