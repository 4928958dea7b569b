"""Approvals of a release. People are told apart by their tokens, since two can share a name."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from sqlalchemy import Connection, exists, select

from hangtime.errors import Forbidden
from hangtime.storage.tables import approvals, audit, tokens
from hangtime.tuning.changes import Change
from hangtime.tuning.releases.snapshots import no_such_release


@dataclass(frozen=True)
class Approval:
    token_id: Annotated[str | None, "Null for the server's own admin token."]
    created_by: str
    created_at: str


class Approvals(NamedTuple):
    counted: list[Approval]
    revoked: list[Approval]


def approvals_of(connection: Connection, project: str, release: int) -> Approvals:
    """An approval counts only until its token is revoked."""
    counts = (approvals.c.token_id == "") | exists().where(tokens.c.id == approvals.c.token_id)
    query = select(approvals).filter_by(project=project, release=release).order_by(approvals.c.created_at)
    found = Approvals([], [])
    for row in connection.execute(query.add_columns(counts.label("counts"))):
        approval = Approval(row.token_id or None, row.created_by, row.created_at)
        (found.counted if row.counts else found.revoked).append(approval)
    return found


def approve(change: Change, release: int) -> bool:
    """False if this token had approved it already."""
    connection, project, token_id = change.connection, change.project, change.actor.token_id
    creation = select(audit.c.token_id).filter_by(project=project, action="release.created", subject=str(release))
    if (author := connection.execute(creation.order_by(audit.c.id.desc()).limit(1)).first()) is None:
        raise no_such_release(project, release)
    if author.token_id == token_id:
        raise Forbidden(f"This token made release {release}, so it cannot approve it. Ask someone else to.")
    if any(each.token_id == token_id for each in approvals_of(connection, project, release).counted):
        return False
    row = {"project": project, "release": release, "token_id": token_id or "", **change.authorship}
    connection.execute(approvals.insert().values(row))
    change.record("release.approved", str(release))
    return True
