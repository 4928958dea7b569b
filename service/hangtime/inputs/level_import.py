"""The options of a level import, as a query gives them."""

from typing import Any

from marshmallow import ValidationError

from hangtime.inputs.fields import Flag, Name, Number, Text, canonical_name, shown
from hangtime.inputs.schemas import Input
from hangtime.limits import LEVEL_PROFILES

_LENGTH = Number(positive=True, from_text=True)


class _Names(Text):
    """With commas between. An empty list clears what an earlier import listed."""

    def __init__(self, help: str) -> None:
        super().__init__(help, longest=4000)

    def parse(self, text: str) -> list[str]:
        return list(dict.fromkeys(filter(None, map(str.strip, text.split(",")))))


class _Profiles(_Names):
    def parse(self, text: str) -> list[str]:
        names = list(dict.fromkeys(map(canonical_name, super().parse(text))))
        if len(names) > LEVEL_PROFILES:
            raise ValidationError(f"This lists {len(names):,} profiles, and the limit is {LEVEL_PROFILES}. List fewer.")
        return names


class _BodySize(Text):
    def parse(self, text: str) -> dict[str, Any] | None:
        if not text.strip():
            return None
        if len(sides := text.split(",")) != 2:
            raise ValidationError(f"Expected a width and a height, as in 0.75,1.5, not {shown(text)}.")
        return dict(zip("wh", map(_LENGTH.deserialize, sides), strict=True))


class LevelImportQuery(Input):
    dry_run = Flag("Say what the file holds and would make, and change nothing.", from_text=True, load_default=False)
    solid = _Names("What is solid: names of layers, IntGrid values, classes or entities, with commas between.")
    one_way = _Names("What can be jumped through from below.")
    hazard = _Names("What kills.")
    ladder = _Names("What can be climbed. It becomes links, and has a one-way top.")
    start = _Names("Where the player starts.")
    goals = _Names("What becomes a goal.")
    profiles = _Profiles("The jumps that play the levels. Default: the only jump, or else those tagged `player`.")
    scale = Number("The file's pixels to one unit. Default: 1.", positive=True, from_text=True)
    body = _BodySize("The collider's size in units, as `W,H`. Default: the start entity's.")
    name = Name("For a file of one level. Default: its name in the file or the zip, or else `level`.")
