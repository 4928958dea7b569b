import json

import pytest

from hangtime import limits
from tests.formats.levels.helpers import as_bytes, cells_of, entity, ldtk, ldtk_level, samples, sides, tmx, zipped
from tests.support.examples import GAME, LEVEL, faults, hero, ok, refused, save

CAVE = f"{GAME}/levels/cave"
PLAYER, CHEST, DOOR = entity("Player", 8, 32), entity("Chest", 40, 32), entity("Door", 56, 32)


def cave(*entities, picture=".... .... ####"):
    return ldtk(ldtk_level("Cave", picture, *(entities or (PLAYER, CHEST, DOOR))))


def send(api, file, **options):
    return api.post(f"{GAME}/levels/import", content=as_bytes(file), params=options)


def edit(api, **changes):
    return ok(api.put(CAVE, json=ok(api.get(CAVE)) | changes, headers={"If-Match": "*"}))


def codes(reply):
    """Of the warnings about the file. test_guarding has those about playing it."""
    played = ("no_goal", "no_player", "goal_not_reached")
    return [each["code"] for each in reply["warnings"] if each["code"] not in played]


def test_a_dry_run_lists_suggests_and_shows_just_what_the_import_then_saves(api):
    save(api, "hero", hero())
    file = cave(picture="..-. .... ###^")

    plan = ok(send(api, file, dry_run=True, scale=16, profiles="Hero"))

    assert ok(api.get(f"{GAME}/levels"))["items"] == []
    assert {"name": "wall", "kind": "value", "count": 3} in plan["holds"]
    assert plan["suggested"] == {
        "solid": ["wall"],
        "one_way": ["OneWay"],
        "hazard": ["spikes"],
        "ladder": [],
        "springs": [],
        "movers": [],
        "ignore": [],
        "start": ["Player"],
        "goals": ["Chest", "Door"],
    }
    [level] = plan["levels"]
    assert (level["body"], level["start"], level["profiles"]) == ({"w": 0.75, "h": 0.875}, {"x": 0.5, "y": 1}, ["hero"])
    assert level["goals"][0] == {"name": "Chest", "x": 2.125, "y": 1, "w": 0.75, "h": 0.875, "optional": False}
    assert ok(send(api, file, scale=16, profiles="hero"))["created"] == plan["created"] == ["cave"]
    assert level.items() <= ok(api.get(CAVE)).items()
    assert ok(send(api, file))["unchanged"] == ["cave"]


def test_an_import_keeps_its_options_even_those_that_changed_nothing(api):
    ok(send(api, cave(), solid="wall", start="Player", scale=16, body="0.5,0.5"))
    assert ok(send(api, cave(), hazard="spikes"))["unchanged"] == ["cave"]

    assert ok(send(api, cave(picture=".... .... ##-^")))["updated"] == ["cave"]

    level = ok(api.get(CAVE))
    assert level["boxes"] == [{"x": 0, "y": 0, "w": 2, "h": 1}, {"x": 3, "y": 0, "w": 1, "h": 1, "type": "hazard"}]
    assert (level["revision"], level["body"], level["goals"]) == (2, {"w": 0.5, "h": 0.5}, [])


def test_what_was_authored_outlasts_an_import_and_the_rest_follows_the_file(api):
    save(api, "hero", hero())
    ok(send(api, cave(), profiles=""))
    first = ok(api.get(CAVE))
    chest, _ = first["goals"]
    secret, crate = {"name": "secret", "x": 0, "y": 40, "w": 4, "h": 4}, {"x": 48, "y": 16, "w": 8, "h": 8}
    links = [{"name": "spring", "from": crate, "to": {"x": 8, "y": 40}}]
    authored = {"profiles": ["hero"], "description": "Dark", "start": {"x": 24, "y": 16}, "links": links}
    del chest["optional"]
    edit(api, **authored, goals=[chest, secret], boxes=[*first["boxes"], crate])
    assert ok(send(api, cave()))["unchanged"] == ["cave"]

    another = entity("Chest", 8, 16, iid="another")
    reply = ok(send(api, cave(PLAYER, another, CHEST | {"px": [44, 32]}, DOOR, picture=".... .... ###.")))

    level = ok(api.get(CAVE))
    assert authored.items() <= level.items()
    added = {"name": "Chest-2", "x": 2, "y": 32, "w": 12, "h": 14, "optional": False}
    assert level["goals"] == [chest | {"x": 38}, secret, added]
    assert (level["boxes"], codes(reply)) == ([{"x": 0, "y": 0, "w": 48, "h": 16}, crate], ["boxes_kept"])


def test_a_required_goal_that_leaves_the_file_stays_and_an_untouched_one_goes(api):
    ok(send(api, cave()))
    chest, door = ok(api.get(CAVE))["goals"]
    edit(api, goals=[chest, door | {"optional": False}])

    assert codes(ok(send(api, cave(PLAYER), goals=""))) == ["goal_kept"]
    for _ in range(2):
        assert ok(api.get(CAVE))["goals"] == [door | {"optional": False}]
        ok(send(api, cave(PLAYER)))


def test_what_was_authored_is_scaled_with_the_level_and_moves_with_an_infinite_maps_corner(api):
    def painted(rows):
        start = '<objectgroup><object id="1" name="start" x="4" y="-8" width="8" height="8"/></objectgroup>'
        chunk = f'<chunk x="0" y="0" width="2" height="{rows}">{",".join("11" * rows)}</chunk>'
        return tmx(f'<layer name="Ground"><data encoding="csv">{chunk}</data></layer>{start}', more='infinite="1"')

    ok(send(api, painted(1), name="cave"))
    edit(api, goals=[{"name": "up", "x": 16, "y": 32, "w": 8, "h": 8}])

    ok(send(api, painted(3), name="cave", scale=16))

    level = ok(api.get(CAVE))
    assert (sides(level["boxes"]), sides(level["goals"])) == ([(0, 0, 2, 3)], [(1, 4, 0.5, 0.5)])
    assert level["start"] == {"x": 0.5, "y": 3}


def test_a_new_level_of_a_world_is_read_like_its_neighbours_and_played_by_their_renamed_profiles(api):
    save(api, "hero", hero())
    ok(send(api, cave(), solid="wall", start="Player", scale=16, profiles="hero"))
    ok(api.post(f"{GAME}/profiles/hero/rename", json={"to": "knight"}))
    world = ldtk(ldtk_level("Annex", "## .. ##"), ldtk_level("Vault", "### #.# ###"), *cave()["levels"])

    for _ in range(2):
        reply = ok(send(api, world))

    assert (reply["unchanged"], codes(reply)) == (["annex", "cave"], ["start_guessed"])
    assert [(each["name"], "no start" in each["reason"]) for each in reply["skipped"]] == [("vault", True)]
    annex = ok(api.get(f"{GAME}/levels/annex"))
    assert (annex["profiles"], annex["body"]) == (["knight"], {"w": 0.75, "h": 0.875})


def test_an_import_after_a_restore_brings_no_old_walls_along(api):
    for floor in ("####", "###."):
        ok(send(api, cave(picture=f".... .... {floor}")))
    ok(api.post(f"{CAVE}/restore", json={"revision": 1}))

    ok(send(api, cave(picture=".... .... ##..")))

    assert sides(ok(api.get(CAVE))["boxes"]) == [(0, 0, 32, 16)]


def test_a_file_replaces_the_shape_of_a_level_that_was_typed_in_and_keeps_its_demands(api):
    ok(api.put(CAVE, json=LEVEL | {"goals": [LEVEL["goals"][0], LEVEL["goals"][0] | {"name": "goal"}]}))

    ok(send(api, "SG\n##", name="cave"))

    level = ok(api.get(CAVE))
    assert sides(level["boxes"]) == [(0, 0, 2, 1)]
    assert level["goals"] == [LEVEL["goals"][0], {"name": "goal", "x": 1, "y": 1, "w": 1, "h": 1}]


@pytest.mark.parametrize(
    ("file", "options", "pointer", "words"),
    [
        (cave(), {"solid": "wals"}, "/solid", "Did you mean `wall`?"),
        (cave(), {"profiles": "nobody"}, "/profiles/0", "no jump `nobody`"),
        (cave(), {"solid": "wall", "hazard": "Wall"}, "/hazard", "also listed in `solid`"),
        (cave(), {"body": "1"}, "/body", "a width and a height"),
        (cave(), {"body": "1,0"}, "/body", "0"),
        (cave(), {"scale": "0"}, "/scale", "0"),
        (zipped({"a.txt": "S\n#", "b.txt": "S\n#"}), {"name": "cave"}, "/name", "2 levels"),
        (LEVEL | {"goals": [1], "warnings": []}, {}, "/goals/0", "object"),
        (LEVEL | {"boxes": [{"x": 0}]}, {}, "/boxes/0/w", "required"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_wrong_option_or_level_is_named(api, file, options, pointer, words):
    assert words in faults(send(api, file, **options))[pointer]


def test_too_many_boxes_refuse_the_whole_file_but_a_dry_run_still_lists_it(api):
    file = zipped({"a.txt": "S\n#", "b.txt": "S\n" + "#." * (limits.LEVEL_BOXES + 1)})

    assert "10,001 boxes" in refused(send(api, file), 422)["detail"]

    assert ok(api.get(f"{GAME}/levels"))["items"] == []
    assert "the limit is 10,000" in ok(send(api, file, dry_run=True))["skipped"][0]["reason"]
    assert "20 MiB" in refused(send(api, b"#" * (limits.LEVEL_FILE_BYTES + 1)), 413)["detail"]


def test_a_name_that_is_given_a_new_role_leaves_its_old_one(api):
    ok(send(api, cave(picture=".... .... ###^")))
    options = ok(send(api, cave(picture=".... .... ###^"), solid="wall,spikes"))["options"]
    assert (options["hazard"], ok(api.get(CAVE))["boxes"]) == ([], [{"x": 0, "y": 0, "w": 64, "h": 16}])


def test_a_link_that_a_new_wall_blocks_is_a_warning(api):
    ok(send(api, "S..\n###", name="cave"))
    edit(api, links=[{"name": "door", "from": {"x": 0, "y": 1, "w": 1, "h": 1}, "to": {"x": 2.5, "y": 1}}])
    assert codes(ok(send(api, "S#.\n###", name="cave"))) == []
    assert codes(ok(send(api, "S.#\n###", name="cave"))) == ["link_blocked"]


def room(name, iid):
    return ldtk_level(name, ".... .... ####", PLAYER) | {"iid": iid}


def worlds(**levels):
    return ldtk(worlds=[{"identifier": name, "levels": [level]} for name, level in levels.items()])


@pytest.mark.parametrize(
    ("first", "both", "second", "added"),
    [
        (
            ldtk(room("Cave", "a")),
            worlds(Dlc=room("Cave", "b"), Main=room("Cave", "a")),
            worlds(Dlc=room("Cave", "b")),
            "dlc.cave",
        ),
        (
            zipped({"w2/cave.txt": "S.\n##"}),
            zipped({"w1/cave.txt": "S\n#", "w2/cave.txt": "S.\n##"}),
            zipped({"w1/cave.txt": "S\n#"}),
            "w1.cave",
        ),
    ],
    ids=["worlds", "folders"],
)
def test_a_level_keeps_its_name_as_worlds_and_folders_come_and_go(api, first, both, second, added):
    ok(send(api, first, scale=16))
    reply = ok(send(api, both))
    assert (reply["created"], reply["unchanged"], reply["options"]["scale"]) == ([added], ["cave"], 16)
    assert ok(send(api, second))["unchanged"] == [added]


def test_a_level_that_may_have_had_another_name_says_so_and_is_read_alike(api):
    ok(send(api, "S\n#", name="cave", scale=2))
    reply = ok(send(api, zipped({"w1/cave.txt": "S\n#", "w2/cave.txt": "S\n#"})))
    assert (reply["created"], reply["options"]["scale"]) == (["w1.cave", "w2.cave"], 2)
    assert [each["level"] for each in reply["warnings"] if each["code"] == "level_left_behind"] == reply["created"]


def test_a_level_may_be_called_import(api):
    ok(send(api, "S\n#", name="import"))
    assert ok(api.get(f"{GAME}/levels/import"))["name"] == "import"


def folder_zipped(folder, pattern):
    return zipped({path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.glob(pattern)})


def test_ldtks_platformer_sample_imports_cell_for_cell(api):
    file = samples("ldtk/Typical_2D_platformer_example.ldtk").read_bytes()

    plan = ok(send(api, file, dry_run=True, scale=16))

    assert plan["created"] == ["your_typical_2d_platformer", "top", "bottom", "world_level_3"]
    for level, drawn in zip(plan["levels"], json.loads(file)["levels"], strict=True):
        [grid] = (each for each in drawn["layerInstances"] if each["__identifier"] == "Collisions")
        places = (divmod(index, grid["__cWid"]) for index, value in enumerate(grid["intGridCsv"]) if value in (1, 3))
        assert cells_of(level["boxes"], 1) == sorted((column, grid["__cHei"] - 1 - row) for row, column in places)
        assert len(level["boxes"]) < 50
    first = plan["levels"][0]
    assert (first["start"], first["body"]) == ({"x": 11.5, "y": 8}, {"w": 1.5, "h": 1.5})
    assert [goal["name"] for goal in first["goals"]] == ["Chest", "Door", "Door-2"]


def test_ldtks_separate_level_files_import_from_a_zip(api):
    reply = ok(send(api, folder_zipped(samples("ldtk"), "**/[SW]*.ldtk*")))
    assert reply["created"] == ["world_level_0", "world_level_1", "world_level_2"]


def test_tileds_sticker_knight_imports_without_its_scenery(api):
    [level] = ok(send(api, folder_zipped(samples("tiled"), "**/*.t*"), dry_run=True))["levels"]

    assert sides(level["boxes"]) == [(0, 353, 2528, 96), (0, 448, 32, 992), (2496, 448, 32, 992)]
    assert len(sides(level["boxes"], "one_way")) == 5
    assert (level["start"], level["body"]) == ({"x": 109, "y": 460.5}, {"w": 128, "h": 160})
    assert level["goals"][0] == {"name": "exit", "x": 2016, "y": 449, "w": 160, "h": 192, "optional": True}
    assert len(level["goals"]) == 7
