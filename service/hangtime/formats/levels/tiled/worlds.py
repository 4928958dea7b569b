"""A Tiled `.world`, which says where each of its maps lies."""

import posixpath
from collections.abc import Iterator, Sequence
from typing import Any

import re2

from hangtime.formats.levels.drawings import Point
from hangtime.formats.levels.sources import number
from hangtime.formats.text import quoted

_MOST_PATTERNS = 100


def maps_in_world(world: dict[str, Any], neighbours: Sequence[str]) -> Iterator[tuple[str, Point]]:
    """Each map's path from the world's folder, and its corner. `neighbours` are the names of the files there."""
    for each in world.get("maps") or ():
        yield posixpath.normpath(each["fileName"].replace("\\", "/")), (number(each["x"]), number(each["y"]))
    if len(patterns := world.get("patterns") or ()) > _MOST_PATTERNS:
        raise ValueError(f"it has over {_MOST_PATTERNS} patterns")
    for each in patterns:
        pattern = _compiled(each["regexp"])
        for name, match in zip(neighbours, map(pattern.search, neighbours), strict=True):
            if match:
                x, y = (
                    number(match[group]) * number(each.get(f"multiplier{axis}", 1))
                    + number(each.get(f"offset{axis}", 0))
                    for group, axis in enumerate("XY", 1)
                )
                yield name, (x, y)


def _compiled(regexp: str) -> Any:
    """By RE2, which no pattern can make slow."""
    options = re2.Options()
    options.log_errors, options.max_mem = False, 2**18
    try:
        return re2.compile(regexp, options)
    except re2.error:
        raise ValueError(f"the pattern {quoted(regexp)} is too large, or not a plain regular expression") from None
