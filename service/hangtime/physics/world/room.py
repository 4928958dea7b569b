"""Whether a body has room to start at a place."""

import numpy as np
from numpy.typing import NDArray

from hangtime.physics.jit import Floats
from hangtime.physics.model.levels import Level, Place
from hangtime.physics.world.polygons import contains

Bools = NDArray[np.bool_]

_MOST_EDGES = 8
_OVERLAP = 1e-9  # shapes that overlap by no more than this do not overlap


class Solids:
    """A level's solid shapes, other than its movers'."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._shapes = [("box", i) for i, box in enumerate(level.boxes) if box.type == "solid"]
        self._shapes += [("polygon", i) for i, polygon in enumerate(level.polygons) if polygon.type == "solid"]
        self._bounds = np.array([self._bounds_of(*each) for each in self._shapes]).reshape(-1, 4)

    def at(self, place: Place) -> tuple[str, int] | None:
        """The first that a body there would be inside, such as ("box", 3).

        Sliding pushes a body out of a shallow overlap, so then only the body's middle counts.
        """
        body, (left, bottom, right, top) = self._level.body, self._bounds.T
        x, y = place.x, place.y + body.h / 2
        half_w, half_h = (0.0, 0.0) if self._level.slide else (body.w / 2, body.h / 2)
        depths = np.minimum(np.minimum(x - left, right - x) + half_w, np.minimum(y - bottom, top - y) + half_h)
        for kind, index in (self._shapes[each] for each in np.flatnonzero(depths > _OVERLAP)):
            if self._covers_box(index, x, y) if kind == "box" else contains(self._level.polygons[index].points, x, y):
                return kind, index
        return None

    def way_out(self, place: Place, share: float) -> Place:
        """The nearest place, above or beside, that frees a body from the boxes that it is slightly inside.
        It moves by less than this share of its size, or by a pixel. Otherwise it stays where it is.
        """
        body = self._level.body
        boxes = self._bounds[np.array([kind == "box" for kind, _ in self._shapes], bool)]
        left, bottom, right, top = np.add(boxes, [-body.w / 2, -body.h, body.w / 2, 0]).T  # where the feet cannot be

        def inside(x: float, y: float) -> Bools:
            return np.asarray(np.minimum.reduce([x - left, right - x, y - bottom, top - y]) > _OVERLAP)

        def near(edges: Floats, at: float, size: float) -> list[float]:
            most = max(share * size - _OVERLAP, min(body.pixel + _OVERLAP, size / 2))
            return [at, *np.unique(edges[abs(edges - at) <= most])[:_MOST_EDGES].tolist()]

        touched = inside(place.x, place.y)
        xs, ys = near(np.r_[left[touched], right[touched]], place.x, body.w), near(top[touched], place.y, body.h)
        free = (Place(x, y) for x in xs for y in ys if not inside(x, y).any())
        return min(free, key=lambda each: abs(each.x - place.x) + abs(each.y - place.y), default=place)

    def _covers_box(self, index: int, x: float, y: float) -> bool:
        """For a point within its bounds, which may still be beyond a round corner."""
        box = self._level.boxes[index]
        across = abs(x - box.x - box.w / 2) - box.w / 2 + box.radius
        upward = abs(y - box.y - box.h / 2) - box.h / 2 + box.radius
        return not box.radius or np.hypot(max(across, 0.0), max(upward, 0.0)) < box.radius

    def _bounds_of(self, kind: str, index: int) -> tuple[float, ...]:
        if kind == "box":
            box = self._level.boxes[index]
            return box.x, box.y, box.x + box.w, box.y + box.h
        xs, ys = zip(*self._level.polygons[index].points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)
