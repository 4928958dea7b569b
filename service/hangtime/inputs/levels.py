"""A level as it is sent."""

from collections.abc import Iterator
from typing import Any

from marshmallow import fields, post_load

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


class LevelInput(Input):
    """Loads as (document, message)."""

    read_only = ("name", "revision", "updated_at", "updated_by", "warnings", "imported")

    profiles = Several(Name(), "The jumps that play it.", most=limits.LEVEL_PROFILES)
    description = Text(longest=10_000)
    body = fields.Nested(BodyInput, required=True, metadata={"description": "The player's collider."})
    start = fields.Nested(PlaceInput, required=True, metadata={"description": "Where the player starts, at rest."})
    boxes = Several(fields.Nested(BoxInput), "What it collides with.", most=limits.LEVEL_BOXES)
    polygons = Several(fields.Nested(PolygonInput), "Slopes and any other shape.", most=limits.LEVEL_POLYGONS)
    movers = Several(fields.Nested(MoverInput), "Platforms and hazards that repeat a path.", most=limits.LEVEL_MOVERS)
    springs = Several(fields.Nested(SpringInput), "Entering one sets the body's speed.", most=limits.LEVEL_SPRINGS)
    goals = Several(fields.Nested(GoalInput), "What each profile must reach.", most=limits.LEVEL_GOALS)
    links = Several(fields.Nested(LinkInput), "What is not modelled, such as doors.", most=limits.LEVEL_LINKS)
    collisions = Choice(COLLISIONS, "Default: `axes` for plain boxes and springs, and otherwise `slide`.")
    slide = fields.Nested(SlideInput, metadata={"description": "Where the body differs from Godot's defaults."})
    message = message_field()

    @post_load
    def _make_document(self, data: dict[str, Any], **_: Any) -> tuple[LevelDocument, str]:
        message = data.pop("message", "")
        data["profiles"] = list(dict.fromkeys(data.get("profiles", ())))
        document = LevelDocument(**{name: value for name, value in data.items() if value})  # an empty part is absent
        if faults := list(_faults_in(document)):
            raise as_validation_error(faults)
        return document, message


LEVEL_INPUT = LevelInput()


def load_level(data: Any) -> tuple[LevelDocument, str]:
    """Also gives its message. Raises Invalid."""
    loaded: tuple[LevelDocument, str] = load(LEVEL_INPUT, data)
    return loaded


def _faults_in(document: LevelDocument) -> Iterator[Fault]:
    level = document.level
    if not (level.boxes or level.polygons or level.movers):
        yield Fault("/boxes", "The level has nothing to collide with. List some `boxes`, `polygons` or `movers`.")
    if document.collisions == "axes" and (part := document.needs_slide):
        what = f"`{part}`" if part in ("polygons", "movers", "slide") else f"a `radius` in `{part}`"
        yield Fault("/collisions", f"`axes` is for plain boxes, and this level has {what}. Use `slide`.")
    polygons = [*level.polygons, *(each for mover in level.movers for each in mover.polygons)]
    points = sum(len(each.points) for each in polygons) + sum(len(each.path) for each in level.movers)
    if points > limits.LEVEL_POINTS:
        limit = f"the limit is {limits.LEVEL_POINTS:,}. Simplify them, or split the level"
        yield Fault("/polygons", f"The level's polygons and paths have {points:,} points, and {limit}.")

    names = [goal["name"] for goal in document.goals]
    for index, goal in enumerate(document.goals):
        if names.index(goal["name"]) != index:
            yield Fault(f"/goals/{index}/name", "Another goal has this name. Give each its own.")
        if document.profiles and (
            strangers := [name for name in goal.get("only", ()) if name not in document.profiles]
        ):
            yield Fault(f"/goals/{index}/only", f"`{strangers[0]}` does not play this level. Add it to `profiles`.")

    yield from _faults_at(document, document.start)


def require_room_at(document: LevelDocument, start: dict[str, float]) -> None:
    if faults := list(_faults_at(document, start)):
        raise Invalid.listing(faults)


def _faults_at(document: LevelDocument, start: dict[str, float]) -> Iterator[Fault]:
    if solid := document.solid_at(start):
        kind, index = solid
        mend = "`start` is the middle of its feet"
        if kind == "box":
            mend += f", and that box's top is at {document.boxes[index]['y'] + document.boxes[index]['h']:g}"
        yield Fault("/start", f"The body would start inside {kind} {index}. Move it: {mend}.")
