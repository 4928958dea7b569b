"""For load balancers and process managers."""

from typing import Any

from sqlalchemy import select

from hangtime.api.context import services
from hangtime.api.routes import Routes
from hangtime.api.schemas import Reply, out
from hangtime.storage.tables import projects

routes = Routes("operations", "For load balancers, process managers and monitoring.")


class HealthSchema(Reply):
    status = out(("ok",))


@routes.add("GET", "/healthz", role=None, reply=HealthSchema)
def check_health() -> Any:
    """Whether the process answers"""
    return {"status": "ok"}


@routes.add("GET", "/readyz", role=None, reply=HealthSchema, errors=(503,))
def check_readiness() -> Any:
    """Whether the database answers too"""
    with services().database.read() as connection:
        connection.execute(select(projects.c.name).limit(1))
    return {"status": "ok"}
