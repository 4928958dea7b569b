"""More slack for a hop that has too little: finer take-offs, saved hops, random changes, other landings before."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from hangtime.physics.jit import Indices
from hangtime.physics.routes.agenda import Agenda
from hangtime.physics.routes.alignments import Alignments
from hangtime.physics.routes.arrivals import Arrival
from hangtime.physics.routes.effort import FIRST_EFFORT, SAME_SLACK, Effort
from hangtime.physics.routes.flood import COARSEST
from hangtime.physics.routes.hop_finder import Source, gaps_between
from hangtime.physics.routes.saved_hops import SavedHop

_SAVED_HOPS = 2  # tried for each target: those that ended nearest to it
_MOST_STATES = 20_000  # in a flood for a target that an earlier search reached


class TightHops:
    def __init__(self, agenda: Agenda, alignments: Alignments) -> None:
        self._agenda, self._finder, self._effort = agenda, agenda.finder, agenda.effort
        self._alignments = alignments
        self._scheduled: set[tuple[Arrival, int]] = set()
        self._spent_on_finer: defaultdict[int, int] = defaultdict(int)  # steps, by target
        self._spent_on_changes: defaultdict[int, int] = defaultdict(int)

    def schedule(self, stand: Arrival, target: int) -> None:
        is_wanted = self._agenda.tight.get((stand, target)) or target in self._effort.expected
        if is_wanted and (stand, target) not in self._scheduled:
            self._scheduled.add((stand, target))
            task = partial(self._try_finer, stand, target)
            self._agenda.schedule(self._agenda.last_resort, stand.frames, task, target)

    def _try_finer(self, stand: Arrival, target: int) -> None:
        saved = [hop for hop in self._saved_near(target) if self._finder.replays_of(stand.player, hop)]
        finer = ((stand, keys) for keys in self._finer_hops(stand, target, saved, self._effort))
        self._offer_until_enough(stand, target, finer, self._spent_on_finer)
        if saved or self._agenda.tight[stand, target]:
            hops = self._changed_hops(stand, target, saved)
            task = partial(self._offer_until_enough, stand, target, hops, self._spent_on_changes)
            self._agenda.schedule(self._agenda.last_resort - SAME_SLACK, stand.frames, task, target)

    def _offer_until_enough(
        self, stand: Arrival, target: int, hops: Iterator[tuple[Arrival, Indices]], spent: defaultdict[int, int]
    ) -> None:
        """Or until the target's share of work is spent. If the route to `stand` is already tight, any hop will do."""
        agenda = self._agenda
        enough = agenda.enough if stand.slack >= agenda.enough else SAME_SLACK
        while agenda.best_offers[target] < enough and spent[target] < self._effort.work:
            before, hop = self._finder.work_left, next(hops, None)
            if hop:
                agenda.offer(*hop, target, is_plain=False)
            spent[target] += before - self._finder.work_left
            if not hop:
                return

    def _finer_hops(self, start: Arrival, target: int, saved: list[SavedHop], effort: Effort) -> Iterator[Indices]:
        finder, player = self._finder, start.player
        yield from (keys for hop in saved for keys in finder.replays_of(player, hop))
        yield from (hop.keys for hop in finder.standing_hops(player, [target], start.is_idle, effort.spacing / 4))
        plain = sorted(finder.each_plain_hop(player, target, effort.spacing), key=lambda hop: -hop.slack)
        yield from (hop.keys for hop in plain[: 2 * effort.seeds])

    def _changed_hops(self, stand: Arrival, target: int, saved: list[SavedHop]) -> Iterator[tuple[Arrival, Indices]]:
        """Hill-climbed hops, and hops from other alignments, likeliest first. Each comes with where it starts."""
        finder, brief = self._finder, replace(FIRST_EFFORT, enough=self._effort.enough)

        def hill_climb(start: Arrival, hops: list[SavedHop], effort: Effort) -> Iterator[tuple[Arrival, Indices]]:
            tight = [each.keys for each in sorted(self._agenda.tight[start, target], key=lambda each: -each.hop_slack)]
            replays = [keys for hop in hops for keys in finder.replays_of(start.player, hop)]
            for keys in tight[: effort.seeds] + replays[: effort.seeds]:
                yield start, finder.hill_climb(start.player, keys, target, effort)

        yield from hill_climb(stand, saved, self._effort)
        if best := max(self._agenda.tight[stand, target], key=lambda each: each.hop_slack, default=None):
            saved = [finder.save_hop(stand.player, best.keys, best.player), *saved[:1]]
        for other in self._alignments.besides(stand):
            if other.slack >= min(stand.slack, self._agenda.enough):
                yield from ((other, keys) for keys in self._finer_hops(other, target, saved, brief))
                yield from hill_climb(other, saved, brief)
        interval = COARSEST / 2
        while target in self._effort.expected and interval > finder.space.period / 3:
            found = finder.flood([Source(stand.player, [target])], interval, _MOST_STATES)
            for *_, keys in found.hops[: self._effort.seeds]:
                tidy = finder.tidied(stand.player, keys, target)
                yield stand, finder.hill_climb(stand.player, tidy, target, self._effort)
            interval = interval / 2 if found.hops or 0 < found.states <= _MOST_STATES else 0.0

    def _saved_near(self, target: int) -> list[SavedHop]:
        """The saved hops that ended on the target, or within a body's height of it, since it may have moved."""
        hops, rectangle = self._effort.saved, self._finder.targets.table[[target]]
        xs, ys = np.array([hop.end_x for hop in hops]), np.array([hop.end_y for hop in hops])
        gaps = np.hypot(*gaps_between(rectangle, xs, xs, ys))
        return [
            hops[i] for i in np.argsort(gaps, kind="stable")[:_SAVED_HOPS] if gaps[i] <= self._finder.space.world.height
        ]
