"""A hop's slack. A press's window is the frames on which it still reaches the target, with all later keys moved along.

The slack is the length of the narrowest window.
"""

from typing import NamedTuple

import numpy as np

from hangtime.limits import FRAMES_PER_REPLY
from hangtime.physics.character.choices import buttons_down, only_falls
from hangtime.physics.character.keys import BUTTONS
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Indices, compiled, compiled_apart, compiled_hot, compiled_hot_apart
from hangtime.physics.routes.inputs import presses_in, shifted
from hangtime.physics.routes.plain_hops import MOST_SLACK
from hangtime.physics.routes.space import (
    NOWHERE,
    SearchSpace,
    advance_inlined,
    forget_touch,
    frames_in,
    has_reached,
    mover_under,
    platform_under,
)
from hangtime.physics.world.shapes import NOTHING

_CHAIN = 3  # presses in one hop
STRIDE = 1 / 10  # s; a window is probed in steps of this, which are then halved to find its ends
_UNKNOWN = 0  # in place of a shift that fails


class Probing(NamedTuple):
    most: int  # frames, early and late together, past which it need not count
    spare: int  # frames on each side that it counts even so
    stride: int  # frames


@compiled
def centre_presses(
    space: SearchSpace, arrival: Player, keys: Indices, target: int, enough: int, least: int
) -> tuple[Indices, float, Player]:
    """Moves each press to the middle of its window. Gives the keys as far as the target, the slack and the end.

    It gives no keys if they miss, or once a window has under `least` frames.
    Probing can skip a frame that fails. A verdict depends on `enough` frames, so that many are tried one by one.
    """
    most = int(np.ceil(MOST_SLACK / space.dt - 1e-6))
    given, given_end = cut_at_target(space, arrival, keys, target)
    in_strides = Probing(most, most // 4, frames_in(space, STRIDE))
    keys, frames, end = _centred(space, arrival, given, given_end, target, least, in_strides)
    if frames < least:
        return keys[:0], 0.0, end
    if frames < enough or _narrowest(space, arrival, keys, target, enough) < enough:  # the window may have holes
        keys, _, end = _centred(space, arrival, given, given_end, target, least, Probing(2 * enough, enough // 2, 1))
        frames = _narrowest(space, arrival, keys, target, 2 * enough)
        unmoved = _narrowest(space, arrival, given, target, 2 * enough)
        if unmoved > frames:
            keys, frames, end = given, unmoved, given_end
    return keys, min(MOST_SLACK, frames * space.dt), end


@compiled_apart
def windows(space: SearchSpace, arrival: Player, keys: Indices, target: int, most: int) -> list[int]:
    """The frames in which each press may fall, counted to `most`."""
    presses = presses_in(keys, buttons_down(arrival))
    probing = Probing(most - 1, 0, 1)
    return [1 + sum(_window(space, arrival, keys, target, presses, i, probing)) for i in range(len(presses))]


@compiled_apart
def _narrowest(space: SearchSpace, arrival: Player, keys: Indices, target: int, most: int) -> int:
    presses = presses_in(keys, buttons_down(arrival))
    for i in range(len(presses) - 1, -1, -1):  # the later a press, the less there is to play after it
        most = min(most, 1 + sum(_window(space, arrival, keys, target, presses, i, Probing(most - 1, 0, 1))))
    return most


@compiled_apart
def _centred(
    space: SearchSpace, arrival: Player, keys: Indices, end: Player, target: int, least: int, probing: Probing
) -> tuple[Indices, int, Player]:
    """Also gives the frames in the narrowest window, or in any that has under `least`."""
    most, _, stride = probing
    presses, frames, stale = presses_in(keys, buttons_down(arrival)), most, 0
    for i in range(len(presses)):
        if presses[i] >= len(keys):  # the target is now reached before it
            break
        early, late = _window(space, arrival, keys, target, presses, i, probing)
        if i == len(presses) - 1 and early + late + 1 < least:  # no later press is left to change this window
            return keys, early + late + 1, end
        frames = min(frames, early + late + 1)
        # A quarter on each side is plenty in a wide window, and keeps the route short. It also keeps a chain's rhythm:
        # centring one press after another would leave the last at the mercy of a small error in height.
        quarter, is_enough = min(early + late, most) // 4, early + late >= most or len(presses) >= _CHAIN
        shift = max(0, quarter - early) - max(0, quarter - late) if is_enough else (late - early) // 2
        if shift != 0:
            moved, moved_end = cut_at_target(space, arrival, shifted(keys, presses[i], shift), target)
            if not len(moved):  # the window has a hole here
                continue
            keys, end, stale, frames = moved, moved_end, i, min(most, early + late + 1)
            for j in range(i, len(presses)):
                presses[j] += shift
    for i in range(stale - 1, -1, -1):  # moving a press may have changed the windows of those before it
        if frames >= least:
            early, late = _window(space, arrival, keys, target, presses, i, Probing(frames - 1, 0, stride))
            frames = min(frames, early + late + 1)
    return keys, frames, end


@compiled_apart
def _window(
    space: SearchSpace, arrival: Player, keys: Indices, target: int, presses: list[int], i: int, probing: Probing
) -> tuple[int, int]:
    """How many frames early press `i` can be, and how many late."""
    most, spare, stride = probing
    press, earliest = presses[i], 0
    room = press - (presses[i - 1] + 2 if i else buttons_down(arrival) != 0)  # the button must come up in between
    while earliest < min(room, most) and (i > 0 or keys[max(0, press - 2 - earliest)] == keys[press - 1]):
        earliest += 1  # the first press stays in its run-up, and so does the frame before it
    # Each try plays `waiting` until just before its press, so it starts from a player that was kept on that way.
    waiting, first, apart = shifted(keys, press, most + 1), max(0, press - earliest - 1), frames_in(space, STRIDE)
    kept, can_keep = [_played(space, arrival, waiting, target, first)[1]], True
    early, too_early, late, too_late = 0, _UNKNOWN, 0, _UNKNOWN
    while True:  # it strides out to each side, and then halves the gaps
        if too_early == _UNKNOWN and early < earliest:
            shift = -min(early + stride, earliest)
        elif too_late == _UNKNOWN and late < max(most - early, spare):
            shift = min(late + stride, max(most - early, spare))
        elif too_early > early + 1 and (early + late < most or early < spare):
            shift = -((early + too_early) // 2)
        elif too_late > late + 1 and (early + late < most or late < spare):
            shift = (late + too_late) // 2
        else:
            return early, late
        place = max(0, press + shift - 1 - first) // apart
        while can_keep and len(kept) <= place:
            frames, player = _played(space, kept[-1], waiting[first + (len(kept) - 1) * apart :], target, apart)
            can_keep = not (frames or player.dead)
            if can_keep:
                kept.append(player)
        place = min(place, len(kept) - 1)
        arrives = frames_to_target(space, kept[place], shifted(keys, press, shift)[first + place * apart :], target)[0]
        if shift < 0:
            early, too_early = (-shift, too_early) if arrives else (early, -shift)
        else:
            late, too_late = (shift, too_late) if arrives else (late, shift)


@compiled_apart
def cut_at_target(space: SearchSpace, player: Player, keys: Indices, target: int) -> tuple[Indices, Player]:
    """The keys as far as the target, and the player there. No keys if they miss."""
    frames, end = frames_to_target(space, player, keys, target)
    cut = np.empty(frames, np.int64)
    for frame in range(frames):
        cut[frame] = keys[min(frame, len(keys) - 1)]
    return cut, end


@compiled_hot
def frames_to_target(space: SearchSpace, player: Player, keys: Indices, target: int) -> tuple[int, Player]:
    """0 if it misses. The last keys are held until the player is on a platform that stands still, or gets nowhere."""
    return _played(space, player, keys, target, len(keys) + FRAMES_PER_REPLY)


@compiled_hot_apart
def _played(space: SearchSpace, player: Player, keys: Indices, target: int, longest: int) -> tuple[int, Player]:
    """As `frames_to_target`, but it stops after `longest` frames."""
    forget_touch(space, target)
    patience, last_press = frames_in(space, MOST_SLACK), min(longest, len(keys) - 1)
    while 0 < last_press < longest and not keys[last_press] & ~keys[last_press - 1] & BUTTONS:
        last_press -= 1
    floor = min(space.targets[target]["bottom"], space.lowest_lift) - space.world.pixel
    for frame in range(longest):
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
        if player.dead or (frame > last_press and player.state.body.y < floor and only_falls(space.params, player)):
            break
    return 0, player
