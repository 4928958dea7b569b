"""Hops among movers: the same hops as from any stand, after each of a row of waits."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from hangtime.physics.routes.agenda import Agenda
from hangtime.physics.routes.arrivals import Arrival
from hangtime.physics.routes.hard_hops import HardHops
from hangtime.physics.routes.space import Bounds
from hangtime.physics.world.shapes import NOTHING

_WORTH_A_WAIT = 0.25  # s; a hop with less slack is taken only once waiting has found no better
_BETWEEN_WAITS = 0.25  # s
_MOST_WAITS = 48  # from one place; a long period spreads them out
_FEW_WAITS = 8  # for what costs more, or is less likely to help
_LONGEST_WAIT = 60.0  # s, for movers whose periods differ
_ENDS = (-0.9, 0.9)  # of a mover, from its middle


class Waits(NamedTuple):
    """A row of waits at one place, each longer than the last."""

    place: Arrival
    periods: dict[int, set[float]]  # by target, of the movers on the way to it
    most: int  # waits in a period
    priority: float
    if_cut_short: Callable[[], None] | None = None  # runs if the player is killed or pushed off


class TimedHops:
    def __init__(self, agenda: Agenda, hard: HardHops) -> None:
        self._agenda, self._finder, self._hard = agenda, agenda.finder, hard

    def schedule(self, stand: Arrival, room: Bounds, near: list[int]) -> None:
        self._agenda.schedule(_WORTH_A_WAIT, stand.frames, partial(self._plan, stand, room, near))

    def _plan(self, stand: Arrival, room: Bounds, near: list[int]) -> None:
        """A rider waits in the middle of its mover. A solid that only moves past is less often in the way."""
        finder, near = self._finder, [target for target in near if target not in self._agenda.arrivals]
        timed = {target: finder.periods_on_the_way(stand.player, room, target) for target in near}
        if finder.mover_under(stand.player) == NOTHING:
            waits = Waits(stand, timed, _MOST_WAITS, _WORTH_A_WAIT)
        else:
            middle = stand.then(*finder.walk_to(stand.player, 0.0))
            waits = Waits(middle, timed, _MOST_WAITS, _WORTH_A_WAIT, partial(self._wait_at_the_ends, stand, timed))
        self._start(waits)
        others = (target for target in near if not timed[target])
        passing = {target: finder.periods_on_the_way(stand.player, room, target, solids=True) for target in others}
        self._start(Waits(waits.place, passing, _FEW_WAITS, self._agenda.hard))

    def _wait_at_the_ends(self, stand: Arrival, periods: dict[int, set[float]]) -> None:
        """There the rider may fit past whatever stopped it."""
        for end in _ENDS:
            place = stand.then(*self._finder.walk_to(stand.player, end))
            self._start(Waits(place, periods, _MOST_WAITS, _WORTH_A_WAIT))

    def _start(self, waits: Waits) -> None:
        """They span one period, or several where the movers on one way differ."""
        if every := set().union(*waits.periods.values()):
            turns = 2 * max(map(len, waits.periods.values())) - 1
            seconds = max(max(every), min(_LONGEST_WAIT, max(every) * turns))
            count = min(waits.most * turns, math.ceil(seconds / _BETWEEN_WAITS))
            task = partial(self._try_next, waits, waits.place, seconds / count, range(1, count + 1))
            self._agenda.schedule(waits.priority, waits.place.frames, task)

    def _try_next(self, waits: Waits, last: Arrival, seconds: float, numbers: range) -> None:
        """Waits so much longer than `last` did. `numbers` are those of the waits that are left."""
        agenda, finder = self._agenda, self._finder
        if not (wanted := [each for each, periods in waits.periods.items() if periods and each not in agenda.arrivals]):
            return
        keys, player = finder.wait(last.player, seconds)
        if player.dead or finder.platform_under(player) != finder.platform_under(last.player):
            if waits.if_cut_short:
                waits.if_cut_short()
            return
        later = waits.place.then(np.zeros(last.frames - waits.place.frames + len(keys), np.int64), player)
        agenda.try_common_hops(later, wanted)
        if waits.most > _FEW_WAITS and numbers[0] % math.ceil(numbers[-1] / _FEW_WAITS) == 0:
            self._hard.schedule(later, wanted, group=numbers[0])
        if numbers[1:]:
            agenda.schedule(waits.priority, later.frames, partial(self._try_next, waits, later, seconds, numbers[1:]))
