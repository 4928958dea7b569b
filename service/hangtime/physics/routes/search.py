"""What can be reached in a level, and how."""

from collections.abc import Callable, Container
from functools import cache

import numpy as np

from hangtime.errors import TooMuchWork
from hangtime.limits import ROUTE_FRAMES
from hangtime.physics.character.move_names import MoveName
from hangtime.physics.model.levels import Level, Place
from hangtime.physics.routes.arrivals import Arrival
from hangtime.physics.routes.effort import FIRST_EFFORT, Effort
from hangtime.physics.routes.inputs import stretches_of
from hangtime.physics.routes.results import GoalRoute, Hop, Leg, LevelRoutes, Platform
from hangtime.physics.routes.targets import Surface
from hangtime.physics.routes.tree import RouteTree
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.world.shapes import NOTHING

MovesOf = Callable[[Arrival], list[MoveName]]  # the moves since the arrival before


def find_routes(
    flight: Flight, fps: float, level: Level, *, proofs: bool = True, slack: bool = False, effort: Effort = FIRST_EFFORT
) -> LevelRoutes:
    """Without `proofs`, only `reached` is filled in, and `slack` if asked. Raises TooMuchWork rather than give up."""
    tree = RouteTree(flight, fps, level, effort)
    space, arrivals, surfaces = tree.finder.space, tree.arrivals, tree.surfaces
    if not proofs:
        slacks = {target: arrival.slack for target, arrival in arrivals.items() if slack}
        goals = [GoalRoute(goal.name, i in arrivals, slack=slacks.get(i)) for i, goal in enumerate(level.goals)]
        return LevelRoutes(goals, [_platform(level, each, i in arrivals, slacks.get(i)) for i, each in surfaces])

    if sum(arrivals[i].frames for i in range(len(level.goals)) if i in arrivals) > ROUTE_FRAMES:
        raise TooMuchWork(
            f"The goals' routes last over {ROUTE_FRAMES:,} frames in all. Ask for no `proofs`, or fewer goals."
        )
    missed = [i for i in range(len(level.goals)) if i not in arrivals]
    short_by = tree.nearest_misses(missed)

    @cache
    def moves_of(part: Arrival) -> list[MoveName]:
        return tree.finder.moves_in(part.before.player, part.keys) if part.before and len(part.keys) else []

    goals = [
        _goal_route(tree, goal.name, arrivals[i], moves_of)
        if i in arrivals
        else GoalRoute(goal.name, False, short_by=short_by[i])
        for i, goal in enumerate(level.goals)
    ]
    numbers = {arrivals[i]: number for number, (i, _) in enumerate(surfaces) if i in arrivals}
    one_chance = 1.5 * space.period * space.frames_per_second / fps  # s; less slack is one frame, or one tick
    platforms = [
        _platform(level, each, True, arrivals[i].slack, _hop(arrivals[i], numbers, one_chance, moves_of))
        if i in arrivals
        else _platform(level, each, False)
        for i, each in surfaces
    ]
    return LevelRoutes(goals, platforms)


def _goal_route(tree: RouteTree, name: str, goal: Arrival, moves_of: MovesOf) -> GoalRoute:
    moves = _moves_in(_since(goal, ()), moves_of)
    if tree.finder.space.world.slides:  # the route may be played in the real game
        goal = goal.then(tree.finder.follow_through(goal.player, int(goal.keys[-1])), goal.player)
    return GoalRoute(name, True, _legs(_since(goal, ())), goal.slack, moves)


def _moves_in(parts: list[Arrival], moves_of: MovesOf) -> list[MoveName]:
    return list(dict.fromkeys(name for part in parts for name in moves_of(part)))


def _platform(
    level: Level, surface: Surface, reached: bool, slack: float | None = None, hop: Hop | None = None
) -> Platform:
    mover = None if surface.mover == NOTHING else level.movers[surface.mover].name
    return Platform(surface.x, surface.y, surface.w, reached, slack, hop, surface.points, mover)


def _hop(arrival: Arrival, numbers: dict[Arrival, int], one_chance: float, moves_of: MovesOf) -> Hop:
    parts = _since(arrival, numbers)
    after, slack = parts[0].before, min(part.hop_slack for part in parts)
    moves = _moves_in(parts, moves_of)
    return Hop(numbers[after] if after else None, _legs(parts), slack, slack < one_chance, _place(arrival), moves)


def _since(arrival: Arrival, known: Container[Arrival]) -> list[Arrival]:
    """The route to an arrival, from after the last of the `known` ones on it."""
    parts = [arrival]
    while parts[-1].before and parts[-1].before not in known:
        parts.append(parts[-1].before)
    return parts[::-1]


def _legs(parts: list[Arrival]) -> list[Leg]:
    legs = [] if parts[0].begins_a_leg else [(_place(parts[0].before or parts[0]), [parts[0].keys[:0]])]
    for part in parts:
        if part.begins_a_leg:
            legs.append((_place(part), []))
        legs[-1][1].append(part.keys)
    return [Leg(start, stretches_of(np.concatenate(keys))) for start, keys in legs]


def _place(arrival: Arrival) -> Place:
    return Place(arrival.player.state.body.x, arrival.player.state.body.y)
