"""A level as a designer wrote it: its shape, who plays it, and what each of them must reach."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any

from hangtime.judging.revisions import RevisionOf
from hangtime.physics.model.levels import (
    Box,
    Collider,
    Goal,
    Level,
    Link,
    Mover,
    Place,
    Polygon,
    Rectangle,
    Slide,
    Spring,
)
from hangtime.physics.model.results import Complete, Shape, Sparse
from hangtime.physics.world.polygons import convex_pieces
from hangtime.physics.world.room import Solids

Json = dict[str, Any]

SHAPE_LISTS = ("boxes", "polygons", "movers", "springs", "ladders")


@dataclass(frozen=True)
class LevelDocument(Complete, Sparse):
    body: Annotated[dict[str, float], Shape("BodyInput")]
    start: Annotated[dict[str, float], Shape("PlaceInput")]
    boxes: list[Annotated[Json, Shape("BoxInput")]] = field(default_factory=list)
    goals: list[Annotated[Json, Shape("GoalInput")]] = field(default_factory=list)
    links: list[Annotated[Json, Shape("LinkInput")]] = field(default_factory=list)
    profiles: list[str] = field(default_factory=list)
    description: str = ""
    polygons: list[Annotated[Json, Shape("PolygonInput")]] | None = None
    movers: list[Annotated[Json, Shape("MoverInput")]] | None = None
    springs: list[Annotated[Json, Shape("SpringInput")]] | None = None
    ladders: list[Annotated[Json, Shape("RectangleInput")]] | None = None
    collisions: str | None = None
    slide: Annotated[Json, Shape("SlideInput")] | None = None

    def source(self) -> Json:
        return {name: value for name in self.__dataclass_fields__ if (value := getattr(self, name)) is not None}

    @property
    def shapes(self) -> list[Json]:
        return shapes_in(self.source())

    @property
    def needs_slide(self) -> str | None:
        """The first field that collisions along the axes cannot honour."""
        rounded = {"body": [self.body], "boxes": self.boxes, "goals": self.goals}
        found = [name for name, shapes in rounded.items() if any(each.get("radius") for each in shapes)]
        found += [name for name in ("polygons", "movers", "slide") if getattr(self, name)]
        return found[0] if found else None

    @cached_property
    def level(self) -> Level:
        body = Collider(float(self.body["w"]), float(self.body["h"]), float(self.body.get("radius", 0)))
        slides = self.collisions == "slide" if self.collisions else self.needs_slide
        return Level(
            body,
            _place(self.start),
            tuple(map(_box, self.boxes)),
            tuple(Goal(*_sides(goal), goal["name"], float(goal.get("radius", 0))) for goal in self.goals),
            tuple(Link(link["name"], Rectangle(*_sides(link["from"])), _place(link["to"])) for link in self.links),
            polygons=tuple(map(_polygon, self.polygons or ())),
            movers=tuple(map(_mover, self.movers or ())),
            springs=tuple(Spring(*_sides(each), each["vy"], each.get("vx")) for each in self.springs or ()),
            ladders=tuple(Rectangle(*_sides(each)) for each in self.ladders or ()),
            slide=Slide.of(body, **self.slide or {}) if slides else None,
        )

    @cached_property
    def _solids(self) -> Solids:
        return Solids(self.level)

    def solid_at(self, place: Mapping[str, float]) -> tuple[str, int] | None:
        """The first shape that a body there would be inside, such as ("box", 3)."""
        return self._solids.at(_place(place))

    def way_out(self, place: Mapping[str, float], share: float = 0) -> dict[str, float]:
        """`place`, or the nearest that frees a body from a box that it is a pixel inside, or `share` of its size."""
        found = self._solids.way_out(_place(place), share)
        return dict(place) if found == _place(place) else {"x": round(found.x, 12), "y": round(found.y, 12)}

    @property
    def blocked_links(self) -> list[Json]:
        """Those that lead into a solid, which a search never takes."""
        return [link for link in self.links if self.solid_at(link["to"]) is not None]

    def demands_of(self, profile: str) -> dict[str, bool]:
        """By goal, whether this profile must reach it or must not. An optional goal demands nothing."""
        demanding = (goal for goal in self.goals if not goal.get("optional"))
        return {goal["name"]: profile in goal.get("only", [profile]) for goal in demanding}

    def in_convex_pieces(self) -> "LevelDocument":
        """The same level, with each polygon convex and anticlockwise."""
        return LevelDocument(**_in_convex_pieces(self.source()))

    def renaming(self, names: Mapping[str, str]) -> "LevelDocument":
        goals = [goal | {"only": renamed(goal["only"], names)} if "only" in goal else goal for goal in self.goals]
        return replace(self, profiles=renamed(self.profiles, names), goals=goals)


LevelRevision = RevisionOf[LevelDocument]


def renamed(profiles: list[str], names: Mapping[str, str]) -> list[str]:
    return list(dict.fromkeys(names.get(name, name) for name in profiles))


def shapes_in(level: Json) -> list[Json]:
    """The boxes and polygons of a level, with those of its movers, or of one mover."""
    holders = level, *level.get("movers", ())
    return [shape for each in holders for part in ("boxes", "polygons") for shape in each.get(part, ())]


def _in_convex_pieces(holder: Json) -> Json:
    cut = ((each, piece) for each in holder.get("polygons", ()) for piece in convex_pieces(each["points"]))
    polygons = [each | {"points": piece.tolist()} for each, piece in cut]
    parts = {"polygons": polygons, "movers": list(map(_in_convex_pieces, holder.get("movers", ())))}
    return holder | {part: each for part, each in parts.items() if each}


def _sides(rectangle: Mapping[str, Any]) -> tuple[float, float, float, float]:
    return float(rectangle["x"]), float(rectangle["y"]), float(rectangle["w"]), float(rectangle["h"])


def _place(point: Mapping[str, float]) -> Place:
    return Place(float(point["x"]), float(point["y"]))


def _box(box: Json) -> Box:
    return Box(*_sides(box), box.get("type", "solid"), float(box.get("radius", 0)), box.get("one_way_margin"))


def _polygon(polygon: Json) -> Polygon:
    points = tuple((float(x), float(y)) for x, y in polygon["points"])
    return Polygon(points, polygon.get("type", "solid"), polygon.get("one_way_margin"))


def _mover(mover: Json) -> Mover:
    path = tuple((float(t), float(dx), float(dy)) for t, dx, dy in mover["path"])
    boxes, polygons = tuple(map(_box, mover.get("boxes", ()))), tuple(map(_polygon, mover.get("polygons", ())))
    return Mover(mover["name"], path, boxes, polygons, mover.get("carries", True))
