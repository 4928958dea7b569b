"""Hill climbing: change a hop's keys a little at random, and keep each change that does no harm.

The generator is seeded, so a search always gives the same answer.
"""

import math

import numpy as np

from hangtime.physics.character.choices import buttons_down
from hangtime.physics.character.keys import BUTTONS, CLIMBING, STEERING
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Indices, compiled, compiled_apart, compiled_hot, compiled_hot_apart
from hangtime.physics.routes.inputs import changes_in, presses_in, shifted
from hangtime.physics.routes.slack import cut_at_target, windows
from hangtime.physics.routes.space import (
    SearchSpace,
    advance,
    advance_inlined,
    distance_to,
    forget_touch,
    frames_in,
    has_reached,
    platform_under,
)
from hangtime.physics.world.shapes import SKIN

_LONGEST_CHANGE = 0.2  # s
_CHANGEABLE_RUN_UP = 0.3  # s; a change there moves every later frame by a part of a stride
_MORE_CHANGES = 4  # changes of keys that a hop may gain while its slack does not improve
_MISSED = 1 << 40  # the frames of slack that are lacking, for keys that miss the target
STEER, PRESS, RETIME, TAKE_OFF, RUN_UP = range(5)  # the kinds of change


@compiled
def hill_climb(space: SearchSpace, arrival: Player, keys: Indices, target: int, enough: int, tries: int) -> Indices:
    """Stops once each press has a window of `enough` frames. `keys` may miss. Gives none if every try missed."""
    lead, player = _lead_in(space, arrival, keys, enough)
    best, lacking, most_changes = keys[lead:].copy(), _MISSED, changes_in(keys[lead:]) + _MORE_CHANGES
    rng = np.full(1, len(keys) + tries)
    for number in range(tries):
        tried = best
        for _ in range(1 + _rand(rng, 3) if number else 0):
            tried = _changed(space, tried, buttons_down(player), enough, rng)
        tried, _ = cut_at_target(space, player, tried, target)
        if len(tried):
            lacks = 0
            for frames in windows(space, player, tried, target, enough):
                lacks += max(0, enough - frames)
            if lacks < lacking or (lacks == lacking and changes_in(tried) <= most_changes):
                best, lacking = tried, lacks
        if lacking == 0 or space.allowance[0] < 0:
            break
    return _joined(keys, lead, best) if lacking < _MISSED else best[:0]


@compiled
def approach(space: SearchSpace, arrival: Player, keys: Indices, target: int, tries: int) -> tuple[Indices, float]:
    """Climbs toward a target that the keys only just miss. Gives keys, and how near they come: 0 if they arrive."""
    lead, player = _lead_in(space, arrival, keys, 0)
    best, nearest, rng = keys[lead:].copy(), math.inf, np.full(1, len(keys) + tries)
    for number in range(tries):
        tried = best
        for _ in range(1 + _rand(rng, 3) if number else 0):
            tried = _changed(space, tried, buttons_down(player), frames_in(space, 0.05), rng)
        distance = nearest if number and _is_same(tried, best) else _nearest_pass(space, player, tried, target)
        if distance <= nearest:
            best, nearest = tried, distance
        if nearest == 0 or space.allowance[0] < 0:
            break
    return _joined(keys, lead, best), nearest


@compiled_hot
def _is_same(keys: Indices, others: Indices) -> bool:
    frame = 0
    while frame < min(len(keys), len(others)) and keys[frame] == others[frame]:
        frame += 1
    return frame == len(keys) == len(others)


@compiled_hot_apart
def _nearest_pass(space: SearchSpace, player: Player, keys: Indices, target: int) -> float:
    nearest = math.inf
    forget_touch(space, target)
    for frame in range(len(keys) + frames_in(space, _LONGEST_CHANGE)):
        player = advance_inlined(space, player, keys[min(frame, len(keys) - 1)])
        if has_reached(space, target, platform_under(space, player)):
            return 0.0
        if player.dead:
            break
        nearest = min(nearest, distance_to(space, target, player) + SKIN)
    return nearest


@compiled_apart
def _lead_in(space: SearchSpace, player: Player, keys: Indices, enough: int) -> tuple[int, Player]:
    """The frames at the start that no change will touch, and the player after them."""
    presses = presses_in(keys, buttons_down(player))
    lead = max(0, presses[0] - enough - frames_in(space, _CHANGEABLE_RUN_UP)) if len(presses) else 0
    for frame in range(lead):
        player = advance(space, player, keys[frame])
    return lead, player


@compiled_apart
def _joined(keys: Indices, lead: int, rest: Indices) -> Indices:
    whole = np.empty(lead + len(rest), np.int64)
    for frame in range(len(whole)):
        whole[frame] = keys[frame] if frame < lead else rest[frame - lead]
    return whole


@compiled
def tidied(space: SearchSpace, arrival: Player, keys: Indices, target: int) -> Indices:
    """Without each change of direction that the hop does not need."""
    for axis in (STEERING, CLIMBING):
        for start in range(1, len(keys)):
            if start < len(keys) and (keys[start] ^ keys[start - 1]) & axis:
                tried, end = keys.copy(), start
                while end < len(keys) and keys[end] & axis == keys[start] & axis:
                    tried[end], end = keys[end] & ~axis | keys[start - 1] & axis, end + 1
                tried, _ = cut_at_target(space, arrival, tried, target)
                keys = tried if len(tried) else keys
    return keys


@compiled_apart
def _changed(space: SearchSpace, keys: Indices, down: int, enough: int, rng: Indices) -> Indices:
    """One random change. The frames just before the first press are kept: a wait there would be counted as slack."""
    presses, kind = presses_in(keys, down), _rand(rng, RUN_UP + 1)
    press = presses[0] if len(presses) else 0
    frames = (1 + _rand(rng, 1 + _rand(rng, frames_in(space, _LONGEST_CHANGE)))) * (1 - 2 * _rand(rng, 2))
    if kind == TAKE_OFF and len(presses):
        by = (1 + _rand(rng, enough)) * (1 if frames > 0 else -1)
        in_its_run_up = by > 0 or (press + by > 0 and keys[press + by - 1] == keys[press - 1])
        return shifted(keys, press, by) if in_its_run_up else keys

    first, end = (0, press - enough) if kind == RUN_UP else (press + (kind != STEER), len(keys))
    if first >= end:
        return keys
    changes = [i for i in range(max(1, first), end) if keys[i] != keys[i - 1]]
    at = changes[_rand(rng, len(changes))] if len(changes) and _rand(rng, 2) else first + _rand(rng, end - first)
    if kind == RETIME:
        changed = np.empty(max(at, len(keys) + frames), np.int64)
        for i in range(len(changed)):
            changed[i] = keys[i] if i < at else keys[max(at - 1, i - frames)]
        return changed
    chosen = space.choices[_rand(rng, len(space.choices))]
    changed, kept = keys.copy(), ~BUTTONS if kind == PRESS else BUTTONS
    for i in range(max(first, min(at, at + frames)), min(end, max(at, at + frames))):
        changed[i] = keys[i] & kept | chosen & ~kept
    return changed


@compiled_hot
def _rand(rng: Indices, count: int) -> int:
    """From 0 to `count` - 1, by Park and Miller's generator."""
    rng[0] = rng[0] * 48271 % 2147483647
    return int(rng[0] % count)
