"""Hops that the common ways to jump miss: a flood from many stands at once, and finer ones for its near misses."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import numpy as np

from hangtime.errors import TooMuchWork
from hangtime.limits import SEARCH_STATES
from hangtime.physics.character.choices import optional_keys
from hangtime.physics.jit import Indices
from hangtime.physics.routes.agenda import Agenda
from hangtime.physics.routes.alignments import Alignments
from hangtime.physics.routes.arrivals import Arrival
from hangtime.physics.routes.flood import COARSEST, Flooded, Miss
from hangtime.physics.routes.hop_finder import Source
from hangtime.physics.routes.inputs import count_presses
from hangtime.physics.routes.tight_hops import TightHops

_AT_ONCE = 32  # stands in one flood
_FINER_STATES = 4000  # at which a finer flood gives up
_FEW_STATES = 500  # a flood with no more is at the limit of reach, and is repeated finer even if it came nowhere near
_TINY_STATES = 100  # the same, for a first flood
_LONG_CHAIN = 12  # presses in one hop
_MEASURING = 150_000  # steps, after which a target's other long chains are not measured
_TRIES = 300  # random changes to the way that came nearest
Hop = tuple[Arrival, int, Indices]  # its stand, target and keys


class HardHops:
    def __init__(self, agenda: Agenda) -> None:
        self._agenda, self._finder, self._alignments = agenda, agenda.finder, Alignments(agenda)
        self._tight = TightHops(agenda, self._alignments)
        # By walls, the states of one move crowd out those of another, so a last resort is to flood without each.
        left_out = [0, *optional_keys(self._finder.space.choices)] if self._finder.by_walls else [0]
        self._unflooded = {keys: dict[Arrival, Source]() for keys in left_out}
        self._explored: dict[int, Indices] = {keys: np.empty(0, np.int64) for keys in left_out}  # see Wants

    def schedule(self, stand: Arrival, near: list[int], group: int = 0) -> None:
        for left_out, unflooded in self._unflooded.items():
            unflooded[stand] = Source(stand.player, near, group, left_out)
            priority = (self._agenda.last_resort, 0) if left_out else (self._agenda.hard, stand.frames)
            self._agenda.schedule(*priority, partial(self._try_floods, unflooded))

    def hops_from(self, stand: Arrival, wanted: list[int]) -> Iterator[tuple[int, Indices]]:
        hops = self._hops({stand: Source(stand.player, wanted)} if wanted else {})
        return ((target, self._finder.tidied(stand.player, keys, target)) for _, target, keys in hops if len(keys))

    def _try_floods(self, unflooded: dict[Arrival, Source]) -> None:
        """From the stands that have come since the last flood, for the targets that are still not reached."""
        agenda, sources, chains = self._agenda, dict[Arrival, Source](), defaultdict[int, list[Hop]](list)
        while unflooded and len(sources) < _AT_ONCE:
            stand, source = unflooded.popitem()
            wanted = [target for target in source.wanted if target not in agenda.arrivals]
            if wanted := self._finder.not_sealed_off(stand.player, wanted):
                sources[stand] = source._replace(wanted=wanted)
        for stand, target, keys in self._hops(sources, wants_all=True):
            if count_presses(keys) > _LONG_CHAIN:
                chains[target].append((stand, target, keys))
            elif len(keys):
                self._offer(stand, target, keys)
            elif not stand.is_idle:
                agenda.schedule(0.0, stand.frames, partial(self._try_other_alignments, stand, target), target)
        for target, hops in chains.items():
            hops.sort(key=lambda hop: len(hop[2]))
            agenda.schedule(agenda.enough, len(hops[0][2]), partial(self._offer_chains, hops), target)
        for stand, source in sources.items():
            for target in source.wanted:
                self._tight.schedule(stand, target)

    def _offer_chains(self, hops: list[Hop]) -> None:
        """A long chain's slack is costly to measure, so this waits until no other hop has enough."""
        stop_at = self._finder.work_left - _MEASURING
        for stand, target, keys in hops:
            if self._finder.work_left > stop_at or not self._agenda.best_offers[target]:
                self._offer(stand, target, keys)
                self._tight.schedule(stand, target)

    def _offer(self, stand: Arrival, target: int, keys: Indices) -> None:
        self._agenda.offer(stand, self._finder.tidied(stand.player, keys, target), target, is_plain=False)

    def _try_other_alignments(self, stand: Arrival, target: int) -> None:
        others = {each: Source(each.player, [target], i) for i, each in enumerate(self._alignments.besides(stand))}
        for hop in self._hops(others):
            self._offer(*hop)

    def _hops(self, sources: dict[Arrival, Source], *, wants_all: bool = False) -> Iterator[Hop]:
        """A hop with no keys is one that was missed by less than a stride, at the limit of reach.

        `wants_all` says that each stand wants all that it may reach, so no later flood need go the same long ways.
        """
        if not sources:
            return
        stands, left_out = list(sources), next(iter(sources.values())).left_out
        found = self._finder.flood(list(sources.values()), COARSEST, SEARCH_STATES, self._explored[left_out])
        if wants_all and len(found.cells):
            self._explored[left_out] = np.union1d(self._explored[left_out], found.cells)
        if found.states > SEARCH_STATES:
            x, y, _, _ = stands[0].player.state.body
            what = f"The ways on from about x = {x:g}, y = {y:g} have over {SEARCH_STATES:,} states to try"
            raise TooMuchWork(f"{what}, which is the limit. Close off long falls with a hazard, or split the level.")
        found = self._finer_by_walls(list(sources.values()), found) if self._finder.by_walls else found
        yield from ((stands[number], target, keys) for number, target, keys in found.hops)
        misses: defaultdict[int, dict[Arrival, Miss]] = defaultdict(dict)
        for miss in found.misses:
            misses[miss.target][stands[miss.source]] = miss
        is_tiny = 0 < found.states <= _TINY_STATES and not found.hops
        for target in dict.fromkeys(each for source in sources.values() for each in source.wanted):
            likely = misses[target] or [each for each in stands if is_tiny and target in sources[each].wanted]
            if likely:
                finer = {each: sources[each]._replace(wanted=[target]) for each in likely}
                yield from self._finer_hops(finer, misses[target])

    def _finer_by_walls(self, sources: list[Source], found: Flooded) -> Flooded:
        """A small flood is done again finer. What a chain loses to coarse cells adds up, so it may not come near."""
        interval = COARSEST
        while not found.hops and 0 < found.states <= _FINER_STATES and interval > self._finder.space.period / 3:
            interval /= 2
            finer = self._finder.flood(sources, interval, SEARCH_STATES)
            found = finer._replace(misses=[*found.misses, *finer.misses])
        return found

    def _finer_hops(self, sources: dict[Arrival, Source], misses: dict[Arrival, Miss]) -> Iterator[Hop]:
        """For one target: floods while they stay small, and then random changes to the way that came nearest."""
        finder, stands, interval, fewest = self._finder, list(sources), COARSEST, _FINER_STATES
        while interval > finder.space.period / 1.5:
            interval /= 2
            found = finder.flood(list(sources.values()), interval, _FINER_STATES)
            if found.hops:
                yield from ((stands[number], target, keys) for number, target, keys in found.hops)
                return
            misses |= {stands[miss.source]: miss for miss in found.misses}
            fewest = min(fewest, found.states)
            if found.states > (_FINER_STATES // 2 if found.misses else _FEW_STATES):
                break
        if not misses:
            return
        stand = min(misses, key=lambda each: misses[each].distance)
        _, target, _, keys = misses[stand]
        keys, distance = finder.approach(stand.player, keys, target, _TRIES)
        if not distance or (distance < finder.stride and fewest <= _FEW_STATES):
            yield stand, target, keys[:0] if distance else keys
