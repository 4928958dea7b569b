"""Importing a file's levels: one plan, which a dry run shows and an import carries out."""

from dataclasses import asdict, dataclass, field, replace
from functools import cache, partial

from sqlalchemy import Connection

from hangtime import limits
from hangtime.errors import Conflict, Fault, Invalid, did_you_mean, first_few
from hangtime.formats.levels.building.levels import Built, build_level, start_size
from hangtime.formats.levels.building.roles import ROLES, HeldName, held_names, key_of, suggested_lists
from hangtime.formats.levels.drawings import Caution, Drawing, Found, Skipped, WrittenLevel
from hangtime.formats.levels.sources import Allowance
from hangtime.inputs.levels import load_level, points_in
from hangtime.judging.levels.documents import LevelDocument, LevelRevision, renamed, shapes_in
from hangtime.judging.revisions import Reference
from hangtime.physics.model.levels import Rectangle, Size
from hangtime.tuning.changes import Change
from hangtime.tuning.levels import revisions
from hangtime.tuning.levels.merging import Json, rescaled, transformed
from hangtime.tuning.levels.naming import as_named_before, left_behind
from hangtime.tuning.levels.origins import Earlier, Origin

MESSAGE = "Import"


@dataclass(frozen=True)
class PlannedLevel:
    name: str
    document: LevelDocument
    origin: Origin
    current: LevelRevision | None
    required: list[str] = field(default_factory=list)  # the new goals that its players reach

    @property
    def outcome(self) -> str:
        return "created" if not self.current else "unchanged" if self.current.document == self.document else "updated"


@dataclass(frozen=True)
class LevelsPlan:
    holds: list[HeldName]
    suggested: Json
    options: Json  # those of the file's first level; others differ only if they were once imported apart
    levels: list[PlannedLevel] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    warnings: list[Caution] = field(default_factory=list)


def plan_import(connection: Connection, project: str, found: list[Found], given: Json, *, dry_run: bool) -> LevelsPlan:
    """`given` has the options of this request. A dry run skips a level that is over a limit; an import refuses it."""
    given = dict(given)
    _require_one_role_each(given)

    stored = _StoredLevels(connection, project)
    if "profiles" in given:
        given["profiles"] = renamed(given["profiles"], stored.aliases)
        revisions.require_players(connection, project, given["profiles"])
    if name := given.pop("name", None):
        if (count := sum(not isinstance(each, Skipped) for each in found)) > 1:
            raise Invalid.at("/name", f"The file holds {count} levels, and `name` is for one. Leave it out.")
        found, former = [each if isinstance(each, Skipped) else replace(each, name=name) for each in found], {}
    else:
        found = list(as_named_before(found, stored.current_origin))
        former = left_behind(found, stored.current_origin)
    plan = _Planner(stored, found, given, former).plan(dry_run)
    for each in plan.levels:
        players = each.document.profiles
        revisions.require_players(connection, project, players, but=revisions.gone_among(connection, project, players))
    return plan


def _require_one_role_each(given: Json) -> None:
    roles: dict[str, str] = {}
    for role in ROLES:
        for name in given.get(role, ()):
            if (other := roles.setdefault(key_of(name), role)) != role:
                raise Invalid.at(f"/{role}", f"`{name}` is also listed in `{other}`. Keep it in one of the two.")


def carry_out(change: Change, plan: LevelsPlan) -> None:
    """The plan was made outside this transaction, so that reading a large file holds up nobody's save."""
    history = revisions.LevelHistory(change.connection, change.project)
    for each in plan.levels:
        if history.find(Reference(each.name)) != each.current:
            raise Conflict(f"Level `{each.name}` was saved during the import, so nothing was imported. Try again.")
        if each.outcome == "unchanged":
            revisions.replace_origin(change, each.name, each.origin.stored())
        else:
            document = each.document.renaming(history.renames.aliases)
            revisions.add_level_revision(change, each.name, document, MESSAGE, each.origin.stored())


class _StoredLevels:
    """Each is read once, since a level and its origin can be large."""

    def __init__(self, connection: Connection, project: str) -> None:
        self._history = history = revisions.LevelHistory(connection, project)
        self.current = cache(lambda name: history.find(Reference(name)))
        self.origin = cache(self._origin)
        self.aliases = history.renames.aliases
        self.usual_players = revisions.usual_players(connection, project)
        self.jumps_among = partial(revisions.jumps_among, connection, project)

    def _origin(self, name: str) -> Origin | None:
        """It outlives a delete."""
        history = self._history
        if not (origin := revisions.level_origin(history.connection, history.project, name)):
            return None
        last = self.current(name) or history.last_saves([name])[name]
        return Origin(**origin).renaming(history.renames.since(last.created_at))

    def current_origin(self, name: str) -> Origin | None:
        return self.origin(name) if self.current(name) else None


class _Planner:
    def __init__(self, stored: _StoredLevels, found: list[Found], given: Json, former: dict[str, str]) -> None:
        self._found, self._given, self._former = found, given, former
        self._stored = stored
        self._drawings = [each for each in found if isinstance(each, Drawing)]
        names = [*(each.name for each in found), *former.values()]
        self._current = {name: stored.current(name) for name in names}
        self._origins = {name: origin for name in names if (origin := stored.origin(name))}
        self._suggested = suggested_lists(self._drawings)
        self._holds = held_names(self._drawings)
        self._held = {key_of(each.name): each.name for each in self._holds}
        self._start_sizes: dict[str, Size | None] = {}
        self._pieces = Allowance(limits.LEVEL_FILE_PIECES, "unmerged tiles and steps of slopes")
        self._boxes = Allowance(limits.BOXES_PER_IMPORT, "shapes, springs, ladders, goals and links")
        self._points = Allowance(limits.POINTS_PER_IMPORT, "points of polygons and paths")

    def plan(self, dry_run: bool) -> LevelsPlan:
        self._require_held_names()
        first = next((each for each in self._found if not isinstance(each, Skipped)), self._found[0])
        plan = LevelsPlan(self._holds, self._suggested, self._options_of(first))
        for each in self._found:
            if isinstance(each, Skipped):
                plan.skipped.append(each)
                continue
            options = self._options_of(each)
            try:
                built = self._drawn(each, options) if isinstance(each, Drawing) else self._written(each, options)
            except Invalid as error:
                if not dry_run or isinstance(each, WrittenLevel):
                    raise
                plan.skipped.append(Skipped(each.name, error.detail))
                continue
            others = (built.level.get(part, ()) for part in ("springs", "ladders", "goals", "links"))
            self._boxes.spend(len(shapes_in(built.level)) + sum(map(len, others)))
            self._points.spend(points_in(built.level))
            earlier = self._earlier(each.name)
            try:
                document, origin, cautions = earlier.revised(each, built, options)
            except Invalid as error:
                plan.skipped.append(Skipped(each.name, error.detail))
                plan.warnings.extend(built.cautions)
            else:
                plan.levels.append(PlannedLevel(each.name, document, origin, self._current[each.name]))
                plan.warnings.extend(cautions)
                if former := self._former.get(each.name):
                    detail = (
                        f"This is a new level, but it may be `{former}`, which this import leaves as it is. If so, "
                        f"copy over what was authored there, and delete `{former}`."
                    )
                    plan.warnings.append(Caution(each.name, "level_left_behind", detail, []))
        return plan

    def _earlier(self, name: str) -> Earlier:
        current = self._current[name]
        return Earlier(current.document if current else None, self._origins.get(name), self._given)

    def _require_held_names(self) -> None:
        """What an earlier import listed may since have gone from the file, so a script can go on listing it."""
        earlier = (name for each in self._origins.values() for role in ROLES for name in each.options[role])
        known = self._held.keys() | set(map(key_of, earlier))
        unknown = [(role, name) for role in ROLES for name in self._given.get(role, ()) if key_of(name) not in known]
        if unknown and self._drawings:
            missing = first_few([f"`{path[:80]}`" for drawing in self._drawings for path in drawing.missing])
            mend = f"It needs {missing}: send them with it in a zip." if missing else None
            choices = list(self._held.values())[:1000]
            raise Invalid.listing(
                Fault(f"/{role}", f"Nothing in the file is called `{name}`. {mend or did_you_mean(name, choices)}")
                for role, name in unknown[:20]
            )

    def _options_of(self, level: Found) -> Json:
        """What is given; then what this level was imported with, or else its neighbours in the file; then a guess."""
        source = self._former.get(level.name, next(iter(self._origins), None))
        source = level.name if level.name in self._origins else source
        if source:
            kept = self._origins[source].options
            if source != level.name and (neighbour := self._current[source]):
                kept = kept | {"profiles": neighbour.document.profiles}
            if not self._current[level.name]:  # a new level does not list a jump that has been deleted
                kept = kept | {"profiles": self._stored.jumps_among(kept["profiles"])}
        elif any(role in self._given for role in ROLES):
            kept = level.meanings if isinstance(level, Drawing) else {}
        else:
            kept = self._suggested
        listed = {key_of(name) for role in ROLES for name in self._given.get(role, ())}  # and so leave their old roles
        lists = {role: [name for name in kept.get(role, ()) if key_of(name) not in listed] for role in ROLES}
        options = {**lists, "profiles": [], "scale": 1, "body": None} | kept | lists | self._given
        current, in_the_file = (
            self._current[level.name],
            isinstance(level, WrittenLevel) and level.level.get("profiles"),
        )
        is_settled = in_the_file or (current and current.document.profiles) or self._earlier(level.name).wants_no_player
        return options if options["profiles"] or is_settled else options | {"profiles": self._stored.usual_players}

    def _drawn(self, drawing: Drawing, options: Json) -> Built:
        scale = options["scale"]
        chosen = Size(*(options["body"][side] * scale for side in "wh")) if options["body"] else None
        body = self._earlier(drawing.name).authored_body() or chosen
        body = body or start_size(drawing, options) or self._any_start_size(options)
        built = build_level(drawing, options, body or drawing.tile, scale, self._pieces)

        notes = {}
        if not body:
            notes["body_guessed"] = "No start entity has a size, so the body is one tile. Give `body`."
        if gone := [f"`{name}`" for role in ROLES for name in options[role] if key_of(name) not in self._held]:
            notes["name_gone"] = f"Nothing in the file is called {first_few(gone)} any more. Check the options."
        cautions = [Caution(drawing.name, code, detail, []) for code, detail in notes.items()]
        return replace(built, cautions=built.cautions + cautions)

    def _any_start_size(self, options: Json) -> Size | None:
        """A world has its player in one level only."""
        if (key := repr(options["start"])) not in self._start_sizes:
            self._start_sizes[key] = next(filter(None, (start_size(each, options) for each in self._drawings)), None)
        return self._start_sizes[key]

    def _written(self, written: WrittenLevel, options: Json) -> Built:
        factor = 1 / options["scale"]
        level = rescaled(load_level(written.level)[0].renaming(self._stored.aliases), factor)
        if size := options["body"]:
            radius = min(level["body"].get("radius", 0), size["w"] / 2, size["h"] / 2)
            level["body"] = size | ({"radius": radius} if radius else {})
        cautions = [
            Caution(written.name, code, detail, [Rectangle(**transformed(asdict(each), factor)) for each in places])
            for code, detail, places in written.warnings
        ]
        return Built(level, [goal["name"] for goal in level["goals"]], cautions)
