"""What a view may reach for: the worker's services, and the request's actor, budget and transactions."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import current_app, g, request
from sqlalchemy import Connection

from hangtime.errors import Unauthenticated
from hangtime.physics.stepping.budget import Budget
from hangtime.storage.database import Database
from hangtime.storage.queues import Queue
from hangtime.tuning.access.actors import Actor
from hangtime.tuning.access.tokens import Authenticator
from hangtime.tuning.changes import Change, changing
from hangtime.tuning.channels.delivery import Delivery
from hangtime.tuning.jobs.records import JOBS
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.projects import Project, get_project
from hangtime.tuning.workload import MeteredBudget, Turns


class Services:
    def __init__(self, database: Database, admin_token: str) -> None:
        self._database = database
        self.authenticator = Authenticator(database, admin_token)
        self.delivery = Delivery(database)
        self.turns = Turns()
        self.jobs = Queue(database, JOBS)

    @property
    def database(self) -> Database:
        """A job has its own view of it."""
        found: Database = g.job.database if is_a_job() else self._database
        return found


def is_a_job() -> bool:
    """Whether a job's worker is answering this request. It has then set the actor and the budget."""
    return "job" in g


def services() -> Services:
    found: Services = current_app.extensions["hangtime"]
    return found


def bearer_token(authorization: str) -> str:
    scheme, _, secret = authorization.partition(" ")
    if scheme.lower() != "bearer" or not secret.strip():
        raise Unauthenticated("This needs a token. Send the header `Authorization: Bearer YOUR_TOKEN`.")
    return secret.strip()


def sign_in(*, through_outage: bool = False) -> Actor:
    if is_a_job():
        return actor()
    secret = bearer_token(request.environ.get("HTTP_AUTHORIZATION", ""))
    g.actor = found = services().authenticator.identify(secret, through_outage=through_outage)
    return found


def actor() -> Actor:
    found: Actor = g.actor
    return found


def budget() -> Budget:
    if "budget" not in g:
        g.budget = MeteredBudget(services().turns)
    found: Budget = g.budget
    return found


def take_turn() -> None:
    """Before work that is heavy without being counted in steps."""
    if isinstance(metered := budget(), MeteredBudget):
        metered.take_turn()


def release_budget(_: BaseException | None) -> None:
    if isinstance(metered := g.get("budget"), MeteredBudget):
        metered.release()


def channel_as_submitted() -> Expected:
    """A job may wait a long time, and must not ship over what has happened meanwhile."""
    found: Expected = g.job.channel if is_a_job() else Expected()
    return found


@contextmanager
def reading(project: str) -> Iterator[tuple[Connection, Project]]:
    """A read transaction in a project that exists."""
    with services().database.read() as connection:
        yield connection, get_project(connection, project)


@contextmanager
def writing(project: str) -> Iterator[tuple[Change, Project]]:
    """A write transaction in a project that exists."""
    with changing(services().database, actor(), project) as change:
        yield change, get_project(change.connection, project)
