"""Uploaded files, kept by name as numbers with a description. They have no revisions, and are known by a hash."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypedDict

import numpy as np
from sqlalchemy import Column, Connection, Row, select

from hangtime.errors import NotFound
from hangtime.physics.jit import Floats
from hangtime.tuning.changes import Change
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.preconditions import Expected

Details = dict[str, Any]

_STORED_AS = np.dtype("<f8")


class Uploaded(TypedDict):
    """What `save` adds to a file's own details."""

    name: str
    created_at: str
    created_by: str


class UploadedFile(NamedTuple):
    details: Mapping[str, Any]  # with the `sha256` of its bytes
    numbers: Floats


@dataclass(frozen=True)
class Uploads:
    """The uploaded files of one kind."""

    noun: str  # for messages and the audit log
    most_bytes: int  # of one file
    numbers: Column[bytes]  # its table also has `project`, `name` and `details`

    def save(self, change: Change, name: str, file: UploadedFile, expected: Expected) -> tuple[Details, bool]:
        """Also tells whether the name is new."""
        replaced = self._remove(change, name, expected)
        details = {"name": name, **file.details, **change.authorship}
        stored = {self.numbers.name: file.numbers.astype(_STORED_AS, copy=False).data.cast("B")}
        insert = self.numbers.table.insert().values(project=change.project, name=name, details=details, **stored)
        change.connection.execute(insert)
        change.record(f"{self.noun}.saved", name, sha256=details["sha256"])
        return details, replaced is None

    def delete(self, change: Change, name: str, expected: Expected) -> None:
        if (sha256 := self._remove(change, name, expected)) is None:
            raise self._no_such(change.project, name)
        change.record(f"{self.noun}.deleted", name, sha256=sha256)

    def page(self, connection: Connection, project: str, paging: Paging) -> Page[Details]:
        table = self.numbers.table
        query = select(table.c.details).filter_by(project=project)
        return page_of(connection, query, table.c.name, paging, lambda row: row.details)

    def describe(self, connection: Connection, project: str, name: str) -> Details:
        details: Details = self._row(connection, project, name).details
        return details

    def load(self, connection: Connection, project: str, name: str) -> tuple[Details, Floats]:
        details, stored = self._row(connection, project, name, self.numbers)
        return details, np.frombuffer(stored, _STORED_AS).astype(np.float64)

    def _row(self, connection: Connection, project: str, name: str, *more: Column[bytes]) -> Row[*tuple[Any, ...]]:
        query = select(self.numbers.table.c.details, *more).filter_by(project=project, name=name)
        if (row := connection.execute(query).first()) is None:
            raise self._no_such(project, name)
        return row

    def _remove(self, change: Change, name: str, expected: Expected) -> str | None:
        """Removes the one of this name, if it is as expected, and gives its hash."""
        table, key = self.numbers.table, {"project": change.project, "name": name}
        details = change.connection.scalar(select(table.c.details).filter_by(**key))
        sha256: str | None = details and details["sha256"]
        expected.check_contents(f"{self.noun.title()} `{name}`", sha256)
        change.connection.execute(table.delete().filter_by(**key))
        return sha256

    def _no_such(self, project: str, name: str) -> NotFound:
        return NotFound(f"Project `{project}` has no {self.noun} `{name}`. Upload it first.")
