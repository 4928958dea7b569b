"""What a jump reaches in a level and with how much slack, in a form that is small enough to store."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from hangtime.physics.model.levels import Level
from hangtime.physics.routes.effort import FIRST_EFFORT, SAME_SLACK, Effort
from hangtime.physics.routes.plain_hops import SPACING
from hangtime.physics.routes.saved_hops import SavedHop
from hangtime.physics.routes.tree import RouteTree
from hangtime.physics.stepping.flight import Flight

MISSED, TIGHT, REACHED = range(3)


@dataclass(frozen=True)
class Survey:
    """It holds only JSON's types. A slack is in seconds, and None where no route was found."""

    goals: dict[str, float | None]  # by name
    platforms: list[list[Any]]  # each [x, y, w, slack], from the lowest up, then from the left
    hops: list[list[Any]] = field(default_factory=list)  # those that were hard to find, as SavedHop's fields


def survey(flight: Flight, fps: float, level: Level, effort: Effort = FIRST_EFFORT) -> Survey:
    """The search of `find_routes`, without its proofs."""
    tree = RouteTree(flight, fps, level, effort)
    slacks = {target: arrival.slack for target, arrival in tree.arrivals.items()}
    hops = [
        list(tree.finder.save_hop(each.before.player, each.keys, each.player))
        for each in tree.arrivals.values()
        if each.before and (not each.is_plain or each.hop_slack < SPACING)
    ]
    goals = {goal.name: slacks.get(i) for i, goal in enumerate(level.goals)}
    return Survey(goals, [[each.x, each.y, each.w, slacks.get(i)] for i, each in tree.surfaces], hops)


def survey_again(
    flight: Flight, fps: float, level: Level, found: Survey, earlier: Survey | None, min_slack: float
) -> Survey:
    """Tries hard for each tight goal, and for all that `earlier` reached better. No target is worse than in `found`.

    `found` is this flight's own survey. `earlier` is another tuning's at this rate, perhaps of another revision.
    """
    if not (effort := second_effort(level, found, earlier, min_slack)):
        return found
    again = survey(flight, fps, level, effort)
    goals = {name: _better(slack, again.goals[name]) for name, slack in found.goals.items()}
    platforms = [
        [*one[:3], _better(one[3], other[3])] for one, other in zip(found.platforms, again.platforms, strict=True)
    ]
    if (goals, platforms) == (again.goals, again.platforms):
        return again
    return Survey(goals, platforms, again.hops + [hop for hop in found.hops if hop not in again.hops])


def second_effort(level: Level, found: Survey, earlier: Survey | None, min_slack: float) -> Effort | None:
    """The effort for `survey_again`, or None if no verdict could change."""
    now, before = _grades(found, min_slack), _grades(earlier, min_slack) if earlier else {}
    gone = max((grade for target, grade in before.items() if target not in now), default=MISSED)
    was = {target: before.get(target, gone) for target in now}  # a new target may be an old one that has moved
    if all(now[target] >= was[target] for target in now) and all(now[name] != TIGHT for name in found.goals):
        return None
    is_expected = [max(now[target], was[target]) > MISSED for target in now]
    is_expected[len(found.goals) : len(found.goals)] = [True] * len(level.links)
    return Effort(
        enough=max(min_slack, FIRST_EFFORT.enough),
        spacing=1 / 60,
        seeds=3,
        tries=600,
        alignments=8,
        work=10_000_000,
        expected=frozenset(target for target, expected in enumerate(is_expected) if expected),
        saved=tuple(SavedHop(*hop) for hop in (earlier.hops if earlier else []) + found.hops),
    )


def _grades(found: Survey, min_slack: float) -> dict[Hashable, int]:
    """MISSED, TIGHT or REACHED: for the goals by name, and then for the platforms by place."""
    slacks = [*found.goals.items(), *(((x, y, w), slack) for x, y, w, slack in found.platforms)]
    least = min_slack - SAME_SLACK
    return {target: MISSED if slack is None else TIGHT if slack < least else REACHED for target, slack in slacks}


def _better(one: float | None, other: float | None) -> float | None:
    return max((each for each in (one, other) if each is not None), default=None)
