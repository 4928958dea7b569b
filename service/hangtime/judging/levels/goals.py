"""A level's goals as checks: each that a profile must reach, or must not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from hangtime.errors import first_few
from hangtime.judging.levels.documents import LevelRevision
from hangtime.judging.levels.plays import Play
from hangtime.judging.levels.searching import Searcher, Unsearched
from hangtime.judging.results import CheckResult, Failure, Judgement, Verdict, worst_verdict
from hangtime.physics.analysis.warnings import Notice, list_rates

Slacks = Mapping[float, float | None]  # s, by frame rate; None where no route was found


def goal_checks(searcher: Searcher, plays: Iterable[Play], rates: Sequence[float]) -> dict[str, list[CheckResult]]:
    """By profile."""
    checks = defaultdict(list)
    for play in plays:
        for check in judge_goals(searcher, play, rates):
            checks[play.profile_name].append(check)
    return dict(checks)


def unmet_goals(searcher: Searcher, play: Play, fps: float) -> dict[str, float | None]:
    """The demands that are not met at one rate, each with its route's slack if it has one. Raises Unsearched."""
    demands = play.demands

    def unmet(slacks: Mapping[str, float | None]) -> dict[str, float | None]:
        return {
            goal: slacks[goal]
            for goal, must_reach in demands.items()
            if not (play.is_playable(slacks[goal]) if must_reach else slacks[goal] is None)
        }

    found = unmet(searcher.survey(play, fps).goals)
    for old in play.released or (None,):
        if any(map(demands.get, found)):
            found = unmet(searcher.retry(play, fps, old and searcher.comparable(old, play, fps)).goals)
    return found


def judge_goals(searcher: Searcher, play: Play, rates: Sequence[float]) -> Iterator[CheckResult]:
    """A goal that could not be played is an `error`."""
    if not play.demands:
        return
    unmet = {}
    for fps in rates:
        with suppress(Unsearched):
            unmet[fps] = unmet_goals(searcher, play, fps)

    for goal, must_reach in play.demands.items():
        failing = {fps: goals[goal] for fps, goals in unmet.items() if goal in goals}
        verdict: Verdict = "fail" if failing else "pass"
        if failing and must_reach:
            words = f"is not reached {where_missed(failing, play.min_slack)}"
        elif failing:
            words = f"must stay out of reach, but is reached at {list_rates(list(failing))}"
        elif unmet.keys() != set(rates):
            verdict, words = "error", f"was not judged. {searcher.unsearched[play.level_name].detail}"
        else:
            words = f"is {'reached' if must_reach else 'out of reach'} at every frame rate"
        yield CheckResult(
            name=goal_label(play.level_name, goal),
            type="goal",
            verdict=verdict,
            detail=f"goal `{goal}` of level `{play.level_name}` {words}",
            failures=[Failure(fps, slack if must_reach else None, 1.0, "steady") for fps, slack in failing.items()],
        )


def where_missed(slacks: Slacks, min_slack: float) -> str:
    """Such as "at 30, 60 fps", and why, where there is a route."""
    rates = f"at {list_rates(list(slacks))}"
    if not (tight := {fps: slack for fps, slack in slacks.items() if slack is not None}):
        return rates
    some = "" if len(tight) == len(slacks) else f" at {list_rates(list(tight))}"
    slack = f"{'at most ' * (len(set(tight.values())) > 1)}{max(tight.values()):.2g} s of slack"
    return f"{rates} (it is possible{some}, but with {slack}, and `min_slack` is {min_slack:g} s)"


def goal_label(level: str, goal: str) -> str:
    return f"{level}/{goal}"


def unplayed_levels(levels: Sequence[LevelRevision], plays: Iterable[Play]) -> Iterator[Notice]:
    """Warns of each level that lists no profile, or one that is missing, since its goals then go unchecked."""
    played = {(play.level_name, name) for play in plays for name in (play.profile_name, *play.profile.aliases)}
    absent = [
        f"`{each.name}` lists {f'`{name}`, which is not a jump here' if name else 'no profile'}"
        for each in levels
        for name in each.document.profiles or [""]
        if (each.name, name) not in played
    ]
    if absent:
        yield Notice("level_not_played", f"Level {first_few(absent, '; ')}. Set `profiles` to those that play it.")


def blocked_links(levels: Sequence[LevelRevision]) -> Iterator[Notice]:
    """Warns of each link that leads into a solid, since the search never takes it."""
    if blocked := [
        f"`{link['name']}` of level `{each.name}` leads to ({link['to']['x']:g}, {link['to']['y']:g})"
        for each in levels
        for link in each.document.blocked_links
    ]:
        detail = f"A link that would put the body inside a solid is never taken: {first_few(blocked, '; ')}."
        yield Notice("link_blocked", f"{detail} Move its `to`, which is the middle of the body's feet.")


def with_goals(result: Judgement, goals: Sequence[CheckResult]) -> Judgement:
    """Remedies are tried on the profile alone, so they have nothing to say about a failed goal."""
    if not goals:
        return result
    failed = [check for check in goals if check.verdict != "pass"]
    advice = [replace(each, detail=f"{each.detail} Its levels were not played that way.") for each in result.advice]
    return replace(
        result,
        verdict=worst_verdict([result.verdict, *(check.verdict for check in failed)]),
        reasons=[*result.reasons, *(check.detail for check in failed)],
        checks=[*result.checks, *goals],
        advice=[] if failed else advice,
    )
