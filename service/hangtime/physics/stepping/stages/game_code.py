"""The game's own code: what a character controller does before the engine moves the body."""

import math
from typing import NamedTuple

from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.jit import compiled_hot
from hangtime.physics.model.loop import APEX_TIES, JUMP_ORDERS
from hangtime.physics.stepping.structs import Params, Rules, codes

TIE_RISES, TIE_FALLS = codes(APEX_TIES)
JUMP_FIRST, JUMP_LAST = codes(JUMP_ORDERS)
NO_TAKE_OFF, FROM_GROUND, FROM_COYOTE, FROM_AIR, FROM_WALL = range(5)
BEFORE_TOP, AT_TOP, PAST_TOP = range(3)


class Controller(NamedTuple):
    """What the game's code remembers."""

    jumping: bool  # in the air after a jump
    take_off: int  # the jump that the next step carries out
    sustain_until: float  # s of game time
    already_cut: bool  # this jump was released while rising, which scales the speed once
    near_apex: bool  # |vy| was under apex_threshold when gravity was last picked
    gravity: float  # as last picked
    earlier_gravity: float  # as picked for the last step
    tied: bool  # gravity has been picked while vy was 0
    top: int  # AT_TOP for the first step of a jump that does not rise


@compiled_hot
def not_jumping(gravity: float, earlier_gravity: float) -> Controller:
    return Controller(False, NO_TAKE_OFF, -math.inf, False, False, gravity, earlier_gravity, False, PAST_TOP)


@compiled_hot
def pick_gravity(
    params: Params, rules: Rules, controller: Controller, held: bool, game_time: float, vy: float
) -> tuple[Controller, float]:
    """`held` is whether the button has been down ever since the jump. Also gives vy, which release may have cut."""
    is_jumping, take_off, sustain_until, already_cut, _, _, earlier_gravity, tied, top = controller
    if not held and vy > params.same_speed:
        if not already_cut:
            vy *= params.release_speed_scale
        vy = min(vy, params.release_speed_cap)
        already_cut = True

    rising = vy > params.same_speed
    falling = vy < -params.same_speed or (rules.apex_tie == TIE_FALLS and not rising)
    gravity = params.gravity_down if falling else params.gravity_up
    if rising and not held:
        gravity *= params.hold_penalty
    if falling and already_cut:
        gravity *= params.released_fall_scale
    if falling and not (held and is_jumping):
        gravity *= params.unheld_fall_scale
    near_apex = is_jumping and abs(vy) < params.apex_threshold - params.same_speed
    if near_apex and held:
        gravity *= params.apex_fall_scale if falling else params.apex_gravity_scale
    elif near_apex:
        gravity *= params.apex_released_fall_scale if falling else params.apex_released_scale
    if held and game_time < sustain_until - EPSILON:
        gravity = 0.0
    tied, top = tied or abs(vy) <= params.same_speed, AT_TOP if top == BEFORE_TOP and not rising else top
    picked = Controller(
        is_jumping, take_off, sustain_until, already_cut, near_apex, gravity, earlier_gravity, tied, top
    )
    return picked, vy


@compiled_hot
def gravity_to_apply(rules: Rules, controller: Controller) -> float:
    if rules.jump_order == JUMP_LAST and controller.take_off != NO_TAKE_OFF:
        return 0.0
    return controller.earlier_gravity if rules.gravity_lag else controller.gravity


@compiled_hot
def after_its_step(controller: Controller) -> Controller:
    """The take-off has been carried out, and the gravity just picked becomes the earlier one."""
    is_jumping, _, sustain_until, already_cut, near_apex, gravity, _, tied, top = controller
    top = PAST_TOP if top == AT_TOP else top
    return Controller(is_jumping, NO_TAKE_OFF, sustain_until, already_cut, near_apex, gravity, gravity, tied, top)
