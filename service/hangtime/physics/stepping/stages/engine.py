"""The engine's step: gravity, drag and caps change the velocity, and the integrator makes that a move."""

import math
from typing import NamedTuple

import numpy as np

from hangtime.physics.exact.motion import EPSILON, Motion, acceleration, runge_kutta
from hangtime.physics.jit import compiled_hot
from hangtime.physics.model import loop
from hangtime.physics.stepping.structs import Params, Rules, codes

SEMI_IMPLICIT_EULER, EXPLICIT_EULER, VELOCITY_VERLET, RK4 = codes(loop.INTEGRATORS)
EXPONENTIAL, LINEAR, PADE = codes(loop.DRAG_FORMS)
AFTER_GRAVITY, BEFORE_GRAVITY, AFTER_STEP = codes(loop.DRAG_ORDERS)
CAP_AFTER_GRAVITY, CAP_BEFORE_GRAVITY = codes(loop.FALL_CAP_ORDERS)


class Body(NamedTuple):
    """The position and velocity of what is flown or played."""

    x: float
    y: float
    vx: float
    vy: float


class Step(NamedTuple):
    """What one step did."""

    before: Body
    after: Body
    dx: float
    dy: float
    h: float  # s
    game_time: float  # s, at its end
    gravity: float  # as applied
    capped: bool  # one of the engine's caps slowed the body


@compiled_hot
def share_kept(rules: Rules, drag: float, h: float) -> float:
    if drag == 0:
        return 1.0
    if rules.drag_form == EXPONENTIAL:
        return math.exp(-drag * h)
    if rules.drag_form == LINEAR:
        return max(0.0, 1 - drag * h)
    return 1 / (1 + drag * h)


@compiled_hot
def substep(
    params: Params, rules: Rules, gravity: float, max_fall_speed: float, vx: float, vy: float, h: float
) -> tuple[Motion, bool]:
    """The engine's solver. Gives the motion, and whether one of the engine's caps slowed it."""
    dx = dy = 0.0
    if rules.integrator == RK4:
        dx, dy, new_vx, new_vy = runge_kutta(vx, vy, gravity, params.drag_x, params.drag, params.quadratic_drag, h)
    else:
        ax, ay = acceleration(vx, vy, gravity, 0.0, 0.0, params.quadratic_drag)
        kept_x = share_kept(rules, params.drag_x, h)
        kept_y = share_kept(rules, params.drag, h)
        if rules.drag_order == AFTER_GRAVITY:
            new_vx, new_vy = (vx + ax * h) * kept_x, (vy + ay * h) * kept_y
        elif rules.drag_order == BEFORE_GRAVITY:
            new_vx, new_vy = vx * kept_x + ax * h, vy * kept_y + ay * h
        else:
            new_vx, new_vy = vx + ax * h, vy + ay * h

    terminal = new_vy < -max_fall_speed and rules.fall_cap_order == CAP_AFTER_GRAVITY
    if terminal:
        new_vy = -max_fall_speed
    capped = False
    if rules.max_speed < math.inf or rules.max_travel < math.inf:
        cap = min(rules.max_speed, rules.max_travel / h)
        speed = math.sqrt(new_vx * new_vx + new_vy * new_vy)
        capped = speed > cap + params.same_speed
        if capped:
            new_vx, new_vy = new_vx * cap / speed, new_vy * cap / speed

    if rules.integrator == SEMI_IMPLICIT_EULER:
        dx, dy = new_vx * h, new_vy * h
    elif rules.integrator == EXPLICIT_EULER:
        dx, dy = vx * h, vy * h
    elif rules.integrator == VELOCITY_VERLET or terminal or capped:  # a clamp voids RK4's own move
        dx, dy = (vx + new_vx) * h / 2, (vy + new_vy) * h / 2
    return (dx, dy, new_vx, new_vy), capped


@compiled_hot
def round_half_even(speed: float, same_speed: float) -> float:
    nearest_half = float(np.rint(speed * 2)) / 2
    return float(np.rint(nearest_half if abs(speed - nearest_half) <= same_speed else speed))


@compiled_hot
def round_half_away(move: float) -> float:
    return math.copysign(float(np.floor(abs(move) + 0.5 + EPSILON)), move) + 0.0  # never -0.0


@compiled_hot
def engine_step(
    params: Params, rules: Rules, gravity: float, max_fall_speed: float, vx: float, vy: float, dt: float
) -> tuple[Motion, bool]:
    """One physics step: its substeps, then what engines do once the body has moved."""
    step_x = step_y = 0.0
    capped = False
    if rules.fall_cap_order == CAP_BEFORE_GRAVITY:
        vy = max(vy, -max_fall_speed)
    h = dt if rules.substeps == 1 else dt / rules.substeps
    for _ in range(rules.substeps):
        (dx, dy, vx, vy), slowed = substep(params, rules, gravity, max_fall_speed, vx, vy, h)
        step_x += dx
        step_y += dy
        capped = capped or slowed
    if rules.drag_order == AFTER_STEP and rules.integrator != RK4:
        vx *= share_kept(rules, params.drag_x, dt)
        vy *= share_kept(rules, params.drag, dt)
    if rules.round_velocity:
        vx, vy = round_half_even(vx, params.same_speed), round_half_even(vy, params.same_speed)
    if rules.round_move:
        step_x, step_y = round_half_away(step_x), round_half_away(step_y)
    return (step_x, step_y, vx, vy), capped
