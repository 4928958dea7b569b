"""Lists of a project's profiles, searched, filtered and sorted, at a cost that does not grow with the project."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, and_, exists, false, func, select

from hangtime.judging.documents import VALUE_SET, Revision
from hangtime.judging.levels.searching import Searcher
from hangtime.limits import STEPS_AT_ONCE
from hangtime.names import fold, legal_name
from hangtime.physics.model.metric_names import ANY_METRIC
from hangtime.physics.stepping.budget import Budget, Portion
from hangtime.storage import search
from hangtime.storage.batching import NAMES_PER_QUERY
from hangtime.storage.database import Database
from hangtime.storage.tables import profile_tags, profiles
from hangtime.tuning.channels.drafts import draft_tuning
from hangtime.tuning.library.appraisals import Appraisal, WorkOut, judging, keep, measuring, metrics_of, verdicts_in
from hangtime.tuning.paging import FEW, Page, Paging, page_of
from hangtime.tuning.profiles.revisions import ProfileHistory, searchable
from hangtime.tuning.projects import Settings, get_project
from hangtime.tuning.reports.judgements import searcher_of

ORDERS = ("name", "updated_at", *ANY_METRIC)
_ROUNDING = 1e-12  # of a bound, so that a jump designed to be 3 high is at least 3 and at most 3
_CHASED = 3  # saves that land while a list is being worked out, before it makes the next ones wait


@dataclass(frozen=True)
class ProfileFilter:
    kind: str | None = None
    tag: str | None = None
    q: str = ""  # words, each of which is somewhere in the name, aliases, description or tags
    least: Mapping[str, float] = field(default_factory=dict)  # by metric
    most: Mapping[str, float] = field(default_factory=dict)
    failing: bool | None = None
    sort: str = "name"  # one of ORDERS; a `-` before it reverses it
    verdicts: bool = False
    hurried: bool = False  # the levels are played for only a few seconds

    @property
    def order(self) -> str:
        return self.sort.removeprefix("-")

    @property
    def metrics(self) -> list[str]:
        return [metric for metric in ANY_METRIC if metric in (self.order, *self.least, *self.most)]


@dataclass(frozen=True)
class Listed:
    revision: Revision
    failures: list[str] | None  # of its checks and goals, if the filter asks about them


@dataclass(frozen=True)
class TagCount:
    tag: Annotated[str, "In lower case."]
    count: Annotated[int, "The profiles that have it, with sets of values."]


class _Condition(NamedTuple):
    holds: ColumnElement[bool]
    candidates: Select[str] | None  # the names that an index finds for it; None if there is no such index
    in_order: bool = False  # whether that index is in the order of the list


def list_profiles(
    database: Database, project: str, wanted: ProfileFilter, paging: Paging, budget: Budget
) -> tuple[Page[Listed], Settings]:
    """Works out any outdated metrics and verdicts that the list needs, then reads it in one transaction."""
    for_levels = Portion(budget, STEPS_AT_ONCE) if wanted.hurried else budget
    short_batches, searcher = 0, searcher_of(database, project, for_levels)
    while short_batches < _CHASED:
        with database.read() as connection:
            found = _attempt(connection, project, wanted, paging, budget, searcher)
        if not isinstance(found, _Unknown):
            return found
        rows = found.appraisal.rows(found.revisions, found.work_out)
        with database.write(project) as connection:
            keep(connection, project, rows)
        short_batches += len(rows) < NAMES_PER_QUERY
    with database.write(project) as connection:
        searcher = searcher.without_memory()
        while isinstance(found := _attempt(connection, project, wanted, paging, budget, searcher), _Unknown):
            keep(connection, project, found.appraisal.rows(found.revisions, found.work_out))
        return found


@dataclass(frozen=True)
class _Unknown:
    appraisal: Appraisal
    revisions: list[Revision]
    work_out: WorkOut


def _attempt(
    connection: Connection, project: str, wanted: ProfileFilter, paging: Paging, budget: Budget, searcher: Searcher
) -> tuple[Page[Listed], Settings] | _Unknown:
    settings = get_project(connection, project).settings
    if wanted.metrics and (outdated := measuring().outdated(connection, project)):
        return _Unknown(measuring(), outdated, partial(metrics_of, budget))
    page = _page(connection, project, wanted, paging)
    names = [name for name, _ in page.items]
    if judged := wanted.verdicts or wanted.failing is not None:
        checks = judging(connection, project, settings)
        if outdated := checks.outdated(connection, project, among=names if wanted.failing is None else None):
            tuning = draft_tuning(connection, project, outdated)
            return _Unknown(checks, outdated, verdicts_in(tuning, searcher, budget))
    revisions = ProfileHistory(connection, project).current_of(names)
    listed = [Listed(revisions[name], failures if judged else None) for name, failures in page.items]
    return Page(listed, page.next), settings


def _page(connection: Connection, project: str, wanted: ProfileFilter, paging: Paging) -> Page[tuple[str, list[str]]]:
    """Gather and sort the matches of a rare condition. With none, walk in order: a page of matches soon turns up.

    `coalesce` changes no value here. It keeps the database off an index with which it would do neither.
    """
    query = select(profiles.c.name, profiles.c.failures).filter_by(project=project)
    name: ColumnElement[Any] = profiles.c.name
    order: ColumnElement[Any] | None = None if wanted.order == "name" else profiles.c[wanted.order]
    conditions = list(_conditions(connection, project, wanted))

    probes = (each.candidates for each in conditions if not each.in_order)
    found = (connection.scalars(probe.limit(FEW + 1)).all() for probe in probes if probe is not None)
    if (few := next((names for names in found if len(names) <= FEW), None)) is not None:
        query = query.where(name.in_(few), *(func.coalesce(each.holds, false()) for each in conditions))
        order = None if order is None else func.coalesce(order, order).label(wanted.order)
    else:
        query = query.where(
            *(each.holds if each.in_order else func.coalesce(each.holds, false()) for each in conditions)
        )
        if wanted.tag and order is None:
            query, name = query.join(profile_tags).where(profile_tags.c.tag == fold(wanted.tag)), profile_tags.c.name
    descending = wanted.sort != wanted.order
    return page_of(connection, query, name, paging, lambda row: (row[0], row[1]), descending=descending, first_by=order)


def _conditions(connection: Connection, project: str, wanted: ProfileFilter) -> Iterator[_Condition]:
    by_name = wanted.order == "name"

    def on_a_column(name: str, holds: ColumnElement[bool], in_order: bool) -> _Condition:
        candidates = select(profiles.c.name).filter_by(project=project).where(holds).order_by(profiles.c[name])
        return _Condition(holds, candidates, in_order)

    if words := searchable(wanted.q).split():
        yield _search_for(connection, project, words, legal_name(wanted.q))
    if wanted.tag:
        tags = profile_tags.alias()
        tagged = select(tags.c.name).filter_by(project=project, tag=fold(wanted.tag))
        yield _Condition(exists(tagged.where(tags.c.name == profiles.c.name)), tagged.order_by(tags.c.name))
    if wanted.failing is not None:
        yield on_a_column("failing", profiles.c.failing == wanted.failing, by_name and not wanted.kind)
    if wanted.kind:
        yield on_a_column("kind", profiles.c.kind == wanted.kind, by_name)
    else:  # programs expect metrics on every profile, so sets of values are listed only when they are asked for
        yield _Condition(profiles.c.kind != VALUE_SET, None)
    for metric in wanted.metrics:
        column = profiles.c[metric]
        bounds: list[ColumnElement[bool]] = [column.is_not(None)]
        if (least := wanted.least.get(metric)) is not None:
            bounds.append(column >= least - abs(least) * _ROUNDING)
        if (most := wanted.most.get(metric)) is not None:
            bounds.append(column <= most + abs(most) * _ROUNDING)
        yield on_a_column(metric, and_(*bounds), metric == wanted.order)


def _search_for(connection: Connection, project: str, words: list[str], name: str) -> _Condition:
    """`name` is what an import would make of the words, as `boss-phase-2` of "Boss (phase 2)"."""
    holds, found = search.has_words(words), search.candidates(connection, project, words)
    if all(word in searchable(name) for word in words):
        return _Condition(holds, found)
    # A single word must be the whole name, or "C++" would find every name with a c.
    is_named = search.has_words([searchable(name)]) if "-" in name else profiles.c.name == name
    named = search.candidates(connection, project, [searchable(name)]) if "-" in name else None
    named = select(profiles.c.name).filter_by(project=project).where(is_named) if named is None else named
    return _Condition(holds | is_named, None if found is None else select(found.union(named).subquery()))


def list_tags(connection: Connection, project: str, paging: Paging) -> Page[TagCount]:
    tag = profile_tags.c.tag
    query = select(tag, func.count()).where(profile_tags.c.project == project).group_by(tag)
    return page_of(connection, query, tag, paging, lambda row: TagCount(row[0], row[1]))
