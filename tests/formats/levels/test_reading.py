import json
import tracemalloc
import zipfile

import pytest

from hangtime import limits
from hangtime.errors import Refusal
from hangtime.formats.levels.reading import read_levels
from tests.formats.levels.helpers import as_bytes, built, entity, ldtk, ldtk_level, sides, tmx, zipped

GRID = "\n    G\n S -G\n##^##\n"
ROOM = ldtk_level("Room_1", ".... ##-^", entity("Player", 8, 16))


@pytest.mark.parametrize(
    "file",
    [GRID, GRID.replace(" ", "."), GRID.replace("\n", "  \r\n"), GRID.encode("utf-16"), GRID.encode("utf-8-sig")],
    ids=lambda _: "",
)
def test_a_text_grid_is_read_however_it_was_saved(file):
    level = built(file, body=(1, 1)).level

    assert level["start"] == {"x": 1.5, "y": 1}
    assert sides(level["boxes"]) == [(0, 0, 2, 1), (3, 0, 2, 1)]
    assert (sides(level["boxes"], "one_way"), sides(level["boxes"], "hazard")) == ([(3, 1, 1, 1)], [(2, 0, 1, 1)])
    assert level["goals"] == [{"name": "goal", "x": 4, "y": 1, "w": 1, "h": 2}]


def test_ldtk_places_entities_by_their_pivots_and_layers_by_their_offsets():
    room = ldtk_level(
        "Room", ".... ##-^", entity("Player", 8, 16), entity("Gem", 40, 8, size=(4, 4)) | {"__pivot": [1, 0]}
    )
    room["layerInstances"][1] |= {"__pxTotalOffsetX": 2, "__pxTotalOffsetY": 1}

    level = built(ldtk(room), solid="Collisions", hazard="spikes", start="Player", goals="Things").level

    assert (sides(level["boxes"]), sides(level["boxes"], "hazard")) == ([(2, -1, 48, 16)], [(50, -1, 16, 16)])
    assert (level["start"], sides(level["goals"])) == ({"x": 8, "y": 16}, [(36, 20, 4, 4)])


def test_the_levels_of_several_worlds_are_named_after_them():
    worlds = [{"identifier": name, "levels": [ROOM]} for name in ("Ice", "Fire")]
    assert [each.name for each in read_levels(as_bytes(ldtk(worlds=worlds)))] == ["ice.room_1", "fire.room_1"]


def test_a_separate_level_file_is_read_from_the_zip_or_its_level_is_skipped():
    project = ldtk(ROOM | {"layerInstances": None, "externalRelPath": "game/Room_1.ldtkl"})
    files = {"a/game.ldtk": project, "a/game/Room_1.ldtkl": ROOM, "a/game/backups/1/game.ldtk": ldtk(ROOM)}

    assert sides(built(zipped(files), solid="wall").level["boxes"]) == [(0, 0, 32, 16)]
    assert "game/Room_1.ldtkl" in read_levels(as_bytes(project))[0].reason


def test_a_zip_tells_maps_of_one_name_apart_and_skips_a_note():
    found = read_levels(zipped({"ice/1.tmx": tmx(""), "fire/1.tmx": tmx(""), "README.txt": "Hello", "a.png": b"\x89"}))
    assert [(each.name, type(each).__name__) for each in found] == [
        ("readme", "Skipped"),
        ("fire.1", "Drawing"),
        ("ice.1", "Drawing"),
    ]


def test_json_in_a_zip_that_cannot_be_read_is_skipped_unless_there_is_nothing_else():
    strangers = {"notes.json": "{", "package.json": "{// a comment\n}"}
    _, *skipped = read_levels(zipped({"a.txt": GRID} | strangers))
    assert [(each.name, "not valid JSON" in each.reason) for each in skipped] == [("notes", True), ("package", True)]
    with pytest.raises(Refusal, match="not valid JSON"):
        read_levels(zipped(strangers))


def test_a_checkerboard_is_refused_before_its_cells_are_listed():
    board = (("#." * 700 + "\n" + ".#" * 700 + "\n") * 700).encode()
    tracemalloc.start()
    with pytest.raises(Refusal, match="separate patches"):
        read_levels(board)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10 * len(board)


def test_an_ldtk_tile_has_its_tilesets_size_and_hangs_from_its_layers_pivot():
    tiles = {"__identifier": "Art", "__type": "Tiles", "layerDefUid": 7, "__tilesetDefUid": 9}
    room = ldtk_level("Room", ".... .... ....")
    room["layerInstances"][0] |= tiles | {"gridTiles": [{"px": [16, 32], "t": 3}]}
    file = ldtk(room)
    file["defs"]["layers"].append({"uid": 7, "tilePivotX": 0.5, "tilePivotY": 1})
    file["defs"]["tilesets"] = [{"uid": 9, "identifier": "Set", "tileGridSize": 32}]

    assert sides(built(file, solid="Set:3").level["boxes"]) == [(8, 0, 32, 32)]


HUGE_LAYER = '<layer width="9999" height="9999"><data encoding="base64" compression="zlib">eJw=</data></layer>'


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"", "The file is empty"),
        (lambda: zipped({"a.txt": GRID, "b.tmx": " \n"}), "'b.tmx' is empty"),
        (lambda: zipped({"b.txt": "S.\n#x"}), "'b.txt' is read as a text grid"),
        (lambda: '[gd_scene format=3]\n[node name="A"]', "Godot scene.*hangtime godot import"),
        (lambda: zipped({"cave.tscn": "[gd_scene]"}), "'cave.tscn' is a Godot scene"),
        (lambda: ldtk(ROOM, jsonVersion="0.7.2"), "LDtk 0.7.2.*newer LDtk"),
        (lambda: {"type": "world", "maps": []}, "Tiled world.*zip"),
        (lambda: zipped({"a.world": {"patterns": [{"regexp": "(?=a)"}]}}), "'a.world'.*regular expression"),
        (lambda: zipped({"big.txt": "#.\n.#\n" * 50_001}), "'big.txt'.*100,002 separate patches"),
        (lambda: '{"profiles": []}', "holds no level"),
        (lambda: "S.\n#x", "line 2 has 'x' in column 2"),
        (lambda: json.dumps(ldtk(ROOM))[:-9], "not valid JSON"),
        (lambda: tmx("")[:-3], "not valid XML"),
        (lambda: ldtk({"identifier": "A", "layerInstances": []}), "'pxWid' is missing"),
        (lambda: tmx('<objectgroup><object x="NaN"/></objectgroup>'), "past the limit"),
        (lambda: '<!DOCTYPE map [<!ENTITY a "b">]><map/>', "declares XML entities"),
        (lambda: tmx("<group>" * 5000 + "</group>" * 5000), "not valid XML as Tiled writes it"),
        (lambda: tmx(HUGE_LAYER), "5,000,000 cells"),
        (lambda: "#" * 3000 + "\n#" * 3000, "5,000,000 cells"),
        (lambda: zipped({"a.txt": "S\n#"})[:-30], "zip is damaged"),
        (lambda: zipped({"a.txt": "S\n#"}, zipfile.ZIP_BZIP2), "Deflate"),
        (lambda: zipped({"a.tmx": b" " * (limits.LEVEL_FILE_BYTES + 1)}), "20 MiB each"),
        (lambda: zipped({f"{n}.txt": b"x" * limits.LEVEL_FILE_BYTES for n in range(6)}), "100 MiB in all"),
        (lambda: zipped({f"{n}.txt": "S\n#" for n in range(501)}), "500 levels"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(make, words):
    with pytest.raises(Refusal, match=words):
        read_levels(as_bytes(make()))
