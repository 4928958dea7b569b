"""Jumps and projectiles, and the step from what a designer wrote to a complete profile."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from hangtime.errors import Fault, Invalid
from hangtime.limits import FLIGHT_SECONDS, LARGEST_NUMBER
from hangtime.physics.model.parameters import Parameter, parameter, parameters_of

LENGTH = "{unit}"
SPEED = "{unit}/s"
ACCELERATION = "{unit}/s²"
STEERINGS = ("linear", "proportional")
DASH_AIMS = ("level", "eight_way")


def _seconds(help: str, group: str, **details: Any) -> Any:
    hint = "It is in seconds, not milliseconds or frames."
    return parameter(help, "s", default=0.0, maximum=FLIGHT_SECONDS, when_too_large=hint, group=group, **details)


def _speed(help: str, group: str, **details: Any) -> Any:
    return parameter(help, SPEED, default=0.0, group=group, **details)


def _signed(help: str, unit: str, group: str) -> Any:
    return parameter(help, unit, default=0.0, minimum=-LARGEST_NUMBER, group=group)


def _scale(help: str, group: str, **details: Any) -> Any:
    hint = "It is a multiplier, such as 1.5, not a percent."
    return parameter(help, "x", default=1.0, maximum=100, when_too_large=hint, group=group, **details)


def _accel(help: str, **details: Any) -> Any:
    return parameter(f"{help}; 0 is at once.", ACCELERATION, is_limit=True, group="steering", section="run", **details)


@dataclass(frozen=True, kw_only=True)
class Jump:
    kind: ClassVar[str] = "jump"

    v0: float = parameter("Upward speed at take-off.", SPEED, positive=True, section="jump")
    gravity_up: float = parameter("Gravity while rising.", ACCELERATION, positive=True, section="jump")
    gravity_down: float = parameter(
        "Gravity while falling.", ACCELERATION, positive=True, follows="gravity_up", section="fall"
    )
    hold_penalty: float = parameter(
        "Multiplies gravity_up while still rising with the button released.",
        "x",
        default=1.0,
        minimum=1,
        maximum=100,
        when_too_small="It is a multiplier of `gravity_up`; 1 means no penalty.",
        when_too_large="It is a multiplier of `gravity_up`, such as 2.5. To give a gravity, use `gravity_released`.",
        section="jump",
    )
    release_speed_scale: float = parameter(
        "Multiplies upward speed once, at release.",
        "x",
        default=1.0,
        maximum=1,
        when_too_large="It is the share of speed kept, such as 0.5.",
        group="release",
        section="jump",
    )
    release_speed_cap: float = parameter(
        "Most upward speed once released; 0 for none.",
        SPEED,
        default=0.0,
        is_limit=True,
        group="release",
        section="jump",
    )
    sustain_time: float = _seconds("No gravity for this long after take-off, while held.", "float", section="jump")
    apex_threshold: float = parameter(
        "While held and slower than this vertically, gravity is scaled.",
        SPEED,
        default=0.0,
        group="float",
        section="apex",
    )
    apex_gravity_scale: float = parameter(
        "Multiplies gravity under apex_threshold.", "x", default=1.0, positive=True, group="float", section="apex"
    )
    max_fall_speed: float = parameter("Terminal speed; 0 for none.", SPEED, default=0.0, is_limit=True, group="fall")
    run_speed: float = parameter(
        "Horizontal speed with a direction held; gives the range.", SPEED, default=0.0, section="run"
    )
    drag: float = parameter("Vertical drag: dv/dt = -drag * v.", "1/s", default=0.0, group="fall")
    coyote_time: float = _seconds("How late after leaving a ledge a press still counts.", "forgiveness")
    jump_buffer: float = _seconds("How early before landing a press still counts.", "forgiveness")
    air_jumps: int = parameter("Further jumps in the air.", default=0, maximum=3, group="air jumps", section="jump")
    air_jump_v0: float = parameter(
        "Upward speed that an air jump sets.", SPEED, positive=True, follows="v0", group="air jumps", section="jump"
    )
    run_jump_bonus: float = parameter(
        "Added to v0 at full run_speed, and in proportion below it.",
        SPEED,
        default=0.0,
        group="take-off",
        section="jump",
    )
    released_fall_scale: float = _scale("Multiplies gravity_down after a release while rising.", "fall", positive=True)
    apex_fall_scale: float = parameter(
        "Takes the place of apex_gravity_scale while falling.",
        "x",
        positive=True,
        follows="apex_gravity_scale",
        group="float",
        section="apex",
    )
    apex_released_scale: float = _scale(
        "Multiplies gravity near the apex once released.", "float", positive=True, section="apex"
    )
    ground_accel: float = _accel("Acceleration toward run_speed on the ground", default=0.0)
    air_accel: float = _accel("Acceleration toward run_speed in the air", follows="ground_accel")
    ground_decel: float = _accel("Braking on the ground, with no direction held", follows="ground_accel")
    air_decel: float = _accel("Braking in the air, with no direction held", follows="air_accel")
    steering: str = parameter(
        "Whether speed changes at a steady rate, or by a share of what is missing, as with a lerp.",
        default=STEERINGS[0],
        choices=STEERINGS,
        group="steering",
        section="run",
    )
    turn_scale: float = _scale(
        "Multiplies acceleration while moving against the held direction.", "steering", section="run"
    )
    overspeed_scale: float = _scale(
        "Multiplies acceleration while too fast; 0 keeps momentum.", "steering", section="run"
    )
    takeoff_boost: float = parameter(
        "Added to horizontal speed at take-off, in the held direction.",
        SPEED,
        default=0.0,
        group="take-off",
        section="run",
    )
    air_jump_vx_scale: float = _scale("An air jump multiplies horizontal speed by this.", "air jumps", section="run")
    apex_speed_scale: float = _scale("Multiplies run_speed near the apex.", "float", section="apex")
    apex_accel_scale: float = _scale(
        "Multiplies acceleration and braking near the apex.", "float", positive=True, section="apex"
    )
    unheld_fall_scale: float = _scale(
        "Multiplies gravity_down in any fall but that of a jump which is still held.", "fall", positive=True
    )
    apex_released_fall_scale: float = parameter(
        "Takes the place of apex_released_scale while falling.",
        "x",
        positive=True,
        maximum=100,
        follows="apex_released_scale",
        group="float",
        section="apex",
    )
    apex_boost: float = _speed("Added to horizontal speed at a jump's top, the way it goes.", "float", section="apex")
    air_control: bool = parameter(
        "False keeps the horizontal speed in the air, whatever is held.", default=True, group="steering", section="run"
    )
    wall_jump_vx: float = _speed("Speed away from a wall that a press against it sets, in the air.", "wall")
    wall_jump_vy: float = _speed("Upward speed that it sets. With both at 0 there is no wall jump.", "wall")
    wall_jump_lock: float = _seconds("No steering for this long after a wall jump.", "wall")
    wall_coyote_time: float = _seconds("How late after leaving a wall a press still counts.", "wall")
    wall_slide_speed: float = _speed(
        "The fastest fall while pushing into a wall; 0 for no slide.", "wall", is_limit=True
    )
    wall_slide_accel: float = parameter(
        "A slide nears its speed at this rate, in place of gravity; 0 makes that speed a plain limit.",
        ACCELERATION,
        default=0.0,
        group="wall",
    )
    wall_reach: float = parameter("How near a wall counts as against it.", LENGTH, default=0.0, group="wall")
    dash_speed: float = _speed("Speed of a dash, which has no gravity or steering; 0 for no dash.", "dash")
    dash_time: float = _seconds("How long a dash lasts.", "dash")
    air_dashes: int = parameter(
        "Dashes allowed before the next landing; 0 allows them only on the ground.", default=1, maximum=10, group="dash"
    )
    dash_cooldown: float = _seconds("From the end of one dash until the next may be pressed.", "dash")
    dash_end_speed: float = parameter("Speed that a dash leaves.", SPEED, follows="dash_speed", group="dash")
    dash_delay: float = _seconds("From the press until the dash starts.", "dash")
    dash_hang_time: float = _seconds("No gravity for this long after a dash, while steering works.", "dash")
    dash_aim: str = parameter(
        "Whether a dash goes the way the body faces, or also up and down by `climb`.",
        default=DASH_AIMS[0],
        choices=DASH_AIMS,
        group="dash",
    )
    dash_ends_at_wall: bool = parameter("A dash that meets a wall ends at once.", default=False, group="dash")
    wall_refills_dash: bool = parameter(
        "A wall jump, or pushing into a wall in a fall, counts as a landing for air_dashes.",
        default=False,
        group="dash",
    )
    climb_speed: float = parameter("Speed up and down a ladder.", SPEED, follows="run_speed", group="ladder")

    def launch_speed(self, start_speed: float) -> float:
        """vy just after a press on the ground, made at this vx."""
        if not self.run_jump_bonus:
            return self.v0
        return self.v0 + self.run_jump_bonus * min(1.0, abs(start_speed) / self.run_speed)

    @property
    def steers(self) -> bool:
        """Whether the game's code works on vx. If not, it is set once, and only an engine's cap changes it."""
        is_scaled = self.air_jump_vx_scale != 1 or self.apex_speed_scale != 1
        is_boosted = bool(self.takeoff_boost or self.apex_boost)
        return bool(self.ground_accel or self.air_accel) or is_boosted or is_scaled or not self.air_control

    @property
    def air_jump(self) -> "Jump":
        """An air jump as an arc of its own: it sets vy and starts the same rules again, without the ground's boosts."""
        return replace(self, v0=self.air_jump_v0, takeoff_boost=0.0, run_jump_bonus=0.0)


@dataclass(frozen=True, kw_only=True)
class Projectile:
    kind: ClassVar[str] = "projectile"

    v0: float = parameter("Launch speed.", SPEED, positive=True)
    angle_deg: float = parameter(
        "Launch angle, anticlockwise from +x.",
        "°",
        minimum=-180,
        maximum=180,
        when_too_small="Add 360 to get the same direction.",
        when_too_large="Subtract 360 to get the same direction.",
    )
    gravity: float = parameter("Gravity; may be 0 when there is a lifetime.", ACCELERATION)
    launch_height: float = parameter("Height of the muzzle above the ground.", LENGTH, default=0.0)
    drag: float = parameter("Linear drag: dv/dt = -drag * v.", "1/s", default=0.0, group="drag")
    quadratic_drag: float = parameter(
        "Air resistance: dv/dt = -quadratic_drag * |v| * v.", "1/{unit}", default=0.0, group="drag"
    )
    lifetime: float = _seconds("The flight ends here if it has not landed; 0 for none.", "basics", is_limit=True)
    speed_sd: float = parameter("Standard deviation of the launch speed.", SPEED, default=0.0, group="spread")
    angle_sd_deg: float = parameter(
        "Standard deviation of the launch angle.", "°", default=0.0, maximum=180, group="spread"
    )
    wave_amplitude: float = parameter("Zigzag's reach, to the left of the heading.", LENGTH, default=0.0, group="wave")
    wave_hz: float = parameter("Zigzags a second.", "Hz", default=0.0, group="wave")
    wave_phase_deg: float = _signed("Where in its cycle the zigzag starts.", "°", "wave")
    orbit_radius: float = parameter("Radius of a circle round the centre line.", LENGTH, default=0.0, group="orbit")
    orbit_hz: float = _signed("Turns a second; negative is clockwise.", "Hz", "orbit")
    orbit_phase_deg: float = _signed("Where on its circle the orbit starts.", "°", "orbit")
    orbit_growth: float = _signed("How fast the radius grows, which makes a spiral.", SPEED, "orbit")

    @property
    def velocity(self) -> tuple[float, float]:
        """(vx, vy) at launch."""
        return velocity_of(self.v0, self.angle_deg)


def velocity_of(speed: float, angle_deg: float) -> tuple[float, float]:
    """Exact on the axes, so that a level shot is level and an upright one stays at x = 0."""
    angle = math.radians(angle_deg)
    vx = 0.0 if abs(angle_deg) == 90 else speed * math.cos(angle)
    vy = 0.0 if abs(angle_deg) == 180 else speed * math.sin(angle)
    return vx, vy


Profile = Jump | Projectile
KINDS: dict[str, type[Profile]] = {Jump.kind: Jump, Projectile.kind: Projectile}
_REQUIRED = {kind: [each for each in parameters_of(KINDS[kind]).values() if each.required] for kind in KINDS}
_FOLLOWERS = {
    kind: {name: each.follows for name, each in parameters_of(KINDS[kind]).items() if each.follows} for kind in KINDS
}


def as_jump(profile: Profile, purpose: str) -> Jump:
    if not isinstance(profile, Jump):
        raise Invalid.at("/profile", f"`{purpose}` is for jumps, and this profile is a {profile.kind}.")
    return profile


def as_projectile(profile: Profile, purpose: str) -> Projectile:
    if not isinstance(profile, Projectile):
        raise Invalid.at("/profile", f"`{purpose}` is for projectiles, and this profile is a {profile.kind}.")
    return profile


@dataclass(frozen=True)
class Alternative:
    """Another way to give a parameter. It is converted when it arrives, and never stored."""

    parameter: Parameter
    twin: str  # the parameter that it stands for
    convert: Callable[[float, Mapping[str, float]], float]


ALTERNATIVES: dict[str, dict[str, Alternative]] = {
    Jump.kind: {
        "gravity_released": Alternative(
            Parameter("Gravity while rising released.", ACCELERATION, positive=True, name="gravity_released"),
            twin="hold_penalty",
            convert=lambda gravity, params: gravity / params["gravity_up"],
        )
    },
    Projectile.kind: {
        "angle_rad": Alternative(
            Parameter(
                "Launch angle, anticlockwise from +x.",
                "rad",
                minimum=-math.pi,
                maximum=math.pi,
                when_too_large="For degrees, use `angle_deg`.",
                when_too_small="For degrees, use `angle_deg`.",
                name="angle_rad",
            ),
            twin="angle_deg",
            convert=lambda radians, _: math.degrees(radians),
        )
    },
}
# All that may be given for each kind.
INPUTS = {
    kind: parameters_of(KINDS[kind]) | {name: each.parameter for name, each in ALTERNATIVES[kind].items()}
    for kind in KINDS
}


def overlay(kind: str, params: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """`params` with `changes` on top. An alternative among the changes replaces the parameter it stands for."""
    displaced = {each.twin for name, each in ALTERNATIVES[kind].items() if changes.get(name) is not None}
    return {name: value for name, value in params.items() if name not in displaced} | dict(changes)


def convert_alternatives(kind: str, params: Mapping[str, float]) -> dict[str, float]:
    """`params`, each within its own bounds, as they are stored."""
    converted = dict(params)
    for name, alternative in ALTERNATIVES[kind].items():
        if name not in params:
            continue
        if alternative.twin in params:
            raise Invalid.at(f"/params/{name}", f"Give `{name}` or `{alternative.twin}`, not both.")
        value = converted[alternative.twin] = alternative.convert(converted.pop(name), params)
        twin = parameters_of(KINDS[kind])[alternative.twin]
        if not twin.minimum <= value <= twin.maximum:
            bounds = f"from {twin.minimum:g} to {twin.maximum:g}"
            raise Invalid.at(f"/params/{name}", f"`{name}` makes `{twin.name}` {value:g}. Keep that {bounds}.")
    return converted


def missing_parameters(kind: str, given: Mapping[str, object]) -> list[Fault]:
    replaced = {each.twin for name, each in ALTERNATIVES[kind].items() if name in given}
    return [
        Fault(f"/params/{each.name}", f"A {kind} needs `{each.name}`. {each.help}")
        for each in _REQUIRED[kind]
        if each.name not in given and each.name not in replaced
    ]


def build_profile(kind: str, params: Mapping[str, float]) -> Profile:
    """The complete profile for authored `params`, each of which is already within its own bounds."""
    if faults := missing_parameters(kind, params):
        raise Invalid.listing(faults)
    described = parameters_of(KINDS[kind])
    given = convert_alternatives(kind, params)
    values: dict[str, Any] = {name: described[name].value_type(value) for name, value in given.items()}
    for name, leader in _FOLLOWERS[kind].items():
        values.setdefault(name, values.get(leader, described[leader].default))
    profile = KINDS[kind](**values)
    if isinstance(profile, Jump) and not profile.run_speed:
        _require_no_share_of_run_speed(vars(profile))
    return profile


def _require_no_share_of_run_speed(values: Mapping[str, Any]) -> None:
    if values["steering"] == "proportional":
        detail = "`proportional` steering works in shares of `run_speed`. Give a `run_speed`, or use `linear`."
        raise Invalid.at("/params/steering", detail)
    if values["run_jump_bonus"]:
        detail = "`run_jump_bonus` grows with the share of `run_speed` reached. Give a `run_speed`, or add it to `v0`."
        raise Invalid.at("/params/run_jump_bonus", detail)
