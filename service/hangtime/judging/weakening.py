"""What a release asked for and the next no longer does: checks and goals that were dropped or loosened."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hangtime.judging.levels.changes import changes_in
from hangtime.judging.levels.goals import judge_goals
from hangtime.judging.levels.plays import Play
from hangtime.judging.levels.searching import Errand, Searcher
from hangtime.judging.trials import Trial
from hangtime.judging.tunings import Tuning


def former_checks(old: Tuning, new: Tuning) -> Iterator[Trial]:
    """The old checks that the new tuning's own do not repeat: those changed or dropped, and all at a dropped rate."""
    before = {revision.name: revision.document for revision, _ in old.subjects}
    dropped_rates, all_rates = _rates_to_retry(old, new)
    for revision, loop in new.subjects:
        now, was = revision.document, before.get(revision.name)
        if was is None or (was.kind, was.unit) != (now.kind, now.unit):  # its checks would mean something else
            continue
        repeated = [_unnamed(check) for check in now.checks]
        for is_kept, rates in ((True, dropped_rates), (False, all_rates)):
            checks = [check for check in was.checks if (_unnamed(check) in repeated) == is_kept]
            if checks and rates:
                yield Trial(revision.name, replace(now, checks=checks), loop, rates)


class _Pair(NamedTuple):
    """One play of the old tuning, and the same under the new one."""

    was: Play
    now: Play  # in the level as it is now or, if that was deleted, as it was
    is_still_played: bool
    dropped_rates: list[float]
    all_rates: list[float]


def unmet_former_goals(searcher: Searcher, old: Tuning, new: Tuning) -> list[str]:
    """The same for levels: what the old tuning's plays held it to, and the new one's no longer look at."""
    pairs = list(_pairs(old, new))
    searcher.prefetch((pair.now for pair in pairs), _rates_to_retry(old, new)[1])
    searcher.send_ahead(Errand(f"Playing {pair.was.level_name} as it was", partial(_unmet, pair)) for pair in pairs)
    return [each for pair in pairs for each in _unmet(pair, searcher)]


def _unmet(pair: _Pair, searcher: Searcher) -> list[str]:
    with searcher.excusing():
        said = [*_unmet_demands(searcher, pair), *_unseen_losses(searcher, pair)]
        return [f"{pair.was.profile_name}: {each}" for each in said]
    return []


def _pairs(old: Tuning, new: Tuning) -> Iterator[_Pair]:
    levels, rates = {each.name: each.document for each in new.levels}, _rates_to_retry(old, new)
    for key, play in old.plays.items():
        document, loop = new.jumps.get(play.profile_name, (None, play.loop))
        if document and document.unit == play.profile.unit:
            was, level = replace(play, min_slack=new.min_slack), levels.get(play.level_name, play.level)
            now = new.plays.get(key) or replace(was, level=level, profile=document, loop=loop, released=(was,))
            yield _Pair(was, now, key in new.plays, *rates)


def _unmet_demands(searcher: Searcher, pair: _Pair) -> Iterator[str]:
    still_asked = pair.now.demands if pair.is_still_played else {}
    for is_kept, rates in ((False, pair.all_rates), (True, pair.dropped_rates)):
        asked = {goal: must for goal, must in pair.was.demands.items() if (still_asked.get(goal) == must) == is_kept}
        if asked and rates:
            checks = judge_goals(searcher, _demanding(pair.now, pair.was, asked), rates)
            yield from (each.detail for each in checks if each.verdict == "fail")


def _unseen_losses(searcher: Searcher, pair: _Pair) -> Iterator[str]:
    """What would be a regression, but for a rate, an optional goal, a player or a level that was dropped.

    The last three are tried in the level as it was, so that only the tuning can be to blame.
    """
    was, now = pair.was, pair.now
    if not pair.is_still_played:
        yield from changes_in(searcher, was, was.with_jump_of(now), pair.all_rates, gains=False).regressions()
        return
    yield from changes_in(searcher, was, now, pair.dropped_rates, gains=False).regressions()
    if gone := {goal["name"] for goal in was.level.goals} - {goal["name"] for goal in now.level.goals} - {*was.demands}:
        changes = changes_in(searcher, was, was.with_jump_of(now), pair.all_rates, gains=False)
        yield from replace(changes, lost={each: at for each, at in changes.lost.items() if each in gone}).regressions()


def _demanding(play: Play, old: Play, asked: Mapping[str, bool]) -> Play:
    """With only these demands. A goal that is gone is put back where it was."""
    places = {goal["name"]: goal for goal in [*old.level.goals, *play.level.goals]}
    goals = [
        goal | {"optional": name not in asked, "only": [play.profile_name] if asked.get(name) else []}
        for name, goal in places.items()
    ]
    return replace(play, level=replace(play.level, goals=goals))


def _rates_to_retry(old: Tuning, new: Tuning) -> tuple[list[float], list[float]]:
    """The dropped rates, for an old demand that the new tuning still makes at its own; and all, for any other."""
    return sorted(set(old.rates) - set(new.rates)), sorted({*old.rates, *new.rates})


def _unnamed(check: Mapping[str, object]) -> dict[str, object]:
    return {**check, "name": None}
