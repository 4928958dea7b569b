import json
from pathlib import Path

import pytest

from tests.cli.terminal import as_json, error_of, printed
from tests.support.examples import HERO, LEVEL, ok

JUMP = "--v0 13 --gravity-up 30 --run-speed 8"


@pytest.fixture
def cave(desk):
    Path("cave.json").write_text(json.dumps(LEVEL))


def test_the_inputs_that_routes_prints_can_be_replayed_with_no_server(cave):
    route = printed(f"level routes cave.json {JUMP} --fps 30").splitlines()[-1].removeprefix("exit: ")

    assert printed(f"replay {route} --level cave.json {JUMP} --fps 30").endswith("Goals touched: exit.\n")


def test_a_route_names_its_moves_and_its_keys_can_be_replayed(desk):
    boxes = [{"x": 0, "y": -1, "w": 4, "h": 1}, {"x": 13, "y": -1, "w": 6, "h": 1}]
    parts = {
        "ladders": [{"x": 17, "y": 0, "w": 1, "h": 9}],
        "goals": [{"name": "exit", "x": 17, "y": 8, "w": 1, "h": 1}],
    }
    Path("far.json").write_text(json.dumps(LEVEL | {"boxes": boxes} | parts))
    options = f"{JUMP} --dash-speed 20 --dash-time 0.2 --fps 30"

    _, row, *_, route = printed(f"level routes far.json {options}").splitlines()

    assert "dash" in row
    assert "climb" in row
    assert printed(f"replay {route.removeprefix('exit: ')} --level far.json {options}").endswith("touched: exit.\n")


def test_a_stored_level_is_searched_with_a_stored_profile(project):
    ok(project.put("/profiles/hero", json=HERO))
    ok(project.put("/levels/cave", json=LEVEL))

    assert as_json("level routes cave --profile hero --fps 144")["goals"][0]["reached"]
    assert "Platforms reached: 1 of 2." in printed("level routes cave@1 --profile hero@1 --fps 30")


def test_inputs_are_played_on_flat_ground(desk):
    frames = as_json(f"replay left:30,wait:3 JUMP:1 --start 2,0 {JUMP}")["frames"]

    assert (len(frames), frames[-1]["x"], frames[-1]["vy"]) == (35, pytest.approx(2 - 4), 13 - 30 / 60)


def test_a_dash_and_a_ladder_have_keys_and_the_moves_are_printed(desk):
    Path("tower.json").write_text(json.dumps(LEVEL | {"ladders": [{"x": 3, "y": 0, "w": 1, "h": 9}]}))
    line = f"replay dash:6 up:30 down:15 jump+left:1 --level tower.json {JUMP} --dash-speed 25 --dash-time 0.1"

    climbed = as_json(line)["frames"][51]

    assert (climbed["x"], climbed["y"]) == pytest.approx((1 + 25 * 0.1, 8 * 15 / 60))
    assert "Moves: dash in frame 1, climb in frame 7, jump in frame 52." in printed(line)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (f"replay fly:3 {JUMP}", "right+jump:20"),
        (f"replay left+right:3 {JUMP}", "left or right"),
        (f"replay jump:3 --start 4 {JUMP}", "X,Y"),
        ("replay jump:3", "--profile"),
        (f"level routes cave {JUMP}", "--project"),
        (f"level routes cove.json {JUMP}", "cove.json"),
    ],
)
def test_a_mistake_is_named(cave, line, said):
    assert said in error_of(line)
