"""Stepwise model selection: add the term that lowers the cost most, then drop each that is no longer needed."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from hangtime.physics.fitting.dataset import PARAMETER_COST, Score
from hangtime.physics.fitting.prediction import TIE, Guess, Predictor
from hangtime.physics.fitting.search.ceilings import with_ceilings
from hangtime.physics.fitting.search.least_squares import ParameterFitter
from hangtime.physics.fitting.search.terms import (
    APEX_GRAVITIES,
    APEX_SCALES,
    NO_AIR_CONTROL,
    ORDERS,
    Changes,
    Term,
    changed,
    parts_moved_by,
    reordered,
    settings_of,
    terms_for,
    usual_models,
)
from hangtime.physics.fitting.search.tie_breaking import at_ties, break_ties, steady_steps

ESSENTIAL = (  # never pruned
    *("v0", "gravity_up", "gravity", "angle_deg", "run_speed", "air_jumps", "apex_threshold"),
    *("wall_jump_vy", "dash_speed", "dash_time"),
)
_WORK_PER_PART = 40_000_000  # steps, after which a search settles for what it has
_MOST_ADDITIONS = 20
_NEAR_A_TIE = 0.01  # of a speed: how far from a tie least squares can end, when flights fall on both sides of it


@dataclass(frozen=True)
class Attempt:
    name: str
    guess: Guess
    score: Score
    gain: float  # the cost saved; 0 if that is not worth a parameter


class ModelSearch:
    def __init__(self, predictor: Predictor, known: Collection[str]) -> None:
        self.predictor, self.data, self.known = predictor, predictor.data, known
        self.fitter = ParameterFitter(predictor, known)
        self._work_limit = _WORK_PER_PART

    def explain(self, guess: Guess) -> Guess:
        parts = list(self.data.parts)
        guess = plainest = self.fitter.refit(guess, parts, thorough=True)[0]
        for part in parts:
            guess = self._start_usual(guess, part)
        guess = self._try_other_orders(self._improve(self._try_round_numbers(guess), self._add_terms))
        if not self.predictor.score(guess).is_complete:  # again, since the fit of each axis affects the other
            guess = self._try_a_float_after_the_top(plainest, guess)
            guess = self._improve(self._try_round_numbers(guess), self._add_terms, self._swap_terms)
            guess = self._try_round_numbers(guess)
        return self._polish(self._try_no_air_control(self._try_a_low_ceiling(guess)))

    def settle_inputs(self, guess: Guess) -> Guess:
        """Works out what the traces do not record, for parameters that stay as they are."""
        for _ in range(2):
            guess = break_ties(self.predictor, self.fitter.refit(guess, list(self.data.parts), only=())[0])
            guess = with_ceilings(self.predictor, guess)
        return guess

    def extend(self, guess: Guess) -> Guess:
        """Fits a guess that explains a sample to the whole dataset, and adds terms if it needs them."""
        guess, score = self.fitter.refit(guess, list(self.data.parts), thorough=True)
        return guess if score.is_complete else self._improve(guess, self._add_terms)

    def attempt(
        self, guess: Guess, term: Term, only: Collection[str] | None = None, thorough: bool = False
    ) -> Attempt | None:
        """The guess with this term added and fitted, from the best of its starts. None if it does not apply."""
        parts, best = parts_moved_by(self.data, guess, term.name), None
        for start in term.starts if parts else ():
            trial, score = self.fitter.refit(self._changed(guess, start), parts, thorough, only)
            if best is None or score.cost < best[1].cost - 1:
                best = trial, score
            if score.is_complete:
                break
        if best is None:
            return None
        before = self.predictor.score(guess, *parts)
        return Attempt(term.name, *best, before.cost - best[1].cost if best[1].beats(before) else 0.0)

    def open_terms(self, guess: Guess) -> list[Term]:
        taken = {*self.known, *guess.params, *(f"bug:{name}" for name in guess.dt_bugs)}
        return [each for each in terms_for(self.data, guess) if each.name not in taken]

    def prune(self, guess: Guess, keep: str = "") -> Guess:
        """Drops each term that the fit can do without. The rarest goes first, so the commoner of two stays."""
        terms = terms_for(self.data, guess)
        order, common = [each.name for each in terms], {each.name for each in terms if each.is_common}
        for name in sorted(self.optional(guess), key=lambda name: -order.index(name) if name in order else -len(order)):
            moved = parts_moved_by(self.data, guess, name)
            if name == keep or name not in settings_of(guess) or not moved:
                continue
            score = self.predictor.score(guess, *moved)
            simpler, found = self.fitter.refit(changed(guess, self.without(guess, name)), moved)
            if score.cost + PARAMETER_COST < found.cost < 1.5 * score.cost + 20 * len(found.costs):
                simpler = self._polish(simpler, moved)
                found = self.predictor.score(simpler, *moved)
            if not _is_missed(score, found, name in common):
                guess = simpler
        return guess

    def _improve(self, guess: Guess, *ways: Callable[[Guess, str], Guess]) -> Guess:
        for part in self.data.parts:
            self._work_limit = self.predictor.work + _WORK_PER_PART
            for way in ways:
                guess = way(guess, part)
        return self.prune(self._polish(guess))

    def _changed(self, guess: Guess, changes: Changes) -> Guess:
        return changed(guess, {name: value for name, value in changes.items() if name not in self.known})

    def _start_usual(self, guess: Guess, part: str) -> Guess:
        """Starts from the best of `usual_models`. A dt bug is looked for first, since none of them fits with one."""
        score = self.predictor.score(guess, part)
        if score.is_complete:
            return guess
        dt_bugs = [each for each in self._terms(guess, part) if each.name.startswith("bug:")]
        likeliest = max(self._attempts(guess, part, dt_bugs), key=lambda each: each.gain, default=None)
        starts = [guess, likeliest.guess] if likeliest and likeliest.gain > 0.1 * score.cost else [guess]
        starts = [each.with_script("move", self.data.script.move) for each in starts]  # undo `refine_moves`
        attempts = [self.attempt(each, usual_models(self.data, each, part), thorough=True) for each in starts]
        best = min(filter(None, attempts), key=lambda each: each.score.cost)
        return self.fitter.basin_hop(best.guess, part) if best.score.beats(score) else guess

    def _terms(self, guess: Guess, part: str) -> list[Term]:
        """The terms that affect this part, even those that the guess has: they may do better from a new start."""
        terms = [each for each in terms_for(self.data, guess) if each.name not in self.known]
        return [each for each in terms if part in parts_moved_by(self.data, guess, each.name)]

    def _polish(self, guess: Guess, parts: Sequence[str] = ()) -> Guess:
        for part in parts or self.data.parts:
            guess = self.fitter.basin_hop(self.fitter.refit(guess, [part], thorough=True)[0], part)
        return guess

    def _try_other_orders(self, guess: Guess) -> Guess:
        """Tries each other integrator and `jump_order`, since extra parameters may be making up for a wrong one."""
        best, least = guess, self.predictor.score(guess)
        for term in self.open_terms(guess) if least.explained.any() else ():
            if term.name not in ORDERS or self.predictor.is_spent():
                continue
            changes = dict.fromkeys({*ORDERS, "substeps"} - set(self.known)) | {term.name: term.starts[0][term.name]}
            start = self._changed(guess, reordered(self.data, guess, changes))
            other, score = self.fitter.refit(start, list(self.data.parts), thorough=True)
            if not least.is_complete:
                other = self._polish(other)
                score = self.predictor.score(other)
            if score.cost < 1.5 * least.cost + len(score.costs) * 20:
                other = self.prune(other, keep=term.name)
                score, spared = self.predictor.score(other), len(best.params) - len(other.params)
                allowed = least.cost + PARAMETER_COST * (spared or -1)
                if score.explained.sum() >= least.explained.sum() and score.cost < allowed:
                    best, least = other, score
        return best

    def try_ties(self, guess: Guess, part: str) -> Guess:
        """Lets each flight take its own side of a near tie. If they fall on both sides, no one value fits them all."""
        score = self.predictor.score(guess, part)
        if score.is_complete or not steady_steps(self.data, guess):
            return guess
        if not (tied := break_ties(self.predictor, guess, part, width=_NEAR_A_TIE)).script.tie_bias.any():
            return guess
        for width in (_NEAR_A_TIE, TIE):
            tied = break_ties(self.predictor, self.fitter.refit(tied, [part], thorough=True)[0], part, width=width)
        return tied if self.predictor.score(tied, part).beats(score) else guess

    def _try_round_numbers(self, guess: Guess) -> Guess:
        """Tries round values that make ties. With several in a flight, the fit can end too far off for `try_ties`."""
        if self.data.is_shot or (score := self.predictor.score(guess, "y")).is_complete:
            return guess
        for changes in at_ties(self.data, guess, self.fitter.free(guess, "y")):
            if score.is_complete or self.predictor.is_spent("y"):
                break
            tied = break_ties(self.predictor, guess.with_params(changes), "y")
            if (found := self.predictor.score(tied, "y")).beats(score):
                guess, score = tied, found
        return guess

    def _try_a_float_after_the_top(self, plainest: Guess, guess: Guess) -> Guess:
        """Starts again with less gravity at the start of the fall alone. Floating on both sides is a local minimum."""
        if "apex_gravity_scale" not in guess.params or (score := self.predictor.score(guess, "y")).is_complete:
            return guess
        dropped = dict.fromkeys(["sustain_time", "drag", *APEX_GRAVITIES])
        rise = {name: plainest.params[name] for name in ("v0", "gravity_up")}
        starts = [
            dropped | rise | {"apex_fall_scale": 0.7, "apex_threshold": share * rise["v0"]} for share in (0.3, 0.6)
        ]
        trial = self.attempt(guess, Term("apex_fall_scale", starts), thorough=True)
        other = self.fitter.basin_hop(trial.guess, "y") if trial else guess
        return other if self.predictor.score(other, "y").cost < score.cost else guess

    def _try_no_air_control(self, guess: Guess) -> Guess:
        """In place of steering in the air that was fitted down to almost nothing."""
        accel = guess.params.get("air_accel", 0)
        if not 0 < accel < 0.1 * guess.params.get("run_speed", 0) or {*NO_AIR_CONTROL} & {*self.known}:
            return guess
        other = changed(guess, NO_AIR_CONTROL)
        return other if self.predictor.score(other).is_no_worse_than(self.predictor.score(guess)) else guess

    def _try_a_low_ceiling(self, guess: Guess) -> Guess:
        """Tries a ceiling over every jump in place of more gravity near the apex, which looks alike and is rarer."""
        if not any(guess.params.get(name, 1) > 1 for name in APEX_GRAVITIES):
            return guess
        plain = with_ceilings(self.predictor, self._changed(guess, dict.fromkeys(APEX_GRAVITIES)))
        plain, score = self.fitter.refit(plain, ["y"], thorough=True)
        if not any(name in plain.params for name in APEX_SCALES):
            plain = self._changed(plain, {"apex_threshold": None})
        return plain if score.is_complete else guess

    def _is_out_of_work(self, part: str) -> bool:
        return self.predictor.work > self._work_limit or self.predictor.is_spent(part)

    def optional(self, guess: Guess) -> list[str]:
        return [name for name in settings_of(guess) if name not in self.known and name not in ESSENTIAL]

    def without(self, guess: Guess, name: str) -> Changes:
        gone = {name}
        if name in APEX_SCALES and not any(each in guess.params for each in APEX_SCALES if each != name):
            gone.add("apex_threshold")
        if name == "tick_rate":
            gone.add("interpolate")
        return dict.fromkeys(gone - set(self.known))

    def _add_terms(self, guess: Guess, part: str, barred: Collection[str] = ()) -> Guess:
        for added in range(_MOST_ADDITIONS):
            guess = self.try_ties(guess, part)
            guess = with_ceilings(self.predictor, guess) if part == "y" else guess
            score = self.predictor.score(guess, part)
            if score.is_complete or self._is_out_of_work(part):
                break
            trial = self._best_addition(guess, part, score, () if added else barred)
            grown = trial.guess if trial else guess
            for each in parts_moved_by(self.data, grown, trial.name) if trial else [part]:
                grown = self.fitter.refit(grown, [each], thorough=True)[0]
            grown = self.fitter.basin_hop(grown, part)
            if not trial and not self.predictor.score(grown, part).beats(score):
                return grown
            guess = grown
        return guess

    def _best_addition(self, guess: Guess, part: str, score: Score, barred: Collection[str]) -> Attempt | None:
        terms = [each for each in self._terms(guess, part) if each.name not in barred]
        attempts: list[Attempt] = []
        for is_common in (True, False):
            for trial in self._attempts(guess, part, [each for each in terms if each.is_common == is_common]):
                if trial.score.is_complete:
                    return trial
                attempts.append(trial)
            if any(each.gain > 0.1 * score.cost for each in attempts):
                break
        most = max((each.gain for each in attempts), default=0)
        return next((each for each in attempts if each.gain >= 0.95 * most), None)

    def _attempts(self, guess: Guess, part: str, terms: Sequence[Term]) -> Iterator[Attempt]:
        for term in terms:
            if not self._is_out_of_work(part) and (trial := self.attempt(guess, term)) and trial.gain:
                yield trial

    def _swap_terms(self, guess: Guess, part: str) -> Guess:
        """Drops each term in turn and adds others, since an early one may be a poor stand-in for the right one."""
        score = self.predictor.score(guess, part)
        for name in self.optional(guess):
            if score.is_complete or self._is_out_of_work(part):
                break
            if name in settings_of(guess) and part in (moved := parts_moved_by(self.data, guess, name)):
                other = self.fitter.refit(changed(guess, self.without(guess, name)), moved, thorough=True)[0]
                other = self._add_terms(other, part, barred=[name])
                if (found := self.predictor.score(other, part)).beats(score):
                    guess, score = other, found
        return guess


def _is_missed(score: Score, without: Score, is_common: bool) -> bool:
    """Whether a term is needed. If the traces are unexplained, any term helps a little, so it must help a lot."""
    loss = without.cost - score.cost
    if score.is_complete:
        return loss > PARAMETER_COST and not without.is_complete
    return score.beats(without) and (
        loss > (0.15 if is_common else 0.8) * score.cost or score.explained.sum() > without.explained.sum()
    )
