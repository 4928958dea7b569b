"""Flights integrated by SciPy, event by event, from the rules in words. Shares no code with the product."""

import math
from typing import NamedTuple

from scipy.integrate import solve_ivp

PRECISE = {"method": "DOP853", "rtol": 1e-12, "atol": 1e-12}


class Flown(NamedTuple):
    apex_time: float
    apex_height: float
    airtime: float | None  # None when it never gets up to the landing height
    range: float = 0
    end_vx: float = 0
    end_vy: float = 0


def down_through(index, value):
    def event(_, state):
        return state[index] - value

    event.terminal, event.direction = True, -1
    return event


def fly_jump(jump, hold_time=None, landing_height=0.0):
    release = math.inf if hold_time is None else hold_time
    t, y, vy, apex = 0.0, 0.0, jump.v0, None
    while True:
        held = t < release
        if t == release and vy > 0:
            vy, release = min(vy * jump.release_speed_scale, jump.release_speed_cap or math.inf), -1
        if vy <= 0 and not apex:
            apex = t, y
            if y < landing_height:
                return Flown(*apex, None)

        gravity = jump.gravity_down if apex else jump.gravity_up * (1 if held else jump.hold_penalty)
        if held and abs(vy - 1e-10) < jump.apex_threshold:
            gravity *= jump.apex_gravity_scale
        if held and t < jump.sustain_time:
            gravity = 0
        pull = gravity + jump.drag * vy
        pinned = (vy < 0 and vy == -jump.max_fall_speed and pull > 0) or (
            held and vy == -jump.apex_threshold and pull < 0
        )

        def slope(_, state, gravity=gravity, pinned=pinned):
            return state[1], 0 if pinned else -gravity - jump.drag * state[1]

        speeds = [each for each in {jump.apex_threshold, 0, -jump.apex_threshold, -jump.max_fall_speed} if each < vy]
        events = [down_through(1, speed) for speed in speeds] + ([down_through(0, landing_height)] if apex else [])
        until = min(each for each in (release, jump.sustain_time, 600) if each > t)
        solved = solve_ivp(slope, (t, until), (y, vy), events=events, **PRECISE)
        t, (y, vy) = solved.t[-1], solved.y[:, -1]
        if apex and len(solved.t_events[-1]):
            return Flown(*apex, t, jump.run_speed * t, jump.run_speed, vy)
        vy = next((speed for speed, times in zip(speeds, solved.t_events, strict=False) if len(times)), vy)


def follow_shot(shot, span, state=None, events=()):
    """SciPy's solution, whose state is (x, y, vx, vy)."""

    def slope(_, state):
        vx, vy = state[2:]
        resistance = shot.drag + shot.quadratic_drag * math.hypot(vx, vy)
        return vx, vy, -resistance * vx, -shot.gravity - resistance * vy

    if state is None:
        angle = math.radians(shot.angle_deg)
        state = 0, shot.launch_height, shot.v0 * math.cos(angle), shot.v0 * math.sin(angle)
    return solve_ivp(slope, span, state, events=list(events), **PRECISE)


def shot_at(shot, t):
    return follow_shot(shot, (0, t)).y[:, -1]


def fly_shot(shot, landing_height=0.0):
    end, t, state, apex = shot.lifetime or 600, 0.0, None, (0.0, shot.launch_height)
    if 0 < shot.angle_deg < 180:
        rise = follow_shot(shot, (0, end), events=[down_through(3, 0)])
        t, state = rise.t[-1], rise.y[:, -1]
        apex = t, state[1]
    if t < end:
        if apex[1] < landing_height:
            return Flown(*apex, None)
        fall = follow_shot(shot, (t, end), state, [down_through(1, landing_height)])
        t, state = fall.t[-1], fall.y[:, -1]
    return Flown(*apex, t, state[0], *state[2:])
