"""Carrying out a batch, and keeping what it takes to undo it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from sqlalchemy import Connection, select

from hangtime.errors import Stale
from hangtime.judging.packing import pack, pieces_of
from hangtime.physics.model.results import Complete
from hangtime.storage.database import Database
from hangtime.storage.tables import batches
from hangtime.tuning.access.actors import Actor
from hangtime.tuning.batches.plans import BatchPlan, LevelEdit, Outcome
from hangtime.tuning.changes import Change, changing
from hangtime.tuning.levels.revisions import add_level_revision, remove_level
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.profiles.storing import StoredLibrary, store_changes
from hangtime.tuning.projects import Settings, find_project, imports_of, save_project
from hangtime.tuning.retries import Retries

Kind = Literal["adjustment", "import", "undo"]
Span = tuple[int | None, int | None]  # the revisions before and after


@dataclass(frozen=True)
class Batch(Complete):
    id: int
    kind: Kind
    message: str
    profile_count: Annotated[int, "Of those that it changed, with the variants that followed."]
    created_at: str
    created_by: str
    level_count: int = 0


@dataclass(frozen=True)
class BatchRequest:
    asked: object  # all that says what to do, as JSON
    message: str = ""
    dry_run: bool = False
    digest: str | None = None  # of the dry run that was seen


def apply_batch(
    database: Database,
    actor: Actor,
    project: str,
    kind: Kind,
    request: BatchRequest,
    make_plan: Callable[[Connection], BatchPlan],
) -> Outcome | bytes:
    """A retry gets the first reply, as JSON. The plan is made again under the lock only if something was saved."""
    retries = Retries(batches.c.result, project, (kind, request.asked))
    with database.read() as connection:
        if not request.dry_run and (reply := retries.answered(connection, request.digest)):
            return b"".join(pieces_of(reply))
        seen, plan = find_project(connection, project), make_plan(connection)
        if request.dry_run:
            return plan.result(plan.outcome(None, retries.unused(connection, plan.digest), dry_run=True), {})
    with changing(database, actor, project) as change:
        if reply := retries.answered(change.connection, request.digest):  # the first was still under way
            return b"".join(pieces_of(reply))
        if (now := find_project(change.connection, project)) != seen:
            plan = make_plan(change.connection)
        if request.digest not in (None, digest := retries.unused(change.connection, plan.digest)):
            raise Stale("Someone has changed these profiles or the settings since that dry run. Look at a new one.")
        before = now.settings if now else None
        settings = plan.settings if plan.settings != before else None
        if settings:
            save_project(change, settings, Expected())
        numbers = store_changes(change, plan.library, plan.changes, request.message)
        levels = {name: _store_level(change, name, each, request.message) for name, each in plan.levels.items()}
        is_empty = not plan.changes and not levels and not (settings and before)
        kept = None if is_empty else _keep(change, kind, request.message, plan, numbers, levels, settings and before)
        plan.mark(change)
        result = plan.result(plan.outcome(kept, digest, dry_run=False), numbers)
        if kept and request.digest:
            update = batches.update().filter_by(project=project, id=kept)
            change.connection.execute(update.values(retry_key=retries.key(digest), result=pack(result)))
    return result


def apply_to_levels(change: Change, message: str, levels: dict[str, LevelEdit], batch_message: str) -> int:
    """An import of levels alone. Gives the batch."""
    plan = BatchPlan(StoredLibrary(change.connection, change.project), {}, None)
    spans = {name: _store_level(change, name, each, message) for name, each in levels.items()}
    return _keep(change, "import", batch_message, plan, {}, spans, None)


def _store_level(change: Change, name: str, level: LevelEdit, message: str) -> Span:
    before = level.current.number if level.current else None
    if level.document:
        return before, add_level_revision(change, name, level.document, message, level.origin).number
    if level.current:
        remove_level(change, level.current)
    return before, None


def _keep(
    change: Change,
    kind: Kind,
    message: str,
    plan: BatchPlan,
    numbers: dict[str, int],
    levels: dict[str, Span],
    old_settings: Settings | None,
) -> int:
    number = change.next_number(batches.c.id)
    batch = Batch(number, kind, message, len(plan.changes), change.at, change.actor.name, len(levels))
    revisions: dict[str, Span] = {}
    for name, document in plan.changes.items():
        current = plan.library.revision(name)
        if not (current and document and current.document.source() == document.source()):  # or it only followed
            revisions[name] = (current.number if current else None, numbers.get(name))
    changes: dict[str, Any] = {
        "revisions": revisions,
        "levels": levels,
        "settings": old_settings and (old_settings, plan.settings),
        "imported_settings": imports_of(change.connection, change.project).settings or old_settings,
    }
    change.connection.execute(
        batches.insert().values(project=change.project, id=batch.id, summary=batch, changes=changes)
    )
    change.record("batch.applied", str(batch.id), kind=kind, message=message, profile_count=batch.profile_count)
    return batch.id


def list_batches(connection: Connection, project: str, paging: Paging) -> Page[Batch]:
    """Newest first."""
    query = select(batches.c.summary).filter_by(project=project)
    return page_of(connection, query, batches.c.id, paging, lambda row: Batch(**row.summary), descending=True)
