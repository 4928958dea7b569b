"""Steering: what the held direction does to vx in one step."""

import math

from hangtime.physics.jit import compiled_hot
from hangtime.physics.model.profiles import STEERINGS
from hangtime.physics.stepping.stages.game_code import (
    AT_TOP,
    FROM_AIR,
    FROM_GROUND,
    FROM_WALL,
    JUMP_FIRST,
    NO_TAKE_OFF,
    Controller,
)
from hangtime.physics.stepping.structs import Params, Rules, codes

LINEAR, PROPORTIONAL = codes(STEERINGS)


@compiled_hot
def steer(
    params: Params, rules: Rules, controller: Controller, grounded: bool, move: float, vx: float, h: float
) -> float:
    take_off, boosts_first = controller.take_off, rules.jump_order == JUMP_FIRST
    if controller.top == AT_TOP and abs(vx) > params.same_speed:
        vx += math.copysign(params.apex_boost, vx)
    if boosts_first:
        vx = _boosted(params, take_off, move, vx)
    on_ground = grounded or (take_off == FROM_GROUND and not boosts_first)
    if on_ground or params.air_control:
        vx = _toward_goal(params, on_ground, controller.near_apex, move, vx, h)
    return vx if boosts_first else _boosted(params, take_off, move, vx)


@compiled_hot
def _boosted(params: Params, take_off: int, move: float, vx: float) -> float:
    if take_off in (NO_TAKE_OFF, FROM_WALL):
        return vx
    return vx * params.air_jump_vx_scale if take_off == FROM_AIR else vx + params.takeoff_boost * move


@compiled_hot
def _toward_goal(params: Params, on_ground: bool, near_apex: bool, move: float, vx: float, h: float) -> float:
    goal = move * params.run_speed
    if move == 0:
        accel = params.ground_decel if on_ground else params.air_decel
    else:
        accel = params.ground_accel if on_ground else params.air_accel
    if near_apex:
        goal, accel = goal * params.apex_speed_scale, accel * params.apex_accel_scale

    forward = vx if move > 0 else -vx if move < 0 else 0.0  # speed in the held direction
    scale = 1.0
    if forward < -params.same_speed:
        scale = params.turn_scale
    elif forward > abs(goal) + params.same_speed:
        scale = params.overspeed_scale
    if scale == 0:  # even when the accel is infinite
        return vx

    by = accel * scale * h
    if params.steering == PROPORTIONAL and by < params.run_speed:
        return vx + (goal - vx) * by / params.run_speed
    if params.steering == PROPORTIONAL:
        return goal
    return min(max(goal, vx - by), vx + by)
