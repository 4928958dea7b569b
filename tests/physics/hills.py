"""Seeded levels in pixels, with slopes, round shapes, movers and springs, and the controllers that play them."""

from hangtime.inputs.levels import load_level
from hangtime.physics.character.keys import Stretch
from hangtime.physics.character.replay import replay
from tests.physics.examples import flight, jump

BODIES = {"w": 14, "h": 22}, {"w": 12, "h": 12, "radius": 6}, {"w": 14, "h": 28, "radius": 7}
SETTINGS = {
    "floor_max_angle_deg": (30, 60),
    "floor_snap_length": (0, 8),
    "floor_stop_on_slope": (False,),
    "floor_constant_speed": (True,),
    "floor_block_on_wall": (False,),
    "slide_on_ceiling": (False,),
    "platform_on_leave": ("add_upward_velocity", "do_nothing"),
    "safe_margin": (0.03, 0.5),
}


def level_of(document):
    return load_level(document)[0].level


def controller(dice):
    """`is_stock` adds no gravity on the floor, as Godot's own script does."""
    numbers = {"v0": dice.uniform(280, 380), "gravity": dice.uniform(800, 1100), "run_speed": dice.uniform(100, 190)}
    return numbers | {"accel": dice.choice([900, 1e6]), "is_stock": dice.random() < 0.5}


def flight_with(v0, gravity, run_speed, accel, is_stock):
    params = {"v0": v0, "gravity_up": gravity, "gravity_down": gravity, "hold_penalty": 1, "run_speed": run_speed}
    engine = "godot_template" if is_stock else "godot_character"
    return flight(jump(**params, ground_accel=accel, air_accel=accel), engine=engine)


def hills(dice, *, settings=False):
    """A level's JSON: ground of slopes and steps between two walls, with things to land on above it."""
    boxes, polygons, movers, springs, goals, x, y = [], [], [], [], [], -60, 0
    while x < 300:
        w = dice.uniform(30, 70) if x > -60 else 100
        rise = dice.choice([0, 0, 0.2, 0.5, 0.9, 1.8]) * dice.choice([-1, 1]) * min(w, 40) if x > -60 else 0
        if rise:
            polygons.append({"points": [[x, -500], [x + w, -500], [x + w, y + rise], [x, y]]})
        else:
            boxes.append({"x": x, "y": -500, "w": w, "h": 500 + y})
        if not rise and x > 0 and dice.random() < 0.4:
            sideways = {"vx": dice.uniform(-200, 200)} if dice.random() < 0.3 else {}
            springs.append({"x": x + 8, "y": y, "w": 14, "h": 4, "vy": dice.uniform(350, 500)} | sideways)
        if x > 0:
            _add_something(
                dice, x + dice.uniform(0, 20), max(y, y + rise) + dice.uniform(8, 50), boxes, polygons, movers
            )
            coin = {"x": x + w / 2, "y": y + dice.uniform(10, 120), "w": 10, "h": 10, "radius": dice.choice([0, 5])}
            goals.append(coin | {"name": f"coin {len(goals)}"})
        x, y = x + w, y + rise + dice.choice([0, 0, 0, -14, 14])
    boxes += [{"x": -80, "y": -500, "w": 20, "h": 1100}, {"x": x, "y": -500, "w": 20, "h": 1100}]
    slide = {name: dice.choice(values) for name, values in SETTINGS.items() if settings and dice.random() < 0.3}
    parts = {"boxes": boxes, "polygons": polygons, "movers": movers, "springs": springs, "goals": goals}
    return parts | {"body": dice.choice(BODIES), "start": {"x": 0, "y": 3}, "collisions": "slide", "slide": slide}


def _add_something(dice, x, y, boxes, polygons, movers):
    kind, ledge = dice.choice(["solid", "one_way"]), {"x": x, "y": y, "w": dice.uniform(20, 50), "h": 6}
    match dice.choice(["ledge", "ball", "wedge", "mover", "mover", "nothing"]):
        case "ledge":
            boxes.append(ledge | {"type": kind, "one_way_margin": dice.choice([1, 4])})
        case "ball":
            boxes.append({"x": x, "y": y, "w": 24, "h": 24, "radius": 12})
        case "wedge":
            polygons.append({"points": [[x, y + dice.uniform(5, 20)], [x + 20, y], [x + 45, y + 25]], "type": kind})
        case "mover":
            half, dx, dy = dice.uniform(0.6, 1.5), dice.choice([0, 50]), dice.choice([0, 40])
            path = [[0, 0, 0], [half, dx, dy], [2 * half, 0, 0]]
            movers.append({"name": f"lift {len(movers)}", "boxes": [ledge | {"type": kind}], "path": path})


def random_inputs(dice, frames):
    inputs = [Stretch(10)]
    while sum(each.frames for each in inputs) < frames:
        inputs.append(Stretch(dice.randint(3, 25), dice.choice([1, 1, 1, 0, -1]), dice.random() < 0.35))
    return inputs


def hard_hills(dice):
    """A controller and a level's JSON, with a weaker jump and perhaps a saw, so that some goals are out of reach."""
    numbers, level = controller(dice), hills(dice, settings=dice.random() < 0.3)
    if dice.random() < 0.5:
        blade = {"x": dice.choice(level["goals"])["x"] - 40, "y": dice.uniform(-20, 20), "w": 14, "h": 14, "radius": 7}
        path = [[0, 0, 0], [1.3, 70, dice.choice([0, 40])], [2.6, 0, 0]]
        level["movers"].append({"name": "saw", "boxes": [blade | {"type": "hazard"}], "path": path})
    return numbers | {"v0": 0.85 * numbers["v0"]}, level


def reached_at_random(dice, numbers, level, tries):
    """The goals that 15 s of random inputs touch, in any of so many tries."""
    plays = (replay(flight_with(**numbers), [1 / 60], random_inputs(dice, 900), level) for _ in range(tries))
    return {name for each in plays for name in each.goals}
