"""One drawing, made into a level."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

import numpy as np

from hangtime import limits
from hangtime.errors import Invalid, first_few
from hangtime.formats.levels.building import boxes
from hangtime.formats.levels.building.ladders import cut_out, hatches_in, tops_of
from hangtime.formats.levels.building.moving import Made, movers_in, paths_in, springs_in
from hangtime.formats.levels.building.shapes import Canvas, Geometry, Json
from hangtime.formats.levels.building.standing import Terrain
from hangtime.formats.levels.drawings import Caution, Drawing, Floats, Thing
from hangtime.formats.levels.roles.names import SURFACES
from hangtime.formats.levels.roles.words import has_word
from hangtime.formats.text import quoted
from hangtime.physics.model.levels import Rectangle, Size

Item = TypeVar("Item")

CELLS = "cells of "  # begins the identity of a goal that is no object, which all of its kind share
MOST_PLACES = 1000  # in one warning

_MERGED = "boxes, once its tiles are merged"
_CAUTIONS = {
    "ladder_through_floor": "Where a ladder is drawn through a solid floor, the floor is one-way",
    "square_slope": "These are called slopes, but the file gives them no shape, so they became whole boxes",
    "goal_bounds": "Goals that are not upright rectangles became the rectangles round them",
    "no_area": "Points and shapes with no area, as when a template is missing, make no boxes",
    "several_starts": "There are several starts, and the first is used. The others are left out",
    "start_guessed": "The file gives it no start, so it starts at the lowest place to stand beside an opening",
}


@dataclass(frozen=True)
class Built:
    level: Json  # as it would be sent, but its `start` is None if there is nowhere to start
    goal_identities: list[str]  # one for each goal, by which a later import knows it again
    cautions: list[Caution]
    unfinished: list[Made] = field(default_factory=list)  # movers and springs that are to be authored


def start_size(drawing: Drawing) -> Size | None:
    """In pixels. None unless it has a start that is more than a point."""
    for left, top, right, bottom in [each.bounds for each in drawing.things if each.role == "start"][:1]:
        if right > left and bottom > top:
            return Size(round(right - left, boxes.DECIMALS), round(bottom - top, boxes.DECIMALS))
    return None


def build_level(canvas: Canvas, body: Size, mover_speed: float | None, spring_speed: float | None) -> Built:
    """`body` is in pixels, and the speeds are in units a second."""
    return _Builder(canvas).build(body, mover_speed, spring_speed)


def caution_at(canvas: Canvas, code: str, detail: str, rows: Sequence[Sequence[float]]) -> Caution:
    places = [Rectangle(**canvas.rectangle(sides)) for sides in sorted(map(tuple, rows[:MOST_PLACES]))]
    return Caution(canvas.drawing.name, code, detail, places)


class _Builder:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._drawing = canvas, canvas.drawing
        self._places: dict[str, list[list[float]]] = defaultdict(list)  # by a warning's code
        self._things: dict[str | None, list[Thing]] = defaultdict(list)  # by role
        self._paths, followed = paths_in(canvas.drawing.things)
        for thing in canvas.drawing.things:
            self._things[None if thing in followed else "movers" if thing.moves else thing.role].append(thing)

    def build(self, body: Size, mover_speed: float | None, spring_speed: float | None) -> Built:
        canvas, frame = self._canvas, self._drawing.frame
        ladders = boxes.side_by_side(boxes.stacked(self._shapes("ladder").bounds))
        _require_at_most(limits.LEVEL_LADDERS, len(ladders), "ladders")
        surfaces = self._surfaces(ladders, body)
        solids, one_ways, hazards = (each.bounds for each in surfaces.values())
        terrain = Terrain(Size(frame.w, frame.h), body, solids, one_ways, hazards, ladders)
        written = [canvas.written(shapes, surface) for surface, shapes in surfaces.items()]
        goals = _few(canvas.parts_of(self._things["goals"]), limits.LEVEL_GOALS, "goals")
        self._note("goal_bounds", (each for each in self._things["goals"] if any(map(boxes.is_sloped, each.outlines))))
        moving = movers_in(canvas, self._things["movers"], self._paths, mover_speed)
        movers = _few(moving, limits.LEVEL_MOVERS, "movers")
        springs = _few(springs_in(canvas, self._things["springs"], spring_speed), limits.LEVEL_SPRINGS, "springs")
        rarer = {
            "polygons": [polygon for each in written for polygon in each["polygons"]],
            "movers": [each.item for each in movers],
            "springs": [each.item for each in springs if not each.lack],
            "ladders": list(map(canvas.rectangle, ladders.tolist())),
        }
        level = {
            "body": {"w": canvas.length(body.w), "h": canvas.length(body.h)},
            "start": self._start(terrain),
            "boxes": [box for each in written for box in each["boxes"]],
            "goals": [{"name": each.name, **canvas.rectangle(each.sides)} for each in goals],
            "links": list(self._links(_few(self._drawing.doors, limits.LEVEL_LINKS, "links"))),
            **{part: items for part, items in rarer.items() if items},
        }
        unfinished = [each for each in (*movers, *springs) if each.lack]
        identities = [each.things[0].identity or CELLS + each.name for each in goals]
        return Built(level, identities, self._cautions(), unfinished)

    def _surfaces(self, ladders: Floats, body: Size) -> dict[str, Geometry]:
        """A ladder's top tile is one-way, so that it can be stood on. So is a floor where a ladder goes through it."""
        solid, one_way, hazard = map(self._shapes, SURFACES)
        solids = boxes.merged(solid.boxes)
        _require_at_most(limits.LEVEL_BOXES, len(solids), _MERGED)
        self._canvas.pieces.spend(len(ladders) * len(solids) // boxes.LOOKS_PER_PIECE)
        hatches = hatches_in(solids, ladders, body.w)
        self._canvas.pieces.spend(len(hatches) * (len(solids) + len(hatches)) // boxes.LOOKS_PER_PIECE)
        self._places["ladder_through_floor"] += hatches[:MOST_PLACES].tolist()
        tops = tops_of(np.r_[ladders, hatches], self._drawing.tile.h)
        surfaces = {
            "solid": Geometry(cut_out(solids, hatches), solid.polygons),
            "one_way": Geometry(boxes.side_by_side(np.r_[one_way.boxes, tops]), one_way.polygons),
            "hazard": Geometry(boxes.merged(hazard.boxes), hazard.polygons),
        }
        _require_at_most(limits.LEVEL_BOXES, sum(len(each.boxes) for each in surfaces.values()), _MERGED)
        _require_at_most(limits.LEVEL_POLYGONS, sum(len(each.polygons) for each in surfaces.values()), "polygons")
        return surfaces

    def _shapes(self, role: str) -> Geometry:
        things = self._things[role]
        flat, square = [], []
        for thing in things:
            left, top, right, bottom = thing.bounds
            if right == left or bottom == top:
                flat.append(thing)
            elif any(has_word(label, "slope", "ramp") for label in thing.labels):
                square += [] if any(map(boxes.is_sloped, thing.outlines)) else [thing]
        self._note("no_area", flat)
        self._note("square_slope", square)
        return self._canvas.shapes_of(things)

    def _start(self, terrain: Terrain) -> Json | None:
        if len(starts := self._canvas.bounds_of(self._things["start"])):
            self._places["several_starts"] += starts[1 : MOST_PLACES + 1].tolist()
            return self._canvas.feet(starts[0].tolist())
        if not (found := terrain.beside_an_opening()):
            return None
        (x, y), body = found, terrain.body
        self._places["start_guessed"].append(sides := [x - body.w / 2, y, x + body.w / 2, y + body.h])
        return self._canvas.feet(sides)

    def _links(self, doors: list[tuple[Thing, Thing]]) -> Iterator[Json]:
        canvas, counts = self._canvas, Counter[str]()
        for door, destination in doors:
            [entry], [arrival] = canvas.parts_of([door]), canvas.bounds_of([destination]).tolist()
            counts[door.name] += 1
            name = door.name if counts[door.name] == 1 else f"{door.name}-{counts[door.name]}"
            yield {"name": name, "from": canvas.rectangle(entry.sides), "to": canvas.feet(arrival)}

    def _note(self, code: str, things: Iterable[Thing]) -> None:
        self._places[code] += self._canvas.bounds_of(things)[:MOST_PLACES].tolist()

    def _cautions(self) -> list[Caution]:
        cautions = []
        if missing := first_few([quoted(path) for path in self._drawing.missing]):
            detail = f"It needs {missing}. Without them, tiles are whole boxes and templates' objects are points."
            cautions.append(caution_at(self._canvas, "missing_file", f"{detail} Send them with it in a zip.", []))
        for code, rows in self._places.items():
            if rows:
                where = first_few(
                    [f"({self._canvas.length(x):g}, {self._canvas.length(y):g})" for x, y, _, _ in sorted(rows)]
                )
                cautions.append(caution_at(self._canvas, code, f"{_CAUTIONS[code]}: at {where}.", rows))
        return cautions


def _few(items: Iterable[Item], most: int, what: str) -> list[Item]:
    some = list(islice(items, most + 1))
    _require_at_most(most, len(some), f"{what} or more")
    return some


def _require_at_most(most: int, count: int, what: str) -> None:
    if count > most:
        raise Invalid(f"It would have {count:,} {what}, and the limit is {most:,}. List fewer names, or split it.")
