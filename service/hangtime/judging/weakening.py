"""What a release asked for and the next no longer does: checks and goals that were dropped or loosened."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from hangtime.judging.levels.goals import judge_goals
from hangtime.judging.levels.playing import Play, Searcher
from hangtime.judging.trials import Trial
from hangtime.judging.tunings import Tuning


def former_checks(old: Tuning, new: Tuning) -> Iterator[Trial]:
    """The old checks that the new tuning's own do not repeat: those changed or dropped, and all at a dropped rate."""
    before = {revision.name: revision.document for revision, _ in old.subjects}
    for revision, loop in new.subjects:
        now, was = revision.document, before.get(revision.name)
        if was is None or (was.kind, was.unit) != (now.kind, now.unit):  # its checks would mean something else
            continue
        repeated = [_unnamed(check) for check in now.checks]
        for is_kept in (False, True):
            checks = [check for check in was.checks if (_unnamed(check) in repeated) == is_kept]
            if checks and (rates := _rates_to_retry(old, new, is_kept)):
                yield Trial(revision.name, replace(now, checks=checks), loop, rates)


def unmet_former_goals(searcher: Searcher, old: Tuning, new: Tuning) -> Iterator[str]:
    """The same for goals, each in its level as that is now. A lower `min_slack` loosens them all."""
    levels = {each.name: each.document for each in new.levels}

    def failing(play: Play, rates: Sequence[float]) -> dict[str, str]:
        return {each.name: each.detail for each in judge_goals(searcher, play, rates) if each.verdict == "fail"}

    for key, was in old.plays.items():
        document, loop = new.jumps.get(was.profile_name, (None, was.loop))
        if document is None or document.unit != was.profile.unit:
            continue
        level = levels.get(was.level_name, was.level)
        now = new.plays.get(key) or Play(was.level_name, level, was.profile_name, document, loop, new.min_slack, (was,))
        asked_now = now.demands if key in new.plays else {}
        unmet: dict[str, str] = {}
        for is_kept in (False, True):
            asked = {goal: must for goal, must in was.demands.items() if (asked_now.get(goal) == must) == is_kept}
            if asked and (rates := _rates_to_retry(old, new, is_kept)):
                unmet |= failing(_demanding(now, was, asked), rates)
        if new.min_slack < old.min_slack and now.digest != was.digest:
            tight = failing(replace(now, min_slack=old.min_slack), new.rates)
            excused = failing(now, new.rates) | failing(was, new.rates) if tight else {}
            unmet |= {name: detail for name, detail in tight.items() if name not in excused}
        yield from (f"{was.profile_name}: {detail}" for detail in unmet.values())


def _demanding(play: Play, old: Play, asked: Mapping[str, bool]) -> Play:
    """With only these demands. A goal that is gone is put back where it was."""
    places = {goal["name"]: goal for goal in [*old.level.goals, *play.level.goals]}
    goals = [
        goal | {"optional": name not in asked, "only": [play.profile_name] if asked.get(name) else []}
        for name, goal in places.items()
    ]
    return replace(play, level=replace(play.level, goals=goals))


def _rates_to_retry(old: Tuning, new: Tuning, is_kept: bool) -> list[float]:
    """For an old demand. If the new tuning still makes it, it has been judged at the new rates."""
    return sorted(set(old.rates) - set(new.rates) if is_kept else {*old.rates, *new.rates})


def _unnamed(check: Mapping[str, object]) -> dict[str, object]:
    return {**check, "name": None}
