"""Running along a platform and off its end. Every frame of a run is a place to take off from."""

import math
from typing import NamedTuple

from hangtime.physics.jit import compiled, compiled_apart, compiled_hot_apart
from hangtime.physics.playing.player import Player
from hangtime.physics.playing.world import LEFT, RIGHT
from hangtime.physics.routes.course import NOWHERE, Course, advance, frames_in, keys_for, platform_under
from hangtime.physics.routes.envelope import can_jump_from_the_ground

LONGEST_RUN = 6.0  # s; a longer platform is searched from several places along it, which keeps the cost in proportion
_BETWEEN_PLACES = 4.0  # s


class Run(NamedTuple):
    direction: int
    backed: int  # frames spent going the other way first
    players: list[Player]  # at the turn, and after each frame from there for as long as a jump is possible
    blocked: bool  # it ends against a wall, where the player can wait


@compiled_apart
def run_from(course: Course, arrival: Player, direction: int, back_up: bool, spare: float) -> Run:
    """With `back_up`, it first goes back as far as it can while staying `spare` from that end of the platform."""
    platform, way_back, longest = platform_under(course, arrival), [arrival], frames_in(course, LONGEST_RUN)
    if back_up and platform != NOWHERE:
        way_back, _ = _hold(course, arrival, -direction, longest)
    backed = len(way_back) - 1 if len(way_back) <= longest else 0  # else a place farther along will run this way
    while backed > 0:
        end = course.targets[platform, LEFT] + spare if direction > 0 else course.targets[platform, RIGHT] - spare
        if _can_turn(course, way_back[backed], direction, end):
            break
        backed -= 1
    players, blocked = _hold(course, way_back[backed], direction, backed + longest)
    return Run(direction, backed, players, blocked)


@compiled
def farther_along(course: Course, player: Player, direction: int) -> tuple[int, Player]:
    """The frames of running to the next place to search from, and the player there. 0 if one run gets to the end."""
    longest = frames_in(course, LONGEST_RUN)
    players, _ = _hold(course, player, direction, longest)
    frames = frames_in(course, _BETWEEN_PLACES) if len(players) > longest else 0
    return frames, players[frames]


@compiled
def can_stay(course: Course, player: Player) -> bool:
    """Whether it can brake before it slides off its platform."""
    direction = -1 if player.state.mover.vx > 0 else 1
    return _can_turn(course, player, direction, -math.inf * direction)


@compiled_apart
def _hold(course: Course, player: Player, direction: int, longest: int) -> tuple[list[Player], bool]:
    players, platform, patience = [player], platform_under(course, player), frames_in(course, 0.0)
    while platform != NOWHERE and len(players) <= longest:
        player = advance(course, player, keys_for(direction, False))
        coyote = not player.button.grounded and can_jump_from_the_ground(course, player)
        if player.dead or not (coyote or platform_under(course, player) == platform):
            break
        players.append(player)
        if len(players) > patience and player.state.mover == players[-1 - patience].state.mover:
            return players, True
    return players, False


@compiled_hot_apart
def _can_turn(course: Course, player: Player, direction: int, end: float) -> bool:
    while player.button.grounded and not player.dead and (player.state.mover.x - end) * direction >= 0:
        if player.state.mover.vx * direction >= 0:
            return True
        before, player = player, advance(course, player, keys_for(direction, False))
        if player.state.clock.game > before.state.clock.game and player.state.mover.vx == before.state.mover.vx:
            break  # nothing brakes it
    return False
