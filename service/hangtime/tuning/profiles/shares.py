"""Revocable, read-only links to one revision."""

from dataclasses import dataclass
from typing import Annotated

from sqlalchemy import Connection, exists, select

from hangtime.errors import Invalid, NotFound
from hangtime.judging.documents import Revision
from hangtime.judging.revisions import Reference
from hangtime.storage.tables import profiles, shares
from hangtime.tuning.access.secrets import hash_of, new_id, new_secret
from hangtime.tuning.changes import Change
from hangtime.tuning.paging import Page, Paging, from_row, page_of
from hangtime.tuning.profiles.revisions import ProfileHistory
from hangtime.tuning.projects import Project, get_project


@dataclass(frozen=True)
class Share:
    id: str
    profile: str
    revision: int
    label: str
    profile_deleted: Annotated[bool, "The link still shows its revision, and says that the profile is gone."]
    created_at: str
    created_by: str


_SHARES = select(
    shares,
    shares.c.name.label("profile"),
    (~exists().where(profiles.c.project == shares.c.project, profiles.c.name == shares.c.name)).label(
        "profile_deleted"
    ),
)
_share = from_row(Share)


def create_share(change: Change, reference: Reference, label: str = "") -> tuple[Share, str]:
    """The share, and its secret, which is never shown again."""
    history = ProfileHistory(change.connection, change.project)
    revision = history.under_present_name(history.get(reference))
    if not revision.document.flies:
        raise Invalid.at("", "A share link shows a flight, and a set of values has none. Export it instead.")
    secret = new_secret("hs")
    details = {"id": new_id(), "revision": revision.number, "label": label}
    row = details | {"secret_hash": hash_of(secret), "project": change.project, "name": revision.name}
    change.connection.execute(shares.insert().values(row | change.authorship))
    change.record("share.created", revision.name, **details)
    return _share(change.connection.execute(_SHARES.where(shares.c.id == details["id"])).one()), secret


def list_shares(connection: Connection, project: str, name: str | None, paging: Paging) -> Page[Share]:
    """Of one profile, oldest first or, with no `name`, of them all, newest first."""
    query = _SHARES.where(shares.c.project == project)
    if name:
        query = query.where(shares.c.name == (ProfileHistory(connection, project).renamed_to(name) or name))
    return page_of(connection, query, shares.c.id, paging, _share, descending=name is None)


def revoke_share(change: Change, name: str, share_id: str) -> None:
    name = ProfileHistory(change.connection, change.project).renamed_to(name) or name
    revoked = shares.delete().filter_by(project=change.project, name=name, id=share_id).returning(shares.c.label)
    label = change.connection.scalar(revoked)
    if label is None:
        raise NotFound(f"Profile `{name}` has no share `{share_id}`. It may have been revoked already.")
    change.record("share.revoked", name, id=share_id, label=label)


def open_share(connection: Connection, secret: str) -> tuple[Project, Revision, Share]:
    """A link outlives its profile, as every revision does, until it is revoked."""
    row = connection.execute(_SHARES.where(shares.c.secret_hash == hash_of(secret))).first()
    if row is None:
        raise NotFound("This link has been revoked, or is incomplete. Ask for a new one.")
    revision = ProfileHistory(connection, row.project).get(Reference(row.name, row.revision))
    return get_project(connection, row.project), revision, _share(row)
