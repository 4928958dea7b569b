"""Does a build do what a profile says? If not, which number is most likely wrong?"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from hangtime.physics.exact.moves import has_wall_jump
from hangtime.physics.fitting.comparison import TraceComparison
from hangtime.physics.fitting.dataset import Dataset
from hangtime.physics.fitting.prediction import Guess, Predictor
from hangtime.physics.fitting.reading.trace import Trace
from hangtime.physics.fitting.reading.trace_reading import MoveReading
from hangtime.physics.fitting.results import Suspect, Verification
from hangtime.physics.fitting.search.moves import scannable, scanned, seen_moves
from hangtime.physics.fitting.search.selection import Attempt, ModelSearch
from hangtime.physics.fitting.search.terms import DT_BUGS, Term, first_params, settings_of, terms_for
from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.parameters import non_defaults_of, significant, values_of
from hangtime.physics.model.profiles import Jump, Profile, build_profile
from hangtime.physics.stepping.budget import Budget

_LONGEST_BUFFER = 0.2  # s before a landing, within which a press may be buffered and make no air jump
_SWITCHES = (("wall_jump_vy", "wall_jump_vx"), ("wall_slide_speed",), ("dash_speed",), ("air_control",))  # of each move
_MOST_SUSPECTS = 5
_MOST_WRONG_AT_ONCE = 4


def verify(profile: Profile, loop: Loop, traces: Sequence[Trace], budget: Budget | None = None) -> Verification:
    budget = budget or Budget()
    reading = MoveReading(expects_wall_jumps=isinstance(profile, Jump) and has_wall_jump(profile))
    data = Dataset(profile.kind, traces, budget, loop, reading)
    data.require_flights()
    search = ModelSearch(Predictor(data, budget), known=())
    # Defaults are left out, so that a parameter that follows another still does when that one is fitted.
    fields = {name: value for name, value in non_defaults_of(loop).items() if name != "engine"}
    guess = Guess(non_defaults_of(profile), fields, data.script)
    search.predictor.expect_a_search(guess)
    guess = search.settle_inputs(guess)

    comparison, allowed = TraceComparison(search.predictor, guess), guess.params.get("air_jumps", 0)
    row, seen = min(_other_air_jumps(data, allowed), default=(None, allowed))
    suspects = [Suspect("air_jumps", allowed, seen)] if seen != allowed else []
    if comparison.first_row is not None:
        suspects += _suspects(search, guess)
    return Verification(**comparison.summary(row), suspects=suspects[:_MOST_SUSPECTS])


def _other_air_jumps(data: Dataset, allowed: int) -> Iterator[tuple[int, int]]:
    """Rows with one air jump too many, or a press that should have made one; each with the count that it shows."""
    for flight in data.plain_flights if not data.is_shot else ():
        at = data.trace_at(flight.first)
        button, offset = data.traces[at].jump, int(data.offsets[at])
        if flight.air_jumps > allowed:
            yield flight.first, max(each.air_jumps for each in data.flights)
        elif flight.air_jumps < allowed and button is not None:
            end = int(np.searchsorted(data.t, data.t[flight.last] - _LONGEST_BUFFER))
            presses = np.flatnonzero(np.diff(button[flight.first - offset : max(0, end - offset)].astype(int)) > 0)
            if len(presses):
                yield flight.first + 1 + int(presses[0]), flight.air_jumps


def _suspects(search: ModelSearch, guess: Guess) -> list[Suspect]:
    """The one change that helps most, then the next on top of that; and then changes that would do instead."""
    chosen: list[Attempt] = []
    rivals: list[Attempt] = []
    mended = guess
    while len(chosen) < _MOST_WRONG_AT_ONCE and TraceComparison(search.predictor, mended).first_row is not None:
        taken = {each.name for each in chosen}
        attempts = [each for each in _single_changes(search, mended, taken) if each.gain]
        if not attempts:
            break
        most = max(each.gain for each in attempts)
        best = next(each for each in attempts if each.gain >= 0.97 * most)
        rivals += [each for each in attempts if each is not best and each.gain > 0.5 * most and not chosen]
        chosen.append(best)
        mended = search.fitter.refit(best.guess, list(search.data.parts), True, only={*taken, best.name})[0]

    expected, found = _resolved(search.data.kind, guess), dict[str, Suspect]()
    ranked = [(each.name, mended) for each in chosen]
    ranked += [(each.name, each.guess) for each in sorted(rivals, key=lambda each: -each.gain)]
    for name, other in ranked:
        if name.startswith("bug:"):
            found.setdefault(code := DT_BUGS[name.removeprefix("bug:")], Suspect(code, False, True))
        elif (seen := _short(_resolved(search.data.kind, other)[name])) != _short(expected[name]):
            found.setdefault(name, Suspect(name, expected[name], seen))
    return list(found.values())


def _single_changes(search: ModelSearch, guess: Guess, taken: set[str]) -> Iterator[Attempt]:
    data, params, timed = search.data, guess.params, scannable(guess) if search.data.follows_moves else []
    seen = first_params(data)
    terms = [
        Term(name, [{name: each} for each in (value, seen.get(name, 0.8 * value))])
        for name, value in (seen | dict(params)).items()
        if isinstance(value, float) and name not in timed
    ]
    terms += seen_moves(data)
    terms += [Term(names[0], [dict.fromkeys(names)]) for names in _SWITCHES if params.keys() & names]
    terms += [
        Term(name, [{name: scanned(search.predictor, guess, name).params.get(name)}])
        for name in timed
        if name not in taken
    ]
    removable = ("tick_rate", "steering", "round_move")
    terms += [Term(name, [{name: None}]) for name in settings_of(guess) if name in removable]
    if not guess.loop.get("round_move") and all(reading.may_round_moves for reading in data.readings):
        terms.append(Term("round_move", [{"round_move": True}]))
    for term in terms_for(data, guess):
        if term.name not in params:  # a term may also rescale other parameters, which must stay the profile's here
            starts = [{name: each for name, each in start.items() if name not in params} for start in term.starts]
            terms.append(Term(term.name, starts))
    for term in terms:
        names = {name for start in term.starts for name in start}
        if search.predictor.is_spent():
            return
        if term.name not in taken and (trial := search.attempt(guess, term, only=names)):
            yield trial


def _resolved(kind: str, guess: Guess) -> dict[str, Any]:
    return values_of(build_profile(kind, guess.params)) | values_of(resolve_loop(guess.loop))


def _short(value: Any) -> Any:
    return round(significant(value, 4), 6) if isinstance(value, float) else value
