"""For load balancers, process managers and monitoring."""

import os
from typing import Literal, TypedDict

from flask import Response
from prometheus_client import REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from sqlalchemy import select

from hangtime.api.http.context import actor, services
from hangtime.api.http.routes import Routes
from hangtime.storage.tables import projects
from hangtime.tuning.access.actors import Role

routes = Routes("operations", "For load balancers, process managers and monitoring.")


class Health(TypedDict):
    status: Literal["ok"]


@routes.add("GET", "/healthz", role=None)
def check_health() -> Health:
    """Whether the process answers"""
    return {"status": "ok"}


@routes.add("GET", "/readyz", role=None, errors=(503,))
def check_readiness() -> Health:
    """Whether the database answers too"""
    with services().database.read() as connection:
        connection.execute(select(projects.c.name).limit(1))
    return {"status": "ok"}


_AS_TEXT = {"responses": {"200": {"content": {"text/plain": {"schema": {"type": "string"}}}}}}


@routes.add("GET", "/metrics", role=Role.ADMIN, doc=_AS_TEXT)
def get_server_metrics() -> Response:
    """Requests and their durations, for Prometheus

    Summed over this instance's workers. It needs an admin of the whole server.
    """
    actor().require_whole_server()
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:  # as `serve` sets it
        MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
    return Response(generate_latest(registry), content_type="text/plain; version=0.0.4; charset=utf-8")
