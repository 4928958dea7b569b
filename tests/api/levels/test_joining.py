"""Rooms that become one level. Each is 64 by 48."""

import pytest

from tests.api.levels.test_asking import JUMP
from tests.api.levels.test_importing import PLAYER, codes, send
from tests.api.levels.test_moving_parts import with_fields
from tests.formats.levels.helpers import entity, ldtk, ldtk_level, painted, properties, sides, thing, zipped
from tests.support.examples import GAME, ok, save

EXIT = entity("Exit", 40, 32)


def room(name, x, y, *entities, depth=0, picture=".... .... ####"):
    return ldtk_level(name, picture, *entities) | {"iid": name, "worldX": x, "worldY": y, "worldDepth": depth}


def door(iid, to, name="Door"):
    return with_fields(entity(name, 56, 32, iid), to={"entityIid": to})


def stored(api, name="hall"):
    return ok(api.get(f"{GAME}/levels/{name}"))


WORLD = ldtk(
    room("East", 64, 0, EXIT), room("Hall", 0, 0, PLAYER), room("Corner", 128, 48), room("Attic", 0, -48, depth=1)
)


def test_rooms_that_touch_at_one_depth_are_one_level_named_after_the_one_with_the_start(api):
    save(api, "hero", JUMP)
    apart = ok(send(api, WORLD, dry_run=True))
    assert (apart["suggests_join"], len(apart["created"])) == (True, 4)

    reply = ok(send(api, WORLD, join=True))

    assert (reply["joined"], sorted(reply["created"])) == ({"hall": ["hall", "east"]}, ["attic", "corner", "hall"])
    assert (sides(stored(api)["boxes"]), reply["required"]) == ([(0, 0, 128, 16)], {"hall": ["Exit"]})
    again = ok(send(api, WORLD))
    assert (sorted(again["unchanged"]), again["suggests_join"]) == (["attic", "corner", "hall"], False)


@pytest.mark.parametrize(
    ("world", "options"),
    [
        (ldtk(room("A", 0, 0, PLAYER), room("B", 64, 0, PLAYER)), {}),
        (ldtk(room("A", -1, -1, PLAYER), room("B", -1, -1), worldLayout="LinearHorizontal"), {}),
        (WORLD, {"join": False}),
    ],
)
def test_joining_is_not_suggested_for_stages_or_once_it_is_declined(api, world, options):
    ok(send(api, world, **options))
    assert not ok(send(api, world))["suggests_join"]


@pytest.mark.parametrize("where", [{"x": 640, "y": 0}, {"x": 0, "y": 0, "depth": 1}], ids=["far", "another depth"])
def test_a_door_that_refers_to_another_is_a_link_and_its_room_is_joined(api, where):
    save(api, "hero", JUMP)
    vault = room("Vault", where["x"], where["y"], EXIT, door("b", "lever"), depth=where.get("depth", 0))
    hall = room("Hall", 0, 0, PLAYER, door("a", "b"), door("lever", "a", "Lever"))

    reply = ok(send(api, ldtk(hall, vault), join=True, goals="Exit"))

    level = stored(api)
    [link], (_, far) = level["links"], level["boxes"]
    assert (sides([link["from"]]), link["to"]) == ([(50, 16, 12, 14)], {"x": far["x"] + 56, "y": 16})
    assert (far["x"] >= 640, reply["required"]) == (True, {"hall": ["Exit"]})


def test_a_body_that_falls_out_of_the_world_does_not_land_in_a_room_below(api):
    save(api, "hero", JUMP)
    shaft = room("Shaft", 64, 0, picture="#### " * 12)
    world = ldtk(room("Hall", 0, 0, PLAYER, picture="#..# ...# ##.#"), shaft, room("Cellar", 0, 144, EXIT))
    assert ok(send(api, world, join=True))["required"] == {}


def test_joining_later_keeps_what_was_authored_in_the_first_room_and_names_the_rest(api):
    world = ldtk(room("Hall", 0, 0, PLAYER), room("West", -64, 0, EXIT, picture=".... #... ####"))
    ok(send(api, world))
    secret = {"name": "secret", "x": 20, "y": 20, "w": 4, "h": 4}
    ok(api.put(f"{GAME}/levels/hall", json=stored(api) | {"goals": [secret]}, headers={"If-Match": "*"}))

    assert codes(ok(send(api, world, join=True))) == ["level_left_behind"]

    assert stored(api)["goals"][0] == secret | {"x": 84}
    ok(api.delete(f"{GAME}/levels/west", headers={"If-Match": "*"}))
    reply = ok(send(api, world))
    assert (reply["unchanged"], reply["skipped"], codes(reply)) == (["hall"], [], [])


@pytest.mark.parametrize(
    "world",
    [
        {"maps": [{"fileName": "m0_0.tmx", "x": 0, "y": 0}, {"fileName": "m1_0.tmx", "x": 32, "y": 0}]},
        {"patterns": [{"regexp": r"m(\d+)_(\d+)\.tmx", "multiplierX": 32, "multiplierY": 32, "offsetX": -7}]},
    ],
    ids=["maps", "patterns"],
)
def test_a_tiled_world_joins_its_maps_whose_ids_are_their_own(api, world):
    def one(*things):
        return painted({"Ground": ". . / 1 1"}, things=things)

    gate = thing(1, "Portal", 16, 0, inside=properties(to="Side door"))
    maps = {"m0_0.tmx": one(gate, thing(2, "Player", 0, 0)), "m1_0.tmx": one(thing(1, "Side door", 16, 0))}

    assert ok(send(api, zipped(maps | {"all.world": world}), join=True, name="all"))["created"] == ["all"]

    level = stored(api, "all")
    assert (sides(level["boxes"]), [each["to"] for each in level["links"]]) == ([(0, 0, 64, 16)], [{"x": 56, "y": 16}])
    assert [(each["name"], each["x"]) for each in level["goals"]] == [("Portal", 16), ("Side door", 48)]
    placed(api, 40, name="all")
    moved = zipped({f"maps/{name}": each for name, each in (maps | {"all.world": world}).items()})
    assert codes(ok(send(api, moved, name="all"))) == []
    assert "whole world" in ok(send(api, maps["m0_0.tmx"], name="all"))["skipped"][0]["reason"]


def placed(api, *columns, name="hall"):
    goals = [{"name": f"g{x}", "x": x, "y": 20, "w": 4, "h": 4} for x in columns]
    ok(api.put(f"{GAME}/levels/{name}", json=stored(api, name) | {"goals": goals}, headers={"If-Match": "*"}))


def columns(api):
    return [goal["x"] for goal in stored(api)["goals"] if goal["w"] == 4]


def test_what_was_authored_follows_its_own_room(api):
    def world(**xs):
        return ldtk(room("Hall", 0, 0, PLAYER), *(room(name, x, 0) for name, x in xs.items()))

    ok(send(api, world(A=-64, B=64), join=True))
    placed(api, 10, 84, 158)

    assert codes(ok(send(api, world(B=64, A=128)))) == []
    assert columns(api) == [138, 20, 94]
    assert codes(ok(send(api, world(B=64)))) == ["room_gone"]


def test_a_room_that_widens_pushes_only_what_is_behind_its_door(api):
    def world(picture):
        return ldtk(
            room("Hall", 0, 0, PLAYER, door("a", "b"), picture=picture), room("Vault", 0, 0, door("b", "a"), depth=1)
        )

    ok(send(api, world(".... .#.. ####"), join=True))
    vault = stored(api)["boxes"][-1]["x"]
    placed(api, 20, vault + 20)

    ok(send(api, world("...... .#.... ######")))

    assert (columns(api), [link["name"] for link in stored(api)["links"]]) == ([20, vault + 52], ["Door", "Door-2"])


@pytest.mark.both_databases
def test_a_joined_level_keeps_its_name_and_options_when_its_first_room_is_renamed(api):
    ok(send(api, ldtk(room("Hall", 0, 0, PLAYER), room("East", 64, 0, EXIT)), join=True, scale=2))
    reply = ok(send(api, ldtk(room("Hall", 0, 0, PLAYER) | {"identifier": "Lobby"}, room("East", 64, 0, EXIT))))
    assert (reply["created"], reply["unchanged"]) == ([], ["hall"])
