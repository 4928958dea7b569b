"""Jumps from a standstill, whose press can come at any time.

The player waits only where it takes no skill to stop: where a leg starts, and in the middle of a platform. For a jump
straight up, it is anywhere that the middle of the feet has ground under it. A jump from the very edge is left to a run.
"""

import math
from typing import NamedTuple

import numpy as np

from hangtime.limits import FRAMES_PER_REPLY
from hangtime.physics.jit import Floats, Indices, compiled, compiled_apart
from hangtime.physics.playing.player import Player
from hangtime.physics.playing.world import BOTTOM, LEFT, RIGHT
from hangtime.physics.routes.course import (
    NOWHERE,
    Course,
    advance,
    forget_touch,
    frames_in,
    has_reached,
    keys_for,
    platform_under,
)
from hangtime.physics.routes.plain_hops import MOST_SLACK, NEITHER, NO_PRESS, Hop, fly_in_style, in_range, style_in
from hangtime.physics.routes.runs import run_from

_AT_REST = 0.01  # of the run speed; proportional steering never gets to 0
_LONGEST_SLIDE = 2.0  # s


class Stop(NamedTuple):
    player: Player
    direction: int  # of the run to it
    ran: int  # frames
    slid: int  # frames with no key down; 0 if it does not come to rest


@compiled
def standing_hops(
    course: Course, styles: Floats, arrival: Player, wanted: Indices, ranges: Floats, spacing: int
) -> list[Hop]:
    """One hop for each wanted target that has any. A jump straight up is tried every `spacing` frames of a run."""
    hops, platform = [Hop(0, 0.0, wanted)][:0], platform_under(course, arrival)
    if platform == NOWHERE:
        return hops
    left, right, half = course.targets[platform, LEFT], course.targets[platform, RIGHT], course.world.half_width
    here = _stop(course, arrival, 1, 0)
    easy, along = [here][: int(arrival.state.clock.wall == 0)], [here][:0]
    for direction in (-1, 1):
        players = run_from(course, arrival, direction, False, 0.0).players
        if ((left + right) / 2 >= here.player.state.mover.x) == (direction > 0):
            easy.append(_stop_before(course, players, direction, (left + right) / 2))
        for frame in range(0, len(players), spacing):
            if in_range(course, players[frame], wanted, ranges):
                stop = _stop(course, players[frame], direction, frame)
                if left + half <= stop.player.state.mover.x <= right - half:
                    along.append(stop)

    keys, floor, left_over = np.empty(FRAMES_PER_REPLY, np.int64), math.inf, [each for each in wanted]  # noqa: C416
    for target in wanted:
        floor = min(floor, course.targets[target, BOTTOM])
    for number in range(4 * len(styles)):
        anywhere, style, direction = number >= 2 * len(styles), style_in(styles, number // 2 % len(styles)), number % 2
        if style.hold == NO_PRESS or (anywhere and style.rising != NEITHER) or not len(left_over):
            continue
        hits = [Hop(0, 0.0, wanted)][:0]
        for stop in along if anywhere else easy:
            if stop.slid and in_range(course, stop.player, wanted, ranges):
                for target in left_over:
                    forget_touch(course, target)
                end, flown = fly_in_style(
                    course, stop.player, style, 1 - 2 * direction, floor, keys, wanted, ranges[:0]
                )
                for target in left_over:
                    if has_reached(course, end, target):
                        hits.append(Hop(target, MOST_SLACK, _after(stop, keys[:flown])))
        for target in left_over[:]:
            own = [hit for hit in hits if hit.target == target]
            if len(own):
                hops.append(own[(len(own) - 1) // 2])
                left_over.remove(target)
    return hops


@compiled_apart
def _stop(course: Course, player: Player, direction: int, ran: int) -> Stop:
    for frame in range(frames_in(course, _LONGEST_SLIDE)):
        player = advance(course, player, keys_for(NEITHER, False))
        if player.dead or not player.button.grounded:
            break
        if abs(player.state.mover.vx) <= _AT_REST * course.body.run_speed:
            return Stop(player, direction, ran, frame + 1)
    return Stop(player, direction, ran, 0)


@compiled_apart
def _stop_before(course: Course, players: list[Player], direction: int, x: float) -> Stop:
    """The last along a run that is not past `x`."""
    low, high = 0, len(players)
    while high - low > 1:
        frame = (low + high) // 2
        is_past = (_stop(course, players[frame], direction, frame).player.state.mover.x - x) * direction > 0
        low, high = (low, frame) if is_past else (frame, high)
    return _stop(course, players[low], direction, low)


@compiled_apart
def _after(stop: Stop, keys: Indices) -> Indices:
    whole, lead = np.empty(stop.ran + stop.slid + len(keys), np.int64), stop.ran + stop.slid
    for i in range(len(whole)):
        whole[i] = keys_for(stop.direction if i < stop.ran else NEITHER, False) if i < lead else keys[i - lead]
    return whole
