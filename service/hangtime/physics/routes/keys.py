"""The inputs of a hop: an array with one number a frame, called that frame's keys."""

import numpy as np

from hangtime.physics.jit import Indices, compiled_apart, compiled_hot
from hangtime.physics.playing.replay import Stretch

JUMP = 3  # keys are 0, 1 or 2 for left, neither or right, plus JUMP while the button is down


def run_length_encoded(keys: Indices) -> tuple[list[int], list[int]]:
    """The keys of each stretch, and the frames that it lasts."""
    starts = np.flatnonzero(np.diff(keys, prepend=-1))
    return keys[starts].tolist(), np.diff(starts, append=len(keys)).tolist()


def stretches_of(keys: Indices) -> list[Stretch]:
    return [Stretch(frames, key % JUMP - 1, key >= JUMP) for key, frames in zip(*run_length_encoded(keys), strict=True)]


@compiled_hot
def keys_for(move: int, jump: bool) -> int:
    return move + 1 + (JUMP if jump else 0)


@compiled_apart
def after_holding(held: int, frames: int, keys: Indices) -> Indices:
    """`held` for so many frames, and then `keys`."""
    whole = np.empty(frames + len(keys), np.int64)
    for frame in range(len(whole)):
        whole[frame] = held if frame < frames else keys[frame - frames]
    return whole


@compiled_apart
def presses_in(keys: Indices, down: bool) -> list[int]:
    """The frames on which the button goes down. `down` is its state before the first."""
    return [i for i in range(len(keys)) if keys[i] >= JUMP and not (keys[i - 1] >= JUMP if i else down)]


@compiled_apart
def shifted(keys: Indices, press: int, by: int) -> Indices:
    """The press and all after it come `by` frames later, or earlier. The button is up just before it."""
    moved = np.empty(len(keys) + by, np.int64)
    for frame in range(len(moved)):
        if frame >= press + by:
            moved[frame] = keys[frame - by]
        elif frame >= press or frame == press + by - 1:
            moved[frame] = keys[max(0, press - 1)] % JUMP
        else:
            moved[frame] = keys[frame]
    return moved
