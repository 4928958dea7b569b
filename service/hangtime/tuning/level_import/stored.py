"""A project's levels, as an import finds them."""

from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

from sqlalchemy import Connection

from hangtime.judging.levels.documents import LevelDocument, LevelRevision
from hangtime.judging.revisions import Reference
from hangtime.tuning.batches.undoing import taken_back
from hangtime.tuning.levels import revisions
from hangtime.tuning.levels.origins import NO_OPTIONS, Origin


@dataclass(frozen=True)
class StoredLevel:
    current: LevelRevision | None = None
    document: LevelDocument | None = None  # these two outlive a delete
    origin: Origin | None = None

    @property
    def is_deleted(self) -> bool:
        return bool(self.document and not self.current)


class StoredLevels:
    """Each is read once, since a level and its origin can be large."""

    def __init__(self, connection: Connection, project: str) -> None:
        self._history = history = revisions.LevelHistory(connection, project)
        self.get = cache(self._get)
        self.aliases = history.renames.aliases
        self.usual_players = revisions.usual_players(connection, project)
        self.joined_levels = partial(revisions.joined_levels, connection, project)
        self.jumps_among = partial(revisions.jumps_among, connection, project)

    def current_origin(self, name: str) -> Origin | None:
        return self.get(name).origin if self.get(name).current else None

    def _get(self, name: str) -> StoredLevel:
        """One whose every import was undone has never been."""
        history = self._history
        current = history.find(Reference(name))
        last = current or history.last_saves([name]).get(name)
        if not last or (not current and all((name, each + 1) in self._taken_back for each in range(last.number))):
            return StoredLevel()
        origin = None
        if written := revisions.level_origin(history.connection, history.project, name):
            origin = Origin(**written).renaming(history.renames.since(last.created_at))
            origin = replace(origin, options=NO_OPTIONS | origin.options)
        if current:
            return StoredLevel(current, current.document, origin)
        return self._without_deleted_players(history.with_present_names(last), origin)

    def _without_deleted_players(self, document: LevelDocument, origin: Origin | None) -> StoredLevel:
        """For a deleted level. One that a goal is only for stays, or the goal would lose its meaning."""
        named = {name for goal in document.goals for name in goal.get("only", ())}

        def kept(players: list[str]) -> list[str]:
            usable = named.union(self.jumps_among(players))
            return [name for name in players if name in usable]

        if origin:
            options, made = (each | {"profiles": kept(each["profiles"])} for each in (origin.options, origin.made))
            origin = replace(origin, options=options, made=made)
        return StoredLevel(None, replace(document, profiles=kept(document.profiles)), origin)

    @cached_property
    def _taken_back(self) -> set[tuple[str, int]]:
        return taken_back(self._history.connection, self._history.project)
