"""Jumps from a standstill, whose press can come at any time.

The player waits only where it takes no skill to stop: where a leg starts, and in the middle of a platform. A jump
straight up may start wherever the middle of the feet has ground under it. A jump from the very edge needs a run-up.
"""

import math
from typing import NamedTuple

import numpy as np

from hangtime.limits import FRAMES_PER_REPLY
from hangtime.physics.character.keys import steering
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Floats, Indices, compiled, compiled_apart
from hangtime.physics.routes.inputs import after_holding
from hangtime.physics.routes.plain_hops import (
    MOST_SLACK,
    NEITHER,
    NO_PRESS,
    HopCandidate,
    fly_in_style,
    in_range,
    style_in,
)
from hangtime.physics.routes.run_ups import run_up_from
from hangtime.physics.routes.space import (
    NOWHERE,
    SearchSpace,
    advance,
    forget_touch,
    frames_in,
    has_reached,
    platform_under,
)
from hangtime.physics.routes.targets import BOTTOM, LEFT, RIGHT

_AT_REST = 0.01  # of the run speed; proportional steering never gets to 0
_LONGEST_SLIDE = 2.0  # s


class Stop(NamedTuple):
    player: Player
    direction: int  # of the run to it
    ran: int  # frames
    slid: int  # frames with no key down; 0 if it does not come to rest


@compiled
def standing_hops(
    space: SearchSpace, styles: Floats, arrival: Player, wanted: Indices, ranges: Floats, every: float
) -> list[HopCandidate]:
    """One hop for each wanted target that has any. A jump straight up is tried `every` so many seconds of a run."""
    hops, platform = [HopCandidate(0, 0.0, wanted)][:0], platform_under(space, arrival)
    if platform == NOWHERE:
        return hops
    left, right, half = space.targets[platform, LEFT], space.targets[platform, RIGHT], space.world.half_width
    here = _stop(space, arrival, 1, 0)
    easy, along = [here][: int(arrival.state.clock.wall == 0)], [here][:0]
    for direction in (-1, 1):
        players = run_up_from(space, arrival, direction, False, 0.0).players
        if ((left + right) / 2 >= here.player.state.body.x) == (direction > 0):
            easy.append(_stop_before(space, players, direction, (left + right) / 2))
        for frame in range(0, len(players), frames_in(space, every)):
            if in_range(space, players[frame], wanted, ranges):
                stop = _stop(space, players[frame], direction, frame)
                if left + half <= stop.player.state.body.x <= right - half:
                    along.append(stop)

    keys, floor, left_over = np.empty(FRAMES_PER_REPLY, np.int64), math.inf, [each for each in wanted]  # noqa: C416
    for target in wanted:
        floor = min(floor, space.targets[target, BOTTOM])
    for number in range(4 * len(styles)):
        anywhere, style, direction = number >= 2 * len(styles), style_in(styles, number // 2 % len(styles)), number % 2
        if style.hold == NO_PRESS or (anywhere and style.rising != NEITHER) or not len(left_over):
            continue
        hits = [HopCandidate(0, 0.0, wanted)][:0]
        for stop in along if anywhere else easy:
            if stop.slid and in_range(space, stop.player, wanted, ranges):
                for target in left_over:
                    forget_touch(space, target)
                end, flown = fly_in_style(space, stop.player, style, 1 - 2 * direction, floor, keys, wanted, ranges[:0])
                for target in left_over:
                    if has_reached(space, end, target):
                        hits.append(HopCandidate(target, MOST_SLACK, _after(stop, keys[:flown])))
        for target in left_over[:]:
            own = [hit for hit in hits if hit.target == target]
            if len(own):
                hops.append(own[(len(own) - 1) // 2])
                left_over.remove(target)
    return hops


@compiled_apart
def _stop(space: SearchSpace, player: Player, direction: int, ran: int) -> Stop:
    for frame in range(frames_in(space, _LONGEST_SLIDE)):
        player = advance(space, player, steering(NEITHER))
        if player.dead or not player.button.grounded:
            break
        if abs(player.state.body.vx) <= _AT_REST * space.params.run_speed:
            return Stop(player, direction, ran, frame + 1)
    return Stop(player, direction, ran, 0)


@compiled_apart
def _stop_before(space: SearchSpace, players: list[Player], direction: int, x: float) -> Stop:
    """The last stop along a run-up that is not past `x`, by bisection."""
    low, high = 0, len(players)
    while high - low > 1:
        frame = (low + high) // 2
        is_past = (_stop(space, players[frame], direction, frame).player.state.body.x - x) * direction > 0
        low, high = (low, frame) if is_past else (frame, high)
    return _stop(space, players[low], direction, low)


@compiled_apart
def _after(stop: Stop, keys: Indices) -> Indices:
    """The keys that run and slide to the stop, and then `keys`."""
    sliding = after_holding(steering(NEITHER), stop.slid, keys)
    return after_holding(steering(stop.direction), stop.ran, sliding)
