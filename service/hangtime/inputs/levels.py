"""A level as it is sent."""

from collections.abc import Iterator
from typing import Any, get_args

from marshmallow import fields, post_load

from hangtime.errors import Fault, Invalid
from hangtime.inputs.fields import Choice, Flag, Name, Number, Several, Text, signed
from hangtime.inputs.profiles import message_field
from hangtime.inputs.schemas import Input, as_validation_error, load
from hangtime.judging.levels.documents import LevelDocument
from hangtime.limits import LARGEST_NUMBER, LEVEL_BOXES, LEVEL_GOALS, LEVEL_LINKS, LEVEL_PROFILES, SMALLEST_NUMBER
from hangtime.physics.model.levels import BoxType

_TYPES = get_args(BoxType)


class PlaceInput(Input):
    x = signed("Of the middle of the body's feet.", required=True)
    y = signed(required=True)


class SizeInput(Input):
    w = Number("Width.", positive=True, required=True)
    h = Number("Height.", positive=True, required=True)


class RectangleInput(Input):
    x = signed("Of its lower left corner.", required=True)
    y = signed("y is up.", required=True)
    w = Number("Width.", positive=True, required=True)
    h = Number("Height.", positive=True, required=True)


class BoxInput(RectangleInput):
    type = Choice(_TYPES, "Default: solid.")

    def load(self, data: Any, **options: Any) -> Any:
        """An editor sends thousands with each move of a slider, so only a doubtful one is looked at field by field."""
        match data:
            case {"x": x, "y": y, "w": w, "h": h, **rest} if rest in ({}, *({"type": each} for each in _TYPES)):
                is_in_range = (type(each) in (int, float) and abs(each) <= LARGEST_NUMBER for each in (x, y, w, h))
                if all(is_in_range) and min(w, h) >= SMALLEST_NUMBER:
                    return data
        return super().load(data, **options)


GoalInput = RectangleInput.from_dict(
    {
        "name": Text("Such as `exit`.", longest=100, blank=False, required=True),
        "only": Several(Name(), "These must reach it, and the level's other profiles must not.", most=LEVEL_PROFILES),
        "optional": Flag("True demands only that no release loses it."),
    },
    name="GoalInput",
)
LinkInput = Input.from_dict(
    {
        "name": Text("Such as `ladder`.", longest=100, blank=False, required=True),
        "from": fields.Nested(RectangleInput, required=True, metadata={"description": "What the body must touch."}),
        "to": fields.Nested(PlaceInput, required=True, metadata={"description": "Where it may go on from, at rest."}),
    },
    name="LinkInput",
)


class LevelInput(Input):
    """Loads as (document, message)."""

    read_only = ("name", "revision", "updated_at", "updated_by", "warnings", "imported")

    profiles = Several(Name(), "The jumps that play it.", most=LEVEL_PROFILES)
    description = Text(longest=10_000)
    body = fields.Nested(SizeInput, required=True, metadata={"description": "The size of the player's collider."})
    start = fields.Nested(PlaceInput, required=True, metadata={"description": "Where the player starts, at rest."})
    boxes = Several(fields.Nested(BoxInput), "What it collides with.", fewest=1, most=LEVEL_BOXES, required=True)
    goals = Several(fields.Nested(GoalInput), "What each profile must reach.", most=LEVEL_GOALS)
    links = Several(fields.Nested(LinkInput), "What is not modelled, such as ladders and doors.", most=LEVEL_LINKS)
    message = message_field()

    @post_load
    def _make_document(self, data: dict[str, Any], **_: Any) -> tuple[LevelDocument, str]:
        message = data.pop("message", "")
        data["profiles"] = list(dict.fromkeys(data.get("profiles", ())))
        document = LevelDocument(**data)
        if faults := list(_faults_in(document)):
            raise as_validation_error(faults)
        return document, message


LEVEL_INPUT = LevelInput()


def load_level(data: Any) -> tuple[LevelDocument, str]:
    """Also gives its message. Raises Invalid."""
    loaded: tuple[LevelDocument, str] = load(LEVEL_INPUT, data)
    return loaded


def _faults_in(document: LevelDocument) -> Iterator[Fault]:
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
    if (index := document.solid_at(start)) is not None:
        box = document.boxes[index]
        mend = f"`start` is the middle of its feet, and that box's top is at {box['y'] + box['h']:g}."
        yield Fault("/start", f"The body would start inside box {index}. Move it: {mend}")
