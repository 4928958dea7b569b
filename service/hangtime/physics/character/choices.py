"""All that a search knows of the moves. A new move adds its line to each answer here."""

import math

import numpy as np

from hangtime.physics.character.controller import Moves
from hangtime.physics.character.keys import CLIMBING, DASH, DOWN, JUMP, LEFT, RIGHT, STEERING, UP
from hangtime.physics.character.moves import climb, dash, jump, run, spring, wall
from hangtime.physics.character.state import Player
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.exact.moves import has_dash
from hangtime.physics.jit import Indices, compiled, compiled_hot
from hangtime.physics.stepping.stages.engine import Body
from hangtime.physics.stepping.structs import Params
from hangtime.physics.world.surroundings import OPEN_AIR
from hangtime.physics.world.world import World

_DIGEST_BITS = 2**42 - 1  # so that mixing never overflows, which compiled code takes for granted


def choices_for(params: Params, world: World) -> Indices:
    """All keys that can make sense. The simplest come first."""
    can_climb = world.has_ladders or (has_dash(params) and params.dash_aim == dash.EIGHT_WAY)
    climbs, dashes = (0, UP, DOWN) if can_climb else (0,), (0, DASH) if has_dash(params) else (0,)
    return np.array([a | b | c | d for a in climbs for b in dashes for c in (0, JUMP) for d in (0, LEFT, RIGHT)])


def optional_keys(choices: Indices) -> list[int]:
    """Of each move that a player may have and do without."""
    return [keys for keys in (DASH, CLIMBING) if (choices & keys).any()]


@compiled_hot
def buttons_down(player: Player) -> int:
    """In the last frame."""
    return (JUMP if player.button.down else 0) | (DASH if player.moves.dash.down else 0)


@compiled_hot
def useful_keys(params: Params, player: Player) -> int:
    """Besides steering, those that would do something if they were down in the next frame."""
    state, button, (_, its_wall, its_dash, grip, surroundings) = player.state, player.button, player.moves
    if its_dash.phase == dash.DASHING:
        return 0
    if button.down:
        jumps = jump.is_worth_holding(params, state, button)
    else:
        jumps = jump.can_start(params, button) or wall.can_jump(params, its_wall)
    dashes = not its_dash.down and dash.can_start(params, its_dash, button.grounded or grip == climb.HOLDING)
    return (JUMP if jumps else 0) | (DASH if dashes else 0) | climb.useful_keys(grip, surroundings.ladder)


@compiled_hot
def is_worth_trying(params: Params, useful: int, keys: int) -> bool:
    """`useful` is from `useful_keys`. A dash is always given its direction, so the way the body faces never matters."""
    if not keys & DASH:
        return not keys & ~STEERING & ~useful
    aim = STEERING | (CLIMBING if params.dash_aim == dash.EIGHT_WAY else 0)
    return (
        useful & DASH != 0
        and keys & aim != 0
        and not keys & ~aim & ~DASH & ~(useful & JUMP if params.dash_delay else 0)
    )


@compiled_hot
def only_falls(params: Params, player: Player) -> bool:
    """Whether it cannot rise again without another press, or a shape that lifts it."""
    is_waiting = player.button.since_press <= params.jump_buffer + EPSILON or player.moves.dash.phase != dash.IDLE
    return player.state.body.vy < 0 and not is_waiting


def lowest_lift(world: World) -> float:
    """Below this height, no shape can raise the body. Where it slides, any slope or mover may."""
    lifts = world.shapes[[*spring.launches_in(world), *climb.ladders_in(world)]]
    return -math.inf if world.slides else float(lifts["bottom"].min(initial=math.inf))


@compiled_hot
def situation(params: Params, player: Player, grain: float) -> int:
    """A hash of all but the position. Speeds within about `grain` of the move's own top speed count as the same."""
    state, button, (facing, its_wall, its_dash, grip, _) = player.state, player.button, player.moves
    others = wall.situation(its_wall, facing, button.down, grain) if wall.matters(params) else 0
    others = mixed(others, dash.situation(params, its_dash, grain)) if has_dash(params) else others
    others = mixed(mixed(others, grip), run.situation(params, state, grain))
    return mixed(others, jump.situation(params, state, button, grain))


@compiled_hot
def mixed(digest: int, number: int) -> int:
    return (digest * 1_000_003 + number) & _DIGEST_BITS


@compiled_hot
def at_its_best(player: Player) -> Player:
    """One that gets as far to the right in open air as this one gets either way. There are few of these."""
    its_wall = wall.LEFT_WALL if player.moves.wall.side != 0 else wall.NO_WALL
    moves = Moves(1, its_wall, dash.at_its_best(player.moves.dash), climb.FREE, OPEN_AIR)
    return Player(player.state, player.button, moves, player.contacts, player.last, player.begun, False)


@compiled
def take_off_speed(params: Params) -> float:
    """The most along x that the body can have on level ground."""
    return max(params.run_speed, params.dash_end_speed if has_dash(params) else 0.0)


def aids_in(params: Params, world: World, runner: Player) -> dict[int, Player]:
    """The shapes that can take a body farther than it gets in open air, each with a player that it leaves at its best.

    `runner` is a player on the ground.
    """
    airborne = runner._replace(button=runner.button._replace(grounded=False, since_ground=math.inf))

    def launched(vx: float, vy: float) -> Player:
        return airborne._replace(state=runner.state._replace(body=Body(0.0, 0.0, vx, vy)))

    rising = launched(0.0, max(params.v0, params.wall_jump_vy))
    at_a_wall = rising._replace(moves=runner.moves._replace(wall=wall.LEFT_WALL))
    springs = {shape: launched(*velocity) for shape, velocity in spring.launches_in(world).items()}
    return (
        springs | dict.fromkeys(climb.ladders_in(world), runner) | dict.fromkeys(wall.aids_in(params, world), at_a_wall)
    )
