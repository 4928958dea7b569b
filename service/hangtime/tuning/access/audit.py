"""Reading the audit log, which `tuning.changes` writes."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from sqlalchemy import ColumnElement, Connection, select

from hangtime.names import fold
from hangtime.storage.tables import audit
from hangtime.tuning.changes import timestamp
from hangtime.tuning.paging import Page, Paging, from_row, page_of


@dataclass(frozen=True)
class AuditEntry:
    id: int
    at: str
    actor: Annotated[str, "The token's name."]
    token_id: Annotated[str | None, "Null for the server's own admin token."]
    action: Annotated[str, "Such as `profile.saved` or `channel.moved`."]
    subject: Annotated[str, "The name or number of what changed."]
    details: dict[str, Any]


@dataclass(frozen=True)
class Filters:
    """Only `action` has an index. The others read back from the newest entry until a page is full."""

    action: str | None = None
    actor: str | None = None
    token_id: str | None = None
    subject: str | None = None
    since: datetime | None = None
    until: datetime | None = None


def audit_log(connection: Connection, project: str, paging: Paging, filters: Filters) -> Page[AuditEntry]:
    """Newest first."""
    query = select(audit).where(audit.c.project == project)
    if filters.action:
        query = query.where(audit.c.action == filters.action)
    if filters.token_id:
        query = query.where(audit.c.token_id == filters.token_id)
    if filters.actor:
        query = query.where(_holds(audit.c.actor, filters.actor))
    if filters.subject:
        query = query.where(_holds(audit.c.subject, filters.subject))
    if filters.since:
        query = query.where(audit.c.at >= timestamp(filters.since))
    if filters.until:
        query = query.where(audit.c.at < timestamp(filters.until))
    return page_of(connection, query, audit.c.id, paging, from_row(AuditEntry), descending=True)


def _holds(column: ColumnElement[str], text: str) -> ColumnElement[bool]:
    """SQLite ignores the case of ASCII letters only, so the text is also tried as a name is stored."""
    return column.icontains(text, autoescape=True) | column.contains(fold(text), autoescape=True)
