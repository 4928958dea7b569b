"""Revocable, read-only links to one revision."""

from typing import Any

from sqlalchemy import Connection, Row, select

from hangtime.errors import NotFound
from hangtime.storage.tables import shares
from hangtime.tuning.changes import Change
from hangtime.tuning.documents import Reference, Revision
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.profiles import get_revision
from hangtime.tuning.projects import Project, get_project
from hangtime.tuning.secrets import hash_of, new_id, new_secret


def create_share(change: Change, reference: Reference) -> tuple[dict[str, Any], str]:
    """The share, and its secret, which is never shown again."""
    revision = get_revision(change.connection, change.project, reference)
    secret = new_secret("hs")
    share = {"id": new_id(), "revision": revision.number, **change.authorship}
    row = share | {"secret_hash": hash_of(secret), "project": change.project, "name": revision.name}
    change.connection.execute(shares.insert().values(row))
    change.record("share.created", revision.name, id=share["id"], revision=revision.number)
    return share, secret


def list_shares(connection: Connection, project: str, name: str, paging: Paging) -> Page[dict[str, Any]]:
    def shown(row: Row[Any]) -> dict[str, Any]:
        return {key: getattr(row, key) for key in ("id", "revision", "created_at", "created_by")}

    return page_of(connection, select(shares).filter_by(project=project, name=name), shares.c.id, paging, shown)


def revoke_share(change: Change, name: str, share_id: str) -> None:
    if not change.connection.execute(
        shares.delete().filter_by(project=change.project, name=name, id=share_id)
    ).rowcount:
        raise NotFound(f"Profile `{name}` has no share `{share_id}`. It may have been revoked already.")
    change.record("share.revoked", name, id=share_id)


def open_share(connection: Connection, secret: str) -> tuple[Project, Revision]:
    row = connection.execute(select(shares).where(shares.c.secret_hash == hash_of(secret))).first()
    if row is None:
        raise NotFound("This link has been revoked, or is incomplete. Ask for a new one.")
    revision = get_revision(connection, row.project, Reference(row.name, row.revision))
    return get_project(connection, row.project), revision
