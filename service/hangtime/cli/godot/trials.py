"""What is played on the test floor: trials that settle a rule each, and the takes that are fitted."""

import math
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

from hangtime.cli.godot.running import Json
from hangtime.cli.godot.takes import Stretch, Studio, Take
from hangtime.errors import Refusal
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import Jump

MOST_AIR_JUMPS = int(parameters_of(Jump)["air_jumps"].maximum)
MOST_FORGIVENESS = 0.5  # s

_REST: Stretch = (2, 0, False)


@dataclass(frozen=True)
class HeldJump:
    delay: int  # ticks from the press to the take-off
    airtime: int  # ticks
    height: float  # px
    repeats: bool  # while the button stays down
    air_jumps: int


def held_jump(studio: Studio) -> HeldJump:
    take = studio.record([_REST, (studio.ticks(4), 0, True)])
    if not (take_offs := take.take_offs()):
        raise Refusal(f"Holding `{studio.actions['jump']}` does not make the player jump. Check --actions.")
    landing, heights = take.first(True, after=take_offs[0] + 1), [y - take.rows[0][1] for _, y, _ in take.rows]
    airtime, repeats = landing - _REST[0], max(heights[landing:]) > max(heights) / 2
    air_jumps = _jumps_aloft(studio.record([_REST, *_presses(airtime, MOST_AIR_JUMPS + 2)])) - 1
    return HeldJump(take_offs[0] - _REST[0] - 1, airtime, max(heights), repeats, max(0, air_jumps))


def _presses(airtime: int, count: int, move: int = 0) -> list[Stretch]:
    """Each comes near the top of the jump before."""
    return [(max(2, airtime * 2 // 5), move, True), (2, move, False)] * count


def _jumps_aloft(take: Take, after: int = 0) -> int:
    """The take-offs from a tick on, until the body next lands."""
    take_offs = [tick for tick in take.take_offs() if tick > after]
    landing = take.first(True, after=after or min(take_offs, default=0) + 1)
    return sum(tick <= landing for tick in take_offs)


def jumps_off_walls(studio: Studio, jump: HeldJump, width: float) -> bool:
    """Whether a press in the air, against a wall, throws the player back."""
    take = studio.record([(studio.ticks(1), 1, False), *_presses(jump.airtime, 3, 1)], wall=width / 2 + 8)
    xs = [x for x, _, _ in take.rows]
    return any(furthest - x > width / 3 for furthest, x in zip(accumulate(xs, max), xs, strict=True))


def moves_alike(one: Studio, other: Studio) -> bool:
    """Whether a run and some jumps go the same way in two levels."""
    inputs = [(one.ticks(1), 1, False), *_presses(one.ticks(0.7), 3, 1)]
    pairs = zip(one.record(inputs).rows, other.record(inputs).rows, strict=False)
    return all(math.dist(a[:2], b[:2]) < 2 for a, b in pairs)


def forgiveness(studio: Studio, jump: HeldJump) -> Json:
    """A press within coyote time or the buffer is told from an air jump by using every air jump too."""
    most, ledge = studio.ticks(MOST_FORGIVENESS), (32, round(40 * jump.height))
    leaves = studio.record([(studio.ticks(3), 1, False)], ledge).first(False)

    def jumps_off_the_ledge(late: int) -> int:
        inputs = [(leaves + late - 1, 1, False), *_presses(jump.airtime, jump.air_jumps + 2, 1)]
        return _jumps_aloft(studio.record(inputs, ledge), leaves)

    rising = [_REST, *_presses(jump.airtime, jump.air_jumps + 1)]
    spent = sum(ticks for ticks, _, _ in rising)
    lands = studio.record([*rising, (6 * jump.airtime, 0, False)]).first(True, after=4 + jump.delay)

    def jumps_on_landing(early: int) -> bool:
        take = studio.record([*rising, (lands - spent - early, 0, False), (early + jump.delay + 4, 0, True)])
        return max(take.take_offs(), default=0) >= lands

    too_late = jumps_off_the_ledge(most + 1)
    is_endless = too_late > jump.air_jumps  # as where jumps are only counted
    ticks = {"coyote_time": most if is_endless else _most(lambda late: jumps_off_the_ledge(late) > too_late, most)}
    if not jump.repeats:
        ticks["jump_buffer"] = max(0, _most(jumps_on_landing, min(most, lands - spent)) - jump.delay)
    return {name: math.ceil(count / studio.godot.tick_rate * 1e4 - 1e-6) / 1e4 for name, count in ticks.items()}


def _most(works: Callable[[int], bool], limit: int) -> int:
    """The largest count from 1 to `limit` that works, or else 0."""
    return bisect_left(range(1, limit + 1), True, key=lambda count: not works(count))


def played(studio: Studio, jump: HeldJump) -> dict[str, Take]:
    run, long = studio.ticks(1), jump.airtime + 6
    hold = jump.airtime * 2 // 3 if jump.repeats else long
    tap, hop = max(2, jump.airtime // 12), max(3, jump.airtime // 4)
    scripts: dict[str, list[Stretch]] = {
        "a held jump": [(hold, 0, True), (long - hold + 1, 0, False)],
        "a tap": [(tap, 1, True), (long, 1, False), (run, 0, False)],
        "a running jump": [(run, 1, False), (hold, 1, True), (run, 1, False), (run, 0, False)],
        "a turn in the air": [(run, 1, False), (hop, 1, True), (long, -1, False), (run, 0, False)],
        "letting go in the air": [(run, 1, False), (hop, 1, True), (max(1, hold - hop), 0, True), (run, 0, False)],
        "steering a standing jump": [(hop, 0, True), (hop, 1, True), (tap, 0, False), (long, -1, False)],
        "a turn on the ground": [(run, 1, False), (run, -1, False), (hop + tap, -1, True), (long, 0, False)],
    }
    if jump.air_jumps:
        again = [(jump.airtime // 2, 1, True), (3, 1, False)] * min(jump.air_jumps, MOST_AIR_JUMPS)
        scripts["an air jump"] = [(run, 1, False), *again, (hold, 1, True), (long, 1, False), (run, 0, False)]
    takes = {name: studio.record([_REST, *script]) for name, script in scripts.items()}
    rows = takes["a running jump"].rows
    edge = rows[min(_REST[0] + run + hop // 2, len(rows) - 1)][0]  # a little past the take-off
    fall = [_REST, (run, 1, False), (hold, 1, True), (2 * long, 1, not jump.repeats)]
    return takes | {"a long fall": studio.record(fall, (round(edge), round(12 * jump.height)))}


def walked_off(studio: Studio, jump: HeldJump) -> list[Take]:
    """A round body can leave a ledge a tick later by a hair, so there are a few."""
    walk = [_REST, (studio.ticks(2), 1, False)]
    return [studio.record(walk, (edge, round(4 * jump.height))) for edge in (30, 31, 32)]
