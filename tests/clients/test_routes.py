"""The search's routes, played by a CharacterBody2D among the same boxes in real Godot."""

import json
import random
from dataclasses import asdict, replace

import numpy as np
import pytest

from hangtime.physics.character.keys import Stretch
from hangtime.physics.character.replay import replay
from hangtime.physics.model.levels import Box, Collider, Level, Place, Slide
from hangtime.physics.routes.search import find_routes
from tests.physics.examples import Dice, flight, jump
from tests.physics.routes.exhaustive import small_case

TILE = 32  # px
HERO = {"v0": 430, "gravity_up": 960, "gravity_down": 1760, "hold_penalty": 2.5, "run_speed": 240, "coyote_time": 0.1}
HEROES = HERO, HERO | {"ground_accel": 1900, "air_accel": 1100}, HERO | {"v0": 330, "air_jumps": 1}
SOME_SLACK = 0.1  # s
PATIENCE = 10  # frames for which the last keys stay held after a route's end


def in_pixels(level):
    def scaled(each):
        return replace(each, **{side: getattr(each, side) * TILE for side in "xywh"})

    body, start = Collider(level.body.w * TILE, level.body.h * TILE), Place(level.start.x * TILE, level.start.y * TILE)
    return Level(body, start, tuple(map(scaled, level.boxes)), tuple(map(scaled, level.goals)))


def routes_in_random_levels(count):
    for seed in range(count):
        params, level = HEROES[seed % len(HEROES)], in_pixels(small_case(Dice(seed))[2])
        played = flight(jump(**params), engine="godot_character")
        for goal, found in zip(level.goals, find_routes(played, 60, level).goals, strict=True):
            inputs = found.legs[0].inputs if found.reached else []
            if any(each.jump for each in inputs):
                yield {
                    "profile": vars(played.profile) | {"loop": vars(played.loop)},
                    "level": asdict(level),
                    "goal": asdict(goal),
                    "inputs": [asdict(each) for each in (*inputs, replace(inputs[-1], frames=PATIENCE))],
                    "slack": found.slack,
                    "path": [(each.x, each.y) for each in replay(played, [1 / 60], inputs, level).frames[1:]],
                }


def paths_in(godot, routes, folder):
    (folder / "routes.json").write_text(json.dumps(routes))
    return godot.play("routes", "route_scene.gd", file=str(folder / "routes.json"))


def arrives(route, path):
    """As Godot's areas would judge it: by overlap at the end of a tick, and before any hazard."""
    body, (x, y) = route["level"]["body"], np.array(path).T

    def first_overlap(box):
        across = (x + body["w"] / 2 > box["x"]) & (x - body["w"] / 2 < box["x"] + box["w"])
        return np.append(across & (y + body["h"] > box["y"]) & (y < box["y"] + box["h"]), True).argmax()

    deaths = [first_overlap(box) for box in route["level"]["boxes"] if box["type"] == "hazard"]
    return bool(first_overlap(route["goal"]) < min([len(path), *deaths]))


def test_most_routes_with_some_slack_arrive_in_godot(godot, tmp_path):
    routes = [each for each in routes_in_random_levels(150) if each["slack"] >= SOME_SLACK]

    arrived = sum(map(arrives, routes, paths_in(godot, routes, tmp_path)))

    assert arrived >= 0.85 * len(routes) >= 300


@pytest.mark.parametrize("reach", [0, 9])
def test_a_character_body_jumps_off_walls_and_dashes_as_replay_does(godot, tmp_path, reach):
    walls = {"wall_jump_vx": 260, "wall_jump_vy": 380, "wall_jump_lock": 0.11, "wall_slide_speed": 70}
    dash = {"dash_speed": 500, "dash_time": 0.09, "dash_aim": "eight_way", "dash_end_speed": 150}
    played = flight(jump(**HERO | walls | dash, wall_reach=reach), engine="godot_character")
    shaft = Box(-100, -32, 200, 32), Box(-83, 0, 32, 3000), Box(51, 0, 32, 3000)
    level, draw = Level(Collider(20, 28), Place(0, 0), shaft, (), slide=Slide()), random.Random(3)
    inputs = [
        Stretch(
            draw.randint(3, 12), (1, 1, 1, -1, -1, -1)[turn % 6], bool(turn % 2), turn % 7 == 3, draw.choice((0, 1))
        )
        for turn in range(80)
    ]
    expected = replay(played, [1 / 60], inputs, level)
    profile = vars(played.profile) | {"loop": vars(played.loop)}

    [path] = paths_in(
        godot, [{"profile": profile, "level": asdict(level), "inputs": list(map(asdict, inputs))}], tmp_path
    )

    names = [each.name for each in expected.moves]
    assert min(names.count("wall_jump"), names.count("dash")) >= 3
    assert np.abs(np.array(path) - [(each.x, each.y) for each in expected.frames[1:]]).max() < 0.2
