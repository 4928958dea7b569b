"""Writing a guess as a programmer would have: round numbers, where the traces allow them."""

import math
from dataclasses import replace
from typing import Any

from hangtime.physics.fitting.comparison import TOLERANCE_PERCENT, TraceComparison
from hangtime.physics.fitting.dataset import PARAMETER_COST, Score
from hangtime.physics.fitting.prediction import TIE, USUAL_FRAME, Guess
from hangtime.physics.fitting.search.selection import ModelSearch
from hangtime.physics.fitting.search.terms import ACCELS, ORDERS, changed, parts_moved_by, settings_of
from hangtime.physics.fitting.search.tie_breaking import break_ties
from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.parameters import parameters_of, significant, values_of
from hangtime.physics.model.profiles import KINDS, build_profile

_MOST_DIGITS = 9
_NEARLY_DEFAULT = 0.03  # of the default
_MARGINS = (0.2, 0.05, 0.01, 0.002)  # units, by which moves are kept from rounding the other way
_LEAST_MARGIN = 1e-7  # units; round values often make a move of exactly a half, which must not count as wrong
_TIME_POWERS = {"{unit}/s": 1, "{unit}/s²": 2}


def simplified(search: ModelSearch, guess: Guess) -> Guess:
    """Drops needless terms and rounds the rest. Of loops that fit alike, it takes one that makes v0 much rounder."""
    guess = _without_needless(search, guess)
    free = [name for part in search.data.parts for name in search.fitter.free(guess, part)]
    guess = guess.with_params({name: search.fitter.within_bounds(name, guess.params[name]) for name in free})
    best, score = _rounded(search, guess), search.predictor.score(guess)
    for term in search.open_terms(guess) if score.is_close else ():
        if term.name in ORDERS and not guess.loop.keys() & ORDERS and digits_in(best.params["v0"]) > 3:
            trial = search.attempt(guess, term)
            if trial and trial.score.cost < score.cost + PARAMETER_COST:
                other = _rounded(search, search.fitter.refit(trial.guess, list(search.data.parts), True)[0])
                best = other if digits_in(other.params["v0"]) <= digits_in(best.params["v0"]) - 2 else best
    if search.data.rounds_moves:  # again, since each number that is rounded leaves the others more room
        best = _rounded(search, best, is_centred=True)
    order = list(parameters_of(KINDS[search.data.kind]))
    params = {name: _plain(best.params[name]) for name in order if name in best.params}
    loop = {name: _plain(value) for name, value in best.loop.items()}
    return break_ties(search.predictor, replace(best, params=params, loop=loop))


def _without_needless(search: ModelSearch, guess: Guess) -> Guess:
    """Also drops a term that helps only slightly: it is fitting the engine's rounding, not a rule of the game."""
    data, described = search.data, parameters_of(KINDS[search.data.kind])
    for name in reversed(search.optional(guess)):
        parts, value = parts_moved_by(data, guess, name), guess.params.get(name)
        simpler = break_ties(search.predictor, changed(guess, search.without(guess, name)))
        if search.predictor.score(simpler).is_no_worse_than(search.predictor.score(guess)):
            guess = simpler
        elif isinstance(value, float):
            simpler = search.fitter.refit(simpler, parts, thorough=True)[0]
            for part in parts:
                simpler = search.try_ties(simpler, part)
            default = described[name].default_among(values_of(build_profile(data.kind, guess.params)))
            own, other = TraceComparison(search.predictor, guess), TraceComparison(search.predictor, simpler)
            is_slight = abs(value - default) <= _NEARLY_DEFAULT * default and own.differs.any() >= other.differs.any()
            is_as_good = search.predictor.score(simpler).is_no_worse_than(search.predictor.score(guess))
            if is_slight or is_as_good or other.error_percent < TOLERANCE_PERCENT / 2:
                guess = simpler
    return guess


def _centred(search: ModelSearch, guess: Guess) -> Guess:
    """Under `round_move`, a range of values gives the same moves. This finds round ones well inside that range."""
    for margin in _MARGINS:
        centred = search.fitter.refit(replace(guess, margin=margin), list(search.data.parts), thorough=True)[0]
        free = [name for part in search.data.parts for name in search.fitter.free(centred, part)]
        for digits in (2, 3, 17):  # all at once, since one number's range moves with another's
            rounded = centred.with_params({name: significant(centred.params[name], digits) for name in free})
            if search.predictor.score(rounded := replace(rounded, margin=0.0)).is_complete:
                return rounded
    return guess


def _rounded(search: ModelSearch, guess: Guess, is_centred: bool = False) -> Guess:
    data, predictor, rules = search.data, search.predictor, parameters_of(KINDS[search.data.kind])
    exact = replace(guess, margin=0.0)
    if data.rounds_moves:
        guess = exact if is_centred and predictor.score(exact).is_complete else _centred(search, guess)
    fitted = {part: predictor.score(guess, part) for part in data.parts}
    for name, value in settings_of(guess).items():
        if name in search.known or name not in guess.params or not isinstance(value, float):
            continue
        parts = parts_moved_by(data, guess, name)
        options = [significant(value, digits) for digits in range(1, _MOST_DIGITS + 1)]
        if name == "sustain_time" and (rate := resolve_loop(guess.loop).tick_rate):  # it lasts whole ticks
            options.insert(0, math.floor(math.ceil(value * rate - 1e-6) / rate * 1e4 + 1e-6) / 1e4)
        if data.rounds_moves and (power := _TIME_POWERS.get(rules[name].unit)):  # whole units a frame at 60 fps
            options.insert(0, round(round(value * USUAL_FRAME**power) / USUAL_FRAME**power, 6) or options[0])
        can_vanish = name in (
            *ACCELS,
            "gravity",
            "angle_deg",
            "overspeed_scale",
            "release_speed_scale",
            "dash_end_speed",
        )
        if name == "angle_deg" and data.is_aimed:
            first_aim = math.degrees(guess.script.aim[data.flights[0].first])
            can_vanish, options = False, [round((first_aim + 180) % 360 - 180, 1)]
        for option in [0.0] * can_vanish + options:
            trial = guess.with_params({name: option})
            if rules[name].objection(option):
                continue
            is_near = 0 < abs(option - value) <= TIE * abs(value)
            trial = break_ties(predictor, trial, *parts) if is_near else trial
            if all(_is_as_good(predictor.score(trial, part), fitted[part], is_near) for part in parts):
                guess = trial
                break
    return replace(guess, margin=_LEAST_MARGIN)


def _is_as_good(score: Score, fitted: Score, is_near: bool) -> bool:
    """Whether a rounded value fits as well as the fitted one. `is_near` is whether they are within TIE."""
    margin = min(2.0, 0.5 * fitted.cost + 5e-3 * len(fitted.costs))
    margin += is_near * fitted.cost  # 32-bit positions put a number a little off, and leave about this much noise
    return score.cost <= fitted.cost + margin and score.explained.sum() >= fitted.explained.sum()


def digits_in(value: float) -> int:
    return next((digits for digits in range(1, 17) if significant(value, digits) == value), 17)


def _plain(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value
