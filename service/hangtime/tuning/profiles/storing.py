"""Writing profiles. Revisions are only ever added."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from sqlalchemy import Connection, Table, bindparam, exists, select

from hangtime.judging.documents import Document, Revision
from hangtime.names import fold
from hangtime.storage.batching import in_batches
from hangtime.storage.tables import levels, profile_aliases, profile_tags, profiles, revisions
from hangtime.tuning.changes import Change
from hangtime.tuning.profiles.revisions import ProfileHistory, searchable
from hangtime.tuning.projects import touch_draft

Changes = dict[str, Document | None]  # by name; None deletes


class StoredLibrary:
    """A project's current profiles, each read when it is first asked for."""

    def __init__(self, connection: Connection, project: str, wanted: Collection[str] = ()) -> None:
        self.history = ProfileHistory(connection, project)
        self._read: dict[str, Revision | None] = {}
        self._deleted: dict[str, Revision] = {}
        self.fetch(wanted)

    def fetch(self, names: Collection[str]) -> None:
        if unread := [name for name in names if name not in self._read]:
            found = self.history.current_of(unread)
            self._read |= dict.fromkeys(unread) | found
            self._deleted |= self.history.last_saves(name for name in unread if name not in found)

    def revision(self, name: str) -> Revision | None:
        self.fetch([name])
        return self._read[name]

    def get(self, name: str) -> Document | None:
        revision = self.revision(name)
        return revision.document if revision else None

    def deleted(self, name: str) -> Document | None:
        """As it last was, if the profile of this name has been deleted."""
        self.fetch([name])
        return self.history.with_present_names(self._deleted[name]) if name in self._deleted else None

    def aliases_of(self, name: str) -> list[str]:
        """A deleted profile comes back with those that no other has taken meanwhile."""
        if deleted := self.deleted(name):
            return [each for each in deleted.aliases if not self.get(each) and not self.owners_of([each])]
        return current.aliases if (current := self.get(name)) else []

    def variants_of(self, names: Collection[str]) -> list[str]:
        query = select(profiles.c.name).filter_by(project=self.history.project)
        found = [
            name
            for some in in_batches(names)
            for name in self.history.connection.scalars(query.where(profiles.c.base.in_(some)))
        ]
        self.fetch(found)
        return found

    def owners_of(self, aliases: Collection[str]) -> dict[str, str]:
        owners = self.history.renames.aliases
        return {alias: owners[alias] for alias in aliases if alias in owners}


def store_changes(change: Change, library: StoredLibrary, changes: Changes, message: str) -> dict[str, int]:
    """Gives the number of each new revision. `changes` are a Family's, so they include the variants that follow."""
    deleted = [current for name, each in changes.items() if each is None and (current := library.revision(name))]
    forget_current(change, [each.name for each in deleted])
    for each in deleted:
        change.record("profile.deleted", each.name, revision=each.number)
    return add_revisions(change, {name: each for name, each in changes.items() if each}, message)


def add_revisions(change: Change, documents: Mapping[str, Document], message: str) -> dict[str, int]:
    """Make each document its profile's current revision, a batch at a time. Gives their numbers."""
    numbers: dict[str, int] = {}
    has_levels = bool(change.connection.scalar(select(exists().where(levels.c.project == change.project))))
    for done, names in enumerate(in_batches(documents)):
        if done.bit_count() == 1:  # each time that they have doubled
            _refresh_statistics(change.connection)
        numbers |= ProfileHistory(change.connection, change.project).next_numbers(names)
        forget_current(change, names)
        rows: dict[Table, list[dict[str, Any]]] = {revisions: [], profiles: [], profile_tags: [], profile_aliases: []}
        for name in names:
            document = documents[name]
            key = {"project": change.project, "name": name}
            stored = {"revision": numbers[name], "message": message, "document": document.stored()}
            rows[revisions].append(key | stored | change.authorship)
            for table, row in _index_rows(name, numbers[name], document, change.at, has_levels):
                rows[table].append(key | row)
            change.record("profile.saved", name, revision=numbers[name], message=message)
        for table, values in rows.items():
            if values:
                change.connection.execute(table.insert(), values)
    return numbers


def _refresh_statistics(connection: Connection) -> None:
    """PostgreSQL takes a project that it has not counted for a tiny one, and reads all of it to find each name."""
    if connection.dialect.name == "postgresql":
        tables = ", ".join(f"{each.name} (project, name)" for each in (revisions, profiles, profile_tags))
        connection.exec_driver_sql(f"ANALYZE (SKIP_LOCKED) {tables}")


def _index_rows(
    name: str, number: int, document: Document, at: str, has_levels: bool
) -> Iterator[tuple[Table, dict[str, Any]]]:
    """What finds a current revision."""
    search_text = searchable("\n".join([name, *document.aliases, document.description, *document.tags]))
    base = document.variant and document.variant.base
    found_by = {"kind": document.kind, "search_text": search_text, "base": base, "updated_at": at}
    yield profiles, {"revision": number, "judged": "" if document.checks or has_levels else None, **found_by}
    yield from ((profile_tags, {"tag": tag}) for tag in {fold(tag) for tag in document.tags})
    yield from ((profile_aliases, {"alias": alias}) for alias in document.aliases)


def add_hotfix_revision(change: Change, origin: Revision, document: Document, message: str) -> Revision:
    """It joins the history, but does not become current: the draft stays as it is."""
    history = ProfileHistory(change.connection, change.project)

    def add(changed: Revision) -> int:
        key = {"project": change.project, "name": changed.name}
        number = history.next_numbers([changed.name])[changed.name]
        row = {"revision": number, "message": message, "document": document.stored(), **change.authorship}
        renamed_at = select(revisions.c.renamed_at).filter_by(**key, revision=changed.number).scalar_subquery()
        change.connection.execute(
            revisions.insert().values(**key, **row, hotfix_of=changed.number, renamed_at=renamed_at)
        )
        return number

    subject, shown = origin.name, (number := add(origin))
    # A release may hold it under an old name, while people look for its history under the new one.
    if origin.renamed_to:
        subject, shown = origin.renamed_to, add(history.under_present_name(origin))
    change.record("profile.hotfixed", subject, revision=shown, message=message)
    saved = message, change.at, change.actor.name
    return Revision(origin.name, number, document, *saved, origin.number, origin.renamed_to)


def forget_current(change: Change, names: Collection[str]) -> None:
    if names:
        delete = profiles.delete().where(profiles.c.project == change.project, profiles.c.name == bindparam("each"))
        change.connection.execute(delete, [{"each": name} for name in names])
        touch_draft(change)
