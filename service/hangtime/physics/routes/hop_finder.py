"""The compiled searches of one level, as Python calls them. Each is charged to the request's budget."""

import math
from collections.abc import Callable, Iterator
from typing import ParamSpec, TypeVar

import numpy as np

from hangtime.errors import TooMuchWork
from hangtime.limits import FRAMES_PER_REPLY, SEARCH_STATES
from hangtime.physics.character.player import at_rest
from hangtime.physics.character.state import Player
from hangtime.physics.jit import Floats, Indices
from hangtime.physics.model.levels import Level, Place
from hangtime.physics.routes.best_first import best_first_hop
from hangtime.physics.routes.bounds import arc_table_of, bound_of, within_reach
from hangtime.physics.routes.bunny_hops import bunny_hop
from hangtime.physics.routes.distance_field import DistanceField, distance_field_to
from hangtime.physics.routes.effort import SAME_SLACK, Effort
from hangtime.physics.routes.hill_climbing import hill_climb
from hangtime.physics.routes.plain_hops import SPACING, HopCandidate, plain_hops, styles_for
from hangtime.physics.routes.run_ups import LONGEST_RUN, can_stay, farther_along
from hangtime.physics.routes.saved_hops import SavedHop, saved_hop, take_off_of, taking_off_at
from hangtime.physics.routes.slack import centre_presses
from hangtime.physics.routes.space import NOWHERE, platform_under, space_of
from hangtime.physics.routes.standing_hops import standing_hops
from hangtime.physics.routes.targets import BOTTOM, KIND, LEFT, RIGHT, TOP, grown_by_the_body, targets_of
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.world.shapes import SKIN, SOLID
from hangtime.physics.world.world import world_of

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Ranges = dict[int, float]  # by target, how far from it along x a take-off can be

_INTERVALS = (1 / 8, 1 / 15, 1 / 30, 1 / 60, 1 / 120, 1 / 240)  # s between choices of keys, coarsest first
_FEW_STATES = 1000  # a best-first search that fails with no more states is repeated at the next interval
_STATES_ON_A_RETRY = 20_000  # past this, the coarser interval's answer stands
_CALL_COST = 400  # steps that take as long as a call into compiled code
_UNWATCHED: Floats = np.empty(0)  # for `nearest`, when it is not wanted


class HopFinder:
    def __init__(self, flight: Flight, fps: float, level: Level) -> None:
        world, self._budget = world_of(level), flight.budget
        self._budget.spend(len(level.boxes) * (200 + len(level.boxes) // 50))  # for finding the platforms
        self.targets = targets_of(world)
        self.space = space_of(flight, fps, world, self.targets.rectangles, len(level.goals) + len(level.links))
        self._arc, self._styles = arc_table_of(flight, self.space), styles_for(flight.params)
        self._obstacles = grown_by_the_body(world)
        self._solids = self._obstacles[self._obstacles[:, KIND] == SOLID]
        self.stride = flight.params.run_speed * flight.loop.step_seconds(1 / fps)  # the distance run in one step

    @property
    def work_left(self) -> int:
        return self._budget.left

    def at_rest(self, place: Place) -> Player:
        return self._call(
            at_rest, self.space.params, self.space.rules, self.space.world, float(place.x), float(place.y)
        )

    def has_room_at(self, place: Place) -> bool:
        left, bottom, right, top, _ = self._solids.T
        depth = np.minimum(np.minimum(place.x - left, right - place.x), np.minimum(place.y - bottom, top - place.y))
        return not (depth > SKIN).any()

    def platform_under(self, player: Player) -> int:
        return self._call(platform_under, self.space, player)

    def can_stay(self, player: Player) -> bool:
        return self._call(can_stay, self.space, player)

    def room_to_walk(self, player: Player) -> tuple[float, float]:
        """The least and the greatest x of the run-ups from here."""
        platform, (x, _, vx, _) = self.platform_under(player), player.state.body
        left, right = (x, x) if platform == NOWHERE else self.targets.rectangles[platform, [LEFT, RIGHT]].tolist()
        run = (max(abs(vx), self.space.params.run_speed) + self._arc.spare_speed) * (LONGEST_RUN + self.space.period)
        return max(left, x - run), min(right, x + run)

    def farther_along(self, player: Player, direction: int) -> tuple[Indices, Player]:
        start = player.state.body.x
        frames, player = self._call(farther_along, self.space, player, direction)
        if frames and (platform := self.platform_under(player)) != NOWHERE:
            left, right = self.targets.rectangles[platform, [LEFT, RIGHT]].tolist()
            speed = max(abs(player.state.body.x - start) / frames, abs(player.state.body.vx) * self.space.dt)
            if right - left > speed * FRAMES_PER_REPLY:
                where = f"The platform at y = {player.state.body.y:g}, from x = {left:g} to {right:g},"
                mend = "Shorten it, or check that the level is in the profile's unit."
                raise TooMuchWork(f"{where} takes over {FRAMES_PER_REPLY:,} frames to cross. {mend}")
        return np.full(frames, 2 if direction > 0 else 1), player

    def bunny_hop(self, player: Player, direction: int) -> tuple[Indices, Player]:
        return self._call(bunny_hop, self.space, self._styles, player, direction)

    def within_reach(self, player: Player, left: float, right: float) -> Ranges:
        near, ranges = self._call(within_reach, self.space, self._arc, player, left, right)
        return dict(zip(near.tolist(), ranges.tolist(), strict=True))

    def plain_hops(self, player: Player, ranges: Ranges) -> list[HopCandidate]:
        return self._plain_hops(self._styles, player, ranges, SPACING, _UNWATCHED) if ranges else []

    def each_plain_hop(self, player: Player, ranges: Ranges, spacing: float = SPACING) -> list[HopCandidate]:
        """In every style, and not only in the most forgiving."""
        styles = np.split(self._styles, len(self._styles))
        return [hop for style in styles for hop in self._plain_hops(style, player, ranges, spacing, _UNWATCHED)]

    def standing_hops(self, player: Player, ranges: Ranges, spacing: float = SPACING) -> list[HopCandidate]:
        return self._call(standing_hops, self.space, self._styles, player, *_as_arrays(ranges), spacing)

    def nearest_passes(self, player: Player, targets: list[int]) -> Floats:
        """How near plain hops come to each."""
        (x, y, _, _), rectangles = player.state.body, self.targets.rectangles[targets]
        nearest = np.hypot(*gaps_between(rectangles, x, x, y))
        self._plain_hops(self._styles, player, dict(zip(targets, nearest.tolist(), strict=True)), SPACING, nearest)
        return nearest

    def _distance_field(self, player: Player, target: int, farthest: float) -> DistanceField:
        left, bottom, right, _ = self.targets.rectangles[target].tolist()
        bound = self._call(bound_of, self.space, self._arc, player)
        dip = self.space.world.height + bound.air_jumps * bound.air_jump_rise
        bounds = left - farthest, min(bound.y, bottom) - dip, right + farthest, bound.peak
        return self._call(distance_field_to, self.space, self._obstacles, target, *bounds)

    def best_first_hop(self, player: Player, target: int, farthest: float) -> tuple[Indices, bool]:
        """Gives the keys, if any, and whether few states were kept, as when the target is at the limit of reach."""
        field, before = self._distance_field(player, target, farthest), 0
        for interval in _INTERVALS:
            most = _STATES_ON_A_RETRY if before else SEARCH_STATES
            keys, states = self._call(best_first_hop, self.space, self._arc, field, player, interval, most)
            if states > SEARCH_STATES:
                x, y = self.targets.rectangles[target, [LEFT, TOP]]
                what = f"The way to about x = {x:g}, y = {y:g} has over {SEARCH_STATES:,} states to try"
                mend = "Close off long falls with a hazard, or split the level."
                raise TooMuchWork(f"{what}, which is the limit. {mend}")
            nothing_new = interval < self.space.period and states < 1.1 * before
            if len(keys) or nothing_new or not 0 < states <= _FEW_STATES:
                break
            before = states
        return keys, 0 < states <= _FEW_STATES

    def finer_best_first_hops(self, player: Player, target: int, farthest: float) -> Iterator[Indices]:
        """The keys that are found at each interval after the first, down to about a frame."""
        field = self._distance_field(player, target, farthest)
        for interval in (each for each in _INTERVALS[1:] if each > self.space.period / 3):
            keys, states = self._call(
                best_first_hop, self.space, self._arc, field, player, interval, _STATES_ON_A_RETRY
            )
            if len(keys):
                yield keys
            elif not 0 < states <= _STATES_ON_A_RETRY:
                return

    def centred(self, player: Player, keys: Indices, target: int, enough: float) -> tuple[Indices, float, Player]:
        return self._call(centre_presses, self.space, player, keys, target, self._frames_lasting(enough))

    def hill_climb(self, player: Player, keys: Indices, target: int, effort: Effort) -> Indices:
        enough = self._frames_lasting(effort.enough)
        return self._call(hill_climb, self.space, player, keys, target, enough, effort.tries)

    def save_hop(self, player: Player, keys: Indices, end: Player) -> SavedHop:
        return saved_hop(keys, *self._call(take_off_of, self.space, player, keys), end)

    def replays_of(self, player: Player, hop: SavedHop) -> list[Indices]:
        """Its own keys, then its flight after each run-up that passes its take-off. Nothing if none does."""
        keys = np.repeat(np.array(hop.keys, np.int64), hop.frames)
        others = self._call(taking_off_at, self.space, player, float(hop.take_off_x), keys[hop.run_up :])
        return [keys, *others] if others else []

    def _frames_lasting(self, slack: float) -> int:
        return math.ceil((slack - SAME_SLACK) / self.space.dt)

    def _plain_hops(
        self, styles: Floats, player: Player, ranges: Ranges, spacing: float, nearest: Floats
    ) -> list[HopCandidate]:
        return self._call(plain_hops, self.space, styles, player, *_as_arrays(ranges), spacing, nearest)

    def _call(self, kernel: Callable[Arguments, Result], *given: Arguments.args, **named: Arguments.kwargs) -> Result:
        """Charges the budget. A kernel that runs out of allowance stops early, and then this raises OverBudget."""
        self.space.allowance[0] = left = self._budget.left
        result = kernel(*given, **named)
        self._budget.spend(_CALL_COST + left - int(self.space.allowance[0]))
        return result


def _as_arrays(ranges: Ranges) -> tuple[Indices, Floats]:
    return np.array(list(ranges), np.int64), np.array(list(ranges.values()))


def gaps_between(
    rectangles: Floats, left: float | Floats, right: float | Floats, y: float | Floats
) -> tuple[Floats, Floats]:
    """From a horizontal line to each rectangle: along x, and upward, which is negative for those below."""
    across = np.maximum(0, np.maximum(rectangles[:, LEFT] - right, left - rectangles[:, RIGHT]))
    return across, np.clip(y, rectangles[:, BOTTOM], rectangles[:, TOP]) - y
