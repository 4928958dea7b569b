"""What a search of a level found."""

from dataclasses import dataclass
from typing import Annotated

from hangtime.physics.character.keys import Stretch
from hangtime.physics.character.move_names import MoveName
from hangtime.physics.model.levels import Place


@dataclass(frozen=True)
class Leg:
    start: Annotated[Place, "The body is at rest here."]
    inputs: Annotated[list[Stretch], "As `replay` takes them."]


@dataclass(frozen=True)
class GoalRoute:
    name: str
    reached: Annotated[bool, "False means that the search found no way."]
    legs: Annotated[list[Leg] | None, "The first starts at the level's start, and each link begins another."] = None
    slack: Annotated[float | None, "Seconds within which the hardest press must fall, up to 1."] = None
    moves: Annotated[list[MoveName] | None, "Those that the route uses, in order of first use."] = None
    short_by: Annotated[float | None, "If it is not reached, how near the body came."] = None


@dataclass(frozen=True)
class Hop:
    """The last part of a platform's route. The parts before it are those of `after`, and so on back to the start."""

    after: Annotated[int | None, "The platform that it goes on from, by its place in `platforms`."]
    legs: Annotated[list[Leg], "With `after`, the first leg continues that platform's last: append its inputs."]
    slack: Annotated[float, "Of this part alone."]
    frame_perfect: Annotated[bool, "Whether one of its presses has a single frame, or a single tick, to fall in."]
    landing: Place
    moves: Annotated[list[MoveName], "Those that this part uses, in order of first use."]


@dataclass(frozen=True)
class Platform:
    """A surface to stand on."""

    x: float
    y: Annotated[float, "At its left end."]
    w: float
    reached: bool
    slack: Annotated[float | None, "Of the whole route to it."] = None
    hop: Hop | None = None
    points: Annotated[list[list[float]] | None, "Along it from the left, each `[x, y]`, if it is not level."] = None
    mover: Annotated[str | None, "The name of the mover that it is on. It is then given at an offset of 0."] = None


@dataclass(frozen=True)
class LevelRoutes:
    goals: list[GoalRoute]
    platforms: Annotated[list[Platform], "From the lowest up, then from the left."]
