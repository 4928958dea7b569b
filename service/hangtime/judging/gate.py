"""The release gate: a tuning's checks and levels at its frame rates, then the ways in which a pass can mislead.

Each question has a digest of all that its answer depends on, so only what has changed is judged again.
"""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from hangtime.errors import TooMuchWork, first_few
from hangtime.judging.assessment import Criteria
from hangtime.judging.climbing import new_endless_climbs
from hangtime.judging.conditions import Conditions
from hangtime.judging.digests import Memory
from hangtime.judging.findings import Findings, ReportSettings, answers
from hangtime.judging.levels.changes import Changes, LevelChange, changes_in
from hangtime.judging.levels.errands import play_ahead
from hangtime.judging.levels.goals import blocked_links, goal_checks, unplayed_levels
from hangtime.judging.levels.searching import Searcher
from hangtime.judging.packing import pack, unpack
from hangtime.judging.results import CheckResult
from hangtime.judging.trials import Trial, checks_digest, rates_between
from hangtime.judging.tunings import Tuning
from hangtime.judging.weakening import former_checks, unmet_former_goals
from hangtime.physics.analysis.warnings import ENDLESS_CLIMB, Notice
from hangtime.physics.stepping.budget import Budget

LABEL = "release gate"
_ESTIMATE_MARGIN = 1.5
_MOST_NAMED = 10  # in one concern


class Ruled(NamedTuple):
    findings: Findings
    failures: list[str]  # the findings' reasons, apart from goals that were not judged
    concerns: list[Notice]  # `tuning.shipping.refusals` says which of them refuse a release
    level_changes: list[LevelChange]
    unjudged: list[str]  # such as "level `cave`"


class Gate:
    """For one request.

    Checks that do not fit the budget are refused as too much work, unless it is `hurried`: then they are left out.
    """

    def __init__(self, memory: Memory, searcher: Searcher, budget: Budget, *, hurried: bool = False) -> None:
        self._memory, self._searcher, self._budget, self._hurried = memory, searcher, budget, hurried
        self._known: dict[str, bytes] = {}

    def judge(self, tuning: Tuning) -> Ruled:
        searcher, plays, rates = self._searcher, tuning.plays.values(), tuning.rates
        searcher.unsearched.clear()
        play_ahead(searcher, plays, rates, "changes")
        goals = goal_checks(searcher, plays, rates)
        findings, left_out = self._findings(tuning, goals)
        former = [trial for old in tuning.released for trial in former_checks(old, tuning)]
        between = list(_between_rates(tuning))
        left_out += self._try([*former, *between])
        changes = [changes_in(searcher, old, play, rates) for play in plays for old in play.released]
        unmet = [each for old in tuning.released for each in unmet_former_goals(searcher, old, tuning)]

        climbs, unclimbed = new_endless_climbs(tuning, self._budget)
        left_out += unclimbed

        errors = {f"{name}: {each.detail}" for name in goals for each in goals[name] if each.verdict == "error"}
        failures = [reason for reason in findings.reasons if reason not in errors]
        concerns = [
            *_failed(failures),
            *_in_the_levels(changes),
            *_listing(
                "checks_weakened",
                [*self._failures(former), *unmet],
                "This drops or loosens a check that it would fail. {}. Put the check, goal or frame rate back, "
                "unless the game no longer needs it.",
            ),
            *_listing(
                "fails_between_rates",
                self._failures(between, apart_from=findings.failed_checks),
                "A check passes at the listed frame rates, but not between them. {}. Give it more margin.",
            ),
            *_listing(
                ENDLESS_CLIMB,
                climbs,
                "One wall can now be climbed for ever, by wall jumps: {}. Unless that is meant, raise `wall_jump_vx` "
                "or `wall_jump_lock`, or lower `wall_jump_vy`.",
            ),
            *unplayed_levels(tuning.levels, plays),
            *blocked_links(tuning.levels),
        ]
        unjudged = [f"level `{name}`" for name in searcher.unsearched]
        unjudged += [f"the checks of `{name}`" for name in dict.fromkeys(left_out)]
        if unjudged:
            concerns.append(Notice("checks_left_out", self._why_unjudged(unjudged, left_out)))
        listed = [each.listed() for each in changes if each.lost or each.gained]
        return Ruled(findings, failures, concerns, [each for each, _ in groupby(listed)], unjudged)

    def _findings(self, tuning: Tuning, goals: Mapping[str, list[CheckResult]]) -> tuple[Findings, list[str]]:
        """Also names the profiles that were left out."""
        checked = [(each, loop) for each, loop in tuning.subjects if each.document.checks or each.name in goals]
        digests = [
            checks_digest(("result", goals.get(each.name)), each.document, loop, tuning.rates) for each, loop in checked
        ]
        self._look_up(digests)
        unknown = {
            digest: subject for digest, subject in zip(digests, checked, strict=True) if digest not in self._known
        }
        criteria, conditions = Criteria(tuning.tolerance_percent, checks_only=True), Conditions(tuning.rates)
        try:
            _, fresh = answers(list(unknown.values()), conditions, criteria, self._budget, tuning.whose_rates, goals)
            self._learn(zip(unknown, fresh, strict=True))
        except TooMuchWork:
            if not self._hurried:
                raise

        settings = ReportSettings(fps=list(tuning.rates), min_slack=tuning.min_slack, **vars(criteria))
        findings, left_out = Findings(LABEL, settings), []
        for (revision, _), digest in zip(checked, digests, strict=True):
            if digest in self._known:
                findings.add(revision, self._known[digest])
                findings.digests.append(digest)
            else:
                findings.verdicts["error"] += 1
                left_out.append(revision.name)
        return findings, left_out

    def _try(self, trials: Sequence[Trial]) -> list[str]:
        """Answer as many as the budget allows, and name the profiles of the rest."""
        self._look_up([trial.digest for trial in trials])
        budget, unknown = self._budget, {trial.digest: trial for trial in trials if trial.digest not in self._known}
        budget.foresee(len(unknown))

        def answered() -> Iterator[tuple[str, bytes]]:
            for digest, trial in unknown.items():
                budget.go_on_to(f"Checking {trial.profile} at other frame rates")
                if trial.work(budget) * _ESTIMATE_MARGIN <= budget.left:
                    yield digest, pack(trial.failures(budget))

        with suppress(TooMuchWork):
            self._learn(answered())
        return [trial.profile for trial in trials if trial.digest not in self._known]

    def _failures(self, trials: Sequence[Trial], apart_from: Container[tuple[str, str]] = ()) -> list[str]:
        return [
            f"{trial.profile}: {detail.removesuffix('.')}"
            for trial in trials
            for check, detail in unpack(self._known.get(trial.digest, b"{}")).items()
            if (trial.profile, check) not in apart_from
        ]

    def _why_unjudged(self, unjudged: Sequence[str], profiles: Sequence[str]) -> str:
        stops = self._searcher.unsearched.values()
        causes = [each.detail for each in stops if not each.may_fit][:_MOST_NAMED]
        if profiles or any(each.may_fit for each in stops):
            ran_out = f"The limit on work ran out. {self._budget.limit}"
            causes.append("This was not to be kept waiting." if self._hurried else ran_out)
        return f"Not judged in full: {first_few(unjudged, most=_MOST_NAMED)}. {' '.join(causes)}"

    def _look_up(self, digests: Sequence[str]) -> None:
        self._known |= self._memory.recall([digest for digest in digests if digest not in self._known])

    def _learn(self, answers: Iterable[tuple[str, bytes]]) -> None:
        """Keeps those that were worked out, even if the budget ends before the last."""
        learned: dict[str, bytes] = {}
        try:
            learned.update(answers)
        finally:
            self._known |= learned
            self._memory.keep(learned)


def _failed(reasons: Sequence[str]) -> Iterator[Notice]:
    if reasons:
        more = f" ({len(reasons) - 1} more in the report)" if reasons[1:] else ""
        yield Notice("checks_failed", f"{reasons[0].removesuffix('.')}{more}.")


def _in_the_levels(changes: Sequence[Changes]) -> Iterator[Notice]:
    yield from _listing(
        "level_regressed",
        (f"{each.play.profile_name} {words}" for each in changes for words in each.regressions()),
        "Players could reach this, and no longer can: {}. Mend the tuning or the level.",
    )
    yield from _listing(
        "level_changed",
        (f"{each.play.profile_name} {words}" for each in changes for words in each.others()),
        "In the levels, {}.",
    )


def _listing(code: str, items: Iterable[str], sentence: str) -> Iterator[Notice]:
    if listed := first_few(list(dict.fromkeys(items)), "; ", _MOST_NAMED):
        yield Notice(code, sentence.format(listed))


def _between_rates(tuning: Tuning) -> Iterator[Trial]:
    rates = rates_between(tuning.rates)
    for revision, loop in tuning.subjects if rates else ():
        if revision.document.checks:
            yield Trial(revision.name, revision.document, loop, rates)
