"""The numbers that replay a game's takes most nearly, when its controller has a rule that the model lacks.

A fit explains as many flights as it can exactly, and lets the rest go. A route must be near in all of them.
"""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from hangtime.cli.godot.running import Json
from hangtime.physics.jit import Floats
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import Jump, build_profile

Misses = Callable[[Json], Floats]  # px, of a replay with these parameters

_ALWAYS_FREE = ("hold_penalty", "ground_accel", "air_accel", "ground_decel", "air_decel")
_TIMES = {"wall_jump_lock": "wall_jump_vy", "dash_hang_time": "dash_speed"}  # each with what turns its move on
_WIDTHS = (0.05, -0.03, 0.01)  # of a value: differences that are wide enough to span the jumps in the error
_TOLERANCE = 5.0  # px, past which a miss counts in proportion, and not squared
_MOST_STEPS = 7


def nearest(params: Json, kept: Json, misses: Misses, tick: float) -> Json:
    """Those in `kept` stay as they are."""
    profile, described = build_profile(Jump.kind, params), parameters_of(Jump)
    params = {name: getattr(profile, name) for name in _ALWAYS_FREE if getattr(profile, name)} | params
    free = [
        name for name, value in params.items() if value and described[name].unit not in ("s", "") and name not in kept
    ]
    for width in _WIDTHS:
        params = _descended(params, free, misses, width)
        for name in (name for name, move in _TIMES.items() if move in params):
            times = {max(0.0, round(params.get(name, 0) + ticks * tick, 4)) for ticks in range(-3, 4)}
            params = min((params | {name: each} for each in sorted(times)), key=lambda each: _cost(misses(each)))
    return params


def _descended(params: Json, free: list[str], misses: Misses, width: float) -> Json:
    """One round of iteratively reweighted least squares, on the logarithms of the numbers."""
    from scipy.optimize import approx_fprime, least_squares  # slow to import

    described, weights = parameters_of(Jump), np.hypot(misses(params), _TOLERANCE) ** -0.5

    def at(logs: Floats) -> Json:
        values = {name: params[name] * math.exp(log) for name, log in zip(free, logs.tolist(), strict=True)}
        return params | {
            name: min(max(value, described[name].minimum), described[name].maximum) for name, value in values.items()
        }

    def residuals(logs: Floats) -> Floats:
        return misses(at(logs)) * weights

    slopes = partial(approx_fprime, f=residuals, epsilon=width)
    found = least_squares(residuals, np.zeros(len(free)), slopes, x_scale=0.3, max_nfev=_MOST_STEPS, ftol=0.02)
    print(width, found.nfev, found.njev, _cost(misses(params)), _cost(misses(at(found.x))))
    return at(found.x)


def _cost(misses: Floats) -> float:
    """SciPy's `soft_l1`."""
    return float(np.hypot(misses, _TOLERANCE).sum())
