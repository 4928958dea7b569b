"""A jump's rules in the limit of small steps, with forward held. Each piece has a closed form."""

import math
from typing import NamedTuple

import numpy as np

from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.exact.motion import EPSILON, glide
from hangtime.physics.exact.pieces import Piece, time_to_speed
from hangtime.physics.jit import Floats
from hangtime.physics.model.profiles import Jump


class _Steering(NamedTuple):
    """dvx/dt = thrust - drag * vx, from `vx` on, until after `seconds` it is `then` and another rule takes over."""

    vx: float
    thrust: float = 0.0
    drag: float = 0.0
    seconds: float = math.inf
    then: float = math.nan


def jump_pieces(
    jump: Jump, hold_time: float, landing_height: float, start_speed: float, lock: float
) -> tuple[Floats, float]:
    """A new piece starts whenever the rules pick other forces. Also gives a time by which the jump has landed."""
    pieces: list[Piece] = []
    t, x, y, vx, vy = 0.0, 0.0, 0.0, start_speed + jump.takeoff_boost, jump.launch_speed(start_speed)
    held, cut, past_top, threshold = True, False, False, jump.apex_threshold
    while True:
        if held and t >= hold_time:
            held, cut = False, vy > 0
            if cut:
                vy = min(vy * jump.release_speed_scale, jump.release_speed_cap or math.inf)
        is_locked = t < lock - EPSILON
        if vy <= 0 and not past_top:
            past_top, vx = True, vx + math.copysign(jump.apex_boost, vx) if vx and not is_locked else vx
        sustained = held and t < jump.sustain_time
        if sustained:
            gravity, drag = 0.0, jump.drag
            near_apex = vy < threshold or (vy == threshold and drag > 0)
        else:
            gravity, drag, near_apex = _vertical_forces(jump, held, cut, vy)
        steering = _Steering(vx, seconds=lock - t, then=vx) if is_locked else _steering(jump, near_apex, vx)
        piece = Piece(t, x, y, steering.vx, vy, gravity, steering.drag, drag, 0.0, steering.thrust)
        pieces.append(piece)

        speeds = [each for each in (threshold, 0.0, -threshold, -jump.max_fall_speed) if each < vy]
        to_speed = time_to_speed(piece, max(speeds)) if speeds else math.inf
        deadline = min(FLIGHT_SECONDS, hold_time if held else math.inf, jump.sustain_time if sustained else math.inf)
        lasts = min(to_speed, steering.seconds, deadline - t)

        run, vx = glide(steering.vx, -steering.thrust, steering.drag, lasts)
        rise, vy = glide(vy, gravity, drag, lasts)
        # Whatever ended the piece is set exactly, so that the next piece is on the right side of it.
        vx = steering.then if lasts == steering.seconds else vx
        vy = max(speeds) if lasts == to_speed else vy
        t, x, y = float(deadline) if lasts == deadline - t else t + lasts, x + run, y + rise
        if (piece.vy <= 0 and vy < 0 and y <= landing_height) or t >= FLIGHT_SECONDS:
            return np.array(pieces), t


def _vertical_forces(jump: Jump, held: bool, cut: bool, vy: float) -> tuple[float, float, bool]:
    """The gravity and drag that act from this instant on, and whether the body is near the apex meanwhile."""
    if vy > 0:
        gravity = jump.gravity_up * (1 if held else jump.hold_penalty)
        apex_gravity = gravity * (jump.apex_gravity_scale if held else jump.apex_released_scale)
    else:
        gravity = jump.gravity_down * (jump.released_fall_scale if cut else 1) * (1 if held else jump.unheld_fall_scale)
        apex_gravity = gravity * (jump.apex_fall_scale if held else jump.apex_released_fall_scale)

    near_apex = -jump.apex_threshold < vy <= jump.apex_threshold
    if 0 < jump.apex_threshold == -vy and gravity + jump.drag * vy <= 0:  # drag pushes the fall back into the band
        if apex_gravity + jump.drag * vy > 0:  # and the band's own gravity drives it out, so it rides the edge
            return 0.0, 0.0, False
        near_apex = True
    gravity = apex_gravity if near_apex else gravity
    terminal = gravity + jump.drag * vy > 0 and 0 < jump.max_fall_speed <= -vy
    return (0.0, 0.0, near_apex) if terminal else (gravity, jump.drag, near_apex)


def _steering(jump: Jump, near_apex: bool, vx: float) -> _Steering:
    goal, accel = jump.run_speed, jump.air_accel
    if near_apex:
        goal, accel = goal * jump.apex_speed_scale, accel * jump.apex_accel_scale
    scale = jump.turn_scale if vx < 0 else jump.overspeed_scale if vx > goal else 1.0
    if vx == goal or not scale or not jump.air_control:
        return _Steering(vx)
    if not accel:  # at once
        return _Steering(goal)

    accel *= scale
    if jump.steering == "linear":
        then = 0.0 if vx < 0 else goal  # a turn ends at a standstill
        return _Steering(vx, math.copysign(accel, then - vx), 0.0, abs(then - vx) / accel, then)
    # What is missing decays as exp(-rate t), so the goal is never met, but a turn ends when only the goal is missing.
    rate = accel / jump.run_speed
    turn_seconds = math.log1p(-vx / goal) / rate if vx < 0 < goal else math.inf
    return _Steering(vx, rate * goal, rate, turn_seconds, 0.0)
