"""The options of a level import, as a query gives them."""

from typing import Any

from marshmallow import ValidationError

from hangtime.inputs.fields import Flag, Name, Number, Text, canonical_name, shown, signed
from hangtime.inputs.schemas import Input
from hangtime.limits import LEVEL_PROFILES

_LENGTH = Number(positive=True, from_text=True)
_OFFSET = signed(from_text=True)


class _Names(Text):
    """With commas between. An empty list clears what an earlier import listed."""

    def __init__(self, help: str) -> None:
        super().__init__(help, longest=4000)

    def parse(self, text: str) -> list[str]:
        return list(dict.fromkeys(filter(None, map(str.strip, text.split(",")))))


class _StoredNames(_Names):
    def parse(self, text: str) -> list[str]:
        return list(map(canonical_name, super().parse(text)))


class _Shifts(Text):
    def parse(self, text: str) -> dict[str, tuple[float, ...]]:
        shifts = {}
        for each in text.split():
            name, _, offsets = each.partition(":")
            if len(sides := offsets.split(",")) != 2:
                raise ValidationError(f"Expected a level and two lengths, as in cave:32,0, not {shown(each)}.")
            shifts[canonical_name(name)] = tuple(map(_OFFSET.deserialize, sides))
        return shifts


class _Profiles(_StoredNames):
    def parse(self, text: str) -> list[str]:
        names = list(dict.fromkeys(super().parse(text)))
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
    solid = _Names(
        "What is solid, with commas between: layers, IntGrid values, enum tags, classes, properties, entities, tiles "
        "as `art:10-19` or `gid:2`, or a name within a layer as `Ground/collides`. With this, nothing is guessed."
    )
    one_way = _Names("What can be jumped through from below.")
    hazard = _Names("What kills.")
    ladder = _Names("What can be climbed. It has a one-way top.")
    springs = _Names("What launches the player.")
    movers = _Names(
        "What moves along its points or a polyline. It is solid, unless it is in `one_way` or `hazard` too."
    )
    ignore = _Names("What to leave out.")
    start = _Names("Where the player starts.")
    goals = _Names("What becomes a goal.")
    add = Flag("Add these names to each level's own lists, and replace none. This is not remembered.", from_text=True)
    profiles = _Profiles("The jumps that play the levels. Default: the only jump, or else those tagged `player`.")
    scale = Number("The file's pixels to one unit. Default: 1.", positive=True, from_text=True)
    body = _BodySize("The collider's size in units, as `W,H`. Default: the start entity's.")
    mover_speed = Number("In units a second, for movers that the file gives none.", positive=True, from_text=True)
    spring_speed = Number("Upward, for springs that the file gives none.", positive=True, from_text=True)
    join = Flag("Rooms that touch, or that a door leads to, become one level.", from_text=True)
    restore = _StoredNames("Deleted levels to bring back. This is not remembered.")
    shift = _Shifts(
        "How far what was authored moves in a resized level, as `cave:32,0`, with spaces between levels. This is not "
        "remembered.",
        longest=4000,
    )
    name = Name("For a file of one level. Default: its name in the file or the zip, or else `level`.")
