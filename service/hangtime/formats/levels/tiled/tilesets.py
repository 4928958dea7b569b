"""What a tile number stands for: its names, and its collision shapes as it is flipped."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from hangtime.formats.levels.drawings import HAS_SHAPES, Label, Outline, Point, rectangle
from hangtime.formats.levels.sources import Allowance, length, number, word
from hangtime.formats.levels.tiled.objects import Json, cost_of, outlines_of, placed
from hangtime.formats.levels.tiled.properties import class_of, labels_of, properties_of
from hangtime.physics.model.levels import Size

ID_BITS = 0x0FFF_FFFF
_FLIPPED_ACROSS, _FLIPPED_DOWN, _FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29

Parts = dict[tuple[Label, ...], list[Outline]]  # outlines, by the names that only they go by


@dataclass(frozen=True)
class Tile:
    size: Size
    parts: Parts  # measured from its upper left corner
    kind: str  # its class
    properties: Json
    place_in_tileset: list[Label]

    @property
    def labels(self) -> list[Label]:
        return self.labels_under("", {})

    def labels_under(self, kind: str, overridden: Json) -> list[Label]:
        """Without the class and the properties that an object of this tile overrides."""
        kept = {name: value for name, value in self.properties.items() if name not in overridden}
        inherited = labels_of("" if kind else self.kind, kept)
        return [each._replace(of_tile=True) for each in (*inherited, *self.place_in_tileset)]


@dataclass(frozen=True)
class Tileset:
    first_gid: int
    members: Json  # empty if its file is missing
    cell: Size  # the map's

    @cached_property
    def _tiles(self) -> dict[int, Json]:
        """Before Tiled 1.2, JSON has tiles by their ids, and their properties apart."""
        listed = self.members.get("tiles") or {}
        pairs = listed.items() if isinstance(listed, dict) else ((each["id"], each) for each in listed)
        tiles = {int(word(key)): each for key, each in pairs}
        for key, properties in self.members.get("tileproperties", {}).items():
            tiles[int(word(key))] = tiles.get(int(word(key)), {}) | {"properties": properties}
        return tiles

    def drawn(self, tile: Tile, size: Size, corner: Point) -> Parts:
        """In a rectangle of that size. The tileset's offset grows with the tile."""
        across, down = size.w / tile.size.w, size.h / tile.size.h
        if self.members.get("fillmode") == "preserve-aspect-fit":
            across = down = min(across, down)
        offset = self.members.get("tileoffset", {})
        left = corner[0] + size.w / 2 + (number(offset.get("x", 0)) - tile.size.w / 2) * across
        top = corner[1] + size.h / 2 + (number(offset.get("y", 0)) - tile.size.h / 2) * down
        return {
            labels: [[(left + x * across, top + y * down) for x, y in outline] for outline in outlines]
            for labels, outlines in tile.parts.items()
        }

    @property
    def anchor(self) -> Point:
        """Where a tile object's x and y are, as shares of its width and height."""
        side = word(self.members.get("objectalignment", "unspecified")).replace("unspecified", "bottomleft")
        across = 0 if "left" in side else 1 if "right" in side else 0.5
        return across, 0 if "top" in side else 1 if "bottom" in side else 0.5

    def tile(self, gid: int, allowance: Allowance) -> Tile:
        """A tile with no collision shapes fills its rectangle."""
        tile = self._tiles.get(local_id := (gid & ID_BITS) - self.first_gid, {})
        width, height = (
            length(tile.get(side) or tile.get(f"image{side}") or self.members.get(f"tile{side}") or default)
            for side, default in (("width", self.cell.w), ("height", self.cell.h))
        )
        ids = [Label("tile", f"gid:{gid & ID_BITS}")]
        if name := word(self.members.get("name") or ""):
            ids = [Label("tile", f"{name}:{local_id}"), *ids, Label("tileset", name)]
        properties = properties_of(tile)
        drawn = [(each, properties_of(each)) for each in tile.get("objectgroup", {}).get("objects", ())]
        shapes = [(each, held) for each, held in drawn if not each.get("point")]
        allowance.spend((1 + len(drawn)) * (cost_of(tile, properties) - 1) + sum(cost_of(*each) for each in drawn))
        parts: Parts = defaultdict(list) if shapes else {(): [rectangle(0, 0, width, height)]}
        for shape, held in shapes:
            named = [Label("class", word(shape["name"]))] if shape.get("name") else []
            own = (each._replace(of_tile=True) for each in (*named, *labels_of(class_of(shape), held)))
            parts[(*own, HAS_SHAPES)] += placed(outlines_of(shape), shape)

        size = Size(height, width) if gid & _FLIPPED_DIAGONALLY else Size(width, height)

        def flipped(x: float, y: float) -> Point:
            x, y = (y, x) if gid & _FLIPPED_DIAGONALLY else (x, y)
            return size.w - x if gid & _FLIPPED_ACROSS else x, size.h - y if gid & _FLIPPED_DOWN else y

        parts = {key: [[flipped(*at) for at in each] for each in part] for key, part in parts.items()}
        return Tile(size, parts, class_of(tile), properties, ids)
