"""The wall moves and the dash, on the test floor: the takes that are fitted, and trials of what a trace cannot show."""

import math
from collections.abc import Callable
from functools import partial
from itertools import accumulate

from hangtime.cli.godot.running import Json
from hangtime.cli.godot.takes import Held, Studio, Take
from hangtime.cli.godot.trials import MOST_FORGIVENESS, REST, HeldJump, as_seconds, most_that_works
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import Jump

_MOST_AIR_DASHES = int(parameters_of(Jump)["air_dashes"].maximum)
_LONGEST_COOLDOWN = 4.0  # s
_DEEP = 6_000  # px below the ledge
_THROWN = 2.0  # px from a wall
_FLUSH = 0.2  # px; a little over Godot's safe margin


class WallTrials:
    """The body jumps off a ledge, toward a wall that it meets as it falls."""

    def __init__(self, studio: Studio, jump: HeldJump, width: float) -> None:
        self._studio, self._jump, self._width = studio, jump, width
        run, leap = [REST, Held(studio.ticks(1), 1)], Held(jump.rise, 1, True)
        xs = [x for x, _, _ in studio.record([*run, leap, Held(jump.rise, 1)]).rows]
        edge = round(xs[min(_ticks_in(run), len(xs) - 1)])
        self._ledge, self._wall = (edge, _DEEP), round(max(xs[-1], edge + width) + width)
        xs = [x for x, _, _ in self._record([*run, leap, Held(studio.ticks(2), 1)]).rows]
        meets = next(tick for tick, x in enumerate(xs) if x > max(xs) - _FLUSH)
        self.arrival = [*run, leap, Held(max(1, meets - _ticks_in([*run, leap])) + studio.ticks(0.15), 1)]

    def takes(self) -> dict[str, Take]:
        """None unless a wall does more than stop the body."""
        jump, second = self._jump, self._studio.ticks(1)
        let_go, pushed = (self._record([*self.arrival, Held(second, move)]) for move in (0, 1))
        takes = {"a wall slide": pushed} if pushed.rows[-1][1] > let_go.rows[-1][1] + self._width else {}
        hold = min(jump.hold, second)
        for name, move in {"a wall jump": 0, "a wall jump, steered back": 1, "a wall jump, steered away": -1}.items():
            take = self._record([*self.arrival, Held(1, 1, True), Held(hold, move, True), Held(jump.rise // 2, move)])
            if not move and not _is_thrown_back(take):
                break
            takes[name] = take
        return takes

    def forgiveness(self) -> Json:
        """How far from a wall, and how long after leaving it, a press still jumps off it."""
        studio, most = self._studio, self._studio.ticks(MOST_FORGIVENESS)

        def jumps_from(gap: int) -> bool:
            inputs = [REST, Held(self._jump.rise, 0, True), Held(2), Held(6, 0, True)]
            return _is_thrown_back(studio.record(inputs, wall=self._width / 2 + gap))

        reach, arrives = most_that_works(jumps_from, round(self._width)), _ticks_in(self.arrival)
        xs = [x for x, _, _ in self._record([*self.arrival, Held(most, -1)]).rows[arrives:]]
        clears = next((tick for tick, x in enumerate(xs) if xs[0] - x > reach + _FLUSH), most)

        def jumps_when_late(ticks: int) -> bool:
            take = self._record([*self.arrival, Held(clears, -1), Held(ticks - 1), Held(4 + self._jump.delay, 0, True)])
            vxs = [take.velocity(tick)[0] for tick in range(arrives + clears + ticks - 1, len(take.rows))]
            return bool(vxs) and min(vxs) < vxs[0] - _THROWN * take.tick_rate / 4

        return {"wall_reach": reach, "wall_coyote_time": as_seconds(studio, most_that_works(jumps_when_late, most))}

    def dashed_into(self) -> Take:
        """It dashes from just short of the wall, and falls along it."""
        return self._record([*self._dash_into(), Held(self._studio.ticks(0.5))])

    def refills_dash(self, between: int) -> bool:
        """Whether a dash works after one into the wall, a slide and a jump. `between` ticks outlast its cooldown."""
        moment, past_the_ledge = self._studio.ticks(0.15), Held(between + self._studio.ticks(0.5))
        away = [past_the_ledge, Held(moment, 1), Held(2, 1, True), Held(moment, -1)]
        return _would_dash(self._record, [*self._dash_into(), *away])

    def _dash_into(self) -> list[Held]:
        *run, approach = self.arrival
        return [*run, Held(max(1, approach.ticks - self._studio.ticks(0.15) - 3), 1), Held(2, 1, dash=True)]

    def _record(self, inputs: list[Held]) -> Take:
        return self._studio.record(inputs, self._ledge, self._wall)


def _ticks_in(inputs: list[Held]) -> int:
    return sum(each.ticks for each in inputs)


def _is_thrown_back(take: Take) -> bool:
    xs = [x for x, _, _ in take.rows]
    return any(furthest - x > _THROWN for furthest, x in zip(accumulate(xs, max), xs, strict=True))


def dashes(studio: Studio, jump: HeldJump) -> dict[str, Take]:
    run, half = Held(studio.ticks(1), 1), studio.ticks(0.5)
    leap = [run, Held(jump.rise * 2 // 3 + 1, 1, True), Held(2, 1, dash=True)]
    scripts = {
        "a dash on the ground": [run, Held(2, 1, dash=True), run, Held(half), Held(2, dash=True), Held(2 * half)],
        "a dash in the air": [*leap, Held(half + jump.airtime, 1)],
        "a dash in the air, let go": [*leap, Held(half + jump.airtime)],
    }
    if "up" in studio.actions:
        scripts["an aimed dash"] = [*leap[:-1], Held(3, 1, dash=True, climb=1), Held(half + jump.airtime, 1)]
    return {name: studio.record([REST, *script]) for name, script in scripts.items()}


def dash_limits(studio: Studio, walls: WallTrials, params: Json) -> Json:
    """When a dash may follow another. `params` give how long one takes."""
    lasts = sum(math.ceil(params.get(name, 0) * studio.godot.tick_rate - 1e-6) for name in ("dash_delay", "dash_time"))
    first, longest = [REST, Held(4, 1), Held(1, 1, dash=True), Held(lasts - 1, 1)], studio.ticks(_LONGEST_COOLDOWN)
    cooldown = most_that_works(lambda late: not _would_dash(studio.record, [*first, Held(late - 1, 1)]), longest)
    cooldown = 0 if cooldown == longest else cooldown  # it does not dash on the ground at all
    between = lasts + (cooldown or studio.ticks(0.3))

    in_a_fall = partial(studio.record, ledge=(0, 20 * _DEEP))
    fall, dash = [REST, Held(studio.ticks(1), 1)], [Held(1, 1, dash=True), Held(between, 1)]
    in_the_air = most_that_works(lambda count: _would_dash(in_a_fall, fall + dash * (count - 1)), _MOST_AIR_DASHES)
    refills = in_the_air == 1 and walls.refills_dash(between)
    return {
        "dash_cooldown": as_seconds(studio, cooldown, math.floor),
        "air_dashes": in_the_air,
        "wall_refills_dash": refills,
    }


def _would_dash(record: Callable[[list[Held]], Take], inputs: list[Held]) -> bool:
    """Whether a press after these inputs changes where the body goes."""
    move = inputs[-1].move
    pressed, not_pressed = (record([*inputs, Held(1, move, dash=dash), Held(8, move)]) for dash in (True, False))
    return math.dist(pressed.rows[-1][:2], not_pressed.rows[-1][:2]) > _THROWN
