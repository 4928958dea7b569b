"""Hops among movers: the same hops as from any stand, after each of a row of waits."""

import math
from functools import partial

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


class TimedHops:
    def __init__(self, agenda: Agenda, hard: HardHops) -> None:
        self._agenda, self._finder, self._hard = agenda, agenda.finder, hard

    def schedule(self, stand: Arrival, room: Bounds, near: list[int]) -> None:
        self._agenda.schedule(_WORTH_A_WAIT, stand.frames, partial(self._plan, stand, room, near))

    def _plan(self, stand: Arrival, room: Bounds, near: list[int]) -> None:
        """A rider waits in the middle of its mover. If that fails it tries each end, where it may fit past a ledge."""
        agenda, finder, is_riding = self._agenda, self._finder, self._finder.mover_under(stand.player) != NOTHING
        near = [target for target in near if target not in agenda.arrivals]
        place = stand.then(*finder.walk_to(stand.player, 0.0)) if is_riding else stand
        timed = {target: finder.periods_on_the_way(stand.player, room, target) for target in near}
        self._start(place, timed, _MOST_WAITS, _WORTH_A_WAIT)
        for end in _ENDS if is_riding else ():
            self._start(stand.then(*finder.walk_to(stand.player, end)), timed, _MOST_WAITS // 3, agenda.hard)
        rest = {
            each: finder.periods_on_the_way(stand.player, room, each, solids=True) for each in near if not timed[each]
        }
        self._start(place, rest, _FEW_WAITS, agenda.hard)

    def _start(self, place: Arrival, periods: dict[int, set[float]], most: int, priority: float) -> None:
        """The waits span one period, or several where the targets' movers differ."""
        if every := set().union(*periods.values()):
            turns = 2 * max(map(len, periods.values())) - 1
            seconds = max(max(every), min(_LONGEST_WAIT, max(every) * turns))
            count = min(most * turns, math.ceil(seconds / _BETWEEN_WAITS))
            wanted = [target for target in periods if periods[target]]
            task = partial(self._try_next, place, place, wanted, seconds / count, range(1, count + 1), priority)
            self._agenda.schedule(priority, place.frames, task)

    def _try_next(
        self, place: Arrival, last: Arrival, near: list[int], seconds: float, numbers: range, priority: float
    ) -> None:
        """Waits so much longer than `last` did. `numbers` are those of the waits that are left."""
        keys, player = self._finder.wait(last.player, seconds)
        wanted = [target for target in near if target not in self._agenda.arrivals]
        if player.dead or not wanted or self._finder.platform_under(player) != self._finder.platform_under(last.player):
            return
        later = place.then(np.zeros(last.frames - place.frames + len(keys), np.int64), player)
        self._agenda.try_common_hops(later, wanted)
        if priority == _WORTH_A_WAIT and numbers[0] % math.ceil(numbers[-1] / _FEW_WAITS) == 0:
            self._hard.schedule(later, wanted, group=numbers[0])
        if numbers[1:]:
            task = partial(self._try_next, place, later, wanted, seconds, numbers[1:], priority)
            self._agenda.schedule(priority, later.frames, task)
