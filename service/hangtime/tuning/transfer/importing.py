"""Importing many profiles at once: all or nothing, and never over a save that the file has not seen."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from functools import partial

from sqlalchemy import Connection

from hangtime.errors import Conflict, Fault, Invalid, Stale
from hangtime.formats.sheets.profiles import MOST_FAULTS
from hangtime.inputs.variants import Bases
from hangtime.judging.documents import Document
from hangtime.storage.database import Database
from hangtime.tuning.access.actors import Actor, Role, no_such_project
from hangtime.tuning.batches.applying import BatchRequest, apply_batch
from hangtime.tuning.batches.plans import Outcome
from hangtime.tuning.profiles.families import Draft, Family
from hangtime.tuning.profiles.revisions import current_names
from hangtime.tuning.profiles.storing import StoredLibrary
from hangtime.tuning.projects import find_project, get_project
from hangtime.tuning.transfer.against import rebased
from hangtime.tuning.transfer.conflicts import Conflicts
from hangtime.tuning.transfer.levels import origins_in, plan_levels
from hangtime.tuning.transfer.naming import exported_from, names_in, present_names
from hangtime.tuning.transfer.plans import ImportPlan
from hangtime.tuning.transfer.settings import plan_settings
from hangtime.tuning.transfer.uploads import Entry, Upload

MESSAGE = "Import"
_PARTS = [each.name for each in fields(Document)]


def import_upload(
    database: Database, actor: Actor, project: str, upload: Upload, request: BatchRequest
) -> Outcome | bytes:
    try:
        return apply_batch(database, actor, project, "import", request, partial(_plan, actor, project, upload))
    except Conflict as conflict:
        if request.digest is None:
            raise
        # The dry run that gave the digest met no conflict.
        raise Stale(f"The project has changed since that dry run. {conflict.detail}", faults=conflict.faults) from None


def _plan(actor: Actor, project: str, upload: Upload, connection: Connection) -> ImportPlan:
    found, origins = find_project(connection, project), origins_in(upload)
    if upload.earlier:
        upload = rebased(connection, get_project(connection, project), upload, upload.earlier)
    if found is None:
        if upload.settings is None or actor.role != Role.ADMIN:
            raise no_such_project(project)
        actor.require_whole_server()
    of_settings = plan_settings(connection, found, upload)
    settings = of_settings.settings

    library = StoredLibrary(connection, project)
    renamed = present_names(library.history, upload.entries)
    names = [renamed.get(each.name, each.name) for each in upload.entries]
    removed: dict[str, Draft] = dict.fromkeys(_removed(connection, project, upload, set(names)), lambda _: None)
    library.fetch([*removed, *names])
    entries = list(zip(names, upload.entries, strict=True))
    drafts = {name: partial(_draft, entry, name, library, settings.unit, renamed) for name, entry in entries}
    family = Family(library, {**removed, **drafts})

    faults, conflicts, unchanged = list(upload.faults), Conflicts(library.history, upload, names), []
    for name, entry in entries:
        if len(faults) >= MOST_FAULTS:
            break
        try:
            document = family.document(name)
        except Invalid as error:
            faults += error.faults
            continue
        assert document is not None
        conflicts.check(entry, name, library.revision(name), document)
        if document == library.get(name):
            unchanged.append(name)
    players = {old: name for old, name in library.history.renames.aliases.items() if old not in drafts} | renamed
    levels = plan_levels(connection, project, upload, origins, players, removed, family.document)
    _refuse(faults + levels.faults, of_settings.conflicts + conflicts.faults + levels.conflicts.faults)
    return ImportPlan(
        library,
        family.changes(),
        settings if of_settings.changes else None,
        levels=levels.changes,
        settings_changes=of_settings.changes,
        unchanged=unchanged,
        unchanged_levels=levels.unchanged,
        level_warnings=levels.warnings,
        written_names={name: upload.renamed.get(entry.name, entry.name) for name, entry in entries},
        marks=conflicts.marks,
        level_marks=levels.conflicts.marks,
        imported_settings=of_settings.imported,
    )


def _removed(connection: Connection, project: str, upload: Upload, named: set[str]) -> Sequence[str]:
    if upload.removals:
        return upload.removals.profiles
    if not upload.prune or upload.faults:  # what could not be read may have been any of them
        return []
    return [name for name in current_names(connection, project) if name not in named]


def _draft(
    entry: Entry, name: str, library: StoredLibrary, unit: str, in_file: Mapping[str, str], bases: Bases
) -> Document:
    """Thousands are held at once, so it shares what it can with the stored one, and sheds what validation cached."""
    history, stored, current = library.history, library.revision(name), library.get(name)

    def base_as_written(base: str) -> tuple[str, Document]:
        return bases(names_in(history, entry, stored, in_file).get(base, base))

    document = entry.document(current, library.deleted(name), base_as_written, unit)
    if document.aliases != (aliases := library.aliases_of(name)):
        is_outdated = name != entry.name or exported_from(history, entry, stored) not in (None, stored)
        if is_outdated or not entry.states("aliases"):  # a file from before a rename does not know of that alias
            document = replace(document, aliases=aliases)
    if current is None:
        return replace(document)
    changed = {part: new for part in _PARTS if (new := getattr(document, part)) != getattr(current, part)}
    return replace(current, **changed) if changed else current


def _refuse(faults: list[Fault], conflicts: list[Fault]) -> None:
    if faults:
        raise Invalid.listing(sorted(faults + conflicts, key=lambda fault: fault.row or 0)[:MOST_FAULTS])
    if conflicts:
        raise Conflict(Invalid.listing(conflicts).detail, faults=conflicts)
