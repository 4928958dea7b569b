"""Where a body can stand, to start a level that has no start. A polygon counts as the box round it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from hangtime.formats.levels.building.boxes import BOTTOM, LEFT, RIGHT, TOP, side_by_side
from hangtime.formats.levels.drawings import Floats, Point
from hangtime.physics.model.levels import Size

_TOUCH = 1e-7  # px
_MOST_COLUMNS = 100  # tried for each kind of opening


@dataclass(frozen=True)
class Terrain:
    size: Size
    body: Size
    solids: Floats
    one_ways: Floats
    hazards: Floats
    ladders: Floats

    def fits(self, x: float, y: float) -> bool:
        return not any(len(self._overlapped(boxes, x, y)) for boxes in (self.solids, self.hazards))

    def beside_an_opening(self) -> Point | None:
        """The lowest place to stand against a side, by a hole in the floor or under one in the roof, or by a ladder
        that leads in.
        """
        half, level = self.body.w / 2, self.size
        roof = list(self._openings(level.h - _TOUCH, level.w))
        brinks = [x for left, right in self._openings(_TOUCH, level.w) for x in (left - half, right + half)]
        columns = [half, level.w - half, *(x for x in brinks[:_MOST_COLUMNS] if half <= x <= level.w - half)]
        places = [(x, y) for x in columns for y in self._footholds(x)[:1] if y + self.body.h <= level.h + _TOUCH]
        places += self._landings([x for left, right in roof for x in (left + half, right - half)])
        leading_in = self.ladders[(self.ladders[:, BOTTOM] <= 0) | (self.ladders[:, TOP] >= level.h)][:_MOST_COLUMNS]
        for left, bottom, right, top in leading_in.tolist():
            across = (left + right) / 2, left + half, right - half  # a wide body must lean away from a wall
            ends = ((x, y) for x in across for y in self._footholds(x) if bottom <= y <= top and y < level.h)
            places += islice(ends, 1)
        if not places:
            middles = np.concatenate([self.solids, self.one_ways])[:_MOST_COLUMNS, [LEFT, RIGHT]].mean(axis=1)
            places = self._landings(middles.tolist())
        return min(places, key=lambda place: place[::-1], default=None)

    def _landings(self, columns: list[float]) -> list[Point]:
        """Where a body that is dropped in at each comes to rest."""
        dropped = ((x, self._in_column(self._floors, x)[:, TOP].max(initial=-np.inf)) for x in columns[:_MOST_COLUMNS])
        return [(x, float(y)) for x, y in dropped if 0 <= y < self.size.h and self.fits(x, y)]

    def _openings(self, y: float, width: float) -> Iterator[tuple[float, float]]:
        """The stretches of the line at `y` that are free of solids, and wide enough."""
        walls = self.solids[(self.solids[:, BOTTOM] < y) & (y < self.solids[:, TOP])] * [1, 0, 1, 0]
        edges = [0, *side_by_side(walls)[:, [LEFT, RIGHT]].clip(0, width).ravel().tolist(), width]
        gaps = zip(edges[::2], edges[1::2], strict=True)
        return ((left, right) for left, right in gaps if right - left >= self.body.w - _TOUCH)

    def _footholds(self, x: float) -> list[float]:
        """The heights at which it can stand at `x`, lowest first."""
        tops = np.unique(self._in_column(self._floors, x)[:, TOP])
        blocking = np.concatenate([self._in_column(self.solids, x), self._in_column(self.hazards, x)])
        begun_below_head = np.searchsorted(np.sort(blocking[:, BOTTOM]), tops + self.body.h - _TOUCH)
        ended_below_feet = np.searchsorted(np.sort(blocking[:, TOP]), tops + _TOUCH)
        return list(map(float, tops[begun_below_head == ended_below_feet]))

    @cached_property
    def _floors(self) -> Floats:
        return np.concatenate([self.solids, self.one_ways])

    def _in_column(self, boxes: Floats, x: float) -> Floats:
        reach = self.body.w / 2 - _TOUCH
        return boxes[(boxes[:, LEFT] < x + reach) & (boxes[:, RIGHT] > x - reach)]

    def _overlapped(self, boxes: Floats, x: float, y: float) -> Floats:
        column = self._in_column(boxes, x)
        return column[(column[:, BOTTOM] < y + self.body.h - _TOUCH) & (column[:, TOP] > y + _TOUCH)]
