"""Renaming a profile.

Its revisions are copied to the new name. Releases and reports hold them under the old one, so they stay there too,
marked as no part of the history of whatever takes that name next.
"""

from dataclasses import replace
from typing import Any

from sqlalchemy import select

from hangtime.judging.revisions import Reference
from hangtime.storage.tables import revisions, shares
from hangtime.tuning.changes import Change
from hangtime.tuning.levels.revisions import rename_players
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.profiles.editing import Saved, deleted_namesakes, require_unused
from hangtime.tuning.profiles.families import Family
from hangtime.tuning.profiles.storing import StoredLibrary, add_revisions, forget_current
from hangtime.tuning.renames import RENAMED


def rename_profile(change: Change, name: str, to: str, expected: Expected) -> Saved:
    """The old name becomes an alias, under which bundles go on serving it."""
    library = StoredLibrary(change.connection, change.project)
    current = library.history.existing(name, expected, required=False)
    if to == name:
        return Saved(current, False, [])
    require_unused(library, to)
    aliases = [each for each in (*library.aliases_of(to), *current.document.aliases, name) if each != to]
    renamed = replace(current.document, aliases=aliases)
    changes = Family(library, {name: lambda _: None, to: lambda _: renamed}, renamed={name: to}).changes()
    warnings = deleted_namesakes(library, to)

    for old, new in _move_history(change, name, to).items():
        links = shares.update().filter_by(project=change.project, name=name, revision=old)
        change.connection.execute(links.values(name=to, revision=new))
    forget_current(change, [name])
    change.record(RENAMED, name, to=to)
    add_revisions(change, {each: document for each, document in changes.items() if document}, f"Rename {name} to {to}")
    rename_players(change, {name: to}, f"Rename {name} to {to}")
    return Saved(library.history.get(Reference(to)), False, warnings)


def _move_history(change: Change, name: str, to: str) -> dict[int, int]:
    """Gives each revision's number under the new name. They differ only if that name had a history of its own."""

    def history(of: str) -> list[dict[str, Any]]:
        query = select(revisions).filter_by(project=change.project, name=of).order_by(revisions.c.revision)
        return [dict(row) for row in change.connection.execute(query).mappings()]

    there = history(to)
    numbers: dict[int, int] = {}
    copies: list[dict[str, Any]] = []
    by_moment = {row["created_at"]: row for row in there}
    for row in (row for row in history(name) if row["renamed_at"] is None):
        twin = by_moment.get(row["created_at"])
        if twin and twin["document"] == row["document"]:  # it has had this name before
            numbers[row["revision"]] = twin["revision"]
            back = revisions.update().filter_by(project=change.project, name=to, revision=twin["revision"])
            change.connection.execute(back.values(renamed_at=None, imported=row["imported"], unseen=row["unseen"]))
        else:
            numbers[row["revision"]] = number = len(there) + len(copies) + 1
            copies.append(row | {"name": to, "revision": number, "hotfix_of": numbers.get(row["hotfix_of"])})
    if copies:
        change.connection.execute(revisions.insert(), copies)
    left = revisions.update().filter_by(project=change.project, name=name, renamed_at=None)
    change.connection.execute(left.values(renamed_at=change.at))
    return numbers
