"""A Tiled map, as https://doc.mapeditor.org/en/stable/reference/json-map-format describes it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from hangtime.formats.levels.drawings import Drawing, Floats, Label, Labels, Point, Skipped, Thing, cells_by_value
from hangtime.formats.levels.properties import fields_of, property_names
from hangtime.formats.levels.sources import Sources, beside, length, number, word
from hangtime.formats.levels.tiled.objects import Json, cost_of, line_of, outlines_of, placed
from hangtime.formats.levels.tiled.properties import class_of, labels_of, properties_of
from hangtime.formats.levels.tiled.tiles import gids_of
from hangtime.formats.levels.tiled.tilesets import ID_BITS, Parts, Tileset
from hangtime.formats.text import quoted
from hangtime.physics.model.levels import Rectangle, Size

_MOST_LAYER_LABELS = 32  # each of a layer's things has them all


def read_map(tiled_map: Json, name: str, path: str, sources: Sources) -> Drawing | Skipped:
    if (orientation := tiled_map.get("orientation", "orthogonal")) != "orthogonal":
        return Skipped(name, f"Its orientation is {quoted(orientation)}. Only an orthogonal map is seen from the side.")
    reader = _Reader(tiled_map, path, sources)
    things = list(reader.things_in(tiled_map["layers"], (), (0, 0)))
    cell, grows = reader.cell, tiled_map.get("infinite") in (True, "1")
    frame = Rectangle(0, 0, number(tiled_map["width"]) * cell.w, number(tiled_map["height"]) * cell.h)
    if grows and (painted := [thing.places for thing in things if thing.identity is None]):
        corners = np.concatenate(painted)
        (left, top), (right, bottom) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
        frame = Rectangle(left, top, right - left + cell.w, bottom - top + cell.h)
    return Drawing(name, frame, cell, things, list(reader.defined), list(reader.missing), grows)


class _Reader:
    def __init__(self, tiled_map: Json, path: str, sources: Sources) -> None:
        self._path, self._sources = path, sources
        self._templates: dict[str, tuple[Json, Tileset | None]] = {}
        self.cell = Size(length(tiled_map["tilewidth"]), length(tiled_map["tileheight"]))
        self.defined: dict[Label, None] = {}
        self.missing: dict[str, None] = {}
        tilesets = [self._tileset(each, path) for each in tiled_map.get("tilesets", ())]
        self._tilesets = sorted([Tileset(0, {}, self.cell), *tilesets], key=lambda each: each.first_gid)

    def things_in(self, layers: list[Json], groups: Labels, corner: Point) -> Iterator[Thing]:
        for layer in layers:
            own = [Label("layer", word(layer[key])) for key in ("name", "class") if layer.get(key)]
            properties = properties_of(layer)
            own += (Label("layer", name) for name in property_names(properties))
            self._sources.shapes.spend(cost_of(layer, properties))
            self.defined |= dict.fromkeys(own)
            labels = (*own, *groups)[:_MOST_LAYER_LABELS]
            at = corner[0] + number(layer.get("offsetx", 0)), corner[1] + number(layer.get("offsety", 0))
            if layer["type"] == "group":
                yield from self.things_in(layer.get("layers", []), labels, at)
            elif layer["type"] == "tilelayer":
                yield from self._cells(layer, labels, at)
            for shape in layer.get("objects", ()):
                yield from self._object(shape, labels, at)

    def _cells(self, layer: Json, labels: Labels, corner: Point) -> Iterator[Thing]:
        places: dict[int, list[Floats]] = defaultdict(list)
        for chunk in layer.get("chunks", [layer] if _has_tiles(layer) else []):
            columns, rows = int(length(chunk["width"])), int(length(chunk["height"]))
            self._sources.cells.spend(max(columns * rows, 100))
            left = corner[0] + number(chunk.get("x", 0)) * self.cell.w
            top = corner[1] + number(chunk.get("y", 0)) * self.cell.h
            gids = gids_of(chunk["data"], layer, columns * rows)
            self._sources.shapes.spend(len(set(np.unique(gids).tolist()) - places.keys()) - (0 in gids))
            for gid, corners in cells_by_value(gids, columns, (left, top), self.cell).items():
                places[gid].append(corners)
        for gid, chunks in places.items():
            tileset = self._tileset_of(gid)
            tile = tileset.tile(gid, self._sources.shapes)
            size = self.cell if tileset.members.get("tilerendersize") == "grid" else tile.size
            # A tile stands on the lower left corner of its cell, whatever its size.
            for of_shape, outlines in tileset.drawn(tile, size, (0, self.cell.h - size.h)).items():
                yield Thing((*of_shape, *tile.labels, *labels), outlines, np.concatenate(chunks))

    def _object(self, shape: Json, labels: Labels, corner: Point) -> Iterator[Thing]:
        tileset, properties = None, properties_of(shape)
        if reference := shape.get("template"):
            template, tileset = self._template(reference)
            tileset = None if "gid" in shape else tileset
            shape, properties = template | shape, properties_of(template) | properties
        self._sources.shapes.spend(cost_of(shape, properties))
        parts: Parts = {(): outlines_of(shape)}
        own = labels_of(kind := class_of(shape), properties)
        if gid := int(word(shape.get("gid", 0))):
            tileset = tileset or self._tileset_of(gid)
            tile = tileset.tile(gid, self._sources.shapes)
            size = Size(number(shape.get("width", 0)) or tile.size.w, number(shape.get("height", 0)) or tile.size.h)
            across, down = tileset.anchor
            parts = tileset.drawn(tile, size, (-across * size.w, -down * size.h))
            properties, own = tile.properties | properties, [*own, *tile.labels_under(kind, properties)]
            self.defined |= dict.fromkeys(tile.labels)
        named = [Label("entity", word(shape["name"]))] if shape.get("name") else []
        identity = word(shape.get("id") or f"{number(shape.get('x', 0))}, {number(shape.get('y', 0))}")
        fields, [line] = fields_of(properties), placed([line_of(shape)], shape)
        for of_shape, outlines in parts.items():
            names, place = (*named, *of_shape, *own, *labels), np.array([corner], float)
            yield Thing(names, placed(outlines, shape), place, identity, fields, line, is_art="text" in shape)

    def _tileset_of(self, gid: int) -> Tileset:
        return self._tilesets[bisect_right(self._tilesets, gid & ID_BITS, key=lambda each: each.first_gid) - 1]

    def _tileset(self, entry: Json, named_in: str) -> Tileset:
        members = self._file(beside(named_in, entry["source"])) if "source" in entry else entry
        self._sources.cells.spend(len(members.get("tiles", ())) + len(members.get("tileproperties", ())))
        return Tileset(int(entry["firstgid"]), members, self.cell)

    def _template(self, reference: str) -> tuple[Json, Tileset | None]:
        """Its object, and the tileset by which that numbers its tile."""
        if (path := beside(self._path, reference)) not in self._templates:
            template = self._file(path)
            tileset = self._tileset(template["tileset"], path) if "tileset" in template else None
            self._templates[path] = template.get("object", {}), tileset
        return self._templates[path]

    def _file(self, path: str) -> Json:
        if (found := self._sources.parsed(path)) is None:
            self.missing[path] = None
        return found or {}


def _has_tiles(layer: Json) -> bool:
    """An infinite map's layer has neither chunks nor tiles until it is painted."""
    data = layer.get("data")
    return bool(data.strip() if isinstance(data, str) else data)
