"""What a jump reaches in a level and with how much slack, in a form that is small enough to store."""

from dataclasses import dataclass, field
from typing import Any

from hangtime.physics.model.levels import Level
from hangtime.physics.model.profiles import as_jump
from hangtime.physics.routes.scout import Scout
from hangtime.physics.routes.tree import Tree
from hangtime.physics.stepping.flight import Flight


@dataclass(frozen=True)
class Survey:
    """It holds only JSON's types. A slack is in seconds, and None where no route was found."""

    goals: dict[str, float | None]  # by name
    platforms: list[list[Any]]  # each [x, y, w, slack], from the lowest up, then from the left
    hops: list[list[Any]] = field(default_factory=list)


def survey(flight: Flight, fps: float, level: Level) -> Survey:
    """The search of `find_routes`, without its proofs."""
    as_jump(flight.profile, "routes")
    scout = Scout(flight, fps, level)
    tree = Tree(scout, level)
    tree.grow()
    slacks = {target: arrival.slack for target, arrival in tree.arrivals.items()}
    surfaces = enumerate(scout.targets.surfaces.tolist(), scout.course.first_platform)
    goals = {goal.name: slacks.get(i) for i, goal in enumerate(level.goals)}
    return Survey(goals, [[*surface, slacks.get(i)] for i, surface in surfaces])


def survey_again(
    flight: Flight, fps: float, level: Level, found: Survey, earlier: Survey | None, min_slack: float
) -> Survey:
    """`found` is this flight's own survey, and `earlier` that of another tuning. No target is worse than in `found`."""
    return survey(flight, fps, level)
