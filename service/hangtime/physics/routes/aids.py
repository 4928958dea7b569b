"""Aids: places in the middle of a hop, from which it can go farther than it could in open air.

One is a spring, or ground that is no platform since a hazard sweeps it. A search keeps any state that may reach an aid
which leads to a target that it wants.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from hangtime.physics.stepping.budget import Budget

_VISITS_IN_A_STEP = 2


class Aids:
    def __init__(self, reaches: Mapping[int, list[int]], budget: Budget) -> None:
        """`reaches` has, for each aid, the targets and aids that are within reach of it."""
        self._reaches, self._budget = reaches, budget
        self._reached_from: defaultdict[int, list[int]] = defaultdict(list)
        for aid, near in reaches.items():
            for each in near:
                self._reached_from[each].append(aid)

    def targets_by_way_of(self, near: list[int]) -> list[int]:
        """The targets among these, and those that the aids among them lead to."""
        return [each for each in self._linked(near, self._reaches) if each not in self._reaches]

    def with_those_toward(self, targets: list[int]) -> list[int]:
        return self._linked(targets, self._reached_from)

    def _linked(self, first: Iterable[int], links: Mapping[int, list[int]]) -> list[int]:
        found, visits = list(first), 0
        seen = set(found)
        for each in found if links else ():  # it grows on the way
            onward = links.get(each, ())
            found += [other for other in onward if other not in seen]
            seen.update(onward)
            visits += len(onward)
        self._budget.spend(visits // _VISITS_IN_A_STEP)
        return found
