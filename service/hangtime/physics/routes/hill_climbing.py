"""Hill climbing for slack: change a tight hop's keys a little at random, and keep each change that does no harm.

The generator is seeded, so a search always gives the same answer.
"""

import numpy as np

from hangtime.physics.character.keys import BUTTONS, CHOICES
from hangtime.physics.character.state import Player, keys_down
from hangtime.physics.jit import Indices, compiled, compiled_apart, compiled_hot
from hangtime.physics.routes.inputs import changes_in, presses_in, shifted
from hangtime.physics.routes.slack import cut_at_target, windows
from hangtime.physics.routes.space import SearchSpace, advance, frames_in

_LONGEST_CHANGE = 0.2  # s
_CHANGEABLE_RUN_UP = 0.3  # s; a change there moves every later frame by a part of a stride
_MORE_CHANGES = 4  # changes of keys that a hop may gain while its slack does not improve
_MISSED = 1 << 40  # the frames of slack that are lacking, for keys that miss the target
STEER, PRESS, RETIME, TAKE_OFF, RUN_UP = range(5)  # the kinds of change


@compiled
def hill_climb(space: SearchSpace, arrival: Player, keys: Indices, target: int, enough: int, tries: int) -> Indices:
    """Stops once each press has a window of `enough` frames. `keys` may miss. Gives none if every try missed."""
    presses = presses_in(keys, keys_down(arrival))
    lead, player = max(0, presses[0] - enough - frames_in(space, _CHANGEABLE_RUN_UP)) if len(presses) else 0, arrival
    for frame in range(lead):
        player = advance(space, player, keys[frame])
    best, lacking, most_changes = keys[lead:].copy(), _MISSED, changes_in(keys[lead:]) + _MORE_CHANGES
    rng = np.full(1, len(keys) + tries)
    for number in range(tries):
        tried = best
        for _ in range(1 + _rand(rng, 3) if number else 0):
            tried = _changed(space, tried, keys_down(player), enough, rng)
        tried, _ = cut_at_target(space, player, tried, target)
        if len(tried):
            lacks = 0
            for frames in windows(space, player, tried, target, enough, 1):
                lacks += max(0, enough - frames)
            if lacks < lacking or (lacks == lacking and changes_in(tried) <= most_changes):
                best, lacking = tried, lacks
        if lacking == 0 or space.allowance[0] < 0:
            break
    whole = np.empty(lead + len(best) if lacking < _MISSED else 0, np.int64)
    for frame in range(len(whole)):
        whole[frame] = keys[frame] if frame < lead else best[frame - lead]
    return whole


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
    changed, chosen, kept = keys.copy(), CHOICES[_rand(rng, len(CHOICES))], ~BUTTONS if kind == PRESS else BUTTONS
    for i in range(max(first, min(at, at + frames)), min(end, max(at, at + frames))):
        changed[i] = keys[i] & kept | chosen & ~kept
    return changed


@compiled_hot
def _rand(rng: Indices, count: int) -> int:
    """From 0 to `count` - 1, by Park and Miller's generator."""
    rng[0] = rng[0] * 48271 % 2147483647
    return int(rng[0] % count)
