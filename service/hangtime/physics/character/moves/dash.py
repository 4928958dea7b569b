"""Dashing: a straight move at a set speed, with no gravity and no steering."""

import math
from typing import NamedTuple

from hangtime.physics.character.keys import Inputs, sign
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.exact.moves import has_dash
from hangtime.physics.jit import compiled_hot
from hangtime.physics.model.profiles import DASH_AIMS
from hangtime.physics.stepping.stages.contacts import hit_floor
from hangtime.physics.stepping.stages.state import State, sustained_for, with_velocity
from hangtime.physics.stepping.structs import Params, codes

LEVEL, EIGHT_WAY = codes(DASH_AIMS)
IDLE, PRESSED, DASHING = range(3)


class Dash(NamedTuple):
    down: bool  # its button, in the last frame
    phase: int
    left: float  # s: of dash_cooldown, dash_delay or dash_time, by the phase
    used: int  # since the last refill
    climb: int  # -1, 0 or 1: where it is aimed
    move: int


NO_DASH = Dash(False, IDLE, 0.0, 0, 0, 0)


@compiled_hot
def can_start(params: Params, dash: Dash, grounded: bool) -> bool:
    is_ready = dash.phase == IDLE and dash.left <= EPSILON
    return has_dash(params) and is_ready and (grounded or dash.used < params.air_dashes)


@compiled_hot
def read_button(params: Params, dash: Dash, inputs: Inputs, facing: int, grounded: bool) -> Dash:
    """At the start of a frame."""
    if inputs.dash and not dash.down and can_start(params, dash, grounded):
        climb = sign(inputs.climb) if params.dash_aim == EIGHT_WAY else 0
        return Dash(True, PRESSED, params.dash_delay, dash.used + 1, climb, sign(inputs.move) if climb else facing)
    return Dash(inputs.dash, dash.phase, dash.left, dash.used, dash.climb, dash.move)


@compiled_hot
def before_moving(params: Params, state: State, dash: Dash) -> tuple[State, Dash]:
    """It ends a jump as a floor does."""
    if dash.phase == PRESSED and dash.left <= EPSILON:
        state, dash = hit_floor(state), _in_phase(dash, DASHING, params.dash_time)
    return _at_speed(state, dash, params.dash_speed) if dash.phase == DASHING else state, dash


@compiled_hot
def after_moving(params: Params, state: State, dash: Dash, wall_side: int, h: float) -> tuple[State, Dash]:
    dash = _in_phase(dash, dash.phase, max(0.0, dash.left - h))
    if dash.phase == DASHING and (dash.left <= EPSILON or (params.dash_ends_at_wall and wall_side * dash.move > 0)):
        state = sustained_for(_at_speed(state, dash, params.dash_end_speed), params.dash_hang_time)
        dash = ended(params, dash)
    return state, dash


@compiled_hot
def ended(params: Params, dash: Dash) -> Dash:
    return _in_phase(dash, IDLE, params.dash_cooldown) if dash.phase == DASHING else dash


@compiled_hot
def refilled(dash: Dash) -> Dash:
    """Not while it goes on, so a dash off a ledge is spent."""
    return Dash(dash.down, dash.phase, dash.left, 0 if dash.phase == IDLE else dash.used, dash.climb, dash.move)


@compiled_hot
def at_its_best(dash: Dash) -> Dash:
    """One that is pressed is aimed to the right. Any other has no cooldown, and is as if it had not begun."""
    if dash.phase == PRESSED:
        return Dash(False, PRESSED, dash.left, dash.used, dash.climb, abs(dash.move))
    return Dash(False, IDLE, 0.0, dash.used - (dash.phase == DASHING), 0, 0)


@compiled_hot
def situation(params: Params, dash: Dash, grain: float) -> int:
    matters = dash.phase != IDLE or dash.used < params.air_dashes
    way = 4 + dash.move + 3 * dash.climb if dash.phase != IDLE else 0
    left = math.ceil(8 * dash.left / grain) if matters and dash.left > EPSILON else 0
    return (dash.down and matters) + 2 * (dash.phase + 3 * (way + 9 * (dash.used + 16 * left)))


@compiled_hot
def _in_phase(dash: Dash, phase: int, seconds: float) -> Dash:
    return Dash(dash.down, phase, seconds, dash.used, dash.climb, dash.move)


@compiled_hot
def _at_speed(state: State, dash: Dash, speed: float) -> State:
    along_each = speed * math.sqrt(0.5) if dash.move != 0 and dash.climb != 0 else speed
    return with_velocity(state, dash.move * along_each, dash.climb * along_each)
