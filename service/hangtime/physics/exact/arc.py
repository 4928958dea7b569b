"""The exact arc: the flight that the designer asked for, with no game loop in the way."""

import math
from dataclasses import dataclass

import numpy as np

from hangtime.errors import Fault, Invalid
from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.exact.jump_pieces import jump_pieces
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.exact.pieces import Piece, ending, integrate, state_in, states_at, time_to_speed
from hangtime.physics.jit import Floats
from hangtime.physics.model.profiles import Jump, Profile, Projectile


@dataclass(frozen=True, eq=False)
class Arc:
    pieces: Floats
    apex_time: float
    apex_height: float
    airtime: float
    range: float
    end_vx: float
    end_vy: float

    def states(self, times: Floats) -> Floats:
        """A row of (x, y, vx, vy) for each of the ascending `times`."""
        return states_at(self.pieces, times)


class NeverUp(Invalid):
    code = "never_reaches_landing_height"

    def __init__(self, apex_height: float, landing_height: float) -> None:
        detail = (
            f"The flight never gets up to its landing height of {landing_height:g}: it peaks at {apex_height:.6g}. "
            "Lower `landing_height`, or launch faster."
        )
        super().__init__(detail, faults=[Fault("/landing_height", detail)])
        self.apex_height = apex_height


def launch_piece(shot: Projectile, vx: float, vy: float) -> Piece:
    return Piece(0.0, 0.0, shot.launch_height, vx, vy, shot.gravity, shot.drag, shot.drag, shot.quadratic_drag)


def exact_arc(
    profile: Profile,
    hold_time: float | None = None,
    landing_height: float = 0.0,
    start_speed: float | None = None,
    lock: float = 0.0,
) -> Arc:
    """The flight until it comes down through `landing_height`, or its lifetime ends. Raises Invalid if neither.

    A jump does not steer for its first `lock` seconds.
    """
    landing_height = float(landing_height)  # an int would compile the kernels again
    if isinstance(profile, Jump):
        lifetime = 0.0
        held_for = math.inf if hold_time is None else float(hold_time)
        vx = profile.run_speed if start_speed is None else float(start_speed)
        pieces, end = jump_pieces(profile, held_for, landing_height, vx, lock)
    else:
        lifetime = profile.lifetime
        pieces, end = _projectile_pieces(profile, landing_height)

    came_down, measures = ending(pieces, end, landing_height)
    arc = Arc(pieces, *measures)
    if came_down and arc.apex_height < landing_height - EPSILON:
        raise NeverUp(arc.apex_height, landing_height)
    if not came_down and not lifetime:
        raise Invalid.at(
            "/params",
            f"The flight does not end within the limit of {FLIGHT_SECONDS} s. Raise gravity, or lower speed or drag. "
            "If these values are per frame, multiply speeds by the frame rate and gravities by its square.",
            code="flight_too_long",
        )
    return arc


def _projectile_pieces(shot: Projectile, landing_height: float) -> tuple[Floats, float]:
    if not shot.gravity and not shot.lifetime:
        detail = "With no gravity this flight never ends. Give it a `lifetime`, or some `gravity`."
        raise Invalid.at("/params/gravity", detail, code="flight_never_ends")
    horizon = float(shot.lifetime or FLIGHT_SECONDS)
    launch = launch_piece(shot, *shot.velocity)

    if shot.quadratic_drag:
        return integrate(np.array(launch), landing_height, horizon)

    apex_time = time_to_speed(launch, 0.0) if launch.vy > 0 else math.inf
    if apex_time >= horizon:
        return np.array([launch]), horizon
    x, y, vx, _ = state_in(np.array(launch), apex_time)
    return np.array([launch, launch._replace(t=apex_time, x=x, y=y, vx=vx, vy=0.0)]), horizon
