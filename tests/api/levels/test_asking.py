"""An import takes what is sure and asks about the rest. Each file in `data` is small enough to work out by hand."""

import json
from pathlib import Path

import pytest

from tests.api.levels.test_importing import CAVE, PLAYER, cave, codes, send
from tests.formats.levels.helpers import entity, painted, properties, sides, thing, tile, zipped
from tests.support.examples import GAME, faults, ok, refused

DATA = Path(__file__).with_name("data")
JUMP = {"kind": "jump", "unit": "px", "params": {"v0": 280, "gravity_up": 900, "run_speed": 100}}
START = thing(900, "Player", 0, 0)
MOTION = f'<properties><property name="ride" type="class">{properties(speed=40.0)}</property></properties>'


def asked(api, file, **options):
    """The suggestion for each name in doubt, and the options that answer them."""
    problem = refused(send(api, file, name="cave", **options), 422, "undecided_names")
    answer = {role: ",".join(names) for role, names in problem["suggested"].items()}
    return {each["name"]: " ".join(each["suggested"]) for each in problem["undecided"]}, answer


def imported(api, file, **options):
    ok(send(api, file, name="cave", **options))
    return ok(api.get(CAVE))


def is_reached(api):
    [goal] = ok(api.post("/v1/physics/routes", json={"profile": JUMP, "level": "game/cave", "fps": 60}))["goals"]
    return goal["reached"]


WALLED = [(0, 0, 96, 16), (0, 16, 16, 64), (80, 16, 16, 64)]
BANKS = [(0, 0, 32, 16), (192, 0, 32, 16)]


@pytest.mark.parametrize(
    ("name", "doubts", "solids", "others", "reached"),
    [
        ("lava-layer.tmx", {}, BANKS, {"hazard": [(32, 0, 160, 16)]}, False),
        ("enum-tags.ldtk", {}, [(0, 0, 96, 16)], {}, True),
        ("goal-end.tmx", {}, [(0, 0, 96, 16)], {}, True),
        ("water.ldtk", {"Water": "ignore"}, BANKS, {}, False),
        ("platform-value.ldtk", {"Platform": "one_way"}, WALLED, {"one_way": [(16, 32, 64, 16)]}, True),
        ("collidable.tmx", {"platform": "one_way"}, [(0, 0, 96, 16)], {"one_way": [(48, 32, 32, 16)]}, True),
        ("layer-and-property.tmx", {"Background/collides": "ignore"}, [(0, 0, 96, 16)], {}, True),
        ("moving-platform.tmx", {"MovingPlatform": "movers"}, BANKS, {}, False),
        (
            "unnamed-terrain.ldtk",
            {"Platform": "one_way", "Tiles=1": "solid"},
            [(0, 0, 224, 16)],
            {"one_way": [(96, 32, 32, 8)]},
            True,
        ),
        (
            "tile-ids.tmx",
            {"Collision/art:0": "solid", "Collision/art:1": "one_way"},
            WALLED,
            {"one_way": [(16, 32, 64, 16)]},
            True,
        ),
    ],
)
def test_with_no_options_a_file_is_right_or_is_asked_about_once(api, name, doubts, solids, others, reached):
    file, answer = (DATA / name).read_bytes(), {}
    plan = ok(send(api, file, name="cave", dry_run=True))
    assert [each["name"] for each in plan["undecided"]] == list(doubts)
    if doubts:
        found, answer = asked(api, file)
        assert (found, ok(api.get(f"{GAME}/levels"))["items"]) == (doubts, [])

    level = imported(api, file, **answer)

    assert (sides(level["boxes"]), level["boxes"]) == (solids, plan["levels"][0]["boxes"])
    assert {kind: found for kind in ("one_way", "hazard") if (found := sides(level["boxes"], kind))} == others
    assert is_reached(api) == reached
    assert ok(send(api, file, name="cave"))["unchanged"] == ["cave"]


FLOOR = (0, 0, 32, 16)


@pytest.mark.parametrize(
    ("name", "options", "solids"),
    [
        ("tiled-1.1.json", {}, [(0, 0, 64, 16)]),
        ("object-overrides-tile.tmx", {"solid": "Floor,collides"}, [FLOOR]),
        ("scaled-offset.tmx", {"solid": "Floor,Crate"}, [FLOOR, (160, 48, 64, 64)]),
        ("big-tiles.ldtk", {"solid": "Ground"}, [(0, 0, 64, 32)]),
        ("enum-tags.ldtk", {"solid": "Solid"}, [(0, 0, 96, 16)]),
        ("layer-and-property.tmx", {"solid": "Ground/collides"}, [(0, 0, 96, 16)]),
        ("lava-layer.tmx", {"solid": "collides", "hazard": "Lava"}, BANKS),
        ("tile-ids.tmx", {"solid": "Collision", "one_way": "gid:2"}, WALLED),
    ],
)
def test_the_editors_own_rules_are_followed(api, name, options, solids):
    assert sides(imported(api, (DATA / name).read_bytes(), start="Player", **options)["boxes"]) == solids


def test_a_capsule_has_a_flat_top(api):
    [pill] = imported(api, (DATA / "capsule.tmx").read_bytes(), solid="Floor,Pill")["polygons"]
    assert sorted(x for x, y in pill["points"] if y >= 60) == [116, 244]


def test_an_old_ldtk_file_is_refused_by_its_version(api):
    assert "LDtk 0.6.0" in refused(send(api, (DATA / "ldtk-0.6.ldtk").read_bytes()), 422)["detail"]


def test_a_suggestion_stays_short_however_many_names_there_are(api):
    tiles = [tile(n, "solid", img=f"stone_wall_{n}.png") for n in range(400)]
    things = [START, *(thing(n, f"Goo{n}", 16 * n, 0) for n in range(1, 400))]
    file = painted({"Art": ". " * 400 + "/" + " ".join(str(n + 1) for n in range(400))}, *tiles, things=things)
    file = file.replace('name="Art"', 'name="Main"')

    doubts, answer = asked(api, file)

    assert (doubts, answer["solid"], answer["start"]) == ({"Things": "ignore"}, "solid", "Player")
    assert sides(imported(api, file, **answer)["boxes"]) == [(0, 0, 6400, 16)]


@pytest.mark.parametrize(
    ("layers", "tiles", "doubts"),
    [
        ({"Ground": ". . . / 1 2 1 / 3 3 3", "Background": "4 4 4 / . . . / . . ."}, (), {}),
        ({"Main": ". . . / . 2 . / 1 1 1"}, (tile(0, "solid"), tile(1, slope="0_2")), {"slope=0_2": "solid"}),
        ({"Ground": ". . . / . . . / 1 1 1", "Spawns": ". . . / 2 . 3 / . . ."}, (), {"Spawns": "ignore"}),
        ({"Platforms": ". . . / . . . / 1 2 1"}, (), {}),
        ({"Tile Layer 1": ". . . / . . . / 1 1 1"}, (), {}),
        ({"Tile Layer 1": ". . . / . . . / 1 2 1"}, (), {"Tile Layer 1": "solid"}),
        ({"Ground": ". 2 3 / . . . / 1 1 1"}, (), {"Ground/art:1-2": "solid"}),
        ({"Ground": ". . . / . . . / 1 2 1"}, (tile(1, kind="Goo"),), {"Goo": "solid"}),
        ({"Ground": ". . . / . . . / 1 1 1", "Goo": ". . . / . . 2 / . . ."}, (), {"Goo": "ignore"}),
        ({"Ground": ". . . / . 1 1 / 1 1 1", "Collision": ". . . / . . . / 2 2 2"}, (), {"Ground": "ignore"}),
        ({"Walls": ". . . / . . . / 1 1 1", "FakeWalls": ". . . / . . 1 / . . ."}, (), {"FakeWalls": "ignore"}),
        (
            {"Main": ". . . / . . . / 1 . 1", "Water": ". . . / . . . / . 1 ."},
            (tile(0, "collides"),),
            {"Water": "ignore"},
        ),
    ],
    ids=str,
)
def test_what_is_in_doubt_in_a_map(api, layers, tiles, doubts):
    plan = ok(send(api, painted(layers, *tiles, things=[START]), dry_run=True))
    assert {each["name"]: each["suggested"][0] for each in plan["undecided"]} == doubts


@pytest.mark.parametrize(
    ("layer", "odd_tile", "odd_thing", "doubt"),
    [
        ("Lava", tile(1, "light"), "", {"light": "hazard"}),
        ("Walls", tile(1, "castsShadow"), "", {"castsShadow": "solid"}),
        ("Walls", tile(1, kind="Slime"), "", {"Slime": "solid"}),
        ("Walls", tile(1, "collideUp"), "", {"collideUp": "one_way"}),
        ("Walls", tile(1, bounce=1.5), "", {"bounce=1.5": "springs"}),
        ("Walls", tile(1, effect="kill"), "", {"effect=kill": "hazard"}),
        ("Walls", tile(1, behaviour="OneWay"), "", {"behaviour=OneWay": "one_way"}),
        ("Walls", tile(1, collideDown=False), "", {"collideDown=false": "one_way"}),
        ("Art", "", thing(1, "Wall", 16, 0, inside=properties(moveX=64.0)), {"Wall": "movers"}),
        ("Art", "", thing(1, "Wall", 16, 0, inside=properties(movement="level")), {"Wall": "movers"}),
        ("Art", "", thing(1, "Wall", 16, 0, inside=MOTION), {"Wall": "movers"}),
        ("Art", "", thing(1, "PiranhaPlant", 16, 0, inside=properties(damage=1.0)), {"damage=1": "hazard"}),
        ("Art", "", thing(1, "", 16, 16).replace("<object", '<object gid="3"'), {"art:2": "ignore"}),
        ("Art", "", thing(1, "SkyPlatform", 16, 0), {"SkyPlatform": "one_way"}),
        ("Art", "", thing(1, "EnemySpikes", 16, 0), {"EnemySpikes": "hazard"}),
        ("Art", "", thing(1, "PlayerFence", 16, 0), {"PlayerFence": "ignore"}),
        ("Art", "", thing(1, "Wall", 16, 0, inside=properties("instakill")), {"instakill": "solid"}),
        ("Art", "", thing(1, "Wall", 16, 0, inside=properties(endX=64.0)), {"Wall": "movers"}),
    ],
    ids=lambda each: next(iter(each)) if isinstance(each, dict) else "",
)
def test_one_word_neither_drops_nor_settles_what_another_name_says(api, layer, odd_tile, odd_thing, doubt):
    file = painted({"Ground": ". . / 1 1", layer: ". 2 / . ."}, odd_tile, things=[START, odd_thing])
    assert asked(api, file)[0] == doubt


def test_the_answer_alone_is_enough_and_what_is_sure_is_added(api):
    level = imported(api, (DATA / "platform-value.ldtk").read_bytes(), one_way="Platform")
    assert (sides(level["boxes"]), len(level["goals"])) == (WALLED, 1)


def test_a_name_that_is_new_to_the_file_is_taken_or_asked_about(api):
    imported(api, cave())
    assert sides(imported(api, cave(picture=".... .... ###^"))["boxes"], "hazard") == [(48, 0, 16, 16)]
    later = cave(PLAYER, entity("Goo", 40, 32))

    assert asked(api, later)[0] == {"Goo": "ignore"}

    assert sides(imported(api, later, hazard="spikes,Goo")["boxes"], "hazard") == [(34, 16, 12, 14)]


def test_a_new_tile_of_a_listed_layer_is_not_taken_for_granted(api):
    layers = {"Ground": ". . / 1 2"}
    imported(api, painted(layers, things=[START]))
    level = imported(api, painted(layers, tile(1, kind="Lava"), things=[START]))
    assert sides(level["boxes"], "hazard") == [(16, 0, 16, 16)]


def test_with_solid_nothing_is_guessed_or_asked_but_what_is_left_out_is_named(api):
    file = cave(PLAYER, entity("Goo", 40, 32), entity("Enemy", 56, 32), picture=".... .... ###^")
    for options in ({"solid": "wall", "start": "Player"}, {}):
        reply = ok(send(api, file, **options))
        assert codes(reply) == ["names_left_out", "enemies_left_out"]
        assert "`Goo`, `spikes`" in reply["warnings"][0]["detail"]
    assert codes(ok(send(api, file, ignore="Goo,spikes,Enemy"))) == []


def test_a_name_that_loses_to_another_is_a_warning_unless_that_is_plainly_meant(api):
    def warned(layers, **options):
        file = painted(layers, tile(0, "collides"), things=[START])
        return [
            each["detail"]
            for each in ok(send(api, file, dry_run=True, start="Player", **options))["warnings"]
            if each["code"] == "name_overruled"
        ]

    both = {"solid": "collides", "hazard": "Lava"}
    assert warned({"Ground": ". . . / 1 . .", "Lava": ". . . / . 1 1"}, **both) == []
    assert "`Lava/collides`" in warned({"Ground": ". . . / 1 . .", "Lava": ". . . / . 1 2"}, **both)[0]
    assert "`Ground` (solid)" in warned({"Ground": ". . / 1 1"}, solid="Ground", one_way="collides")[0]


@pytest.mark.parametrize("name", ["Ground/colides", "Nowhere/collides", "art:9-2", "set:1"])
def test_a_name_with_an_unknown_part_is_refused(api, name):
    file = painted({"Ground": "1"}, tile(0, "collides"), things=[thing(1, "A", 0, 0, inside=properties(speed=1.0))])
    assert f"called `{name}`" in faults(send(api, file, solid=name))["/solid"]


def test_an_enemy_is_no_goal_whatever_it_is_called(api):
    guard = thing(1, "guardNearExit", 16, 0).replace("<object", '<object type="Enemy"')
    file = painted({"Ground": ". . . / 1 1 1"}, things=[START, guard, thing(2, "Exit", 32, 0)])
    assert [goal["name"] for goal in imported(api, file)["goals"]] == ["Exit"]


@pytest.mark.parametrize("layer", ["Tile Layer 1", "Foreground", "Ground"])
def test_one_solid_object_does_not_make_the_only_tiles_art(api, layer):
    file = painted({layer: ". . . / 1 2 1"}, things=[START, thing(1, "Solid", 32, 0)])
    assert asked(api, file)[0] == {layer: "solid"}


def test_a_tileset_a_layers_speed_and_a_shapes_name_are_heeded(api):
    lava = '<tileset firstgid="9" name="lava" tilewidth="16" tileheight="16"/><layer'
    file = painted({"Ground": ". . / 1 9", "Walls": ". 1 / . ."}, things=[START]).replace("<layer", lava, 1)
    file = file.replace('name="Walls" width="2" height="2">', f'name="Walls" width="2" height="2">{properties(dx=9.0)}')
    assert asked(api, file)[0] == {"lava": "hazard", "Walls": "movers"}

    shaped = f'<tile id="1"><objectgroup>{thing(1, "spikes", 0, 8, (16, 8))}</objectgroup></tile>'
    level = imported(api, painted({"Ground": ". . / 1 2"}, shaped, things=[START]), solid="Ground", hazard="spikes")
    assert sides(level["boxes"], "hazard") == [(16, 0, 16, 8)]


def test_a_member_of_a_class_in_tiled_json_is_a_property(api):
    held = [{"name": "physics", "type": "class", "value": {"contact": {"deadly": True}}}]
    objects = [{"id": 1, "name": "Wall", "x": 0, "y": 16, "width": 32, "height": 16}]
    objects.append(objects[0] | {"id": 2, "x": 32, "properties": held})
    size = {"width": 4, "height": 2, "tilewidth": 16, "tileheight": 16}
    level = imported(api, size | {"layers": [{"type": "objectgroup", "objects": objects}]})
    assert sides(level["boxes"], "hazard") == [(32, 0, 32, 16)]


def test_tags_of_tiles_that_ldtk_draws_and_values_in_a_list_are_heeded(api):
    listed = {"fieldInstances": [{"__identifier": "flags", "__type": "Array<LocalEnum.F>", "__value": ["OneWay"]}]}
    file = json.loads(json.dumps(cave(PLAYER, entity("Ceiling", 24, 14) | listed)))
    file["defs"]["tilesets"] = [{"uid": 7, "enumTags": [{"enumValueId": "Thorns", "tileIds": [3]}]}]
    drawn = [{"px": [48, 16], "t": 3}, {"px": [32, 16], "t": 2}]
    file["levels"][0]["layerInstances"][1] |= {"__tilesetDefUid": 7, "autoLayerTiles": drawn}

    doubts, answer = asked(api, file)

    assert doubts == {"flags=OneWay": "one_way", "Thorns": "hazard"}
    boxes = imported(api, file, **answer)["boxes"]
    assert (sides(boxes, "hazard"), sides(boxes)) == ([(48, 16, 16, 16)], [(0, 0, 64, 16)])


def test_an_answer_is_added_to_each_levels_own_lists_where_they_differ(api):
    def room(*more):
        return painted({"Ground": ". . . / 1 1 1"}, things=[START, thing(1, "Platform", 16, 0), *more])

    ok(send(api, zipped({"a.tmx": room()}), solid="Ground,Platform", start="Player"))
    ok(send(api, zipped({"b.tmx": room()}), one_way="Platform"))
    both = zipped({"a.tmx": room(), "b.tmx": room(thing(2, "Goo", 32, 0))})
    problem = refused(send(api, both), 422, "undecided_names")
    assert (problem["lists_differ"], [each for names in problem["suggested"].values() for each in names]) == (
        True,
        ["Goo"],
    )

    reply = ok(send(api, both, add=True, solid="Goo"))

    boxes = ok(api.get(f"{GAME}/levels/b"))["boxes"]
    assert (reply["unchanged"], sides(boxes, "one_way")) == (["a"], [(16, 16, 16, 16)])
    assert sum(w * h for *_, w, h in sides(boxes)) == 4 * 16 * 16
    assert ok(send(api, both))["unchanged"] == ["a", "b"]


def test_a_namesake_from_another_folder_is_not_taken_without_a_word(api):
    for folder, is_warned in (("w1", False), ("w1", False), ("w2", True)):
        assert ("level_replaced" in codes(ok(send(api, zipped({f"{folder}/one.txt": "S.\n##"}))))) == is_warned
