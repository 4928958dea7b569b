"""Real engines, as data over the one stepper. A row never changes once released: a changed engine gets a new row."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from hangtime.physics.model.loop import Loop
from hangtime.physics.model.parameters import parameters_of


@dataclass(frozen=True)
class DampingSetting:
    """The engine's own number for a profile's `drag`."""

    setting: str
    formula: str = "drag"
    from_drag: Callable[[float], float] = float
    default: float = 0  # what the engine uses unless told otherwise, when that slows a body
    note: str = ""  # what else the game must do, or know, for the setting to take effect


@dataclass(frozen=True)
class Engine:
    title: str
    evidence: str
    loop: Mapping[str, Any] = field(default_factory=dict)  # how it differs from the default loop
    damping: DampingSetting | None = None
    limits: tuple[str, ...] = ()


def _kept_each_second(setting: str) -> DampingSetting:
    return DampingSetting(setting, "exp(-drag)", lambda drag: math.exp(-drag))


_GODOT = {"tick_rate": 60, "max_dt": 8 / 60}
_UNITY = {"tick_rate": 50, "max_dt": 1 / 3}
_CALLER_STEPS = "The game steps this engine, so 60 ticks a second is the usual choice, not the engine's rule."
_CAPS_IN_METRES = "Its cap is in metres: set units_per_meter when the profile's unit is another."
_GODOT_ADDS_DAMPING = (
    "In Godot 4, set the body's linear_damp_mode to Replace, or the project's default of 0.1 is added to linear_damp."
)
_UNITY_DAMPING = DampingSetting("linearDamping", note="Before Unity 6, the property is called drag.")
_NO_RECORDING = "Not checked against a recording of the engine."

ENGINES: dict[str, Engine] = {
    "custom": Engine("Your own loop", "none, since you describe it yourself"),
    "godot_character": Engine(
        "Godot character body",
        "recorded from Godot 4.6.3 and 3.2.3",
        _GODOT,
        limits=("Only 2D character bodies were recorded.",),
    ),
    "godot_template": Engine(
        "Godot's stock character script",
        "recorded from Godot 4.6.3, whose CharacterBody2D template skips gravity on the take-off tick",
        _GODOT | {"integrator": "explicit_euler"},
        limits=("A body rests up to 0.08 px above the floor (its safe_margin), which is not modelled.",),
    ),
    "godot_rigid": Engine(
        "Godot rigid body",
        "recorded from Godot 4.6.3 (2D, 3D and Jolt) and 3.2.3",
        _GODOT | {"drag_form": "linear", "drag_order": "before_gravity"},
        DampingSetting("linear_damp", default=0.1, note=_GODOT_ADDS_DAMPING),
        (_GODOT_ADDS_DAMPING,),
    ),
    "phaser": Engine(
        "Phaser Arcade",
        "recorded from Phaser 3.90",
        {"tick_rate": 60, "logic": "frame"},
        _kept_each_second("drag, with useDamping"),
        (
            "The cap of 10,000 px/s on each axis is not modelled.",
            "The default drag, a constant deceleration, is not modelled: turn on useDamping.",
            "When a tick falls exactly on a frame's end (60 Hz at 144 fps), Phaser can run it one frame later.",
        ),
    ),
    "box2d2": Engine(
        "Box2D 2",
        "recorded from Planck 1.5",
        {"tick_rate": 60, "drag_form": "pade", "max_travel": 2},
        DampingSetting("linearDamping"),
        (_CALLER_STEPS, _CAPS_IN_METRES),
    ),
    "love": Engine(
        "LÖVE physics",
        "recorded from LÖVE 11.4",
        {"drag_form": "pade", "max_travel": 2, "units_per_meter": 30},
        DampingSetting("setLinearDamping"),
        ("units_per_meter must match love.physics.setMeter, which is 30 unless the game changes it.",),
    ),
    "box2d3": Engine(
        "Box2D 3",
        "recorded from Box2D 3.1.1",
        {"tick_rate": 60, "substeps": 4, "drag_form": "pade", "drag_order": "before_gravity", "max_speed": 400},
        DampingSetting("linearDamping"),
        (_CALLER_STEPS, _CAPS_IN_METRES),
    ),
    "rapier": Engine(
        "Rapier",
        "recorded from Rapier 0.21",
        {"tick_rate": 60, "substeps": 4, "drag_form": "pade", "drag_order": "after_step", "max_speed": 400},
        DampingSetting("linear_damping"),
        (_CALLER_STEPS, _CAPS_IN_METRES),
    ),
    "chipmunk": Engine(
        "Chipmunk",
        "recorded from pymunk 7.4",
        {"tick_rate": 60, "integrator": "explicit_euler", "drag_order": "before_gravity"},
        _kept_each_second("space.damping"),
        (_CALLER_STEPS,),
    ),
    "matter": Engine(
        "Matter.js",
        "recorded from Matter.js 0.20",
        {"tick_rate": 60, "drag_form": "linear", "drag_order": "before_gravity"},
        DampingSetting("frictionAir", "drag / 60", lambda drag: drag / 60, default=0.01),
    ),
    "bullet": Engine(
        "Bullet",
        "recorded from a Bullet 3.2.7 rigid body",
        {"tick_rate": 60, "drag_order": "before_gravity"},
        DampingSetting("linearDamping", "1 - exp(-drag)", lambda drag: -math.expm1(-drag)),
        (_CALLER_STEPS, "Only rigid bodies were recorded, not multibodies."),
    ),
    "unity_2d": Engine(
        "Unity 2D physics",
        "published descriptions",
        _UNITY | {"drag_form": "pade"},
        _UNITY_DAMPING,
        (_NO_RECORDING,),
    ),
    "unity_3d": Engine(
        "Unity 3D physics",
        "published descriptions",
        _UNITY | {"drag_form": "linear"},
        _UNITY_DAMPING,
        (_NO_RECORDING,),
    ),
    "unreal": Engine(
        "Unreal character movement",
        "documentation",
        {"integrator": "velocity_verlet", "max_step": 0.05},
        limits=(
            _NO_RECORDING,
            "Its extra step at the apex is not modelled.",
            "Unreal clamps a frame to 0.4 s and caps a fall at 4000 cm/s. This row does neither: set max_dt to 0.4, "
            "and the profile's max_fall_speed to 4000 in centimetres or 40 in metres.",
            "Under 20 fps, Unreal splits a frame into steps more evenly than max_step does.",
        ),
    ),
    "quake3": Engine(
        "Quake 3",
        "source",
        {"integrator": "velocity_verlet", "whole_ms": True, "round_velocity": True, "max_step": 0.066},
        limits=(_NO_RECORDING,),
    ),
}


def resolve_loop(authored: Mapping[str, Any]) -> Loop:
    """The defaults, then the engine's row, then whatever else was given."""
    given = {**ENGINES[authored.get("engine", "custom")].loop, **authored}
    described = parameters_of(Loop)
    return Loop(**{name: described[name].value_type(value) for name, value in given.items()})
