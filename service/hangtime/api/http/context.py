"""What a view may reach for: the worker's services, and the request's actor, budget and transactions."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import current_app, g, request
from sqlalchemy import Connection

from hangtime.errors import Unauthenticated
from hangtime.storage.database import Database
from hangtime.tuning.access.actors import Actor
from hangtime.tuning.access.tokens import Authenticator
from hangtime.tuning.changes import Change, changing
from hangtime.tuning.channels.delivery import Delivery
from hangtime.tuning.projects import Project, get_project
from hangtime.tuning.workload import MeteredBudget


class Services:
    def __init__(self, database: Database, admin_token: str) -> None:
        self.database = database
        self.authenticator = Authenticator(database, admin_token)
        self.delivery = Delivery(database)
        self.heavy_slot = threading.Semaphore(1)


def services() -> Services:
    found: Services = current_app.extensions["hangtime"]
    return found


def bearer_token(authorization: str) -> str:
    scheme, _, secret = authorization.partition(" ")
    if scheme.lower() != "bearer" or not secret.strip():
        raise Unauthenticated("This needs a token. Send the header `Authorization: Bearer YOUR_TOKEN`.")
    return secret.strip()


def sign_in(*, through_outage: bool = False) -> Actor:
    secret = bearer_token(request.environ.get("HTTP_AUTHORIZATION", ""))
    g.actor = found = services().authenticator.identify(secret, through_outage=through_outage)
    return found


def actor() -> Actor:
    found: Actor = g.actor
    return found


def budget() -> MeteredBudget:
    if "budget" not in g:
        g.budget = MeteredBudget(services().heavy_slot)
    found: MeteredBudget = g.budget
    return found


def release_budget(_: BaseException | None) -> None:
    if "budget" in g:
        g.budget.release()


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
