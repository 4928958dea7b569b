"""The gate's answers that its reports refer to. Each is stored once, however many reports it is part of."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import Connection, select

from hangtime.judging.gate import Gate
from hangtime.judging.levels.searching import Searcher
from hangtime.limits import STEPS_AT_ONCE
from hangtime.physics.stepping.budget import Budget, Portion
from hangtime.storage.batching import in_batches
from hangtime.storage.database import Database
from hangtime.storage.tables import judgements
from hangtime.tuning.answer_cache import AnswerCache
from hangtime.tuning.changes import Change
from hangtime.tuning.jobs.budgets import JobBudget

_FOR_LEVELS = 0.9  # of a request's budget; the rest is kept for the checks


def gate_of(database: Database, project: str, budget: Budget, *, hurried: bool = False) -> Gate:
    return Gate(AnswerCache(database, project), searcher_of(database, project, budget), budget, hurried=hurried)


def hurried_gate_of(database: Database, project: str) -> Gate:
    """It has a small budget of its own, so it waits neither for long searches nor for its turn."""
    return gate_of(database, project, Budget(STEPS_AT_ONCE), hurried=True)


def searcher_of(database: Database, project: str, budget: Budget) -> Searcher:
    cache = AnswerCache(database, project)
    if isinstance(budget, JobBudget):
        return Searcher(budget.for_levels, cache, partial(budget.share, budget, project))
    return Searcher(Portion(budget, _FOR_LEVELS * budget.left), cache)


def recall(connection: Connection, project: str, digests: Sequence[str]) -> dict[str, bytes]:
    query = select(judgements.c.digest, judgements.c.answer).where(judgements.c.project == project)
    found = (connection.execute(query.where(judgements.c.digest.in_(batch))) for batch in in_batches(digests))
    return {digest: answer for rows in found for digest, answer in rows}


def remember(change: Change, answers: dict[str, bytes]) -> None:
    """Those that are not stored already."""
    stored = select(judgements.c.digest).filter_by(project=change.project)
    for batch in in_batches(answers):
        if new := set(batch) - set(change.connection.scalars(stored.where(judgements.c.digest.in_(batch)))):
            rows = [{"project": change.project, "digest": digest, "answer": answers[digest]} for digest in new]
            change.connection.execute(judgements.insert(), rows)
