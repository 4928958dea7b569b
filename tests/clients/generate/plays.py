"""Seeded random controllers, played with random inputs by the server's `replay`."""

import random

from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import Jump

FRAMES = 110
WIDE = 1000  # beyond any play's reach
BODY = {"w": 0.5, "h": 1}
ALWAYS = {"v0": (7, 11), "gravity_up": (45, 70), "run_speed": (4, 9)}
SOMETIMES = {
    "gravity_down": (50, 110),
    "hold_penalty": (1, 3),
    "release_speed_scale": (0.3, 1),
    "release_speed_cap": (3, 7),
    "sustain_time": (0.02, 0.12),
    "apex_threshold": (1, 4),
    "apex_gravity_scale": (0.4, 1),
    "max_fall_speed": (3, 8),
    "coyote_time": (0.05, 0.2),
    "jump_buffer": (0.05, 0.2),
    "air_jump_v0": (5, 9),
    "run_jump_bonus": (0.5, 3),
    "released_fall_scale": (0.6, 2),
    "unheld_fall_scale": (0.6, 2),
    "apex_fall_scale": (0.4, 1.5),
    "apex_released_scale": (0.4, 1.5),
    "ground_accel": (20, 90),
    "air_accel": (10, 60),
    "ground_decel": (20, 90),
    "air_decel": (5, 40),
    "turn_scale": (0.5, 3),
    "overspeed_scale": (0.1, 2),
    "apex_released_fall_scale": (0.4, 1.5),
    "apex_boost": (0.5, 3),
    "takeoff_boost": (0.5, 4),
    "air_jump_vx_scale": (0, 2.5),
    "apex_speed_scale": (0.7, 1.5),
    "apex_accel_scale": (0.5, 2),
}
MAY_BE_ZERO = ("air_accel", "ground_decel", "air_decel", "turn_scale", "overspeed_scale")
ORDERS = {
    "jump_order": ("first", "last"),
    "fall_cap_order": ("after_gravity", "before_gravity"),
    "gravity_lag": (False, True),
}
PLAIN = {}  # one step of semi-implicit Euler a frame, as the tests' engine makes for an EngineJumper
TIMINGS = [
    PLAIN,
    {"tick_rate": 50},
    {"min_step": 0.03, "max_step": 0.024, "integrator": "velocity_verlet"},
    PLAIN,
    {"tick_rate": 90, "logic": "frame", "interpolate": True, "integrator": "explicit_euler"},
    {"min_step": 0.025, "logic": "frame", "whole_ms": True, "max_dt": 0.03, "substeps": 2},
]


def random_play(studio, seed):
    """A play, with its frames as the server gives them."""
    draw = random.Random(seed)
    params, loop, timing = random_controller(draw, seed)
    ledge, ceiling = draw.choice((WIDE / 2, round(draw.uniform(1, 4), 4))), draw.choice((WIDE, 0.7531))
    asked = {"frame_times": timing["frame_times"], "inputs": random_inputs(draw)}

    frames = studio.physics("replay", "jump", params, loop=loop, level=level_of(ledge, ceiling), **asked)["frames"]
    level = {"ledge": ledge, "ceiling": ceiling}
    return controller_of(studio, params, loop) | asked | timing | level | {"frames": frames[1:]}


def random_controller(draw, seed):
    """Its parameters, its loop, and how it is timed."""
    timing = TIMINGS[seed % len(TIMINGS)]
    params = random_params(draw) | ({} if timing is PLAIN else {"drag": draw.choice((0, 0.8))})
    loop = timing | {name: draw.choice(choices) for name, choices in ORDERS.items()}
    frame_times = [round(draw.uniform(0.006, 0.04), 5) for _ in range(draw.choice((5, 7)))]
    return params, loop, {"frame_times": frame_times, "plain": timing is PLAIN}


def controller_of(studio, params, loop):
    """As a bundle spells it out."""
    entry = studio.entry("jump", params, loop)
    return {"params": {name: entry[name] for name in parameters_of(Jump)}, "loop": entry["loop"]}


def random_params(draw):
    ranges = ALWAYS | {name: bounds for name, bounds in SOMETIMES.items() if draw.random() < 0.75}
    params = {name: round(draw.uniform(*bounds), 4) for name, bounds in ranges.items()}
    params |= {name: 0 for name in MAY_BE_ZERO if draw.random() < 0.12}
    return params | {"air_jumps": draw.randrange(3), "steering": draw.choice(("linear", "proportional"))}


def random_inputs(draw):
    inputs, left = [], FRAMES
    while left:
        frames = min(left, draw.choice((1, 2, 3, 5, 9)))
        inputs.append({"frames": frames, "move": draw.choice((1, 1, 1, 0.5, 0, -1)), "jump": draw.random() < 0.45})
        left -= frames
    return inputs


def level_of(ledge, ceiling):
    """The drivers' level, in which the body is a point. The last box is only there so that a fall does not kill."""
    floor = {"x": -WIDE, "y": -1, "w": WIDE + ledge - BODY["w"] / 2, "h": 1, "type": "one_way"}
    roof = {"x": -WIDE, "y": ceiling + BODY["h"], "w": 2 * WIDE, "h": 1}
    return {"body": BODY, "start": {"x": 0, "y": 0}, "boxes": [floor, roof, {"x": 0, "y": -WIDE, "w": 1, "h": 1}]}
