"""The jump button: when a press becomes a jump, with coyote time, the jump buffer, walls and air jumps."""

import math
from typing import NamedTuple

from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.jit import compiled_hot
from hangtime.physics.stepping.stages.game_code import (
    BEFORE_TOP,
    FROM_AIR,
    FROM_COYOTE,
    FROM_GROUND,
    FROM_WALL,
    NO_TAKE_OFF,
    Controller,
)
from hangtime.physics.stepping.stages.state import State, with_velocity
from hangtime.physics.stepping.structs import Params


class Button(NamedTuple):
    down: bool  # in the last frame
    holding: bool  # it has been down ever since this jump began
    grounded: bool
    air_jumps_used: int
    since_ground: float  # s of game time; inf when there is nothing to count from
    since_press: float  # s of game time since a press that made no jump; inf if there is none


@compiled_hot
def unpressed(grounded: bool) -> Button:
    return Button(False, False, grounded, 0, 0.0 if grounded else math.inf, math.inf)


@compiled_hot
def can_jump_from_ground(params: Params, button: Button) -> bool:
    """On the ground, or within coyote time of leaving it."""
    return button.since_ground <= params.coyote_time + EPSILON


@compiled_hot
def has_air_jump(params: Params, button: Button) -> bool:
    return button.air_jumps_used < params.air_jumps


@compiled_hot
def read_button(params: Params, button: Button, down: bool, at_wall: bool) -> tuple[Button, int]:
    """At the start of a frame. Also gives the take-off that it causes."""
    was_down, holding, grounded, used, since_ground, since_press = button
    pressed = down and not was_down
    buffered = since_press <= params.jump_buffer + EPSILON
    if (buffered and grounded) or (pressed and can_jump_from_ground(params, button)):
        return Button(down, down, False, used, math.inf, math.inf), FROM_GROUND if grounded else FROM_COYOTE
    if at_wall and (pressed or buffered):
        return Button(down, down, False, used, math.inf, math.inf), FROM_WALL
    if pressed and has_air_jump(params, button):
        return Button(down, down, False, used + 1, math.inf, math.inf), FROM_AIR
    return Button(down, holding and down, grounded, used, since_ground, 0.0 if pressed else since_press), NO_TAKE_OFF


@compiled_hot
def ignored(button: Button, down: bool) -> Button:
    """In place of `read_button`, while a press can do nothing."""
    return Button(down, False, button.grounded, button.air_jumps_used, button.since_ground, math.inf)


@compiled_hot
def without_coyote_time(button: Button) -> Button:
    return Button(button.down, button.holding, button.grounded, button.air_jumps_used, math.inf, button.since_press)


@compiled_hot
def as_if_landed(button: Button) -> Button:
    """It has all of its jumps, on the ground or not."""
    return Button(button.down, False, button.grounded, 0, 0.0, button.since_press)


@compiled_hot
def after_moving(button: Button, on_ground: bool, h: float, is_jumping: bool) -> Button:
    down, holding, grounded, used, since_ground, since_press = button
    if not grounded:  # a buffered press that has landed waits for the next frame
        since_press += h
    if on_ground:
        return Button(down, holding and is_jumping, True, 0, 0.0, since_press)
    return Button(down, holding, False, used, since_ground + h, since_press)


@compiled_hot
def taken_off(params: Params, state: State, take_off: int, extra_sustain: float) -> State:
    """Just after a jump starts: vy is set, and the next step gives vx its boost. `extra_sustain` is in seconds."""
    vx, vy = state.body.vx, params.v0
    if take_off == FROM_AIR:
        vy = params.air_jump_v0
    elif take_off == FROM_WALL:
        vy = params.wall_jump_vy
    elif params.run_jump_bonus != 0:
        vy += params.run_jump_bonus * min(1.0, abs(vx) / params.run_speed)
    sustain_until = state.clock.game + extra_sustain + params.sustain_time
    controller = Controller(True, take_off, sustain_until, False, False, 0.0, params.gravity_up, False, BEFORE_TOP)
    return with_velocity(State(state.clock, controller, state.body), vx, vy)
