"""Jobs as people see them: submitting one, finding it, and cancelling it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from sqlalchemy import ColumnElement, Connection, Select, func, or_, select

from hangtime.errors import Busy, Conflict, NotFound
from hangtime.judging.packing import pieces_of
from hangtime.limits import JOBS_PER_PROJECT
from hangtime.storage.database import Database
from hangtime.storage.tables import channels, job_bodies, jobs
from hangtime.tuning.access.actors import Actor, Role
from hangtime.tuning.access.secrets import new_id
from hangtime.tuning.changes import timestamp
from hangtime.tuning.paging import Page, Paging, from_row, page_of

State = Literal["queued", "running", "done", "failed", "cancelled"]
UNFINISHED = ("queued", "running")
JOBS = "jobs"  # the queue's name
SILENT_SECONDS = 6  # after which a worker is taken for dead
JOBS_SCOPE = "/jobs"  # of the lock for writing to them


@dataclass(frozen=True)
class Access:
    """What a token needs to make a request, and so to see its job."""

    role: Role
    project: str | None  # None needs an admin of the whole server
    channel: str | None = None  # that it moves


@dataclass(frozen=True)
class JobSummary:
    id: str
    project: Annotated[str | None, "Null for one that an admin of the whole server made, and that names no project."]
    operation: Annotated[str, "The request's `operationId`, such as `create_release`."]
    state: Annotated[State, "`done` once it has its answer, even a refusal. `failed` is a fault of the server."]
    done: Annotated[int, "Parts of the work, such as searches."]
    total: Annotated[int, "It grows as more work comes to light."]
    doing: Annotated[str, "What is under way, in words."]
    seconds_left: Annotated[float | None, "An estimate, once there is enough to go by."]
    created_at: str
    created_by: str
    ended_at: str | None


_from_row = from_row(JobSummary)


@dataclass(frozen=True)
class Ending:
    status: int
    body: Iterator[bytes]  # JSON


def submit(
    database: Database, actor: Actor, access: Access, operation: str, request: object, body: bytes
) -> JobSummary:
    """`request` is whatever the worker needs besides `body`, as JSON."""
    actor.require(access.role, access.project)
    if access.channel:
        actor.require_channel(access.channel)
    with database.write(JOBS_SCOPE) as connection:
        theirs = select(func.count()).select_from(jobs).filter_by(project=access.project or "")
        if (connection.scalar(theirs.where(jobs.c.state.in_(UNFINISHED))) or 0) >= JOBS_PER_PROJECT:
            detail = f"This project has {JOBS_PER_PROJECT} jobs under way, which is the limit. Wait, or cancel one."
            raise Busy(detail, code="too_many_jobs")
        standing = select(channels.c.revision).filter_by(project=access.project, name=access.channel, deleted=False)
        job = JobSummary(new_id(), access.project, operation, "queued", 0, 1, "", None, timestamp(), actor.name, None)
        details = {"actor": actor, "channel_revision": connection.scalar(standing), "asked": request}
        row = vars(job) | vars(access) | {"project": access.project or "", "request": details}
        connection.execute(jobs.insert().values(**row, attempt=0, losses=0, beats=0))
        connection.execute(job_bodies.insert().values(job=job.id, body=body))
    return job


def list_jobs(
    connection: Connection, actor: Actor, project: str | None, unfinished: bool, paging: Paging
) -> Page[JobSummary]:
    query = _visible_to(actor)
    query = query.filter_by(project=project) if project else query
    query = query.where(jobs.c.state.in_(UNFINISHED)) if unfinished else query
    return page_of(connection, query, jobs.c.id, paging, _summary, descending=True)


def get_job(connection: Connection, actor: Actor, job_id: str) -> tuple[JobSummary, Ending | None]:
    row = _row_of(connection, actor, job_id)
    if not row.status:
        return _summary(row), None
    body = connection.execute(select(job_bodies.c.body).filter_by(job=job_id)).scalar_one()
    return _summary(row), Ending(row.status, pieces_of(body))


def is_running(connection: Connection, job_id: str) -> bool:
    return bool(connection.scalar(select(jobs.c.id).filter_by(id=job_id, state="running")))


def cancel(database: Database, actor: Actor, job_id: str) -> None:
    with database.write(JOBS_SCOPE) as connection:
        if _row_of(connection, actor, job_id).state == "cancelled":
            return
        if not end(connection, job_id, jobs.c.state.in_(UNFINISHED), b"", state="cancelled"):
            raise Conflict("This job has ended already, so it was not cancelled. See its `result`.", code="job_ended")


def end(connection: Connection, job_id: str, only_if: ColumnElement[bool], body: bytes, **columns: object) -> bool:
    """False if the job was not as `only_if` says. The reply's `body`, which is packed, replaces the request's."""
    ended = {"ended_at": timestamp(), "doing": "", "seconds_left": None, **columns}
    if not connection.execute(jobs.update().filter_by(id=job_id).where(only_if).values(ended)).rowcount:
        return False
    connection.execute(job_bodies.update().filter_by(job=job_id).values(body=body))
    return True


def _row_of(connection: Connection, actor: Actor, job_id: str) -> Any:
    if not (row := connection.execute(_visible_to(actor).filter_by(id=job_id)).first()):
        raise NotFound(f"There is no job `{job_id}` that this token can see. A finished one is kept for a day.")
    return row


def _visible_to(actor: Actor) -> Select[*tuple[Any, ...]]:
    query = select(jobs).where(jobs.c.role.in_([role for role in Role if actor.has(role)]))
    query = query.filter_by(project=actor.project) if actor.project else query
    return query.where(or_(jobs.c.channel.is_(None), jobs.c.channel.in_(actor.channels))) if actor.channels else query


def _summary(row: Any) -> JobSummary:
    return replace(_from_row(row), project=row.project or None)
