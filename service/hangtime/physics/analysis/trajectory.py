"""Points along the exact arc, for drawing it."""

import math
from typing import Annotated, Literal

import numpy as np

from hangtime.errors import Invalid
from hangtime.physics.analysis.simulate import Frame
from hangtime.physics.exact.arc import Arc
from hangtime.physics.exact.moves import dash_gap_arc, has_wall_jump, wall_jump_arc
from hangtime.physics.model.profiles import Projectile, as_jump
from hangtime.physics.stepping.flight import Flight

DrawnMove = Literal["dash", "wall_jump"]


class Point(Frame):
    heading_deg: Annotated[float, "Of the centre line."]


def trajectory(flight: Flight, samples: int, y_down: bool = False, move: DrawnMove | None = None) -> list[Point]:
    """`samples` + 1 points, evenly spaced in time. Velocity and heading describe the centre line."""
    arc = _arc_of(flight, move) if move else flight.arc
    times = np.linspace(0, arc.airtime, samples + 1)
    flip = -1 if y_down else 1
    points: list[Point] = []
    for t, (x, y, vx, vy) in zip(times.tolist(), arc.states(times).tolist(), strict=True):
        if isinstance(flight.profile, Projectile):
            dx, dy = offset(flight.profile, t, math.atan2(vy, vx))
            x, y = x + dx, y + dy
        elif move == "wall_jump":  # mirrored, so that it leaves the wall toward +x
            x, vx = (0.0 - x, 0.0 - vx) if x < 0 or not t else (0.0, 0.0)
        y, vy = flip * y + 0.0, flip * vy + 0.0  # adding 0.0 turns -0.0 into 0.0
        points.append({"t": t, "x": x, "y": y, "vx": vx, "vy": vy, "heading_deg": math.degrees(math.atan2(vy, vx))})
    return points


def _arc_of(flight: Flight, move: DrawnMove) -> Arc:
    jump = as_jump(flight.profile, "move")
    if move == "dash":
        return dash_gap_arc(jump, flight.hold_time, flight.landing_height, flight.start_speed)
    if not has_wall_jump(jump):
        raise Invalid.at("/move", "This jump has no wall jump. Set `wall_jump_vx` and `wall_jump_vy`.")
    return wall_jump_arc(jump, flight.hold_time)


def offset(shot: Projectile, t: float, heading: float) -> tuple[float, float]:
    """Wave and orbit, from total time so that no error builds up. `heading` is in radians."""
    to_the_left = shot.wave_amplitude * math.sin(math.tau * shot.wave_hz * t + math.radians(shot.wave_phase_deg))
    turn = math.tau * shot.orbit_hz * t + math.radians(shot.orbit_phase_deg)
    radius = shot.orbit_radius + shot.orbit_growth * t
    return (
        radius * math.cos(turn) - to_the_left * math.sin(heading),
        radius * math.sin(turn) + to_the_left * math.cos(heading),
    )
