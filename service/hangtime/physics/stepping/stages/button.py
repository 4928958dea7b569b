"""The jump button: when a press becomes a jump, with coyote time, the jump buffer and air jumps."""

import math
from typing import NamedTuple

from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.jit import compiled_hot
from hangtime.physics.stepping.stages.game_code import FROM_AIR, FROM_COYOTE, FROM_GROUND, NO_TAKE_OFF
from hangtime.physics.stepping.structs import Params


class Button(NamedTuple):
    down: bool  # in the last frame
    holding: bool  # it has been down ever since this jump began
    grounded: bool
    air_jumps_used: int
    since_ground: float  # s of game time; inf when there is nothing to count from
    since_press: float


@compiled_hot
def untouched(grounded: bool) -> Button:
    return Button(False, False, grounded, 0, 0.0 if grounded else math.inf, math.inf)


@compiled_hot
def read_button(params: Params, button: Button, down: bool) -> tuple[Button, int]:
    """At the start of a frame. Also gives the take-off that it causes."""
    was_down, holding, grounded, used, since_ground, since_press = button
    pressed = down and not was_down
    buffered = grounded and since_press <= params.jump_buffer + EPSILON
    if buffered or (pressed and since_ground <= params.coyote_time + EPSILON):
        return Button(down, down, False, used, math.inf, math.inf), FROM_GROUND if grounded else FROM_COYOTE
    if pressed and used < params.air_jumps:
        return Button(down, down, False, used + 1, math.inf, math.inf), FROM_AIR
    return Button(down, holding and down, grounded, used, since_ground, 0.0 if pressed else since_press), NO_TAKE_OFF


@compiled_hot
def after_moving(button: Button, on_ground: bool, h: float) -> Button:
    down, holding, grounded, used, since_ground, since_press = button
    if not grounded:  # a buffered press that has landed waits for the next frame
        since_press += h
    if on_ground:
        return Button(down, False, True, 0, 0.0, since_press)
    return Button(down, holding, False, used, since_ground + h, since_press)


@compiled_hot
def launch_speed(params: Params, take_off: int, vx: float) -> float:
    if take_off == FROM_AIR:
        return params.air_jump_v0
    if params.run_jump_bonus == 0:
        return params.v0
    return params.v0 + params.run_jump_bonus * min(1.0, abs(vx) / params.run_speed)
