"""A project's settings, as they are sent."""

from typing import ClassVar

from marshmallow import fields

from hangtime.inputs.fields import ByName, Choice, Name, Number, Several, Text
from hangtime.inputs.profiles import loop_field
from hangtime.inputs.rates import Rates
from hangtime.inputs.schemas import Input
from hangtime.limits import EXPORT_LEVELS, GODOT_NAMES, MOST_MIN_SLACK


def _in_godot(help: str = "") -> Text:
    return Text(help, longest=1000, blank=False)


class GodotActionsInput(Input):
    left = _in_godot()
    right = _in_godot()
    jump = _in_godot()
    dash = _in_godot()
    up = _in_godot("On a ladder, or to aim a dash.")
    down = _in_godot()


class GodotOptionsInput(Input):
    scenes = Several(_in_godot(), "The levels. Default: each scene with the player.", most=GODOT_NAMES)
    player = _in_godot("Its scene or its node.")
    profile = Name("The jump that is measured. Default: `player`.")
    actions = fields.Nested(GodotActionsInput, metadata={"description": "Input actions."})
    goals = Several(_in_godot(), "By scene or by node.", most=GODOT_NAMES)
    hazards = Several(_in_godot(), most=GODOT_NAMES)
    springs = Several(_in_godot(), most=GODOT_NAMES)
    ladders = Several(_in_godot(), most=GODOT_NAMES)
    ignore = Several(_in_godot(), most=GODOT_NAMES)
    answers = ByName(
        Choice(("goals", "hazards", "springs", "ladders", "ignore")), "For things in doubt.", most=GODOT_NAMES, key=str
    )
    levels = ByName(_in_godot(), "The scene that each level came from.", most=EXPORT_LEVELS)


class ProjectInput(Input):
    read_only: ClassVar[tuple[str, ...]] = ("name", "revision", "resolved", "updated_at")

    title = Text()
    loop = loop_field("For every profile that has none of its own.")
    unit = Text("For a profile that is saved with none. Default: m. Leaving it out keeps it.", longest=32, blank=False)
    fps = Rates("What reports and the gate test. Default: 30, 60, 120, 144 and 240.", most=1000)
    tolerance_percent = Number("For variation across frame rates, and for targets. Default: 5.")
    min_slack = Number(
        "Seconds. A goal whose hardest press has less slack counts as not reached. Default: 0.05. "
        "Leaving it out keeps it.",
        maximum=MOST_MIN_SLACK,
    )
    godot = fields.Nested(
        GodotOptionsInput, metadata={"description": "What `hangtime godot import` remembers. Leaving it out keeps it."}
    )
