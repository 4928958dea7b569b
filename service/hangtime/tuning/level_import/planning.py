"""Importing a file's levels: one plan, which a dry run shows and an import carries out."""

from collections import defaultdict
from dataclasses import asdict, dataclass, field, replace

from sqlalchemy import Connection

from hangtime.errors import Conflict, Fault, Invalid, did_you_mean, first_few
from hangtime.formats.levels.drawings import Caution, Drawing, Found, Point, Skipped, WrittenLevel
from hangtime.formats.levels.roles.names import ROLES, HeldName
from hangtime.inputs.schemas import MOST_FAULTS
from hangtime.judging.levels.documents import LevelDocument, LevelRevision, renamed
from hangtime.judging.revisions import Reference
from hangtime.tuning.batches.applying import apply_to_levels
from hangtime.tuning.batches.plans import LevelEdit
from hangtime.tuning.changes import Change
from hangtime.tuning.level_import import rooms
from hangtime.tuning.level_import.deciding import Decided, Decider, Undecided, require_one_role_each
from hangtime.tuning.level_import.making import Maker
from hangtime.tuning.level_import.naming import as_named_before, left_behind
from hangtime.tuning.level_import.options import Options
from hangtime.tuning.level_import.revising import Earlier
from hangtime.tuning.level_import.stored import StoredLevels
from hangtime.tuning.levels import revisions
from hangtime.tuning.levels.merging import Json
from hangtime.tuning.levels.origins import Origin

MESSAGE = "Import"
_DELETED = "It was deleted. To bring it back with what was authored in it, list it in `restore`."
_REPLACED = (
    "It was last imported from another folder, or from another LDtk level of this name. If they are two levels, undo "
    "this, and rename one or give it a `name`."
)
_RESTORED = "It had been deleted, and comes back with what was authored in it."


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
    undecided: list[Undecided]
    lists_differ: bool  # between its levels, so that one set of lists cannot stand for them all
    shifts: dict[str, Point] = field(default_factory=dict)  # the likeliest, by each level whose shift is in doubt
    joined: dict[str, list[str]] = field(default_factory=dict)  # by level, its rooms
    levels: list[PlannedLevel] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    warnings: list[Caution] = field(default_factory=list)

    @property
    def suggests_join(self) -> bool:
        return any(each.code == "join_suggested" for each in self.warnings)


def plan_import(connection: Connection, project: str, found: list[Found], given: Json, *, dry_run: bool) -> LevelsPlan:
    """`given` has the options of this request. Only a dry run gets past a doubt, or a level that is over a limit."""
    require_one_role_each(given)
    stored = StoredLevels(connection, project)
    if "profiles" in given:
        given = given | {"profiles": renamed(given["profiles"], stored.aliases)}
        revisions.require_players(connection, project, given["profiles"])
    plan = _Planner(stored, found, given, dry_run).plan()
    for each in plan.levels:
        players = each.document.profiles
        revisions.require_players(connection, project, players, but=revisions.gone_among(connection, project, players))
    return plan


def carry_out(change: Change, plan: LevelsPlan) -> int | None:
    """Gives the batch, if a level changed. The plan was made outside this transaction, so that reading a large file
    holds up nobody's save.
    """
    history, edits = revisions.LevelHistory(change.connection, change.project), {}
    for each in plan.levels:
        if history.find(Reference(each.name)) != each.current:
            raise Conflict(f"Level `{each.name}` was saved during the import, so nothing was imported. Try again.")
        if each.outcome == "unchanged":
            revisions.replace_origin(change, each.name, each.origin.stored())
        else:
            document = each.document.renaming(history.renames.aliases)
            edits[each.name] = LevelEdit(each.current, document, each.origin.stored())
    return apply_to_levels(change, MESSAGE, edits, f"Import the levels {first_few(list(edits))}") if edits else None


class _Planner:
    def __init__(self, stored: StoredLevels, found: list[Found], given: Json, dry_run: bool) -> None:
        self._stored, self._dry_run, self._given = stored, dry_run, dict(given)
        self._name, self._restored = self._given.pop("name", None), self._given.pop("restore", [])
        self._shifts: dict[str, Point] = self._given.pop("shift", {})
        adds = self._given.pop("add", False)
        self._added = {role: self._given.pop(role) for role in ROLES if adds and role in self._given}
        if self._name:
            is_one = sum(not isinstance(each, Skipped) for each in found) == 1
            found = [
                replace(each, name=self._name) if is_one and not isinstance(each, Skipped) else each for each in found
            ]
            self._former, sources = {}, {each.name: self._name for each in found}
        else:
            found = rooms.with_heads_named(list(as_named_before(found, stored.current_origin)), stored)
            self._former = sources = left_behind(found, stored.current_origin)
        self._found = found
        self._options = Options(stored, found, self._given, self._added, sources)
        self._decider = Decider([each for each in found if isinstance(each, Drawing)], self._given)
        self._decided: dict[str, Decided] = {}  # by the name of a room, and then of a level too

    def plan(self) -> LevelsPlan:
        self._decider.require_known_names(self._given | self._added, self._options.earlier)
        options = {each.name: self._options.of(each) for each in self._found}
        found = self._cast(self._without_deleted(self._found, options), options)
        drawings = [each for each in found if isinstance(each, Drawing)]
        warnings = list(rooms.worth_joining([each for each in drawings if options[each.name]["join"] is None]))
        found = self._without_deleted(self._named(self._joined(found, options), options), {})
        first = next((each for each in found if not isinstance(each, Skipped)), self._found[0])
        decider = self._decider
        lists_differ = len({repr(_lists_in(options[each.name])) for each in drawings}) > 1
        undecided = list(decider.undecided.values())
        plan = LevelsPlan(decider.holds, decider.suggested, options[first.name], undecided, lists_differ)
        plan.warnings.extend(warnings)
        if plan.undecided and not self._dry_run:
            raise _asking_about_names(plan, self._given | self._added if lists_differ else options[drawings[0].name])
        self._require_levels_in_options(found)
        maker = Maker(drawings, self._stored.aliases)
        for each in found:
            if isinstance(each, Skipped):
                plan.skipped.append(each)
            else:
                self._add(plan, maker, each, options[each.name])
        if plan.shifts and not self._dry_run:
            raise _asking_about_shifts(plan)
        return plan

    def _without_deleted(self, found: list[Found], options: dict[str, Json]) -> list[Found]:
        """A deleted level comes back if it is asked for, or is all that there is to import. A room that will be joined
        is not yet a level.
        """

        def stays_deleted(each: Found) -> bool:
            will_join = isinstance(each, Drawing) and options.get(each.name, {}).get("join")
            is_new = isinstance(each, Drawing) and len(each.rooms) > 1 and not rooms.is_joined(self._stored, each.name)
            return self._stored.get(each.name).is_deleted and not (will_join or is_new or each.name in self._restored)

        if not self._restored and all(stays_deleted(each) for each in self._found_levels(found)):
            return found
        return [Skipped(each.name, _DELETED, is_deleted=True) if stays_deleted(each) else each for each in found]

    def _cast(self, found: list[Found], options: dict[str, Json]) -> list[Found]:
        """Also completes the lists in `options`."""
        alike: dict[str, list[Drawing]] = defaultdict(list)
        for each in found:
            if isinstance(each, Drawing):
                alike[repr((self._options.asks(each), _lists_in(options[each.name])))].append(each)
        for drawings in alike.values():
            names, first = [each.name for each in drawings], drawings[0]
            decided = self._decider.decide(names, _lists_in(options[first.name]), asks=self._options.asks(first))
            self._decided |= dict.fromkeys(names, decided)
            options |= {name: options[name] | decided.lists for name in names}
        return [self._decided[each.name].cast.applied_to(each) if isinstance(each, Drawing) else each for each in found]

    def _joined(self, found: list[Found], options: dict[str, Json]) -> list[Found]:
        joining = {each.name: each for each in found if isinstance(each, Drawing) and options[each.name]["join"]}
        heads = {each.name: each for each in rooms.joined(list(joining.values()), self._stored)}
        apart = (each for each in found if each is not joining.get(each.name) or each.name in heads)
        return [heads[each.name] if each is joining.get(each.name) else each for each in apart]

    def _named(self, found: list[Found], options: dict[str, Json]) -> list[Found]:
        if not self._name or not (levels := self._found_levels(found)):
            return found
        if len(levels) > 1:
            raise Invalid.at("/name", f"The file holds {len(levels)} levels, and `name` is for one. Leave it out.")
        if isinstance(level := levels[0], Drawing):
            options[self._name], self._decided[self._name] = options[level.name], self._decided[level.name]
        return [replace(each, name=self._name) if each is level else each for each in found]

    @staticmethod
    def _found_levels(found: list[Found]) -> list[Drawing | WrittenLevel]:
        return [each for each in found if not isinstance(each, Skipped)]

    def _require_levels_in_options(self, found: list[Found]) -> None:
        names = [each.name for each in found]
        for option, listed in (("restore", self._restored), ("shift", self._shifts)):
            if strangers := [name for name in listed if name not in names]:
                mend = did_you_mean(strangers[0], names)
                raise Invalid.at(f"/{option}", f"The file has no level `{strangers[0]}`. {mend}")

    def _add(self, plan: LevelsPlan, maker: Maker, source: Drawing | WrittenLevel, options: Json) -> None:
        name, stored = source.name, self._stored.get(source.name)
        earlier, decided = Earlier(stored.document, stored.origin, self._given), self._decided.get(name)
        if isinstance(source, WrittenLevel):
            built = maker.written(source, options)
        elif options["join"] and (reason := rooms.why_incomplete(source, stored.origin, self._found)):
            plan.skipped.append(Skipped(name, reason))
            return
        else:
            canvas = maker.canvas(source, options)
            try:
                built = maker.drawn(canvas, options, earlier.authored_body())
            except Invalid as error:
                if not self._dry_run:
                    raise Invalid.at("", f"Level `{name}`: {error.detail}") from None
                plan.skipped.append(Skipped(name, error.detail))
                return
            plan.warnings.extend(self._decider.cautions(self._decided[name], canvas))
            plan.warnings.extend(rooms.left_apart(source, self._stored))
            plan.joined.update({name: [room.name for room in source.rooms]} if len(source.rooms) > 1 else {})
        try:
            revised = earlier.revised(source, built, options, self._shifts.get(name))
        except Invalid as error:
            plan.skipped.append(Skipped(name, error.detail))
            plan.warnings.extend(built.cautions)
            return
        origin = replace(revised.origin, is_complete=not decided or decided.is_complete)
        plan.levels.append(PlannedLevel(name, revised.document, origin, stored.current))
        plan.warnings.extend(revised.cautions)
        if revised.doubtful_shift:
            plan.shifts[name] = revised.doubtful_shift
        if stored.is_deleted:
            plan.warnings.append(Caution(name, "level_restored", _RESTORED, []))
        if stored.current and stored.origin and stored.origin.home not in ("", origin.home) and not options["join"]:
            plan.warnings.append(Caution(name, "level_replaced", _REPLACED, []))
        if former := self._former.get(name):
            detail = (
                f"This is a new level, but it may be `{former}`, which this import leaves as it is. If so, "
                f"copy over what was authored there, and delete `{former}`."
            )
            plan.warnings.append(Caution(name, "level_left_behind", detail, []))


def _lists_in(options: Json) -> dict[str, list[str]]:
    return {role: list(options.get(role, ())) for role in ROLES}


def _asking_about_names(plan: LevelsPlan, settled: Json) -> Invalid:
    suggested = _lists_in(settled)
    for each in plan.undecided if plan.lists_differ else ():
        for role in each.suggested:
            suggested[role].append(each.name)
    names = first_few([f"`{each.name}`" for each in plan.undecided])
    detail = f"Nothing was saved, since these names are in doubt: {names}. List each in an option, or in `ignore`."
    return Invalid(
        detail,
        code="undecided_names",
        faults=[
            Fault(f"/{each.suggested[0]}", f"`{each.name}`: {each.reason}") for each in plan.undecided[:MOST_FAULTS]
        ],
        undecided=list(map(asdict, plan.undecided)),
        suggested=suggested,
        lists_differ=plan.lists_differ,
        suggests_join=plan.suggests_join,
    )


def _asking_about_shifts(plan: LevelsPlan) -> Invalid:
    likely = " ".join(f"{name}:{x:g},{y:g}" for name, (x, y) in plan.shifts.items())
    detail = (
        f"Nothing was saved, since {first_few([f'`{name}`' for name in plan.shifts])} was resized, and it is not clear "
        f"how far what was authored there should move. Say so in `shift`, which is likely to be {likely}"
    )
    return Invalid.at("/shift", detail, code="undecided_shift", shifts=plan.shifts)
