"""The class and the custom properties of a layer, an object or a tile."""

import re
from functools import reduce
from operator import ior
from typing import Any

from hangtime.formats.levels.drawings import Label
from hangtime.formats.levels.properties import ObjectReference, property_names
from hangtime.formats.levels.sources import word

Json = dict[str, Any]

_NUMBER = re.compile(r"-?\d{1,9}(\.\d{1,20})?")


def class_of(holder: Json) -> str:
    return word(holder.get("class") or holder.get("type") or "")


def labels_of(kind: str, properties: Json) -> list[Label]:
    """`kind` is a class, and may be empty."""
    own = [Label("class", kind)] if kind else []
    return own + [Label("property", name) for name in property_names(properties)]


def properties_of(holder: Json) -> Json:
    """By name, as JSON has them before Tiled 1.2. The members of one that is a class count as properties too."""
    listed = holder.get("properties") or {}
    if isinstance(listed, dict):
        typed = [(name, value, None) for name, value in listed.items()]
    else:
        typed = [(each["name"], each.get("value"), each.get("type")) for each in listed]
    members = (properties_of({"properties": value}) for _, value, _ in typed if isinstance(value, dict))
    own = {name: _value(value, kind) for name, value, kind in typed if not isinstance(value, dict)}
    return reduce(ior, (*members, own), {})


def _value(value: Any, kind: str | None) -> Any:
    """XML has only text, and so do maps from before properties had types."""
    if kind == "object":
        return ObjectReference(word(value or 0))
    if kind in ("color", "file", "class"):
        return None
    if not isinstance(value, str):
        return value
    if _NUMBER.fullmatch(value):
        return float(value) if "." in value else int(value)
    return {"true": True, "false": False}.get(value, value)
