"""What an export records of a level's last import, so that the next import can go on from it in any project."""

from typing import Any

from marshmallow import ValidationError, fields, validates_schema

from hangtime.formats.levels.roles.names import ROLES
from hangtime.inputs.fields import Flag, Name, Number, Several, Text, signed
from hangtime.inputs.levels import GoalInput, LevelParts, LinkInput
from hangtime.inputs.schemas import Input, load
from hangtime.inputs.shapes import BodyInput, BoxInput, PlaceInput
from hangtime.limits import LEVEL_BOXES, LEVEL_FILE_SHAPES, LEVEL_GOALS, LEVEL_LINKS, LEVEL_PROFILES, LEVELS_PER_IMPORT

_Options = Input.from_dict(
    {
        **{role: Several(fields.String(), most=LEVEL_FILE_SHAPES) for role in ROLES},
        "profiles": Several(Name(), most=LEVEL_PROFILES, required=True),
        "scale": Number(positive=True, required=True),
        "body": fields.Nested(BodyInput, required=True, allow_none=True),
        "join": Flag(allow_none=True),
        "mover_speed": Number(positive=True, allow_none=True),
        "spring_speed": Number(positive=True, allow_none=True),
    }
)


class _Made(LevelParts):
    """It need not be playable by itself: its start may have been authored."""

    profiles = Several(Name(), most=LEVEL_PROFILES, required=True)
    description = Text(longest=10_000, required=True)
    start = fields.Nested(PlaceInput, required=True, allow_none=True)
    boxes = Several(fields.Nested(BoxInput), most=LEVEL_BOXES, required=True)
    goals = Several(fields.Nested(GoalInput), most=LEVEL_GOALS, required=True)
    links = Several(fields.Nested(LinkInput), most=LEVEL_LINKS, required=True)


class _Room(Input):
    key = fields.String(required=True)
    name = fields.String(required=True)
    sides = Several(signed(), fewest=4, most=4, required=True)


class _LevelOrigin(Input):
    options = fields.Nested(_Options, required=True)
    made = fields.Nested(_Made, required=True)
    goal_ids = Several(fields.String(), most=LEVEL_GOALS, required=True)
    corner = fields.Tuple((fields.Float(), fields.Float()), required=True)
    home = fields.String(required=True)
    unplayed = Several(fields.String(), most=LEVEL_GOALS)
    wants_no_player = Flag()
    rooms = Several(fields.Nested(_Room), most=LEVELS_PER_IMPORT)
    is_complete = Flag()

    @validates_schema
    def _has_an_id_for_each_goal(self, data: dict[str, Any], **_: Any) -> None:
        if len(data["goal_ids"]) != len(data["made"]["goals"]):
            raise ValidationError("This needs one id for each goal in `made`. Export the level again.", "goal_ids")


_ORIGIN = _LevelOrigin()


def load_origin(data: Any) -> dict[str, Any]:
    """Raises Invalid."""
    origin: dict[str, Any] = load(_ORIGIN, data)
    return origin | {"corner": list(origin["corner"])}
