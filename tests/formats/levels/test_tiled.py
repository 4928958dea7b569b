import base64
import gzip
import math
import struct
import zlib

import pytest
import shapely
import zstandard

from hangtime.errors import Invalid
from hangtime.formats.levels.reading import read_levels
from tests.formats.levels.helpers import as_bytes, built, sides, tmx, zipped

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
GIDS = [0, 0, 0, 1 | ACROSS, 0, 0, 0, 0, 1, 2, 1 | DIAGONAL | DOWN, 0]
BOXES = [(0, 0, 48, 16), (48, 32, 16, 16)]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def packed(compression, gids=GIDS):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


def layer(data, width=4, height=3, more=""):
    return f'<layer name="Ground" width="{width}" height="{height}" {more}>{data}</layer>'


def csv(gids):
    return f'<data encoding="csv">\n{",".join(map(str, gids))}\n</data>'


def objects(inside):
    return f'<objectgroup name="Ground">{inside}</objectgroup>'


def as_json(*layers, **more):
    return {"width": 4, "height": 3, "tilewidth": 16, "tileheight": 16, "layers": list(layers)} | more


def boxes(file):
    return sides(built(file, solid="Ground").level["boxes"])


TILE_LAYER = {"type": "tilelayer", "name": "Ground", "x": 0, "y": 0, "width": 4, "height": 3}


@pytest.mark.parametrize(
    "file",
    [
        tmx(layer(csv(GIDS))),
        tmx(layer(csv(GIDS))).replace("UTF-8", "UTF-16").encode("utf-16"),
        tmx(layer(csv(GIDS))).replace("\n", "\r\n").encode("utf-8-sig"),
        tmx(layer(csv(GIDS))).replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map'),
        tmx(layer("<data>" + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in GIDS) + "</data>")),
        *(tmx(layer(f'<data encoding="base64" compression="{each}">\n {packed(each)}\n</data>')) for each in PACKERS),
        as_json(TILE_LAYER | {"data": GIDS}),
        *(as_json(TILE_LAYER | {"encoding": "base64", "compression": each, "data": packed(each)}) for each in PACKERS),
    ],
    ids=lambda _: "",
)
def test_every_encoding_gives_the_same_boxes(file):
    assert boxes(file) == BOXES


def test_an_infinite_maps_origin_is_the_corner_of_what_is_painted():
    chunks = [(-2, -2, [0, 0, 0, 1]), (0, 0, [1, 1, 0, 0])]
    in_xml = "".join(
        f'<chunk x="{x}" y="{y}" width="2" height="2">{",".join(map(str, gids))}</chunk>' for x, y, gids in chunks
    )
    in_json = [{"x": x, "y": y, "width": 2, "height": 2, "data": gids} for x, y, gids in chunks]
    unpainted = layer('<data encoding="csv"/>')

    for file in (
        tmx(layer(f'<data encoding="csv">{in_xml}</data>') + unpainted, more='infinite="1"'),
        as_json(TILE_LAYER | {"chunks": in_json}, infinite=True),
    ):
        assert boxes(file) == [(0, 16, 16, 16), (16, 0, 32, 16)]


def test_offsets_add_up_through_groups_and_a_layer_overrules_its_group():
    inner = layer(csv([1]), 1, 1, 'offsetx="1" offsety="2"')
    spikes = '<objectgroup name="Spikes"><object id="1" x="32" y="0" width="4" height="4"/></objectgroup>'
    file = tmx(f'<group name="World" offsetx="10"><group name="Near" offsety="5">{inner}{spikes}</group></group>')

    found = built(file, solid="world", hazard="Spikes").level["boxes"]

    assert (sides(found), sides(found, "hazard")) == ([(11, 25, 16, 16)], [(42, 39, 4, 4)])


@pytest.mark.parametrize(
    ("flips", "box"),
    [
        (0, (0, 12, 12, 4)),
        (ACROSS, (4, 12, 12, 4)),
        (DOWN, (0, 0, 12, 4)),
        (DIAGONAL, (0, 4, 4, 12)),
        (DIAGONAL | ACROSS, (12, 4, 4, 12)),  # Tiled's quarter turn clockwise
        (DIAGONAL | DOWN, (0, 0, 4, 12)),
    ],
)
def test_a_tiles_collision_shape_is_flipped_with_it(flips, box):
    shape = '<tile id="2"><objectgroup><object x="0" y="0" width="12" height="4"/></objectgroup></tile>'
    tileset = f'<tileset firstgid="5" name="t" tilewidth="16" tileheight="16">{shape}</tileset>'
    assert boxes(tmx(tileset + layer(csv([7 | flips]), 1, 1), 1, 1)) == [box]


def test_a_tiles_class_and_properties_pick_it_out_of_its_layer():
    tiles = '<tile id="1" type="Lava"/><tile id="2"><properties><property name="thin" type="bool" value="true"/>'
    file = tmx(f'<tileset firstgid="1">{tiles}</properties></tile></tileset>' + layer(csv([1, 2, 3]), 3, 1), 3, 1)

    found = built(file, solid="Ground", hazard="lava", one_way="thin").level["boxes"]

    assert [(box["x"], box.get("type")) for box in found] == [(0, None), (32, "one_way"), (16, "hazard")]


@pytest.mark.parametrize(("alignment", "box"), [("unspecified", (20, 8, 8, 10)), ("center", (16, 3, 8, 10))])
def test_a_tile_object_hangs_from_its_tilesets_alignment(alignment, box):
    tileset = f'<tileset firstgid="1" objectalignment="{alignment}"/>'
    assert boxes(tmx(tileset + objects('<object id="1" gid="1" x="20" y="40" width="8" height="10"/>'))) == [box]


def test_tilesets_and_templates_are_found_in_the_zip_in_either_format():
    tileset = {"name": "props", "tiles": [{"id": 3, "type": "coin", "imagewidth": 6, "imageheight": 8}]}
    template = '<template><tileset firstgid="1" source="../Art/props.tsj"/><object gid="4"/></template>'
    inside = objects('<object id="1" template="..\\kit\\coin.tx" x="10" y="48"/>')
    files = {"maps/Cave 1.tmx": tmx(inside), "kit/coin.tx": template, "art/props.tsj": tileset}

    result = built(zipped(files | {"__MACOSX/maps/._Cave 1.tmx": b"\0\5"}), goals="coin")

    assert result.level["goals"] == [{"name": "coin", "x": 10, "y": 0, "w": 6, "h": 8}]
    assert [each.name for each in read_levels(zipped(files))] == ["cave-1"]


@pytest.mark.parametrize("in_zip", [False, True])
def test_a_path_in_a_map_is_never_opened(tmp_path, monkeypatch, in_zip):
    (tmp_path / "wall.tx").write_text('<template><object width="16" height="16"/></template>')
    monkeypatch.chdir(tmp_path)
    paths = ["wall.tx", tmp_path / "wall.tx", f"../{tmp_path.name}/wall.tx", (tmp_path / "wall.tx").as_uri()]
    file = tmx(objects("".join(f'<object id="1" template="{path}" x="3" y="8"/>' for path in paths)))

    result = built(zipped({"a.tmx": file}) if in_zip else file, solid="Ground")

    assert result.level["boxes"] == []
    assert [each.code for each in result.cautions] == ["missing_file", "no_area"]


def test_a_slope_is_a_polygon_and_is_flipped_with_its_tile():
    slope = '<tile id="0"><objectgroup><object y="16"><polygon points="0,0 16,0 16,-8"/></object></objectgroup></tile>'
    file = tmx(f'<tileset firstgid="1">{slope}</tileset>' + layer(csv([1, 1 | ACROSS]), 2, 1), 2, 1)

    level = built(file, solid="Ground").level

    assert sorted(sorted(each["points"]) for each in level["polygons"]) == [
        [[0, 0], [16, 0], [16, 8]],
        [[16, 0], [16, 8], [32, 0]],
    ]
    assert level["boxes"] == []


@pytest.mark.parametrize(
    ("shape", "area", "has_polygons"),
    [
        ('width="20" height="10" rotation="30">', 200, True),
        ('width="20" height="10" rotation="-270">', 200, False),
        ('width="20" height="10"><ellipse/>', 50 * math.pi, True),
        ('width="10" height="30"><capsule/>', 200 + 25 * math.pi, True),
        ('><polygon points="0,0 4,0 4,6 10,6 10,10 0,10"/>', 64, False),
        ('><polygon points="0,0 10,10 10,0 0,10"/>', 50, True),  # a bow tie
        ('><polygon points="0,0 12,0 12,12 0,12 0,0 4,4 4,8 8,8 8,4 4,4"/>', 128, True),  # with a hole
        ('><polyline points="0,0 20,0 30,-5"/>', 30, True),
    ],
)
def test_other_shapes_keep_their_area(shape, area, has_polygons):
    level = built(tmx(objects(f'<object id="1" x="20" y="20" {shape}</object>')), solid="Ground").level

    polygons = [shapely.Polygon(each["points"]) for each in level.get("polygons", ())]
    areas = [box["w"] * box["h"] for box in level["boxes"]] + [each.area for each in polygons if each.is_valid]
    assert (sum(areas), bool(polygons)) == (pytest.approx(area, rel=0.015), has_polygons)


def test_a_tile_that_keeps_its_aspect_is_centred_in_its_object_with_its_offset_scaled():
    tileset = '<tileset firstgid="1" fillmode="preserve-aspect-fit"><tileoffset x="1" y="0"/></tileset>'
    assert boxes(tmx(tileset + objects('<object id="1" gid="1" y="48" width="64" height="32"/>'))) == [(18, 0, 32, 32)]


def test_an_objects_class_and_properties_override_its_tiles():
    hurts = '<properties><property name="hurts" type="bool" value="{}"/></properties>'
    tileset = f'<tileset firstgid="1"><tile id="0" type="Spike">{hurts.format("true")}</tile></tileset>'
    placed = [("", ""), ('type="Wall"', ""), ('type="Other"', hurts.format("false"))]
    inside = "".join(
        f'<object id="{n}" gid="1" x="{32 * n}" y="48" {kind}>{more}</object>' for n, (kind, more) in enumerate(placed)
    )

    found = built(tmx(tileset + objects(inside)), solid="Wall", hazard="Spike,hurts").level["boxes"]

    assert [(box["x"], box.get("type")) for box in found] == [(32, None), (0, "hazard")]


def test_json_from_before_tiled_1_2_has_its_tiles_by_id_and_its_properties_by_name():
    half = {"objectgroup": {"objects": [{"x": 0, "y": 8, "width": 16, "height": 8}]}}
    old = {"firstgid": 1, "tiles": {"0": half}, "tileproperties": {"0": {"collides": "true"}, "1": {"collides": False}}}
    tiles = TILE_LAYER | {"data": [0] * 8 + [1, 2, 0, 0], "properties": {"depth": "2"}}
    assert sides(built(as_json(tiles, tilesets=[old]), solid="collides").level["boxes"]) == [(0, 0, 16, 8)]


def test_an_isometric_map_is_skipped_with_the_reason():
    [skipped] = read_levels(as_bytes(as_json(orientation="isometric")))
    assert "isometric" in skipped.reason


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_layer_that_unpacks_to_more_than_its_size_is_refused(compression):
    data = f'<data encoding="base64" compression="{compression}">{packed(compression, [1] * 100_000)}</data>'
    with pytest.raises(Invalid, match="'Ground' does not have the 12 tiles"):
        read_levels(tmx(layer(data)).encode())
