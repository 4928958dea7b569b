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
        return StoredLevel(current, last.document if current else history.with_present_names(last), origin)

    @cached_property
    def _taken_back(self) -> set[tuple[str, int]]:
        return taken_back(self._history.connection, self._history.project)
