"""A level as it is sent."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, ClassVar

from marshmallow import ValidationError, fields, post_load, pre_load

from hangtime import limits
from hangtime.errors import Fault, Invalid
from hangtime.inputs.fields import Choice, Flag, Name, Several, Text, field_for
from hangtime.inputs.profiles import message_field
from hangtime.inputs.schemas import Input, as_validation_error, load
from hangtime.inputs.shapes import (
    BodyInput,
    BoxInput,
    MoverInput,
    PlaceInput,
    PolygonInput,
    RectangleInput,
    RoundedInput,
    SpringInput,
)
from hangtime.judging.levels.documents import LevelDocument
from hangtime.physics.model.levels import COLLISIONS, Slide
from hangtime.physics.model.parameters import parameters_of

IMPORT_LIFT = 0.5  # of the body; an editor's start is a sprite, which is often drawn a little way into the floor


class GoalInput(RoundedInput, RectangleInput):
    name = Text("Such as `exit`.", longest=100, blank=False, required=True)
    optional = Flag("True demands only that no release loses it.")

    class Meta:
        # A schema has an attribute of its own called `only`.
        include = {  # noqa: RUF012
            "only": Several(
                Name(), "These must reach it, and the level's other profiles must not.", most=limits.LEVEL_PROFILES
            )
        }


LinkInput = Input.from_dict(
    {
        "name": Text("Such as `door`.", longest=100, blank=False, required=True),
        "from": fields.Nested(RectangleInput, required=True, metadata={"description": "What the body must touch."}),
        "to": fields.Nested(PlaceInput, required=True, metadata={"description": "Where it may go on from, at rest."}),
    },
    name="LinkInput",
)
SlideInput = Input.from_dict({name: field_for(each) for name, each in parameters_of(Slide).items()}, name="SlideInput")


class LevelParts(Input):
    """Each part is valid by itself."""

    profiles = Several(Name(), "The jumps that play it.", most=limits.LEVEL_PROFILES)
    description = Text(longest=10_000)
    body = fields.Nested(BodyInput, required=True, metadata={"description": "The player's collider."})
    start = fields.Nested(PlaceInput, required=True, metadata={"description": "Where the player starts, at rest."})
    boxes = Several(fields.Nested(BoxInput), "What it collides with.", most=limits.LEVEL_BOXES)
    polygons = Several(fields.Nested(PolygonInput), "Slopes and any other shape.", most=limits.LEVEL_POLYGONS)
    movers = Several(fields.Nested(MoverInput), "Platforms and hazards that repeat a path.", most=limits.LEVEL_MOVERS)
    springs = Several(fields.Nested(SpringInput), "Entering one sets the body's speed.", most=limits.LEVEL_SPRINGS)
    ladders = Several(fields.Nested(RectangleInput), "A body that overlaps one can climb.", most=limits.LEVEL_LADDERS)
    goals = Several(fields.Nested(GoalInput), "What each profile must reach.", most=limits.LEVEL_GOALS)
    links = Several(fields.Nested(LinkInput), "What is not modelled, such as doors.", most=limits.LEVEL_LINKS)
    collisions = Choice(COLLISIONS, "Default: `axes` for plain boxes, springs and ladders, and otherwise `slide`.")
    slide = fields.Nested(SlideInput, metadata={"description": "Where the body differs from Godot's defaults."})

    @pre_load
    def _require_few_enough(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        """Before any shape is read, which is slow."""
        for part, what, most, count in _totals(data):
            if count > most:
                detail = f"The level has {count:,} {what} in all, and the limit is {most:,}. Simplify it, or split it."
                raise ValidationError(detail, part)
        return data


class LevelInput(LevelParts):
    """Loads as (document, message)."""

    read_only = ("name", "revision", "updated_at", "updated_by", "warnings", "imported")

    lift: ClassVar[float] = 0  # the share of the body by which a start is moved out of a box, if over a pixel

    message = message_field()

    @post_load
    def _make_document(self, data: dict[str, Any], **_: Any) -> tuple[LevelDocument, str]:
        message = data.pop("message", "")
        data["profiles"] = list(dict.fromkeys(data.get("profiles", ())))
        document = LevelDocument(**{name: value for name, value in data.items() if value})  # an empty part is absent
        if document.solid_at(document.start):
            document = replace(document, start=document.way_out(document.start, self.lift))
        if faults := list(_faults_in(document)):
            raise as_validation_error(faults)
        return document, message


class ImportedLevelInput(LevelInput):
    lift = IMPORT_LIFT


LEVEL_INPUT, IMPORTED_LEVEL_INPUT = LevelInput(), ImportedLevelInput()


def load_level(data: Any, schema: LevelInput = LEVEL_INPUT) -> tuple[LevelDocument, str]:
    """Also gives its message. Raises Invalid."""
    loaded: tuple[LevelDocument, str] = load(schema, data)
    return loaded


def points_in(level: Any) -> int:
    """Of its polygons and paths."""
    movers = _listed([level], "movers")
    return len(_listed(_listed([level, *movers], "polygons"), "points")) + len(_listed(movers, "path"))


def _totals(level: Any) -> Iterator[tuple[str, str, int, int]]:
    """With those of its movers."""
    holders = [level, *_listed([level], "movers")]
    yield "boxes", "boxes", limits.LEVEL_BOXES, len(_listed(holders, "boxes"))
    yield "polygons", "polygons", limits.LEVEL_POLYGONS, len(_listed(holders, "polygons"))
    yield "polygons", "points of polygons and paths", limits.LEVEL_POINTS, points_in(level)


def _listed(holders: list[Any], name: str) -> list[Any]:
    """The items of one list in each holder, which may not be valid."""
    lists = (each.get(name) for each in holders if isinstance(each, dict))
    return [item for each in lists if isinstance(each, list) for item in each]


def _faults_in(document: LevelDocument) -> Iterator[Fault]:
    if not document.shapes:
        yield Fault("/boxes", "The level has nothing to collide with. List some `boxes`, `polygons` or `movers`.")
    if document.collisions == "axes" and (part := document.needs_slide):
        what = f"`{part}`" if part in ("polygons", "movers", "slide") else f"a `radius` in `{part}`"
        yield Fault("/collisions", f"`axes` is for plain boxes, and this level has {what}. Use `slide`.")

    for noun, items in (("goal", document.goals), ("mover", document.movers or [])):
        names = [each["name"] for each in items]
        for index in (index for index, name in enumerate(names) if names.index(name) != index):
            yield Fault(f"/{noun}s/{index}/name", f"Another {noun} has this name. Give each its own.")
    for index, goal in enumerate(document.goals):
        if document.profiles and (
            strangers := [name for name in goal.get("only", ()) if name not in document.profiles]
        ):
            yield Fault(f"/goals/{index}/only", f"`{strangers[0]}` does not play this level. Add it to `profiles`.")

    yield from _faults_at(document, document.start)


def room_at(document: LevelDocument, start: dict[str, float]) -> dict[str, float]:
    """`start`, out of a box that it is a pixel inside. Raises Invalid if it is deeper."""
    start = document.way_out(start) if document.solid_at(start) else start
    if faults := list(_faults_at(document, start)):
        raise Invalid.listing(faults)
    return start


def _faults_at(document: LevelDocument, start: dict[str, float]) -> Iterator[Fault]:
    if solid := document.solid_at(start):
        kind, index = solid
        mend = "`start` is the middle of its feet"
        if kind == "box":
            mend += f", and that box's top is at {document.boxes[index]['y'] + document.boxes[index]['h']:g}"
        yield Fault("/start", f"The body would start inside {kind} {index}. Move it: {mend}.")
