"""Tokens."""

from typing import Any

from hangtime.api.context import actor, services
from hangtime.api.fields import Choice, Moment, Name, Several, Text
from hangtime.api.routes import PageQuery, Routes
from hangtime.api.schemas import Input, Reply, out, page_schema
from hangtime.tuning import tokens
from hangtime.tuning.actors import Role
from hangtime.tuning.paging import Paging

routes = Routes("tokens", "Who may do what.", "/v1")
ROLES = tuple(role.value for role in Role)


class TokenInput(Input):
    name = Text("Who or what holds it. The history and audit log show this.", longest=100, blank=False, required=True)
    role = Choice(ROLES, convert=Role, required=True)
    project = Name("The one project that it may know of. Only an admin may have none.", allow_none=True)
    channels = Several(Name(), "What a `game` token may fetch. Default: `live`.", fewest=1, most=100)
    expires_at = Moment("Default: never.", allow_none=True)


class IdentitySchema(Reply):
    name = out(str)
    role = out(ROLES)
    project = out(str, null=True)
    expires_at = out(str, null=True)


class TokenSchema(IdentitySchema):
    id = out(str)
    channels = out([str])
    created_at = out(str)
    created_by = out(str)


class NewTokenSchema(TokenSchema):
    token = out(str, "Shown only now.")


@routes.add("GET", "/me", role=Role.QA, reply=IdentitySchema)
def get_identity() -> Any:
    """Describe the token in use"""
    return {name: getattr(actor(), name) for name in IdentitySchema().fields}


@routes.add(
    "POST",
    "/tokens",
    role=Role.ADMIN,
    body=TokenInput,
    example={"name": "Steam build", "role": "game", "project": "demo", "channels": ["live"]},
    reply=NewTokenSchema,
    statuses=(201,),
    errors=(404,),
)
def create_token(body: dict[str, Any]) -> Any:
    """Create a token"""
    return tokens.create_token(services().database, actor(), tokens.Grant(**body))


@routes.add("GET", "/tokens", role=Role.ADMIN, query=PageQuery, reply=page_schema(TokenSchema))
def list_tokens(paging: Paging) -> Any:
    """List the tokens that have not been revoked"""
    with services().database.read() as connection:
        return tokens.list_tokens(connection, actor(), paging)


@routes.add("DELETE", "/tokens/<id:token_id>", role=Role.ADMIN, statuses=(204,))
def revoke_token(token_id: str) -> None:
    """Revoke a token

    Every worker refuses it within 2 s.
    """
    tokens.revoke_token(services().database, actor(), token_id)
