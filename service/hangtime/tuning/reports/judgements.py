"""The gate's memory. An answer is stored once, however many releases and reports it is part of."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import Connection, select

from hangtime.judging.gate import Gate
from hangtime.judging.levels.playing import Searcher
from hangtime.limits import STEPS_AT_ONCE
from hangtime.physics.stepping.budget import Budget
from hangtime.storage.batching import in_batches
from hangtime.storage.database import Database
from hangtime.storage.tables import judgements
from hangtime.tuning.changes import Change
from hangtime.tuning.projects import get_project


def gate_of(database: Database, project: str, budget: Budget, *, hurried: bool = False) -> Gate:
    return Gate(partial(recall_now, database, project), searcher_of(database, project, budget), budget, hurried=hurried)


def hurried_gate_of(database: Database, project: str) -> Gate:
    """It has a small budget of its own, so it waits neither for long searches nor for a worker's heavy slot."""
    return gate_of(database, project, Budget(STEPS_AT_ONCE), hurried=True)


def searcher_of(database: Database, project: str, budget: Budget) -> Searcher:
    def keep(digest: str, answer: bytes) -> None:
        with database.write(project) as connection:
            get_project(connection, project)
            connection.execute(judgements.delete().filter_by(project=project, digest=digest))  # a retry improves it
            connection.execute(judgements.insert().values(project=project, digest=digest, answer=answer))

    return Searcher(budget, partial(recall_now, database, project), keep)


def recall_now(database: Database, project: str, digests: Sequence[str]) -> dict[str, bytes]:
    with database.read() as connection:
        return recall(connection, project, digests)


def recall(connection: Connection, project: str, digests: Sequence[str]) -> dict[str, bytes]:
    query = select(judgements.c.digest, judgements.c.answer).where(judgements.c.project == project)
    found = (connection.execute(query.where(judgements.c.digest.in_(batch))) for batch in in_batches(digests))
    return {digest: answer for rows in found for digest, answer in rows}


def remember(change: Change, gate: Gate) -> None:
    """Stores the gate's new answers, apart from any that another request has stored meanwhile."""
    for batch in in_batches(gate.learned):
        if new := set(batch) - recall(change.connection, change.project, batch).keys():
            rows = [{"project": change.project, "digest": digest, "answer": gate.learned[digest]} for digest in new]
            change.connection.execute(judgements.insert(), rows)
