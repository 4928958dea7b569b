"""One worker's turn at a job, from claiming it to storing its result."""

from collections.abc import Callable
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO, Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, select

from hangtime.errors import Stale
from hangtime.limits import JSON_BYTES
from hangtime.storage.database import Database
from hangtime.storage.tables import job_bodies, jobs, tokens
from hangtime.tuning.access.actors import Actor, Role
from hangtime.tuning.access.tokens import has_expired
from hangtime.tuning.jobs.budgets import JobBudget, JobStopped
from hangtime.tuning.jobs.commits import HoldingBack
from hangtime.tuning.jobs.errands import Sender
from hangtime.tuning.jobs.records import JOBS_SCOPE, end
from hangtime.tuning.preconditions import Expected


class PackedReply(NamedTuple):
    status: int
    body: bytes  # packed JSON


@dataclass(frozen=True)
class JobRequest:
    """A job's request, with all that answering it takes."""

    id: str
    operation: str
    asked: Any  # as it was submitted
    body: IO[bytes]
    actor: Actor
    channel: Expected  # as the one that it moves was when it was submitted
    database: Database
    budget: JobBudget


class JobAttempt:
    def __init__(self, database: Database, row: Any, body: bytes, sender: Sender) -> None:
        self._database, self._store = database, HoldingBack(database)
        self._is_mine: ColumnElement[bool] = and_(jobs.c.state == "running", jobs.c.attempt == row.attempt)
        actor, revision = row.request["actor"], row.request["channel_revision"]
        actor = Actor(**actor | {"role": Role(actor["role"]), "channels": tuple(actor["channels"])})
        channel = Expected(frozenset({revision})) if revision else Expected(absent=True)
        file = SpooledTemporaryFile(JSON_BYTES)  # noqa: SIM115 (`run` closes it)
        file.write(body)  # or a large import would hold it in memory twice
        file.seek(0)
        budget = JobBudget(row.done, sender.share)
        self.request = JobRequest(
            row.id, row.operation, row.request["asked"], file, actor, channel, self._store, budget
        )
        self.stop = budget.stop

    @classmethod
    def claim(cls, database: Database, job_id: str, sender: Sender) -> "JobAttempt | None":
        """None if another worker has it, or it was cancelled."""
        taken = jobs.update().filter_by(id=job_id, state="queued").values(state="running", attempt=jobs.c.attempt + 1)
        with database.write(JOBS_SCOPE) as connection:
            if not (row := connection.execute(taken.returning(jobs)).first()):
                return None
            body = connection.scalars(select(job_bodies.c.body).filter_by(job=job_id)).one()
            return cls(database, row, body, sender)

    def run(self, answer: Callable[[JobRequest], PackedReply], explain: Callable[[Exception], PackedReply]) -> None:
        """If `answer` raises, nothing has changed, and the job ends as `explain` says."""
        try:
            with self.request.body, self._store.transaction:
                with self._database.read() as connection:
                    self._require_token(connection)
                reply = answer(self.request)
                with self._store.write(JOBS_SCOPE) as connection:
                    self._require_token(connection)
                    self._end(connection, reply)
        except Exception as error:
            reply = explain(error)
            with self._database.write(JOBS_SCOPE) as connection:
                self._end(connection, reply)

    def beat(self) -> None:
        budget = self.request.budget
        progress = {name: getattr(budget, name) for name in ("done", "total", "doing", "seconds_left")}
        if not self._update(beats=jobs.c.beats + 1, **progress):
            self.stop.set()

    def hand_back(self) -> None:
        self.stop.set()
        self._update(state="queued", doing="", seconds_left=None)

    def _update(self, **values: object) -> bool:
        with self._database.write(JOBS_SCOPE, durable=False) as connection:
            update = jobs.update().filter_by(id=self.request.id).where(self._is_mine).values(values)
            return bool(connection.execute(update).rowcount)

    def _end(self, connection: Connection, reply: PackedReply) -> None:
        total = self.request.budget.total
        ending = {"state": "failed"} if reply.status >= 500 else {"state": "done", "done": total, "total": total}
        if not end(connection, self.request.id, self._is_mine, reply.body, status=reply.status, **ending):
            raise JobStopped

    def _require_token(self, connection: Connection) -> None:
        actor = self.request.actor
        is_revoked = actor.token_id and not connection.scalar(select(tokens.c.id).filter_by(id=actor.token_id))
        if is_revoked or has_expired(actor):
            raise Stale("The token that asked for this has been revoked or has expired since, so nothing was changed.")
