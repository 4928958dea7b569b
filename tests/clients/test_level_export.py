"""The add-on's level export, in real Godot."""

import json

import pytest
import shapely

from tests.support.examples import GAME, ok

POINTS = [(x + 2, y + 2) for x in range(0, 700, 4) for y in range(-120, 120, 4)]  # the middles of 4 px squares


@pytest.fixture(scope="module")
def exported(godot, tmp_path_factory):
    path = tmp_path_factory.mktemp("export") / "cave.json"
    answer = godot.play("", script="level_scene.gd", path=str(path), points=POINTS)
    assert answer["error"] == 0
    return json.loads(path.read_text()), answer


def outline(shape):
    if "points" in shape:
        return shapely.Polygon(shape["points"])
    x, y, radius = shape["x"], shape["y"], shape.get("radius", 0)
    corners = [(x + dx, y + dy) for dx in (radius, shape["w"] - radius) for dy in (radius, shape["h"] - radius)]
    return shapely.MultiPoint(corners).convex_hull.buffer(radius) if radius else shapely.MultiPoint(corners).envelope


def test_the_shapes_cover_just_what_godots_physics_finds(exported):
    level, answer = exported
    shapes = [outline(each) for each in level["boxes"] + level["polygons"] if each.get("type") != "hazard"]
    terrain = shapely.union_all(shapes)
    found = {point for point, hit in zip(POINTS, answer["hits"], strict=True) if hit}

    covered = {(x, y) for x, y in POINTS if shapely.contains_xy(terrain, x, -y)}

    assert len(found) > 800
    assert [(x, y) for x, y in found ^ covered if terrain.boundary.distance(shapely.Point(x, -y)) > 0.2] == []


def test_it_tells_the_player_goals_hazards_and_one_way_tiles_apart(exported):
    level, _ = exported

    def typed(kind):
        return sorted(tuple(box[side] for side in "xywh") for box in level["boxes"] if box.get("type") == kind)

    assert (level["body"], level["start"]) == ({"w": 12, "h": 24, "radius": 6}, {"x": 24, "y": 0})  # with its ray
    assert (level["collisions"], level["slide"]) == ("slide", {"floor_snap_length": 4, "floor_max_angle_deg": 60})
    assert level["goals"] == [
        {"name": "Exit", "x": 160, "y": 0, "w": 16, "h": 32, "optional": True},
        {"name": "Podium", "x": 191, "y": 63, "w": 18, "h": 18, "optional": True},  # a pixel out from its solid
        {"name": "Flags", "x": 32, "y": 80, "w": 16, "h": 32, "optional": True},
        {"name": "Flags-2", "x": 96, "y": 80, "w": 16, "h": 16, "optional": True},
        {"name": "Ring", "x": 590, "y": 90, "w": 20, "h": 20, "radius": 10, "optional": True},
    ]
    assert level["springs"] == [{"name": "Pad", "x": 592, "y": 0, "w": 16, "h": 4, "vy": 400}]
    assert typed("hazard") == [(96, 0, 16, 16), (176, -44, 16, 8), (320, -64, 16, 16)]
    assert typed("one_way") == [(48, 32, 32, 16), (48, 48, 32, 16)]
    assert (16, -32, 160, 32) in typed(None)
    assert {"x": 390, "y": 10, "w": 20, "h": 20, "radius": 10} in level["boxes"]
    assert [[128, 0], [144, 0], [144, 16]] in [sorted(each["points"]) for each in level["polygons"]]


def test_a_segment_is_a_thin_box_below_its_line(exported):
    assert {"x": 620, "y": 40 - 1 / 16, "w": 40, "h": 1 / 16} in exported[0]["boxes"]


def test_an_export_from_ready_has_the_scenes_placed_as_tiles(exported):
    level, answer = exported

    assert answer["from_ready"]["boxes"] == level["boxes"]


def test_it_does_not_guess_between_two_characters(godot):
    with pytest.raises(AssertionError, match="no one body with a collision shape is the player"):
        godot.play("", script="level_scene.gd", rival=True, path="user://none.json", points=[])


def test_a_scene_outside_the_tree_lacks_only_the_scenes_placed_as_tiles_and_says_where(exported):
    level, answer = exported

    assert [box for box in level["boxes"] if box not in answer["outside"]["boxes"]] == [
        {"x": 244, "y": -28, "w": 8, "h": 8}
    ]
    [places] = (each["places"] for each in answer["outside"]["warnings"] if each["code"] == "scene_tile")
    assert places == [{"x": 240, "y": -32, "w": 16, "h": 16}]


def test_the_server_takes_the_file_and_passes_on_what_was_left_out(exported, api):
    level, _ = exported
    ok(api.put(f"{GAME}/levels/as-it-is", json=level), 201)

    reply = ok(api.post(f"{GAME}/levels/import?name=cave&scale=16", content=json.dumps(level)))

    warnings = {each["code"]: each["places"] for each in reply["warnings"]}
    assert (reply["created"], list(warnings)) == (["cave"], ["loose_body", "body_shape", "no_player"])
    assert warnings["loose_body"] == [{"x": 30.75, "y": 0, "w": 1, "h": 1}]
    assert ok(api.get(f"{GAME}/levels/cave"))["body"] == {"w": 0.75, "h": 1.5, "radius": 0.375}
