"""From traces to the simplest profile and loop that explain them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from hangtime.physics.fitting.comparison import TraceComparison
from hangtime.physics.fitting.dataset import Dataset
from hangtime.physics.fitting.findings import findings_of
from hangtime.physics.fitting.prediction import Guess, Predictor, has_room_to_search
from hangtime.physics.fitting.reading.ticks import USUAL_RATES, is_hidden
from hangtime.physics.fitting.reading.trace import Trace
from hangtime.physics.fitting.reading.trace_reading import MoveReading
from hangtime.physics.fitting.results import Fit, FittedProfile
from hangtime.physics.fitting.search.base_loop import under_base_loop
from hangtime.physics.fitting.search.moves import with_moves
from hangtime.physics.fitting.search.selection import ModelSearch
from hangtime.physics.fitting.search.simplifying import simplified
from hangtime.physics.fitting.search.terms import DT_BUGS, LOOP_FIELDS, first_params
from hangtime.physics.fitting.undetermined import states_the_tick, undetermined_in, unseen_in
from hangtime.physics.fitting.undetermined_moves import undetermined_moves
from hangtime.physics.model.engines import ENGINES, resolve_loop
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.model.profiles import Jump
from hangtime.physics.stepping.budget import Budget

_SAMPLE_FRAMES = 7000
_PATIENCE = 1000  # predictions. A game that can be explained is seldom astray for a fifth of these
_BEYOND_A_TICK = 50  # percent: an error that no hidden tick accounts for
_MOST_METRES, _MOST_GRAVITY = 12, 150  # of a jump's height, and in m/s², in a game that measures in metres
_MISMATCH = "The fit did not match, so its profile would not predict the build. Mend the findings, and record again."
_TICK_HIDDEN = (
    "The profile needs a loop of its own, and these traces do not show whether it has a fixed tick. Name the `engine`, "
    "give a `tick_rate` (0 for none), or add a trace at another frame rate."
)


def fit(
    kind: str,
    traces: Sequence[Trace],
    params: Mapping[str, Any] | None = None,
    loop: Mapping[str, Any] | None = None,
    budget: Budget | None = None,
    base_loop: Mapping[str, Any] | None = None,
) -> Fit:
    """`params` and `loop` are what is known, and are kept. So are the fields that an `engine` sets, but for its tick.

    `base_loop` is the loop in use, of which the fit changes only what the traces settle.
    """
    params, loop, budget = params or {}, loop or {}, budget or Budget()
    search, simplest = _simplest(kind, traces, params, loop, budget)
    data = search.data
    hides_tick = data.has_one_frame_length and not data.tick_rate and not states_the_tick(loop)
    guess = simplest
    if (base_loop is not None or hides_tick) and not simplest.dt_bugs:
        base = base_loop or {}
        if loop.get("engine", engine := base.get("engine", "custom")) != engine:
            base = {"engine": loop["engine"]}
        guess = under_base_loop(ModelSearch(search.predictor, {*params, *loop}), simplest, base)
        guess = simplified(ModelSearch(search.predictor, {*search.known, *LOOP_FIELDS}), guess)

    undetermined, predictor = undetermined_in(search, guess, simplest, base_loop or {}), search.predictor
    if data.has_moves:
        predictor = Predictor(data.with_moves(budget), budget)
        predictor.take_over_from(search.predictor)
        guess = with_moves(search.predictor, ModelSearch(predictor, search.known), guess)
        undetermined = [each for each in undetermined if each.name not in guess.params.keys() - simplest.params.keys()]
        if not predictor.given_up:
            undetermined += [each for each in undetermined_moves(predictor, guess) if each.name not in params]

    comparison = TraceComparison(predictor, guess)
    findings, summary = findings_of(predictor, guess, comparison, [*params, *loop]), comparison.summary()
    summary["matched"] = not findings
    says_nothing = hides_tick and base_loop is None and not guess.loop
    objection = _MISMATCH if findings else None
    if not findings and hides_tick and not states_the_tick(guess.loop) and guess.loop != (base_loop or {}):
        objection = _TICK_HIDDEN
    return Fit(
        **summary,
        profile=FittedProfile(kind, dict(guess.params), None if says_nothing else dict(guess.loop)),
        objection=objection,
        unit=_unit_of(data, guess),
        findings=findings,
        undetermined=sorted(undetermined, key=lambda each: not each.matters),
        unseen=unseen_in(predictor.data, guess, undetermined),
    )


def _simplest(
    kind: str, traces: Sequence[Trace], params: Mapping[str, Any], loop: Mapping[str, Any], budget: Budget
) -> tuple[ModelSearch, Guess]:
    """A tick rate and `round_move` change how a trace is read, so each possible one gets a search of its own."""
    plain = MoveReading(False, bool(params.get("wall_jump_vx") or params.get("wall_jump_vy")))
    data = Dataset(kind, traces, budget, resolve_loop(loop), plain)

    def read(known: Mapping[str, Any]) -> Dataset:
        return data if known == loop else Dataset(kind, traces, budget, resolve_loop(known), plain)

    def searched(known: Mapping[str, Any], as_read: Dataset) -> tuple[ModelSearch, Guess, TraceComparison]:
        predictor = Predictor(as_read, budget, _PATIENCE)
        search, guess = _searched(predictor, params, known)
        # With a margin, a move that the game did not round could pass for one that it did.
        return search, guess, TraceComparison(predictor, guess, margin=0.0)

    known, *others = _loops_to_try(data, loop)
    search, guess, comparison = searched(known, read(known))
    is_exact = not guess.dt_bugs and np.abs(comparison.residuals).max() < 0.25  # of a pixel
    may_round = "round_move" not in loop and all(reading.may_round_moves for reading in data.readings)
    if may_round and not is_exact and has_room_to_search(budget):
        rounded = searched(rounding := {**known, "round_move": True}, read(rounding))
        if rounded[2].error_percent < comparison.error_percent and rounded[2].differs.sum() <= comparison.differs.sum():
            search, guess, comparison = rounded
    is_near = not search.predictor.given_up and comparison.error_percent < _BEYOND_A_TICK
    # A rate at which most flights are left out would match too easily.
    for each in others if comparison.differs.any() and is_near else ():
        if not has_room_to_search(budget) or 2 * len((as_read := read(each)).flights) < len(search.data.flights):
            continue
        if not (other := searched(each, as_read))[2].differs.any():
            return other[:2]
    return search, guess


def _searched(predictor: Predictor, params: Mapping[str, Any], loop: Mapping[str, Any]) -> tuple[ModelSearch, Guess]:
    predictor.data.require_flights()
    known = {*params, *loop, *ENGINES[loop.get("engine", "custom")].loop}
    search, first = ModelSearch(predictor, known), _first_guess(predictor.data, params, loop, known)
    predictor.expect_a_search(first)
    guess = simplified(search, _explain(search, first))
    if guess.dt_bugs and TraceComparison(predictor, guess).explains_one_trace_alone:  # two games, not a bug
        search = ModelSearch(predictor, known | {f"bug:{name}" for name in DT_BUGS})
        guess = simplified(search, _explain(search, first))
    return search, guess


def _loops_to_try(data: Dataset, loop: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """An engine's tick rate is only its default. Rows of one length may be the ticks, or frames of several each."""
    if "tick_rate" in loop:
        return [loop]
    usual, traces = resolve_loop(loop).tick_rate, data.traces
    if data.tick_rate and not is_hidden(data.tick_rate, traces):
        rates = [data.tick_rate if usual else 0]
    else:
        rates = [usual] if not (usual and data.steady_rate) or is_hidden(usual, traces) else []
        rates += [data.steady_rate] if usual and data.steady_rate else []
        rates += [rate for rate in USUAL_RATES if is_hidden(rate, traces)][:2]
    return [loop if rate == usual else {**loop, "tick_rate": rate} for rate in dict.fromkeys(rates)]


def _unit_of(data: Dataset, guess: Guess) -> str | None:
    gravity = guess.params["gravity" if data.is_shot else "gravity_up"]
    jumps_high = not data.is_shot and max(map(data.height, data.flights)) > _MOST_METRES
    if gravity <= _MOST_GRAVITY and not jumps_high:
        return None
    return "cm" if guess.loop.get("engine") == "unreal" else "px"


def _explain(search: ModelSearch, guess: Guess) -> Guess:
    """A long dataset is searched on a sample. The whole then refines the numbers, and adds any term still needed."""
    data, budget = search.data, search.predictor.budget
    if len(data) < 1.5 * _SAMPLE_FRAMES:
        return search.explain(guess)
    share = _SAMPLE_FRAMES // len(data.readings)
    parts = [
        each.trace.part(max(0, each.flights[0].first - share // 10), share) for each in data.readings if each.flights
    ]
    sample = Dataset(
        data.kind, parts, budget, Loop(tick_rate=data.tick_rate, round_move=data.rounds_moves), data.move_reading
    )
    if not sample.flights or sample.is_aimed != data.is_aimed:
        return search.explain(guess)
    predictor = Predictor(sample, budget, _PATIENCE)
    found = ModelSearch(predictor, search.known).explain(replace(guess, script=sample.script))
    search.predictor.take_over_from(predictor)
    guess = replace(found, script=data.script, phases=())
    if predictor.score(found).is_close:
        return search.extend(guess)
    return search.fitter.refit(guess, list(data.parts))[0]


def _first_guess(data: Dataset, params: Mapping[str, Any], loop: Mapping[str, Any], known: set[str]) -> Guess:
    seen = first_params(data)
    if not data.is_shot and (params.get("steering") == "proportional" or params.get("run_jump_bonus")):
        seen.setdefault("run_speed", seen["v0"])  # they need one, even if the body never runs
    if air_jumps := max(each.air_jumps for each in data.flights):
        seen["air_jumps"] = min(air_jumps, int(parameters_of(Jump)["air_jumps"].maximum))
    ticks = {"tick_rate": data.tick_rate} if data.tick_rate and "tick_rate" not in known else {}
    return Guess({**seen, **params}, {**ticks, **loop}, data.script)
