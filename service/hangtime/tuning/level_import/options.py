"""Each level's options: those given; then what it was imported with, or else what its neighbours in the file were."""

from collections import defaultdict
from collections.abc import Sequence

from hangtime.formats.levels.drawings import Drawing, Found, WrittenLevel
from hangtime.formats.levels.roles.names import ROLES, SURFACES, Lists, key_of
from hangtime.tuning.level_import.rooms import is_joined, world_of
from hangtime.tuning.level_import.stored import StoredLevel, StoredLevels
from hangtime.tuning.levels.merging import Json
from hangtime.tuning.levels.origins import NO_OPTIONS


class Options:
    def __init__(
        self, stored: StoredLevels, found: Sequence[Found], given: Json, added: Lists, former: dict[str, str]
    ) -> None:
        """A list in `given` replaces a level's own, and one in `added` extends it. `former` has, by a level's name, a
        stored level whose options it takes.
        """
        self._stored, self._given, self._added, self._former = stored, given, added, former
        self._listed_in: dict[str, set[str]] = defaultdict(set)
        for role in ROLES:
            for name in given.get(role) or added.get(role, ()):
                self._listed_in[key_of(name)].add(role)
        names = [*(each.name for each in found), *former.values()]
        self._imported = sorted((name for name in names if stored.get(name).origin), key=self._is_deleted)
        heads = (each for each in found if isinstance(each, Drawing) and is_joined(stored, each.name))
        self._heads = {
            world_of(each): each.name for each in sorted(heads, key=lambda each: not self._is_deleted(each.name))
        }

    @property
    def earlier(self) -> list[Json]:
        return [origin.options for name in self._imported if (origin := self._stored.get(name).origin)]

    def asks(self, level: Found) -> bool:
        """Listing what is solid, or leaving a name out, says that the lists are as they are meant to be."""
        origin = self._source(level).origin
        return "solid" not in self._given and (not origin or origin.is_complete)

    def of(self, level: Found) -> Json:
        source, own = self._source(level), self._stored.get(level.name)
        kept: Json = level.meanings if isinstance(level, Drawing) else {}
        if source.origin and source.document:
            kept = kept | source.origin.options
            if source is not own:
                kept |= {"profiles": source.document.profiles}
            if not own.document:  # a new level does not list a jump that has been deleted
                kept |= {"profiles": self._stored.jumps_among(kept["profiles"])}
        lists = {role: [name for name in kept.get(role, ()) if not self._leaves(name, role)] for role in ROLES}
        lists |= {role: [*lists[role], *names] for role, names in self._added.items()}
        options = NO_OPTIONS | kept | lists | self._given
        has_players = (own.document and own.document.profiles) or (
            isinstance(level, WrittenLevel) and level.level.get("profiles")
        )
        wants_none = "profiles" in self._given or (own.origin and own.origin.wants_no_player)
        if options["profiles"] or has_players or wants_none:
            return options
        return options | {"profiles": self._stored.usual_players}

    def _leaves(self, name: str, role: str) -> bool:
        """A name that is listed leaves its old option, but a mover keeps its surface."""
        listed_in = self._listed_in.get(key_of(name), set())
        return bool(listed_in - {"movers"} if role in SURFACES else listed_in)

    def _source(self, level: Found) -> StoredLevel:
        """The rooms of a joined world go by the level that they are joined into."""
        head = self._heads.get(world_of(level)) if isinstance(level, Drawing) else None
        own = level.name if level.name in self._imported and (not head or is_joined(self._stored, level.name)) else None
        former = self._former.get(level.name)
        name = former if former in self._imported else own or head or next(iter(self._imported), None)
        return self._stored.get(name) if name else StoredLevel()

    def _is_deleted(self, name: str) -> bool:
        return self._stored.get(name).is_deleted
