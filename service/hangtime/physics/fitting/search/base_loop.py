"""Keeping as much of the loop in use as the traces allow, so that a fit changes only what they settle."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hangtime.physics.fitting.prediction import Guess
from hangtime.physics.fitting.search.selection import ModelSearch
from hangtime.physics.fitting.search.terms import ORDERS, reordered
from hangtime.physics.fitting.search.tie_breaking import break_ties
from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.parameters import values_of


def under_base_loop(search: ModelSearch, guess: Guess, base: Mapping[str, Any]) -> Guess:
    """The guess's loop becomes `base`, with the fields that are known or that the traces need to be otherwise."""
    data, usual, own = search.data, values_of(resolve_loop(base)), search.predictor.score(guess)
    fitted = {name for name, value in guess.params.items() if type(value) is int} - {"air_jumps", *search.known}
    guess = guess.with_params({name: float(guess.params[name]) for name in fitted})  # only floats are fitted again
    found = values_of(resolve_loop(guess.loop))
    changes = {name: value for name, value in found.items() if value != usual[name] and name != "engine"}

    def attempt(fields: Mapping[str, Any]) -> Guess | None:
        """The guess under `base` with these fields, if it fits as well there, either as it is or fitted again."""
        loop = {**base, **fields}
        start = replace(guess, loop=loop)
        if "v0" not in search.known and not data.is_shot:
            orders = {name: getattr(resolve_loop(loop), name) for name in ORDERS}
            start = start.with_params({"v0": reordered(data, guess, orders)["v0"]})
        for each in (replace(guess, loop=loop), search.fitter.refit(start, list(data.parts), thorough=True)[0]):
            if search.predictor.score(each := break_ties(search.predictor, each)).is_no_worse_than(own):
                return each
        return None

    doubtful = [name for name in changes if name not in search.known]
    if kept := attempt({name: value for name, value in changes.items() if name not in doubtful}):
        return kept
    kept = replace(guess, loop={**base, **changes})
    for name in doubtful:
        others = {each: value for each, value in changes.items() if each != name}
        tries = [others]
        if name == "tick_rate" and not changes[name] and data.steady_rate:  # the rows are its ticks
            tries.append(others | {name: data.steady_rate})
        for fields in tries:
            if other := attempt(fields):
                kept, changes = other, fields
                break
    return kept
