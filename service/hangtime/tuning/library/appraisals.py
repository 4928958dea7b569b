"""What lists sort and filter by, but a save does not work out: each profile's metrics, and whether the gate refuses it.

They are worked out when a list first needs them, and kept with a stamp of all that they depend on besides the profile.
So an import or a change of settings stays quick, and neither they nor an upgrade can leave an old answer standing.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, Connection, bindparam, select, union_all

from hangtime.errors import TooMuchWork
from hangtime.judging.digests import question_digest
from hangtime.judging.documents import Revision
from hangtime.judging.levels.changes import changes_in
from hangtime.judging.levels.errands import play_ahead
from hangtime.judging.levels.goals import judge_goals
from hangtime.judging.levels.searching import Searcher
from hangtime.judging.trials import Trial, listed_then_between
from hangtime.judging.tunings import Tuning
from hangtime.limits import STEPS_PER_REQUEST
from hangtime.physics.exact.metrics import exact_metrics, method_of
from hangtime.physics.model.metric_names import ANY_METRIC
from hangtime.physics.stepping.budget import Budget
from hangtime.storage.batching import NAMES_PER_QUERY
from hangtime.storage.tables import levels, profiles
from hangtime.tuning.channels.drafts import main_channel
from hangtime.tuning.profiles.revisions import ProfileHistory
from hangtime.tuning.projects import Settings

_METRICS_STEPS = {"analytic": 4_000, "numeric": 100_000}  # what they take, in the time of as many steps

Columns = dict[str, Any]
WorkOut = Callable[[Revision], Columns]


@dataclass(frozen=True)
class Appraisal:
    stamped: Column[str]
    stamp: str

    def outdated(self, connection: Connection, project: str, among: Collection[str] | None = None) -> list[Revision]:
        """A batch of the profiles whose stored stamp is not this one."""
        names = select(profiles.c.name).filter_by(project=project)
        if among is not None:
            rows = connection.execute(names.add_columns(self.stamped).where(profiles.c.name.in_(among)))
            found: Sequence[str] = [name for name, stamp in rows if stamp not in (None, self.stamp)]
        else:  # an index cannot serve "not equal"
            either_side = union_all(names.where(self.stamped < self.stamp), names.where(self.stamped > self.stamp))
            found = connection.scalars(either_side.limit(NAMES_PER_QUERY)).all()
        return list(ProfileHistory(connection, project).current_of(found).values())

    def rows(self, revisions: Sequence[Revision], work_out: WorkOut) -> list[Columns]:
        """For as many as the budget allows. Raises TooMuchWork if that is none."""
        rows: list[Columns] = []
        for each in revisions:
            try:
                columns = {self.stamped.name: self.stamp} | work_out(each)
            except TooMuchWork:
                if rows:
                    break
                raise
            rows.append({"its_name": each.name, "its_revision": each.number, **columns})
        return rows


def keep(connection: Connection, project: str, rows: Sequence[Columns]) -> None:
    """A profile that has been saved since is left as it is."""
    same = {"project": project, "name": bindparam("its_name"), "revision": bindparam("its_revision")}
    connection.execute(profiles.update().filter_by(**same), rows)


def measuring() -> Appraisal:
    return Appraisal(profiles.c.measured, _stamp())


def metrics_of(budget: Budget, revision: Revision) -> Columns:
    document = revision.document
    if not document.flies:
        return dict.fromkeys(ANY_METRIC)
    budget.spend(_METRICS_STEPS["numeric" if "dash_speed" in document.params else method_of(document.profile)])
    return dict.fromkeys(ANY_METRIC) | exact_metrics(document.profile)


def judging(connection: Connection, project: str, settings: Settings) -> Appraisal:
    held = select(levels.c.name, levels.c.revision).filter_by(project=project).order_by(levels.c.name)
    numbers = [tuple(row) for row in connection.execute(held)]
    main = main_channel(connection, project)
    in_levels = (numbers, settings.min_slack, main.releases) if numbers else ()
    return Appraisal(profiles.c.judged, _stamp(settings.loop, settings.fps, main.rates, in_levels))


def verdicts_in(tuning: Tuning, searcher: Searcher, budget: Budget) -> WorkOut:
    """As the gate would judge each: by its checks at every rate, its goals, and what the main channel reaches."""
    loops, plays = {each.name: loop for each, loop in tuning.subjects}, defaultdict(list)
    for play in tuning.plays.values():
        plays[play.profile_name].append(play)
    rate_lists = listed_then_between(tuning.rates)

    def failed_checks(revision: Revision) -> Iterable[str]:
        found: dict[str, str] = {}
        for rates in rate_lists:
            trial = Trial(revision.name, revision.document, loops[revision.name], rates)
            if (work := trial.work(budget)) > STEPS_PER_REQUEST:
                return [*found.values(), "Its checks are past the limit on work at the project's `fps`."]
            budget.expect(work)
            found |= {name: why for name, why in trial.failures(budget).items() if name not in found}
        return found.values()

    def verdict(revision: Revision) -> Columns:
        if not revision.document.checks and revision.name not in plays:
            return {"judged": None, "failing": False, "failures": []}
        failures = list(failed_checks(revision)) if revision.document.checks else []
        play_ahead(searcher, plays[revision.name], tuning.rates, "losses")
        for play in plays[revision.name]:
            failures += [each.detail for each in judge_goals(searcher, play, tuning.rates) if each.verdict != "pass"]
            for old in play.released:
                failures += changes_in(searcher, old, play, tuning.rates, gains=False).regressions()
        searcher.require_room()
        return {"failing": bool(failures), "failures": failures}

    return verdict


def _stamp(*causes: object) -> str:
    return question_digest(*causes)[:16]
