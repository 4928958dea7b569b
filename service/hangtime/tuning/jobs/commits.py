"""What a job changes is committed with its result, so a crash or a cancellation leaves both or neither."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from sqlalchemy import Connection, func, select

from hangtime.storage.database import Database
from hangtime.storage.tables import audit


class HoldingBack(Database):
    """The store as one job sees it. The first write that reaches the audit log stays open, and the rest join it."""

    def __init__(self, database: Database) -> None:
        self.url, self.is_sqlite, self.engine, self.commits = database.url, database.is_sqlite, database.engine, 0
        self._held: Connection | None = None
        self.transaction = ExitStack()  # leaving it commits what is held, or after an exception undoes that

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with ExitStack() as stack:
            yield self._held or stack.enter_context(super().read())

    @contextmanager
    def write(self, scope: str, *, durable: bool = True) -> Iterator[Connection]:
        if self._held:
            with self._held.begin_nested():
                yield self._held
            return
        last_entry = select(func.max(audit.c.id)).filter_by(project=scope)
        with ExitStack() as stack:
            connection = stack.enter_context(super().write(scope, durable=durable))
            before = connection.scalar(last_entry)
            yield connection
            if connection.scalar(last_entry) != before:
                self._held = connection
                self.transaction.push(stack.pop_all())
