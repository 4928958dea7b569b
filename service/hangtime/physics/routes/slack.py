"""A hop's slack. A press's window is the frames on which it still reaches the target, with all later keys moved along.

The slack is the length of the narrowest window.
"""

import numpy as np

from hangtime.limits import FRAMES_PER_REPLY
from hangtime.physics.character.choices import buttons_down
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Indices, compiled, compiled_apart, compiled_hot_apart
from hangtime.physics.routes.inputs import presses_in, shifted
from hangtime.physics.routes.plain_hops import MOST_SLACK
from hangtime.physics.routes.space import (
    NOWHERE,
    SearchSpace,
    advance,
    advance_inlined,
    forget_touch,
    frames_in,
    has_reached,
    mover_under,
    platform_under,
)
from hangtime.physics.world.shapes import NOTHING

_CHAIN = 3  # presses in one hop
STRIDE = 1 / 10  # s; a window is probed in steps of this, which are halved to find its ends


@compiled
def centre_presses(
    space: SearchSpace, arrival: Player, keys: Indices, target: int, enough: int
) -> tuple[Indices, float, Player]:
    """Moves each press to the middle of its window. Gives the keys as far as the target, the slack and the end.

    Probing can skip a frame that fails. A verdict depends on `enough` frames, so that many are tried one by one.
    """
    most = int(np.ceil(MOST_SLACK / space.dt - 1e-6))
    given, given_end = cut_at_target(space, arrival, keys, target)
    keys, frames, end = _centred(space, arrival, given, given_end, target, most, frames_in(space, STRIDE))
    if frames < enough or _narrowest(space, arrival, keys, target, enough) < enough:  # the window may have holes
        keys, _, end = _centred(space, arrival, given, given_end, target, 2 * enough, 1)
        frames = _narrowest(space, arrival, keys, target, 2 * enough)
        unmoved = _narrowest(space, arrival, given, target, 2 * enough)
        if unmoved > frames:
            keys, frames, end = given, unmoved, given_end
    return keys, min(MOST_SLACK, frames * space.dt), end


@compiled_apart
def windows(space: SearchSpace, arrival: Player, keys: Indices, target: int, most: int) -> list[int]:
    """The frames in which each press may fall, counted to `most` or a little more."""
    presses, frames = presses_in(keys, buttons_down(arrival)), [most][:0]
    for i in range(len(presses)):
        early, late = _window(space, arrival, keys, target, presses, i, most, 1)
        frames.append(early + late + 1)
    return frames


@compiled_apart
def _narrowest(space: SearchSpace, arrival: Player, keys: Indices, target: int, most: int) -> int:
    presses = presses_in(keys, buttons_down(arrival))
    for i in range(len(presses) - 1, -1, -1):  # the later a press, the less there is to play after it
        if most > 1:
            early, late = _window(space, arrival, keys, target, presses, i, most, 1)
            most = min(most, early + late + 1)
    return most


@compiled_apart
def _centred(
    space: SearchSpace, arrival: Player, keys: Indices, end: Player, target: int, most: int, stride: int
) -> tuple[Indices, int, Player]:
    """Also gives the frames in the narrowest window."""
    presses, frames, stale = presses_in(keys, buttons_down(arrival)), [most][:0], 0
    for i in range(len(presses)):
        if presses[i] >= len(keys):  # the target is now reached before it
            break
        early, late = _window(space, arrival, keys, target, presses, i, most, stride)
        frames.append(early + late + 1)
        # A quarter on each side is plenty in a wide window, and keeps the route short. It also keeps a chain's rhythm:
        # centring one press after another would leave the last at the mercy of a small error in height.
        quarter, is_enough = min(early + late, most) // 4, early + late >= most or len(presses) >= _CHAIN
        shift = max(0, quarter - early) - max(0, quarter - late) if is_enough else (late - early) // 2
        if shift != 0:
            moved, moved_end = cut_at_target(space, arrival, shifted(keys, presses[i], shift), target)
            if not len(moved):  # the window has a hole here
                continue
            keys, end, stale = moved, moved_end, i
            for j in range(i, len(presses)):
                presses[j] += shift
    for i in range(stale):  # moving a press may have changed the windows of those before it
        early, late = _window(space, arrival, keys, target, presses, i, most, stride)
        frames[i] = early + late + 1
    for count in frames:
        most = min(most, count)
    return keys, most, end


@compiled_apart
def _window(
    space: SearchSpace, arrival: Player, keys: Indices, target: int, presses: list[int], i: int, most: int, stride: int
) -> tuple[int, int]:
    """How many frames early press `i` can be, and how many late."""
    press, earliest = presses[i], 0
    room = press - (presses[i - 1] + 2 if i else buttons_down(arrival) != 0)  # the button must come up in between
    while earliest < min(room, most) and (i > 0 or keys[max(0, press - 2 - earliest)] == keys[press - 1]):
        earliest += 1  # the first press stays in its run-up, and so does the frame before it
    player, skipped = arrival, max(0, press - earliest - 1)
    for frame in range(skipped):
        player = advance(space, player, keys[frame])
    early = late = 0
    for sign, limit in ((-1, earliest), (1, most)):
        good, step = 0, stride
        limit = min(limit, max(most - late, most // 4))  # no more is needed to show MOST_SLACK
        while good < limit:
            shift = min(good + step, limit)
            if frames_to_target(space, player, shifted(keys[skipped:], press - skipped, sign * shift), target)[0]:
                good = shift
            else:
                limit, step = shift - 1, max(1, step // 2)
        early, late = late, good
    return early, late


@compiled_apart
def cut_at_target(space: SearchSpace, player: Player, keys: Indices, target: int) -> tuple[Indices, Player]:
    """The keys as far as the target, and the player there. No keys if they miss."""
    frames, end = frames_to_target(space, player, keys, target)
    cut = np.empty(frames, np.int64)
    for frame in range(frames):
        cut[frame] = keys[min(frame, len(keys) - 1)]
    return cut, end


@compiled_hot_apart
def frames_to_target(space: SearchSpace, player: Player, keys: Indices, target: int) -> tuple[int, Player]:
    """0 if it misses. The last keys are held until the player is on a platform that stands still, or gets nowhere."""
    forget_touch(space, target)
    patience = frames_in(space, MOST_SLACK)
    for frame in range(len(keys) + FRAMES_PER_REPLY):
        before, player = player, advance_inlined(space, player, keys[min(frame, len(keys) - 1)])
        platform = platform_under(space, player)
        if has_reached(space, target, platform):
            return frame + 1, player
        if frame >= len(keys) - 1:
            is_still = abs(player.state.body.y - before.state.body.y) < space.world.pixel / 10
            bobs = before.state.body.vy < 0 <= player.state.body.vy  # as at a ladder's top, for ever
            patience -= player.button.grounded or is_still or bobs or player.contacts.spring != NOTHING
            if patience < 0 or (platform != NOWHERE and mover_under(space, player) == NOTHING):
                break
        if player.dead:
            break
    return 0, player
