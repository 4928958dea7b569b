"""Growing a tree of hops from a level's start, always by the hop with the most slack, as Prim's algorithm would.

That gives each route the most slack. This file says which searches each new stand gets, and the `agenda` runs them.
"""

import math
from collections import defaultdict
from functools import partial

import numpy as np

from hangtime.physics.character.keys import LEFT, RIGHT, STEERING
from hangtime.physics.jit import Indices
from hangtime.physics.model.levels import Level, Place
from hangtime.physics.model.profiles import as_jump
from hangtime.physics.routes.agenda import Agenda
from hangtime.physics.routes.arrivals import Arrival
from hangtime.physics.routes.effort import Effort
from hangtime.physics.routes.hard_hops import HardHops
from hangtime.physics.routes.hop_finder import HopFinder, gaps_between
from hangtime.physics.routes.plain_hops import MOST_SLACK
from hangtime.physics.routes.space import NOWHERE, Bounds
from hangtime.physics.routes.timed_hops import TimedHops
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.world.room import Solids

_BRAKING = (0.04, 0.08, 0.16, 0.32)  # s before a landing, from which steering back is tried
_OTHER_LANDINGS = 8  # that are tried, where no brake keeps the body on its platform
_NEAREST_STANDS = 4  # from which a missed goal is tried again, to see how near one gets


class RouteTree:
    def __init__(self, flight: Flight, fps: float, level: Level, effort: Effort) -> None:
        """Searches the whole level."""
        as_jump(flight.profile, "routes")
        self.finder, self._level = HopFinder(flight, fps, level), level
        self.surfaces = list(enumerate(self.finder.targets.surfaces, self.finder.space.first_platform))
        self._agenda = Agenda(self.finder, effort, self._go_on_from)
        self._hard = HardHops(self._agenda)
        self._timed = TimedHops(self._agenda, self._hard)
        self.arrivals = self._agenda.arrivals
        self._stands: dict[Arrival, Bounds] = {}  # where the player can walk from each
        self._leg_starts: set[Place] = set()
        self._solids = Solids(level) if level.links else None
        self._begin_leg(level.start, None)
        self._agenda.run()

    def nearest_misses(self, targets: list[int]) -> dict[int, float]:
        """How near the body gets to each."""
        stands, (lefts, _, rights, tops) = list(self._stands), np.array(list(self._stands.values())).T
        tries = defaultdict(list)
        for target in targets:
            across, upward = gaps_between(self.finder.targets.table[[target]], lefts, rights, tops)
            guesses = np.hypot(across, np.maximum(upward, -upward / 4))  # down is easier than up
            for number in np.argsort(guesses, kind="stable")[:_NEAREST_STANDS]:
                tries[stands[number]].append(target)
        nearest = dict.fromkeys(targets, math.inf)
        for stand, near in tries.items():
            for target, passed in zip(near, self.finder.nearest_passes(stand.player, near).tolist(), strict=True):
                nearest[target] = min(nearest[target], passed)
        return nearest

    def _begin_leg(self, start: Place, before: Arrival | None) -> None:
        if start in self._leg_starts or (before and self._solids and self._solids.at(start)):
            return
        self._leg_starts.add(start)
        first = arrival = Arrival.of_a_leg(self.finder.at_rest(start), before)
        if self._level.slide or not first.player.button.grounded:  # Godot finds a floor only once the body has moved
            arrival = first.then(*self.finder.wait(first.player, 0.0))
        if arrival.player.dead:
            self._expand(first)
        elif not first.player.button.grounded:  # many games give no air jump before a first landing, so this comes late
            self._agenda.schedule(self._agenda.hard, first.frames, partial(self._expand, first))
        platform = self.finder.platform_under(arrival.player)
        if platform == NOWHERE and not arrival.player.dead:
            self._expand(arrival)
        elif platform != NOWHERE and platform not in self.arrivals:
            self._agenda.arrive(platform, arrival)

    def _go_on_from(self, target: int, arrival: Arrival) -> None:
        if target >= self.finder.space.first_platform:
            self._expand(arrival)
            if not self.finder.can_stay(arrival.player) and (steady := self._steadier(arrival, target)):
                self._agenda.schedule(steady.hop_slack, steady.frames, partial(self._expand, steady))
        elif target >= len(self._level.goals):
            self._begin_leg(self._level.links[target - len(self._level.goals)].exit, arrival)

    def _steadier(self, arrival: Arrival, platform: int) -> Arrival | None:
        """A hop from the same stand after which the body does not slide off. First, this one with a brake."""
        if not (before := arrival.before):
            return None
        back, braked = LEFT if arrival.player.state.body.vx > 0 else RIGHT, []
        for seconds in _BRAKING:
            keys, frames = arrival.keys.copy(), math.ceil(seconds * self.finder.space.frames_per_second)
            keys[-frames:] = keys[-frames:] & ~STEERING | back
            braked.append(keys)
        if steady := self._best_that_stays(before, braked, platform):
            return steady
        others = sorted(self.finder.each_plain_hop(before.player, platform), key=lambda hop: -hop.slack)
        return self._best_that_stays(before, [hop.keys for hop in others[:_OTHER_LANDINGS]], platform)

    def _best_that_stays(self, before: Arrival, hops: list[Indices], platform: int) -> Arrival | None:
        arrivals = (self._agenda.after(before, keys, platform) for keys in hops)
        steady = (each for each in arrivals if each and self.finder.can_stay(each.player))
        return max(steady, key=lambda each: each.hop_slack, default=None)

    def _expand(self, stand: Arrival, directions: tuple[int, ...] = (1, -1)) -> None:
        """Schedules every search for hops from this stand, and the next stands along a long platform."""
        agenda, finder, player = self._agenda, self.finder, stand.player
        room = self._stands[stand] = finder.room_to_walk(player)
        for direction in directions if finder.is_long(room) else ():
            if (onward := stand.then(*finder.farther_along(player, direction))) is not stand:
                agenda.schedule(MOST_SLACK, onward.frames, partial(self._expand, onward, (direction,)))
        near = agenda.without_an_easy_hop(finder.within_reach(player, room))
        agenda.try_common_hops(stand, near)
        self._hard.schedule(stand, near)
        if player.button.grounded and self._level.movers:
            self._timed.schedule(stand, room, near)
        for direction in directions if player.button.grounded and finder.gains_speed else ():
            agenda.schedule(agenda.last_resort, stand.frames, partial(self._try_bunny_hops, stand, direction))

    def _try_bunny_hops(self, stand: Arrival, direction: int) -> None:
        """The bunny hops are put before each hop's own keys, so that their presses count in its slack."""
        agenda, finder = self._agenda, self.finder
        run_up, player = finder.bunny_hop(stand.player, direction)
        if not len(run_up):
            return
        fast = stand.then(run_up, player)
        room = self._stands[fast] = finder.room_to_walk(player)
        near = [target for target in finder.within_reach(player, room) if target not in self.arrivals]
        for target, _, keys in finder.plain_hops(player, near):
            agenda.offer(stand, np.concatenate([run_up, keys]), target)
        for target, keys in self._hard.hops_from(fast, [target for target in near if not agenda.best_offers[target]]):
            agenda.offer(stand, np.concatenate([run_up, keys]), target, is_plain=False)
