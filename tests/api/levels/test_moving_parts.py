"""Movers, springs, ladders and slopes, from an editor's file."""

import pytest

from tests.api.levels.test_asking import DATA, JUMP, START, asked, imported, is_reached
from tests.api.levels.test_importing import CAVE, PLAYER, cave, codes, edit, send
from tests.formats.levels.helpers import entity, painted, properties, sides, thing
from tests.support.examples import GAME, ok

FIRST_OPTIONS = ("solid", "one_way", "hazard", "ladder", "start", "goals", "profiles", "scale", "body")
GROUND = {"Ground": ". . . . . . / . . . . . . / 1 1 1 1 1 1"}


def with_fields(placed, **fields):
    return placed | {"fieldInstances": [{"__identifier": name, "__value": value} for name, value in fields.items()]}


def line(number, name, x, y, points, tag="polyline"):
    return thing(number, name, x, y, (0, 0), f'<{tag} points="{points}"/>')


def lift(**values):
    return thing(1, "Lift", 16, 16, (32, 8), properties(speed=20.0, **values))


def test_an_ldtk_entity_goes_through_its_points_and_back(api):
    ledge = with_fields(
        entity("Ledge", 24, 32) | {"__grid": [1, 1]}, stops=[{"cx": 3, "cy": 1}, {"cx": 3, "cy": 0}], speed=16
    )
    doubts, answer = asked(api, cave(PLAYER, ledge))

    [mover] = imported(api, cave(PLAYER, ledge), **answer, scale=16)["movers"]

    assert (doubts, sides(mover["boxes"])) == ({"Ledge": "movers"}, [(1.125, 1, 0.75, 0.875)])
    assert mover["path"] == [[0, 0, 0], [2, 2, 0], [3, 2, 1], [4, 2, 0], [6, 0, 0]]


THERE_AND_BACK = [[0, 0, 0], [2, 40, 0], [4, 0, 0]]


@pytest.mark.parametrize(
    ("things", "path"),
    [
        ([lift(), line(2, "", 32, 20, "0,0 40,0")], THERE_AND_BACK),
        ([lift(way=[2]), line(2, "", 0, 0, "0,0 40,0")], THERE_AND_BACK),
        ([lift(way="rail"), line(2, "rail", 0, 0, "0,0 40,0")], THERE_AND_BACK),
        ([lift(to=[2]), thing(2, "", 72, 20, (0, 0), "<point/>")], THERE_AND_BACK),
        ([lift(), line(2, "", 2, 20, "0,0 70,0")], [[0, 0, 0], [2, 40, 0], [5.5, -30, 0], [7, 0, 0]]),
        (
            [lift(way=[2]), line(2, "", 32, 20, "0,0 40,0 40,-30", "polygon")],
            [[0, 0, 0], [2, 40, 0], [3.5, 40, 30], [6, 0, 0]],
        ),
    ],
    ids=["on it", "by id", "by name", "a point", "midway", "a loop"],
)
def test_a_tiled_object_follows_its_line_which_is_no_terrain(api, things, path):
    solid = "Ground,Things" if "way" in things[0] else "Ground"
    level = imported(api, painted(GROUND, things=[START, *things]), solid=solid, start="Player", movers="Lift")

    assert level["movers"] == [{"name": "Lift-1", "boxes": [{"x": 16, "y": 24, "w": 32, "h": 8}], "path": path}]
    assert (len(level["boxes"]), "polygons" in level) == (1, False)


def test_a_mover_may_be_a_hazard_and_is_never_fixed_in_silence(api):
    file = painted(GROUND, things=[START, lift(), line(2, "path", 32, 20, "0,0 40,0")])
    assert imported(api, file, movers="Lift", hazard="Lift")["movers"][0]["boxes"][0]["type"] == "hazard"
    assert ok(send(api, file, name="cave", movers="Lift"))["unchanged"] == ["cave"]
    assert codes(ok(send(api, file, name="cave", solid="Ground,Lift"))) == ["mover_fixed"]


def test_a_path_that_the_file_lacks_is_asked_for_until_it_is_authored_and_then_follows_its_object(api):
    file = (DATA / "moving-platform.tmx").read_text()
    for _ in range(2):
        assert codes(ok(send(api, file, name="cave", movers="MovingPlatform"))) == ["mover_without_path"]
    assert not is_reached(api)
    path = [[0, 0, 0], [2, 120, 0], [4, 0, 0]]
    edit(api, movers=[ok(api.get(CAVE))["movers"][0] | {"path": path}])
    assert is_reached(api)

    reply = ok(send(api, file.replace('x="32" y="32"', 'x="36" y="32"'), name="cave"))

    [mover] = ok(api.get(CAVE))["movers"]
    assert (mover["boxes"][0]["x"], mover["path"], codes(reply)) == (36, path, [])


def test_a_speed_that_the_file_lacks_is_said_and_can_be_given(api):
    ledge = with_fields(entity("Ledge", 24, 32) | {"__grid": [1, 1]}, to={"cx": 3, "cy": 1}, speed=1.5)
    strong = with_fields(entity("Pad", 56, 32, "strong"), force=-480)
    file = cave(PLAYER, ledge, entity("Pad", 40, 32), strong)

    reply = ok(send(api, file, movers="Ledge", springs="Pad", scale=16))
    assert codes(reply) == ["mover_without_speed", "spring_without_speed"]
    assert [each["vy"] for each in ok(api.get(CAVE))["springs"]] == [30]

    assert codes(ok(send(api, file, mover_speed=4, spring_speed=20))) == []
    level = ok(api.get(CAVE))
    assert (sorted(each["vy"] for each in level["springs"]), level["movers"][0]["path"][-1][0]) == ([20, 30], 1)


def test_only_a_number_that_is_called_a_speed_is_one(api):
    pad = thing(3, "Spring", 64, 16, inside=properties(velocityX=-300.0, velocityY=500.0))
    raft = thing(1, "Lift", 16, 16, (32, 8), properties(animationSpeed=12.0, speed=20.0))
    file = painted(GROUND, things=[START, raft, line(2, "", 32, 20, "0,0 40,0"), pad])

    level = imported(api, file, **asked(api, file)[1])

    assert (level["movers"][0]["path"], level["springs"][0]["vx"], level["springs"][0]["vy"]) == (
        THERE_AND_BACK,
        -300,
        500,
    )


def test_a_ladder_is_climbed_and_a_level_stored_with_links_for_it_loses_them(api):
    file = cave(entity("Player", 8, 112), entity("Exit", 72, 16), picture="..... " + "..H## " * 6 + "#####")
    level = imported(api, file)
    routes = ok(api.post("/v1/physics/routes", json={"profile": JUMP, "level": "game/cave"}))
    assert ("climb" in routes["goals"][0]["moves"], sides(level["ladders"])) == (True, [(32, 16, 16, 96)])

    export = ok(api.get(f"{GAME}/export"))
    [old] = export["levels"]
    origin = old["imported"]
    del origin["rooms"], origin["is_complete"]
    origin["options"] = {key: origin["options"][key] for key in FIRST_OPTIONS}
    for each in (old, origin["made"]):
        each["links"] = [{"name": "ladder", "from": each.pop("ladders")[0], "to": {"x": 40, "y": 112}}]
    ok(api.post(f"{GAME}/import", json=export))
    assert "ladders" not in ok(api.get(CAVE))

    again = imported(api, file)
    assert (again["links"], again["ladders"]) == ([], level["ladders"])


@pytest.mark.parametrize("width", [12, 20])
def test_a_ladder_that_is_drawn_through_a_floor_is_climbed_through_it_but_not_into_the_ground(api, width):
    ladder, player = entity("Ladder", 24, 84, size=(16, 52)), entity("Player", 52, 80, size=(width, 14))
    file = cave(ladder, player, entity("Exit", 56, 32), picture="#...# #...# ##### #...# #...# #####")

    assert codes(ok(send(api, file))) == ["ladder_through_floor"]

    assert is_reached(api)
    solids = sides(ok(api.get(CAVE))["boxes"])
    assert [any(x < 24 < x + w and y < at < y + h for x, y, w, h in solids) for at in (15, 56)] == [True, False]


def test_a_slope_is_walked_up_by_a_body_that_can_hardly_jump(api):
    ramp = line(1, "Ground", 16, 32, "0,0 64,-32 80,-32 80,0", "polygon")
    start, goal = thing(2, "Player", 30, 8, (8, 16)), thing(3, "Exit", 84, -16, (8, 16))
    imported(api, painted(GROUND, things=[ramp, start, goal]))

    weak = JUMP | {"params": JUMP["params"] | {"v0": 10}}
    assert ok(api.post("/v1/physics/routes", json={"profile": weak, "level": "game/cave"}))["goals"][0]["reached"]
