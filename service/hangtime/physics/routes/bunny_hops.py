"""Bunny hopping: jumping along a platform to gain speed, for a body that keeps some of each jump's boost."""

import numpy as np

from hangtime.limits import FRAMES_PER_REPLY
from hangtime.physics.character.keys import steering
from hangtime.physics.character.state import Player
from hangtime.physics.character.styles import FORWARD, NO_PRESS, Style, style_in
from hangtime.physics.jit import Floats, Indices, compiled, compiled_apart
from hangtime.physics.routes.envelope import Envelopes
from hangtime.physics.routes.flying import fly_in_style
from hangtime.physics.routes.plain_hops import SPACING
from hangtime.physics.routes.run_ups import after_a_run, backed_up, run_from
from hangtime.physics.routes.space import SearchSpace, advance, frames_in, platform_under

WORTHWHILE = 1.02  # a chain of hops must end this many times faster than the best so far
_MOST_HOPS = 20


@compiled
def bunny_hop(
    space: SearchSpace, envelopes: Envelopes, styles: Floats, arrival: Player, direction: int
) -> tuple[Indices, Player]:
    """The hops after which the body leaves the platform fastest, and the player. No keys if none gains speed."""
    run, keys = backed_up(space, run_from(space, arrival, -direction), 0.0), np.empty(FRAMES_PER_REPLY, np.int64)
    best, lander, fastest = keys[:0], arrival, _speed_at_the_end(space, run.players[0], direction)
    platform = platform_under(space, arrival)
    for row in range(len(styles)):
        style = style_in(styles, row)
        if style.hold == NO_PRESS or style.rising != FORWARD or style.falling != FORWARD:
            continue
        for frame in range(0, len(run.players), frames_in(space, SPACING)):
            player, count = run.players[frame], 0
            for _ in range(_MOST_HOPS):
                before = player.state.body.vx * direction
                player, flown = _hop(space, envelopes, player, style, direction, keys[count:])
                count += flown
                if platform_under(space, player) != platform or player.state.body.vx * direction <= before:
                    break
                speed = _speed_at_the_end(space, player, direction)
                if speed > WORTHWHILE * fastest:
                    best = after_a_run(direction, run.backed, frame, keys[:count])
                    lander, fastest = player, speed
    return best, lander


@compiled_apart
def _hop(
    space: SearchSpace, envelopes: Envelopes, player: Player, style: Style, direction: int, keys: Indices
) -> tuple[Player, int]:
    """One hop, which ends with the button up, ready for the next. Fills in `keys`, and also gives how many."""
    player, flown = fly_in_style(space, envelopes, player, style, direction, keys, keys[:0])
    while player.button.down and not player.dead and flown < len(keys):
        keys[flown] = steering(direction)
        player, flown = advance(space, player, keys[flown]), flown + 1
    return player, flown


@compiled_apart
def _speed_at_the_end(space: SearchSpace, player: Player, direction: int) -> float:
    speed = 0.0
    for runner in run_from(space, player, direction).players:
        speed = runner.state.body.vx * direction or speed  # a wall takes it away, but only at the very end
    return speed
