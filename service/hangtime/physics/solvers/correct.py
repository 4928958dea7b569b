"""Parameters that make up for a loop's drift."""

import math

from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import Jump
from hangtime.physics.solvers.solver import USUAL_FLIGHTS, Settings, Solver, Unknown, launch_params
from hangtime.physics.stepping.flight import Flight

_CORRECTED = ("apex_height", "airtime", "range")
_DIGITS = 5
_WORTH_SAYING = 1e-3  # a smaller share of drift is left alone
_MOST_LEFT = 0.5  # of the drift; a correction that leaves more has met another cause, such as an engine's cap
_MOST_CHANGE = 3  # times; past this it is another profile, not a correction


def corrected_params(flight: Flight, fps: float) -> dict[str, float] | None:
    """The changed parameters with which the loop at `fps` comes nearest to the exact apex height, airtime and range.

    None when there is no drift to correct, or when no modest change does much better.
    """
    profile, params, exact = flight.profile, flight.params, flight.exact
    flight.budget.expect(USUAL_FLIGHTS * flight.work_at(fps))

    def params_from(settings: Settings) -> dict[str, float]:
        across, up, gravity = settings["across"], settings["up"], settings["gravity"]
        if isinstance(profile, Jump):  # both gravities move together, which keeps the jump's shape
            gravity_down = gravity * profile.gravity_down / profile.gravity_up
            return {"v0": up, "gravity_up": gravity, "gravity_down": gravity_down, "run_speed": across}
        return launch_params(math.copysign(across, params.vx), up) | {"gravity": gravity}

    solver = Solver(flight, fps, vars(exact), params_from, _DIGITS)

    def drift(settings: Settings) -> float:
        measurable = (metric for metric in _CORRECTED if abs(exact[metric]) > EPSILON)
        return max((abs(solver.value(settings, metric) / exact[metric] - 1) for metric in measurable), default=0.0)

    across, up = (profile.run_speed, profile.v0) if isinstance(profile, Jump) else (abs(params.vx), params.vy)
    before = {"across": across, "up": up, "gravity": params.gravity_up}
    if drift(before) < _WORTH_SAYING:
        return None
    unknowns = [
        (Unknown("up", "apex_height", 2), exact.apex_height - params.y > EPSILON),
        (Unknown("gravity", "airtime", -0.5), params.gravity_up > 0 and exact.airtime > EPSILON),
        (Unknown("across", "range", 1), across > 0 and abs(exact.range) > EPSILON),
    ]
    after = solver.solve([unknown for unknown, is_free in unknowns if is_free], before)
    if any(not 1 / _MOST_CHANGE <= after[name] / value <= _MOST_CHANGE for name, value in before.items() if value):
        return None

    unchanged, described = solver.params(before), parameters_of(type(profile))
    changed = {name: value for name, value in solver.params(after).items() if value != unchanged[name]}
    can_be_saved = not any(described[name].objection(value) for name, value in changed.items())
    return changed if can_be_saved and drift(after) < drift(before) * _MOST_LEFT else None
