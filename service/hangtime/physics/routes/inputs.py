"""The inputs of a hop: an array of each frame's keys."""

import numpy as np

from hangtime.physics.character.keys import BUTTONS, Stretch
from hangtime.physics.jit import Indices, compiled_apart, compiled_hot


def run_length_encoded(keys: Indices) -> tuple[list[int], list[int]]:
    """The keys of each stretch, and the frames that it lasts."""
    starts = np.flatnonzero(np.diff(keys, prepend=-1))
    return keys[starts].tolist(), np.diff(starts, append=len(keys)).tolist()


def stretches_of(keys: Indices) -> list[Stretch]:
    return [Stretch.of(*each) for each in zip(*run_length_encoded(keys), strict=True)]


def count_presses(keys: Indices) -> int:
    return int(np.count_nonzero(keys[1:] & ~keys[:-1] & BUTTONS))


@compiled_apart
def after_holding(held: int, frames: int, keys: Indices) -> Indices:
    """`held` for so many frames, and then `keys`."""
    whole = np.empty(frames + len(keys), np.int64)
    for frame in range(len(whole)):
        whole[frame] = held if frame < frames else keys[frame - frames]
    return whole


@compiled_apart
def presses_in(keys: Indices, before: int) -> list[int]:
    """The frames on which a button goes down. `before` is the keys before the first."""
    return [i for i in range(len(keys)) if keys[i] & BUTTONS & ~(keys[i - 1] if i else before)]


@compiled_apart
def shifted(keys: Indices, press: int, by: int) -> Indices:
    """The press and all after it come `by` frames later, or earlier. Its button is up just before it."""
    moved, waiting = np.empty(len(keys) + by, np.int64), keys[press - 1] if press else keys[0] & ~BUTTONS
    for frame in range(len(moved)):
        if frame >= press + by:
            moved[frame] = keys[frame - by]
        elif frame >= press or frame == press + by - 1:
            moved[frame] = waiting
        else:
            moved[frame] = keys[frame]
    return moved


@compiled_hot
def changes_in(keys: Indices) -> int:
    count = 0
    for i in range(1, len(keys)):
        count += keys[i] != keys[i - 1]
    return count
