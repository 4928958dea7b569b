"""Small level files, written as their editors write them."""

import io
import json
import os
import zipfile
from pathlib import Path

import pytest

from hangtime.formats.levels.building.levels import build_level
from hangtime.formats.levels.building.shapes import Canvas
from hangtime.formats.levels.reading import read_levels
from hangtime.formats.levels.roles.casting import Cast
from hangtime.formats.levels.roles.names import NameIndex
from hangtime.formats.levels.sources import Allowance
from hangtime.physics.model.levels import Size

VALUES = {".": 0, "#": 1, "-": 2, "^": 3, "H": 4}
VALUE_NAMES = {1: "wall", 2: "OneWay", 3: "spikes", 4: "ladder"}


def samples(name):
    if not (folder := os.environ.get("HANGTIME_TEST_LEVELS")):
        pytest.skip("HANGTIME_TEST_LEVELS does not name a folder of level editors' samples")
    return Path(folder, name)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, json.dumps(content) if isinstance(content, dict) else content)
    return packed.getvalue()


def as_bytes(file):
    return json.dumps(file).encode() if isinstance(file, dict) else file.encode() if isinstance(file, str) else file


def built(file, body=(8, 8), **lists):
    """The file's one level, in pixels. Each of `lists` is names with commas between."""
    [drawing] = read_levels(as_bytes(file))
    lists = drawing.meanings | {role: names.split(",") for role, names in lists.items()}
    cast = Cast(NameIndex([drawing]), lists, allowance := Allowance(10**6, "pieces"))
    return build_level(Canvas(cast.applied_to(drawing), 1, allowance), Size(*body), None, None)


def sides(items, kind=None):
    return sorted(tuple(each[side] for side in "xywh") for each in items if each.get("type") == kind)


def cells_of(boxes, side, kind=None):
    """The cells that some boxes cover, as (column, row from the bottom), once for each box that covers one."""
    return sorted(
        (column, row)
        for x, y, w, h in sides(boxes, kind)
        for column in range(round(x / side), round((x + w) / side))
        for row in range(round(y / side), round((y + h) / side))
    )


def entity(name, x, y, iid=None, size=(12, 14)):
    """Whose feet are at x and y, with y down."""
    width, height = size
    placed = {"px": [x, y], "__pivot": [0.5, 1], "width": width, "height": height}
    return {"__identifier": name, "iid": iid or name, "__tags": [], **placed}


def ldtk_level(name, picture, *entities):
    rows = picture.split()
    layer = {"__gridSize": 16, "__cWid": len(rows[0]), "__cHei": len(rows), "intGridCsv": [], "entityInstances": []}
    values = [VALUES[each] for each in "".join(rows)]
    layers = [
        layer | {"__identifier": "Things", "__type": "Entities", "layerDefUid": 2, "entityInstances": list(entities)},
        layer | {"__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 1, "intGridCsv": values},
    ]
    return {"identifier": name, "pxWid": 16 * len(rows[0]), "pxHei": 16 * len(rows), "layerInstances": layers}


def ldtk(*levels, **more):
    values = [{"value": value, "identifier": name} for value, name in VALUE_NAMES.items()]
    definitions = {"layers": [{"uid": 1, "identifier": "Collisions", "intGridValues": values}], "entities": []}
    return {"defs": definitions, "levels": list(levels), "worlds": []} | more


def tmx(inside, width=4, height=3, more=""):
    size = f'width="{width}" height="{height}" tilewidth="16" tileheight="16"'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="orthogonal" {size} {more}>{inside}</map>'


def properties(*flags, **values):
    """A number is a float, and a list of one id refers to that object."""

    def one(name, value):
        kind = {bool: "bool", list: "object", str: "string"}.get(type(value), "float")
        text = value[0] if kind == "object" else str(value).lower() if kind == "bool" else value
        return f'<property name="{name}" type="{kind}" value="{text}"/>'

    return f"<properties>{''.join(one(*each) for each in (dict.fromkeys(flags, True) | values).items())}</properties>"


def tile(number, *flags, kind="", **values):
    return f'<tile id="{number}" type="{kind}">{properties(*flags, **values)}</tile>'


def thing(number, name, x, y, size=(16, 16), inside=""):
    return f'<object id="{number}" name="{name}" x="{x}" y="{y}" width="{size[0]}" height="{size[1]}">{inside}</object>'


def painted(layers, *tiles, things=()):
    """A map. Each layer is gids with spaces between, a dot for none, and a slash between rows."""
    inside = f'<tileset firstgid="1" name="art" tilewidth="16" tileheight="16">{"".join(tiles)}</tileset>'
    for name, picture in layers.items():
        rows = [row.replace(".", "0").split() for row in picture.split("/")]
        data = f'<data encoding="csv">{",".join(gid for row in rows for gid in row)}</data>'
        inside += f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}">{data}</layer>'
    return tmx(f'{inside}<objectgroup name="Things">{"".join(things)}</objectgroup>', len(rows[0]), len(rows))
