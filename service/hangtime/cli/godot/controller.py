"""From a game's own controller to the nearest profile and loop, and how near that is."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from hangtime.cli.client import Api
from hangtime.cli.godot.actions import LANDING
from hangtime.cli.godot.running import Json
from hangtime.cli.godot.takes import Studio, Take
from hangtime.cli.godot.trials import (
    MOST_AIR_JUMPS,
    MOST_FORGIVENESS,
    forgiveness,
    held_jump,
    jumps_off_walls,
    played,
    walked_off,
)
from hangtime.cli.output import counted
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import Jump, build_profile

# A take has a row for each tick, so the fit need not guess how frames become ticks.
_TIMING = {"interpolate": False, "logic": "tick", "whole_ms": False, "max_step": 0, "min_step": 0, "substeps": 1}
_ORDERS = ({"apex_tie": "down"}, {"fall_cap_order": "before_gravity"})
_EXACT = 0.25  # px; a few times Godot's safe margin
_SAME = 0.002  # the share within which a number is its default


@dataclass(frozen=True)
class FittedController:
    params: Json
    loop: Json
    error: float  # px; the furthest that a replay is from a take
    worst: str  # the take in which that is
    height: float  # px; of a held jump
    lacks: list[str]  # rules that the model lacks, as sentences


def measured(studio: Studio, api: Api, level: Json) -> FittedController:
    """`level` gives the body and its settings."""
    jump = held_jump(studio)
    takes, walk_offs = played(studio, jump), walked_off(studio, jump)

    def errors_of(params: Json, loop: Json) -> dict[str, float]:
        error = partial(_error, api, params, loop, level, depth=jump.height)
        return {name: error(take) for name, take in takes.items()} | {"a walk off a ledge": min(map(error, walk_offs))}

    known = {"air_jumps": min(jump.air_jumps, MOST_AIR_JUMPS)} | forgiveness(studio, jump)
    question = {"traces": [take.as_trace(jump.delay) for take in takes.values()], "params": known}
    tries = []
    for loop in _loops(studio, walk_offs[0]):
        fit = api.send("POST", "/v1/physics/fit", question | {"loop": loop | _TIMING})
        params = _without_defaults(fit["profile"]["params"])
        loop = {name: value for name, value in fit["profile"]["loop"].items() if name not in _TIMING}
        errors = errors_of(params, loop).values()
        tries.append(((sum(each > _EXACT for each in errors), len(loop), max(errors)), params, loop))
        if not fit["matched"]:  # another engine would not explain it either
            break
    _, params, loop = min(tries, key=lambda each: each[0])
    params, loop = _polished(params, loop, lambda *both: sum(errors_of(*both).values()))

    lacks = {
        f"Its jump begins {counted(jump.delay, 'tick')} after the press.": jump.delay > 0,
        f"It has more than {MOST_AIR_JUMPS} air jumps.": jump.air_jumps > MOST_AIR_JUMPS,
        f"It can jump over {MOST_FORGIVENESS} s after leaving a ledge.": known["coyote_time"] >= MOST_FORGIVENESS,
        "It jumps again on landing while the button is held.": jump.repeats,
        "It jumps off walls, which no route does.": jumps_off_walls(studio, jump, level["body"]["w"]),
        "Its body changes size as it moves.": studio.resizes,
        "It moves in `_process`, so it was measured at one frame rate only.": studio.moves_in_frames,
    }
    worst, error = max(errors_of(params, loop).items(), key=lambda each: each[1])
    return FittedController(params, loop, error, worst, jump.height, [rule for rule, holds in lacks.items() if holds])


def _loops(studio: Studio, walk_off: Take) -> list[Json]:
    """The likelier first. Godot's template adds no gravity on the floor, so it leaves a ledge level."""
    rate, leaves = studio.godot.tick_rate, walk_off.first(False)
    is_level = walk_off.rows[leaves][1] == walk_off.rows[leaves - 1][1]
    engines = ["godot_template", "godot_character"] if is_level else ["godot_character", "godot_template"]
    ticks = {} if rate == 60 else {"tick_rate": rate}
    return [{"engine": engine} | ticks for engine in (["godot_rigid"] if studio.is_rigid else engines)]


def _polished(params: Json, loop: Json, error_of: Callable[[Json, Json], float]) -> tuple[Json, Json]:
    """A fit sees no fall from a ledge, so it leaves ties open. And the safe margin can make it say 125.03 for 125."""
    error = error_of(params, loop)
    for order in _ORDERS:
        if (nearer := error_of(params, loop | order)) < error - _EXACT:
            loop, error = loop | order, nearer
    for name, value in params.items():
        if isinstance(value, float) and name not in ("coyote_time", "jump_buffer"):
            rounder = (params | {name: float(f"{value:.{digits}g}")} for digits in (2, 3))
            params = next((each for each in rounder if each == params or error_of(each, loop) <= error + 0.05), params)
    return params, loop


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
