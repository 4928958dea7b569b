"""From a failing profile to the nearest that passes. Nearness is the root of the summed squares of relative changes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any

from hangtime.errors import Fault, Invalid, TooMuchWork, did_you_mean, first_few
from hangtime.judging.documents import Document
from hangtime.judging.levels.errands import play_ahead
from hangtime.judging.levels.searching import Searcher, Unsearched
from hangtime.judging.mending.demands import Demand, demands_of
from hangtime.judging.mending.nearest import FARTHEST, LEAST_SHARE, Nearest
from hangtime.judging.tunings import Tuning
from hangtime.physics.jit import Floats
from hangtime.physics.model.parameters import parameters_of
from hangtime.physics.stepping.budget import Budget

DIGITS = 5
STEPS_TO_IMPROVE = 30_000_000  # on a mend that has been found
STEPS_TO_FIND = 150_000_000  # after each parameter has been tried alone

Follow = Callable[[str, Document], dict[str, Document]]  # a base's variants, as they would become. Raises Invalid


@dataclass(frozen=True)
class Mend:
    found: bool
    params: Annotated[dict[str, Any], "All of them, ready to save. Unchanged if none was found, or none was needed."]
    changes: Annotated[dict[str, float], "Each changed parameter's change, in percent."]
    blocking: Annotated[list[str], "If none was found, what conflicts: a check, `level/goal` or `variant: check`."]
    detail: str


def mend(
    tuning: Tuning, free: Sequence[str], searcher: Searcher, budget: Budget, follow: Follow = lambda _name, _base: {}
) -> Mend:
    """The tuning's first profile is mended. The rest are its variants, which must keep whatever they pass.

    What only they fail is mended once the profile itself passes, so that a broken variant cannot hold it back.
    """
    (own, _), *variants = tuning.subjects
    document, stored = own.document, {each.name: each.document for each, _ in variants}
    if faults := list(_objections(document, free)):
        raise Invalid.listing(faults)

    def label(demand: Demand) -> str:
        return f"{demand.profile}: " * (demand.profile in stored) + demand.name

    play_ahead(searcher, tuning.plays.values(), tuning.rates, "losses")
    is_met = dict(_judged(demands_of(tuning, searcher, budget), stored | {own.name: document}))
    failing = [each for each, met in is_met.items() if not met]
    own_fails = any(each.profile == own.name for each in failing)
    put_off = {each: f"`{label(each)}`" for each in failing if own_fails and each.profile != own.name}
    demands = [each for each in is_met if each not in put_off]
    left_out = "".join(f" {each.detail}" for each in searcher.unsearched.values())
    if put_off:
        unmended = first_few(list(dict.fromkeys(put_off.values())), most=10)
        left_out = f" What they failed was left out: {unmended}. Mend again for that.{left_out}"
    if not demands:
        detail = "This profile has no checks and no level's goals, so there is nothing to mend. Give it some."
        detail = left_out.strip() or detail
        raise Invalid.at("/profile", detail, code="nothing_to_mend")

    @cache
    def candidate(shares: tuple[float, ...]) -> dict[str, Document]:
        """Empty if that could not be saved."""
        try:
            changed = _changed(document, free, shares)
            return {own.name: changed} | follow(own.name, changed)
        except Invalid:
            return {}

    def test(demand: Demand, point: Floats) -> bool:
        family = candidate(tuple(point.tolist()))
        return bool(family) and demand.is_met(family[demand.profile])

    def prepare(some: Sequence[Demand], point: Floats) -> None:
        family = candidate(tuple(point.tolist()))
        makers = {each.errand: each.profile for each in some if each.errand and family}
        searcher.send_ahead(errand(family[profile]) for errand, profile in makers.items())

    if not failing:
        return Mend(True, document.params, {}, [], f"Every check and goal passes already.{left_out}")
    search = Nearest({each: is_met[each] for each in demands}, test, prepare, len(free))
    _look(search, budget, searcher.budget)
    if search.best is None:
        conflict = set(search.conflict())
        blocking = list(dict.fromkeys(label(each) for each in demands if each in conflict))
        return Mend(False, document.params, {}, blocking, _why_not(free, blocking))

    mended = candidate(tuple(search.best.tolist()))[own.name]
    before, after = vars(document.profile), vars(mended.profile)
    changes = {name: 100 * (after[name] / before[name] - 1) for name in free if after[name] != before[name]}
    listed = ", ".join(f"{name} {after[name]:g} ({percent:+.3g}%)" for name, percent in changes.items())
    kept = " Its variants keep all that they pass." if stored else ""
    return Mend(True, mended.params, changes, [], f"Every check and goal passes with {listed}.{kept}{left_out}")


def _judged(demands: Iterable[Demand], documents: Mapping[str, Document]) -> Iterator[tuple[Demand, bool]]:
    """A level that cannot be searched at all must not stop the rest from being mended."""
    for demand in demands:
        try:
            yield demand, demand.is_met(documents[demand.profile])
        except Unsearched as error:
            if error.may_fit:
                raise


def _look(search: Nearest[Demand], budget: Budget, for_levels: Budget) -> None:
    """Each parameter alone, which must fit the budget until a mend is found, and then mixtures for a while."""
    budget.foresee(len(search.axes))
    try:
        for axis in sorted(search.axes, key=search.promise):
            budget.go_on_to("Trying each parameter alone")
            search.look_along(axis)
    except TooMuchWork:
        if search.best is None:
            raise
        return
    # What is left over must pay for naming the conflict.
    steps = STEPS_TO_FIND if search.best is None else STEPS_TO_IMPROVE
    stops = [(each, max(each.left - steps, each.left // 2)) for each in (budget, for_levels)]
    with suppress(TooMuchWork):
        for ray in search.mixtures():
            if any(each.left < stop_at for each, stop_at in stops):
                break
            budget.go_on_to("Trying mixtures of the parameters", 0)
            search.look_along(ray)


def _changed(document: Document, free: Sequence[str], shares: tuple[float, ...]) -> Document:
    """Raises Invalid if that could not be saved."""
    values, described = vars(document.profile), parameters_of(type(document.profile))
    moved = {
        name: float(f"{values[name] * (1 + share):.{DIGITS}g}")
        for name, share in zip(free, shares, strict=True)
        if share
    }
    if objection := next(filter(None, (described[name].objection(value) for name, value in moved.items())), None):
        raise Invalid(objection)
    changed = replace(document, params=document.params | moved)
    changed.require_flyable()
    return changed


def _objections(document: Document, free: Sequence[str]) -> Iterator[Fault]:
    described = parameters_of(type(document.profile))
    for index, name in enumerate(free):
        if name not in described:
            detail = f"A {document.kind} has no parameter `{name}`. {did_you_mean(name, described)}"
        elif name in free[:index]:
            detail = f"`{name}` is listed twice. List it once."
        elif described[name].value_type is not float:
            detail = f"`{name}` cannot change by a share. Set it yourself, and leave it out of `free`."
        elif not getattr(document.profile, name):
            detail = f"`{name}` is 0, so it cannot change by a share. Give it a value first, or leave it out."
        else:
            continue
        yield Fault(f"/free/{index}", detail)


def _why_not(free: Sequence[str], blocking: Sequence[str]) -> str:
    names, tried = first_few([f"`{name}`" for name in blocking], most=10), ", ".join(free)
    return (
        f"The search found no change of {tried}, from {LEAST_SHARE:g} to {1 + FARTHEST:g} times, that passes "
        f"{'all of ' * (len(blocking) > 1)}{names}. Free another parameter, or change what is asked."
    )
