"""A game loop: how frames become physics steps, and what a step does."""

import math
from dataclasses import dataclass

from hangtime.limits import FLIGHT_SECONDS, MAX_FPS
from hangtime.physics.model.parameters import parameter

INTEGRATORS = ("semi_implicit_euler", "explicit_euler", "velocity_verlet", "rk4")
DRAG_FORMS = ("exponential", "linear", "pade")
DRAG_ORDERS = ("after_gravity", "before_gravity", "after_step")
LOGICS = ("tick", "frame")
APEX_TIES = ("up", "down")
JUMP_ORDERS = ("first", "last")
FALL_CAP_ORDERS = ("after_gravity", "before_gravity")

_IN_SECONDS = "It is in seconds, not milliseconds."


@dataclass(frozen=True, kw_only=True)
class Loop:
    engine: str = parameter("The engine to start from; any other field given overrides it.", default="custom")
    integrator: str = parameter("How a step moves the body.", default=INTEGRATORS[0], choices=INTEGRATORS)
    tick_rate: float = parameter(
        "Fixed timestep, fed by an accumulator; 0 steps once a frame.", "Hz", default=0.0, maximum=MAX_FPS
    )
    logic: str = parameter(
        "Whether game code picks gravity before every step, or once a frame.",
        default="tick",
        choices=LOGICS,
        group="timing",
    )
    max_dt: float = parameter(
        "Clamps a long frame, and the rest is lost; 0 for none.",
        "s",
        default=0.0,
        is_limit=True,
        maximum=FLIGHT_SECONDS,
        when_too_large=_IN_SECONDS,
        group="timing",
    )
    max_step: float = parameter(
        "Without a tick_rate, splits a long frame into steps of this length and a remainder; 0 for none.",
        "s",
        default=0.0,
        is_limit=True,
        maximum=FLIGHT_SECONDS,
        when_too_large=_IN_SECONDS,
        group="timing",
    )
    substeps: int = parameter(
        "The solver's own equal substeps within one step.", default=1, minimum=1, maximum=1000, group="timing"
    )
    drag_form: str = parameter(
        "Share of speed kept over h: exp(-c h), max(0, 1 - c h) or 1 / (1 + c h).",
        default=DRAG_FORMS[0],
        choices=DRAG_FORMS,
        group="drag",
    )
    drag_order: str = parameter("When drag is applied.", default=DRAG_ORDERS[0], choices=DRAG_ORDERS, group="drag")
    max_speed: float = parameter(
        "The engine's cap on speed; 0 for none.", "m/s", default=0.0, is_limit=True, group="caps"
    )
    max_travel: float = parameter(
        "The engine's cap on distance in one substep; 0 for none.", "m", default=0.0, is_limit=True, group="caps"
    )
    units_per_meter: float = parameter(
        "Scales the two caps to the profile's unit.", "{unit}/m", default=1.0, positive=True, group="caps"
    )
    whole_ms: bool = parameter("Cut each frame's time down to whole milliseconds.", default=False, group="rounding")
    round_velocity: bool = parameter("Round velocity, half to even, after each step.", default=False, group="rounding")
    apex_tie: str = parameter(
        "Which gravity applies when vy is exactly 0.", default="up", choices=APEX_TIES, group="rounding"
    )
    interpolate: bool = parameter(
        "With a tick_rate, report the drawn position, blended between the last two ticks.",
        default=False,
        group="timing",
    )
    jump_order: str = parameter(
        "Whether the game sets the jump before its gravity and steering, or after them.",
        default=JUMP_ORDERS[0],
        choices=JUMP_ORDERS,
        group="order",
    )
    fall_cap_order: str = parameter(
        "Whether max_fall_speed caps the speed after a step's gravity, or before it.",
        default=FALL_CAP_ORDERS[0],
        choices=FALL_CAP_ORDERS,
        group="order",
    )
    gravity_lag: bool = parameter("A step uses the gravity picked for the step before.", default=False, group="order")
    min_step: float = parameter(
        "Without a tick_rate, gathers frames until they reach this, then runs them as one step; 0 for none.",
        "s",
        default=0.0,
        maximum=1,
        when_too_large=_IN_SECONDS,
        group="timing",
    )
    round_move: bool = parameter(
        "Round each step's move to whole units, halves away from 0. The remainder is lost.",
        default=False,
        group="rounding",
    )

    @property
    def rounding_field(self) -> str | None:
        """The name of the field that rounds velocities or moves, if one is set."""
        return "round_velocity" if self.round_velocity else "round_move" if self.round_move else None

    def played_seconds(self, frame_seconds: float) -> float:
        """How much of a frame of this length the game gets."""
        if self.whole_ms:
            frame_seconds = max(1, math.floor(frame_seconds * 1000 + 1e-6)) / 1000
        return min(frame_seconds, self.max_dt or math.inf)

    def input_rate(self, fps: float) -> float:
        """How often the game reads its inputs, in Hz. Faster frames add nothing where all of its code runs on ticks."""
        keeps_time = not self.whole_ms and self.played_seconds(self.step_seconds(1 / fps)) == self.step_seconds(1 / fps)
        return float(min(fps, self.tick_rate) if self.tick_rate and self.logic == "tick" and keeps_time else fps)

    def most_steps(self, frames: int, seconds: float) -> float:
        """An upper bound, substeps included, for so many frames that together hand the game `seconds`."""
        shortest = 1 / self.tick_rate if self.tick_rate else self.max_step or math.inf
        return float(frames + seconds / shortest) * self.substeps

    def step_seconds(self, frame_seconds: float) -> float:
        """The longest step that a frame of this length makes."""
        if self.tick_rate:
            return 1 / self.tick_rate
        frame = self.played_seconds(frame_seconds)
        gathered = frame * max(1, math.ceil((self.min_step - 1e-9) / frame))
        return min(gathered, self.max_step or math.inf)
