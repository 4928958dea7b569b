"""Breaking ties. Where a speed lands on a threshold, or a timer ends with a frame, rounding picks a side in the game.

The trace cannot say how the game's numbers were rounded, so each flight takes the side that it shows.
"""

from collections.abc import Collection, Iterator
from itertools import pairwise, product

import numpy as np

from hangtime.physics.fitting.dataset import PARAMETER_COST, Dataset
from hangtime.physics.fitting.following import APEX, FALLING_THRESHOLD, FRAME, RISING_THRESHOLD, SUSTAIN, TURN
from hangtime.physics.fitting.prediction import TIE, Guess, Predictor
from hangtime.physics.fitting.search.terms import parts_moved_by
from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.parameters import significant

_FRAME_TIE = 5e-5  # of a frame; less than TIE, since it lengthens or shortens every move by this share
_SEARCHED = ("sustain_time", "apex_threshold", "apex_gravity_scale")
_CAUSES = {  # the parameter without which each kind of tie changes nothing
    SUSTAIN: "sustain_time",
    RISING_THRESHOLD: "apex_threshold",
    APEX: "gravity_up",
    FALLING_THRESHOLD: "apex_threshold",
    TURN: "turn_scale",
}


def break_ties(predictor: Predictor, guess: Guess, *parts: str, width: float = TIE) -> Guess:
    """Sets `tie_bias` for the named parts, or for all. A speed or time within a share `width` of a tie is one."""
    data, loop = predictor.data, resolve_loop(guess.loop)
    has_limits = loop.whole_ms or loop.min_step or loop.max_step or loop.round_velocity
    if loop.interpolate if loop.tick_rate else has_limits:
        traces = [slice(first, end) for first, end in pairwise(data.offsets)]
        guess = _decided(predictor, guess, list(data.parts), [FRAME], _FRAME_TIE, traces)
    spans = [each.rows for each in data.spans]
    for part in parts or data.parts:
        kinds = [
            kind
            for kind, name in _CAUSES.items()
            if guess.params.get(name) and part in parts_moved_by(data, guess, name)
        ]
        guess = _decided(predictor, guess, [part], kinds, width, spans) if kinds else guess
    return guess


def _decided(
    predictor: Predictor, guess: Guess, parts: list[str], kinds: list[int], width: float, spans: list[slice]
) -> Guess:
    """Gives each span its best biases. Every combination is tried, since a flight's first tie moves its second."""
    data, owners, tie_bias = predictor.data, np.zeros(len(predictor.data), np.int64), guess.script.tie_bias.copy()
    for index, rows in enumerate(spans):
        owners[rows] = index
    curves = np.concatenate([data.parts[part].places[data.parts[part].starts] for part in parts]) % len(data)
    least = np.full(len(spans), np.inf)
    for mix in sorted(product((0.0, width, -width), repeat=len(kinds)), key=np.count_nonzero):
        everywhere = guess.script.tie_bias.copy()
        everywhere[:, kinds] = mix
        score = predictor.score(guess.with_script("tie_bias", everywhere), *parts)
        costs = np.bincount(owners[curves], score.costs, len(spans))
        for index in np.flatnonzero(costs < least - PARAMETER_COST).tolist():
            tie_bias[spans[index], kinds], least[index] = mix, costs[index]
        if score.is_complete:
            break
    return guess.with_script("tie_bias", tie_bias)


def steady_steps(data: Dataset, guess: Guess) -> set[float]:
    """The lengths of step that repeat. Among uneven steps, a tie is only chance."""
    loop = resolve_loop(guess.loop)
    return {loop.step_seconds(each.frame_seconds) for each in data.traces if each.is_steady or loop.tick_rate}


def at_ties(data: Dataset, guess: Guess, names: Collection[str]) -> Iterator[dict[str, float]]:
    """Round values of these parameters, near the guess's, with which a held jump has a tie at a recorded rate."""
    steps = steady_steps(data, guess)
    for digits in (2, 3) if steps else ():
        changes = {name: significant(guess.params[name], digits) for name in names}
        params = {**guess.params, **changes}
        choices: dict[str, set[float]] = {name: set() for name in _SEARCHED if name in names}
        for h in steps:
            if "sustain_time" in choices:
                choices["sustain_time"].add(round(max(1, round(params["sustain_time"] / h)) * h, 4))
            if "apex_threshold" in choices:
                loss = params["gravity_up"] * h
                count = round((params["v0"] - params["apex_threshold"]) / loss)
                speeds = params["v0"] - loss * (count + np.arange(-2, 3))  # vy after each step near the threshold
                rounded = {significant(each, 2): each for each in speeds[speeds > loss / 2]}
                choices["apex_threshold"] |= {at for at, vy in rounded.items() if abs(at - vy) < TIE * params["v0"]}
        if "apex_gravity_scale" in choices:  # it makes up for a wrong threshold
            scale = params["apex_gravity_scale"]
            choices["apex_gravity_scale"] = {round(scale, 1), round(4 * scale) / 4} - {0}
        for values in product(*(sorted(each or {params[name]}) for name, each in choices.items())):
            yield changes | dict(zip(choices, values, strict=True))
