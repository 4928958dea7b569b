"""The three-way merge of JSON values: two sets of changes to one `base`, made together. None is absence."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import orjson

# Half of one side's and half of the other's is neither's. The same goes for each mover.
_INDIVISIBLE = {("start",), ("body",), ("boxes",), ("polygons",), ("fps",)}


@dataclass(frozen=True)
class Clash:
    """A field that both sides changed, each in its own way."""

    path: tuple[str, ...]
    base: Any
    ours: Any
    theirs: Any


Policy = Callable[[Clash], Any]  # gives the value that the field gets


def ours_wins(clash: Clash) -> Any:
    return clash.ours


def theirs_wins(clash: Clash) -> Any:
    return clash.theirs


def merge(base: Any, ours: Any, theirs: Any, policy: Policy, path: tuple[str, ...] = ()) -> Any:
    """Objects merge by key, lists of named objects by name, and other lists as sets."""
    if ours in (base, theirs):
        return theirs
    if theirs == base:
        return ours
    sides = base, ours, theirs
    present = [each for each in sides if each is not None]
    # A document may leave out a field that has nothing in it. Anywhere else, what is absent has been removed whole.
    may_be_empty = len(path) == 1 and path != ("loop",)
    if path not in _INDIVISIBLE and path[:-1] != ("movers",) and (may_be_empty or None not in (ours, theirs)):
        if all(isinstance(each, dict) for each in present):
            return _merge_objects([each or {} for each in sides], policy, path)
        if all(isinstance(each, list) for each in present):
            key = _name if path != ("links",) and all(map(_has_unique_names, present)) else _text  # links share names
            keyed = [{key(item): item for item in each or ()} for each in sides]
            return list(_merge_objects(keyed, policy, path).values())
    return policy(Clash(path, *sides))


def _merge_objects(sides: list[dict[str, Any]], policy: Policy, path: tuple[str, ...]) -> dict[str, Any]:
    base, ours, theirs = sides
    merged = {key: merge(base.get(key), ours.get(key), theirs.get(key), policy, (*path, key)) for key in ours | theirs}
    return {key: value for key, value in merged.items() if value is not None}


def _has_unique_names(items: list[Any]) -> bool:
    names = {item["name"] for item in items if isinstance(item, dict) and isinstance(item.get("name"), str)}
    return len(names) == len(items)


def _name(item: dict[str, Any]) -> str:
    return str(item["name"])


def _text(item: Any) -> str:
    return orjson.dumps(item, option=orjson.OPT_SORT_KEYS).decode()
