"""Changing one profile. Its variants follow in the same transaction."""

from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection

from hangtime.errors import Conflict
from hangtime.inputs.documents import load_document, patched
from hangtime.inputs.variants import Bases
from hangtime.judging.documents import Document, Revision
from hangtime.judging.revisions import Reference
from hangtime.physics.analysis.warnings import Notice
from hangtime.tuning.changes import Change
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.profiles.families import Draft, Family
from hangtime.tuning.profiles.storing import StoredLibrary, store_changes
from hangtime.tuning.projects import Settings


@dataclass(frozen=True)
class Saved:
    revision: Revision
    created: bool
    warnings: list[Notice]


def save_profile(change: Change, settings: Settings, name: str, body: Any, expected: Expected) -> Saved:
    """Create it, or replace it. A fault in the body is reported before a stale or missing ETag."""
    library = StoredLibrary(change.connection, change.project)
    asked = name
    name, expected, renamed = library.history.past_renames(asked, expected)
    if not expected.revisions and (owner := library.history.renames.aliases.get(name)):
        detail = f"`{name}` is now `{owner}`, and bundles still serve it as that. Save `{owner}`, or drop its alias."
        raise Conflict(detail, code="name_taken", renamed_to=owner)
    if isinstance(body, dict):
        # What was read before a rename, or from another profile, does not speak of this one's aliases.
        is_copy = body.get("name", name) != name or ("revision" in body and not library.get(name))
        kept = {"aliases": library.aliases_of(name)}
        body = body | kept if is_copy or asked != name else kept | body
    family = Family(library, {name: lambda bases: load_document(body, bases, settings.unit)[0]}, renamed)
    family.document(name)
    current = library.history.require_seen(name, expected)
    warnings = deleted_namesakes(library, name)
    return Saved(_store(change, library, family, name, body.get("message", "")), current is None, warnings)


def patch_profile(change: Change, settings: Settings, name: str, patch: dict[str, Any], expected: Expected) -> Saved:
    library = StoredLibrary(change.connection, change.project)
    present, expected, _ = library.history.past_renames(name, expected)
    body = patched(library.history.existing(present, expected).document, patch)
    family = Family(library, {present: lambda bases: load_document(body, bases, settings.unit)[0]})
    family.document(present)
    warnings = []
    if patch.get("name", name) not in (name, present):
        detail = f'A save cannot rename it. To do that, send `POST /profiles/{present}/rename {{"to": ...}}`.'
        warnings.append(Notice("use_rename", detail))
    return Saved(_store(change, library, family, present, body.get("message", "")), False, warnings)


def restore_profile(change: Change, wanted: Reference, message: str, expected: Expected, *, dry_run: bool) -> Saved:
    """What was authored then, on its base as that is now. It loses nothing, so `expected` is optional."""
    library = StoredLibrary(change.connection, change.project)
    history, old = library.history, library.history.get(wanted)
    if (name := old.present_name) != wanted.name and history.last_saves([wanted.name]):
        detail = f"`{wanted}` is from the profile that is now `{name}`, and not from this one. Restore it there."
        raise Conflict(detail, renamed_to=name)
    current = history.require_seen(name, expected, required=False)
    document = replace(history.with_present_names(old), aliases=library.aliases_of(name))
    family = Family(library, {name: as_authored(document)})
    if (restored := family.changes().get(name)) is None and current:
        why = f" What it inherits comes from `{document.variant.base}` as that is now." if document.variant else ""
        return Saved(current, False, [Notice("nothing_restored", f"It is as in revision {old.number} already.{why}")])
    lost = [each for each in (library.deleted(name) or document).aliases if each not in document.aliases]
    warnings = [
        Notice("alias_taken", f"Another profile is now served as `{each}`, so this one is not.") for each in lost
    ]
    if dry_run and restored:
        return Saved(replace(current or old, name=name, document=restored), False, warnings)
    return Saved(_store(change, library, family, name, message or f"Restore revision {old.number}"), False, warnings)


def duplicate_profile(change: Change, name: str, to: str, message: str) -> Saved:
    library = StoredLibrary(change.connection, change.project)
    original = library.history.get(Reference(name))
    require_unused(library, to)
    family = Family(library, {to: as_authored(replace(original.document, aliases=library.aliases_of(to)))})
    warnings = deleted_namesakes(library, to)
    return Saved(_store(change, library, family, to, message or f"Duplicate {name}@{original.number}"), True, warnings)


def delete_profile(change: Change, name: str, expected: Expected) -> None:
    library = StoredLibrary(change.connection, change.project)
    library.history.existing(name, expected)
    store_changes(change, library, Family(library, {name: lambda _: None}).changes(), "")


def unsaved_variant(connection: Connection, project: str, body: dict[str, Any]) -> Document:
    family = Family(StoredLibrary(connection, project), {"": lambda bases: load_document(body, bases)[0]})
    document = family.document("")
    assert document is not None
    return document


def as_authored(document: Document) -> Draft:
    def draft(bases: Bases) -> Document:
        return load_document(document.source(), bases)[0] if document.variant else document

    return draft


def require_unused(library: StoredLibrary, name: str) -> None:
    if library.get(name):
        raise Conflict(f"There is a profile `{name}` already. Choose another name.", code="name_taken")


def deleted_namesakes(library: StoredLibrary, name: str) -> list[Notice]:
    """For a name that is about to be given to a profile."""
    if not library.deleted(name):
        return []
    detail = (
        f"A profile named `{name}` existed before, and this one carries on its history but has none of its checks. "
        "To get that one back instead, restore one of its revisions."
    )
    return [Notice("name_used_before", detail)]


def _store(change: Change, library: StoredLibrary, family: Family, name: str, message: str) -> Revision:
    """A save that changes nothing makes no revision."""
    changes = family.changes()
    if name in changes:
        store_changes(change, library, {name: changes.pop(name)}, message)
        store_changes(change, library, changes, f"Follow {name}" + f": {message}" * bool(message))
    return library.history.get(Reference(name))
