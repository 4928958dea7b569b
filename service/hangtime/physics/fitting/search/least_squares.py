"""Fitting the values of a guess's parameters, once its terms are chosen.

A rule switches only at a step, so the error jumps wherever a change of value moves a switch to another step. Between
those jumps it is smooth, and least squares finds only the nearest minimum.
"""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache

import numpy as np

from hangtime.limits import LARGEST_NUMBER, SMALLEST_NUMBER
from hangtime.physics.fitting.dataset import Score
from hangtime.physics.fitting.prediction import Guess, Predictor
from hangtime.physics.fitting.search.missing_inputs import RELEASES, MissingInputs
from hangtime.physics.fitting.search.terms import ACCELS, parts_moved_by
from hangtime.physics.jit import Floats
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import KINDS

_SLIGHT = 1e-30
_NUDGE = 1e-6  # of a value: the finite difference for its slope
_WIDTHS = (0.04, 0.02, 0.03, 0.01, 0.005)  # of a value: differences wide enough to span several jumps in the error
_STEPWISE = ("sustain_time", "apex_threshold")  # the error is flat in these, between jumps
_KICKS = {
    "gravity_up": [0.01],
    "turn_scale": [0.08],
    "overspeed_scale": [0.08],
}  # for `basin_hop`, as shares of a value


class ParameterFitter:
    def __init__(self, predictor: Predictor, known: Collection[str]) -> None:
        self.predictor, self.data, self.known = predictor, predictor.data, known
        self.inputs = MissingInputs(predictor)
        self._described = parameters_of(KINDS[self.data.kind])
        self._step = max(reading.steps.usual_h for reading in self.data.readings)

    def free(self, guess: Guess, part: str) -> list[str]:
        """The parameters to fit for this part. A 0 is not fitted, since it stands for "none" or "at once"."""
        return [
            name
            for name, value in guess.params.items()
            if name not in self.known
            and isinstance(value, float)
            and value != 0
            and part in parts_moved_by(self.data, guess, name)
            and not (name == "angle_deg" and self.data.is_aimed)
        ]

    def refit(
        self, guess: Guess, parts: Sequence[str], thorough: bool = False, only: Collection[str] | None = None
    ) -> tuple[Guess, Score]:
        """With `only`, the other numbers stay as they are."""
        for part in parts:
            names = [name for name in self.free(guess, part) if only is None or name in only]
            guess = self._refit_part(guess, part, names, thorough)
        return guess, self.predictor.score(guess, *parts)

    def basin_hop(self, guess: Guess, part: str) -> Guess:
        """Basin hopping: changes each parameter by enough to cross a jump in the error, fits again, keeps any gain."""
        if self.predictor.is_spent(part):
            return guess
        guess = self._smoothed_descent(guess, part)
        score = self.predictor.score(guess, part)
        for _ in range(6):
            before = score
            for start in self.inputs.other_moves(guess) if part == "x" and not score.is_complete else ():
                trial, found = self.refit(start, [part])
                guess, score = (trial, found) if found.cost < score.cost else (guess, score)
            for name in self.free(guess, part):
                start = guess
                for kick in self._kicks(guess, name, score.is_complete) if score.cost > 1 else ():
                    trial = start.with_params({name: self.within_bounds(name, start.params[name] + kick)})
                    trial, found = self.refit(trial, [part], only=set(guess.params) - {name})
                    if name not in _STEPWISE:
                        trial, found = self.refit(trial, [part])
                    if found.cost < score.cost - 1:
                        guess, score = trial, found
            if score.cost > 0.98 * before.cost or self.predictor.is_spent(part):
                break
        return guess

    def _smoothed_descent(self, guess: Guess, part: str) -> Guess:
        """Least squares with wide differences, since `apex_threshold` makes the error jump in every parameter."""
        names, points, least = self.free(guess, part), self.data.parts[part], self.predictor.score(guess, part)
        best = guess
        for width in _WIDTHS if names and "apex_threshold" in guess.params else ():
            if least.is_complete:
                break
            weights = points.spread(1 / points.noise)
            guess = self._least_squares(guess, part, names, weights, 6, width)
            trial, found = self.refit(guess, [part], True, only=set(names) - set(_STEPWISE))
            best, least = (trial, found) if found.cost < least.cost else (best, least)
        return best

    def _kicks(self, guess: Guess, name: str, is_close: bool) -> list[float]:
        if name in _STEPWISE:
            size, shares = self._one_step_of(guess, name), [1, 0.35, 0.1] if is_close else [3, 2.3, 1.7, 1.2, 0.8, 0.3]
        elif (name in RELEASES and self.inputs.guesses_releases) or (
            name in ACCELS and self.inputs.guesses_moves and not is_close
        ):
            size, shares = guess.params[name], [0.07, 0.2]
        else:
            size, shares = guess.params[name], [] if is_close else _KICKS.get(name, [])
        return [way * share * size for share in shares for way in (1, -1)]

    def _one_step_of(self, guess: Guess, name: str) -> float:
        """About how much a _STEPWISE parameter must change for its rule to cover one more step."""
        return float(self._step * (guess.params["gravity_up"] / 2 if name == "apex_threshold" else 1))

    def within_bounds(self, name: str, value: float) -> float:
        rule = self._described[name]
        if name == "angle_deg":
            return (value + 180) % 360 - 180
        return min(max(value, rule.minimum, 10 * SMALLEST_NUMBER), rule.maximum, LARGEST_NUMBER)

    def _refit_part(self, guess: Guess, part: str, names: list[str], thorough: bool) -> Guess:
        """Iteratively reweighted least squares: each round gives less weight to the curves that stay far off."""
        points = self.data.parts[part]
        best = guess = self.inputs.fill(guess, part, afresh=thorough or not self.predictor.is_spent(part))
        least = score = self.predictor.score(guess, part)
        for turn in range(1 if self.predictor.is_spent(part) else 6 if thorough else 2) if names else ():
            floor = 4 + (np.median(score.noisiness) if turn == 0 and not thorough else 0)
            weights = points.spread(1 / (points.noise * (floor + score.noisiness)))
            guess = self.inputs.fill(self._least_squares(guess, part, names, weights, 12 if thorough else 5), part)
            before, score = score, self.predictor.score(guess, part)
            if score.cost < least.cost:
                best, least = guess, score
            if abs(score.cost - before.cost) < 0.002 * before.cost + 0.1 or (score.is_complete and not thorough):
                break
        return best

    def _least_squares(
        self, guess: Guess, part: str, names: list[str], weights: Floats, most_steps: int, width: float = 0
    ) -> Guess:
        points, sensitivity, roots = self.data.parts[part], self.inputs.sensitivity(guess, part), np.sqrt(weights)
        if len(weights) < len(names):
            return guess
        start = np.array([guess.params[name] for name in names])
        scales = np.array(
            [30 if name == "angle_deg" else max(guess.params[name], self._least_scale(guess, name)) for name in names]
        )

        def at(shares: Sequence[float]) -> Guess:
            values = (start + (np.array(shares) - 1) * scales).tolist()
            return guess.with_params(
                {name: self.within_bounds(name, value) for name, value in zip(names, values, strict=True)}
            )

        def residuals_of(trial: Guess) -> Floats:
            residuals = points.residuals(self.predictor.path(trial, part))
            return roots * (sensitivity.projected_out(residuals, weights) if sensitivity else residuals)

        @lru_cache(maxsize=1)  # SciPy asks for the same point twice
        def residuals(*shares: float) -> Floats:
            return residuals_of(at(shares))

        @lru_cache(maxsize=1)
        def jacobian(*shares: float) -> Floats:
            here, base, rows = at(shares), residuals(*shares), []
            for name, scale in zip(names, scales, strict=True):
                value = here.params[name]
                if name in _STEPWISE or width:
                    wide = min(width * scale, value / 2)
                    if name in _STEPWISE:
                        wide = self._one_step_of(here, name) * (50 * width or 1)
                    above = residuals_of(here.with_params({name: max(value + wide, 0)}))
                    below = residuals_of(here.with_params({name: max(value - wide, 0)}))
                    rows.append((above - below) * scale / (2 * wide))
                    continue
                for nudge in (_NUDGE, -_NUDGE):  # the other way, if this one crosses a jump in the error
                    row = (residuals_of(here.with_params({name: value + nudge * scale})) - base) / nudge
                    if np.abs(row / roots).max() < 100 * points.sizes.max():
                        break
                rows.append(row)
            return np.array(rows)

        found = _minimised(residuals, jacobian, len(names), most_steps)
        return at(found.tolist()) if np.isfinite(found).all() else guess

    def _least_scale(self, guess: Guess, name: str) -> float:
        """A floor under a parameter's step size, so that one that was fitted down to about 0 can grow again."""
        unit = self._described[name].unit
        return 0.1 if unit in ("x", "1/s") else 0.02 * guess.params["v0"] if unit.startswith("{unit}/s") else 1e-6


def _minimised(residuals: Callable[..., Floats], jacobian: Callable[..., Floats], count: int, steps: int) -> Floats:
    """From all ones. SciPy's `qrfac` reads one number past the last column, which made fits depend on stray memory.

    So a last unknown is added, with a residual of its own. It stays at 0, and is too slight to be pivoted forward.
    """
    from scipy.optimize import leastsq  # slow to import, and most processes never fit

    def padded(shares: Floats) -> Floats:
        rows = np.pad(jacobian(*shares[:-1]), (0, 1))
        rows[-1, -1] = _SLIGHT
        return rows

    start, options = np.append(np.ones(count), 0.0), {"ftol": 1e-3, "diag": np.ones(count + 1), "factor": 0.7}
    found, *_ = leastsq(
        lambda shares: np.append(residuals(*shares[:-1]), 0.0),
        start,
        Dfun=padded,
        col_deriv=True,
        full_output=True,
        maxfev=steps,
        **options,
    )
    return np.asarray(found[:-1])
