"""The terms that a guess may gain: a parameter, a loop field or a dt bug, each with values to start fitting from."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from hangtime.physics.fitting.dataset import Dataset
from hangtime.physics.fitting.prediction import USUAL_FRAME, Guess
from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import Jump

LOOP_FIELDS = parameters_of(Loop)
DT_BUGS = {  # the ways in which a game misuses dt, each with the code of its finding
    "gravity": "gravity_per_frame",
    "move_x": "move_per_frame",
    "move_y": "move_per_frame",
    "drag": "drag_per_frame",
    "steering": "steering_per_frame",
    "launch": "launch_times_dt",
    "whole_speed": "speed_rounded",
}
ACCELS = ("ground_accel", "air_accel", "ground_decel", "air_decel")
ORDERS = ("jump_order", "integrator")  # at one step length, a change of v0 nearly cancels a change of these
RELEASE_RULES = ("hold_penalty", "release_speed_scale", "release_speed_cap")  # the ways to make a short hop
APEX_GRAVITIES = ("apex_gravity_scale", "apex_fall_scale", "apex_released_scale", "apex_released_fall_scale")
APEX_SCALES = (*APEX_GRAVITIES, "apex_speed_scale", "apex_accel_scale")
_SIDEWAYS = {
    *ACCELS,
    *("run_speed", "steering", "turn_scale", "overspeed_scale", "takeoff_boost", "air_jump_vx_scale"),
    *("apex_speed_scale", "apex_accel_scale", "apex_boost", "air_control", "wall_jump_vx", "wall_jump_lock"),
    *("bug:move_x", "bug:steering"),
}
_TIMING = ("tick_rate", "interpolate", "max_dt", "max_step", "min_step", "whole_ms", "substeps", "round_velocity")
_OF_DASH = [name for name, each in parameters_of(Jump).items() if each.group == "dash"]
_BOTH_WAYS = {*_TIMING, "round_move", "integrator", "jump_order", "wall_coyote_time", *_OF_DASH}

Changes = Mapping[str, Any]  # by parameter, loop field or `bug:NAME`. None takes it away
NO_AIR_CONTROL: Changes = {"air_control": False, "air_accel": None, "air_decel": None}


@dataclass(frozen=True)
class Term:
    name: str
    starts: Sequence[Changes] = field(default_factory=list)
    is_common: bool = False


def changed(guess: Guess, changes: Changes) -> Guess:
    settings = {name: value for name, value in (settings_of(guess) | dict(changes)).items() if value is not None}
    loop = {name: value for name, value in settings.items() if name in LOOP_FIELDS}
    dt_bugs = frozenset(name.removeprefix("bug:") for name in settings if name.startswith("bug:"))
    params = {name: value for name, value in settings.items() if name not in loop and ":" not in name}
    phases = () if changes.keys() & {"interpolate", "tick_rate"} else guess.phases
    return replace(guess, params=params, loop=loop, dt_bugs=dt_bugs, phases=phases)


def settings_of(guess: Guess) -> dict[str, Any]:
    return {**guess.params, **guess.loop, **{f"bug:{name}": True for name in sorted(guess.dt_bugs)}}


def parts_moved_by(data: Dataset, guess: Guess, name: str) -> list[str]:
    if name == "apex_threshold" and not any(each in guess.params for each in APEX_GRAVITIES):
        name = "apex_speed_scale"
    wanted = "xy" if name in _BOTH_WAYS else "x" if name in _SIDEWAYS else "y"
    return [part for part in data.parts if part == "xy" or part in wanted]


def first_params(data: Dataset) -> dict[str, Any]:
    """From a parabola through the start of the largest flight, and the usual speed of running."""
    from_ground = [each for each in data.plain_flights if each.take_off != "air"] or data.plain_flights or data.flights
    flight = max(from_ground, key=(lambda each: each.size) if data.is_shot else data.height)
    rows = slice(flight.first - 1, min(max(flight.top, flight.first + 2), flight.last) + 1)
    rows = slice(flight.first - 1, flight.last + 1) if data.is_shot else rows
    seconds = data.t[rows][-1] - data.t[rows.start]
    (_, bend), (vx, vy), _ = data.parabola(rows).tolist()
    speed = max(math.hypot(vx, vy) if data.is_shot else vy, 0.5 * flight.size / seconds * (data.is_shot or vy <= 0))
    gravity = max(-2 * bend, 0.05 * speed / seconds)
    if data.is_shot:
        return {"v0": float(speed), "angle_deg": math.degrees(math.atan2(vy, vx)), "gravity": float(gravity)}
    run_speed = max(reading.steps.top_speed(reading.steps.x) for reading in data.readings)
    running = {"run_speed": run_speed} if run_speed * seconds > 0.01 * flight.size and "x" in data.parts else {}
    return {"v0": float(speed), "gravity_up": float(gravity), **running}


def terms_for(data: Dataset, guess: Guess) -> list[Term]:
    """The plainest come first, and win a tie."""
    own = _shot_terms(guess) if data.is_shot else _jump_terms(data, guess)
    return [*own, *_loop_terms(data, guess), *_bug_terms(data, guess)]


def usual_models(data: Dataset, guess: Guess, part: str) -> Term:
    """Starts that have all the common terms at once. Pruning those is more reliable than adding them one by one."""
    first = {each.name: each.starts[-1] for each in terms_for(data, guess) if each.starts}
    if data.is_shot:
        models: list[tuple[str, ...]] = [("drag", "quadratic_drag")]
    elif part == "y":
        always = ("gravity_down", "max_fall_speed", "air_jump_v0")
        models = [(*always, release, *hang) for hang in ((), ("apex_gravity_scale",)) for release in RELEASE_RULES]
    else:
        models = [ACCELS[:3], (*ACCELS[:3], "steering")]
    starts = [{name: value for each in model for name, value in first.get(each, {}).items()} for model in models]
    if part == "y":  # a release that stops the rise dead, which least squares does not converge to
        starts.insert(1, starts[1] | {"release_speed_scale": 0.0, "apex_tie": "down"})
    return Term(
        models[0][0], [{name: value for name, value in start.items() if name not in guess.params} for start in starts]
    )


def _values(name: str, *values: Any, common: bool = False, also: Changes | None = None) -> Term:
    return Term(name, [{name: value, **(also or {})} for value in values], common)


def _shot_terms(guess: Guess) -> Iterator[Term]:
    yield _values("drag", 0.2, common=True)
    yield _values("quadratic_drag", 0.2 / guess.params["v0"], common=True)


def _jump_terms(data: Dataset, guess: Guess) -> Iterator[Term]:
    params = guess.params
    v0, gravity, run = params["v0"], params["gravity_up"], params.get("run_speed")
    has_air_jumps = any(each.air_jumps for each in data.flights)
    steps = [reading.steps for reading in data.readings]
    fastest_fall = max(each.top_speed(np.minimum(each.speeds(each.y) * each.h, 0).cumsum()) for each in steps) or v0

    def near_apex(name: str, *scales: float) -> Term:
        if "apex_threshold" in params and name not in params:
            return _values(name, *scales)
        shares = (0.08, 0.17, 0.5, 0.3)  # the last is the likeliest
        return Term(name, [{name: scales[0], "apex_threshold": share * v0} for share in shares])

    yield _values("gravity_down", 1.3 * gravity, common=True)
    for name, values in zip(RELEASE_RULES, ([4.0, 2.0], [0.5], [0.6 * v0, 0.3 * v0]), strict=True):
        others = {each: None for each in RELEASE_RULES if each in params and each != name}
        instead = [others | {name: values[-1]}] if others else []
        yield Term(name, [*instead, *({name: value} for value in values)], is_common=True)
    yield _values("max_fall_speed", 0.7 * fastest_fall, 0.9 * fastest_fall, common=True)
    if has_air_jumps:
        yield _values("air_jump_v0", 0.9 * v0, common=True)
    rise = max(data.t[each.top] - data.t[each.first - 1] for each in data.flights)
    sustains = [{"sustain_time": share * rise, "v0": v0 / (1 + share)} for share in (0.15, 0.35, 0.6)]
    yield Term("sustain_time", sustains, is_common=True)
    yield replace(near_apex("apex_gravity_scale", 0.6), is_common=True)
    yield _values("drag", 0.3, common=True)
    yield _values("released_fall_scale", 1.5)
    instead = (
        [{"released_fall_scale": None, "unheld_fall_scale": params["released_fall_scale"]}]
        if "released_fall_scale" in params
        else []
    )
    yield Term("unheld_fall_scale", [*instead, {"unheld_fall_scale": 1.5}])
    yield near_apex("apex_fall_scale", 0.7)
    yield near_apex("apex_released_scale", 0.6)
    yield near_apex("apex_released_fall_scale", 0.6)
    if not run:
        return
    yield _values("run_jump_bonus", 0.1 * v0, common=True)
    accel = max(params.get(name, 0) for name in ACCELS)
    for name in ACCELS:
        at_once = [0.0] * bool(accel and name != "ground_accel")
        yield _values(name, *([0.7 * accel] if accel else [20 * run, 6 * run]), *at_once, common=True)
    yield Term("air_control", [NO_AIR_CONTROL])
    yield _values("steering", "proportional", common=True, also={} if accel else {"ground_accel": 8 * run})
    yield _values("takeoff_boost", 0.3 * run)
    yield _values("turn_scale", 1.5)
    yield _values("overspeed_scale", 0.5, 0.0)
    if "takeoff_boost" not in params:
        yield Term("overspeed_scale", [{"takeoff_boost": 0.3 * run, "overspeed_scale": each} for each in (0.4, 0.0)])
    if has_air_jumps:
        yield _values("air_jump_vx_scale", 1.5, 0.5)
    yield _values("apex_boost", 0.2 * run)
    yield near_apex("apex_speed_scale", 1.2)
    yield near_apex("apex_accel_scale", 1.3)


def reordered(data: Dataset, guess: Guess, changes: Changes) -> Changes:
    """`changes` to ORDERS, with the v0 that keeps a jump's first step as it was."""
    if data.is_shot:
        return changes

    def gravity_in_first_step(each: Guess) -> float:
        loop = resolve_loop(each.loop)
        share = {"semi_implicit_euler": 1, "explicit_euler": 0}.get(loop.integrator, 0.5) * (loop.jump_order == "first")
        step = loop.step_seconds(min(trace.frame_seconds for trace in data.traces))
        return float(share * each.params["gravity_up"] * step)

    v0 = guess.params["v0"] + gravity_in_first_step(changed(guess, changes)) - gravity_in_first_step(guess)
    return {**changes, "v0": max(v0, guess.params["v0"] / 2)}


def _loop_terms(data: Dataset, guess: Guess) -> Iterator[Term]:
    loop, frames = resolve_loop(guess.loop), data.frame_lengths

    def choices(name: str, common: bool = False) -> Iterator[Term]:
        others = [each for each in LOOP_FIELDS[name].choices or (False, True) if each != getattr(loop, name)]
        return (
            Term(name, [reordered(data, guess, {name: each}) if name in ORDERS else {name: each}], common)
            for each in others
        )

    if not guess.dt_bugs:
        rates = [rate for rate in (data.tick_rate, *data.possible_tick_rates) if rate and rate != loop.tick_rate]
        rates += [data.steady_rate] if loop.tick_rate and data.steady_rate not in (0, loop.tick_rate, *rates) else []
        yield from (_values("tick_rate", rate, common=True) for rate in rates)
    if not data.is_shot:
        yield from choices("jump_order", common=True)
    yield from (each for each in choices("integrator", True) if data.is_shot or each.starts[0]["integrator"] != "rk4")
    if "drag" in guess.params:
        yield from (*choices("drag_form"), *choices("drag_order"))
    if not data.is_shot:
        yield from (*choices("gravity_lag"), *choices("apex_tie"))
        yield from choices("fall_cap_order") if "max_fall_speed" in guess.params else ()
        yield from choices("logic") if loop.tick_rate or loop.max_step else ()
    if guess.dt_bugs:
        return
    yield _values("substeps", 2, 4)
    clamps = [each for each in (1 / 3, 0.25, 8 / 60, 0.1, 0.05, 1 / 30) if each < frames.max() - 1e-4]
    yield _values("max_dt", *clamps)
    if not loop.tick_rate:
        yield _values("max_step", *(each for each in (0.05, 1 / 30, 0.02, 1 / 60) if each < frames.max() - 1e-4))
    if not data.tick_rate:
        for rate in (60.0, 50.0, 30.0):
            yield Term("interpolate", [{"interpolate": True, "tick_rate": rate}])
    yield from choices("whole_ms")
    if guess.params["v0"] > 50:  # slower than this, rounding to whole units would wreck a flight
        yield from choices("round_velocity")


def _bug_terms(data: Dataset, guess: Guess) -> Iterator[Term]:
    """A dt bug shows only among frames of different lengths.

    The values so far suit some trace's frame length, so each start converts them from the shortest or the longest.
    """
    params = guess.params
    if data.tick_rate or data.has_one_frame_length:
        return
    lengths = [each.frame_seconds / USUAL_FRAME for each in data.traces]
    gravities = ("gravity", "gravity_up", "gravity_down")

    def bug(*names: str, powers: Mapping[str, float], also: Changes | None = None) -> Term:
        starts = [
            {"tick_rate": None, **{f"bug:{name}": True for name in names}, **(also or {})}
            | {name: params[name] * length**power for name, power in powers.items() if params.get(name)}
            for length in sorted({min(lengths), max(lengths)})
        ]
        return Term(f"bug:{names[0]}", starts, is_common=True)

    yield bug("gravity", powers=dict.fromkeys(gravities, 1))
    yield bug("move_y", powers=dict.fromkeys(("v0", *gravities), 1))
    yield bug("move_y", "gravity", powers={"v0": 1} | dict.fromkeys(gravities, 2))
    if data.rounds_moves:
        yield bug("whole_speed", powers={})
        yield bug("whole_speed", "gravity", powers=dict.fromkeys(gravities, 1))
    yield bug("launch", powers={"v0": -1})
    yield bug("drag", powers={"drag": 1}, also={"drag": 0.5})
    if "run_speed" in params:
        yield bug("move_x", powers={"run_speed": 1})
        yield bug(
            "steering",
            powers=dict.fromkeys(ACCELS, 1),
            also={} if any(map(params.get, ACCELS)) else {"ground_accel": 8 * params["run_speed"]},
        )
