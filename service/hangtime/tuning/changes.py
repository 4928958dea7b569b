"""Every change to the store happens in one of these, which writes the audit log in the same transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Column, Connection, func, select

from hangtime.storage.batching import in_batches
from hangtime.storage.database import Database
from hangtime.storage.tables import audit
from hangtime.tuning.access.actors import Actor

NO_PROJECT = ""  # the scope of changes that belong to the whole server


def timestamp(moment: datetime | None = None) -> str:
    """`moment`, or now, as it is stored and served."""
    in_utc = (moment or datetime.now(UTC)).astimezone(UTC)
    return in_utc.isoformat(timespec="microseconds").replace("+00:00", "Z")


def ago(age: timedelta) -> str:
    return timestamp(datetime.now(UTC) - age)


@dataclass
class Change:
    """A write transaction that has one project to itself."""

    connection: Connection
    actor: Actor
    project: str
    at: str = field(default_factory=timestamp)
    entries: list[dict[str, Any]] = field(default_factory=list)

    @property
    def authorship(self) -> dict[str, str]:
        return {"created_at": self.at, "created_by": self.actor.name}

    def record(self, action: str, subject: str, **details: Any) -> None:
        """Add to the audit log. Never pass a secret."""
        self.entries.append({"action": action, "subject": subject, "details": details})

    def next_number(self, column: Column[int]) -> int:
        """The next of a series that is counted within the project."""
        highest = select(func.max(column)).where(column.table.c.project == self.project)
        return (self.connection.scalar(highest) or 0) + 1


@contextmanager
def changing(database: Database, actor: Actor, project: str) -> Iterator[Change]:
    with database.write(project) as connection:
        change = Change(connection, actor, project)
        yield change
        if change.entries:
            common = {"project": project, "at": change.at, "actor": actor.name, "token_id": actor.token_id}
            numbered = enumerate(change.entries, change.next_number(audit.c.id))
            for some in in_batches(numbered):
                connection.execute(audit.insert(), [common | entry | {"id": number} for number, entry in some])
