"""The exact arc: the flight that the designer asked for, with no game loop in the way."""

import math
from dataclasses import dataclass

import numpy as np

from hangtime.errors import Fault, Invalid
from hangtime.limits import FLIGHT_SECONDS
from hangtime.physics.motion import EPSILON, glide
from hangtime.physics.pieces import Piece, ending, integrate, state_in, states_at, time_to_speed
from hangtime.physics.profiles import Jump, Profile, Projectile
from hangtime.physics.stepper import Floats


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


def exact_arc(profile: Profile, hold_time: float | None = None, landing_height: float = 0.0) -> Arc:
    """The flight until it comes down through `landing_height`, or its lifetime ends. Raises Invalid if neither."""
    landing_height = float(landing_height)  # an int would compile the kernels again
    if isinstance(profile, Jump):
        lifetime = 0.0
        pieces, end = _jump_pieces(profile, math.inf if hold_time is None else float(hold_time), landing_height)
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


def _jump_pieces(jump: Jump, hold_time: float, landing_height: float) -> tuple[Floats, float]:
    """A new piece starts whenever the rules pick another gravity. Also gives a time by which the jump has landed."""
    pieces: list[Piece] = []
    t, y, vy, held = 0.0, 0.0, jump.v0, True
    while True:
        if held and t >= hold_time:
            held = False
            if vy > 0:
                vy = min(vy * jump.release_speed_scale, jump.release_speed_cap or math.inf)
        gravity, drag = _jump_forces(jump, held, t, vy)
        piece = Piece(t, jump.run_speed * t, y, jump.run_speed, vy, gravity, 0.0, drag, 0.0)
        pieces.append(piece)

        threshold = jump.apex_threshold if held else 0.0
        speeds = [each for each in (threshold, 0.0, -threshold, -jump.max_fall_speed) if each < vy]
        to_speed = time_to_speed(piece, max(speeds)) if speeds and gravity else math.inf
        deadline = float(FLIGHT_SECONDS)
        if held:
            deadline = min(deadline, hold_time, jump.sustain_time if t < jump.sustain_time else math.inf)

        rise, vy = glide(vy, gravity, drag, min(to_speed, deadline - t))
        y += rise
        if to_speed <= deadline - t:
            t, vy = t + to_speed, max(speeds)  # exactly, so that the next piece is on the right side of it
        else:
            t = deadline
        if (piece.vy <= 0 and vy < 0 and y <= landing_height) or t >= FLIGHT_SECONDS:
            return np.array(pieces), t


def _jump_forces(jump: Jump, held: bool, t: float, vy: float) -> tuple[float, float]:
    """The gravity and drag that act from this instant on."""
    if held and t < jump.sustain_time:
        return 0.0, jump.drag
    gravity = jump.gravity_down if vy <= 0 else jump.gravity_up * (1 if held else jump.hold_penalty)
    if held and -jump.apex_threshold < vy <= jump.apex_threshold:
        gravity *= jump.apex_gravity_scale

    speeding_up = gravity + jump.drag * vy > 0
    terminal = speeding_up and 0 < jump.max_fall_speed <= -vy
    # A scale above 1 can drive the fall out of the apex band while drag pushes it back in: it rides the edge.
    on_the_edge = not speeding_up and held and 0 < jump.apex_threshold == -vy
    return (0.0, 0.0) if terminal or on_the_edge else (gravity, jump.drag)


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
