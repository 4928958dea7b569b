"""Saving and finding levels."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, func, select

from hangtime.errors import Fault, Invalid, NotFound
from hangtime.judging.documents import Reference
from hangtime.judging.levels.documents import LevelDocument, LevelRevision
from hangtime.limits import LEVEL_PROFILES
from hangtime.physics.model.profiles import Jump
from hangtime.storage.tables import level_revisions, levels, profile_aliases, profile_tags, profiles, release_levels
from hangtime.tuning.changes import Change
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.projects import touch_draft


@dataclass(frozen=True)
class LevelSummary:
    """A level without its shape, which can be large."""

    name: str
    revision: int
    description: str
    profiles: list[str]
    box_count: int
    goal_count: int
    message: str
    updated_at: str
    updated_by: str


def _revision(row: Row[Any]) -> LevelRevision:
    document = LevelDocument(**row.document)
    return LevelRevision(row.name, row.revision, document, row.message, row.created_at, row.created_by)


def _summary(row: Row[Any]) -> LevelSummary:
    level = row.document
    counts = len(level["boxes"]), len(level["goals"])
    origin = row.message, row.created_at, row.created_by
    return LevelSummary(row.name, row.revision, level["description"], level["profiles"], *counts, *origin)


_CURRENT = select(level_revisions).join_from(levels, level_revisions)


def find_level(connection: Connection, project: str, reference: Reference) -> LevelRevision | None:
    """A numbered revision is found even after a delete."""
    if reference.revision is None:
        query = _CURRENT.where(levels.c.project == project, levels.c.name == reference.name)
    else:
        query = select(level_revisions).filter_by(project=project, name=reference.name, revision=reference.revision)
    row = connection.execute(query).first()
    return _revision(row) if row else None


def get_level(connection: Connection, project: str, reference: Reference) -> LevelRevision:
    if found := find_level(connection, project, reference):
        return found
    raise NotFound(f"Project `{project}` has no level `{reference}`.")


def current_levels(connection: Connection, project: str) -> list[LevelRevision]:
    query = _CURRENT.where(levels.c.project == project).order_by(levels.c.name)
    return [_revision(row) for row in connection.execute(query)]


def released_levels(connection: Connection, project: str, release: int) -> list[LevelRevision]:
    query = select(level_revisions).join_from(release_levels, level_revisions)
    held = query.where(release_levels.c.project == project, release_levels.c.release == release)
    return [_revision(row) for row in connection.execute(held.order_by(release_levels.c.name))]


def list_levels(connection: Connection, project: str, paging: Paging) -> Page[LevelSummary]:
    return page_of(connection, _CURRENT.where(levels.c.project == project), levels.c.name, paging, _summary)


def list_level_revisions(connection: Connection, project: str, name: str, paging: Paging) -> Page[LevelSummary]:
    """Newest first."""
    get_level(connection, project, Reference(name, 1))
    query = select(level_revisions).filter_by(project=project, name=name)
    return page_of(connection, query, level_revisions.c.revision, paging, _summary, descending=True)


def level_origin(connection: Connection, project: str, name: str, number: int | None = None) -> Any:
    """What its last import left for the next one, now or at a revision; None if it was never imported."""
    query = select(level_revisions.c.origin).filter_by(project=project, name=name)
    query = query.filter_by(revision=number) if number else query
    return connection.scalar(query.order_by(level_revisions.c.revision.desc()).limit(1))


def replace_origin(change: Change, name: str, origin: Any) -> None:
    """For an import that changes its options but not the level. An origin is no part of a revision's history."""
    key = {"project": change.project, "name": name}
    number = select(levels.c.revision).filter_by(**key).scalar_subquery()
    change.connection.execute(level_revisions.update().filter_by(**key, revision=number).values(origin=origin))


def save_level(
    change: Change, name: str, document: LevelDocument, message: str, expected: Expected, *, required: bool = True
) -> tuple[LevelRevision, bool]:
    """Also tells whether it was created. A save that changes nothing makes no revision."""
    require_players(change.connection, change.project, document)
    current = find_level(change.connection, change.project, Reference(name))
    expected.check(f"Level `{name}`", current.number if current else None, required=required)
    if current and current.document == document:
        return current, False
    return add_level_revision(change, name, document, message), current is None


def restore_level(change: Change, name: str, number: int, message: str, expected: Expected) -> LevelRevision:
    """Its players go by the names that they have now."""
    old = get_level(change.connection, change.project, Reference(name, number)).document
    aliases = select(profile_aliases).filter_by(project=change.project).where(profile_aliases.c.alias.in_(old.profiles))
    document = old.renaming({row.alias: row.name for row in change.connection.execute(aliases)})
    restored, _ = save_level(change, name, document, message or f"Restore revision {number}", expected, required=False)
    # Or the next import would take the old file's boxes for ones that were drawn by hand.
    replace_origin(change, name, level_origin(change.connection, change.project, name, number))
    return restored


def add_level_revision(
    change: Change, name: str, document: LevelDocument, message: str, origin: Any = None
) -> LevelRevision:
    """Without an `origin`, it keeps the one that it has."""
    connection, key = change.connection, {"project": change.project, "name": name}
    number = (connection.scalar(select(func.max(level_revisions.c.revision)).filter_by(**key)) or 0) + 1
    origin = level_origin(connection, change.project, name) if origin is None else origin
    row = {"revision": number, "message": message, "document": document.as_dict(), "origin": origin}
    connection.execute(level_revisions.insert(), key | row | change.authorship)
    connection.execute(levels.delete().filter_by(**key))
    connection.execute(levels.insert().values(revision=number, **key))
    players = profiles.update().filter_by(project=change.project, judged=None)
    connection.execute(players.where(profiles.c.name.in_(document.profiles)).values(judged=""))  # they can fail now
    touch_draft(change)
    change.record("level.saved", name, revision=number, message=message)
    return LevelRevision(name, number, document, message, change.at, change.actor.name)


def delete_level(change: Change, name: str, expected: Expected) -> None:
    current = get_level(change.connection, change.project, Reference(name))
    expected.check(f"Level `{name}`", current.number, required=True)
    remove_level(change, current)


def remove_level(change: Change, current: LevelRevision) -> None:
    change.connection.execute(levels.delete().filter_by(project=change.project, name=current.name))
    touch_draft(change)
    change.record("level.deleted", current.name, revision=current.number)


def rename_players(change: Change, names: Mapping[str, str], message: str) -> None:
    for each in current_levels(change.connection, change.project):
        if (renamed := each.document.renaming(names)) != each.document:
            add_level_revision(change, each.name, renamed, message)


def usual_players(connection: Connection, project: str) -> list[str]:
    """The project's only jump, or else those tagged `player`, if a level can have that many."""
    jumps = select(profiles.c.name).filter_by(project=project, kind=Jump.kind).order_by(profiles.c.name)
    if len(found := connection.scalars(jumps.limit(2)).all()) > 1:
        tagged = jumps.join(profile_tags).where(profile_tags.c.tag == "player")
        found = connection.scalars(tagged.limit(LEVEL_PROFILES + 1)).all()
    return list(found) if len(found) <= LEVEL_PROFILES else []


def require_players(connection: Connection, project: str, document: LevelDocument) -> None:
    jumps = select(profiles.c.name).filter_by(project=project, kind=Jump.kind)
    found = set(connection.scalars(jumps.where(profiles.c.name.in_(document.profiles))))
    if faults := [
        Fault(f"/profiles/{index}", f"Project `{project}` has no jump `{name}`. Check its name, or save it first.")
        for index, name in enumerate(document.profiles)
        if name not in found
    ]:
        raise Invalid.listing(faults)
