"""Undoing a batch in one step. The undo is a batch too, so it can be undone in turn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, select

from hangtime.errors import Conflict, NotFound, first_few
from hangtime.judging.documents import Document
from hangtime.judging.revisions import Reference, Written
from hangtime.storage.batching import in_batches
from hangtime.storage.tables import batches
from hangtime.tuning.batches.plans import BatchPlan, LevelEdit
from hangtime.tuning.changes import Change
from hangtime.tuning.history import History
from hangtime.tuning.levels.revisions import LevelHistory, level_origin
from hangtime.tuning.merging import merge, ours_wins
from hangtime.tuning.profiles.diffs import differences
from hangtime.tuning.profiles.editing import as_authored
from hangtime.tuning.profiles.families import Draft, Family
from hangtime.tuning.profiles.revisions import ProfileHistory
from hangtime.tuning.profiles.storing import StoredLibrary
from hangtime.tuning.projects import Settings, get_project, note_import


@dataclass(frozen=True, kw_only=True)
class UndoPlan(BatchPlan):
    made_at: str  # the moment of the batch that it undoes
    imported_settings: Any  # as they were before that batch

    def mark(self, change: Change) -> None:
        """An import that has been undone is no longer the last one."""
        ProfileHistory(change.connection, change.project).unmark_imported(self.changes, self.made_at)
        LevelHistory(change.connection, change.project).unmark_imported(self.levels, self.made_at)
        if self.settings_changes:
            note_import(change, imported_settings=self.imported_settings)


def plan_undo(connection: Connection, project: str, batch: int) -> BatchPlan:
    """Refuses if it would also undo what someone has saved since. A rename stays."""
    settings = get_project(connection, project).settings
    row = connection.execute(select(batches.c.summary, batches.c.changes).filter_by(project=project, id=batch)).first()
    if row is None:
        raise NotFound(f"Project `{project}` has no batch {batch}.")
    done, made_at = row.changes, row.summary["created_at"]
    library = StoredLibrary(connection, project)
    renamed = library.history.renames.since(made_at)
    library.fetch([renamed.get(name, name) for name in done["revisions"]])

    drafts: dict[str, Draft] = {}
    changed_since = []
    for written, was, made in _before_and_after(library.history, done["revisions"], renamed):
        now = library.get(name := renamed.get(written, written))
        if _tuning(now) not in (_tuning(made), _tuning(was)):
            changed_since.append(f"`{name}`")
        if was:  # only the aliases that the batch itself changed go back
            aliases = merge((made or was).aliases, was.aliases, library.aliases_of(name), ours_wins)
            was = replace(was, aliases=aliases)
        drafts[name] = as_authored(was) if was else lambda _: None

    history, levels = LevelHistory(connection, project), {}
    for name, old, new in _before_and_after(history, done["levels"], renamed):
        level, before = history.find(Reference(name)), done["levels"][name][0]
        origin = before and level_origin(connection, project, name, before)
        if (level and level.document) not in (old, new):
            changed_since.append(f"the level `{name}`")
        elif (level and level.document) != old or origin not in (None, level_origin(connection, project, name)):
            levels[name] = LevelEdit(level, old, origin)

    old_settings, new_settings = [Settings(**each) for each in done["settings"]] if done["settings"] else (None, None)
    if old_settings and settings not in (old_settings, new_settings):
        changed_since.append("the project's settings")
    if changed_since:
        mend = "Undo the later batch first, or restore the others one by one."
        raise Conflict(
            f"Nothing was undone, since someone has changed {first_few(changed_since)} after batch {batch}. {mend}"
        )
    put_back = differences(vars(settings), vars(old_settings or settings))
    changes = Family(library, drafts).changes()
    return UndoPlan(
        library,
        changes,
        old_settings,
        levels=levels,
        settings_changes=put_back,
        made_at=made_at,
        imported_settings=done.get("imported_settings"),
    )


def taken_back(connection: Connection, project: str) -> set[tuple[str, int]]:
    """The names and revisions of the levels that an undo deleted."""
    rows = connection.execute(select(batches.c.id, batches.c.summary).filter_by(project=project))
    undos = [row.id for row in rows if row.summary["kind"] == "undo"]
    query = select(batches.c.changes).filter_by(project=project)
    done = (each for some in in_batches(undos) for each in connection.scalars(query.where(batches.c.id.in_(some))))
    return {(name, before) for each in done for name, (before, after) in each["levels"].items() if not after}


def _before_and_after(
    history: History[Written], spans: Mapping[str, Any], renamed: Mapping[str, str]
) -> Iterator[tuple[str, Written | None, Written | None]]:
    found = history.numbered(Reference(name, number) for name, span in spans.items() for number in span if number)
    for name, span in spans.items():
        before, after = (found[Reference(name, each)].document.renaming(renamed) if each else None for each in span)
        yield name, before, after


def _tuning(document: Document | None) -> object:
    return document and document.source() | {"aliases": None}
