"""The hops on offer and the searches still to run, in one priority queue: most slack first, then fewest frames.

So a costly search runs only if its target has not been reached by a hop with more slack than the search's priority.
"""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial

from hangtime.errors import TooMuchWork
from hangtime.limits import SEARCH_STATES
from hangtime.physics.jit import Indices
from hangtime.physics.routes.arrivals import Arrival
from hangtime.physics.routes.effort import SAME_SLACK, Effort
from hangtime.physics.routes.hop_finder import HopFinder
from hangtime.physics.routes.plain_hops import EASY, MOST_SLACK
from hangtime.physics.routes.space import NOWHERE

_AS_GOOD = 0.75  # a hop with this share of the most slack that another could have is good enough
_TIGHT = 0.06  # s; before a hop with less slack is taken, a flood looks for a better one


class Agenda:
    def __init__(self, finder: HopFinder, effort: Effort, on_arrival: Callable[[int, Arrival], None]) -> None:
        self.finder, self.effort, self._on_arrival = finder, effort, on_arrival
        self.arrivals: dict[int, Arrival] = {}  # by target
        self.best_offers: defaultdict[int, float] = defaultdict(float)  # the slack of each target's best hop yet
        self.tight: defaultdict[tuple[Arrival, int], list[Arrival]] = defaultdict(list)  # by stand and target
        self.enough = effort.enough - SAME_SLACK
        self.hard = max(_TIGHT, self.enough)  # the priority of a flood
        self.last_resort = effort.enough - 2 * SAME_SLACK  # a priority just above every tight hop
        self._queue: list[tuple[float, int, int, int, Callable[[], None]]] = []
        self._order = itertools.count()

    def run(self) -> None:
        while self._queue:
            *_, target, task = heapq.heappop(self._queue)
            if target not in self.arrivals:
                task()

    def schedule(self, slack: float, frames: int, task: Callable[[], None], target: int = NOWHERE) -> None:
        """The task is dropped if `target` is reached before its turn."""
        heapq.heappush(self._queue, (-round(slack, 9), frames, next(self._order), target, task))
        if len(self._queue) > SEARCH_STATES:
            self._queue = sorted(each for each in self._queue if each[3] not in self.arrivals)
            if len(self._queue) > SEARCH_STATES // 2:
                raise TooMuchWork("This level has too many platforms within one jump or fall of each other. Split it.")

    def offer(
        self, before: Arrival, keys: Indices, target: int, most_slack: float = MOST_SLACK, *, is_plain: bool = True
    ) -> None:
        """Measures a hop's slack and schedules its arrival, unless the target has a hop that is good enough."""
        if self.best_offers[target] >= min(EASY, max(self.enough, _AS_GOOD * most_slack)) or not len(keys):
            return
        best = self.best_offers[target]
        least = best if best >= self.enough else 0.0  # tight hops are all kept
        if arrival := self.after(before, keys, target, least, is_plain=is_plain):
            self.best_offers[target] = max(best, arrival.hop_slack)
            self.schedule(arrival.hop_slack, arrival.frames, partial(self.arrive, target, arrival), target)
            if arrival.hop_slack < self.enough:
                self.tight[before, target].append(arrival)

    def after(
        self, before: Arrival, keys: Indices, target: int, least: float = 0.0, *, is_plain: bool = True
    ) -> Arrival | None:
        """None if the keys miss, and perhaps if they have under `least` s of slack."""
        keys, slack, player = self.finder.centred(before.player, keys, target, self.effort.enough, least)
        whole = min(slack, before.slack), before.frames + len(keys)
        return Arrival(player, before, keys, slack, *whole, is_plain) if len(keys) else None

    def arrive(self, target: int, arrival: Arrival) -> None:
        self.arrivals[target], self.best_offers[target] = arrival, MOST_SLACK
        self._on_arrival(target, arrival)

    def without_an_easy_hop(self, targets: Iterable[int]) -> list[int]:
        return [target for target in targets if self.best_offers[target] < EASY]

    def try_common_hops(self, stand: Arrival, near: list[int]) -> None:
        hops = self.finder.plain_hops(stand.player, self.without_an_easy_hop(near))
        for target, slack, keys in hops:
            self.schedule(slack, stand.frames + len(keys), partial(self.offer, stand, keys, target, slack), target)
        likely = near if stand.is_idle else list(dict.fromkeys(hop.target for hop in hops))
        self.schedule(EASY, stand.frames, partial(self._try_standing, stand, likely))

    def _try_standing(self, stand: Arrival, near: list[int]) -> None:
        for target, _, keys in self.finder.standing_hops(stand.player, self.without_an_easy_hop(near), stand.is_idle):
            self.offer(stand, keys, target)
