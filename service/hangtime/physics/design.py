"""From the metrics that a designer wants to the parameters that give them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from hangtime.errors import Fault, Invalid
from hangtime.limits import FLIGHT_SECONDS, LARGEST_NUMBER, SMALLEST_NUMBER
from hangtime.physics.budget import Budget
from hangtime.physics.fit import USUAL_FLIGHTS, Fit, Knob, Settings, launch_params
from hangtime.physics.flight import Flight
from hangtime.physics.loop import Loop
from hangtime.physics.metric_names import DRIFT_METRICS
from hangtime.physics.metrics import exact_metrics
from hangtime.physics.motion import EPSILON
from hangtime.physics.parameters import parameters_of
from hangtime.physics.profiles import ALTERNATIVES, KINDS, Jump, Profile, build_profile, convert_alternatives
from hangtime.physics.warnings import profile_warnings, solver_warnings

# The parameter that each wanted metric settles. A jump needs only its first two.
SETTLES = {
    "jump": {
        "apex_height": "v0",
        "apex_time": "gravity_up",
        "fall_time": "gravity_down",
        "min_apex_height": "hold_penalty",
        "range": "run_speed",
    },
    "projectile": {"apex_height": "v0", "airtime": "gravity", "range": "angle_deg"},
}

LOOP_TOLERANCE = 1e-3  # of a simulated height or range; a time may be one step out
EXACT_TOLERANCE = 1e-6
# A loop's apex moves in jumps where a rule switches on a step. To get off such an edge, the time is moved by this many
# steps, and the rest is fitted again.
_NUDGES = [sign * tenths / 10 for tenths in range(1, 14) for sign in (1, -1)]
_CAN_STAND_IN_THE_WAY = {
    "apex_height": ("sustain_time", "drag", "quadratic_drag", "lifetime"),
    "apex_time": ("sustain_time", "drag"),
    "fall_time": ("max_fall_speed", "sustain_time", "drag"),
    "min_apex_height": ("release_speed_scale", "release_speed_cap"),
    "airtime": ("lifetime", "drag", "quadratic_drag"),
    "range": ("drag", "quadratic_drag"),
}


@dataclass(frozen=True)
class Wish:
    kind: str
    wanted: Mapping[str, float]  # by metric; each is above 0, but for `range`
    kept: Mapping[str, float] = field(default_factory=dict)  # authored parameters
    fps: float | None = None  # with it, the loop's flight is the wanted one, and not the exact arc
    loop: Loop = field(default_factory=Loop)
    landing_height: float = 0.0
    budget: Budget = field(default_factory=Budget)

    @property
    def launch_height(self) -> float:
        return self.kept.get("launch_height", 0.0)


def design(wish: Wish) -> dict[str, Any]:
    """Raises Invalid, with the reason and the nearest that can be had, for a wish that cannot be met."""
    if faults := list(_clashes(wish)):
        raise Invalid.listing(faults)
    if faults := list(_contradictions(wish)):
        raise Invalid.listing(faults, code="impossible_design")

    settings = _closed_form(wish)
    params_from = partial(_params_from, wish)
    flight = Flight(_profile(wish, params_from(settings)), wish.loop, None, wish.landing_height, wish.budget)
    fit = Fit(flight, None, wish.wanted, params_from, digits=12)
    settings = _solve(wish, fit, settings)
    if wish.fps:
        seconds = wish.wanted.get("airtime") or wish.wanted["apex_time"] + fit.value(settings, "fall_time")
        wish.budget.expect(USUAL_FLIGHTS * flight.work_at(wish.fps, min(seconds, FLIGHT_SECONDS)))
        fit = Fit(flight, wish.fps, wish.wanted, params_from, digits=8)
        settings = _solve(wish, fit, settings)
    if fault := next(_shortfalls(wish, fit, settings), None):
        if wish.fps and (capped := solver_warnings(flight, wish.fps)):
            fault = Fault(fault.pointer, f"No parameters give that flight. {capped[0]['detail']}")
        raise Invalid.listing([fault], code="impossible_design")

    solved = fit.params(settings)
    settled = {name: solved[name] for metric, name in SETTLES[wish.kind].items() if metric in wish.wanted}
    params = convert_alternatives(wish.kind, settled | dict(wish.kept))
    flight = replace(flight, profile=build_profile(wish.kind, params))
    reply = {"params": params, "metrics": exact_metrics(flight.profile, None, wish.landing_height)}
    if wish.fps:
        reply["simulated"] = {metric: fit.value(settings, metric) for metric in (*DRIFT_METRICS, *wish.wanted)}
    return {**reply, "warnings": profile_warnings(flight, wish.fps or 60) + solver_warnings(flight, wish.fps)}


def _clashes(wish: Wish) -> Iterator[Fault]:
    settled_by = {name: metric for metric, name in SETTLES[wish.kind].items() if metric in wish.wanted}
    for name in wish.kept:
        alternative = ALTERNATIVES[wish.kind].get(name)
        if cause := settled_by.get(alternative.twin if alternative else name):
            yield Fault(f"/params/{name}", f"`{name}` cannot be kept, since `{cause}` settles it. Remove one of them.")


def _contradictions(wish: Wish) -> Iterator[Fault]:
    apex_height = wish.wanted["apex_height"]
    for name, height in (("launch_height", wish.launch_height), ("landing_height", wish.landing_height)):
        if apex_height < height:
            yield Fault("/apex_height", f"The apex cannot be below `{name}`, which is {height:g}. Raise `apex_height`.")
    if wish.wanted.get("min_apex_height", 0) > apex_height:
        yield Fault(
            "/min_apex_height", "The shortest hop cannot be higher than the full jump. Lower `min_apex_height`."
        )
    if wish.kind == Jump.kind and wish.wanted.get("range", 0) < 0:
        yield Fault("/range", "A jump runs towards +x. Give the size of `range`, without its sign.")
    if (sustain_time := wish.kept.get("sustain_time", 0)) >= wish.wanted.get("apex_time", math.inf):
        detail = (
            f"The jump rises for all of its `sustain_time` of {sustain_time:g} s. Lower that, or raise `apex_time`."
        )
        yield Fault("/apex_time", detail)
    if apex_height == wish.landing_height and (apex_height == wish.launch_height or "fall_time" in wish.wanted):
        yield Fault("/apex_height", "With the apex at the landing height there is no fall. Raise `apex_height`.")


def _closed_form(wish: Wish) -> Settings:
    """The answer for plain parabolas, and so where the search starts. docs/model.md derives it."""
    wanted = wish.wanted
    rise, fall = wanted["apex_height"] - wish.launch_height, wanted["apex_height"] - wish.landing_height
    if wish.kind == Jump.kind:
        gravity = 2 * rise / wanted["apex_time"] ** 2
        fall_time = wanted.get("fall_time") or math.sqrt(2 * fall / wish.kept.get("gravity_down", gravity))
        airtime = wanted["apex_time"] + fall_time
        more = {"gravity_down": 2 * fall / fall_time**2} if "fall_time" in wanted else {}
        more["hold_penalty"] = rise / wanted.get("min_apex_height", rise)
    else:
        airtime, more = wanted["airtime"], {}
        gravity = 2 * (math.sqrt(rise) + math.sqrt(fall)) ** 2 / airtime**2
    across = abs(wanted.get("range", 0)) / airtime
    return {"up": math.sqrt(2 * gravity * rise), "gravity": gravity, "across": across} | more


def _params_from(wish: Wish, settings: Settings) -> dict[str, float]:
    up, gravity, across = settings["up"], settings["gravity"], settings["across"]
    if wish.kind != Jump.kind:
        return launch_params(math.copysign(across, wish.wanted["range"]), up) | {"gravity": gravity}
    params = {"v0": up, "gravity_up": gravity, "gravity_down": settings.get("gravity_down", gravity)}
    params |= {"hold_penalty": settings["hold_penalty"], "run_speed": across}
    return {name: value for name, value in params.items() if name not in wish.kept}


def _profile(wish: Wish, solved: Mapping[str, float]) -> Profile:
    """Without any kept alternative, which waits for the values that it is converted with."""
    kept = {name: value for name, value in wish.kept.items() if name not in ALTERNATIVES[wish.kind]}
    return build_profile(wish.kind, kept | dict(solved))


def _solve(wish: Wish, fit: Fit, settings: Settings) -> Settings:
    lift = [Knob("up", "apex_height", 2)] if settings["up"] else []  # a level shot stays level
    across = [Knob("across", "range", 1)] if settings["across"] else []
    if wish.kind == Jump.kind:  # the rise is settled first, and the rest cannot disturb it
        weight, outer = Knob("gravity", "apex_time", -0.5), []
        later = [Knob("gravity_down", "fall_time", -0.5), Knob("hold_penalty", "min_apex_height", -1, 1, 100), *across]
    else:
        weight, outer, later = Knob("gravity", "airtime", -0.5), across, []

    def met(candidate: Settings) -> bool:
        return all(_is_met(fit, candidate, knob.metric) for knob in (*lift, weight, *outer))

    settings = fit.turn([*lift, weight, *outer], settings)
    if wish.fps and not met(settings):
        share = min(0.3, fit.step_seconds / wish.wanted[weight.metric])
        nudged = (settings | {"gravity": settings["gravity"] / (1 + steps * share) ** 2} for steps in _NUDGES)
        settings = next(filter(met, (fit.turn([*lift, *outer], each) for each in nudged)), settings)
    for knob in later:
        if knob.metric in wish.wanted:
            settings = fit.turn([knob], settings)
    return settings


def _is_met(fit: Fit, settings: Settings, metric: str) -> bool:
    wanted = fit.wanted[metric]
    allowed = abs(wanted) * (LOOP_TOLERANCE if fit.fps else EXACT_TOLERANCE)
    if fit.fps and metric.endswith("time"):
        allowed = fit.step_seconds
    return abs(fit.value(settings, metric) - wanted) <= allowed + EPSILON * min(1, abs(wanted))


def _shortfalls(wish: Wish, fit: Fit, settings: Settings) -> Iterator[Fault]:
    params, described = fit.params(settings), parameters_of(KINDS[wish.kind])
    where = f" at {wish.fps:g} fps" if wish.fps else ""
    for metric, name in SETTLES[wish.kind].items():
        if metric not in wish.wanted:
            continue
        failure = f"No `{name}` gives `{metric}` {wish.wanted[metric]:g}{where}"
        nearest = fit.value(settings, metric)
        if nearest == math.inf:
            yield Fault(f"/{metric}", f"{failure}: the flight does not land within the limit of {FLIGHT_SECONDS} s.")
        elif not _is_met(fit, settings, metric):
            yield Fault(f"/{metric}", f"{failure}: the nearest is {nearest:.6g}. {_obstacle(wish, metric, nearest)}")
        elif objection := described[name].objection(params[name]):
            yield Fault(f"/{metric}", f"{failure} within its limits. {objection}")


def _obstacle(wish: Wish, metric: str, nearest: float) -> str:
    if metric == "min_apex_height" and nearest > wish.wanted[metric]:
        return "`hold_penalty` stops at 100. Ask for a higher hop, or keep a `release_speed_scale` under 1."
    if wish.fps and wish.loop.round_velocity:
        return "`round_velocity` allows only some values. Ask for that one, or use a smaller unit."
    if kept := [f"`{name}`" for name in _CAN_STAND_IN_THE_WAY[metric] if wish.kept.get(name)]:
        return f"Ask for that, or change the kept {' or '.join(kept)}."
    if wish.fps:
        return "The loop's steps are too long for this flight. Ask for that, or change the loop."
    return (
        f"A flight must end within {FLIGHT_SECONDS} s, and parameters must stay from {SMALLEST_NUMBER:g} to "
        f"{LARGEST_NUMBER:g}. Check that times are in seconds, or use another unit of length."
    )
