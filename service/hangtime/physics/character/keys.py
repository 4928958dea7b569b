"""A frame's inputs. A search packs them into one number, called that frame's keys."""

from dataclasses import dataclass
from typing import NamedTuple

from hangtime.physics.jit import compiled_hot

LEFT, RIGHT, JUMP, DASH, UP, DOWN = (1 << bit for bit in range(6))
STEERING = LEFT | RIGHT
CLIMBING = UP | DOWN
BUTTONS = JUMP | DASH  # the keys whose presses must be timed, and so count toward slack


class Inputs(NamedTuple):
    move: float  # from -1 (left) to 1
    jump: bool
    dash: bool
    climb: float  # from -1 (down) to 1


@dataclass(frozen=True)
class Stretch:
    """Frames in which the inputs do not change."""

    frames: int
    move: float = 0.0
    jump: bool = False
    dash: bool = False
    climb: float = 0.0

    @classmethod
    def of(cls, keys: int, frames: int) -> "Stretch":
        move, climb = bool(keys & RIGHT) - bool(keys & LEFT), bool(keys & UP) - bool(keys & DOWN)
        return cls(frames, move, bool(keys & JUMP), bool(keys & DASH), climb)


@compiled_hot
def inputs_of(keys: int) -> Inputs:
    move = (1.0 if keys & RIGHT else 0.0) - (1.0 if keys & LEFT else 0.0)
    climb = (1.0 if keys & UP else 0.0) - (1.0 if keys & DOWN else 0.0)
    return Inputs(move, keys & JUMP != 0, keys & DASH != 0, climb)


@compiled_hot
def steering(direction: int) -> int:
    """The keys for -1, 0 or 1."""
    return RIGHT if direction > 0 else LEFT if direction < 0 else 0


@compiled_hot
def sign(axis: float) -> int:
    return 1 if axis > 0 else -1 if axis < 0 else 0
