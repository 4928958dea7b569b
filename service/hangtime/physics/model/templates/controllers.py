"""Well-known character controllers, with their steering and their order of operations."""

from hangtime.physics.model.templates.basic import CELESTE, TARODEV
from hangtime.physics.model.templates.template import Template, profile_of


def _read_from(source: str) -> str:
    return f"derived from {source}; the game was not run"


KNOWN_CONTROLLERS = [
    Template(
        id="celeste-controller",
        title="Celeste, with its steering",
        description="Take-off adds 40 px/s, which fades in the air. A running jump covers 61.1 px.",
        source=_read_from("Player.cs in NoelFB/Celeste"),
        profile=profile_of(
            "jump",
            "px",
            {"tick_rate": 60, "jump_order": "last"},
            **CELESTE,
            ground_accel=1000,
            air_accel=650,
            overspeed_scale=0.4,
            takeoff_boost=40,
        ),
    ),
    Template(
        id="celeste-classic",
        title="Celeste Classic",
        description=(
            "Thirty ticks a second, and one height however long the button is held. Without its whole-pixel mover."
        ),
        source=_read_from("Celeste Classic's source"),
        profile=profile_of(
            "jump",
            "px",
            {"tick_rate": 30, "jump_order": "last"},
            v0=60,
            gravity_up=189,
            apex_threshold=4.5,
            apex_gravity_scale=0.5,
            apex_released_scale=0.5,
            max_fall_speed=60,
            run_speed=30,
            ground_accel=540,
            air_accel=360,
        ),
    ),
    Template(
        id="godot-double-jump",
        title="Godot's platformer demo, with its double jump",
        description="The second jump multiplies the run by 2.5, so the best play covers 383.9 px.",
        source=_read_from("2d/platformer in godot-demo-projects"),
        profile=profile_of(
            "jump",
            "px",
            {"engine": "godot_character"},
            v0=400,
            gravity_up=900,
            max_fall_speed=400,
            release_speed_scale=0.6,
            run_speed=200,
            ground_accel=1200,
            air_jumps=1,
            air_jump_vx_scale=2.5,
        ),
    ),
    Template(
        id="tarodev-controller",
        title="Tarodev's 2D controller, with its steering",
        description="Gets up to speed in an eighth of a second, in the air as on the ground.",
        source=_read_from("Tarodev's Ultimate 2D Controller, version 2"),
        profile=profile_of("jump", "m", {"engine": "unity_2d"}, **TARODEV, ground_accel=120),
    ),
    Template(
        id="dawnosaur",
        title="Dawnosaur's platformer movement",
        description="Eases up to speed, keeps its momentum, and runs faster near the apex.",
        source=_read_from("DawnosaurDev/platformer-movement"),
        profile=profile_of(
            "jump",
            "m",
            {"engine": "unity_2d", "fall_cap_order": "before_gravity"},
            v0=23.333332,
            gravity_up=77.77777,
            gravity_down=116.666655,
            hold_penalty=2,
            released_fall_scale=4 / 3,
            apex_threshold=1,
            apex_gravity_scale=0.5,
            apex_fall_scale=1 / 3,
            apex_speed_scale=1.3,
            apex_accel_scale=1.1,
            max_fall_speed=25,
            run_speed=11,
            steering="proportional",
            ground_accel=125,
            air_accel=81.25,
            overspeed_scale=0,
        ),
    ),
    Template(
        id="gmtk-toolkit",
        title="GMTK Platformer Toolkit",
        description=(
            "Each change of gravity takes effect a step late. "
            "The rules are the toolkit's, and the numbers were chosen for Hangtime."
        ),
        source=_read_from("the GMTK Platformer Toolkit's rules"),
        profile=profile_of(
            "jump",
            "m",
            {"engine": "unity_2d", "fall_cap_order": "before_gravity", "gravity_lag": True},
            v0=20,
            gravity_up=50,
            gravity_down=308.5,
            hold_penalty=3,
            max_fall_speed=20,
            run_speed=10,
        ),
    ),
    Template(
        id="supertux",
        title="SuperTux of 2005",
        description="A run adds to the jump, and letting go stops the rise at once. Stepped at 100 Hz.",
        source=_read_from("SuperTux of 2005"),
        profile=profile_of(
            "jump",
            "px",
            {"tick_rate": 100},
            v0=520,
            run_jump_bonus=60,
            gravity_up=1000,
            release_speed_scale=0,
            run_speed=320,
            ground_accel=400,
        ),
    ),
    Template(
        id="unity-starter-assets",
        title="Unity Starter Assets",
        description="The first-person controller, which eases up to speed with a lerp.",
        source=_read_from("Unity Starter Assets, first person"),
        profile=profile_of("jump", "m", {}, v0=6, gravity_up=15, run_speed=6, steering="proportional", ground_accel=60),
    ),
]
