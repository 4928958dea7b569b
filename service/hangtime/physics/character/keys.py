"""A frame's inputs. A search packs them into one number, called that frame's keys."""

from dataclasses import dataclass
from typing import NamedTuple

from hangtime.physics.jit import compiled_hot

LEFT, RIGHT, JUMP = 1, 2, 4
STEERING = LEFT | RIGHT
BUTTONS = JUMP  # the keys whose presses must be timed, and so count toward slack
CHOICES = tuple(steer | buttons for buttons in (0, JUMP) for steer in (0, LEFT, RIGHT))  # all keys that make sense


class Inputs(NamedTuple):
    move: float  # from -1 to 1
    jump: bool


@dataclass(frozen=True)
class Stretch:
    """Frames in which the inputs do not change."""

    frames: int
    move: float = 0.0
    jump: bool = False

    @classmethod
    def of(cls, keys: int, frames: int) -> "Stretch":
        return cls(frames, bool(keys & RIGHT) - bool(keys & LEFT), bool(keys & JUMP))


@compiled_hot
def inputs_of(keys: int) -> Inputs:
    return Inputs((1.0 if keys & RIGHT else 0.0) - (1.0 if keys & LEFT else 0.0), keys & JUMP != 0)


@compiled_hot
def steering(direction: int) -> int:
    """The keys for -1, 0 or 1."""
    return RIGHT if direction > 0 else LEFT if direction < 0 else 0
