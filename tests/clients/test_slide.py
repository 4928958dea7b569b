"""`slide`, movers and springs, against move_and_slide in real Godot, with seeded random levels and inputs."""

import json
from dataclasses import asdict

import numpy as np
import pytest

from hangtime.physics.character.replay import replay
from hangtime.physics.routes.search import find_routes
from tests.physics.examples import Dice
from tests.physics.hills import controller, flight_with, hard_hills, hills, level_of, random_inputs


def played_in(godot, folder, cases):
    """Each case is a controller, a level's JSON and inputs."""
    asked = [numbers | {"level": level, "inputs": list(map(asdict, inputs))} for numbers, level, inputs in cases]
    (folder / "cases.json").write_text(json.dumps(asked))
    return godot.play("slide", "slide_scene.gd", file=str(folder / "cases.json"))


@pytest.mark.parametrize(("settings", "share"), [(False, 0.9), (True, 0.8)])
def test_five_seconds_of_random_play_stay_within_a_tenth_of_a_pixel(godot, tmp_path, settings, share):
    """Godot computes in 32 bits, so now and then a body that is wedged in a corner leaves it differently."""
    cases = [
        (controller(dice), hills(dice, settings=settings), random_inputs(dice, 300)) for dice in map(Dice, range(100))
    ]
    alike = 0
    for (numbers, level, inputs), real in zip(cases, played_in(godot, tmp_path, cases), strict=True):
        frames = replay(flight_with(**numbers), [1 / 60], inputs, level_of(level)).frames[1:]
        x, y, on_floor = np.array(real["path"]).T
        is_near = np.hypot(x - [each.x for each in frames], y - [each.y for each in frames]).max() < 0.1
        alike += is_near and on_floor.tolist() == [each.grounded for each in frames]

    assert alike >= share * len(cases)


def test_routes_with_some_slack_arrive(godot, tmp_path):
    cases, goals = [], []
    for numbers, level in (hard_hills(Dice(seed)) for seed in range(25)):
        for goal in find_routes(flight_with(**numbers), 60, level_of(level)).goals:
            if goal.reached and goal.slack >= 0.1:
                cases.append((numbers, level, goal.legs[0].inputs))
                goals.append(goal.name)

    arrived = sum(name in real["goals"] for name, real in zip(goals, played_in(godot, tmp_path, cases), strict=True))

    assert arrived >= 0.95 * len(goals) >= 60
