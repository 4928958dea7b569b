"""From a game's own controller to the nearest profile and loop, and how near that is."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from hangtime.cli.client import Api
from hangtime.cli.godot.actions import LANDING
from hangtime.cli.godot.move_trials import WallTrials, dash_limits, dashes
from hangtime.cli.godot.running import Json
from hangtime.cli.godot.takes import Held, Studio, Take
from hangtime.cli.godot.trials import (
    MOST_AIR_JUMPS,
    MOST_FORGIVENESS,
    HeldJump,
    forgiveness,
    held_jump,
    played,
    walked_off,
)
from hangtime.cli.output import counted
from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.parameters import parameters_of, significant, values_of
from hangtime.physics.model.profiles import Jump, build_profile

# A take has a row for each tick, so the fit need not guess how frames become ticks.
_TIMING = {"interpolate": False, "logic": "tick", "whole_ms": False, "max_step": 0, "min_step": 0, "substeps": 1}
_ORDERS = ({"apex_tie": "down"}, {"fall_cap_order": "before_gravity"})
_HELD_TO_THE_TOP = ("a held jump", "a long fall")
_OF_HELD_JUMP = (
    *("v0", "gravity_up", "gravity_down", "sustain_time", "drag", "max_fall_speed"),
    *("apex_threshold", "apex_gravity_scale", "apex_fall_scale"),
)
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


def measured(studio: Studio, api: Api, level: Json, climb_speed: float | None) -> FittedController:
    """`level` gives the body and its settings."""
    jump = held_jump(studio)
    known = {"air_jumps": min(jump.air_jumps, MOST_AIR_JUMPS)} | forgiveness(studio, jump)
    fitter = _Fitter(studio, api, level, jump)
    params, loop = fitter.plain_jump(known)
    walls = WallTrials(studio, jump, level["body"]["w"])
    if takes := walls.takes():
        forgiven = walls.forgiveness() if "a wall jump" in takes else {}
        params = fitter.with_moves(params | forgiven, loop, "wall", takes)
    if "dash" in studio.actions:
        takes = dashes(studio, jump) | {"a dash into a wall": walls.dashed_into()}
        params = fitter.with_moves(params, loop, "dash", takes)
    if "dash_speed" in params:
        params, loop = fitter.nearest_of(
            params | dash_limits(studio, walls, params), loop, [{"dash_ends_at_wall": True}]
        )
    params = _without_defaults(params | ({"climb_speed": climb_speed} if climb_speed else {}))

    lacks = {
        f"Its jump begins {counted(jump.delay, 'tick')} after the press.": jump.delay > 0,
        f"It has more than {MOST_AIR_JUMPS} air jumps.": jump.air_jumps > MOST_AIR_JUMPS,
        f"It can jump over {MOST_FORGIVENESS} s after leaving a ledge.": known["coyote_time"] >= MOST_FORGIVENESS,
        "It jumps again on landing while the button is held.": jump.repeats,
        "What its `dash` action does is no dash.": "dash" in studio.actions and "dash_speed" not in params,
        "Its body changes size as it moves.": studio.resizes,
        "It moves in `_process`, so it was measured at one frame rate only.": studio.moves_in_frames,
    }
    worst, error = max(fitter.errors(params, loop).items(), key=lambda each: each[1])
    return FittedController(params, loop, error, worst, jump.height, [rule for rule, holds in lacks.items() if holds])


class _Fitter:
    """It has the server fit takes, and replays them to judge each fit."""

    def __init__(self, studio: Studio, api: Api, level: Json, jump: HeldJump) -> None:
        self._studio, self._api, self._level, self._jump = studio, api, level, jump
        self._takes, self._walk_offs = played(studio, jump), walked_off(studio, jump)
        self._of_moves: dict[str, Take] = {}

    def errors(self, params: Json, loop: Json) -> dict[str, float]:
        """In px, by take."""
        error = partial(self._error, params, loop, depth=self._jump.height)
        errors = {name: error(take) for name, take in self._takes.items()}
        errors |= {name: error(take, depth=math.inf) for name, take in self._of_moves.items()}
        return errors | {"a walk off a ledge": min(map(error, self._walk_offs))}

    def plain_jump(self, known: Json) -> tuple[Json, Json]:
        tries = []
        for engine in _loops(self._studio, self._walk_offs[0]):
            params, loop, matched = self._fit(self._takes.values(), known, engine)
            if not matched:
                params, loop = self._held_jump_first(known, engine) or (params, loop)
            errors = self.errors(params, loop).values()
            tries.append(((sum(each > _EXACT for each in errors), len(loop), max(errors)), params, loop))
            if not matched:  # another engine would not explain it either
                break
        _, params, loop = min(tries, key=lambda each: each[0])
        params, loop = self.nearest_of(params, loop, _ORDERS)  # a fit sees no fall from a ledge, so it leaves ties open
        return self._rounded(params, loop, known), loop

    def with_moves(self, params: Json, loop: Json, group: str, takes: dict[str, Take]) -> Json:
        """With the parameters of this group."""
        described, values = parameters_of(Jump), values_of(build_profile(Jump.kind, params))
        is_open = {name for name in values if described[name].group == group or name == "overspeed_scale"} - {*params}
        known = {name: value for name, value in values.items() if name not in is_open}
        found, _, _ = self._fit([self._takes["a held jump"], *takes.values()], known, values_of(resolve_loop(loop)))
        self._of_moves |= takes
        return self._rounded(params | {name: found[name] for name in found if name in is_open}, loop, params)

    def nearest_of(self, params: Json, loop: Json, changes: Iterable[Json]) -> tuple[Json, Json]:
        """With each change, to a parameter or to the loop, that brings the replays nearer."""
        error = sum(self.errors(params, loop).values())
        for change in changes:
            trial = (params | change, loop) if change.keys() <= parameters_of(Jump).keys() else (params, loop | change)
            if (nearer := sum(self.errors(*trial).values())) < error - _EXACT:
                (params, loop), error = trial, nearer
        return params, loop

    def _held_jump_first(self, known: Json, loop: Json) -> tuple[Json, Json] | None:
        """A rule that the model lacks pulls every number off. So the heights of held jumps settle theirs alone."""
        held = [take.straight_up() for name, take in self._takes.items() if name in _HELD_TO_THE_TOP]
        params, loop, matched = self._fit(held, known, loop)
        if not matched:
            return None
        values = values_of(build_profile(Jump.kind, params))
        return self._fit(self._takes.values(), {name: values[name] for name in _OF_HELD_JUMP} | known, loop)[:2]

    def _fit(self, takes: Iterable[Take], known: Json, loop: Json) -> tuple[Json, Json, bool]:
        traces = [take.as_trace(self._jump.delay) for take in takes]
        timing = _TIMING | {"tick_rate": self._studio.godot.tick_rate}
        fit = self._api.send("POST", "/v1/physics/fit", {"traces": traces, "params": known, "loop": loop | timing})
        loop = loop | {name: value for name, value in fit["profile"]["loop"].items() if name not in timing}
        return _without_defaults(fit["profile"]["params"]), loop, fit["matched"]

    def _error(self, params: Json, loop: Json, take: Take, depth: float) -> float:
        """Down to `depth`. Far down a fall, being one tick late would count for more than any fault in a jump."""
        settling = int(LANDING["settling"])
        inputs = [
            {"frames": ticks, "move": move, "jump": jump, "dash": dash, "climb": climb}
            for ticks, move, jump, dash, climb in [Held(settling), *take.inputs]
        ]
        floor: Json = {part: self._level[part] for part in ("body", "collisions", "slide") if part in self._level}
        floor |= {"start": {"x": take.rows[0][0], "y": LANDING["drop"]}, "boxes": take.boxes}
        body = {"profile": {"kind": "jump", "params": params}, "loop": loop, "fps": take.tick_rate}
        frames = self._api.send("POST", "/v1/physics/replay", body | {"level": floor, "inputs": inputs})["frames"]
        pairs = takewhile(lambda pair: pair[1][1] > -depth, zip(frames[settling:], take.rows, strict=False))
        return max(math.dist((frame["x"], frame["y"]), row[:2]) for frame, row in pairs)

    def _rounded(self, params: Json, loop: Json, kept: Json) -> Json:
        """The safe margin can make a fit say 125.03 for 125."""

        def error_of(each: Json) -> float:
            return sum(self.errors(each, loop).values())

        error = error_of(params)
        for name, value in params.items():
            if isinstance(value, float) and name not in kept:
                rounder = (params | {name: significant(value, digits)} for digits in (2, 3))
                params = next((each for each in rounder if each == params or error_of(each) <= error + 0.05), params)
        return params


def _loops(studio: Studio, walk_off: Take) -> list[Json]:
    """The likelier first. Godot's template adds no gravity on the floor, so it leaves a ledge level."""
    rate, leaves = studio.godot.tick_rate, walk_off.first(False)
    is_level = walk_off.rows[leaves][1] == walk_off.rows[leaves - 1][1]
    engines = ["godot_template", "godot_character"] if is_level else ["godot_character", "godot_template"]
    ticks = {} if rate == 60 else {"tick_rate": rate}
    return [{"engine": engine} | ticks for engine in (["godot_rigid"] if studio.is_rigid else engines)]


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
