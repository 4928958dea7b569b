"""Trying every input on every frame, and seeded levels small enough for that."""

import math
from dataclasses import replace
from itertools import product

import numpy as np

from hangtime.physics.character.keys import DASH, DOWN, JUMP, LEFT, RIGHT, UP, inputs_of
from hangtime.physics.character.player import at_rest, play_frame
from hangtime.physics.jit import compiled
from hangtime.physics.model.levels import Box, Collider, Goal, Level, Place, Rectangle
from hangtime.physics.world.areas import UNTOUCHED
from hangtime.physics.world.building import world_of
from tests.physics.examples import flight, jump

BODY = Collider(0.75, 0.9)


def reachable(played, fps, level, most_states=3_000_000):
    """The names of the goals that some input touches, or None if there are too many states to say."""
    world = world_of(level)
    touched = np.full(len(level.goals), UNTOUCHED)
    start = float(level.start.x), float(level.start.y)
    dashes, climbs = (0, DASH) if played.profile.dash_speed else (0,), (0, UP, DOWN)
    climbs = climbs if level.ladders or played.profile.dash_aim == "eight_way" else (0,)
    choices = np.array([sum(each) for each in product((0, LEFT, RIGHT), (0, JUMP), dashes, climbs)])
    if _try_everything(played.params, played.rules, world, *start, 1 / fps, choices, touched, most_states):
        return {goal.name for goal, stamp in zip(level.goals, touched, strict=True) if stamp != UNTOUCHED}
    return None


@compiled
def _try_everything(params, rules, world, x, y, dt, choices, touched, most_states):
    waiting, seen = [at_rest(params, rules, world, x, y)], {0}
    while waiting and len(seen) < most_states:
        before = waiting.pop()
        for keys in choices:
            player, _ = play_frame(params, rules, world, before, inputs_of(keys), dt, touched, keys)
            (clock, controller, body), button = player.state, player.button
            identity = button.down + 2 * button.holding + 4 * button.grounded + 8 * controller.already_cut
            identity += 16 * controller.jumping + 32 * controller.take_off + 128 * button.air_jumps_used
            facing, wall, dash, grip, _ = player.moves
            identity += 512 * (grip + 3 * (wall.side + 1) + 9 * dash.phase + 27 * dash.down + 54 * dash.used)
            for number in (
                float(facing if params.dash_speed else 0),
                float(dash.move + 3 * dash.climb if dash.phase else 0),
                dash.left,
                wall.since_touch,
                wall.lock,
                body.x,
                body.y,
                body.vx,
                body.vy,
                clock.banked,
                controller.earlier_gravity if rules.gravity_lag else 0.0,
                max(0.0, controller.sustain_until - clock.game) if button.holding or not controller.jumping else 0.0,
                button.since_ground if button.since_ground < params.coyote_time + 1e-6 else -1.0,
                button.since_press if button.since_press < params.jump_buffer + 1e-6 else -1.0,
            ):
                identity = (identity ^ (identity >> 29)) * 6364136223846793005 + math.floor(number * 1e6 + 0.37)
            if not player.dead and identity not in seen:
                seen.add(identity)
                waiting.append(player)
    return len(waiting) == 0


def small_case(dice, boxes=7):
    """A flight, a frame rate and a level. Speeds change by even amounts, which keeps the states countable."""
    fps, loop = dice.choice([15, 20, 30]), {}
    params = {"v0": round(dice.uniform(10, 14), 2), "run_speed": 7.5, "coyote_time": dice.choice([0, 0.1])}
    twist = dice.choice(["none", "steering", "air jump", "buffer", "ticks", "sustain", "order"])
    if twist == "steering":
        fps, params = 15, params | {"hold_penalty": 1, "ground_accel": 37.5, "air_accel": dice.choice([18.75, 37.5])}
    elif twist == "air jump":
        fps, params = 15, params | {"v0": params["v0"] - 3, "hold_penalty": 1, "air_jumps": 1}
    elif twist == "buffer":
        params |= {"jump_buffer": 0.1, "hold_penalty": 1, "release_speed_cap": 3}
    elif twist == "ticks":
        fps, loop = dice.choice([(30, {"tick_rate": 20}), (20, {"tick_rate": 30}), (40, {"tick_rate": 20})])
    elif twist == "sustain":
        params |= {"v0": params["v0"] - 4, "sustain_time": 0.2, "hold_penalty": 1, "max_fall_speed": 12}
    elif twist == "order":
        loop = {"jump_order": "last", "gravity_lag": dice.random() < 0.5, "integrator": "velocity_verlet"}

    placed, goals, x, y = [Box(0, -1, 4, 1), Box(-1, -1, 1, 12)], [], 3, 0
    for number in range(boxes):
        x, y = x + dice.randint(-2, 5), max(-3, y + dice.randint(-2, 3))
        x, kind = max(x, 3), dice.choice(["solid"] * 4 + ["one_way", "hazard"])
        w, h = dice.choice([(1, 1), (2, 1), (3, 1), (1, 3)])
        placed.append(Box(x, y, w, h, kind))
        if kind != "hazard":
            goals.append(Goal(x + w / 2 - 0.25, y + h, 0.5, 0.25, f"top{number}"))
        if dice.random() < 0.3:
            goals.append(Goal(x + dice.randint(-2, 3), y + dice.randint(-2, 4) + 0.25, 0.5, 0.5, f"coin{number}"))
    return flight(jump(**params), **loop), fps, Level(BODY, Place(1, 0), tuple(placed), tuple(goals))


MOVES = ("wall", "dash", "ladder")


def case_with(move, dice):
    """As `small_case`, with a move that some of its goals need."""
    params = {"v0": dice.choice([10, 12]), "gravity_up": 30, "gravity_down": 30, "hold_penalty": 1, "run_speed": 7.5}
    params |= {"coyote_time": dice.choice([0, 0.1]), "max_fall_speed": 14}
    rises, strides, sizes = (-2, 4), (-2, 5), [(1, 1), (2, 1), (3, 1), (1, 3)]
    if move == "wall":
        params |= {
            "wall_jump_vx": 7.5,
            "wall_jump_vy": dice.choice([8, 10]),
            "wall_jump_lock": dice.choice([0.13, 0.33, 0.4]),
        }
        params |= dice.choice([{}, {"wall_slide_speed": 2}, {"wall_coyote_time": 0.1}, {"air_control": False}])
        sizes = [(1, 1), (2, 1), (1, 3), (1, 4), (2, 5)]
    elif move == "dash":
        params |= {"dash_speed": dice.choice([15, 22.5]), "dash_time": dice.choice([0.12, 0.2])}
        extras = (
            {"dash_cooldown": 0.2, "air_dashes": 2},
            {"dash_hang_time": 0.1},
            {"dash_delay": 0.05},
            {"air_dashes": 0},
        )
        params |= dice.choice([{}, {}, *extras])
        rises, strides = (-2, 2), (3, 11)
    else:
        params |= {"climb_speed": dice.choice([3, 6])}

    placed, ladders, goals, x, y = [Box(0, -1, 4, 1), Box(-1, -1, 1, 6)], [], [], 3, 0
    for number in range(5):
        x, y = max(3, x + dice.randint(*strides)), max(-3, y + dice.randint(*rises))
        (w, h), kind = dice.choice(sizes), dice.choice(["solid"] * 5 + ["one_way", "hazard"])
        placed.append(Box(x, y, w, h, kind))
        if kind != "hazard":
            goals.append(Goal(x + w / 2 - 0.25, y + h, 0.5, 0.25, f"top{number}"))
        if dice.random() < 0.5:
            goals.append(Goal(x + dice.randint(-3, 3), y + dice.randint(-2, 6) + 0.25, 0.5, 0.5, f"coin{number}"))
        if move == "ladder" and dice.random() < 0.5:
            height = dice.randint(2, 5)
            ladders.append(Rectangle(x + dice.randint(-3, 0), y + h - height + dice.randint(-1, 1), 1, height))
    level = Level(BODY, Place(1, 0), tuple(placed), tuple(goals))
    return flight(jump(**params)), 15, replace(level, ladders=tuple(ladders))


def cluttered_case(dice):
    """As `small_case`, at the rates and with the controllers of real games, so with too many states to try all."""
    level = small_case(dice, boxes=9)[2]
    params = {"v0": dice.uniform(11, 16), "run_speed": dice.uniform(6, 11)}
    params |= dice.sometimes(coyote_time=(0, 0.1), jump_buffer=(0, 0.1))
    if dice.random() < 0.5:
        params |= {"ground_accel": dice.uniform(30, 90), "air_accel": dice.uniform(15, 60)}
    if dice.random() < 0.2:
        params |= {"air_jumps": 1, "v0": params["v0"] - 3}
    loop = dice.choice([{}, {}, {"tick_rate": 60}])
    return flight(jump(**params), **loop), dice.choice([30, 60, 120, 144, 240]), level


CLIMBER = {"v0": 12, "gravity_up": 30, "gravity_down": 30, "hold_penalty": 1, "run_speed": 8, "air_accel": 40}
CLIMBER |= {"wall_jump_vx": 8, "wall_jump_vy": 11, "wall_jump_lock": 0.15, "wall_slide_speed": 3}
CLIMBER |= {"dash_speed": 20, "dash_time": 0.15}


def walled_room(dice):
    """50 by 20, with its exit in a top corner. CLIMBER gains 0.35 in each wall jump, so its chains are long."""
    walls = Box(0, -1, 50, 1), Box(-1, -1, 1, 22), Box(50, -1, 1, 22), Box(0, 20, 50, 1)
    ledges = [Box(dice.randint(4, 45), dice.randint(2, 17), dice.randint(2, 5), 1) for _ in range(16)]
    pillars = [Box(dice.randint(6, 45), dice.choice([0, 4, 8]), 1, dice.randint(5, 10)) for _ in range(4)]
    spikes = [Box(dice.randint(6, 45), 0, 3, 0.5, "hazard") for _ in range(3)]
    ladders = tuple(Rectangle(dice.randint(3, 46), dice.randint(0, 8), 1, 8) for _ in range(2))
    goals = (Goal(48.5, 18, 1, 1, "exit"),)
    return Level(BODY, Place(1, 0), (*walls, *ledges, *pillars, *spikes), goals, ladders=ladders)
