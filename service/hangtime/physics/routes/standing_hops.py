"""Jumps from a standstill, whose press can come at any time.

The player waits only where it takes no skill to stop: where a leg starts, and in the middle of a platform. A jump
straight up may start wherever the middle of the feet has ground under it. A jump from the very edge needs a run-up.
"""

from typing import NamedTuple

import numpy as np

from hangtime.limits import FRAMES_PER_REPLY
from hangtime.physics.character.keys import steering
from hangtime.physics.character.state import Player
from hangtime.physics.character.styles import NEITHER, NO_PRESS, style_in
from hangtime.physics.jit import Floats, Indices, compiled, compiled_apart, compiled_hot, compiled_hot_apart
from hangtime.physics.routes.envelope import Envelopes, may_reach
from hangtime.physics.routes.flying import fly_in_style
from hangtime.physics.routes.inputs import after_holding
from hangtime.physics.routes.plain_hops import MOST_SLACK, HopCandidate
from hangtime.physics.routes.run_ups import RunUp, run_from
from hangtime.physics.routes.space import (
    NOWHERE,
    SearchSpace,
    advance,
    bounds_at,
    forget_touch,
    frames_in,
    has_reached,
    platform_under,
)

_AT_REST = 0.01  # of the run speed; proportional steering never gets to 0
_LONGEST_SLIDE = 2.0  # s


class Stop(NamedTuple):
    player: Player
    direction: int  # of the run to it
    ran: int  # frames
    slid: int  # frames with no key down; 0 if it does not come to rest


@compiled
def standing_hops(
    space: SearchSpace,
    envelopes: Envelopes,
    styles: Floats,
    arrival: Player,
    wanted: Indices,
    every: float,
    is_idle: bool,
) -> list[HopCandidate]:
    """One hop for each wanted target that has any. A jump straight up is tried `every` so many seconds of a run.

    `is_idle` says that no key has been down since the leg's start.
    """
    hops, platform = [HopCandidate(0, 0.0, wanted)][:0], platform_under(space, arrival)
    if platform == NOWHERE:
        return hops
    here = _stop(space, arrival, 1, 0)
    runs = [run_from(space, arrival, direction) for direction in (-1, 1)]
    easy, along = [here, _stop_at(space, runs, 0.0)][1 - int(is_idle) :], [here][:0]
    for direction, _, players, _ in runs:
        for frame in range(0, len(players), frames_in(space, every)):
            if may_reach(space, envelopes, players[frame], wanted):
                stop = _stop(space, players[frame], direction, frame)
                off_centre, half_width = _off_centre(space, platform, stop.player)
                if abs(off_centre) <= half_width - space.world.half_width:
                    along.append(stop)

    keys, left_over = np.empty(FRAMES_PER_REPLY, np.int64), [each for each in wanted if each < space.first_aid]
    for number in range(4 * len(styles)):
        anywhere, style, direction = number >= 2 * len(styles), style_in(styles, number // 2 % len(styles)), number % 2
        if style.hold == NO_PRESS or (anywhere and style.rising != NEITHER) or not len(left_over):
            continue
        hits = [HopCandidate(0, 0.0, wanted)][:0]
        for stop in along if anywhere else easy:
            if stop.slid and may_reach(space, envelopes, stop.player, wanted):
                for target in left_over:
                    forget_touch(space, target)
                end, flown = fly_in_style(space, envelopes, stop.player, style, 1 - 2 * direction, keys, wanted)
                for target in left_over:
                    if has_reached(space, target, platform_under(space, end)):
                        hits.append(HopCandidate(target, MOST_SLACK, _after(stop, keys[:flown])))
        for target in left_over[:]:
            own = [hit for hit in hits if hit.target == target]
            if len(own):
                hops.append(own[(len(own) - 1) // 2])
                left_over.remove(target)
    return hops


@compiled_hot_apart
def _stop(space: SearchSpace, player: Player, direction: int, ran: int) -> Stop:
    for frame in range(frames_in(space, _LONGEST_SLIDE)):
        player = advance(space, player, steering(NEITHER))
        if player.dead or not player.button.grounded:
            break
        if abs(player.state.body.vx) <= _AT_REST * space.params.run_speed:
            return Stop(player, direction, ran, frame + 1)
    return Stop(player, direction, ran, 0)


@compiled
def walk_to(space: SearchSpace, arrival: Player, share: float) -> tuple[Indices, Player]:
    """The keys that stop there, and the player. No keys if it cannot. See `_stop_at`."""
    runs = [run_from(space, arrival, direction) for direction in (-1, 1)]
    stop, none = _stop_at(space, runs, share), np.empty(0, np.int64)
    return _after(stop, none) if stop.slid else none, stop.player


@compiled_apart
def _stop_at(space: SearchSpace, runs: list[RunUp], share: float) -> Stop:
    """The last stop that is not past a place on its platform: from -1 at the left edge, by 0, to 1 at the right.

    `runs` are to the left and to the right.
    """
    arrival = runs[0].players[0]
    platform, here = platform_under(space, arrival), _stop(space, arrival, 1, 0)
    if platform == NOWHERE:
        return here
    off_centre, half_width = _off_centre(space, platform, here.player)
    place = share * max(0.0, half_width - space.world.half_width)
    direction, _, players, _ = runs[int(off_centre <= place)]
    low, high = 0, len(players)
    while high - low > 1:
        frame = (low + high) // 2
        off_centre, _ = _off_centre(space, platform, _stop(space, players[frame], direction, frame).player)
        low, high = (low, frame) if (off_centre - place) * direction > 0 else (frame, high)
    return _stop(space, players[low], direction, low)


@compiled_hot
def _off_centre(space: SearchSpace, platform: int, player: Player) -> tuple[float, float]:
    """How far right of the platform's middle the player is, and how far its ends are."""
    left, _, right, _ = bounds_at(space, platform, player.state.clock.game)
    return player.state.body.x - (left + right) / 2, (right - left) / 2


@compiled_apart
def _after(stop: Stop, keys: Indices) -> Indices:
    """The keys that run and slide to the stop, and then `keys`."""
    sliding = after_holding(steering(NEITHER), stop.slid, keys)
    return after_holding(steering(stop.direction), stop.ran, sliding)
