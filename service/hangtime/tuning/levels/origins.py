"""What one import of a level leaves for the next."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from hangtime.formats.levels.roles.names import ROLES
from hangtime.judging.levels.documents import Json, LevelDocument, renamed

NO_OPTIONS: Json = {
    **{role: [] for role in ROLES},
    "profiles": [],
    "scale": 1,
    "body": None,
    "join": None,
    "mover_speed": None,
    "spring_speed": None,
}


@dataclass(frozen=True)
class Origin:
    options: Json
    made: Json  # the level as the file had it, before anything authored was added
    goal_ids: list[str]  # the identity in the file of each goal in `made`
    corner: list[float]  # px; where an infinite map's lower left corner was, with y up
    home: str  # the identity of its world or folder
    unplayed: list[str] = field(default_factory=list)  # the goals that are optional only until an import plays them
    wants_no_player: bool = False  # `profiles` was given, and empty
    rooms: list[Json] = field(default_factory=list)  # each one's `key`, `name` and `sides` in px; the head is first
    is_complete: bool = False  # its options spoke for every name, so a new one is taken or asked about

    def stored(self) -> Any:
        """What has a default is left out unless it is set."""
        return {name: each for name, each in asdict(self).items() if each or name in ("goal_ids", "home")}

    def renaming(self, names: Mapping[str, str]) -> "Origin":
        options = self.options | {"profiles": renamed(self.options["profiles"], names)}
        return replace(self, options=options, made=LevelDocument(**self.made).renaming(names).source())
