"""What may be added to a guess, and the values from which each is fitted."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from hangtime.physics.fitting.course import Course
from hangtime.physics.fitting.prediction import USUAL_FRAME, Guess
from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.parameters import parameters_of

LOOP_FIELDS = parameters_of(Loop)
SLIPS = {  # with the finding that each is
    "gravity": "gravity_per_frame",
    "move_x": "move_per_frame",
    "move_y": "move_per_frame",
    "drag": "drag_per_frame",
    "steering": "steering_per_frame",
    "launch": "launch_times_dt",
    "whole_speed": "speed_rounded",
}
ACCELS = ("ground_accel", "air_accel", "ground_decel", "air_decel")
ORDERS = ("jump_order", "integrator")  # with steps of one length, a change in v0 all but makes up for them
CUTS = ("hold_penalty", "release_speed_scale", "release_speed_cap")  # the ways to make a short hop
APEX_GRAVITIES = ("apex_gravity_scale", "apex_fall_scale", "apex_released_scale")
APEX_SCALES = (*APEX_GRAVITIES, "apex_speed_scale", "apex_accel_scale")
_SIDEWAYS = {
    *ACCELS,
    *("run_speed", "steering", "turn_scale", "overspeed_scale", "takeoff_boost", "air_jump_vx_scale"),
    *("apex_speed_scale", "apex_accel_scale", "slip:move_x", "slip:steering"),
}
_TIMING = ("tick_rate", "interpolate", "max_dt", "max_step", "min_step", "whole_ms", "substeps", "round_velocity")
_BOTH_WAYS = {*_TIMING, "round_move", "integrator", "jump_order"}

Changes = Mapping[str, Any]  # by parameter, loop field or `slip:NAME`. None takes it away


@dataclass(frozen=True)
class Option:
    name: str
    starts: Sequence[Changes] = field(default_factory=list)
    is_common: bool = False


def changed(guess: Guess, changes: Changes) -> Guess:
    settings = {name: value for name, value in (settings_of(guess) | dict(changes)).items() if value is not None}
    loop = {name: value for name, value in settings.items() if name in LOOP_FIELDS}
    slips = frozenset(name.removeprefix("slip:") for name in settings if name.startswith("slip:"))
    params = {name: value for name, value in settings.items() if name not in loop and ":" not in name}
    phases = () if changes.keys() & {"interpolate", "tick_rate"} else guess.phases
    return replace(guess, params=params, loop=loop, slips=slips, phases=phases)


def settings_of(guess: Guess) -> dict[str, Any]:
    return {**guess.params, **guess.loop, **{f"slip:{name}": True for name in sorted(guess.slips)}}


def parts_moved_by(course: Course, guess: Guess, name: str) -> list[str]:
    if name == "apex_threshold" and not any(each in guess.params for each in APEX_GRAVITIES):
        name = "apex_speed_scale"
    wanted = "xy" if name in _BOTH_WAYS else "x" if name in _SIDEWAYS else "y"
    return [part for part in course.parts if part == "xy" or part in wanted]


def first_params(course: Course) -> dict[str, Any]:
    """From a parabola through the start of the largest flight, and the usual speed of running."""
    from_ground = [each for each in course.flights if each.take_off != "air"] or course.flights
    flight = max(from_ground, key=(lambda each: each.size) if course.is_shot else course.height)
    rows = slice(flight.first - 1, min(max(flight.top, flight.first + 2), flight.last) + 1)
    rows = slice(flight.first - 1, flight.last + 1) if course.is_shot else rows
    t = course.t[rows] - course.t[rows.start]
    (_, bend), (vx, vy), _ = np.linalg.lstsq(np.vander(t, 3), np.stack([course.x[rows], course.y[rows]], 1))[0].tolist()
    speed = max(math.hypot(vx, vy) if course.is_shot else vy, 0.5 * flight.size / t[-1] * (course.is_shot or vy <= 0))
    gravity = max(-2 * bend, 0.05 * speed / t[-1])
    if course.is_shot:
        return {"v0": float(speed), "angle_deg": math.degrees(math.atan2(vy, vx)), "gravity": float(gravity)}
    run_speed = max(play.steps.top_speed(play.steps.x) for play in course.plays)
    running = {"run_speed": run_speed} if run_speed * t[-1] > 0.01 * flight.size and "x" in course.parts else {}
    return {"v0": float(speed), "gravity_up": float(gravity), **running}


def options_for(course: Course, guess: Guess) -> list[Option]:
    """The plainest come first, and win a tie."""
    own = _shot_options(guess) if course.is_shot else _jump_options(course, guess)
    return [*own, *_loop_options(course, guess), *_slip_options(course, guess)]


def usual_forms(course: Course, guess: Guess, part: str) -> Option:
    """All that most controllers have, at once. It is easier to see what to drop from these than what to add to none."""
    first = {each.name: each.starts[-1] for each in options_for(course, guess) if each.starts}
    if course.is_shot:
        forms: list[tuple[str, ...]] = [("drag", "quadratic_drag")]
    elif part == "y":
        always = ("gravity_down", "max_fall_speed", "air_jump_v0")
        forms = [(*always, release, *hang) for hang in ((), ("apex_gravity_scale",)) for release in CUTS]
    else:
        forms = [ACCELS[:3], (*ACCELS[:3], "steering")]
    starts = [{name: value for each in form for name, value in first.get(each, {}).items()} for form in forms]
    if part == "y":  # a release that stops the rise dead, which no search comes to by degrees
        starts.insert(1, starts[1] | {"release_speed_scale": 0.0, "apex_tie": "down"})
    return Option(
        forms[0][0], [{name: value for name, value in start.items() if name not in guess.params} for start in starts]
    )


def _values(name: str, *values: Any, common: bool = False, also: Changes | None = None) -> Option:
    return Option(name, [{name: value, **(also or {})} for value in values], common)


def _shot_options(guess: Guess) -> Iterator[Option]:
    yield _values("drag", 0.2, common=True)
    yield _values("quadratic_drag", 0.2 / guess.params["v0"], common=True)


def _jump_options(course: Course, guess: Guess) -> Iterator[Option]:
    params = guess.params
    v0, gravity, run = params["v0"], params["gravity_up"], params.get("run_speed")
    has_air_jumps = any(each.air_jumps for each in course.flights)
    fastest_fall = (
        max(
            play.steps.top_speed(np.minimum(play.steps.speeds(play.steps.y) * play.steps.h, 0).cumsum())
            for play in course.plays
        )
        or v0
    )

    def near_apex(name: str, *scales: float) -> Option:
        if "apex_threshold" in params and name not in params:
            return _values(name, *scales)
        shares = (0.08, 0.17, 0.5, 0.3)  # the last is the likeliest
        return Option(name, [{name: scales[0], "apex_threshold": share * v0} for share in shares])

    yield _values("gravity_down", 1.3 * gravity, common=True)
    for name, values in zip(CUTS, ([4.0, 2.0], [0.5], [0.6 * v0, 0.3 * v0]), strict=True):
        others = {each: None for each in CUTS if each in params and each != name}
        instead = [others | {name: values[-1]}] if others else []
        yield Option(name, [*instead, *({name: value} for value in values)], is_common=True)
    yield _values("max_fall_speed", 0.7 * fastest_fall, 0.9 * fastest_fall, common=True)
    if has_air_jumps:
        yield _values("air_jump_v0", 0.9 * v0, common=True)
    rise = max(course.t[each.top] - course.t[each.first - 1] for each in course.flights)
    sustains = [{"sustain_time": share * rise, "v0": v0 / (1 + share)} for share in (0.15, 0.35, 0.6)]
    yield Option("sustain_time", sustains, is_common=True)
    yield replace(near_apex("apex_gravity_scale", 0.6), is_common=True)
    yield _values("drag", 0.3, common=True)
    yield _values("released_fall_scale", 1.5)
    yield near_apex("apex_fall_scale", 0.7)
    yield near_apex("apex_released_scale", 0.6)
    if not run:
        return
    yield _values("run_jump_bonus", 0.1 * v0, common=True)
    accel = max(params.get(name, 0) for name in ACCELS)
    for name in ACCELS:
        at_once = [0.0] * bool(accel and name != "ground_accel")
        yield _values(name, *([0.7 * accel] if accel else [20 * run, 6 * run]), *at_once, common=True)
    yield _values("steering", "proportional", common=True, also={} if accel else {"ground_accel": 8 * run})
    yield _values("takeoff_boost", 0.3 * run)
    yield _values("turn_scale", 1.5)
    yield _values("overspeed_scale", 0.5, 0.0)
    if "takeoff_boost" not in params:
        yield Option("overspeed_scale", [{"takeoff_boost": 0.3 * run, "overspeed_scale": each} for each in (0.4, 0.0)])
    if has_air_jumps:
        yield _values("air_jump_vx_scale", 1.5, 0.5)
    yield near_apex("apex_speed_scale", 1.2)
    yield near_apex("apex_accel_scale", 1.3)


def reordered(course: Course, guess: Guess, changes: Changes) -> Changes:
    """With the v0 that keeps a jump's first step as it is."""
    if course.is_shot:
        return changes

    def gravity_in_first_step(each: Guess) -> float:
        loop = resolve_loop(each.loop)
        share = {"semi_implicit_euler": 1, "explicit_euler": 0}.get(loop.integrator, 0.5) * (loop.jump_order == "first")
        step = loop.step_seconds(min(trace.frame_seconds for trace in course.traces))
        return float(share * each.params["gravity_up"] * step)

    v0 = guess.params["v0"] + gravity_in_first_step(changed(guess, changes)) - gravity_in_first_step(guess)
    return {**changes, "v0": max(v0, guess.params["v0"] / 2)}


def _loop_options(course: Course, guess: Guess) -> Iterator[Option]:
    loop, frames = resolve_loop(guess.loop), course.script.dt[course.script.dt > 0]

    def choices(name: str, common: bool = False) -> Iterator[Option]:
        others = [each for each in LOOP_FIELDS[name].choices or (False, True) if each != getattr(loop, name)]
        return (
            Option(name, [reordered(course, guess, {name: each}) if name in ORDERS else {name: each}], common)
            for each in others
        )

    if not guess.slips:
        rates = [rate for rate in (course.tick_rate, *course.possible_tick_rates) if rate and rate != loop.tick_rate]
        rates += (
            [course.steady_rate] if loop.tick_rate and course.steady_rate not in (0, loop.tick_rate, *rates) else []
        )
        yield from (_values("tick_rate", rate, common=True) for rate in rates)
    if not course.is_shot:
        yield from choices("jump_order", common=True)
    yield from (each for each in choices("integrator", True) if course.is_shot or each.starts[0]["integrator"] != "rk4")
    if "drag" in guess.params:
        yield from (*choices("drag_form"), *choices("drag_order"))
    if not course.is_shot:
        yield from (*choices("gravity_lag"), *choices("apex_tie"))
        yield from choices("fall_cap_order") if "max_fall_speed" in guess.params else ()
        yield from choices("logic") if loop.tick_rate or loop.max_step else ()
    if guess.slips:
        return
    yield _values("substeps", 2, 4)
    clamps = [each for each in (1 / 3, 0.25, 8 / 60, 0.1, 0.05, 1 / 30) if each < frames.max() - 1e-4]
    yield _values("max_dt", *clamps)
    if not loop.tick_rate:
        yield _values("max_step", *(each for each in (0.05, 1 / 30, 0.02, 1 / 60) if each < frames.max() - 1e-4))
    if not course.tick_rate:
        for rate in (60.0, 50.0, 30.0):
            yield Option("interpolate", [{"interpolate": True, "tick_rate": rate}])
    yield from choices("whole_ms")
    if guess.params["v0"] > 50:  # slower than this, rounding to whole units would wreck a flight
        yield from choices("round_velocity")


def _slip_options(course: Course, guess: Guess) -> Iterator[Option]:
    """A slip shows only among frames of different lengths. It is tried as if each trace had been fitted alone."""
    params = guess.params
    if course.tick_rate or course.has_one_frame_length:
        return
    lengths = [each.frame_seconds / USUAL_FRAME for each in course.traces]
    gravities = ("gravity", "gravity_up", "gravity_down")

    def slip(*names: str, powers: Mapping[str, float], also: Changes | None = None) -> Option:
        starts = [
            {"tick_rate": None, **{f"slip:{name}": True for name in names}, **(also or {})}
            | {name: params[name] * length**power for name, power in powers.items() if params.get(name)}
            for length in sorted({min(lengths), max(lengths)})
        ]
        return Option(f"slip:{names[0]}", starts, is_common=True)

    yield slip("gravity", powers=dict.fromkeys(gravities, 1))
    yield slip("move_y", powers=dict.fromkeys(("v0", *gravities), 1))
    yield slip("move_y", "gravity", powers={"v0": 1} | dict.fromkeys(gravities, 2))
    if course.rounds_moves:
        yield slip("whole_speed", powers={})
        yield slip("whole_speed", "gravity", powers=dict.fromkeys(gravities, 1))
    yield slip("launch", powers={"v0": -1})
    yield slip("drag", powers={"drag": 1}, also={"drag": 0.5})
    if "run_speed" in params:
        yield slip("move_x", powers={"run_speed": 1})
        yield slip(
            "steering",
            powers=dict.fromkeys(ACCELS, 1),
            also={} if any(map(params.get, ACCELS)) else {"ground_accel": 8 * params["run_speed"]},
        )
