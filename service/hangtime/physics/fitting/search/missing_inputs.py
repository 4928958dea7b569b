"""Estimating what a trace does not record for a guess: start speeds, aims, releases, directions, tick phases."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np

from hangtime.physics.fitting.dataset import Dataset
from hangtime.physics.fitting.prediction import Guess, Predictor
from hangtime.physics.jit import Floats, Indices

RELEASES = (
    "hold_penalty",
    "release_speed_scale",
    "release_speed_cap",
    "released_fall_scale",
    "unheld_fall_scale",
    "apex_released_scale",
    "apex_released_fall_scale",
)
_SPEED_MEMORY = 1.5  # s for which an unknown start speed is taken to matter


@dataclass(frozen=True, eq=False)
class Sensitivity:
    """The slope of each observation in an unknown of the script, such as an aim. Each depends on one unknown."""

    column: str
    rows: Indices
    owners: Indices  # for each observation, its unknown, as an index into `rows`
    slopes: Floats

    def best_changes(self, residuals: Floats, weights: Floats | float = 1.0) -> Floats:
        """The weighted least-squares change to each unknown."""
        pull = np.bincount(self.owners, weights * self.slopes * residuals, len(self.rows))
        stiffness = np.bincount(self.owners, weights * self.slopes**2, len(self.rows))
        return -np.divide(pull, stiffness, out=np.zeros(len(self.rows)), where=stiffness > 1e-18)

    def projected_out(self, residuals: Floats, weights: Floats) -> Floats:
        """The residuals that are left after `best_changes`."""
        return residuals + self.slopes * self.best_changes(residuals, weights)[self.owners]


class MissingInputs:
    def __init__(self, predictor: Predictor) -> None:
        self._predictor, self._data = predictor, predictor.data
        self._unknown_holds = [] if self._data.is_shot else _flights_without_buttons(self._data)
        traces = self._data.traces
        self._unknown_moves = np.repeat([each.move is None for each in traces], list(map(len, traces)))

    @property
    def guesses_releases(self) -> bool:
        return bool(self._unknown_holds)

    @property
    def guesses_moves(self) -> bool:
        return bool(self._unknown_moves.any())

    def fill(self, guess: Guess, part: str, afresh: bool = False) -> Guess:
        """Estimates them again. Unless `afresh`, it searches only near the guess's present estimates."""
        if guess.loop.get("interpolate") and part != "x":
            guess = self._find_phases(guess, part, not guess.phases)
        if part == "y" and self._unknown_holds and any(name in guess.params for name in RELEASES):
            guess = self._find_releases(guess, afresh)
        if part == "x" and self.guesses_moves and not afresh:
            guess = self.refine_moves(guess, (1,))
        for _ in range(2):
            if sensitivity := self.sensitivity(guess, part):
                values, most = getattr(guess.script, sensitivity.column).copy(), self._most_change(guess)
                values[sensitivity.rows] += sensitivity.best_changes(self._residuals(guess, part)).clip(-most, most)
                guess = guess.with_script(sensitivity.column, values)
        return guess

    def sensitivity(self, guess: Guess, part: str) -> Sensitivity | None:
        data, points = self._data, self._data.parts[part]
        if data.is_aimed:
            column, rows = "aim", np.array([each.first for each in data.flights])
        elif part == "x" and len(data.unknown_speeds):
            column, rows = "start_vx", data.unknown_speeds
        else:
            return None
        values, nudge = getattr(guess.script, column).copy(), 1e-3 * self._most_change(guess)
        values[rows] += nudge
        slopes = (self._residuals(guess.with_script(column, values), part) - self._residuals(guess, part)) / nudge
        at = points.places % len(data)
        owners = (np.searchsorted(rows, at, "right") - 1).clip(0)
        remembers = data.is_aimed | (data.t[at] - data.t[rows[owners]] < _SPEED_MEMORY)
        return Sensitivity(column, rows, owners, np.where(remembers & (np.abs(slopes) > 1e-7), slopes, 0.0))

    def _residuals(self, guess: Guess, part: str) -> Floats:
        return self._data.parts[part].residuals(self._predictor.path(guess, part))

    def _most_change(self, guess: Guess) -> float:
        """In one round: radians of aim, or a speed."""
        return 0.3 if self._data.is_shot else float(guess.params.get("run_speed") or guess.params["v0"])

    def _find_releases(self, guess: Guess, afresh: bool) -> Guess:
        data, points = self._data, self._data.parts["y"]
        flights = [data.flights[index] for index in self._unknown_holds]
        firsts, lengths = np.array([(each.first, each.last - each.first + 1) for each in flights]).T
        rises = np.array([each.top - each.first + 2 for each in flights])
        offsets, since_first = _runs(lengths)
        rows = np.repeat(firsts, lengths) + since_first

        def holding(frames: Indices) -> Guess:
            held = guess.script.held.copy()
            held[rows] = since_first < np.repeat(np.where(frames > rises, lengths, frames.clip(1)), lengths)
            return guess.with_script("held", held)

        def errors(frames: Indices) -> Floats:
            return points.mean(self._residuals(holding(frames), "y") ** 2)[self._unknown_holds]

        frames = np.add.reduceat(guess.script.held[rows], offsets).astype(int)
        frames = np.minimum(frames, rises + 1)
        if afresh:
            frames = _each_best(errors, [rises + 1, *(1 + rises * share // 8 for share in range(7, -1, -1))])
        for stride in [each for each in (16, 8, 4) if afresh and 12 * each < rises.max() + 12] + [2, 1]:
            frames = _each_best(errors, [frames, frames + stride, (frames - stride).clip(1)])
        return holding(frames)

    def other_moves(self, guess: Guess) -> list[Guess]:
        """The guessed directions refined twice: as they are, and from scratch, in case a worse profile misled them."""
        starts = [guess, guess.with_script("move", self._data.script.move)] if self.guesses_moves else []
        return [self.refine_moves(each) for each in starts]

    def refine_moves(self, guess: Guess, strides: Iterable[int] = (0, 6, 3, 1)) -> Guess:
        """Tries each guessed change of direction so many frames earlier and later. A stride of 0 tries removing it."""
        for stride in strides:
            for parity in (0, 1):  # every other change at a time, so that they hardly affect one another
                guess = self._refine_alternate_moves(guess, parity, stride)
        return guess

    def _refine_alternate_moves(self, guess: Guess, parity: int, stride: int) -> Guess:
        data, move = self._data, guess.script.move
        turns = 1 + np.flatnonzero((move[1:] != move[:-1]) & self._unknown_moves[1:])
        edges = np.concatenate([[1], turns, [len(data)]])
        before, starts, ends = edges[:-2][parity::2], edges[1:-1][parity::2], edges[2:][parity::2]
        if not len(starts):
            return guess
        ends = np.minimum(ends, data.offsets[np.searchsorted(data.offsets, starts, "right")])
        firsts, lasts = np.maximum(before, starts - 4 * stride), np.minimum(ends, starts + 60) + 5 * (not stride)
        lengths = np.minimum(lasts, len(data)) - firsts + 1
        offsets, since_first = _runs(lengths)
        rows = np.repeat(firsts - 1, lengths) + since_first
        clean = np.zeros(len(data), np.bool_)
        clean[data.parts["x"].places] = True

        def mended(choices: Indices) -> Guess:
            new = move.copy()
            for start, end, choice in zip(starts.tolist(), ends.tolist(), choices.tolist(), strict=True):
                if stride:
                    new[min(start, choice) : max(start, choice)] = move[start if choice < start else start - 1]
                else:
                    new[start:end] = choice
            return guess.with_script("move", new)

        def errors(choices: Indices) -> Floats:
            path = self._predictor.path(mended(choices), "x")[: len(data)]
            drift = np.cumsum(np.diff(path - data.x, prepend=0) * clean)[rows]
            drift -= np.repeat(np.add.reduceat(drift, offsets) / lengths, lengths)
            return np.add.reduceat(drift**2, offsets)

        if stride:
            earlier, later = np.maximum(starts - stride, before), np.minimum(starts + stride, ends)
            return mended(_each_best(errors, [starts, earlier, later]))
        return mended(_each_best(errors, [move[starts], move[starts - 1], move[np.minimum(ends, len(data) - 1)]]))

    def _find_phases(self, guess: Guess, part: str, afresh: bool) -> Guess:
        data, points = self._data, self._data.parts[part]
        owners = np.searchsorted(data.offsets, points.places[points.starts] % len(data), "right") - 1

        def errors(phases: Floats) -> Floats:
            costs = self._predictor.score(replace(guess, phases=tuple(phases.tolist())), part).costs
            return np.bincount(owners, costs, len(data.traces)).astype(np.float64)

        phases = np.array(guess.phases or [0.0] * len(data.traces))
        if afresh:
            phases = _each_best(errors, [np.full(len(phases), share / 12) for share in range(12)])
        for stride in (1 / 24, 1 / 48, 1 / 96) if afresh else (1 / 50, 1 / 150, 1 / 450, 1 / 1400, 1 / 4000):
            phases = _each_best(errors, [phases, phases + stride, phases - stride])
        return replace(guess, phases=tuple(phases.tolist()))


def _runs(lengths: Indices) -> tuple[Indices, Indices]:
    """For runs laid end to end: where each begins, and how far each item is into its own."""
    offsets = np.cumsum(lengths) - lengths
    return offsets, np.arange(lengths.sum()) - np.repeat(offsets, lengths)


def _each_best(errors: Callable[[np.ndarray], Floats], options: Iterable[np.ndarray]) -> np.ndarray:
    """The best option for each unknown. They are independent, so one prediction tries an option for them all."""
    stacked = np.array(list(options))
    best = np.argmin([errors(each) for each in stacked], axis=0)
    return np.asarray(stacked[best, np.arange(stacked.shape[1])])


def _flights_without_buttons(data: Dataset) -> list[int]:
    return [index for index, each in enumerate(data.flights) if data.trace_of(each.first).jump is None]
