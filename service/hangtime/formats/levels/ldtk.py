"""LDtk projects, as https://ldtk.io/json describes them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

import numpy as np

from hangtime.formats.levels.drawings import (
    Drawing,
    Floats,
    Found,
    Home,
    Label,
    Labels,
    Point,
    Skipped,
    Thing,
    WorldPlace,
    cells_by_value,
    rectangle,
)
from hangtime.formats.levels.properties import ObjectReference, fields_of, property_names
from hangtime.formats.levels.sources import Sources, beside, length, number, unreadable, word
from hangtime.formats.text import quoted
from hangtime.physics.model.levels import Rectangle, Size

Json = dict[str, Any]

_OLDEST = (0, 8)  # the first version that gives entities a size, and IntGrid layers their `intGridCsv`


def read_ldtk(project: Json, path: str, what: str, sources: Sources) -> Iterator[Found]:
    """A level's own file can be read alone too, but its IntGrid values then have only numbers."""
    version = word(project.get("jsonVersion") or "")
    if () < tuple(map(int, re.findall(r"\d+", version)[:2])) < _OLDEST:
        detail = f"{what} is from LDtk {version}, and the oldest that can be read is 0.8."
        raise unreadable(f"{detail} Open it in a newer LDtk, and save it.")
    definitions = _Definitions(project.get("defs", {}), sources)
    worlds = project.get("worlds") or [project if "defs" in project else {"levels": [project]}]
    for world in worlds:
        for level in world["levels"]:
            sources.shapes.spend(len(definitions.labels) // 100)
            short, world_name = word(level["identifier"]), word(world.get("identifier", "World"))
            home = Home(word(level.get("iid") or world_name), short, f"{world_name}.{short}")
            name, place = (
                home.long if len(worlds) > 1 else short,
                _place(level, world, path) if "defs" in project else None,
            )
            if level.get("layerInstances") is None:
                reference = level["externalRelPath"]
                if (level := sources.parsed(beside(path, reference))) is None:
                    yield Skipped(name, f"It is in a file of its own, {quoted(reference)}. Send both in a zip.")
                    continue
            layers = level["layerInstances"]
            things = [thing for layer in layers for thing in _things_in(layer, definitions, sources)]
            grids = [each for each in layers if each["__type"] == "IntGrid"] or layers
            side = min((length(each["__gridSize"]) for each in grids), default=16)
            frame = Rectangle(0, 0, length(level["pxWid"]), length(level["pxHei"]))
            key = word(level.get("iid") or f"{PurePosixPath(path).stem}/{home.long}")
            yield Drawing(name, frame, Size(side, side), things, definitions.labels, home=home, place=place, key=key)


def _place(level: Json, world: Json, path: str) -> WorldPlace:
    """The levels of a linear world are stages, and touch no other."""
    if "worldX" not in level or word(world.get("worldLayout") or "").startswith("Linear"):
        return WorldPlace(path, object(), (0, 0))
    depth = word(world.get("identifier", "")), number(level.get("worldDepth", 0))
    return WorldPlace(path, depth, (number(level["worldX"]), number(level["worldY"])))


class _Definitions:
    def __init__(self, definitions: Json, sources: Sources) -> None:
        self.layers = {each["uid"]: each for each in definitions.get("layers", ())}
        self.tilesets = {each["uid"]: each for each in definitions.get("tilesets", ())}
        self.values = {(uid, value): names for uid, layer in self.layers.items() for value, names in _values(layer)}
        self.tags: dict[tuple[Any, int], list[Label]] = defaultdict(list)  # by a tileset's uid and a tile's id
        entities = definitions.get("entities", ())
        self.labels = [label for labels in self.values.values() for label in labels]
        self.labels += (Label("entity", word(each["identifier"])) for each in entities)
        for uid, tileset in self.tilesets.items():
            for tag in tileset.get("enumTags") or ():
                sources.cells.spend(1 + len(tag["tileIds"]))
                self.labels.append(label := Label("tag", word(tag["enumValueId"]), of_tile=True))
                for tile in tag["tileIds"]:
                    self.tags[uid, tile].append(label)
        fields = (field for each in entities for field in each.get("fieldDefs", ()))
        self.loops = {each["uid"] for each in fields if each.get("editorDisplayMode") == "PointPathLoop"}
        self._value_names = {names[0].name.casefold() for names in self.values.values()}

    def is_value(self, label: Label) -> bool:
        return label.name.casefold() in self._value_names


def _values(layer: Json) -> Iterator[tuple[int, Labels]]:
    groups = {each["uid"]: each["identifier"] for each in layer.get("intGridValuesGroups", ())}
    for position, each in enumerate(layer.get("intGridValues", ()), 1):
        value = each.get("value", position)
        labels = [Label("value", word(each["identifier"] or f"{word(layer['identifier'])}={value}"))]
        if group := groups.get(each.get("groupUid")):
            labels.append(Label("class", word(group)))
        yield value, tuple(labels)


def _things_in(layer: Json, definitions: _Definitions, sources: Sources) -> Iterator[Thing]:
    own, side = Label("layer", word(layer["__identifier"])), length(layer["__gridSize"])
    corner = number(layer.get("__pxTotalOffsetX", 0)), number(layer.get("__pxTotalOffsetY", 0))
    grid, entities = layer.get("intGridCsv") or [], layer.get("entityInstances") or []
    sources.cells.spend(len(grid))
    by_value = cells_by_value(np.fromiter(grid, np.int32), int(layer["__cWid"]), corner, Size(side, side))
    sources.shapes.spend(1 + len(by_value) + len(entities))

    for value, places in by_value.items():
        labels = definitions.values.get((layer.get("layerDefUid"), value), [Label("value", f"{own.name}={value}")])
        yield Thing((*labels, own), [rectangle(0, 0, side, side)], places)
    tiles = _tiles(layer, side, definitions, sources)
    if layer["__type"] == "IntGrid":  # its tiles are only how its values look, unless a tag says more
        for tile in tiles if definitions.tags else ():
            if tags := [each for each in tile.labels if each.kind == "tag" and not definitions.is_value(each)]:
                yield replace(tile, labels=tuple(tags), places=tile.places + corner)
        return
    for thing in (*tiles, *(_entity(each, side, definitions, sources) for each in entities)):
        yield replace(thing, labels=(*thing.labels, own), places=thing.places + corner)


def _tiles(layer: Json, side: float, definitions: _Definitions, sources: Sources) -> Iterator[Thing]:
    """A tile has its tileset's size. Where the layer's grid differs, the layer's pivot places it in its cell."""
    tiles, by_id = layer.get("gridTiles") or layer.get("autoLayerTiles") or [], defaultdict(list)
    sources.cells.spend(len(tiles))
    for tile in tiles:
        by_id[int(tile.get("t", 0))].append(tile)
    sources.shapes.spend(len(by_id))
    tileset = definitions.tilesets.get(uid := layer.get("__tilesetDefUid"), {})
    size, pivots = length(tileset.get("tileGridSize", side)), definitions.layers.get(layer.get("layerDefUid"), {})
    left, top = (number(pivots.get(f"tilePivot{axis}", 0)) * (side - size) for axis in "XY")
    name, is_art = word(tileset.get("identifier", "tile")), layer["__type"] != "Tiles"
    for tile_id, placed in by_id.items():
        sources.shapes.spend(len(tags := definitions.tags.get((uid, tile_id), ())) // 8)
        labels = Label("tile", f"{name}:{tile_id}", of_tile=True), *tags, Label("tileset", name, of_tile=True)
        yield Thing(labels, [rectangle(left, top, size, size)], _places(placed), is_art=is_art)


def _entity(entity: Json, side: float, definitions: _Definitions, sources: Sources) -> Thing:
    width, height, pivot = number(entity["width"]), number(entity["height"]), entity["__pivot"]
    outline, place = rectangle(-number(pivot[0]) * width, -number(pivot[1]) * height, width, height), _places([entity])
    sources.shapes.spend(len(tags := entity.get("__tags", ())))
    column, row = map(number, entity.get("__grid") or place[0] // side)
    properties: Json = {}
    path: list[Point] = []
    for field in entity.get("fieldInstances", ()):
        values = field["__value"] if isinstance(field["__value"], list) else [field["__value"]]
        sources.cells.spend(len(values) * 10)
        if cells := [each for each in values if isinstance(each, dict) and "cx" in each]:
            path += (((number(each["cx"]) - column) * side, (number(each["cy"]) - row) * side) for each in cells)
            path += [(0, 0)] * (field.get("defUid") in definitions.loops)
        elif values and isinstance(values[0], dict) and "entityIid" in values[0]:
            properties[field["__identifier"]] = ObjectReference(word(values[0]["entityIid"]))
        elif field.get("__type") not in ("Color", "FilePath"):
            properties[field["__identifier"]] = field["__value"]
    labels = [Label("entity", word(entity["__identifier"])), *(Label("class", word(tag)) for tag in tags)]
    labels += (Label("property", name) for name in property_names(properties))
    fields = replace(fields_of(properties), path=path and [(0, 0), *path])
    return Thing(tuple(labels), [outline], place, word(entity.get("iid") or str(place)), fields)


def _places(placed: list[Json]) -> Floats:
    return np.array([(number(each["px"][0]), number(each["px"][1])) for each in placed])
