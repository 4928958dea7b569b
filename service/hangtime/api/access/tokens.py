"""Tokens."""

from typing import Any

from hangtime.api.http.context import actor, services
from hangtime.api.http.routes import PageQuery, Routes
from hangtime.inputs.fields import Choice, Moment, Name, Several, Text
from hangtime.inputs.schemas import Input
from hangtime.tuning.access import tokens
from hangtime.tuning.access.actors import Role
from hangtime.tuning.paging import Page, Paging

routes = Routes("tokens", "Who may do what.", "/v1")
ROLES = tuple(role.value for role in Role)


class TokenInput(Input):
    name = Text("Who or what holds it. The history and audit log show this.", longest=100, blank=False, required=True)
    role = Choice(ROLES, convert=Role, required=True)
    project = Name("The one project that it may know of. Only an admin may have none.", allow_none=True)
    channels = Several(
        Name(), "What a `game` may fetch (default: `live`), or a `designer` may change (default: all).", most=100
    )
    expires_at = Moment("Default: never.", allow_none=True)


@routes.add("GET", "/me", role=Role.QA)
def get_identity() -> tokens.Identity:
    """Describe the token in use"""
    me = actor()
    return tokens.Identity(me.token_id, me.name, me.role, me.project, list(me.channels), me.expires_at)


@routes.add(
    "POST",
    "/tokens",
    role=Role.ADMIN,
    body=TokenInput,
    example={"name": "Steam build", "role": "game", "project": "demo", "channels": ["live"]},
    statuses=(201,),
    errors=(404,),
)
def create_token(body: dict[str, Any]) -> tokens.NewToken:
    """Create a token"""
    return tokens.create_token(services().database, actor(), tokens.Grant(**body))


@routes.add("GET", "/tokens", role=Role.ADMIN, query=PageQuery)
def list_tokens(paging: Paging) -> Page[tokens.Token]:
    """List the tokens that have not been revoked"""
    with services().database.read() as connection:
        return tokens.list_tokens(connection, actor(), paging)


@routes.add("DELETE", "/tokens/<id:token_id>", role=Role.ADMIN)
def revoke_token(token_id: str) -> None:
    """Revoke a token

    Every worker refuses it within 2 s.
    """
    tokens.revoke_token(services().database, actor(), token_id)
