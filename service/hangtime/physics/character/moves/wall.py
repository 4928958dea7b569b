"""Wall jumps and wall slides. A side is -1 for a wall to the body's left, 1 for one to its right, and 0 for none."""

import math
from typing import NamedTuple

import numpy as np

from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.exact.moves import has_wall_jump
from hangtime.physics.jit import compiled_hot
from hangtime.physics.stepping.stages.clock import after_step
from hangtime.physics.stepping.stages.game_code import FROM_WALL, JUMP_LAST
from hangtime.physics.stepping.stages.state import State, with_velocity
from hangtime.physics.stepping.structs import Params, Rules
from hangtime.physics.world.shapes import SOLID
from hangtime.physics.world.world import World


class Wall(NamedTuple):
    side: int  # of the wall that the body is against in the air, or left within wall_coyote_time
    since_touch: float  # s
    lock: float  # s that are left


NO_WALL, LEFT_WALL = Wall(0, 0.0, 0.0), Wall(-1, 0.0, 0.0)


@compiled_hot
def matters(params: Params) -> bool:
    """Whether a wall does more than stop the body."""
    slides = params.wall_slide_speed < math.inf
    return has_wall_jump(params) or slides or params.wall_refills_dash or params.dash_ends_at_wall


@compiled_hot
def can_jump(params: Params, wall: Wall) -> bool:
    return wall.side != 0 and has_wall_jump(params)


@compiled_hot
def jumped_off(params: Params, state: State, wall: Wall) -> tuple[State, Wall]:
    """`taken_off` has set vy."""
    return with_velocity(state, -wall.side * params.wall_jump_vx, state.body.vy), Wall(0, 0.0, params.wall_jump_lock)


@compiled_hot
def is_locked(wall: Wall) -> bool:
    return wall.lock > EPSILON


@compiled_hot
def allows_steering(rules: Rules, state: State, wall: Wall) -> bool:
    """A game that jumps after it steers overwrites that step's steering."""
    return not (is_locked(wall) or (state.controller.take_off == FROM_WALL and rules.jump_order == JUMP_LAST))


@compiled_hot
def is_pushing(wall: Wall, move: float) -> bool:
    return wall.since_touch == 0 and move * wall.side > 0


@compiled_hot
def sliding(params: Params, rules: Rules, state: State) -> tuple[State, bool, float]:
    """Before a step of a fall that pushes into a wall. Also gives whether gravity acts, and the fastest fall."""
    (_, _, vx, vy), speed = state.body, params.wall_slide_speed
    if params.wall_slide_accel and speed < math.inf:
        by = params.wall_slide_accel * after_step(rules, state.clock)[1]
        return with_velocity(state, vx, min(max(-speed, vy - by), vy + by)), False, params.max_fall_speed
    return with_velocity(state, vx, max(vy, -speed)), True, min(params.max_fall_speed, speed)


@compiled_hot
def after_moving(params: Params, wall: Wall, side: int, is_airborne: bool, h: float) -> Wall:
    lock = max(0.0, wall.lock - h)
    if is_airborne and side != 0:
        return Wall(side, 0.0, lock)
    if is_airborne and wall.side != 0 and wall.since_touch + h <= params.wall_coyote_time + EPSILON:
        return Wall(wall.side, wall.since_touch + h, lock)
    return Wall(0, 0.0, lock)


@compiled_hot
def situation(wall: Wall, facing: int, is_down: bool, grain: float) -> int:
    """`is_down` is the jump button."""
    locked = 2 * math.ceil(8 * wall.lock / grain) + (facing > 0) if is_locked(wall) else 0
    return wall.side + 1 + 3 * (wall.since_touch > 0) + 6 * (is_down and wall.side != 0) + 12 * locked


def aids_in(params: Params, world: World) -> list[int]:
    helps = has_wall_jump(params) or params.wall_refills_dash
    return np.flatnonzero(world.shapes["kind"] == SOLID).tolist() if helps else []
