"""Finding light bumps into a ceiling, which show only as a flight that ends lower than a guess predicts."""

import math
from itertools import product

import numpy as np

from hangtime.physics.fitting.dataset import Dataset, Score
from hangtime.physics.fitting.prediction import Guess, Predictor
from hangtime.physics.fitting.reading.trace_reading import Span

_SHIFTS = (0, -1, 1, -0.5, 0.5)  # times a flight's `max_shift`, which is how well the ceiling's height is known
_AT_THE_TOP = 0.05  # s before the apex


def with_ceilings(predictor: Predictor, guess: Guess) -> Guess:
    """Puts a ceiling in the script at the top of each flight that is explained with one, and not without."""
    data = predictor.data
    if data.is_shot:
        return guess
    ceilings, drops = np.full(len(data), math.inf), np.zeros(len(data))
    guess = guess.with_script("ceiling", ceilings.copy())
    plain = predictor.score(guess, "y")
    doubtful, least = _may_have_touched(predictor, guess, plain), plain.costs.copy()
    for drop, shift in product((0.0, 1.0), _SHIFTS) if doubtful else ():
        heights = np.full(len(data), math.inf)
        for index in doubtful:
            flight = data.flights[index]
            heights[flight.rows] = data.height(flight) + shift * data.parts["y"].max_shift[index]
        trial = guess.with_script("ceiling", heights).with_script("drops", np.full(len(data), drop))
        bumped = predictor.score(trial, "y")
        for index in np.flatnonzero(bumped.explained & (bumped.costs < least)).tolist():
            rows = data.flights[index].rows
            ceilings[rows], drops[rows], least[index] = heights[rows], drop, bumped.costs[index]
    return guess.with_script("ceiling", ceilings).with_script("drops", drops)


def _may_have_touched(predictor: Predictor, guess: Guess, plain: Score) -> list[int]:
    """Unexplained flights that peak too low, or whose kind (held or released) is mostly explained."""
    data = predictor.data
    path, max_shift = predictor.path(guess, "y")[len(data) :], data.parts["y"].max_shift
    lacking = [path[each.rows].max() - path[each.first - 1] - data.height(each) for each in data.flights]
    believed = (lacking > 2 * max_shift) & [_has_no_release_at_the_top(data, each) for each in data.flights]
    comes_down = np.array([each.top < each.last for each in data.flights])
    is_held = np.array([guess.script.held[each.top] == 1 for each in data.flights])
    for alike in (comes_down & is_held, comes_down & ~is_held):
        believed |= alike & (plain.explained[alike].sum() >= alike.sum() / 2)
    return np.flatnonzero(believed & comes_down & ~plain.explained).tolist()


def _has_no_release_at_the_top(data: Dataset, flight: Span) -> bool:
    """A release can stop a rise as a ceiling does, and only the button tells them apart."""
    since = max(flight.first, int(np.searchsorted(data.t, data.t[flight.top] - _AT_THE_TOP)) - 1)
    has_button = data.trace_of(flight.first).jump is not None
    return has_button and not np.ptp(data.script.held[since : flight.top + 2])
