"""All that the gate asks of a profile, cut into the smallest parts that can be tested alone."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from hangtime.judging.conditions import BATCH_SET_UP
from hangtime.judging.documents import Document
from hangtime.judging.levels.changes import Target, changes_at, is_regression
from hangtime.judging.levels.errands import errand_for
from hangtime.judging.levels.goals import goal_label, unmet_goals
from hangtime.judging.levels.plays import Play
from hangtime.judging.levels.searching import Errand, Searcher
from hangtime.judging.trials import Trial, listed_then_between
from hangtime.judging.tunings import Tuning
from hangtime.physics.model.loop import Loop
from hangtime.physics.stepping.budget import Budget

_ANY_PLATFORM = (0.0, 0.0, 0.0)  # they share one label


class Demand(NamedTuple):
    profile: str
    name: str  # of the check or goal that it is part of
    is_met: Callable[[Document], bool]
    errand: Callable[[Document], Errand] | None = None  # that makes the searches for `is_met`


def demands_of(tuning: Tuning, searcher: Searcher, budget: Budget) -> Iterator[Demand]:
    for revision, loop in tuning.subjects:
        yield from _check_demands(revision.name, revision.document, loop, tuning.rates, budget)
    for play in tuning.plays.values():
        for fps in tuning.rates:
            yield from _level_demands(play, fps, searcher)


def _check_demands(
    name: str, document: Document, loop: Loop, rates: Sequence[float], budget: Budget
) -> Iterator[Demand]:
    """A check with two bounds is two demands, or a search could step right over the room between them."""
    rate_lists = listed_then_between(rates)

    def passes(check: Mapping[str, Any], candidate: Document) -> bool:
        budget.spend(BATCH_SET_UP)
        alone = replace(candidate, checks=[dict(check)])
        return not any(Trial(name, alone, loop, some).failures(budget) for some in rate_lists)

    for check in document.checks:
        for left_out in ("min", "max") if "min" in check and "max" in check else ("",):
            yield Demand(name, check["name"], partial(passes, {key: check[key] for key in check if key != left_out}))


def _level_demands(play: Play, fps: float, searcher: Searcher) -> Iterator[Demand]:
    """Each goal that is demanded and, beside a release, whatever must stay reachable."""
    missed: dict[tuple[object, ...], set[str]] = {}  # by the candidate's parameters

    def holds(label: str, candidate: Document) -> bool:
        if (key := tuple(candidate.params.items())) not in missed:
            missed[key] = {_label(play, each) for each in _missed(replace(play, profile=candidate), fps, searcher)}
        return label not in missed[key]

    def errand(candidate: Document) -> Errand:
        return errand_for(replace(play, profile=candidate), fps, "losses")

    watched = [goal["name"] for goal in play.level.goals] + [_ANY_PLATFORM] if play.released else play.demands
    for label in (_label(play, each) for each in watched):
        yield Demand(play.profile_name, label, partial(holds, label), errand)


def _missed(play: Play, fps: float, searcher: Searcher) -> Iterator[Target]:
    if play.demands:
        yield from unmet_goals(searcher, play, fps)
    for old in play.released:
        yield from filter(partial(is_regression, old, play), changes_at(searcher, old, play, fps, gains=False).lost)


def _label(play: Play, target: Target) -> str:
    return goal_label(play.level_name, target) if isinstance(target, str) else f"the platforms of {play.level_name}"
