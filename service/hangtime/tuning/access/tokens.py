"""Granting, checking and revoking access."""

import hmac
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from sqlalchemy import Connection, Select, select

from hangtime.errors import Fault, Invalid, NotFound, Unauthenticated
from hangtime.storage.database import Database
from hangtime.storage.tables import tokens
from hangtime.tuning.access.actors import SERVER_ADMIN, Actor, Role
from hangtime.tuning.access.secrets import hash_of, new_id, new_secret
from hangtime.tuning.changes import NO_PROJECT, changing, timestamp
from hangtime.tuning.paging import Page, Paging, from_row, page_of
from hangtime.tuning.projects import get_project
from hangtime.tuning.recent import Recent

TOKEN_PREFIX = "ht"


@dataclass(frozen=True)
class Grant:
    name: str
    role: Role
    project: str | None = None
    channels: list[str] | None = None
    expires_at: datetime | None = None


@dataclass(frozen=True)
class Identity:
    id: Annotated[str | None, "Null for the server's own admin token."]
    name: str
    role: Role
    project: str | None
    channels: Annotated[list[str], "Empty when it is not limited to any."]
    expires_at: str | None


@dataclass(frozen=True)
class Token(Identity):
    created_at: str
    created_by: str


@dataclass(frozen=True)
class NewToken(Token):
    token: Annotated[str, "Shown only now."]


def create_token(database: Database, actor: Actor, grant: Grant) -> NewToken:
    """The reply is the only place where the secret is ever shown."""
    if faults := _faults_in(grant):
        raise Invalid.listing(faults)
    if grant.project is None:
        actor.require_whole_server()
    actor.require(Role.ADMIN, grant.project)

    secret = new_secret(TOKEN_PREFIX)
    with changing(database, actor, grant.project or NO_PROJECT) as change:
        if grant.project:
            get_project(change.connection, grant.project)
        details: dict[str, Any] = {
            "id": new_id(),
            "role": grant.role.value,
            "project": grant.project,
            "channels": grant.channels or (["live"] if grant.role == Role.GAME else []),
            "expires_at": timestamp(grant.expires_at) if grant.expires_at else None,
        }
        shown = {"name": grant.name, **details, **change.authorship}
        change.connection.execute(tokens.insert().values(secret_hash=hash_of(secret), **shown))
        change.record("token.created", grant.name, **details)
    return NewToken(**shown, token=secret)


def _faults_in(grant: Grant) -> list[Fault]:
    faults = []
    if grant.project is None and grant.role != Role.ADMIN:
        faults.append(Fault("/project", f"A `{grant.role}` token is for one project. Name it in `project`."))
    if grant.channels and grant.role not in (Role.GAME, Role.DESIGNER):
        detail = "Only a `game` or `designer` token is limited to channels. Leave `channels` out."
        faults.append(Fault("/channels", detail))
    if grant.channels == [] and grant.role == Role.GAME:
        faults.append(Fault("/channels", "A `game` token needs a channel. List one, or leave this out for `live`."))
    if grant.expires_at and timestamp(grant.expires_at) <= timestamp():
        faults.append(Fault("/expires_at", "That moment has passed. Give a later one, or leave it out for no expiry."))
    return faults


def _visible_to(actor: Actor) -> Select[*tuple[Any, ...]]:
    return select(tokens).where(tokens.c.project == actor.project) if actor.project else select(tokens)


def list_tokens(connection: Connection, actor: Actor, paging: Paging) -> Page[Token]:
    return page_of(connection, _visible_to(actor), tokens.c.id, paging, from_row(Token))


def revoke_token(database: Database, actor: Actor, token_id: str) -> None:
    with database.read() as connection:
        token = connection.execute(_visible_to(actor).where(tokens.c.id == token_id)).first()
    if token is None:
        raise NotFound(f"There is no token with the id `{token_id}`. It may have been revoked already.")
    with changing(database, actor, token.project or NO_PROJECT) as change:
        if change.connection.execute(tokens.delete().where(tokens.c.id == token_id)).rowcount:
            change.record("token.revoked", token.name, id=token_id)


def has_expired(actor: Actor) -> bool:
    return actor.expires_at is not None and actor.expires_at <= timestamp()


class Authenticator:
    """Turns a bearer token into an actor."""

    def __init__(self, database: Database, admin_token: str) -> None:
        self._database = database
        self._admin_hash = hash_of(admin_token)
        self._recent: Recent[Actor] = Recent(database, capacity=10_000)

    def identify(self, secret: str, *, through_outage: bool = False) -> Actor:
        digest = hash_of(secret)
        if hmac.compare_digest(digest, self._admin_hash):
            return SERVER_ADMIN
        actor = self._recent.get(digest, lambda _: self._look_up(digest), through_outage=through_outage)
        if has_expired(actor):
            raise Unauthenticated(f"This token expired at {actor.expires_at}. Ask an admin for a new one.")
        return actor

    def _look_up(self, digest: str) -> Actor:
        with self._database.read() as connection:
            row = connection.execute(select(tokens).where(tokens.c.secret_hash == digest)).first()
        if row is None:
            raise Unauthenticated("This token is not known, or has been revoked. Check it, or ask an admin for one.")
        return Actor(row.name, Role(row.role), row.project, tuple(row.channels), row.id, row.expires_at)
