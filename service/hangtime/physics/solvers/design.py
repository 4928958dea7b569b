"""From the metrics that a designer wants to the parameters that give them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated, Any

from hangtime.errors import Fault, Invalid
from hangtime.limits import FLIGHT_SECONDS, LARGEST_NUMBER, SMALLEST_NUMBER
from hangtime.physics.analysis.warnings import Notice, profile_warnings, solver_warnings
from hangtime.physics.exact.metrics import exact_metrics, method_of
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.metric_names import DRIFT_METRICS
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import ALTERNATIVES, KINDS, Jump, Profile, build_profile, convert_alternatives
from hangtime.physics.model.results import Metrics, Sparse
from hangtime.physics.solvers.pairings import Pairing, pairing_for
from hangtime.physics.solvers.solver import USUAL_FLIGHTS, Settings, Solver, launch_params
from hangtime.physics.stepping.budget import Budget
from hangtime.physics.stepping.flight import Flight

LOOP_TOLERANCE = 1e-3  # of a simulated height or range; a time may be one step out
EXACT_TOLERANCE = 1e-6
# A loop's apex moves in jumps where a rule switches on a step. To get off such an edge, the time is moved by this many
# steps, and the rest is solved again.
_NUDGES = [sign * tenths / 10 for tenths in range(1, 14) for sign in (1, -1)]
_CAN_STAND_IN_THE_WAY = {
    "apex_height": ("angle_deg", "sustain_time", "run_jump_bonus", "drag", "quadratic_drag", "lifetime"),
    "apex_time": ("sustain_time", "run_jump_bonus", "drag"),
    "fall_time": ("max_fall_speed", "sustain_time", "drag"),
    "min_apex_height": ("release_speed_scale", "release_speed_cap"),
    "airtime": ("lifetime", "drag", "quadratic_drag"),
    "range": ("angle_deg", "takeoff_boost", "drag", "quadratic_drag"),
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

    @property
    def angle(self) -> float | None:
        """In radians, if one is kept."""
        return math.radians(self.kept["angle_deg"]) if "angle_deg" in self.kept else self.kept.get("angle_rad")


@dataclass(frozen=True, kw_only=True)
class Design(Sparse):
    params: Annotated[dict[str, Any], "Those solved and those kept, ready to save."]
    metrics: Metrics
    simulated: Annotated[dict[str, float] | None, "Given `fps`, by metric."] = None
    warnings: list[Notice]


def design(wish: Wish) -> Design:
    """Raises Invalid, with the reason and the nearest that can be had, for a wish that cannot be met."""
    pairing, afterwards = pairing_for(wish.kind, wish.wanted, wish.kept)
    if faults := list(_contradictions(wish)):
        raise Invalid.listing(faults, code="impossible_design")

    settings = _closed_form(wish)
    params_from = partial(_params_from, wish)
    flight = Flight(_profile(wish, params_from(settings)), wish.loop, None, wish.landing_height, wish.budget)
    solver = Solver(flight, None, wish.wanted, params_from, digits=12)
    settings = _solve(solver, pairing, afterwards, settings)
    if wish.fps:
        seconds = wish.wanted.get("airtime") or solver.value(settings, "airtime")
        wish.budget.expect(USUAL_FLIGHTS * flight.work_at(wish.fps, min(seconds, FLIGHT_SECONDS)))
        solver = Solver(flight, wish.fps, wish.wanted, params_from, digits=8)
        settings = _solve(solver, pairing, afterwards, settings)
    if fault := next(_shortfalls(wish, solver, pairing | afterwards, settings), None):
        if wish.fps and (capped := solver_warnings(flight, wish.fps)):
            fault = Fault(fault.pointer, f"No parameters give that flight. {capped[0].detail}")
        raise Invalid.listing([fault], code="impossible_design")

    solved = solver.params(settings)
    settled = {name: solved[name] for name in pairing | afterwards}
    params = convert_alternatives(wish.kind, settled | dict(wish.kept))
    flight = replace(flight, profile=build_profile(wish.kind, params))
    flown = (*DRIFT_METRICS, *wish.wanted)
    return Design(
        params=params,
        metrics={**exact_metrics(flight.profile, None, wish.landing_height), "method": method_of(flight.profile)},
        simulated={metric: solver.value(settings, metric) for metric in flown} if wish.fps else None,
        warnings=profile_warnings(flight, wish.fps or 60) + solver_warnings(flight, wish.fps),
    )


def _contradictions(wish: Wish) -> Iterator[Fault]:
    apex_height = wish.wanted.get("apex_height", math.inf)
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
    is_level = apex_height == wish.launch_height
    if apex_height == wish.landing_height and (is_level or "fall_time" in wish.wanted):
        yield Fault("/apex_height", "With the apex at the landing height there is no fall. Raise `apex_height`.")
    elif wish.angle is not None and "apex_height" in wish.wanted and (is_level or math.sin(wish.angle) < EPSILON):
        detail = "With a kept angle, the shot must rise to its apex. Aim upwards, at an apex above `launch_height`."
        yield Fault("/apex_height", detail)
    if wish.angle is not None and wish.wanted.get("range") == 0:
        yield Fault("/range", "With a kept angle, a `range` of 0 settles nothing. Ask for `apex_height` or `airtime`.")


def _closed_form(wish: Wish) -> Settings:
    """The answer for plain parabolas, and so where the search starts. docs/model.md derives it."""
    wanted, is_jump = wish.wanted, wish.kind == Jump.kind
    sine = 1.0 if wish.angle is None else max(math.sin(wish.angle), 0.1)  # 0.1 for a shot that does not rise
    up, gravity = _rise(wish, sine)
    rise = up**2 / (2 * gravity)
    fall = max(wanted.get("apex_height", wish.launch_height + rise) - wish.landing_height, 0.0)
    fall_time = wanted.get("fall_time") or math.sqrt(2 * fall / wish.kept.get("gravity_down", gravity))
    airtime = wanted.get("airtime") or up / gravity + fall_time
    settings = {"up": up / sine, "gravity": gravity, "across": abs(wanted.get("range", 0)) / airtime}
    if "fall_time" in wanted:
        settings["gravity_down"] = 2 * (fall or rise) / fall_time**2
    if is_jump:
        settings["hold_penalty"] = rise / wanted.get("min_apex_height", rise)
    return settings


def _rise(wish: Wish, sine: float) -> tuple[float, float]:
    """The upward speed and the gravity, from any two of them, the height and the time."""
    wanted, kept = wish.wanted, wish.kept
    up, gravity = kept.get("v0", 0) * sine, kept.get("gravity_up") or kept.get("gravity")
    time = wanted.get("apex_time") or wanted.get("airtime", 0) / 2  # to the apex, on level ground
    if "apex_height" in wanted:
        rise, fall = wanted["apex_height"] - wish.launch_height, wanted["apex_height"] - wish.landing_height
        if "airtime" in wanted:
            gravity = 2 * (math.sqrt(rise) + math.sqrt(fall)) ** 2 / wanted["airtime"] ** 2
        gravity = gravity or (2 * rise / time**2 if time else up**2 / (2 * rise) if up else 1.0)
        return math.sqrt(2 * gravity * rise), gravity
    # At a kept angle, range = 2 up time / tan(angle), so it gives the product of the two.
    product = abs(wanted.get("range", 0)) * sine / max(math.sqrt(1 - sine**2), 0.1) / 2
    if not time:
        time = up / gravity if up and gravity else product / up if up else math.sqrt(product / (gravity or 1.0))
    up = up or (gravity * time if gravity else product / time) or 1.0
    return up, gravity or up / (time or 1.0)


def _params_from(wish: Wish, settings: Settings) -> dict[str, float]:
    up, gravity, across = settings["up"], settings["gravity"], settings["across"]
    if wish.kind == Jump.kind:
        params = {"v0": up, "gravity_up": gravity, "hold_penalty": settings["hold_penalty"], "run_speed": across}
        if "gravity_down" in settings or "gravity_up" not in wish.kept:
            params["gravity_down"] = settings.get("gravity_down", gravity)
    elif wish.angle is None:
        params = launch_params(math.copysign(across, wish.wanted["range"]), up) | {"gravity": gravity}
    else:
        params = {"v0": up, "gravity": gravity}
    return {name: value for name, value in params.items() if name not in wish.kept}


def _profile(wish: Wish, solved: Mapping[str, float]) -> Profile:
    """A kept alternative is left out while its parameter is being solved for, and converted at the end."""
    waiting = [name for name, each in ALTERNATIVES[wish.kind].items() if each.twin in solved]
    return build_profile(
        wish.kind, {name: value for name, value in wish.kept.items() if name not in waiting} | dict(solved)
    )


def _solve(solver: Solver, pairing: Pairing, afterwards: Pairing, settings: Settings) -> Settings:
    unknowns = [each for each in pairing.values() if settings[each.name]]  # a level or upright shot stays so
    weight = next(
        (unknown for unknown in unknowns if unknown.name == "gravity" and unknown.metric.endswith("time")), None
    )

    def met(candidate: Settings) -> bool:
        return all(_is_met(solver, candidate, unknown.metric) for unknown in unknowns)

    settings = solver.solve(unknowns, settings)
    if solver.fps and weight and not met(settings):
        share, others = (
            min(0.3, solver.step_seconds / solver.wanted[weight.metric]),
            [k for k in unknowns if k != weight],
        )
        nudged = (settings | {"gravity": settings["gravity"] / (1 + steps * share) ** 2} for steps in _NUDGES)
        settings = next(filter(met, (solver.solve(others, each) for each in nudged)), settings)
    for unknown in afterwards.values():
        if settings[unknown.name]:
            settings = solver.solve([unknown], settings)
    return settings


def _is_met(solver: Solver, settings: Settings, metric: str) -> bool:
    wanted = solver.wanted[metric]
    allowed = abs(wanted) * (LOOP_TOLERANCE if solver.fps else EXACT_TOLERANCE)
    if solver.fps and metric.endswith("time"):
        allowed = solver.step_seconds
    return abs(solver.value(settings, metric) - wanted) <= allowed + EPSILON * min(1, abs(wanted))


def _shortfalls(wish: Wish, solver: Solver, pairing: Pairing, settings: Settings) -> Iterator[Fault]:
    params, described = solver.params(settings), parameters_of(KINDS[wish.kind])
    where = f" at {wish.fps:g} fps" if wish.fps else ""
    for name, (_, metric, *_) in pairing.items():
        failure = f"No `{name}` gives `{metric}` {wish.wanted[metric]:g}{where}"
        nearest = solver.value(settings, metric)
        if nearest == math.inf:
            yield Fault(f"/{metric}", f"{failure}: the flight does not land within the limit of {FLIGHT_SECONDS} s.")
        elif not _is_met(solver, settings, metric):
            yield Fault(f"/{metric}", f"{failure}: the nearest is {nearest:.6g}. {_obstacle(wish, metric, nearest)}")
        elif objection := described[name].objection(params[name]):
            yield Fault(f"/{metric}", f"{failure} within its limits. {objection}")


def _obstacle(wish: Wish, metric: str, nearest: float) -> str:
    if metric == "min_apex_height" and nearest > wish.wanted[metric]:
        return "`hold_penalty` stops at 100. Ask for a higher hop, or keep a `release_speed_scale` under 1."
    if wish.fps and wish.loop.rounding_field:
        return f"`{wish.loop.rounding_field}` allows only some values. Ask for that one, or use a smaller unit."
    if kept := [f"`{name}`" for name in _CAN_STAND_IN_THE_WAY[metric] if wish.kept.get(name)]:
        return f"Ask for that, or change the kept {' or '.join(kept)}."
    if wish.fps:
        return "The loop's steps are too long for this flight. Ask for that, or change the loop."
    return (
        f"A flight must end within {FLIGHT_SECONDS} s, and parameters must stay from {SMALLEST_NUMBER:g} to "
        f"{LARGEST_NUMBER:g}. Check that times are in seconds, or use another unit of length."
    )
