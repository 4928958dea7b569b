"""The add-on's level export, in real Godot."""

import json

import pytest

from tests.support.examples import GAME, ok

POINTS = [(x + 2, y + 2) for x in range(0, 300, 4) for y in range(-120, 48, 4)]  # the middles of 4 px squares
RAMP = {"x": 128, "y": 0, "w": 16, "h": 16}


@pytest.fixture(scope="module")
def exported(godot, tmp_path_factory):
    path = tmp_path_factory.mktemp("export") / "cave.json"
    answer = godot.play("", script="level_scene.gd", path=str(path), points=POINTS)
    assert answer["error"] == 0
    return json.loads(path.read_text()), answer


def holds(box, x, y):
    return box["x"] < x < box["x"] + box["w"] and box["y"] < -y < box["y"] + box["h"]


def test_the_boxes_cover_just_what_godots_physics_finds(exported):
    level, answer = exported
    boxes = [box for box in level["boxes"] if box.get("type") != "hazard"]
    found = {point for point, hit in zip(POINTS, answer["hits"], strict=True) if hit}

    covered = {point for point in POINTS if any(holds(box, *point) for box in boxes)}

    assert len(found) > 400
    assert [point for point in found ^ covered if not holds(RAMP, *point)] == []


def test_it_tells_the_player_goals_hazards_and_one_way_tiles_apart(exported):
    level, _ = exported

    def typed(kind):
        return sorted(tuple(box[side] for side in "xywh") for box in level["boxes"] if box.get("type") == kind)

    assert (level["body"], level["start"]) == ({"w": 12, "h": 24}, {"x": 24, "y": 0})
    assert level["goals"] == [
        {"name": "Exit", "x": 160, "y": 0, "w": 16, "h": 32, "optional": True},
        {"name": "Podium", "x": 191, "y": 63, "w": 18, "h": 18, "optional": True},  # a pixel out from its solid
    ]
    assert typed("hazard") == [(96, 0, 16, 16), (176, -44, 16, 8)]
    assert typed("one_way") == [(48, 32, 32, 16), (48, 48, 32, 16)]
    assert (16, -32, 160, 32) in typed(None)
    assert [box for box in typed(None) if 128 <= box[0] < 144 and box[1] == 0] == [
        (128 + 4 * step, 0, 4, 2 + 4 * step) for step in range(4)
    ]


def test_a_scene_outside_the_tree_lacks_only_the_scenes_placed_as_tiles_and_says_where(exported):
    level, answer = exported

    assert [box for box in level["boxes"] if box not in answer["outside"]["boxes"]] == [
        {"x": 244, "y": -28, "w": 8, "h": 8}
    ]
    [places] = (each["places"] for each in answer["outside"]["warnings"] if each["code"] == "scene_tile")
    assert places == [{"x": 240, "y": -32, "w": 16, "h": 16}]


def test_the_server_takes_the_file_and_passes_on_where_its_slopes_are(exported, api):
    level, _ = exported
    ok(api.put(f"{GAME}/levels/as-it-is", json=level), 201)

    reply = ok(api.post(f"{GAME}/levels/import?name=cave&scale=16", content=json.dumps(level)))

    warning, loose, _no_player = reply["warnings"]
    assert (loose["code"], loose["places"]) == ("loose_body", [{"x": 30.75, "y": 0, "w": 1, "h": 1}])
    assert (reply["created"], warning["code"]) == (["cave"], "slope")
    assert warning["places"] == [{"x": 8, "y": 0, "w": 1, "h": 1}, {"x": 24.375, "y": 0.625, "w": 1.25, "h": 1.25}]
    assert ok(api.get(f"{GAME}/levels/cave"))["body"] == {"w": 0.75, "h": 1.5}
