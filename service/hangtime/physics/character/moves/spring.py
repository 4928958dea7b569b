"""Springs: entering one sets the body's speed."""

import math

import numpy as np

from hangtime.physics.jit import compiled_hot
from hangtime.physics.stepping.stages.contacts import hit_floor
from hangtime.physics.stepping.stages.state import State, with_velocity
from hangtime.physics.world.contacts import Contacts
from hangtime.physics.world.shapes import NOTHING, SPRING
from hangtime.physics.world.vectors import Vector
from hangtime.physics.world.world import World


@compiled_hot
def is_entered(was: Contacts, now: Contacts) -> bool:
    return now.spring not in (NOTHING, was.spring)


@compiled_hot
def bounced(world: World, state: State, now: Contacts, early_fall: float) -> State:
    """It ends a jump as a floor does, so letting go of the button does not cut it. See `player.early_fall`."""
    spring = world.shapes[now.spring]
    vx = state.body.vx if math.isnan(spring["vx"]) else spring["vx"]
    return with_velocity(hit_floor(state), vx, spring["vy"] - (early_fall if now.floor.shape == NOTHING else 0.0))


def launches_in(world: World) -> dict[int, Vector]:
    springs = np.flatnonzero(world.shapes["kind"] == SPRING)
    velocities = np.nan_to_num(world.shapes["vx"][springs]).tolist(), world.shapes["vy"][springs].tolist()
    return dict(zip(springs.tolist(), map(Vector, *velocities), strict=True))
