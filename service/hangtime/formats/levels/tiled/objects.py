"""The outlines of Tiled's objects, whether they are in a map or are a tile's collision shapes."""

import math
from itertools import pairwise
from typing import Any

from hangtime.formats.levels.drawings import Outline, Point, rectangle
from hangtime.formats.levels.sources import number

Json = dict[str, Any]

_SIDES_IN_A_QUARTER = 6  # of a circle; they stay within 1% of its radius
_LINE_THICKNESS = 1.0  # px


def cost_of(holder: Json, properties: Json) -> int:
    """Of reading it, against the limit on shapes."""
    return 1 + len(holder.get("polygon") or holder.get("polyline") or ()) + len(properties) // 8


def outlines_of(shape: Json) -> list[Outline]:
    """Before it is turned and placed."""
    width, height = number(shape.get("width", 0)), number(shape.get("height", 0))
    if corners := shape.get("polygon"):
        return [_points(corners)]
    if corners := shape.get("polyline"):
        return [_strip(*ends) for ends in pairwise(_points(corners))] or [_points(corners)]
    if shape.get("ellipse") or shape.get("capsule"):
        radius = min(width, height) / 2
        return [_rounded(width, height, (radius, radius) if shape.get("capsule") else (width / 2, height / 2))]
    return [rectangle(0, 0, width, height)]


def line_of(shape: Json) -> Outline:
    """What something could move along. It is empty unless the object is a polyline or a polygon."""
    closed = shape.get("polygon") or []
    return _points(shape.get("polyline") or closed + closed[:1])


def placed(outlines: list[Outline], shape: Json) -> list[Outline]:
    """Turned clockwise about the object's own origin, and moved to it."""
    left, top = number(shape.get("x", 0)), number(shape.get("y", 0))
    angle = math.radians(number(shape.get("rotation", 0)))
    cos, sin = round(math.cos(angle), 15), round(math.sin(angle), 15)
    return [[(left + x * cos - y * sin, top + x * sin + y * cos) for x, y in outline] for outline in outlines]


def _points(corners: list[Json]) -> list[Point]:
    return [(number(each["x"]), number(each["y"])) for each in corners]


def _rounded(width: float, height: float, radii: Point) -> Outline:
    """A rectangle whose corners are quarters of an ellipse."""
    (across, down), corners = radii, list[Point]()
    middles = (width - across, height - down), (across, height - down), (across, down), (width - across, down)
    for quarter, (x, y) in enumerate(middles):
        angles = (math.pi / 2 * (quarter + step / _SIDES_IN_A_QUARTER) for step in range(_SIDES_IN_A_QUARTER + 1))
        corners += ((x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles)
    return corners


def _strip(start: Point, end: Point) -> Outline:
    """A line has no inside, so it is thickened: downward, to leave a floor where it was drawn."""
    dx, dy = (_LINE_THICKNESS, 0.0) if abs(end[0] - start[0]) < _LINE_THICKNESS else (0.0, _LINE_THICKNESS)
    return [start, end, (end[0] + dx, end[1] + dy), (start[0] + dx, start[1] + dy)]
