"""Importing many profiles at once: all or nothing, and never over a save that the file has not seen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from sqlalchemy import Connection

from hangtime.errors import Conflict, Fault, Invalid
from hangtime.formats.sheets import MOST_FAULTS
from hangtime.storage.database import Database
from hangtime.tuning.actors import Actor, Role, no_such_project
from hangtime.tuning.changes import changing
from hangtime.tuning.diffs import differences, field_differences
from hangtime.tuning.documents import Document, Reference, Revision
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.profiles import add_revisions, current_revisions, find_revision, latest_numbers
from hangtime.tuning.projects import Settings, find_project, had_settings_from, save_project

MESSAGE = "Import"
_BATCH = 500  # profiles written at a time, to keep memory small

Validator = Callable[[Any], Document]  # raises Invalid


class Entry(Protocol):
    """One profile in a file."""

    @property
    def name(self) -> str: ...

    @property
    def revision(self) -> int | None:
        """What it was exported from."""

    @property
    def saved_at(self) -> str | None:
        """When that revision was saved, if the file says."""

    def document(self, current: Document | None) -> Document:
        """What the profile would become. Raises Invalid, with faults that say where in the file they are."""

    def conflict(self, detail: str) -> Fault: ...


@dataclass
class Upload:
    entries: Sequence[Entry]
    faults: list[Fault]  # found while reading the file
    settings: Settings | None = None
    settings_saved_at: str | None = None  # when the settings that it was exported from were saved, if the file says


@dataclass
class Plan:
    created: dict[str, Document] = field(default_factory=dict)
    updated: dict[str, Document] = field(default_factory=dict)
    unchanged: list[str] = field(default_factory=list)
    changes: list[dict[str, Any]] = field(default_factory=list)  # of the updated
    settings: dict[str, Any] = field(default_factory=dict)  # the changes to them


def import_upload(database: Database, actor: Actor, project: str, upload: Upload, *, dry_run: bool) -> Plan:
    planner = _Planner(actor, project, upload)
    with database.read() as connection:
        plan = planner.plan(connection)
    if dry_run:
        return plan
    with changing(database, actor, project) as change:
        plan = planner.plan(change.connection)  # quick this time: only what was saved meanwhile is validated again
        if upload.settings:
            save_project(change, upload.settings, Expected())
        documents = list((plan.created | plan.updated).items())
        for start in range(0, len(documents), _BATCH):
            add_revisions(change, dict(documents[start : start + _BATCH]), MESSAGE)
    return plan


class _Planner:
    def __init__(self, actor: Actor, project: str, upload: Upload) -> None:
        self._actor, self._project, self._upload = actor, project, upload
        self._documents: dict[tuple[int, int], Document] = {}  # by the entry's place and the revision under it

    def plan(self, connection: Connection) -> Plan:
        plan = Plan(settings=self._settings_changes(connection))
        names = {entry.name for entry in self._upload.entries}
        stored = {each.name: each for each in current_revisions(connection, self._project) if each.name in names}
        deleted = latest_numbers(connection, self._project, list(names - set(stored)))
        faults, conflicts = list(self._upload.faults), []
        for place, entry in enumerate(self._upload.entries):
            if len(faults) >= MOST_FAULTS:
                break
            current = stored.get(entry.name)
            try:
                document = self._document(place, entry, current)
            except Invalid as error:
                faults += error.faults
                continue
            if current and current.document == document:
                plan.unchanged.append(entry.name)
            elif detail := self._unseen_change(connection, entry, current, deleted.get(entry.name, 0)):
                conflicts.append(entry.conflict(detail))
            elif current:
                plan.updated[entry.name] = document
                plan.changes.append(_change(entry.name, current.document, document))
            else:
                plan.created[entry.name] = document
        if faults:
            raise Invalid.listing(sorted(faults + conflicts, key=lambda fault: fault.row or 0)[:MOST_FAULTS])
        if conflicts:
            listing = Invalid.listing(conflicts)
            raise Conflict(listing.detail, faults=listing.faults)
        return plan

    def _settings_changes(self, connection: Connection) -> dict[str, Any]:
        project, settings = find_project(connection, self._project), self._upload.settings
        if project is None:
            if settings is None or self._actor.role != Role.ADMIN:
                raise no_such_project(self._project)
            self._actor.require_whole_server()
        changes = differences(vars(project.settings) if project else {}, vars(settings)) if settings else {}
        saved_at = self._upload.settings_saved_at
        is_stale = project and saved_at and saved_at != project.updated_at
        if changes and is_stale and had_settings_from(connection, self._project, str(saved_at)):
            detail = (
                "The project's settings have changed since this file was exported. Export again and repeat your edit, "
                "remove the file's `settings` to keep the project's, or remove their `updated_at` to overwrite."
            )
            raise Conflict(detail, faults=[Fault("/settings/updated_at", detail)])
        return changes

    def _document(self, place: int, entry: Entry, current: Revision | None) -> Document:
        key = place, current.number if current else 0
        if key not in self._documents:
            document = entry.document(current.document if current else None)
            self._documents[key] = replace(document)  # the copy sheds what validation cached on it
        return self._documents[key]

    def _unseen_change(
        self, connection: Connection, entry: Entry, current: Revision | None, deleted: int
    ) -> str | None:
        """What happened here since the entry was exported. `deleted` is the last revision of a deleted profile."""
        if entry.revision is None or entry.revision > (current.number - 1 if current else deleted):
            return None
        if entry.saved_at:
            origin = find_revision(connection, self._project, Reference(entry.name, entry.revision))
            if origin is None or origin.created_at != entry.saved_at:
                return None  # it is from another project, whose numbers mean nothing here
        since = f"{current.created_by} has since saved revision {current.number}" if current else "it has been deleted"
        return f"`{entry.name}` is from revision {entry.revision}, and {since}."


def _change(name: str, old: Document, new: Document) -> dict[str, Any]:
    """As authored, so null stands for a default."""
    return {
        "name": name,
        "params": differences(old.params, new.params),
        "fields": field_differences(old, new),
    }
