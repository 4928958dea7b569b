"""Movers and springs, with the paths and speeds that the file gives them."""

import math
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from hangtime.formats.levels.building import boxes
from hangtime.formats.levels.building.shapes import Canvas, Geometry, Json, Part
from hangtime.formats.levels.drawings import Point, Thing
from hangtime.formats.levels.paths import Paths, is_called_a_path
from hangtime.limits import LARGEST_NUMBER
from hangtime.physics.model.paths import STILL, is_closed, timed_path

_SPEED = re.compile(r"(move|moving|movement|travel|platform)?[ _]?(speed|velocity)[ _]?[xy]?", re.I)
_DURATION = re.compile(r"(move|travel)?[ _]?(duration|seconds)", re.I)
_LAUNCH = "(jump|bounce|launch|spring)?[ _]?(v|speed|velocity|force|power|strength|impulse|bounce)[ _]?"
_UPWARD, _SIDEWAYS = re.compile(f"{_LAUNCH}y?", re.I), re.compile(f"{_LAUNCH}x", re.I)
# Tiles a second. A smaller number in a file is per frame, in tiles or a factor, and so tells nothing.
_SLOWEST_MOVER, _SLOWEST_SPRING = 0.5, 4
_STAND_IN_SPEED = 2  # tiles a second
_SHORTEST_DURATION, _LONGEST_DURATION = 0.01, 60  # s; a larger number is in frames or milliseconds


@dataclass(frozen=True)
class Made:
    item: Json  # as a level lists it
    lack: str | None  # the code of a warning


def paths_in(things: Sequence[Thing]) -> tuple[Paths, set[Thing | None]]:
    """With the lines and points that the movers follow, which are nothing else."""
    moving = [each for each in things if each.moves]
    paths = Paths(things if moving else [], _may_be_a_path)
    return paths, set(map(paths.guide_of, moving))


def movers_in(canvas: Canvas, things: list[Thing], paths: Paths, speed: float | None) -> Iterator[Made]:
    """`speed` is in units a second, for those that the file gives none."""
    tile, scale = canvas.drawing.tile, canvas.scale
    for part in canvas.parts_of(things):
        thing = part.things[0]
        shapes = canvas.shapes_of(part.things) if thing.identity else Geometry(np.array([part.sides]), [])
        is_shapeless = not len(shapes.bounds) or bool(thing.line and not is_closed(thing.line))
        if is_shapeless:
            x, y = canvas.upright(thing.places[0] + (thing.line or thing.outlines[0])[0]).tolist()
            shapes = Geometry(np.array([(x - tile.w / 2, y - tile.h, x + tile.w / 2, y)]), [])
        written = canvas.written(Geometry(boxes.side_by_side(shapes.boxes), shapes.polygons), thing.role or "solid")
        canvas.pieces.spend(len(way := paths.of(thing)))
        known_speed = _speed_of(thing, way, tile.w) / scale or speed
        path = timed_path([(x / scale, -y / scale) for x, y in way], known_speed or _STAND_IN_SPEED * tile.w / scale)
        lacks = {"path": path == STILL, "speed": not known_speed, "shape": is_shapeless}
        mover = {"name": _name_of(part), **{name: each for name, each in written.items() if each}, "path": path}
        yield Made(mover, next((f"mover_without_{what}" for what, is_so in lacks.items() if is_so), None))


def springs_in(canvas: Canvas, things: list[Thing], speed: float | None) -> Iterator[Made]:
    slowest = _SLOWEST_SPRING * canvas.drawing.tile.h
    for part in canvas.parts_of(things):
        vy, vx = (_number(part.things[0], called, slowest) for called in (_UPWARD, _SIDEWAYS))
        spring = {"name": _name_of(part), **canvas.rectangle(part.sides), "vy": canvas.length(abs(vy)) or speed}
        spring |= {"vx": canvas.length(vx)} if vx else {}
        yield Made(spring, None if spring["vy"] else "spring_without_speed")


def _may_be_a_path(line: Thing) -> bool:
    """An open line that is no part of the terrain."""
    return is_called_a_path(line) or (not is_closed(line.line) and (line.moves or line.role in (None, "ignore")))


def _speed_of(thing: Thing, way: Sequence[Point], tile: float) -> float:
    """In pixels a second, or 0. A duration is that of one way, or of one loop."""
    if _SHORTEST_DURATION <= (seconds := _number(thing, _DURATION, 0)) <= _LONGEST_DURATION:
        return sum(math.dist(*leg) for leg in pairwise(way)) / seconds
    return abs(_number(thing, _SPEED, _SLOWEST_MOVER * tile))


def _number(thing: Thing, called: re.Pattern[str], least: float) -> float:
    found = (value for name, value in thing.fields.numbers.items() if called.fullmatch(name))
    return next((each for each in found if least <= abs(each) <= LARGEST_NUMBER), 0)


def _name_of(part: Part) -> str:
    """With its id in the editor, so that it keeps its name when others come and go."""
    identity = part.things[0].identity or str(part.sides)
    return f"{part.name}-{identity if identity.isdigit() else f'{zlib.crc32(identity.encode()) >> 8:06x}'}"[:100]
