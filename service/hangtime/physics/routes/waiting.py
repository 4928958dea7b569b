"""Waiting for a mover, and how much it matters when a hop begins."""

from hangtime.physics.character.state import Player, with_state
from hangtime.physics.jit import Indices, compiled, compiled_hot
from hangtime.physics.routes.slack import STRIDE, frames_to_target
from hangtime.physics.routes.space import SearchSpace, advance, frames_in, mover_under
from hangtime.physics.stepping.stages.clock import LoopClock
from hangtime.physics.stepping.stages.state import State, with_position
from hangtime.physics.world.movers import offset_at

_FOLLOW_THROUGH = 0.1  # s
_LONGEST_DROP = 10.0  # s


@compiled
def wait(space: SearchSpace, player: Player, seconds: float) -> tuple[int, Player]:
    """With no key down, for so long, and at least a step, and then until it is on the ground. Also gives the frames."""
    frames, least = 0, frames_in(space, seconds)
    while frames < least + (0 if player.button.grounded else frames_in(space, _LONGEST_DROP)) and not player.dead:
        player, frames = advance(space, player, 0), frames + 1
    return frames, player


@compiled
def follow_through(space: SearchSpace, player: Player, keys: int) -> int:
    """The frames for which keys can stay down after a goal, so that a game that is a little behind gets there too."""
    frames = 0
    while frames < frames_in(space, _FOLLOW_THROUGH):
        player = advance(space, player, keys)
        if player.dead:
            break
        frames += 1
    return frames


@compiled
def departure_window(space: SearchSpace, player: Player, keys: Indices, target: int, most: int) -> tuple[int, int]:
    """How many frames sooner the whole hop could begin, and how many later, up to `most`."""
    early = late = 0
    for sign in (-1, 1):
        good, limit, step = 0, most, frames_in(space, STRIDE)
        while good < limit:
            shift = min(good + step, limit)
            delayed = _delayed(space, player, sign * shift / space.frames_per_second)
            if frames_to_target(space, delayed, keys, target)[0]:
                good = shift
            else:
                limit, step = shift - 1, max(1, step // 2)
        early, late = late, good
    return early, late


@compiled_hot
def _delayed(space: SearchSpace, player: Player, seconds: float) -> Player:
    """As if it had come there so much later."""
    world, ((wall, game, frame, banked, lost, needed), controller, body) = space.world, player.state
    before = offset_at(world.movers, world.paths, mover_under(space, player), game)
    after = offset_at(world.movers, world.paths, mover_under(space, player), game + seconds)
    state = State(LoopClock(wall, game + seconds, frame, banked, lost, needed), controller, body)
    state = with_position(state, body.x + after.x - before.x, body.y + after.y - before.y)
    return with_state(player, state, player.dead)
