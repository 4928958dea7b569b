"""Read-only links to one revision."""

from typing import Any

from flask import request

from hangtime.api.http.context import reading, writing
from hangtime.api.http.replies import Reply, out, page_schema
from hangtime.api.http.routes import PROJECT, PageQuery, Routes
from hangtime.inputs.fields import Text, whole
from hangtime.inputs.schemas import Input
from hangtime.judging.revisions import Reference
from hangtime.tuning.access.actors import Role
from hangtime.tuning.paging import Paging
from hangtime.tuning.profiles import shares

routes = Routes("shares", "Revocable links that show one revision to anyone who has them.")
SHARES = f"{PROJECT}/profiles/<name:name>/shares"


class ShareInput(Input):
    revision = whole("Default: the current one.")
    label = Text("Who or what it is for, to tell it from other links. Those who open it do not see this.", longest=100)


class ShareSchema(Reply):
    id = out(str)
    profile = out(str)
    revision = out(int)
    label = out(str)
    profile_deleted = out(bool, "The link still shows its revision, and says that the profile is gone.")
    created_at = out(str)
    created_by = out(str)


SharePage = page_schema(ShareSchema)


class NewShareSchema(ShareSchema):
    url = out(str, "Opens in a browser with no sign-in. Shown only now.")


@routes.add("POST", SHARES, role=Role.DESIGNER, body=ShareInput, example={}, reply=NewShareSchema, statuses=(201,))
def create_share(project: str, name: str, body: dict[str, Any]) -> Any:
    """Make a share link"""
    with writing(project) as (change, _):
        share, secret = shares.create_share(change, Reference(name, body.get("revision")), body.get("label", ""))
    return vars(share) | {"url": f"{request.url_root}s/{secret}"}


@routes.add("GET", SHARES, role=Role.QA, query=PageQuery, reply=SharePage)
def list_shares(project: str, name: str, paging: Paging) -> Any:
    """List a profile's share links"""
    with reading(project) as (connection, _):
        return shares.list_shares(connection, project, name, paging)


@routes.add("GET", f"{PROJECT}/shares", role=Role.QA, query=PageQuery, reply=SharePage)
def list_project_shares(project: str, paging: Paging) -> Any:
    """List a project's share links, newest first

    Those of deleted profiles are among them.
    """
    with reading(project) as (connection, _):
        return shares.list_shares(connection, project, None, paging)


@routes.add("DELETE", f"{SHARES}/<id:share_id>", role=Role.DESIGNER, statuses=(204,))
def revoke_share(project: str, name: str, share_id: str) -> None:
    """Revoke a share link"""
    with writing(project) as (change, _):
        shares.revoke_share(change, name, share_id)
