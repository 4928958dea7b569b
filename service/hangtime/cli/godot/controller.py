"""From a game's own controller to the nearest profile and loop, and how near that is."""

import math
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from hangtime.cli.client import Api
from hangtime.cli.godot.actions import LANDING
from hangtime.cli.godot.running import Json
from hangtime.cli.godot.takes import Stretch, Studio, Take
from hangtime.errors import Refusal
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import Jump, build_profile

_MOST_FORGIVENESS = 0.5  # s
_MOST_AIR_JUMPS = int(parameters_of(Jump)["air_jumps"].maximum)
_EXACT = 0.25  # px; a few times Godot's safe margin
_SAME = 0.002  # the share within which a number is its default


@dataclass(frozen=True)
class Measured:
    params: Json
    loop: Json
    error: float  # px; the furthest that a replay is from a take
    worst: str  # the take in which that is
    height: float  # px; of a held jump
    lacks: list[str]  # rules that the model lacks, as sentences


def measured(studio: Studio, api: Api, level: Json) -> Measured:
    """`level` gives the body and its settings."""
    plain = studio.record([(2, 0, False), (studio.ticks(4), 0, True)])
    if not plain.take_offs():
        raise Refusal(f"Holding `{studio.actions['jump']}` does not make the player jump. Check --actions.")
    delay = plain.take_offs()[0] - 3
    airtime = plain.first(True, after=plain.take_offs()[0] + 1) - 2
    height = max(y for _, y, _ in plain.rows) - plain.rows[0][1]
    mashing = _mashing(airtime, _MOST_AIR_JUMPS + 2)
    air_jumps = _jumps_aloft(studio.record([(2, 0, False), *mashing])) - 1

    known = {"air_jumps": min(air_jumps, _MOST_AIR_JUMPS)} | _forgiveness(studio, airtime, height, air_jumps, delay)
    takes = _takes(studio, airtime, height, known["air_jumps"])
    traces = [take.as_trace(delay) for take in takes.values()]
    # A round body can leave a ledge a tick later by a hair, so the nearest of a few counts.
    walk = [(3, 0, False), (studio.ticks(2), 1, False)]
    walk_offs = [studio.record(walk, (end, round(4 * height))) for end in (30, 31, 32)]

    def errors_of(params: Json, loop: Json) -> dict[str, float]:
        error = partial(_error, api, params, loop, level, depth=height)
        return {name: error(take) for name, take in takes.items()} | {"a walk off a ledge": min(map(error, walk_offs))}

    tries = []
    for loop in _loops(studio, walk_offs[0]):
        fit = api.send("POST", "/v1/physics/fit", {"traces": traces, "params": known, "loop": loop})
        params, loop = _without_defaults(fit["profile"]["params"]), dict(fit["profile"]["loop"])
        tries.append((max(errors_of(params, loop).values()), params, loop))
        if tries[-1][0] < _EXACT or not fit["matched"]:  # another engine would not explain it either
            break
    _, params, loop = min(tries, key=lambda each: each[0])
    params = _rounded(params, lambda params: sum(errors_of(params, loop).values()))
    errors = errors_of(params, loop)

    lacks = {
        f"Its jump begins {delay} tick{'s' * (delay > 1)} after the press.": delay > 0,
        f"It has more than {_MOST_AIR_JUMPS} air jumps.": air_jumps > _MOST_AIR_JUMPS,
        "It moves in `_process`, so it was measured at one frame rate only.": studio.moves_in_frames,
    }
    worst = max(errors, key=errors.__getitem__)
    return Measured(params, loop, errors[worst], worst, height, [rule for rule, holds in lacks.items() if holds])


def _loops(studio: Studio, walk_off: Take) -> list[Json]:
    """The likelier first. Godot's template adds no gravity on the floor, so it leaves a ledge level."""
    rate, leaves = studio.godot.tick_rate, walk_off.first(False)
    is_level = walk_off.rows[leaves][1] == walk_off.rows[leaves - 1][1]
    engines = ["godot_template", "godot_character"] if is_level else ["godot_character", "godot_template"]
    ticks = {} if rate == 60 else {"tick_rate": rate}
    return [{"engine": engine} | ticks for engine in (["godot_rigid"] if studio.is_rigid else engines)]


def _rounded(params: Json, error_of: Callable[[Json], float]) -> Json:
    """People write 125, and the safe margin can make a fit say 125.03."""
    for name, value in params.items():
        if isinstance(value, float) and name not in ("coyote_time", "jump_buffer"):
            rounder = params | {name: float(f"{value:.3g}")}
            if rounder != params and error_of(rounder) <= error_of(params) + 0.05:
                params = rounder
    return params


def _mashing(airtime: int, presses: int, move: int = 0) -> list[Stretch]:
    return [(max(2, airtime * 2 // 5), move, True), (2, move, False)] * presses


def _jumps_aloft(take: Take, after: int = 0) -> int:
    """The take-offs from a tick on, until the body next lands."""
    take_offs = [tick for tick in take.take_offs() if tick > after]
    landing = take.first(True, after=after or take_offs[0] + 1)
    return sum(tick <= landing for tick in take_offs)


def _forgiveness(studio: Studio, airtime: int, height: float, air_jumps: int, delay: int) -> Json:
    """A press within coyote time or the buffer is told from an air jump by using every air jump too."""
    most, ledge = studio.ticks(_MOST_FORGIVENESS), (32, 40 * height)
    leaves = studio.record([(studio.ticks(3), 1, False)], ledge).first(False)

    def jumps_off_the_ledge(late: int) -> int:
        inputs = [(leaves + late - 1, 1, False), *_mashing(airtime, air_jumps + 2, 1)]
        return _jumps_aloft(studio.record(inputs, ledge), leaves)

    rising = [(2, 0, False), *_mashing(airtime, air_jumps + 1)]
    spent = sum(ticks for ticks, _, _ in rising)
    lands = studio.record([*rising, (6 * airtime, 0, False)]).first(True, after=4 + delay)

    def jumps_on_landing(early: int) -> bool:
        take = studio.record([*rising, (lands - spent - early, 0, False), (early + delay + 4, 0, True)])
        return take.take_offs()[-1] >= lands

    too_late = jumps_off_the_ledge(most + 1)
    coyote = _most(lambda late: jumps_off_the_ledge(late) > too_late, most)
    buffer = max(0, _most(jumps_on_landing, min(most, lands - spent)) - delay)
    rate = studio.godot.tick_rate
    return {
        name: math.ceil(ticks / rate * 1e4 - 1e-6) / 1e4
        for name, ticks in (("coyote_time", coyote), ("jump_buffer", buffer))
    }


def _most(works: Callable[[int], bool], limit: int) -> int:
    """The largest count from 1 to `limit` that works, or else 0."""
    return bisect_left(range(1, limit + 1), True, key=lambda count: not works(count))


def _takes(studio: Studio, airtime: int, height: float, air_jumps: int) -> dict[str, Take]:
    rest, run, long = (3, 0, False), studio.ticks(1), airtime + 6
    tap, half = max(2, airtime // 12), max(3, airtime // 4)
    scripts: dict[str, list[Stretch]] = {
        "a held jump": [(long, 0, True)],
        "a tap": [(tap, 1, True), (long, 1, False), (run, 0, False)],
        "a running jump": [(run, 1, False), (long, 1, True), (run // 2, 1, False), (run, 0, False)],
        "a turn in the air": [(run, 1, False), (half, 1, True), (long, -1, False), (run, 0, False)],
        "letting go in the air": [(run, 1, False), (half, 1, True), (long, 0, True), (run // 2, 0, False)],
        "a turn on the ground": [(run, 1, False), (run, -1, False), (half + tap, -1, True), (long, 0, False)],
    }
    if air_jumps:
        again = [(airtime // 2, 1, True), (3, 1, False)] * air_jumps
        scripts["an air jump"] = [(run, 1, False), *again, (2 * long, 1, True), (run, 0, False)]
    takes = {name: studio.record([rest, *script]) for name, script in scripts.items()}
    speed = takes["a running jump"].rows[run + 3][0]  # px in the first second
    far = round(speed + (takes["a running jump"].rows[run + 3 + airtime // 4][0] - speed) / 2)
    takes["a long fall"] = studio.record([rest, (run, 1, False), (3 * airtime, 1, True)], (far + 1, round(12 * height)))
    return takes


def _without_defaults(params: Json) -> Json:
    kept = dict(params)
    for name in [name for name in params if not parameters_of(Jump)[name].required]:
        others = {other: value for other, value in kept.items() if other != name}
        if name != "run_speed" and _is_same(getattr(build_profile("jump", others), name), kept[name]):
            kept = others
    return kept


def _is_same(default: float | str, value: float | str) -> bool:
    return (
        default == value
        if isinstance(default, str) or isinstance(value, str)
        else math.isclose(default, value, rel_tol=_SAME)
    )


def _error(api: Api, params: Json, loop: Json, level: Json, take: Take, depth: float) -> float:
    settling = int(LANDING["settling"])
    inputs = [
        {"frames": ticks, "move": move, "jump": jump} for ticks, move, jump in [(settling, 0, False), *take.inputs]
    ]
    floor: Json = {part: level[part] for part in ("body", "collisions", "slide") if part in level}
    floor |= {"start": {"x": take.rows[0][0], "y": LANDING["drop"]}, "boxes": take.boxes}
    body = {"profile": {"kind": "jump", "params": params}, "loop": loop, "fps": take.tick_rate}
    frames = api.send("POST", "/v1/physics/replay", body | {"level": floor, "inputs": inputs})["frames"]
    # Far down a fall, being one tick late would count for more than any fault in a jump.
    pairs = takewhile(lambda pair: pair[1][1] > -depth, zip(frames[settling:], take.rows, strict=False))
    return max(math.dist((frame["x"], frame["y"]), row[:2]) for frame, row in pairs)
