"""Tiled's XML, restated in the shape of its JSON so that one reader serves both. Numbers stay as text."""

from typing import Any
from xml.etree.ElementTree import Element

_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects"}


def as_json(element: Element) -> dict[str, Any]:
    found: dict[str, Any] = dict(element.attrib)
    if element.tag in ("map", "group"):
        found["layers"] = [as_json(each) | {"type": _LAYERS[each.tag]} for each in element if each.tag in _LAYERS]
    for child in element:
        match element.tag, child.tag:
            case ("template", "tileset" | "object") | ("tile", "objectgroup") | (_, "tileoffset"):
                found[child.tag] = as_json(child)
            case _, "tileset" | "tile" | "object":
                found.setdefault(_LISTS[child.tag], []).append(as_json(child))
            case _, "properties":
                found["properties"] = [dict(each.attrib) for each in child.iter("property")]
            case "tile", "image":
                found |= {f"image{side}": child.get(side) for side in ("width", "height")}
            case _, "polygon" | "polyline":
                pairs = (pair.split(",") for pair in child.attrib["points"].split())
                found[child.tag] = [{"x": x, "y": y} for x, y in pairs]
            case _, "ellipse" | "capsule" | "point" | "text":
                found[child.tag] = True
            case _, "data":
                found |= child.attrib
                if chunks := child.findall("chunk"):
                    found["chunks"] = [each.attrib | {"data": _tiles(each, child)} for each in chunks]
                else:
                    found["data"] = _tiles(child, child)
    return found


def _tiles(holder: Element, data: Element) -> str | list[str]:
    return holder.text or "" if data.get("encoding") else [each.get("gid", "0") for each in holder]
