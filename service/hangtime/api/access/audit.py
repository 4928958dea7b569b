"""The audit log."""

from typing import Any

from hangtime.api.http.context import actor, reading, services
from hangtime.api.http.routes import PROJECT, PageQuery, Routes
from hangtime.inputs.fields import Moment, Text
from hangtime.tuning.access.actors import Role
from hangtime.tuning.access.audit import AuditEntry, audit_log
from hangtime.tuning.changes import NO_PROJECT
from hangtime.tuning.paging import Page, Paging

routes = Routes("audit", "Who changed what, and when. Each entry is written in its change's transaction.")


class AuditQuery(PageQuery):
    action = Text("Such as `channel.moved`. It is the one filter that is as quick in a long log as in a short one.")
    actor = Text("Part of a token's name.")
    token_id = Text("Tells apart two tokens of one name.")
    subject = Text("Part of the name or number of what changed.")
    since = Moment("At or after this.")
    until = Moment("Before this.")


@routes.add("GET", f"{PROJECT}/audit", role=Role.QA, query=AuditQuery)
def list_project_audit(project: str, paging: Paging, **filters: Any) -> Page[AuditEntry]:
    """A project's changes, newest first"""
    with reading(project) as (connection, _):
        return audit_log(connection, project, paging, filters)


@routes.add("GET", "/v1/audit", role=Role.ADMIN, query=AuditQuery)
def list_server_audit(paging: Paging, **filters: Any) -> Page[AuditEntry]:
    """Changes that belong to no project, newest first

    These are the tokens of admins of the whole server.
    """
    actor().require_whole_server()
    with services().database.read() as connection:
        return audit_log(connection, NO_PROJECT, paging, filters)
