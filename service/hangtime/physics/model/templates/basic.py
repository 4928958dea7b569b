"""Plain jumps and shots, and the jumps of well-known games at a constant run speed."""

from hangtime.physics.model.templates.template import Template, profile_of

_OUR_OWN = "chosen for Hangtime"
_FIXED_TICK = {"tick_rate": 60}
_CONSOLE = {"integrator": "explicit_euler", "tick_rate": 60}  # moves first, then applies gravity
_HERO = {"v0": 12, "gravity_up": 30, "run_speed": 8}
CELESTE = {
    "v0": 105,
    "gravity_up": 900,
    "sustain_time": 0.2,
    "apex_threshold": 40,
    "apex_gravity_scale": 0.5,
    "max_fall_speed": 160,
    "run_speed": 90,
}
TARODEV = {"v0": 36, "gravity_up": 110, "max_fall_speed": 40, "hold_penalty": 3, "run_speed": 14}

BASIC = [
    Template(
        id="symmetric",
        title="Symmetric jump",
        description="One gravity, up and down: the plain parabola, 2.4 m high in 0.4 s.",
        source=_OUR_OWN,
        profile=profile_of("jump", "m", _FIXED_TICK, **_HERO),
    ),
    Template(
        id="asymmetric",
        title="Asymmetric jump",
        description="The fall is heavier than the rise, so the jump feels snappy rather than floaty.",
        source=_OUR_OWN,
        profile=profile_of("jump", "m", _FIXED_TICK, **_HERO, gravity_down=55),
    ),
    Template(
        id="variable-height",
        title="Variable-height jump",
        description="Hold for the full 2.4 m, or tap for a hop of 0.96 m.",
        source=_OUR_OWN,
        profile=profile_of("jump", "m", _FIXED_TICK, **_HERO, gravity_down=55, hold_penalty=2.5),
    ),
    Template(
        id="celeste",
        title="Celeste",
        description="Speed is sustained while held, and gravity halves round the apex. Peaks at 26.75 px.",
        source="derived from Player.cs in NoelFB/Celeste",
        profile=profile_of("jump", "px", _FIXED_TICK, **CELESTE),
    ),
    Template(
        id="super-mario-bros",
        title="Super Mario Bros.",
        description="The standing jump: light while held, and 3.5 times as heavy once released. Peaks at 66 px.",
        source="derived from the public disassembly",
        profile=profile_of(
            "jump", "px", _CONSOLE, v0=240, gravity_up=450, gravity_down=1575, hold_penalty=3.5, max_fall_speed=270
        ),
    ),
    Template(
        id="sonic",
        title="Sonic the Hedgehog",
        description="Letting go caps the upward speed, which gives a shortest hop of 38.59 px.",
        source="derived from the Sonic Physics Guide",
        profile=profile_of("jump", "px", _CONSOLE, v0=390, gravity_up=787.5, release_speed_cap=240),
    ),
    Template(
        id="minecraft",
        title="Minecraft",
        description="Twenty ticks a second, with a little drag. Peaks at 1.2522 blocks.",
        source="published: mcpk.wiki, Vertical Movement Formulas",
        profile=profile_of(
            "jump", "block", _CONSOLE | {"tick_rate": 20, "drag_form": "linear"}, v0=8.4, gravity_up=32, drag=0.4
        ),
    ),
    Template(
        id="quake3",
        title="Quake 3",
        description="Velocity is rounded every frame, so the jump is higher at 125 fps than at 142.",
        source="derived from bg_pmove.c in ioquake3",
        profile=profile_of("jump", "unit", {"engine": "quake3"}, v0=270, gravity_up=800),
    ),
    Template(
        id="godot-stock",
        title="Godot's stock script",
        description="The jump that a new character body starts with. Peaks at 85 px, above its ideal 81.63.",
        source="derived from Godot's CharacterBody2D template",
        profile=profile_of("jump", "px", {"engine": "godot_template"}, v0=400, gravity_up=980, run_speed=300),
    ),
    Template(
        id="godot-platformer",
        title="Godot's platformer demo",
        description="Letting go keeps 60% of the upward speed. Runs at 120 ticks a second.",
        source="derived from 2d/platformer in godot-demo-projects",
        profile=profile_of(
            "jump",
            "px",
            {"engine": "godot_character", "tick_rate": 120},
            v0=725,
            gravity_up=2100,
            max_fall_speed=700,
            release_speed_scale=0.6,
            run_speed=300,
        ),
    ),
    Template(
        id="tarodev",
        title="Tarodev's 2D controller",
        description="A fast Unity jump, whose gravity triples when the button is let go early.",
        source="derived from the defaults of Ultimate-2D-Controller",
        profile=profile_of("jump", "m", {"engine": "unity_2d"}, **TARODEV),
    ),
    Template(
        id="unity-rigidbody",
        title="Unity rigid body",
        description="Launched by the textbook formula to 1.7 m under real gravity, it falls 5.7 cm short.",
        source="published: README of LSBUGPG/PhysicsBug",
        profile=profile_of("jump", "m", {"engine": "unity_3d"}, v0=5.7752922, gravity_up=9.81),
    ),
    Template(
        id="grenade",
        title="Grenade",
        description="A lob from shoulder height, with air resistance and a little spread.",
        source=_OUR_OWN,
        profile=profile_of(
            "projectile",
            "m",
            _FIXED_TICK,
            v0=18,
            angle_deg=40,
            gravity=9.81,
            launch_height=1.6,
            quadratic_drag=0.005,
            speed_sd=0.5,
            angle_sd_deg=2,
        ),
    ),
    Template(
        id="zigzag",
        title="Zigzag shot",
        description="A level shot with no gravity, which weaves three times a second.",
        source=_OUR_OWN,
        profile=profile_of(
            "projectile", "px", _FIXED_TICK, v0=300, angle_deg=0, gravity=0, lifetime=2, wave_amplitude=24, wave_hz=3
        ),
    ),
    Template(
        id="spiral",
        title="Spiral shot",
        description="A slow shot that circles its path ever wider.",
        source=_OUR_OWN,
        profile=profile_of(
            "projectile", "px", _FIXED_TICK, v0=90, angle_deg=0, gravity=0, lifetime=3, orbit_hz=2, orbit_growth=25
        ),
    ),
]
