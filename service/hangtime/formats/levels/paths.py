"""The path that an object would follow if it moved, as offsets from where it is drawn."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
import shapely

from hangtime.formats.levels.drawings import Floats, Point, Thing
from hangtime.formats.levels.roles.words import meaning_of
from hangtime.physics.model.paths import is_closed

_NEAR = 1.0  # px
_MOST_LINES = 16  # that are tried for one object


def is_called_a_path(thing: Thing) -> bool:
    return any(meaning_of(label).sense == "path" for label in thing.labels)


class Paths:
    """Among the things of one room. `may_be_one` says which lines are the path of whatever lies on them."""

    def __init__(self, things: Sequence[Thing], may_be_one: Callable[[Thing], bool] = is_called_a_path) -> None:
        objects = [each for each in things if each.identity is not None]
        self._by_id = {each.identity: each for each in objects}
        self._by_name = {each.name: each for each in objects if each.line}
        self._lines = [each for each in objects if len(each.line) > 1 and may_be_one(each)]
        self.guide_of = cache(self._guide_of)
        self._tree = shapely.STRtree([shapely.LineString(_corners(each)) for each in self._lines])

    def of(self, thing: Thing) -> Sequence[Point]:
        """An open line is its own path. It is empty if the file has none."""
        is_line = thing.line and not is_closed(thing.line)
        return self.stated(thing) or (_offsets(np.array(thing.line)) if is_line else [])

    def stated(self, thing: Thing) -> Sequence[Point]:
        """By its own points, or by another object."""
        if thing.fields.path or not (guide := self.guide_of(thing)):
            return thing.fields.path
        middle = _middle(thing)
        if not guide.line:
            return _offsets(np.array([middle, _middle(guide)]))
        corners, line = _corners(guide), shapely.LineString(_corners(guide))
        if _area(thing).intersects(shapely.Point(corners[0])) or not _area(thing).intersects(line):
            return _offsets(corners)
        # It starts part of the way along.
        along = line.project(shapely.Point(middle))
        before = int(np.searchsorted(np.cumsum(np.hypot(*np.diff(corners, axis=0).T)), along)) + 1
        here, ahead, behind = shapely.get_coordinates(line.interpolate(along)), corners[before:], corners[:before]
        back = [] if is_closed(guide.line) else [corners[::-1]]
        return _offsets(np.concatenate([here, ahead, *back, behind, here]))

    def _guide_of(self, thing: Thing) -> Thing | None:
        """The line, point or waypoint that it refers to, or else the nearest line that it lies on."""
        for reference in thing.fields.references:
            found = self._by_id.get(reference) or self._by_name.get(reference)
            if found and found is not thing and (found.line or _is_a_point(found) or is_called_a_path(found)):
                return found
        if thing.identity is None or thing.line or not self._lines:
            return None
        near = self._tree.query(area := _area(thing))[:_MOST_LINES]
        touched = (self._lines[index] for index in near[shapely.intersects(self._tree.geometries[near], area)])
        return min(touched, key=lambda each: float(np.hypot(*(_corners(each)[0] - _middle(thing)))), default=None)


def _is_a_point(thing: Thing) -> bool:
    return thing.bounds[:2] == thing.bounds[2:]


def _corners(thing: Thing) -> Floats:
    corners: Floats = np.array(thing.line) + thing.places[0]
    return corners


def _middle(thing: Thing) -> Floats:
    middle: Floats = np.reshape(thing.bounds, (2, 2)).mean(axis=0) + thing.places[0]
    return middle


def _area(thing: Thing) -> shapely.Polygon:
    (x, y), (left, top, right, bottom) = thing.places[0].tolist(), thing.bounds
    return shapely.box(
        float(x + left - _NEAR), float(y + top - _NEAR), float(x + right + _NEAR), float(y + bottom + _NEAR)
    )


def _offsets(corners: Floats) -> list[Point]:
    return [(x, y) for x, y in (corners - corners[0]).tolist()]
