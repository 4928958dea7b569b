"""The history of a named document: a profile or a level. `hero@7` means one revision for ever."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Connection, Row, Select, Table, bindparam, func, select, true, tuple_

from hangtime.errors import NotFound, Stale
from hangtime.judging.revisions import Reference, RevisionOf, Written
from hangtime.storage.batching import in_batches
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.renames import Renames

Item = TypeVar("Item")


class ImportMark(NamedTuple):
    """Of the revision at which the last import left a document."""

    revision: int
    created_at: str
    unseen: list[str]  # the saved fields that no import had stated


class History(Generic[Written]):
    noun: ClassVar[str]
    pointers: ClassVar[Table]  # to the current revisions; a deleted document has no row
    revisions: ClassVar[Table]
    is_own: ClassVar[ColumnElement[bool]] = true()  # not a revision of a document that has left the name
    is_save: ClassVar[ColumnElement[bool]] = true()  # an own revision that is or was current

    def __init__(self, connection: Connection, project: str) -> None:
        self.connection, self.project = connection, project
        self.renames = Renames(connection, project)

    def revision_in(self, row: Row[Any]) -> RevisionOf[Written]:
        raise NotImplementedError

    def find(self, reference: Reference) -> RevisionOf[Written] | None:
        """A numbered revision is found even after a delete or a rename."""
        if reference.revision is None:
            return self._first(self._current.where(self.pointers.c.name == reference.name))
        return self._first(self._of(reference.name).filter_by(revision=reference.revision))

    def get(self, reference: Reference) -> RevisionOf[Written]:
        if found := self.find(reference):
            return found
        raise self.not_found(reference)

    def current(self) -> Iterator[RevisionOf[Written]]:
        """Of every document that is not deleted, by name."""
        return map(self.revision_in, self.connection.execute(self._current.order_by(self.pointers.c.name)))

    def current_of(self, names: Iterable[str]) -> dict[str, RevisionOf[Written]]:
        queries = (self._current.where(self.pointers.c.name.in_(some)) for some in in_batches(names))
        return {row.name: self.revision_in(row) for query in queries for row in self.connection.execute(query)}

    def numbered(self, references: Iterable[Reference]) -> dict[Reference, RevisionOf[Written]]:
        table, found = self.revisions, dict[Reference, RevisionOf[Written]]()
        for some in in_batches(references):
            pairs = tuple_(table.c.name, table.c.revision).in_([(each.name, each.revision) for each in some])
            rows = self.connection.execute(self._all.where(table.c.name.in_({each.name for each in some}), pairs))
            found |= {Reference(row.name, row.revision): self.revision_in(row) for row in rows}
        return found

    def last_saves(self, names: Iterable[str], *conditions: ColumnElement[bool]) -> dict[str, RevisionOf[Written]]:
        """Also of those that have been deleted."""
        table, found = self.revisions, dict[str, RevisionOf[Written]]()
        for some in in_batches(names):
            last = self._latest(some).where(self.is_save, *conditions).subquery()
            query = self._all.join(last, (last.c.name == table.c.name) & (last.c.revision == table.c.revision))
            found |= {row.name: self.revision_in(row) for row in self.connection.execute(query)}
        return found

    def next_numbers(self, names: Iterable[str]) -> dict[str, int]:
        """A name's numbers are never used twice, even by another document."""
        numbers: dict[str, int] = {}
        for some in in_batches(names):
            latest = {row.name: row.revision for row in self.connection.execute(self._latest(some))}
            numbers |= {name: latest.get(name, 0) + 1 for name in some}
        return numbers

    def current_page(self, paging: Paging, make_item: Callable[[RevisionOf[Written]], Item]) -> Page[Item]:
        key = self.pointers.c.name
        return page_of(self.connection, self._current, key, paging, lambda row: make_item(self.revision_in(row)))

    def page(self, name: str, paging: Paging, make_item: Callable[[RevisionOf[Written]], Item]) -> Page[Item]:
        """Newest first. An old name gives the history under the present one."""
        name = self.renamed_to(name) or name
        if not self.last_saves([name]):
            raise self.not_found(Reference(name))
        query, key = self._of(name).where(self.is_own), self.revisions.c.revision
        return page_of(
            self.connection, query, key, paging, lambda row: make_item(self.revision_in(row)), descending=True
        )

    def current_at(self, name: str, moment: str) -> RevisionOf[Written] | None:
        return self.last_saves([name], self.revisions.c.created_at <= moment).get(name)

    def names_since(self, moment: str) -> Mapping[str, str]:
        """The present names of this kind of document, by those that they had at `moment`."""
        return {}

    def renamed_to(self, name: str) -> str | None:
        """Of the document that last had this name, if it was renamed and no other has had the name since."""
        return None

    def with_present_names(self, revision: RevisionOf[Written]) -> Written:
        """Its document, in which the profiles that it refers to are named as they are now."""
        return revision.document.renaming(self.renames.since(revision.created_at))

    def has_changed(self, seen: RevisionOf[Written], current: RevisionOf[Written]) -> bool:
        """A revision that a rename made is no change."""
        while (current.created_at, current.document) != (seen.created_at, seen.document):
            if not self.renames.happened_at(current.created_at) or not (earlier := self.save_before(current)):
                return True
            current = earlier
        return False

    def save_before(self, revision: RevisionOf[Written]) -> RevisionOf[Written] | None:
        return self.last_saves([revision.name], self.revisions.c.revision < revision.number).get(revision.name)

    def past_renames(self, name: str, expected: Expected) -> tuple[str, Expected, dict[str, str]]:
        """A save's name and ETag as they would be now, if only renames came between. Also gives those renames."""
        current = self.find(Reference(name))
        seen = self._seen(name, current, expected)
        now = seen and self.find(Reference(seen.present_name))
        if seen and now and current in (None, now) and not self.has_changed(seen, now):
            return now.name, replace(expected, revisions=frozenset({now.number})), self.renames.since(seen.created_at)
        return name, expected, {}

    def require_seen(self, name: str, expected: Expected, *, required: bool = True) -> RevisionOf[Written] | None:
        """Gives the current revision. Raises unless it is the one that is `expected`."""
        current, what = self.find(Reference(name)), f"{self.noun.title()} `{name}`"
        if (seen := self._seen(name, current, expected)) and (to := seen.present_name) != name:
            if now := self.find(Reference(to)):
                detail = f"{what} has been renamed `{to}` since you read it. Read that, and retry."
                raise Stale(detail, renamed_to=to, current_revision=now.number)
            raise Stale(f"{what} has been renamed `{to}` since you read it, and then deleted.", renamed_to=to)
        expected.check(what, current.number if current else None, required=required)
        return current

    def existing(self, name: str, expected: Expected, *, required: bool = True) -> RevisionOf[Written]:
        """One that was deleted since it was read is stale; one that never was is not found."""
        if self.next_numbers([name])[name] > 1 and (current := self.require_seen(name, expected, required=required)):
            return current
        raise self.not_found(Reference(name))

    def import_marks(self, names: Iterable[str]) -> dict[str, ImportMark]:
        table = self.revisions
        query = select(table.c.name, table.c.revision, table.c.created_at, table.c.unseen)
        query = query.filter_by(project=self.project, imported=True)
        queries = (query.where(self.is_own, table.c.name.in_(some)) for some in in_batches(names))
        rows = (row for each in queries for row in self.connection.execute(each.order_by(table.c.revision)))
        return {row.name: ImportMark(*row[1:]) for row in rows}

    def mark_imported(self, unseen: Mapping[str, list[str]]) -> None:
        """The current revisions of these names."""
        table = self.revisions
        current = select(self.pointers.c.revision).filter_by(project=self.project, name=bindparam("of"))
        update = table.update().filter_by(
            project=self.project, name=bindparam("of"), revision=current.scalar_subquery()
        )
        for some in in_batches(unseen):
            self.connection.execute(update, [{"of": name, "imported": True, "unseen": unseen[name]} for name in some])

    def unmark_imported(self, names: Iterable[str], moment: str) -> None:
        update = self.revisions.update().filter_by(project=self.project, created_at=moment).values(imported=False)
        for some in in_batches(names):
            self.connection.execute(update.where(self.revisions.c.name.in_(some)))

    def not_found(self, reference: Reference) -> NotFound:
        detail = f"Project `{self.project}` has no {self.noun} `{reference}`."
        if to := self.renamed_to(reference.name):
            return NotFound(f"{detail} It is now `{to}`.", renamed_to=to)
        return NotFound(detail)

    def _seen(self, name: str, current: RevisionOf[Written] | None, expected: Expected) -> RevisionOf[Written] | None:
        """The revision that the writer read, unless that is the current one."""
        if not expected.revisions or expected.overwrite or (current and current.number in expected.revisions):
            return None
        return self.find(Reference(name, max(expected.revisions)))

    @property
    def _all(self) -> Select[Any]:
        return select(self.revisions).where(self.revisions.c.project == self.project)

    @property
    def _current(self) -> Select[Any]:
        query = select(self.revisions).join_from(self.pointers, self.revisions)
        return query.where(self.pointers.c.project == self.project)

    def _of(self, name: str) -> Select[Any]:
        return self._all.filter_by(name=name)

    def _latest(self, names: Iterable[str]) -> Select[str, int]:
        table = self.revisions
        query = select(table.c.name, func.max(table.c.revision).label("revision")).group_by(table.c.name)
        return query.where(table.c.project == self.project, table.c.name.in_(names))

    def _first(self, query: Select[Any]) -> RevisionOf[Written] | None:
        row = self.connection.execute(query.limit(1)).first()
        return self.revision_in(row) if row else None
