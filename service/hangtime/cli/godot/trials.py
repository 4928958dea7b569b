"""What is played on the test floor: trials that settle a rule each, and the takes that are fitted."""

import math
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass

from hangtime.cli.godot.running import Json
from hangtime.cli.godot.takes import Held, Studio, Take
from hangtime.errors import Refusal
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import Jump

MOST_AIR_JUMPS = int(parameters_of(Jump)["air_jumps"].maximum)
MOST_FORGIVENESS = 0.5  # s

REST = Held(2)


@dataclass(frozen=True)
class HeldJump:
    delay: int  # ticks from the press to the take-off
    airtime: int  # ticks
    height: float  # px
    repeats: bool  # while the button stays down
    air_jumps: int
    rise: int  # ticks from the press to the top
    hold: int  # ticks for which takes keep the button down


def held_jump(studio: Studio) -> HeldJump:
    take = studio.record([REST, Held(studio.ticks(4), 0, True)])
    if not (take_offs := take.take_offs()):
        raise Refusal(f"Holding `{studio.actions['jump']}` does not make the player jump. Check --actions.")
    landing, heights = take.first(True, after=take_offs[0] + 1), [y - take.rows[0][1] for _, y, _ in take.rows]
    airtime, repeats = landing - REST.ticks, max(heights[landing:]) > max(heights) / 2
    air_jumps = _jumps_aloft(studio.record([REST, *_presses(airtime, MOST_AIR_JUMPS + 2)])) - 1
    delay, rise = take_offs[0] - REST.ticks - 1, max(2, heights.index(max(heights[: landing + 1])) - REST.ticks)
    hold = airtime * 2 // 3 if repeats else airtime + 6
    return HeldJump(delay, airtime, max(heights), repeats, max(0, air_jumps), rise, hold)


def _deep(studio: Studio, jump: HeldJump) -> int:
    """px. Even from a low jump, a fall then reaches `max_fall_speed`."""
    return round(jump.height * max(12, (studio.ticks(0.6) / jump.rise) ** 2))


def _presses(airtime: int, count: int, move: int = 0) -> list[Held]:
    """Each comes near the top of the jump before."""
    return [Held(max(2, airtime * 2 // 5), move, True), Held(2, move)] * count


def _jumps_aloft(take: Take, after: int = 0) -> int:
    """The take-offs from a tick on, until the body next lands."""
    take_offs = [tick for tick in take.take_offs() if tick > after]
    landing = take.first(True, after=after or min(take_offs, default=0) + 1)
    return sum(tick <= landing for tick in take_offs)


def moves_alike(one: Studio, other: Studio) -> bool:
    """Whether a run and some jumps go the same way in two levels."""
    inputs = [Held(one.ticks(1), 1), *_presses(one.ticks(0.7), 3, 1)]
    pairs = zip(one.record(inputs).rows, other.record(inputs).rows, strict=False)
    return all(math.dist(a[:2], b[:2]) < 2 for a, b in pairs)


def forgiveness(studio: Studio, jump: HeldJump) -> Json:
    """A press within coyote time or the buffer is told from an air jump by using every air jump too."""
    most, ledge = studio.ticks(MOST_FORGIVENESS), (32, round(40 * jump.height))
    leaves = studio.record([Held(studio.ticks(3), 1)], ledge).first(False)

    def jumps_off_the_ledge(late: int) -> int:
        inputs = [Held(leaves + late - 1, 1), *_presses(jump.airtime, jump.air_jumps + 2, 1)]
        return _jumps_aloft(studio.record(inputs, ledge), leaves)

    rising = [REST, *_presses(jump.airtime, jump.air_jumps + 1)]
    spent = sum(each.ticks for each in rising)
    lands = studio.record([*rising, Held(6 * jump.airtime)]).first(True, after=4 + jump.delay)

    def jumps_on_landing(early: int) -> bool:
        take = studio.record([*rising, Held(lands - spent - early), Held(early + jump.delay + 4, 0, True)])
        return max(take.take_offs(), default=0) >= lands

    too_late = jumps_off_the_ledge(most + 1)
    is_endless = too_late > jump.air_jumps  # as where jumps are only counted
    ticks = {
        "coyote_time": most if is_endless else most_that_works(lambda late: jumps_off_the_ledge(late) > too_late, most)
    }
    if not jump.repeats:
        ticks["jump_buffer"] = max(0, most_that_works(jumps_on_landing, min(most, lands - spent)) - jump.delay)
    return {name: as_seconds(studio, count) for name, count in ticks.items()}


def as_seconds(studio: Studio, ticks: int, rounding: Callable[[float], int] = math.ceil) -> float:
    """A time within which a press counts must be rounded up, and one that it must wait for, down."""
    return rounding(round(ticks / studio.godot.tick_rate * 1e4, 6)) / 1e4


def most_that_works(works: Callable[[int], bool], limit: int) -> int:
    """The largest count from 1 to `limit` that works, or else 0."""
    return bisect_left(range(1, limit + 1), True, key=lambda count: not works(count))


def played(studio: Studio, jump: HeldJump) -> dict[str, Take]:
    run, long, hold = studio.ticks(1), jump.airtime + 6, jump.hold
    tap, hop = max(2, jump.airtime // 12), max(3, jump.airtime // 4)
    scripts: dict[str, list[Held]] = {
        "a held jump": [Held(hold, 0, True), Held(long - hold + 1)],
        "a tap": [Held(tap, 1, True), Held(long, 1), Held(run)],
        "a running jump": [Held(run, 1), Held(hold, 1, True), Held(run, 1), Held(run)],
        "a turn in the air": [Held(run, 1), Held(hop, 1, True), Held(long, -1), Held(run)],
        "letting go in the air": [Held(run, 1), Held(hop, 1, True), Held(max(1, hold - hop), 0, True), Held(run)],
        "steering a standing jump": [Held(hop, 0, True), Held(hop, 1, True), Held(tap), Held(long, -1)],
        "a turn on the ground": [Held(run, 1), Held(run, -1), Held(hop + tap, -1, True), Held(long)],
    }
    if jump.air_jumps:
        again = [Held(jump.airtime // 2, 1, True), Held(3, 1)] * min(jump.air_jumps, MOST_AIR_JUMPS)
        scripts["an air jump"] = [Held(run, 1), *again, Held(hold, 1, True), Held(long, 1), Held(run)]
    takes = {name: studio.record([REST, *script]) for name, script in scripts.items()}
    rows = takes["a running jump"].rows
    edge = rows[min(REST.ticks + run + hop // 2, len(rows) - 1)][0]  # a little past the take-off
    fall = [REST, Held(run, 1), Held(hold, 1, True), Held(max(2 * long, run), 1, not jump.repeats)]
    let_go = [REST, Held(run, 1), Held(jump.rise + run // 5, 1, True), Held(long, 1)]
    falls = {"a long fall": fall} | ({} if jump.repeats else {"letting go in a fall": let_go})
    return takes | {name: studio.record(each, (round(edge), _deep(studio, jump))) for name, each in falls.items()}


def walked_off(studio: Studio, jump: HeldJump) -> list[Take]:
    """A round body can leave a ledge a tick later by a hair, so there are a few."""
    walk = [REST, Held(studio.ticks(2), 1)]
    return [studio.record(walk, (edge, round(4 * jump.height))) for edge in (30, 31, 32)]
