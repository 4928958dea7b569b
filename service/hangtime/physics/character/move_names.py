"""What a route's moves are called. Compiled code has a flag for each, since one frame can begin two."""

from typing import Literal, get_args

from hangtime.physics.jit import compiled_hot
from hangtime.physics.stepping.stages.game_code import FROM_AIR, FROM_WALL, NO_TAKE_OFF

MoveName = Literal["jump", "air_jump", "wall_jump", "dash", "climb", "spring"]
MOVE_NAMES: tuple[MoveName, ...] = get_args(MoveName)
NO_MOVE = 0
GROUND_JUMP, AIR_JUMP, WALL_JUMP, DASH_START, CLIMB, SPRING_LAUNCH = (1 << bit for bit in range(len(MOVE_NAMES)))


def names_of(flags: int) -> list[MoveName]:
    return [name for bit, name in enumerate(MOVE_NAMES) if flags >> bit & 1]


@compiled_hot
def jump_named(take_off: int) -> int:
    if take_off == NO_TAKE_OFF:
        return NO_MOVE
    return WALL_JUMP if take_off == FROM_WALL else AIR_JUMP if take_off == FROM_AIR else GROUND_JUMP
