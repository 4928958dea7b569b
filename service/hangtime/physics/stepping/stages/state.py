"""All that the loop carries from one moment to the next."""

from typing import NamedTuple

from hangtime.physics.jit import compiled_hot
from hangtime.physics.stepping.stages.clock import LoopClock
from hangtime.physics.stepping.stages.engine import Body
from hangtime.physics.stepping.stages.game_code import Controller, not_jumping
from hangtime.physics.stepping.structs import Params


class State(NamedTuple):
    """It is immutable, so a search returns to a moment by keeping its State."""

    clock: LoopClock
    controller: Controller
    body: Body


@compiled_hot
def initial_state(params: Params, body: Body, banked: float) -> State:
    """At time 0 and not jumping, with `banked` seconds in the accumulator."""
    return State(LoopClock(0.0, 0.0, 0.0, banked, 0.0, 0.0), not_jumping(params.gravity_up, params.gravity_up), body)


@compiled_hot
def with_position(state: State, x: float, y: float) -> State:
    return State(state.clock, state.controller, Body(x, y, state.body.vx, state.body.vy))


@compiled_hot
def with_velocity(state: State, vx: float, vy: float) -> State:
    return State(state.clock, state.controller, Body(state.body.x, state.body.y, vx, vy))


@compiled_hot
def sustained_for(state: State, seconds: float) -> State:
    """With no gravity for so long from now, while held."""
    is_jumping, take_off, _, already_cut, near_apex, gravity, earlier_gravity, tied, top = state.controller
    until = state.clock.game + seconds
    controller = Controller(is_jumping, take_off, until, already_cut, near_apex, gravity, earlier_gravity, tied, top)
    return State(state.clock, controller, state.body)
