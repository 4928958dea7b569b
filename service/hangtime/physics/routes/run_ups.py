"""Run-ups: running along a platform and off its end. Every frame of one is a place to take off from."""

import math
from typing import NamedTuple

from hangtime.physics.character.keys import steering
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Indices, compiled, compiled_apart, compiled_hot, compiled_hot_apart
from hangtime.physics.routes.inputs import after_holding
from hangtime.physics.routes.space import NOWHERE, SearchSpace, advance, bounds_at, frames_in, platform_under
from hangtime.physics.stepping.stages.button import can_jump_from_ground
from hangtime.physics.world.shapes import NOTHING

LONGEST_RUN = 6.0  # s; a longer platform is searched from several places along it, which keeps the cost in proportion
_BETWEEN_PLACES = 4.0  # s of running
_TURNS_APART = 1 / 30  # s between the places to turn that are tried first
_STILL = 0.1  # px in a frame; a body that slides is pushed to and fro by less at a wall


class RunUp(NamedTuple):
    direction: int
    backed: int  # frames spent going the other way first
    players: list[Player]  # at the turn, and after each frame from there until it has left its platform
    blocked: bool  # it ends against a wall, where the player can wait


@compiled_apart
def run_ups_from(space: SearchSpace, arrival: Player, spare: float) -> list[RunUp]:
    """To the right and to the left, and then each again after backing up, where there is room to."""
    found = [run_from(space, arrival, direction) for direction in (1, -1)]
    longer = [backed_up(space, run, spare) for run in (found[1], found[0])]
    return found + [run for run in longer if run.backed]


@compiled_apart
def after_a_run(direction: int, backed: int, frames: int, keys: Indices) -> Indices:
    """The keys of a RunUp as far as `players[frames]`, and then `keys`."""
    return after_holding(steering(-direction), backed, after_holding(steering(direction), frames, keys))


@compiled_apart
def backed_up(space: SearchSpace, away: RunUp, spare: float) -> RunUp:
    """The other way, after as much of `away` as leaves room to turn `spare` from that end of the platform."""
    direction, way_back, longest = -away.direction, away.players, frames_in(space, LONGEST_RUN)
    platform = platform_under(space, way_back[0])
    is_short = len(way_back) <= longest  # a long platform is left to `farther_along`
    backed = len(way_back) - 1 if is_short and platform != NOWHERE else 0
    for step in (frames_in(space, _TURNS_APART), 1):
        while backed >= step:
            player = way_back[backed - step + 1]
            left, _, right, _ = bounds_at(space, platform, player.state.clock.game)
            if _can_turn(space, player, direction, left + spare if direction > 0 else right - spare):
                break
            backed -= step
    players, blocked = _hold(space, way_back[backed], direction, backed + longest)
    return RunUp(direction, backed, players, blocked)


@compiled_apart
def run_from(space: SearchSpace, arrival: Player, direction: int) -> RunUp:
    players, blocked = _hold(space, arrival, direction, frames_in(space, LONGEST_RUN))
    return RunUp(direction, 0, players, blocked)


@compiled
def farther_along(space: SearchSpace, player: Player, direction: int) -> tuple[int, Player, float]:
    """The frames of running to the next place to search from, the player there, and how far along the platform that is.

    The frames are 0 if one run gets to the end, or gets nowhere.
    """
    platform, longest = platform_under(space, player), frames_in(space, LONGEST_RUN)
    players, _ = _hold(space, player, direction, longest)
    frames = frames_in(space, _BETWEEN_PLACES) if len(players) > longest else 0
    while frames and platform_under(space, players[frames]) != platform:
        frames -= 1
    there, gone = players[frames], 0.0
    for each, sign in ((there, direction), (player, -direction)):
        gone += sign * (each.state.body.x - bounds_at(space, platform, each.state.clock.game).left)
    is_wedged = gone <= abs(there.state.body.vx) * space.period
    return 0 if is_wedged else frames, there, gone


@compiled
def can_stay(space: SearchSpace, player: Player) -> bool:
    """Whether it can brake before it slides off its platform."""
    direction = -1 if player.state.body.vx > 0 else 1
    return _can_turn(space, player, direction, -math.inf * direction)


@compiled_apart
def _hold(space: SearchSpace, player: Player, direction: int, longest: int) -> tuple[list[Player], bool]:
    """Holds a direction until no jump is possible again. Gives each frame, and whether a wall stopped it.

    It goes on over ground that is no platform, and through the skips of a run down a slope.
    """
    players, platform, kept = [player], platform_under(space, player), 1
    while players[0].button.grounded and len(players) <= longest:
        before, player = player, advance(space, player, steering(direction))
        under, (x, y, _, _) = platform_under(space, player), player.state.body
        if player.dead or player.contacts.spring != NOTHING or under not in (platform, NOWHERE):
            break
        players.append(player)
        if can_jump_from_ground(space.params, player.button):
            kept = len(players)
        elif platform == NOWHERE or y < bounds_at(space, platform, player.state.clock.game).bottom:
            break
        if player.button.grounded and _has_stepped(before, player):
            is_at_a_wall = player.contacts.wall.normal.x * direction < 0
            is_stuck = is_at_a_wall and (x - before.state.body.x) * direction < _STILL * space.world.pixel
            if is_stuck or player.state.body.vx == before.state.body.vx == 0:
                return players, True
    return players[:kept], False


@compiled_hot
def _has_stepped(before: Player, after: Player) -> bool:
    return after.state.clock.game > before.state.clock.game


@compiled_hot_apart
def _can_turn(space: SearchSpace, player: Player, direction: int, end: float) -> bool:
    """Whether holding `direction` stops the slide the other way, on the ground and before x passes `end`."""
    while player.button.grounded and not player.dead and (player.state.body.x - end) * direction >= 0:
        if player.state.body.vx * direction >= 0:
            return True
        before, player = player, advance(space, player, steering(direction))
        if _has_stepped(before, player) and player.state.body.vx == before.state.body.vx:
            break  # nothing brakes it
    return False
