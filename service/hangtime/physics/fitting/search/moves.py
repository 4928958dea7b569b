"""Fitting the wall jump, the wall slide, the dash and the climb, once the plain jump is known.

Speeds are read off the trace and refined by least squares. The error is flat in a time, so those are scanned.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from hangtime.physics.fitting.dataset import PARAMETER_COST, Dataset
from hangtime.physics.fitting.prediction import Guess, Predictor
from hangtime.physics.fitting.reading.steps import LONGEST_DASH_DELAY, TraceSteps, true_ranges
from hangtime.physics.fitting.search.selection import ModelSearch
from hangtime.physics.fitting.search.simplifying import simplified
from hangtime.physics.fitting.search.terms import ACCELS, LOOP_FIELDS, Changes, Term, changed
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import DASH_AIMS, Jump

_SLIDE = {"wall_slide_speed", "wall_slide_accel"}
_SPEEDS = {"wall_jump_vx", "wall_jump_vy", *_SLIDE, "dash_speed", "dash_end_speed", "climb_speed"}
_LONGEST = {  # s
    "wall_coyote_time": 0.3,
    "wall_jump_lock": 0.6,
    "dash_delay": LONGEST_DASH_DELAY,
    "dash_hang_time": 0.5,
    "dash_cooldown": 2.0,
}
_CHOICES: dict[str, Sequence[Any]] = {
    "dash_aim": DASH_AIMS,
    "dash_ends_at_wall": (False, True),
    "wall_refills_dash": (False, True),
    "air_dashes": range(int(parameters_of(Jump)["air_dashes"].maximum) + 1),
}
_OF_WALL_JUMP = ("wall_coyote_time", "wall_jump_lock")
_OF_DASH = (
    *("dash_end_speed", "dash_hang_time", "dash_aim", "dash_time", "dash_delay", "dash_ends_at_wall"),
    *("wall_refills_dash", "air_dashes", "dash_cooldown"),
)
_SHOWN_BY_MOVES = (*ACCELS, "overspeed_scale", "turn_scale", "air_control", "max_fall_speed")  # if jumps did not
_STRIDES = (0.05, 0.01, 0.001)  # s
_MOST_ROUNDS = 4


def with_moves(plain: Predictor, search: ModelSearch, guess: Guess) -> Guess:
    """`search` has the dataset with its moves. `plain` has the one without, whose fit must not suffer."""
    predictor, parts, fixed = search.predictor, list(search.data.parts), {*search.known, *guess.params}
    own_script, own = guess.script, plain.score(guess)
    guess = replace(guess, script=search.data.script)
    for term in seen_moves(search.data):
        guess = guess.with_params({name: value for name, value in term.starts[0].items() if name not in fixed})
    guess = search.settle_inputs(guess)
    if guess.params.get("dash_speed") and not fixed & {"dash_time", "dash_speed", "dash_end_speed"}:
        guess = _with_dash_end(search, guess)

    for turn in range(_MOST_ROUNDS):
        before = predictor.score(guess)
        for name in scannable(guess):
            guess = guess if name in fixed else scanned(predictor, guess, name)
        unfitted, (guess, score) = guess, search.fitter.refit(guess, parts, True, {*_SPEEDS, *_SHOWN_BY_MOVES} - fixed)
        if score.cost > predictor.score(unfitted).cost:  # each axis is fitted alone, and a dash moves both
            guess = unfitted
        for name in scannable(guess) if not score.is_complete else ():
            guess = guess if name in fixed or name in _CHOICES or name in _SPEEDS else _nudged(search, guess, name)
        guess = _with_slide_accel(search, guess, fixed) if turn else guess
        score = predictor.score(guess)
        for term in search.open_terms(guess) if turn and not score.is_complete else ():
            if term.name in _SHOWN_BY_MOVES and not predictor.is_spent():
                alone = Term(term.name, [each for each in term.starts if not each.keys() & fixed])
                trial = search.attempt(guess, alone, only={term.name, *_SPEEDS} - fixed)
                if trial and trial.gain and plain.score(replace(trial.guess, script=own_script)).is_no_worse_than(own):
                    guess = trial.guess
        if turn and predictor.score(guess).cost > 0.99 * before.cost - 1:
            break
    return simplified(ModelSearch(predictor, {*fixed, *LOOP_FIELDS}), search.settle_inputs(guess))


def _with_dash_end(search: ModelSearch, guess: Guess) -> Guess:
    """In whole pixels, a dash that keeps its speed and then slows gently is read as a longer and slower one."""
    tries = [scanned(search.predictor, guess, "dash_end_speed")]
    for share in (0.8, 0.65, 0.5, 0.35):
        shorter = guess.with_params({"dash_time": share * guess.params["dash_time"]})
        tries.append(search.fitter.refit(shorter, ["x"], only={"dash_speed"})[0] if "x" in search.data.parts else guess)
    return min(tries, key=lambda each: search.predictor.score(each).cost)


def _with_slide_accel(search: ModelSearch, guess: Guess, fixed: set[str]) -> Guess:
    """If the slides need one."""
    if "wall_slide_speed" not in guess.params or "wall_slide_accel" in {*fixed, *guess.params}:
        return guess
    starts = [{"wall_slide_accel": share * guess.params["gravity_up"]} for share in (0.5, 2, 8)]
    trial = search.attempt(guess, Term("wall_slide_accel", starts), only=_SLIDE - fixed, thorough=True)
    return trial.guess if trial and trial.gain else guess


def _nudged(search: ModelSearch, guess: Guess, name: str) -> Guess:
    """Moves a time a step at a time, and fits the speeds again, since they may be making up for a wrong one."""
    step, score = max(reading.steps.usual_h for reading in search.data.readings), search.predictor.score(guess)
    for way in (1, -1):
        while (way > 0 or name in guess.params) and not search.predictor.is_spent():
            value = guess.params.get(name, 0) + way * step
            if value <= 0 and name == "dash_time":
                break
            trial = changed(guess, {name: value if value > 0 else None})
            trial, found = search.fitter.refit(trial, list(search.data.parts), only=_SPEEDS)
            if not found.beats(score):
                break
            guess, score = trial, found
    return guess


def scannable(guess: Guess) -> list[str]:
    """The times and choices of the moves that the guess has."""
    has_wall_jump = guess.params.get("wall_jump_vx") or guess.params.get("wall_jump_vy")
    return [*(_OF_WALL_JUMP if has_wall_jump else ()), *(_OF_DASH if guess.params.get("dash_speed") else ())]


def scanned(predictor: Predictor, guess: Guess, name: str) -> Guess:
    """With the value that fits best, and of those the roundest. The default stays unless another is clearly better."""
    costs: dict[Any, float] = {}

    def best_of(values: Sequence[Any]) -> Any:
        for value in values:
            if value not in costs and not (costs and predictor.is_spent()):
                costs[value] = predictor.score(changed(guess, {name: value})).cost
        good = [value for value, cost in costs.items() if cost <= min(costs.values()) + 0.5]
        return min(good, key=_plainness)

    best = best_of([guess.params.get(name)])
    if name in _CHOICES:
        best = best_of(_CHOICES[name])
    elif name != "dash_end_speed":
        best, reach = (best, _STRIDES[0]) if name == "dash_time" else (0.0, _LONGEST[name])
        for stride in _STRIDES:
            values = (round(best / stride) + np.arange(-round(reach / stride), round(reach / stride) + 1)) * stride
            best, reach = best_of(values[values > 0].round(3).tolist()) or 0.0, stride
    elif name not in guess.params or not guess.params[name]:  # least squares goes on from here
        best = best_of(np.linspace(0, guess.params["dash_speed"], 13).tolist())
    without = changed(guess, {name: None})
    if name != "dash_time" and predictor.score(without).cost < costs.get(best, np.inf) + PARAMETER_COST:
        return without
    return changed(guess, {name: best})


def _plainness(value: Any) -> tuple[int, float]:
    """The least is that of the shortest time among the roundest. Any other values are alike."""
    if not isinstance(value, float):
        return 0, 0.0
    return sum(abs(math.remainder(value, stride)) > 1e-9 for stride in (0.1, *_STRIDES)), value


def seen_moves(data: Dataset) -> Iterator[Term]:
    """For each move that the traces show, its main numbers as they are read off them."""
    seen: dict[str, list[Changes]] = {}
    for reading in data.readings:
        for move in reading.moves:
            if numbers := _READERS[move.name](reading.steps, move.first, move.last):
                seen.setdefault(move.name, []).append(numbers)
    for each in seen.values():
        name = next(iter(each[0]))
        if name == "dash_speed":  # a press that made no dash may see the tail of the last one
            fastest = max(one[name] for one in each)
            each = [max((one for one in each if one[name] > 0.9 * fastest), key=lambda one: one["dash_time"])]
        yield Term(name, [{key: float(np.median([one[key] for one in each])) for key in each[0]}])


def _wall_jump(steps: TraceSteps, first: int, _: int) -> Changes:
    last = first + steps.window(steps.top_speed(steps.x)) - 1
    vx, vy = (abs(steps.speed_over(places, first, last)) for places in (steps.x, steps.y))
    return {"wall_jump_vy": vy, "wall_jump_vx": vx}


def _slide(steps: TraceSteps, first: int, last: int) -> Changes:
    lowest = first + int(steps.y[first : last + 1].argmin())
    against = min(lowest, first + int(np.isclose(steps.x[first : last + 1], steps.x[first], 1e-5).sum()) - 1)
    speed = -steps.speed_over(steps.y, (first + against) // 2, against)
    return {"wall_slide_speed": speed} if speed > 0 else {}


def _climb(steps: TraceSteps, first: int, last: int) -> Changes:
    return {"climb_speed": abs(steps.speed_over(steps.y, first, last))}


def _dash(steps: TraceSteps, first: int, last: int) -> Changes:
    """The first stretch at one speed after the press, if that is faster than a run. Some presses make no dash."""
    rows = slice(first, last + 1)
    vx, vy, soon = steps.speeds(steps.x)[rows], steps.speeds(steps.y)[rows], steps.may_start_dash[rows]
    noise = 1.5 * steps.blur(1)
    is_aimed = np.zeros(len(vx), np.bool_) if steps.trace.climb is None else steps.trace.climb[steps.rows[first]] != 0
    speeds = np.where(is_aimed | (np.abs(vy) <= noise), np.hypot(vx, vy), 0)
    speed = float(speeds[soon].max())
    if speed < 1.1 * steps.top_speed(steps.x) * (not steps.after_dash[steps.speeds(steps.x) != 0].all()) + noise:
        return {}
    start, end = (first + each for each in true_ranges(np.abs(speeds - speed) <= 0.01 * speed + 2 * noise)[0])
    if is_aimed.any() and not (
        end > start and np.ptp(vy[start - first : end - first + 1]) <= 0.001 * speed + 2 * noise
    ):
        return {}  # it is only the jump's own speed, under gravity
    seconds, delay = steps.seconds(start, end), float(steps.t[start - 1] - steps.t[first - 1])
    speed = float(speeds[start - first : end - first + 1].mean())
    return {"dash_speed": speed, "dash_time": seconds - steps.usual_h / 4, "dash_delay": 0.75 * delay} if speed else {}


_READERS = {"wall": _wall_jump, "slide": _slide, "climb": _climb, "dash": _dash}
