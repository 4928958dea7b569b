"""Run-ups: running along a platform and off its end. Every frame of one is a place to take off from."""

import math
from typing import NamedTuple

from hangtime.physics.character.keys import steering
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Indices, compiled, compiled_apart, compiled_hot_apart
from hangtime.physics.routes.inputs import after_holding
from hangtime.physics.routes.space import NOWHERE, SearchSpace, advance, frames_in, platform_under
from hangtime.physics.routes.targets import LEFT, RIGHT
from hangtime.physics.stepping.stages.button import can_jump_from_ground

LONGEST_RUN = 6.0  # s; a longer platform is searched from several places along it, which keeps the cost in proportion
_BETWEEN_PLACES = 4.0  # s of running


class RunUp(NamedTuple):
    direction: int
    backed: int  # frames spent going the other way first
    players: list[Player]  # at the turn, and after each frame from there for as long as a jump is possible
    blocked: bool  # it ends against a wall, where the player can wait


@compiled_apart
def run_ups_from(space: SearchSpace, arrival: Player, spare: float) -> list[RunUp]:
    """To the right and to the left, and then each again after backing up, where there is room to."""
    found = [run_up_from(space, arrival, direction, False, spare) for direction in (1, -1)]
    longer = [run_up_from(space, arrival, direction, True, spare) for direction in (1, -1)]
    return found + [run for run in longer if run.backed]


@compiled_apart
def after_a_run(direction: int, backed: int, frames: int, keys: Indices) -> Indices:
    """The keys of a RunUp as far as `players[frames]`, and then `keys`."""
    return after_holding(steering(-direction), backed, after_holding(steering(direction), frames, keys))


@compiled_apart
def run_up_from(space: SearchSpace, arrival: Player, direction: int, back_up: bool, spare: float) -> RunUp:
    """With `back_up`, it first goes back as far as it can while staying `spare` from that end of the platform."""
    platform, way_back, longest = platform_under(space, arrival), [arrival], frames_in(space, LONGEST_RUN)
    if back_up and platform != NOWHERE:
        way_back, _ = _hold(space, arrival, -direction, longest)
    backed = len(way_back) - 1 if len(way_back) <= longest else 0  # a long platform is left to `farther_along`
    while backed > 0:
        end = space.targets[platform, LEFT] + spare if direction > 0 else space.targets[platform, RIGHT] - spare
        if _can_turn(space, way_back[backed], direction, end):
            break
        backed -= 1
    players, blocked = _hold(space, way_back[backed], direction, backed + longest)
    return RunUp(direction, backed, players, blocked)


@compiled
def farther_along(space: SearchSpace, player: Player, direction: int) -> tuple[int, Player]:
    """The frames of running to the next place to search from, and the player there. 0 if one run gets to the end."""
    longest = frames_in(space, LONGEST_RUN)
    players, _ = _hold(space, player, direction, longest)
    frames = frames_in(space, _BETWEEN_PLACES) if len(players) > longest else 0
    return frames, players[frames]


@compiled
def can_stay(space: SearchSpace, player: Player) -> bool:
    """Whether it can brake before it slides off its platform."""
    direction = -1 if player.state.body.vx > 0 else 1
    return _can_turn(space, player, direction, -math.inf * direction)


@compiled_apart
def _hold(space: SearchSpace, player: Player, direction: int, longest: int) -> tuple[list[Player], bool]:
    """Holds a direction for as long as a jump is possible. Gives each frame, and whether a wall stopped it."""
    players, platform, patience = [player], platform_under(space, player), frames_in(space, 0.0)
    while platform != NOWHERE and len(players) <= longest:
        player = advance(space, player, steering(direction))
        coyote = not player.button.grounded and can_jump_from_ground(space.params, player.button)
        if player.dead or not (coyote or platform_under(space, player) == platform):
            break
        players.append(player)
        if len(players) > patience and player.state.body == players[-1 - patience].state.body:
            return players, True
    return players, False


@compiled_hot_apart
def _can_turn(space: SearchSpace, player: Player, direction: int, end: float) -> bool:
    """Whether holding `direction` stops the slide the other way, on the ground and before x passes `end`."""
    while player.button.grounded and not player.dead and (player.state.body.x - end) * direction >= 0:
        if player.state.body.vx * direction >= 0:
            return True
        before, player = player, advance(space, player, steering(direction))
        if player.state.clock.game > before.state.clock.game and player.state.body.vx == before.state.body.vx:
            break  # nothing brakes it
    return False
