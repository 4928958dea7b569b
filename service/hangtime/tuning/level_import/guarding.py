"""Playing imported levels, so that each new goal that their players reach becomes required."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hangtime.errors import first_few
from hangtime.formats.levels.drawings import Caution
from hangtime.judging.levels.documents import LevelRevision
from hangtime.judging.levels.errands import play_ahead
from hangtime.judging.levels.goals import Slacks, unmet_goals, where_missed
from hangtime.judging.levels.plays import Play
from hangtime.judging.levels.searching import Searcher, Unsearched
from hangtime.physics.stepping.budget import Budget
from hangtime.storage.database import Database
from hangtime.tuning.channels.policies import policy_rates
from hangtime.tuning.level_import.planning import LevelsPlan, PlannedLevel
from hangtime.tuning.level_import.revising import caution_about
from hangtime.tuning.levels.merging import Json
from hangtime.tuning.levels.revisions import jumps_among
from hangtime.tuning.profiles.revisions import ProfileHistory
from hangtime.tuning.projects import get_project
from hangtime.tuning.releases.snapshots import DRAFT_RELEASE, Snapshot
from hangtime.tuning.reports.judgements import searcher_of

_NO_PLAYER = (
    "No profile plays it, so it guards nothing. Import it again with `profiles`, or once the project has one jump or "
    "some that are tagged `player`."
)
_NO_GOAL = "It has no goal, so the gate holds a release only to the platforms that the last one reached. List `goals`."


def guarded(database: Database, project: str, plan: LevelsPlan, budget: Budget, *, dry_run: bool) -> LevelsPlan:
    """The levels are played at every rate that the project or one of its channels tests."""
    with database.read() as connection:
        settings = get_project(connection, project).settings
        rates = sorted({*settings.fps, *policy_rates(connection, project)})
        listed = {name for each in plan.levels for name in each.document.profiles}
        players = ProfileHistory(connection, project).current_of(jumps_among(connection, project, listed))
    searcher, levels, warnings = searcher_of(database, project, budget), [], list(plan.warnings)
    trials = [_asking_for_new_goals(level) for level in plan.levels if level.origin.unplayed]
    plays = Snapshot(DRAFT_RELEASE, settings, list(players.values()), trials).tuning().plays
    play_ahead(searcher, plays.values(), rates, "goals")
    by_level = defaultdict(list)
    for play in plays.values():
        by_level[play.level_name].append(play)
    for level in plan.levels:
        document, new = level.document, level.origin.unplayed
        if not document.goals:
            warnings.append(Caution(level.name, "no_goal", _NO_GOAL, []))
        if not document.profiles:
            warnings.append(Caution(level.name, "no_player", _NO_PLAYER, []))
        elif absent := [f"`{name}`" for name in document.profiles if name not in players]:
            detail = f"It lists {first_few(absent)}, which is not a jump here. Give `profiles`, or restore that."
            warnings.append(Caution(level.name, "level_not_played", detail, []))
        elif new:
            try:
                missed = {play.profile_name: _missed(searcher, play, rates) for play in by_level[level.name]}
            except Unsearched as error:
                warnings.append(Caution(level.name, "level_not_played", _why_unplayed(error, dry_run), []))
            else:
                warnings += _unreached(level, missed, settings.min_slack)
                level = _requiring(level, [goal for goal in new if not any(goal in each for each in missed.values())])
        levels.append(level)
    return replace(plan, levels=levels, warnings=warnings)


def _asking_for_new_goals(level: PlannedLevel) -> LevelRevision:
    goals = [goal | {"optional": goal["name"] not in level.origin.unplayed} for goal in level.document.goals]
    return LevelRevision(level.name, 0, replace(level.document, goals=goals))


def _missed(searcher: Searcher, play: Play, rates: Sequence[float]) -> dict[str, Slacks]:
    unmet = {fps: unmet_goals(searcher, play, fps) for fps in rates}
    by_goal = {goal: {fps: unmet[fps][goal] for fps in rates if goal in unmet[fps]} for goal in play.demands}
    return {goal: slacks for goal, slacks in by_goal.items() if slacks}


def _why_unplayed(error: Unsearched, dry_run: bool) -> str:
    if error.may_fit and dry_run:
        return "A dry run plays for only a few seconds, and did not get through this level. The import will play it."
    return f"{error.detail} Its new goals stay optional until an import plays it."


def _unreached(level: PlannedLevel, missed: dict[str, dict[str, Slacks]], min_slack: float) -> Iterator[Caution]:
    for goal in level.document.goals:
        if said := [
            f"`{profile}` does not reach it {where_missed(goals[goal['name']], min_slack)}"
            for profile, goals in missed.items()
            if goal["name"] in goals
        ]:
            detail = f"Goal `{goal['name']}` stays optional: {first_few(said, '; ')}."
            yield caution_about(level.name, "goal_not_reached", detail, [goal])


def _requiring(level: PlannedLevel, names: list[str]) -> PlannedLevel:
    """In the origin too, so that the next import does not take it for something that was authored."""

    def required(goals: list[Json]) -> list[Json]:
        return [goal | {"optional": False} if goal["name"] in names else goal for goal in goals]

    made = level.origin.made
    origin = replace(level.origin, made=made | {"goals": required(made["goals"])}, unplayed=[])
    document = replace(level.document, goals=required(level.document.goals))
    return replace(level, document=document, origin=origin, required=names)
