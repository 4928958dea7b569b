"""What a contact does to the velocity and to the jump. The caller finds the contact, in a level or in a trace."""

import math

from hangtime.physics.jit import compiled_hot
from hangtime.physics.stepping.stages.game_code import not_jumping
from hangtime.physics.stepping.stages.state import State, sustained_for, with_velocity


@compiled_hot
def hit_ceiling(state: State, most_vy: float) -> State:
    """It also ends `sustain_time`, which would hold the body against the ceiling."""
    return with_velocity(sustained_for(state, -math.inf), state.body.vx, min(state.body.vy, most_vy))


@compiled_hot
def hit_floor(state: State) -> State:
    controller = not_jumping(state.controller.gravity, state.controller.earlier_gravity)
    return with_velocity(State(state.clock, controller, state.body), state.body.vx, 0.0)
