"""The compiled searches of one level, as Python calls them. Each is charged to the request's budget."""

import math
from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple, ParamSpec, TypeVar

import numpy as np

from hangtime.errors import TooMuchWork
from hangtime.limits import FRAMES_PER_REPLY
from hangtime.physics.character.choices import aids_in, take_off_speed
from hangtime.physics.character.keys import LEFT, RIGHT
from hangtime.physics.character.move_names import MoveName, names_of
from hangtime.physics.character.player import at_rest
from hangtime.physics.character.state import Player
from hangtime.physics.character.styles import styles_for
from hangtime.physics.jit import Floats, Indices
from hangtime.physics.model.levels import Level, Place
from hangtime.physics.routes.aids import Aids
from hangtime.physics.routes.bunny_hops import WORTHWHILE, bunny_hop
from hangtime.physics.routes.chambers import Chambers, cost_of_chambers
from hangtime.physics.routes.effort import SAME_SLACK, Effort
from hangtime.physics.routes.envelope import envelopes_for, running_jump_in, within_reach
from hangtime.physics.routes.flood import Flooded, Wants, also_listed, flood, listed
from hangtime.physics.routes.hill_climbing import approach, hill_climb, tidied
from hangtime.physics.routes.hop_moves import moves_in
from hangtime.physics.routes.inputs import count_presses
from hangtime.physics.routes.plain_hops import MOST_SLACK, SPACING, HopCandidate, plain_hops
from hangtime.physics.routes.run_ups import LONGEST_RUN, can_stay, farther_along
from hangtime.physics.routes.saved_hops import SavedHop, saved_hop, take_off_of, taking_off_at
from hangtime.physics.routes.slack import centre_presses
from hangtime.physics.routes.space import NOWHERE, Bounds, entry_for, platform_of, space_of
from hangtime.physics.routes.standing_hops import standing_hops, walk_to
from hangtime.physics.routes.targets import targets_of
from hangtime.physics.routes.waiting import departure_window, follow_through, wait
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.world.building import flat_ground, world_of
from hangtime.physics.world.shapes import HAZARD, NOTHING, SOLID, Records
from hangtime.physics.world.world import swept_bounds

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_SHAPE_COST = 100  # steps that take as long as preparing a shape
_CALL_COST = 400  # steps that take as long as a call into compiled code
_BEFORE_CHAMBERS = 4  # times their own cost that a search spends before it finds them
_FEW_PRESSES = 4  # a jump and the most air jumps
_NO_CELLS: Indices = np.empty(0, np.int64)


class Source(NamedTuple):
    """A stand to flood from."""

    player: Player
    wanted: list[int]
    group: int = 0  # see Wants for this and the next
    left_out: int = 0


class HopFinder:
    def __init__(self, flight: Flight, fps: float, level: Level) -> None:
        world, self._budget = world_of(level), flight.budget
        self._budget.spend(len(world.shapes) * _SHAPE_COST)
        runner = at_rest(flight.params, flight.rules, flat_ground(), 0.0, 0.0)
        launches = aids_in(flight.params, world, runner)
        self.targets = targets_of(world, list(launches), flight.budget)
        self.space = space_of(flight, fps, world, self.targets)
        self._envelopes, self._styles = envelopes_for(runner), styles_for(flight.params, world)
        running_jump = self._envelopes.table[self._call(running_jump_in, self.space, self._envelopes)]
        if running_jump["top"] == math.inf:
            raise flight.never_lands()
        self._jump_height = float(running_jump["top"])
        on_foot = take_off_speed(flight.params)
        self.gains_speed = bool(running_jump["landing_speed"] > WORTHWHILE * on_foot)  # by jumping
        aids = zip_longest(range(self.space.first_aid, len(self.targets.table)), launches.values())
        self._aids = Aids({aid: self._within_reach_of(aid, launch) for aid, launch in aids}, flight.budget)
        self.by_walls = bool(launches) and SOLID in world.shapes["kind"][list(launches)]
        self._chambers: Chambers | None = None
        self._chambers_cost = cost_of_chambers(world)
        self._chambers_at = self.work_left - (0 if self.by_walls else _BEFORE_CHAMBERS * self._chambers_cost)
        moving = world.shapes[world.shapes["mover"] != NOTHING]
        self._moving = moving, swept_bounds(moving, world.movers)
        self.stride = flight.params.run_speed * flight.loop.step_seconds(1 / fps)  # the distance run in one step

    @property
    def work_left(self) -> int:
        return self._budget.left

    def at_rest(self, place: Place) -> Player:
        return at_rest(self.space.params, self.space.rules, self.space.world, float(place.x), float(place.y))

    def wait(self, player: Player, seconds: float) -> tuple[Indices, Player]:
        frames, player = self._call(wait, self.space, player, seconds)
        return np.zeros(frames, np.int64), player

    def walk_to(self, player: Player, share: float) -> tuple[Indices, Player]:
        return self._call(walk_to, self.space, player, share)

    def platform_under(self, player: Player) -> int:
        return self._call(platform_of, self.space, player)

    def mover_under(self, player: Player) -> int:
        floor = player.contacts.floor.shape
        return NOTHING if floor == NOTHING else int(self.space.world.shapes["mover"][floor])

    def can_stay(self, player: Player) -> bool:
        return self._call(can_stay, self.space, player)

    def room_to_walk(self, player: Player) -> Bounds:
        """Of the run-ups from here, at any time."""
        platform, (x, y, vx, _) = self.platform_under(player), player.state.body
        speed = max(abs(vx), self.space.params.run_speed) + self.space.world.pixel / self.space.dt  # with rounding
        run = speed * (LONGEST_RUN + self.space.period)
        if platform == NOWHERE:
            return Bounds(x, y, x, y)
        left, bottom, right, top, mover = self.targets.table[platform].tolist()
        if mover == NOTHING:
            left, right = max(left, x - run), min(right, x + run)
        return Bounds(left, bottom, right, top)

    def is_long(self, room: Bounds) -> bool:
        """Whether one run-up may not cross it, even at a sixth of the running speed."""
        return room.right - room.left > self.space.params.run_speed * LONGEST_RUN / 6

    def farther_along(self, player: Player, direction: int) -> tuple[Indices, Player]:
        frames, player, gone = self._call(farther_along, self.space, player, direction)
        if frames:
            left, _, right, _, _ = self.targets.table[self.platform_under(player)].tolist()
            speed = max(gone / frames, abs(player.state.body.vx) * self.space.dt)
            if right - left > speed * FRAMES_PER_REPLY:
                where = f"The platform at y = {player.state.body.y:g}, from x = {left:g} to {right:g},"
                mend = "Shorten it, or check that the level is in the profile's unit."
                raise TooMuchWork(f"{where} takes over {FRAMES_PER_REPLY:,} frames to cross. {mend}")
        return np.full(frames, RIGHT if direction > 0 else LEFT), player

    def bunny_hop(self, player: Player, direction: int) -> tuple[Indices, Player]:
        return self._call(bunny_hop, self.space, self._envelopes, self._styles, player, direction)

    def within_reach(self, player: Player, room: Bounds) -> list[int]:
        """The targets that a hop from there might reach."""
        near = self._call(within_reach, self.space, self._envelopes, player, room)
        return self.not_sealed_off(player, self._aids.targets_by_way_of(near.tolist()))

    def not_sealed_off(self, player: Player, targets: list[int]) -> list[int]:
        """All of them, until the search has cost enough to make finding the chambers worthwhile."""
        if not self._chambers and self.work_left <= self._chambers_at:
            self._budget.spend(self._chambers_cost)
            self._chambers = Chambers(self.space.world, self.targets.table)
        x, y, _, _ = player.state.body
        return self._chambers.sharing(x, y, targets) if self._chambers and targets else targets

    def _within_reach_of(self, aid: int, launch: Player | None) -> list[int]:
        """By a jump from there, or by its own launch."""
        runner, room = self._envelopes.runner, Bounds(*self.targets.table[aid].tolist()[:-1])
        players = [runner, launch] if launch and launch is not runner else [runner]
        near = [self._call(within_reach, self.space, self._envelopes, each, room) for each in players]
        return sorted({target for each in near for target in each.tolist()})

    def periods_on_the_way(self, player: Player, room: Bounds, target: int, *, solids: bool = False) -> set[float]:
        """In s: of the movers that a hop begins or ends on, and of the hazards, or solids too, that it may meet."""
        world, (shapes, (lefts, bottoms, rights, tops)) = self.space.world, self._moving
        left, bottom, right, top, mover = self.targets.table[target].tolist()
        across = (lefts <= max(right, room.right)) & (rights >= min(left, room.left))
        upward = (bottoms <= max(top, room.top + self._jump_height)) & (tops >= min(bottom, room.bottom))
        matters = (shapes["kind"] == HAZARD) | (solids & (shapes["kind"] == SOLID))
        movers = {mover, self.mover_under(player), *shapes["mover"][across & upward & matters].tolist()} - {NOTHING}
        return {float(world.movers["period"][each]) for each in movers}

    def plain_hops(self, player: Player, wanted: list[int]) -> list[HopCandidate]:
        given = self._styles, player, self._with_aids(wanted), SPACING
        return self._call(plain_hops, self.space, self._envelopes, *given) if wanted else []

    def each_plain_hop(self, player: Player, target: int, spacing: float = SPACING) -> list[HopCandidate]:
        """In every style, and not only in the most forgiving."""
        styles, given = np.split(self._styles, len(self._styles)), (player, self._with_aids([target]), spacing)
        return [hop for style in styles for hop in self._call(plain_hops, self.space, self._envelopes, style, *given)]

    def standing_hops(
        self, player: Player, wanted: list[int], is_idle: bool, spacing: float = SPACING
    ) -> list[HopCandidate]:
        given = self._styles, player, self._with_aids(wanted), spacing, is_idle
        return self._call(standing_hops, self.space, self._envelopes, *given) if wanted else []

    def nearest_passes(self, player: Player, targets: list[int]) -> Floats:
        """How near plain hops come to each."""
        x, y, _, _ = player.state.body
        nearest = np.hypot(*gaps_between(self.targets.table[targets], x, x, y))
        given = self._styles, player, np.array(targets), SPACING
        self._call(plain_hops, self.space._replace(nearest=nearest), self._envelopes, *given)
        return nearest

    def flood(self, sources: list[Source], interval: float, most_states: int, explored: Indices = _NO_CELLS) -> Flooded:
        """See Wants for `explored`."""
        players = listed(sources[0].player)
        for source in sources[1:]:
            also_listed(players, source.player)
        wanted, groups = [each.wanted for each in sources], np.array([each.group for each in sources])
        aids = np.array(self._aids.toward(set().union(*wanted)), np.int64)
        firsts, left_out = np.cumsum([0, *map(len, wanted)]), np.array([each.left_out for each in sources])
        packed = Wants(groups, left_out, firsts, np.concatenate(wanted), aids, self.by_walls, explored)
        return self._call(flood, self.space, self._envelopes, players, packed, interval, most_states)

    def tidied(self, player: Player, keys: Indices, target: int) -> Indices:
        return self._call(tidied, self.space, player, keys, target)

    def approach(self, player: Player, keys: Indices, target: int, tries: int) -> tuple[Indices, float]:
        return self._call(approach, self.space, player, keys, target, tries)

    def centred(
        self, player: Player, keys: Indices, target: int, enough: float, least: float = 0.0
    ) -> tuple[Indices, float, Player]:
        """The hop with each press in the middle of its window, its slack, and the player at its end.

        It may give no keys for a hop with under `least` s of slack.
        Among movers, setting out has a window too, and the hop first waits for the middle of that.
        """
        space, frames = self.space, self._frames_lasting(enough)
        room = self.room_to_walk(player) if len(space.world.paths) else None
        if not (room and self.periods_on_the_way(player, room, target, solids=True)):
            return self._call(centre_presses, space, player, keys, target, frames, self._frames_lasting(least))
        half = self._frames_lasting(MOST_SLACK / 2)
        early, late = self._call(departure_window, space, player, keys, target, 2 * half)
        for delay in sorted({0, max(0, min((late - early) // 2, half - early))}, reverse=True):
            idle, start = self.wait(player, delay / space.frames_per_second) if delay else (keys[:0], player)
            moved, slack, end = self._call(centre_presses, space, start, keys, target, frames, 0)
            if len(moved):
                window = 2 * min(self._call(departure_window, space, start, moved, target, half)) + 1
                return np.concatenate([idle, moved]), min(slack, window * space.dt), end
        return moved, slack, end

    def hill_climb(self, player: Player, keys: Indices, target: int, effort: Effort) -> Indices:
        """Each try plays the hop again for each of its presses, so a chain gets fewer."""
        tries = math.ceil(effort.tries / max(1.0, count_presses(keys) / _FEW_PRESSES) ** 2)
        return self._call(hill_climb, self.space, player, keys, target, self._frames_lasting(effort.enough), tries)

    def follow_through(self, player: Player, keys: int) -> Indices:
        """The same keys for a little longer, unless that kills."""
        return np.full(self._call(follow_through, self.space, player, keys), keys)

    def moves_in(self, player: Player, keys: Indices) -> list[MoveName]:
        return [name for flags in self._call(moves_in, self.space, player, keys) for name in names_of(flags)]

    def save_hop(self, player: Player, keys: Indices, end: Player) -> SavedHop:
        return saved_hop(keys, *self._call(take_off_of, self.space, player, keys), end)

    def replays_of(self, player: Player, hop: SavedHop) -> list[Indices]:
        """Its own keys, then its flight after each run-up that passes its take-off. Nothing if none does."""
        keys = np.repeat(np.array(hop.keys, np.int64), hop.frames)
        others = self._call(taking_off_at, self.space, player, float(hop.take_off_x), keys[hop.run_up :])
        return [keys, *others] if others else []

    def _frames_lasting(self, slack: float) -> int:
        return math.ceil((slack - SAME_SLACK) / self.space.dt)

    def _with_aids(self, targets: list[int]) -> Indices:
        return np.array(targets + self._aids.toward(targets), np.int64)

    def _call(self, kernel: Callable[Arguments, Result], *given: Arguments.args, **named: Arguments.kwargs) -> Result:
        """Charges the budget. A kernel that runs out of allowance stops early, and then this raises OverBudget."""
        self.space.allowance[0] = left = self._budget.left
        result = entry_for(kernel, self.space, given)(*given, **named)
        self._budget.spend(_CALL_COST + left - int(self.space.allowance[0]))
        return result


def gaps_between(
    targets: Records, left: float | Floats, right: float | Floats, y: float | Floats
) -> tuple[Floats, Floats]:
    """From a horizontal line to each target: along x, and upward, which is negative for those below."""
    across = np.maximum(0, np.maximum(targets["left"] - right, left - targets["right"]))
    return across, np.clip(y, targets["bottom"], targets["top"]) - y
