"""Keeping what was authored when a level is imported again.

Three versions meet: what the `last` import made, the `current` level, and what the file makes now. Wherever the
current level differs from the last import, somebody changed it, and that change stands.
"""

from copy import deepcopy
from typing import Any

import orjson

from hangtime.formats.levels.building.shapes import tidy
from hangtime.judging.levels.documents import LevelDocument, shapes_in
from hangtime.physics.model.levels import Rectangle
from hangtime.tuning.merging import merge, theirs_wins

Json = dict[str, Any]

_LENGTHS = ("w", "h", "radius", "one_way_margin", "vx", "vy", "floor_snap_length", "safe_margin")  # and speeds


def merged_level(last: Json, current: Json, new: Json, goals: list[Json]) -> Json:
    unnamed = ("boxes", "polygons", "ladders", "links")
    lists = {part: _merged_items(*(each.get(part, []) for each in (last, current, new))) for part in unnamed}
    lists["goals"] = goals
    return {"start": None} | merged_fields(*(each | lists for each in (last, current, new)))


def with_redrawn_movers(last: Json, current: Json, new: Json) -> Json:
    """`current`, in which a mover that was given only its path has the shapes that it is now drawn with."""
    before, drawn = ({each["name"]: each for each in side.get("movers", ())} for side in (last, new))

    def redrawn(mover: Json) -> Json:
        was, now, path = before.get(mover["name"]), drawn.get(mover["name"]), {"path": mover["path"]}
        return now | path if was and now and was != mover == was | path else mover

    return current | {"movers": list(map(redrawn, current.get("movers", ())))}


def bounds_of(item: Json) -> Rectangle:
    """Of any part of a level. A mover's are its first shape's, and a link's are its entry's."""
    shape = item.get("from") or next(iter(shapes_in(item)), item)
    if "points" not in shape:
        return Rectangle(*(shape.get(side, 0) for side in "xywh"))
    xs, ys = zip(*shape["points"], strict=True)
    return Rectangle(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def transformed(value: Any, factor: float, shift: tuple[float, float] = (0, 0)) -> Any:
    """A level or a part of one, scaled and then moved."""
    if isinstance(value, list):
        return [transformed(each, factor, shift) for each in value]
    if not isinstance(value, dict):
        return value
    offsets = {"x": shift[0], "y": shift[1]}

    def member(key: str, each: Any) -> Any:
        if key == "points":
            return [[member("x", x), member("y", y)] for x, y in each]
        if key == "path":
            return [[tidy(t), tidy(dx * factor), tidy(dy * factor)] for t, dx, dy in each]
        if key in offsets or key in _LENGTHS:
            return tidy(each * factor + offsets.get(key, 0))
        return transformed(each, factor, shift)

    return {key: member(key, each) for key, each in value.items()}


def rescaled(document: LevelDocument, factor: float) -> Json:
    """Sliding's default lengths are in pixels, and would not scale, so they are written out first."""
    level, slide = deepcopy(document.source()), document.level.slide
    if slide and factor != 1:
        level.setdefault("slide", {}).update((name, each) for name, each in vars(slide).items() if name in _LENGTHS)
        for shape in shapes_in(level):
            if shape.get("type") == "one_way":
                shape.setdefault("one_way_margin", document.level.body.pixel)
    return dict(transformed(level, factor))


def without(items: list[Json], others: list[Json]) -> list[Json]:
    unwanted = set(map(_key, others))
    return [each for each in items if _key(each) not in unwanted]


def merged_fields(last: Json, current: Json, new: Json) -> Json:
    return dict(merge(last, new, current, theirs_wins))


def _merged_items(last: list[Json], current: list[Json], new: list[Json]) -> list[Json]:
    """Each is known by all that it is, since a file's links are numbered afresh at each import."""
    before, drawn, now = ({_key(each): each for each in side} for side in (last, new, current))
    keys = merge(list(before), list(drawn), list(now), theirs_wins)
    items = now | drawn
    return current if set(keys) == now.keys() else [items[key] for key in keys]


def _key(item: Json) -> str:
    """The same for two spellings of one shape or link."""
    plain = {key: value for key, value in item.items() if (key, value) != ("type", "solid")}
    return orjson.dumps(transformed(plain, 1), option=orjson.OPT_SORT_KEYS).decode()
