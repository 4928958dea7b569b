"""Read-only links to one revision."""

from dataclasses import dataclass
from typing import Annotated, Any

from flask import request

from hangtime.api.http.context import reading, writing
from hangtime.api.http.routes import PROJECT, PageQuery, Routes
from hangtime.inputs.fields import Text, whole
from hangtime.inputs.schemas import Input
from hangtime.judging.revisions import Reference
from hangtime.tuning.access.actors import Role
from hangtime.tuning.paging import Page, Paging
from hangtime.tuning.profiles import shares

routes = Routes("shares", "Revocable links that show one revision to anyone who has them.")
SHARES = f"{PROJECT}/profiles/<name:name>/shares"


class ShareInput(Input):
    revision = whole("Default: the current one.")
    label = Text("Who or what it is for, to tell it from other links. Those who open it do not see this.", longest=100)


@dataclass(frozen=True)
class NewShare(shares.Share):
    url: Annotated[str, "Opens in a browser with no sign-in. Shown only now."]


@routes.add("POST", SHARES, role=Role.DESIGNER, body=ShareInput, example={}, statuses=(201,))
def create_share(project: str, name: str, body: dict[str, Any]) -> NewShare:
    """Make a share link"""
    with writing(project) as (change, _):
        share, secret = shares.create_share(change, Reference(name, body.get("revision")), body.get("label", ""))
    return NewShare(**vars(share), url=f"{request.url_root}s/{secret}")


@routes.add("GET", SHARES, role=Role.QA, query=PageQuery)
def list_shares(project: str, name: str, paging: Paging) -> Page[shares.Share]:
    """List a profile's share links"""
    with reading(project) as (connection, _):
        return shares.list_shares(connection, project, name, paging)


@routes.add("GET", f"{PROJECT}/shares", role=Role.QA, query=PageQuery)
def list_project_shares(project: str, paging: Paging) -> Page[shares.Share]:
    """List a project's share links, newest first

    Those of deleted profiles are among them.
    """
    with reading(project) as (connection, _):
        return shares.list_shares(connection, project, None, paging)


@routes.add("DELETE", f"{SHARES}/<id:share_id>", role=Role.DESIGNER)
def revoke_share(project: str, name: str, share_id: str) -> None:
    """Revoke a share link"""
    with writing(project) as (change, _):
        shares.revoke_share(change, name, share_id)
