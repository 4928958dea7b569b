"""Climbing a ladder. The body's grip says whether it holds one, and it jumps from one as from the ground."""

import numpy as np

from hangtime.physics.character.keys import CLIMBING, DOWN
from hangtime.physics.jit import compiled_hot
from hangtime.physics.stepping.stages.contacts import hit_floor
from hangtime.physics.stepping.stages.state import State, with_velocity
from hangtime.physics.stepping.structs import Params
from hangtime.physics.world.shapes import LADDER, SKIN
from hangtime.physics.world.surroundings import AT_LADDER, NO_LADDER, OVER_LADDER, Surroundings
from hangtime.physics.world.world import World

FREE, HOLDING, JUMPED_OFF = range(3)  # after a jump at a ladder, the body takes hold again only once it stops rising


@compiled_hot
def before_moving(params: Params, state: State, grip: int, ladder: int, climb: float) -> tuple[State, int]:
    """Taking hold stops the body, and ends a jump as a floor does."""
    if grip == FREE and ((ladder == AT_LADDER and climb != 0) or (ladder == OVER_LADDER and climb < 0)):
        state, grip = with_velocity(hit_floor(state), 0.0, 0.0), HOLDING
    return with_velocity(state, state.body.vx, climb * params.climb_speed) if grip == HOLDING else state, grip


@compiled_hot
def passes_one_ways(grip: int, surroundings: Surroundings, dy: float) -> bool:
    """On the way down, for as long as the ladder goes on."""
    return grip == HOLDING and 0 < -dy < surroundings.ladder_below - SKIN


@compiled_hot
def after_moving(state: State, grip: int, ladder: int, on_floor: bool, climb: float) -> tuple[State, int]:
    _, _, vx, vy = state.body
    if grip == HOLDING and (ladder == NO_LADDER or (on_floor and climb == 0)):
        return with_velocity(state, vx, min(vy, 0.0)), FREE
    return state, FREE if grip == JUMPED_OFF and (vy <= 0 or ladder == NO_LADDER) else grip


@compiled_hot
def useful_keys(grip: int, ladder: int) -> int:
    return (
        0 if ladder == NO_LADDER or grip == JUMPED_OFF else DOWN if ladder == OVER_LADDER and grip == FREE else CLIMBING
    )


def ladders_in(world: World) -> list[int]:
    return np.flatnonzero(world.shapes["kind"] == LADDER).tolist()
