"""Saving and finding levels."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from sqlalchemy import Connection, Row, Text, cast, select

from hangtime.errors import Fault, Invalid
from hangtime.formats.levels.roles.names import ROLES
from hangtime.judging.levels.documents import LevelDocument, LevelRevision
from hangtime.judging.revisions import Reference
from hangtime.limits import LEVEL_PROFILES
from hangtime.physics.model.profiles import Jump
from hangtime.storage.tables import level_revisions, levels, profile_tags, profiles, release_levels, revisions
from hangtime.tuning.changes import Change
from hangtime.tuning.history import History
from hangtime.tuning.levels.origins import Origin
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
    shape_count: Annotated[int, "Boxes and polygons, with those of its movers."]
    goal_count: int
    message: str
    updated_at: str
    updated_by: str


class LevelHistory(History[LevelDocument]):
    noun, pointers, revisions = "level", levels, level_revisions

    def revision_in(self, row: Row[Any]) -> LevelRevision:
        document = LevelDocument(**row.document)
        return LevelRevision(row.name, row.revision, document, row.message, row.created_at, row.created_by)

    def released(self, release: int) -> list[LevelRevision]:
        query = select(level_revisions).join_from(release_levels, level_revisions)
        held = query.where(release_levels.c.project == self.project, release_levels.c.release == release)
        return [self.revision_in(row) for row in self.connection.execute(held.order_by(release_levels.c.name))]


def summary_of(revision: LevelRevision) -> LevelSummary:
    level, saved = revision.document, (revision.message, revision.created_at, revision.created_by)
    counts = len(level.boxes), len(level.shapes), len(level.goals)
    return LevelSummary(revision.name, revision.number, level.description, level.profiles, *counts, *saved)


def current_levels(connection: Connection, project: str) -> list[LevelRevision]:
    return list(LevelHistory(connection, project).current())


def level_origin(connection: Connection, project: str, name: str, number: int | None = None) -> Any:
    """What its last import left for the next one, now or at a revision; None if it was never imported."""
    query = select(level_revisions.c.origin).filter_by(project=project, name=name)
    query = query.filter_by(revision=number) if number else query
    return connection.scalar(query.order_by(level_revisions.c.revision.desc()).limit(1))


def joined_levels(connection: Connection, project: str) -> Sequence[str]:
    """Those that were last imported with `join`. Origins are large, so they are searched as text."""
    is_joined = cast(level_revisions.c.origin, Text).contains('"join":true')
    query = select(levels.c.name).join_from(levels, level_revisions).where(levels.c.project == project, is_joined)
    return connection.scalars(query.order_by(levels.c.name)).all()


def replace_origin(change: Change, name: str, origin: Any) -> None:
    """For an import that changes its options but not the level. An origin is no part of a revision's history."""
    key = {"project": change.project, "name": name}
    number = select(levels.c.revision).filter_by(**key).scalar_subquery()
    change.connection.execute(level_revisions.update().filter_by(**key, revision=number).values(origin=origin))


def save_level(
    change: Change, name: str, document: LevelDocument, message: str, expected: Expected, based_on: int | None = None
) -> tuple[LevelRevision, bool]:
    """Also tells whether it was created. A save that changes nothing makes no revision.
    `based_on` is the revision that was edited, which a save over someone else's is older than.
    """
    history = LevelHistory(change.connection, change.project)
    _, expected, renamed = history.past_renames(name, expected)
    document = document.renaming(history.renames.aliases | renamed)
    last = history.last_saves([name]).get(name)
    listed = history.with_present_names(last).profiles if last else ()
    require_players(change.connection, change.project, document.profiles, but=listed)
    current = history.require_seen(name, expected)
    if current and current.document == document:
        return current, False
    saved = add_level_revision(change, name, document, message)
    if last and based_on and based_on < last.number and history.find(Reference(name, based_on)):
        _go_back_to_origin(change, name, based_on)
    return saved, current is None


def _go_back_to_origin(change: Change, name: str, number: int) -> None:
    """Or the next import would take the old file's boxes for ones that were drawn by hand. Later answers are kept."""
    then, now = (level_origin(change.connection, change.project, name, each) for each in (number, None))
    if then and now:
        answers = {role: names for role, names in now["options"].items() if role in ROLES}
        then |= {"options": then["options"] | answers, "is_complete": now.get("is_complete", False)}
    replace_origin(change, name, then)


def restore_level(change: Change, wanted: Reference, message: str, expected: Expected) -> LevelRevision:
    """A player that has been deleted stays listed, as it does in a level that was never deleted."""
    history, name = LevelHistory(change.connection, change.project), wanted.name
    document = history.with_present_names(history.get(wanted))
    current = history.require_seen(name, expected, required=False)
    if not current or current.document != document:
        current = add_level_revision(change, name, document, message or f"Restore revision {wanted.revision}")
    # Or the next import would take the old file's boxes for ones that were drawn by hand.
    replace_origin(change, name, level_origin(change.connection, change.project, name, wanted.revision))
    return current


def add_level_revision(
    change: Change, name: str, document: LevelDocument, message: str, origin: Any = None
) -> LevelRevision:
    """Without an `origin`, it keeps the one that it has."""
    connection, key = change.connection, {"project": change.project, "name": name}
    number = LevelHistory(connection, change.project).next_numbers([name])[name]
    origin = level_origin(connection, change.project, name) if origin is None else origin
    row = {"revision": number, "message": message, "document": document.source(), "origin": origin}
    connection.execute(level_revisions.insert(), key | row | change.authorship)
    connection.execute(levels.delete().filter_by(**key))
    connection.execute(levels.insert().values(revision=number, **key))
    players = profiles.update().filter_by(project=change.project, judged=None)
    connection.execute(players.where(profiles.c.name.in_(document.profiles)).values(judged=""))  # they can fail now
    touch_draft(change)
    change.record("level.saved", name, revision=number, message=message)
    return LevelRevision(name, number, document, message, change.at, change.actor.name)


def delete_level(change: Change, name: str, expected: Expected) -> None:
    remove_level(change, LevelHistory(change.connection, change.project).existing(name, expected))


def remove_level(change: Change, current: LevelRevision) -> None:
    change.connection.execute(levels.delete().filter_by(project=change.project, name=current.name))
    touch_draft(change)
    change.record("level.deleted", current.name, revision=current.number)


def rename_players(change: Change, names: Mapping[str, str], message: str) -> None:
    for each in current_levels(change.connection, change.project):
        if (renamed := each.document.renaming(names)) != each.document:
            origin = level_origin(change.connection, change.project, each.name)
            add_level_revision(
                change, each.name, renamed, message, origin and Origin(**origin).renaming(names).stored()
            )


def usual_players(connection: Connection, project: str) -> list[str]:
    """The project's only jump, or else those tagged `player`, if a level can have that many."""
    jumps = select(profiles.c.name).filter_by(project=project, kind=Jump.kind).order_by(profiles.c.name)
    if len(found := connection.scalars(jumps.limit(2)).all()) > 1:
        tagged = jumps.join(profile_tags).where(profile_tags.c.tag == "player")
        found = connection.scalars(tagged.limit(LEVEL_PROFILES + 1)).all()
    return list(found) if len(found) <= LEVEL_PROFILES else []


def jumps_among(connection: Connection, project: str, names: Collection[str]) -> list[str]:
    jumps = select(profiles.c.name).filter_by(project=project, kind=Jump.kind)
    found = set(connection.scalars(jumps.where(profiles.c.name.in_(names))))
    return [name for name in names if name in found]


def gone_among(connection: Connection, project: str, names: Collection[str]) -> Sequence[str]:
    """Those that a profile once had, and none has now."""
    once = select(revisions.c.name).filter_by(project=project).where(revisions.c.name.in_(names))
    return connection.scalars(once.except_(select(profiles.c.name).filter_by(project=project))).all()


def require_players(connection: Connection, project: str, names: Sequence[str], but: Collection[str] = ()) -> None:
    """`but` are those that need not exist."""
    allowed = {*jumps_among(connection, project, names), *but}
    if faults := [
        Fault(f"/profiles/{index}", f"Project `{project}` has no jump `{name}`. Check its name, or save it first.")
        for index, name in enumerate(names)
        if name not in allowed
    ]:
        raise Invalid.listing(faults)
