"""Keeping what was authored when a level is imported again.

Three versions meet: what the `last` import made, the `current` level, and what the file makes now. Wherever the
current level differs from the last import, somebody changed it, and that change stands.
"""

from typing import Any

import orjson

from hangtime.formats.levels.building.levels import tidy
from hangtime.tuning.merging import merge, theirs_wins

Json = dict[str, Any]


def merged_level(last: Json, current: Json, new: Json, goals: list[Json]) -> Json:
    lists = {part: _merged_items(last[part], current[part], new[part]) for part in ("boxes", "links")}
    lists["goals"] = goals
    return {"start": None} | merged_fields(*(each | lists for each in (last, current, new)))


def transformed(value: Any, factor: float, shift: tuple[float, float] = (0, 0)) -> Any:
    """A level or a part of one, scaled and then moved."""
    if isinstance(value, list):
        return [transformed(each, factor, shift) for each in value]
    if not isinstance(value, dict):
        return value
    offsets = {"x": shift[0], "y": shift[1], "w": 0, "h": 0}
    return {
        key: tidy(each * factor + offsets[key]) if key in offsets else transformed(each, factor, shift)
        for key, each in value.items()
    }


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
    """The same for two spellings of one box or link."""
    plain = {key: value for key, value in item.items() if (key, value) != ("type", "solid")}
    return orjson.dumps(transformed(plain, 1), option=orjson.OPT_SORT_KEYS).decode()
