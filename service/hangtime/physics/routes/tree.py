"""Growing a tree of hops from a level's start, always by the hop with the most slack, as Prim's algorithm would.

That gives each route the most slack. Searches for hops wait in the same priority queue as the hops that they find, so
a costly one runs only if its target has not been reached by then. A stand is an Arrival that hops are sought from.
"""

import heapq
import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from hangtime.errors import TooMuchWork
from hangtime.limits import SEARCH_STATES
from hangtime.physics.character.keys import LEFT, RIGHT, STEERING
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Indices
from hangtime.physics.model.levels import Level, Place
from hangtime.physics.model.profiles import as_jump
from hangtime.physics.routes.bunny_hops import gains_speed_by_jumping
from hangtime.physics.routes.effort import FIRST_EFFORT, SAME_SLACK, Effort
from hangtime.physics.routes.hop_finder import HopFinder, Ranges, gaps_between
from hangtime.physics.routes.plain_hops import MOST_SLACK
from hangtime.physics.routes.saved_hops import SavedHop
from hangtime.physics.routes.space import NOWHERE
from hangtime.physics.stepping.flight import Flight

_TIGHT = 0.06  # s; before a hop with less slack is taken, a best-first search looks for a better one
_EASY = 0.5  # s; a hop with this much slack is good enough to look for no other
_AS_GOOD = 0.75  # and so is one with this share of the most that another could have
_BRAKING = (0.04, 0.08, 0.16, 0.32)  # s before a landing, from which steering back is tried
_SAVED_HOPS = 2  # tried for each target: those that ended nearest to it
_NEAREST_STANDS = 4  # from which a missed goal is tried again, to see how near one gets


@dataclass(frozen=True, eq=False)
class Arrival:
    """The end of a route."""

    player: Player
    before: "Arrival | None"
    keys: Indices  # since `before`; none at the start of a leg
    hop_slack: float  # s, of those keys alone
    slack: float  # s, of the whole route
    frames: int  # of the whole route
    is_plain: bool = True  # the hop is among the first that any search tries

    @property
    def begins_a_leg(self) -> bool:
        return not len(self.keys)


class RouteTree:
    def __init__(self, flight: Flight, fps: float, level: Level, effort: Effort) -> None:
        """Searches the whole level."""
        as_jump(flight.profile, "routes")
        self.arrivals: dict[int, Arrival] = {}  # by target
        self.finder, self._level, self._effort = HopFinder(flight, fps, level), level, effort
        self.surfaces = list(enumerate(self.finder.targets.surfaces.tolist(), self.finder.space.first_platform))
        self._enough = effort.enough - SAME_SLACK
        self._last_resort = effort.enough - 2 * SAME_SLACK  # a priority just above every tight hop
        self._tight: defaultdict[tuple[Arrival, int], list[Arrival]] = defaultdict(list)  # by stand and target
        self._stands: dict[Arrival, tuple[float, float]] = {}  # how far left and right the player can walk from each
        self._alignments: dict[Arrival, list[Arrival]] = {}  # see `_alignments_of`
        self._best_offers: defaultdict[int, float] = defaultdict(float)  # the slack of each target's best hop yet
        self._spent: defaultdict[int, int] = defaultdict(int)  # steps, by target, in `_try_changes`
        self._leg_starts: set[Place] = set()
        self._queue: list[tuple[float, int, int, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._grow()

    def _grow(self) -> None:
        self._begin_leg(self._level.start, None)
        while self._queue:
            *_, target, task = heapq.heappop(self._queue)
            if target not in self.arrivals:
                task()

    def nearest_misses(self, targets: list[int]) -> dict[int, float]:
        """How near the body gets to each."""
        stands, (lefts, rights) = list(self._stands), np.array(list(self._stands.values())).T
        heights, tries = np.array([each.player.state.body.y for each in stands]), defaultdict(list)
        for target in targets:
            across, upward = gaps_between(self.finder.targets.rectangles[[target]], lefts, rights, heights)
            guesses = np.hypot(across, np.maximum(upward, -upward / 4))  # down is easier than up
            for number in np.argsort(guesses, kind="stable")[:_NEAREST_STANDS]:
                tries[stands[number]].append(target)
        nearest = dict.fromkeys(targets, math.inf)
        for stand, near in tries.items():
            for target, passed in zip(near, self.finder.nearest_passes(stand.player, near).tolist(), strict=True):
                nearest[target] = min(nearest[target], passed)
        return nearest

    def _schedule(self, slack: float, frames: int, target: int, task: Callable[[], None]) -> None:
        """Most `slack` first, then fewest `frames`. The task is dropped if `target` is reached before its turn."""
        heapq.heappush(self._queue, (-round(slack, 9), frames, next(self._order), target, task))
        if len(self._queue) > SEARCH_STATES:
            self._queue = sorted(each for each in self._queue if each[3] not in self.arrivals)
            if len(self._queue) > SEARCH_STATES // 2:
                raise TooMuchWork("This level has too many platforms within one jump or fall of each other. Split it.")

    def _begin_leg(self, start: Place, before: Arrival | None) -> None:
        if start in self._leg_starts or (before and not self.finder.has_room_at(start)):
            return
        self._leg_starts.add(start)
        slack, frames = (before.slack, before.frames) if before else (MOST_SLACK, 0)
        arrival = Arrival(self.finder.at_rest(start), before, np.empty(0, np.int64), MOST_SLACK, slack, frames)
        platform = self.finder.platform_under(arrival.player)
        if platform == NOWHERE:
            self._expand(arrival)
        elif platform not in self.arrivals:
            self._arrive(platform, arrival)

    def _arrive(self, target: int, arrival: Arrival) -> None:
        self.arrivals[target] = arrival
        self._best_offers[target] = MOST_SLACK
        if target >= self.finder.space.first_platform:
            self._expand(arrival)
            if not self.finder.can_stay(arrival.player) and (braked := self._braked(arrival, target)):
                self._schedule(braked.hop_slack, braked.frames, NOWHERE, partial(self._expand, braked))
        elif target >= len(self._level.goals):
            self._begin_leg(self._level.links[target - len(self._level.goals)].exit, arrival)

    def _braked(self, arrival: Arrival, platform: int) -> Arrival | None:
        """The same hop, but steering back before it lands, so that the body does not slide off."""
        back, found = LEFT if arrival.player.state.body.vx > 0 else RIGHT, []
        for seconds in _BRAKING:
            keys, frames = arrival.keys.copy(), math.ceil(seconds * self.finder.space.frames_per_second)
            keys[-frames:] = keys[-frames:] & ~STEERING | back
            other = arrival.before and self._after(arrival.before, keys, platform)
            if other and self.finder.can_stay(other.player):
                found.append(other)
        return max(found, key=lambda each: each.hop_slack, default=None)

    def _expand(self, stand: Arrival, directions: tuple[int, ...] = (1, -1)) -> None:
        """Schedules every search for hops from this stand, and the next stands along a long platform."""
        self._stands[stand] = self.finder.room_to_walk(stand.player)
        for direction in directions:
            keys, player = self.finder.farther_along(stand.player, direction)
            if len(keys):
                onward = Arrival(player, stand, keys, MOST_SLACK, stand.slack, stand.frames + len(keys))
                self._schedule(MOST_SLACK, onward.frames, NOWHERE, partial(self._expand, onward, (direction,)))
        near = self.finder.within_reach(stand.player, *self._stands[stand])
        ranges = {target: farthest for target, farthest in near.items() if self._best_offers[target] < _EASY}
        hops = self.finder.plain_hops(stand.player, ranges)
        for target, slack, keys in hops:
            self._schedule(slack, stand.frames + len(keys), target, partial(self._offer, stand, keys, target, slack))
        reached = ranges if stand.begins_a_leg else {hop.target: ranges[hop.target] for hop in hops}
        self._schedule(_EASY, stand.frames, NOWHERE, partial(self._try_standing, stand, reached))
        for target, farthest in ranges.items():
            task = partial(self._try_best_first, stand, target, farthest)
            self._schedule(max(_TIGHT, self._enough), stand.frames, target, task)
        if gains_speed_by_jumping(self.finder.space.params) and stand.player.button.grounded:
            for direction in directions:
                task = partial(self._try_bunny_hops, stand, direction)
                self._schedule(self._last_resort, stand.frames, NOWHERE, task)

    def _try_standing(self, stand: Arrival, ranges: Ranges) -> None:
        ranges = {target: farthest for target, farthest in ranges.items() if self._best_offers[target] < _EASY}
        for target, _, keys in self.finder.standing_hops(stand.player, ranges) if ranges else ():
            self._offer(stand, keys, target)

    def _try_bunny_hops(self, stand: Arrival, direction: int) -> None:
        """The bunny hops are put before each hop's own keys, so that their presses count in its slack."""
        finder = self.finder
        run_up, player = finder.bunny_hop(stand.player, direction)
        if not len(run_up):
            return
        room = self._stands[Arrival(player, stand, run_up, 0.0, 0.0, 0)] = finder.room_to_walk(player)
        ranges = {
            target: far for target, far in finder.within_reach(player, *room).items() if target not in self.arrivals
        }
        for target, _, keys in finder.plain_hops(player, ranges):
            self._offer(stand, np.concatenate([run_up, keys]), target)
        for target in (target for target in ranges if not self._best_offers[target]):
            keys, _ = finder.best_first_hop(player, target, ranges[target])
            if len(keys):
                self._offer(stand, np.concatenate([run_up, keys]), target, is_plain=False)

    def _offer(
        self, before: Arrival, keys: Indices, target: int, most_slack: float = MOST_SLACK, *, is_plain: bool = True
    ) -> None:
        """Measures a hop's slack and schedules its arrival, unless the target has a hop that is good enough."""
        if self._best_offers[target] >= min(_EASY, max(self._enough, _AS_GOOD * most_slack)) or not len(keys):
            return
        if arrival := self._after(before, keys, target, is_plain=is_plain):
            self._best_offers[target] = max(self._best_offers[target], arrival.hop_slack)
            self._schedule(arrival.hop_slack, arrival.frames, target, partial(self._arrive, target, arrival))
            if arrival.hop_slack < self._enough:
                self._tight[before, target].append(arrival)

    def _after(self, before: Arrival, keys: Indices, target: int, *, is_plain: bool = True) -> Arrival | None:
        keys, slack, player = self.finder.centred(before.player, keys, target, self._effort.enough)
        whole = min(slack, before.slack), before.frames + len(keys)
        return Arrival(player, before, keys, slack, *whole, is_plain) if len(keys) else None

    def _try_best_first(self, stand: Arrival, target: int, farthest: float) -> None:
        keys, at_the_limit = self.finder.best_first_hop(stand.player, target, farthest)
        self._offer(stand, keys, target, is_plain=False)
        if self._tight.get((stand, target)) or target in self._effort.expected:
            self._schedule(self._last_resort, stand.frames, target, partial(self._try_finer, stand, target, farthest))
        if at_the_limit and not len(keys) and not stand.begins_a_leg:
            self._schedule(0.0, stand.frames, target, partial(self._try_other_alignments, stand, target, farthest))

    def _try_finer(self, stand: Arrival, target: int, farthest: float) -> None:
        saved = [hop for hop in self._saved_near(target) if self.finder.replays_of(stand.player, hop)]
        for keys in self._finer_hops(stand, target, farthest, saved, self._effort):
            if not self._is_lacking(stand, target):
                return
            self._offer(stand, keys, target, is_plain=False)
        if saved or self._tight[stand, target]:
            task = partial(self._try_changes, stand, target, farthest, saved)
            self._schedule(self._last_resort - SAME_SLACK, stand.frames, target, task)

    def _try_changes(self, stand: Arrival, target: int, farthest: float, saved: list[SavedHop]) -> None:
        """Offers `_changed_hops` until one has enough slack, or the target's share of work is spent."""
        hops, finder = self._changed_hops(stand, target, farthest, saved), self.finder
        while self._is_lacking(stand, target) and self._spent[target] < self._effort.work:
            before = finder.work_left
            if not (hop := next(hops, None)):
                return
            self._offer(*hop, target, is_plain=False)
            self._spent[target] += before - finder.work_left

    def _is_lacking(self, stand: Arrival, target: int) -> bool:
        """Whether the target needs a better hop. If the route to `stand` is already tight, any hop will do."""
        return self._best_offers[target] < (self._enough if stand.slack >= self._enough else SAME_SLACK)

    def _finer_hops(
        self, start: Arrival, target: int, farthest: float, saved: list[SavedHop], effort: Effort
    ) -> Iterator[Indices]:
        finder, player, ranges = self.finder, start.player, {target: farthest}
        yield from (keys for hop in saved for keys in finder.replays_of(player, hop))
        yield from (hop.keys for hop in finder.standing_hops(player, ranges, effort.spacing / 4))
        plain = sorted(finder.each_plain_hop(player, ranges, effort.spacing), key=lambda hop: -hop.slack)
        yield from (hop.keys for hop in plain[: 2 * effort.seeds])

    def _changed_hops(
        self, stand: Arrival, target: int, farthest: float, saved: list[SavedHop]
    ) -> Iterator[tuple[Arrival, Indices]]:
        """Hill-climbed hops, and hops from other alignments, likeliest first. Each comes with where it starts."""
        finder, brief = self.finder, replace(FIRST_EFFORT, enough=self._effort.enough)

        def hill_climb(start: Arrival, hops: list[SavedHop], effort: Effort) -> Iterator[tuple[Arrival, Indices]]:
            tight = [each.keys for each in sorted(self._tight[start, target], key=lambda each: -each.hop_slack)]
            replays = [keys for hop in hops for keys in finder.replays_of(start.player, hop)]
            for keys in tight[: effort.seeds] + replays[: effort.seeds]:
                yield start, finder.hill_climb(start.player, keys, target, effort)

        yield from hill_climb(stand, saved, self._effort)
        if best := max(self._tight[stand, target], key=lambda each: each.hop_slack, default=None):
            saved = [finder.save_hop(stand.player, best.keys, best.player), *saved[:1]]
        for other in self._alignments_of(stand)[1:]:
            if other.slack >= min(stand.slack, self._enough):
                yield from ((other, keys) for keys in self._finer_hops(other, target, farthest, saved, brief))
                yield from hill_climb(other, saved, brief)
        if target in self._effort.expected:
            for keys in finder.finer_best_first_hops(stand.player, target, farthest):
                yield stand, finder.hill_climb(stand.player, keys, target, self._effort)

    def _saved_near(self, target: int) -> list[SavedHop]:
        """The saved hops that ended on the target, or within a body's height of it, since it may have moved."""
        hops, rectangle = self._effort.saved, self.finder.targets.rectangles[[target]]
        xs, ys = np.array([hop.end_x for hop in hops]), np.array([hop.end_y for hop in hops])
        gaps = np.hypot(*gaps_between(rectangle, xs, xs, ys))
        return [hops[i] for i in np.argsort(gaps, kind="stable")[:_SAVED_HOPS] if gaps[i] <= self._level.body.h]

    def _try_other_alignments(self, stand: Arrival, target: int, farthest: float) -> None:
        """A body runs in whole strides, so where it landed decides how near the edge it can take off."""
        for other in self._alignments_of(stand)[1:]:
            keys, _ = self.finder.best_first_hop(other.player, target, farthest)
            if len(keys):
                return self._offer(other, keys, target, is_plain=False)
        return None

    def _alignments_of(self, last: Arrival) -> list[Arrival]:
        """This arrival, then others by way of the same platforms that land at another fraction of a stride."""
        route = [last]
        while route[-1] not in self._alignments and route[-1].before and not route[-1].begins_a_leg:
            route.append(route[-1].before)
        self._alignments.setdefault(route[-1], [route[-1]])
        for before, arrival in itertools.pairwise(reversed(route)):
            platform, found = self.finder.platform_under(arrival.player), {self._alignment(arrival): arrival}
            for start in self._alignments[before]:
                near = self.finder.within_reach(start.player, *self.finder.room_to_walk(start.player))
                hops = self.finder.each_plain_hop(start.player, {platform: near[platform]}) if platform in near else []
                for hop in sorted(hops, key=lambda hop: -hop.slack):
                    if len(found) < self._effort.alignments and (other := self._after(start, hop.keys, platform)):
                        found.setdefault(self._alignment(other), other)
            self._alignments[arrival] = list(found.values())
        return self._alignments[last]

    def _alignment(self, arrival: Arrival) -> int:
        strides = arrival.player.state.body.x / self.finder.stride if self.finder.stride else 0
        return round(strides * self._effort.alignments) % self._effort.alignments
