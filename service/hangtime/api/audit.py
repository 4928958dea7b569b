"""The audit log."""

from typing import Any

from hangtime.api.context import actor, reading, services
from hangtime.api.routes import PROJECT, PageQuery, Routes
from hangtime.api.schemas import Reply, out, page_schema
from hangtime.tuning.actors import Role
from hangtime.tuning.changes import NO_PROJECT, audit_log
from hangtime.tuning.paging import Paging

routes = Routes("audit", "Who changed what, and when. Each entry is written in its change's transaction.")


class AuditEntrySchema(Reply):
    id = out(int)
    at = out(str)
    actor = out(str, "The token's name.")
    token_id = out(str, "Null for the server's own admin token.", null=True)
    action = out(str, "Such as `profile.saved` or `channel.moved`.")
    subject = out(str, "The name or number of what changed.")
    details = out(dict)


AuditPage = page_schema(AuditEntrySchema)


@routes.add("GET", f"{PROJECT}/audit", role=Role.QA, query=PageQuery, reply=AuditPage)
def list_project_audit(project: str, paging: Paging) -> Any:
    """A project's changes, newest first"""
    with reading(project) as (connection, _):
        return audit_log(connection, project, paging)


@routes.add("GET", "/v1/audit", role=Role.ADMIN, query=PageQuery, reply=AuditPage)
def list_server_audit(paging: Paging) -> Any:
    """Changes that belong to no project, newest first

    These are the tokens of admins of the whole server.
    """
    actor().require_whole_server()
    with services().database.read() as connection:
        return audit_log(connection, NO_PROJECT, paging)
