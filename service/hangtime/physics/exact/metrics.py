"""Exact metrics: closed forms without drag, and a numeric reference with it."""

import math
from dataclasses import replace
from functools import lru_cache

from hangtime.errors import Invalid
from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.exact.arc import NeverUp, exact_arc
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.exact.moves import exact_move, move_metrics_of
from hangtime.physics.model.profiles import Jump, Profile, Projectile
from hangtime.physics.search import find_peak


def method_of(profile: Profile) -> str:
    has_drag = profile.drag or (isinstance(profile, Projectile) and profile.quadratic_drag)
    return "numeric" if has_drag else "analytic"


def exact_metrics(
    profile: Profile, hold_time: float | None = None, landing_height: float = 0.0, start_speed: float | None = None
) -> dict[str, float]:
    """Every metric of the profile's kind and its moves. Raises Invalid for a flight that does not end."""
    arc = exact_arc(profile, hold_time, landing_height, start_speed)
    metrics = {
        "apex_time": arc.apex_time,
        "apex_height": arc.apex_height,
        "fall_time": arc.airtime - arc.apex_time,
        "airtime": arc.airtime,
        "range": arc.range,
        "landing_speed": math.hypot(arc.end_vx, arc.end_vy),
    }
    if isinstance(profile, Jump):
        hop = exact_arc(profile, 0.0, hop_landing_height(profile, landing_height, start_speed), start_speed)
        air_lift = exact_arc(profile.air_jump, hold_time).apex_height if profile.air_jumps else 0.0
        return metrics | {
            "min_apex_height": hop.apex_height,
            "min_airtime": hop.airtime,
            "max_height": arc.apex_height + profile.air_jumps * air_lift,
            **{
                name: exact_move(profile, name, hold_time, landing_height, start_speed)
                for name in move_metrics_of(profile)
            },
        }
    max_range, best_angle_deg = longest_shot(replace(profile, angle_deg=0.0), landing_height)
    return metrics | {
        "impact_angle_deg": math.degrees(math.atan2(arc.end_vy, arc.end_vx)),
        "max_range": max_range,
        "best_angle_deg": best_angle_deg,
    }


def hop_landing_height(jump: Jump, landing_height: float, start_speed: float | None) -> float:
    """Where the shortest hop comes down: on the landing height if it gets up there, else back on the ground."""
    if landing_height > 0 and exact_arc(jump, 0.0, 0.0, start_speed).apex_height < landing_height - EPSILON:
        return 0.0
    return landing_height


@lru_cache(maxsize=1024)
def longest_shot(shot: Projectile, landing_height: float) -> tuple[float, float]:
    """The greatest range, and the angle in degrees that gives it."""
    if not shot.gravity and shot.launch_height >= landing_height:
        return exact_arc(replace(shot, angle_deg=0.0), None, landing_height).range, 0.0
    if method_of(shot) == "numeric" or not shot.gravity:
        return _search_longest_shot(shot, landing_height)

    v, g, drop = shot.v0, shot.gravity, shot.launch_height - landing_height
    # Range is greatest when the landing velocity is square to the launch: tan(angle) = v0 / landing speed.
    landing_speed = math.sqrt(max(0.0, v * v + 2 * g * drop))
    angle = math.atan2(v, landing_speed)
    max_range = v * landing_speed / g
    airtime = math.hypot(v, landing_speed) / g
    if not shot.lifetime or (airtime <= shot.lifetime and landing_speed):
        return max_range, math.degrees(angle)

    # The lifetime cuts that shot short, so the best is the flattest one that stays up for all of it. Below a higher
    # landing, one that is still rising when its life ends will do.
    life = shot.lifetime
    vy = g * life if g * life * life < -2 * drop else g * life / 2 - drop / life
    angle = math.asin(min(1.0, max(0.0, vy / v)))
    return v * math.cos(angle) * life, math.degrees(angle)


def _search_longest_shot(shot: Projectile, landing_height: float) -> tuple[float, float]:
    """A shot that is too low scores its shortfall, which leads the search to steeper ones."""
    ending = replace(shot, lifetime=shot.lifetime or float(FLIGHT_SECONDS))

    def score(angle_deg: float) -> float:
        try:
            return exact_arc(replace(ending, angle_deg=angle_deg), None, landing_height).range
        except NeverUp as short:
            return short.apex_height - landing_height
        except Invalid:
            return -math.inf

    max_range, angle_deg = find_peak(score, 0.0, 90.0, finest=1e-6)
    return max(0.0, max_range), angle_deg
