"""The nearest point at which every test passes, when a test says only yes or no, and may be slow.

It looks along rays from the origin. On each, it bisects for where a few of the tests that fail at the origin first
pass, and only there tries the rest, which are usually far more. One that still fails joins those few. Once a point is
known, a ray that is no better costs one test.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

import numpy as np

from hangtime.physics.jit import Floats

Test = TypeVar("Test")

FARTHEST = 3.0  # so a parameter may grow to four times its value
LEAST_SHARE = 0.1  # or shrink to this share of it
_STRIDES = [0.01 * 2**doublings for doublings in range(9)]
_PRECISION = 1e-4
_WORTH_IT = 0.99  # a new point must be at most this share as far
_RAYS_PER_DIMENSION = 120
_MOST_BLAMED = 20  # tests that are tried along every axis, to name a conflict


class Nearest(Generic[Test]):
    def __init__(
        self,
        at_origin: Mapping[Test, bool],
        passes: Callable[[Test, Floats], bool],
        prepare: Callable[[Sequence[Test], Floats], None],
        dimensions: int,
    ) -> None:
        """At least one test fails `at_origin`. `prepare` is told of many tests at once, before they are tried."""
        self._passes, self._prepare, self._dimensions = passes, prepare, dimensions
        self._failing = [test for test, passed in at_origin.items() if not passed]
        self._others = [test for test, passed in at_origin.items() if passed]
        self._leading = self._failing[:1]  # those that the bisection follows
        self.axes = [sign * axis for axis in np.eye(dimensions) for sign in (1, -1)]
        self.best: Floats | None = None
        self._near_miss: Floats | None = None  # the nearest point that mends those failing, and breaks another

    def mixtures(self) -> Iterator[Floats]:
        """The diagonals between two axes, then seeded random rays: ever closer to the best, if there is one."""
        yield from (pair for one, other in itertools.combinations(self.axes, 2) if (pair := one + other).any())
        random, count = np.random.default_rng(0), _RAYS_PER_DIMENSION * (self._dimensions - 1)
        for tried in range(count):
            spread = 0.7 * (1 - tried / count) ** 2 / math.sqrt(self._dimensions)
            wander = random.normal(size=self._dimensions)
            yield wander if self.best is None else _unit(self.best) + spread * wander

    def promise(self, axis: Floats) -> float:
        """Roughly how far along it the leading tests pass. To look along the best first spares trying all the rest."""
        return next((far for far in self._strides(axis) if self._leaders_pass(far * axis)), math.inf)

    def look_along(self, ray: Floats) -> None:
        while (point := self._first_mend(_unit(ray))) is not None:
            if not self._all_pass(self._failing, point):
                self._leading.insert(0, self._failing[0])
                continue
            if self._all_pass(self._others, point):
                self.best = point
            elif self._near_miss is None or _size(point) < _size(self._near_miss):
                self._near_miss = point
            return

    def conflict(self) -> list[Test]:
        """With no point found: those that mending breaks too; or those that no axis mends, if nothing mends all."""
        if (point := self._near_miss) is not None:
            self._prepare(self._others, point)
            return self._failing + [test for test in self._others if not self._passes(test, point)]
        points = [far * axis for axis in self.axes for far in self._strides(axis)]
        suspects = self._failing[:_MOST_BLAMED]
        return [test for test in suspects if not any(self._passes(test, each) for each in points)] or self._failing

    def _strides(self, ray: Floats) -> list[float]:
        farthest = min(FARTHEST, (1 - LEAST_SHARE) / -ray.min()) if ray.min() < 0 else FARTHEST
        if self.best is not None:
            return [min(farthest, _WORTH_IT * _size(self.best))]
        return [*(each for each in _STRIDES if each < farthest), farthest]

    def _first_mend(self, ray: Floats) -> Floats | None:
        short = 0.0
        for enough in self._strides(ray):
            if self._leaders_pass(enough * ray):
                while enough - short > _PRECISION:
                    middle = (short + enough) / 2
                    short, enough = (short, middle) if self._leaders_pass(middle * ray) else (middle, enough)
                return enough * ray
            short = enough
        return None

    def _leaders_pass(self, point: Floats) -> bool:
        return self._all_pass(self._leading, point)

    def _all_pass(self, tests: list[Test], point: Floats) -> bool:
        """A test that fails moves to the front, since it is the likeliest to fail next."""
        for place, test in enumerate(tests):
            if place.bit_count() == 1:  # ever more at once, so that an early failure wastes little
                self._prepare(tests[place : 2 * place], point)
            if not self._passes(test, point):
                tests.insert(0, tests.pop(place))
                return False
        return True


def _size(point: Floats) -> float:
    return float(np.linalg.norm(point))


def _unit(point: Floats) -> Floats:
    return point / _size(point)
