"""Aids: places in the middle of a hop, from which it can go farther than it could in open air.

One is a shape that a move uses, such as a spring or a wall, or ground that is no platform since a hazard sweeps it. A
search keeps any state that may reach an aid which leads to a target that it wants.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from hangtime.physics.stepping.budget import Budget

_VISITS_IN_A_STEP = 4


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
        return sorted(self._linked(near, self._reaches).difference(self._reaches)) if self._reaches else near

    def toward(self, targets: Iterable[int]) -> list[int]:
        """The aids that lead to any of them."""
        return sorted(self._linked(targets, self._reached_from).intersection(self._reaches)) if self._reaches else []

    def _linked(self, first: Iterable[int], links: Mapping[int, list[int]]) -> set[int]:
        found = newest = set(first)
        while onward := [links[each] for each in newest if each in links]:
            newest = set().union(*onward) - found
            found = found | newest
            self._budget.spend(sum(map(len, onward)) // _VISITS_IN_A_STEP)
        return found
