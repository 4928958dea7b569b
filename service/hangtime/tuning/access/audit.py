"""Reading the audit log, which `tuning.changes` writes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from sqlalchemy import ColumnElement, Connection, select

from hangtime.names import fold
from hangtime.storage.tables import audit
from hangtime.tuning.changes import timestamp
from hangtime.tuning.paging import Page, Paging, from_row, page_of

_FILTERS: dict[str, Callable[[Any], ColumnElement[bool]]] = {
    "action": lambda action: audit.c.action == action,
    "token_id": lambda token_id: audit.c.token_id == token_id,
    "actor": lambda text: _holds(audit.c.actor, text),
    "subject": lambda text: _holds(audit.c.subject, text),
    "since": lambda moment: audit.c.at >= timestamp(moment),
    "until": lambda moment: audit.c.at < timestamp(moment),
}


@dataclass(frozen=True)
class AuditEntry:
    id: int
    at: str
    actor: Annotated[str, "The token's name."]
    token_id: Annotated[str | None, "Null for the server's own admin token."]
    action: Annotated[str, "Such as `profile.saved` or `channel.moved`."]
    subject: Annotated[str, "The name or number of what changed."]
    details: dict[str, Any]


def audit_log(connection: Connection, project: str, paging: Paging, filters: Mapping[str, Any]) -> Page[AuditEntry]:
    """Newest first. Only `action` has an index. Other filters read back from the newest entry until a page is full."""
    conditions = [_FILTERS[name](wanted) for name, wanted in filters.items() if wanted]
    query = select(audit).where(audit.c.project == project, *conditions)
    return page_of(connection, query, audit.c.id, paging, from_row(AuditEntry), descending=True)


def _holds(column: ColumnElement[str], text: str) -> ColumnElement[bool]:
    """SQLite ignores the case of ASCII letters only, so the text is also tried as a name is stored."""
    return column.icontains(text, autoescape=True) | column.contains(fold(text), autoescape=True)
