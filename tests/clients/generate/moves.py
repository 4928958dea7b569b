"""Plays with wall jumps, dashes, ladders and springs: a random play, in a small room."""

import random

from tests.clients.generate.plays import BODY, WIDE, controller_of, level_of, random_controller

FRAMES = 130
ALWAYS = {"dash_speed": (6, 16), "dash_time": (0.04, 0.15), "wall_jump_vy": (5, 10)}
SOMETIMES = {
    "wall_jump_vx": (2, 8),
    "wall_jump_lock": (0.03, 0.2),
    "wall_coyote_time": (0.05, 0.2),
    "wall_slide_speed": (0.5, 4),
    "wall_slide_accel": (10, 80),
    "wall_reach": (0.05, 0.3),
    "dash_cooldown": (0.05, 0.3),
    "dash_end_speed": (0, 9),
    "dash_delay": (0.02, 0.08),
    "dash_hang_time": (0.03, 0.15),
    "climb_speed": (1, 5),
}
CHOICES = {
    "air_control": (True, True, True, False),
    "air_dashes": (0, 1, 1, 2),
    "dash_aim": ("level", "eight_way"),
    "dash_ends_at_wall": (False, True),
    "wall_refills_dash": (False, True),
}


def random_moves(studio, seed):
    """A play, with its frames as the server gives them."""
    draw = random.Random(f"moves {seed}")
    params, loop, timing = random_controller(draw, seed)
    params |= random_params(draw)
    room, inputs = random_room(draw), random_inputs(draw)

    asked = {"frame_times": timing["frame_times"], "inputs": inputs}
    frames = studio.physics("replay", "jump", params, loop=loop, level=level_with(**room), **asked)["frames"]
    return controller_of(studio, params, loop) | timing | asked | room | {"frames": frames[1:]}


def random_params(draw):
    ranges = ALWAYS | {name: bounds for name, bounds in SOMETIMES.items() if draw.random() < 0.65}
    params = {name: round(draw.uniform(*bounds), 4) for name, bounds in ranges.items()}
    return params | {name: draw.choice(choices) for name, choices in CHOICES.items()}


def random_room(draw):
    def within(low, high):
        return round(draw.uniform(low, high), 4)

    left, right = within(-1.2, -0.4), within(0.6, 1.8)
    room = {"ledge": draw.choice((WIDE / 2, within(0.2, 0.5))), "ceiling": draw.choice((WIDE, within(0.8, 2)))}
    room |= {"left_wall": left, "right_wall": right}
    if draw.random() < 0.6:
        through, side = draw.random() < 0.4, within(left, right - 0.6)
        top = draw.choice((0, within(0.3, 2))) if through else within(0.3, 2)
        room["ladder"] = {"left": side, "right": round(side + 0.9, 4), "top": top, "through": through}
    if draw.random() < 0.25:
        room["spring"] = {"x": within(0.2, right), "vy": within(6, 10)} | draw.choice(({}, {"vx": -3}))
    return room


def random_inputs(draw):
    inputs, left, move = [], FRAMES, 1
    while left:
        frames = min(left, draw.choice((1, 2, 3, 4, 7)))
        move = draw.choice((move, move, move, 1, 0.5, 0, -1, -1))
        buttons = {"jump": draw.random() < 0.4, "dash": draw.random() < 0.3}
        inputs.append({"frames": frames, "move": move, "climb": draw.choice((0, 0, 0, 1, 1, 0.5, -1))} | buttons)
        left -= frames
    return inputs


def level_with(ledge, ceiling, left_wall, right_wall, ladder=None, spring=None):
    """Each side is drawn back by the body's size, since in the drivers' level the body is a point."""
    level, half, tall = level_of(ledge, ceiling), BODY["w"] / 2, {"y": -WIDE, "h": 2 * WIDE}
    level["boxes"] += [{"x": x, "w": 1} | tall for x in (left_wall - half - 1, right_wall + half)]
    if ladder:
        bottom, width = -WIDE if ladder["through"] else 0, ladder["right"] - ladder["left"] - 2 * half
        level["ladders"] = [{"x": ladder["left"] + half, "y": bottom, "w": width, "h": ladder["top"] - bottom}]
    if spring:
        level["springs"] = [spring | {"x": spring["x"] + half, "w": WIDE} | tall]
    return level
