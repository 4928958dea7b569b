"""The compiled searches of one level, each paid for from the request's budget."""

import math
from collections.abc import Callable, Iterator
from typing import ParamSpec, TypeVar

import numpy as np

from hangtime.errors import TooMuchWork
from hangtime.limits import FRAMES_PER_REPLY, SEARCH_STATES
from hangtime.physics.jit import Floats, Indices
from hangtime.physics.model.levels import Level, Place
from hangtime.physics.playing.collisions import SKIN
from hangtime.physics.playing.player import Player, at_rest
from hangtime.physics.playing.world import BOTTOM, KIND, LEFT, RIGHT, SOLID, TOP, world_of
from hangtime.physics.routes.course import NOWHERE, course_of, platform_under
from hangtime.physics.routes.effort import SAME_SLACK, Effort
from hangtime.physics.routes.envelope import envelope_of, prospect_of, within_reach
from hangtime.physics.routes.gathering import gather_speed
from hangtime.physics.routes.guide import Guide, guide_to
from hangtime.physics.routes.hard_hops import hard_hop
from hangtime.physics.routes.plain_hops import SPACING, Hop, plain_hops, styles_for
from hangtime.physics.routes.recall import Recalled, recalled, take_off_of, taking_off_at
from hangtime.physics.routes.runs import LONGEST_RUN, can_stay, farther_along
from hangtime.physics.routes.slack import eased
from hangtime.physics.routes.standing import standing_hops
from hangtime.physics.routes.targets import grown_by_the_body, targets_of
from hangtime.physics.routes.widening import widened
from hangtime.physics.stepping.flight import Flight

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_GRAINS = (1 / 8, 1 / 15, 1 / 30, 1 / 60, 1 / 120, 1 / 240)  # s
_FEW_STATES = 1000  # a hard hop that was missed with no more is tried again at the next grain
_STATES_AT_A_FINER_GRAIN = 20_000  # past this, the answer at the last grain stands
_CALL_COST = 400  # steps that take as long as a call into compiled code
_UNWATCHED: Floats = np.empty(0)


class Scout:
    def __init__(self, flight: Flight, fps: float, level: Level) -> None:
        world, self._budget = world_of(level), flight.budget
        self._budget.spend(len(level.boxes) * (200 + len(level.boxes) // 50))  # for finding the platforms
        self.targets = targets_of(world)
        self.course = course_of(flight, fps, world, self.targets.rectangles, len(level.goals) + len(level.links))
        self._envelope, self._styles = envelope_of(flight, self.course), styles_for(flight.body)
        self._obstacles = grown_by_the_body(world)
        self._solids = self._obstacles[self._obstacles[:, KIND] == SOLID]
        self.stride = flight.body.run_speed * flight.loop.step_seconds(1 / fps)  # a step's run

    @property
    def work_left(self) -> int:
        return self._budget.left

    def at_rest(self, place: Place) -> Player:
        return self._paid(at_rest, self.course.body, self.course.world, float(place.x), float(place.y))

    def has_room_at(self, place: Place) -> bool:
        left, bottom, right, top, _ = self._solids.T
        depth = np.minimum(np.minimum(place.x - left, right - place.x), np.minimum(place.y - bottom, top - place.y))
        return not (depth > SKIN).any()

    def platform_under(self, player: Player) -> int:
        return self._paid(platform_under, self.course, player)

    def can_stay(self, player: Player) -> bool:
        return self._paid(can_stay, self.course, player)

    def room_to_walk(self, player: Player) -> tuple[float, float]:
        """The least and the greatest x of the runs from here."""
        platform, (x, _, vx, _) = self.platform_under(player), player.state.mover
        left, right = (x, x) if platform == NOWHERE else self.targets.rectangles[platform, [LEFT, RIGHT]].tolist()
        run = (max(abs(vx), self.course.body.run_speed) + self._envelope.spare_speed) * (
            LONGEST_RUN + self.course.period
        )
        return max(left, x - run), min(right, x + run)

    def farther_along(self, player: Player, direction: int) -> tuple[Indices, Player]:
        start = player.state.mover.x
        frames, player = self._paid(farther_along, self.course, player, direction)
        if frames and (platform := self.platform_under(player)) != NOWHERE:
            left, right = self.targets.rectangles[platform, [LEFT, RIGHT]].tolist()
            speed = max(abs(player.state.mover.x - start) / frames, abs(player.state.mover.vx) * self.course.dt)
            if right - left > speed * FRAMES_PER_REPLY:
                where = f"The platform at y = {player.state.mover.y:g}, from x = {left:g} to {right:g},"
                mend = "Shorten it, or check that the level is in the profile's unit."
                raise TooMuchWork(f"{where} takes over {FRAMES_PER_REPLY:,} frames to cross. {mend}")
        return np.full(frames, direction + 1), player

    def gather_speed(self, player: Player, direction: int) -> tuple[Indices, Player]:
        return self._paid(gather_speed, self.course, self._styles, player, direction)

    def within_reach(self, player: Player, left: float, right: float) -> dict[int, float]:
        """By target, how far off along x a take-off for it can be."""
        near, ranges = self._paid(within_reach, self.course, self._envelope, player, left, right)
        return dict(zip(near.tolist(), ranges.tolist(), strict=True))

    def plain_hops(self, player: Player, ranges: dict[int, float]) -> list[Hop]:
        return self._plain_hops(self._styles, player, ranges) if ranges else []

    def each_plain_hop(self, player: Player, ranges: dict[int, float], spacing: float = SPACING) -> list[Hop]:
        """In every style, and not only in the most forgiving."""
        styles = np.split(self._styles, len(self._styles))
        return [hop for style in styles for hop in self._plain_hops(style, player, ranges, spacing)]

    def standing_hops(self, player: Player, ranges: dict[int, float], spacing: float = SPACING) -> list[Hop]:
        wanted, farthest = np.array(list(ranges), np.int64), np.array(list(ranges.values()))
        return self._paid(standing_hops, self.course, self._styles, player, wanted, farthest, self._frames_in(spacing))

    def nearest_passes(self, player: Player, targets: list[int]) -> Floats:
        """How near plain hops come to each."""
        (x, y, _, _), rectangles = player.state.mover, self.targets.rectangles[targets]
        nearest = np.hypot(*gaps_between(rectangles, x, x, y))
        self._plain_hops(self._styles, player, dict(zip(targets, nearest.tolist(), strict=True)), SPACING, nearest)
        return nearest

    def guide(self, player: Player, target: int, farthest: float) -> Guide:
        left, bottom, right, _ = self.targets.rectangles[target].tolist()
        prospect = self._paid(prospect_of, self.course, self._envelope, player)
        dip = self.course.world.height + prospect.air_jumps * prospect.air_jump_rise
        bounds = left - farthest, min(prospect.y, bottom) - dip, right + farthest, prospect.peak
        return self._paid(guide_to, self.course, self._obstacles, target, *bounds)

    def hard_hop(self, player: Player, guide: Guide) -> tuple[Indices, bool]:
        """Gives the keys, if any, and whether few ways were worth trying, as when a target is at the limit."""
        before = 0
        for grain in _GRAINS:
            most = _STATES_AT_A_FINER_GRAIN if before else SEARCH_STATES
            keys, states = self._paid(hard_hop, self.course, self._envelope, guide, player, grain, most)
            if states > SEARCH_STATES:
                x, y = self.targets.rectangles[guide.target, [LEFT, TOP]]
                what = f"The way to about x = {x:g}, y = {y:g} has over {SEARCH_STATES:,} states to try"
                raise TooMuchWork(
                    f"{what}, which is the limit. Close off long falls with a hazard, or split the level."
                )
            nothing_new = grain < self.course.period and states < 1.1 * before
            if len(keys) or nothing_new or not 0 < states <= _FEW_STATES:
                break
            before = states
        return keys, 0 < states <= _FEW_STATES

    def finer_hard_hops(self, player: Player, guide: Guide) -> Iterator[Indices]:
        """The keys that are found at each grain after the first, down to a frame."""
        for grain in (each for each in _GRAINS[1:] if each > self.course.period / 3):
            keys, states = self._paid(
                hard_hop, self.course, self._envelope, guide, player, grain, _STATES_AT_A_FINER_GRAIN
            )
            if len(keys):
                yield keys
            elif not 0 < states <= _STATES_AT_A_FINER_GRAIN:
                return

    def eased(self, player: Player, keys: Indices, target: int, enough: float) -> tuple[Indices, float, Player]:
        return self._paid(eased, self.course, player, keys, target, self._frames_lasting(enough))

    def widened(self, player: Player, keys: Indices, target: int, effort: Effort) -> Indices:
        return self._paid(widened, self.course, player, keys, target, self._frames_lasting(effort.enough), effort.tries)

    def to_recall(self, player: Player, keys: Indices, end: Player) -> Recalled:
        return recalled(keys, *self._paid(take_off_of, self.course, player, keys), end)

    def as_before(self, player: Player, hop: Recalled) -> list[Indices]:
        """Its very keys, and then its flight after each run to its take-off. Nothing if no run gets there."""
        keys = np.repeat(np.array(hop.keys, np.int64), hop.frames)
        others = self._paid(taking_off_at, self.course, player, float(hop.take_off_x), keys[hop.run_up :])
        return [keys, *others] if others else []

    def _frames_in(self, seconds: float) -> int:
        """As `course.frames_in`, which only compiled code can call."""
        rate = self.course.frames_per_second
        return max(round(seconds * rate), math.ceil(self.course.period * rate - 1e-6))

    def _frames_lasting(self, slack: float) -> int:
        return math.ceil((slack - SAME_SLACK) / self.course.dt)

    def _plain_hops(
        self,
        styles: Floats,
        player: Player,
        ranges: dict[int, float],
        spacing: float = SPACING,
        nearest: Floats = _UNWATCHED,
    ) -> list[Hop]:
        wanted, farthest = np.array(list(ranges), np.int64), np.array(list(ranges.values()))
        return self._paid(plain_hops, self.course, styles, player, wanted, farthest, self._frames_in(spacing), nearest)

    def _paid(self, kernel: Callable[Arguments, Result], *given: Arguments.args, **named: Arguments.kwargs) -> Result:
        """A kernel that runs out of allowance stops early, and then this raises rather than give what it found."""
        self.course.allowance[0] = left = self._budget.left
        result = kernel(*given, **named)
        self._budget.spend(_CALL_COST + left - int(self.course.allowance[0]))
        return result


def gaps_between(
    rectangles: Floats, left: float | Floats, right: float | Floats, y: float | Floats
) -> tuple[Floats, Floats]:
    """From a level stretch to each rectangle: along x, and upward, which is negative for those below."""
    across = np.maximum(0, np.maximum(rectangles[:, LEFT] - right, left - rectangles[:, RIGHT]))
    return across, np.clip(y, rectangles[:, BOTTOM], rectangles[:, TOP]) - y
