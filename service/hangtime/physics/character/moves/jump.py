"""Jumping, from the ground or in the air. `stepping.stages.button` has its rules, which flights share."""

import math

from hangtime.physics.jit import compiled, compiled_hot
from hangtime.physics.stepping.stages.button import Button, can_jump_from_ground, has_air_jump
from hangtime.physics.stepping.stages.state import State
from hangtime.physics.stepping.structs import Params


@compiled_hot
def is_held(state: State, button: Button) -> bool:
    """Letting go cuts only a jump short, and not a rise that something else gave."""
    return button.holding or not state.controller.jumping


@compiled_hot
def can_start(params: Params, button: Button) -> bool:
    return can_jump_from_ground(params, button) or has_air_jump(params, button)


@compiled_hot
def is_worth_holding(params: Params, state: State, button: Button) -> bool:
    """Whether keeping the button down changes anything."""
    matters = params.apex_threshold > 0 or has_variable_height(params)
    matters = (matters and state.body.vy > -params.apex_threshold) or params.unheld_fall_scale != 1
    return matters and button.holding and state.controller.jumping


@compiled_hot
def situation(params: Params, state: State, button: Button, grain: float) -> int:
    clock, controller, body = state
    flags = button.holding + 2 * button.grounded + 4 * can_jump_from_ground(params, button)
    flags += 8 * (button.down and can_start(params, button)) + 16 * (controller.jumping and body.vy > 0)
    sustained = max(0.0, controller.sustain_until - clock.game) if is_held(state, button) else 0.0
    steps = 64 * math.floor(body.vy / (params.v0 * grain / 2)) + math.ceil(8 * sustained / grain)
    return flags + 32 * (button.air_jumps_used + 4 * steps)


@compiled
def has_variable_height(params: Params) -> bool:
    cut = params.release_speed_scale < 1 or params.release_speed_cap < math.inf
    return cut or params.hold_penalty > 1 or params.sustain_time > 0 or params.released_fall_scale != 1
