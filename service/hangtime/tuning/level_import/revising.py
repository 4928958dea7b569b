"""Revising a level by its file, and keeping what was authored since the last import."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from hangtime.errors import Invalid, first_few
from hangtime.formats.levels.building.levels import MOST_PLACES, Built
from hangtime.formats.levels.drawings import Caution, Drawing, Point, WrittenLevel
from hangtime.inputs.levels import load_level
from hangtime.judging.levels.documents import SHAPE_LISTS, LevelDocument, shapes_in
from hangtime.physics.model.levels import Size
from hangtime.tuning.level_import.goals import Drawn, MergedGoals, merged_goals, overlap
from hangtime.tuning.level_import.shifting import Shifts, shifts_of
from hangtime.tuning.levels.merging import Json, bounds_of, merged_level, transformed, with_redrawn_movers, without
from hangtime.tuning.levels.origins import Origin

_DRAWN = ("body", "start", "boxes", "polygons")  # what a level editor's drawing stands for
_LACKS = {
    "mover_without_path": "These movers stand still, since the file gives them no path: {}. Give each its path with "
    "`hangtime level mover`, or on the level's page.",
    "mover_without_speed": "These movers go at two tiles a second, since the file gives them no speed in pixels a "
    "second: {}. Give `mover_speed`, or each its own with `hangtime level mover`.",
    "mover_without_shape": "These movers are one tile in size, since each is only a line or a point: {}. Give each "
    "its shape with `hangtime level mover`.",
    "spring_without_speed": "These springs are left out, since the file gives them no speed in pixels a second: {}. "
    "Give `spring_speed`, or draw each on the level's page.",
}
_NO_START = (
    "It has no start entity, and no place to stand beside an opening in its edge. "
    "Draw a start and list it in `start`, or give a smaller `body`."
)


@dataclass(frozen=True)
class Revised:
    document: LevelDocument
    origin: Origin
    cautions: list[Caution]
    doubtful_shift: Point | None  # by which what was authored has moved, if that is not sure


@dataclass(frozen=True)
class Earlier:
    """A level as an import finds it. A new one has neither a document nor an origin."""

    document: LevelDocument | None
    origin: Origin | None
    given: Json  # this import's own options

    @property
    def wants_no_player(self) -> bool:
        if "profiles" in self.given:
            return not self.given["profiles"]
        return self.origin is not None and self.origin.wants_no_player

    def authored_body(self) -> Size | None:
        """In the file's pixels."""
        if not (self.document and self.origin) or self.document.body == self.origin.made["body"] or self._sets("body"):
            return None
        return Size(*(self.document.body[side] * self.origin.options["scale"] for side in "wh"))

    def revised(self, source: Drawing | WrittenLevel, built: Built, options: Json, shift: Point | None) -> Revised:
        """Raises Invalid, with the reason to skip the level. With no `shift`, it is worked out."""
        if not shapes_in(built.level):
            raise Invalid("Nothing in it is solid. List the layers or values that are in `solid`.")
        origin = self._next_origin(source, built, options)
        last, current = self._versions(origin, source)
        shifts = self._shifts(last, current, origin, shift)
        last, current = map(shifts.applied_to, (last, current))
        goals = merged_goals(
            Drawn(last["goals"], self.origin.goal_ids if self.origin else []),
            current["goals"],
            Drawn(origin.made["goals"], origin.goal_ids),
            self.origin.unplayed if self.origin else [],
            by_name=not self.origin or isinstance(source, WrittenLevel),
        )
        origin = replace(origin, made=origin.made | {"goals": goals.made}, unplayed=goals.unplayed)
        level, cautions = origin.made, built.cautions
        if self.document:
            current = with_redrawn_movers(last, current, origin.made) if isinstance(source, Drawing) else current
            level = merged_level(last, current, origin.made, goals.goals)
            level |= {option: origin.made[option] for option in ("body", "profiles") if self._sets(option)}
            level["start"] = level["start"] or current["start"]
            if level["start"] != origin.made["start"]:
                cautions = [each for each in cautions if "start" not in each.code]
            cautions = [*cautions, *_unlike_the_file(source.name, goals, _finished(origin.made, built, level), level)]
        if not level["start"]:
            raise Invalid(_NO_START)
        document = load_level(level)[0]
        cautions = [*cautions, *_unfinished(source.name, built, document)]
        if links := document.blocked_links:
            detail = (
                f"The link {_listed(links)} would put the body inside a solid, so it is never taken. Move its `to`."
            )
            cautions.append(caution_about(source.name, "link_blocked", detail, links))
        if shifts.orphans:
            detail = (
                f"{len(shifts.orphans):,} things were authored in rooms that it no longer has. Move or delete them."
            )
            cautions.append(caution_about(source.name, "room_gone", detail, list(shifts.orphans)))
        return Revised(document, origin, cautions, shifts.doubtful)

    def _sets(self, option: str) -> bool:
        """A new value for an option wins over what was authored. The same command, run again, does not."""
        return option in self.given and (not self.origin or self.given[option] != self.origin.options[option])

    def _next_origin(self, source: Drawing | WrittenLevel, built: Built, options: Json) -> Origin:
        made: Json = {"profiles": [], "description": "", **built.level}
        if options["profiles"] or "profiles" in self.given:
            made["profiles"] = options["profiles"]
        corner, rooms = [0.0, 0.0], []
        if isinstance(source, Drawing) and source.grows:
            corner = [source.frame.x, -source.frame.y - source.frame.h]
        elif isinstance(source, Drawing):
            rooms = list(_rooms_of(source))
        home = source.home.identity if source.home else self.origin.home if self.origin else ""
        return Origin(options, made, built.goal_identities, corner, home, [], self.wants_no_player, rooms)

    def _versions(self, new: Origin, source: Drawing | WrittenLevel) -> tuple[Json, Json]:
        """The last import's level and the current one, both at the new import's scale."""
        if not self.document:
            return {"goals": []}, {"goals": []}
        current, old = self.document.source(), self.origin
        if not old:  # it was typed in: the file replaces its shape, and the rest counts as authored
            shape = {part: each for part, each in current.items() if isinstance(source, WrittenLevel) or part in _DRAWN}
            return shape | {"goals": [], "links": [], "profiles": [], "description": ""}, current
        factor = old.options["scale"] / new.options["scale"]
        return (old.made, current) if factor == 1 else (transformed(old.made, factor), transformed(current, factor))

    def _shifts(self, last: Json, current: Json, new: Origin, given: Point | None) -> Shifts:
        """Level JSON and an infinite map have coordinates of their own, and no rooms."""
        if not (old := self.origin):
            return Shifts.even((0, 0))
        scale = new.options["scale"]
        if not new.rooms:
            return Shifts.even(((old.corner[0] - new.corner[0]) / scale, (old.corner[1] - new.corner[1]) / scale))
        news = {room["key"]: room["sides"] for room in new.rooms}
        keys = {room["name"]: room["key"] for room in new.rooms} | {key: key for key in news}  # a map's has its folder
        olds = {keys.get(room["key"]) or keys.get(room["name"]) or room["key"]: room["sides"] for room in old.rooms}
        return shifts_of(last, current, new.made, (olds, news), scale, given)


def _rooms_of(drawing: Drawing) -> Iterator[Json]:
    whole = drawing.frame
    for room in drawing.rooms or [drawing]:
        left, top = room.frame.x - whole.x, whole.y + whole.h - room.frame.y
        yield {"key": room.key, "name": room.name, "sides": [left, top - room.frame.h, left + room.frame.w, top]}


def _unfinished(name: str, built: Built, document: LevelDocument) -> Iterator[Caution]:
    left = [each for each in built.unfinished if not _is_authored(each.item, document)]
    for code, detail in _LACKS.items():
        if items := [each.item for each in left if each.lack == code]:
            yield caution_about(name, code, detail.format(_listed(items)), items)


def _finished(made: Json, built: Built, level: Json) -> Json:
    """With the movers and springs that were asked for, which are no departure from the file."""
    asked = [each.item for each in built.unfinished]
    names, authored = {each["name"] for each in asked}, {each["name"]: each for each in level.get("movers", ())}
    movers = [authored.get(each["name"], each) if each["name"] in names else each for each in made.get("movers", ())]
    springs = [each for each in level.get("springs", ()) if any("vy" in one and overlap(one, each) for one in asked)]
    return made | {"movers": movers, "springs": [*made.get("springs", ()), *springs]}


def _is_authored(item: Json, document: LevelDocument) -> bool:
    """Whether the level has what the file left unsaid of this mover or spring."""
    if "path" in item:
        return item not in (document.movers or ())
    return any(overlap(item, spring) for spring in document.springs or ())


def _unlike_the_file(name: str, goals: MergedGoals, made: Json, result: Json) -> Iterator[Caution]:
    if goals.kept:
        detail = f"The file no longer has {_listed(goals.kept)}. Edited goals stay until you delete them."
        yield caution_about(name, "goal_kept", detail, goals.kept)
    if goals.guessed:
        detail = f"Cells have no id, so it is a guess which of them are now {_listed(goals.guessed)}. Check the places."
        yield caution_about(name, "goal_guessed", detail, goals.guessed)
    if goals.stranded:
        detail = (
            f"The file has moved {_listed(goals.stranded)}, which the level no longer has. A goal that was both "
            "renamed and moved by hand does not follow the file, so check its place."
        )
        yield caution_about(name, "goal_guessed", detail, goals.stranded)
    ours, theirs = ([each for part in SHAPE_LISTS for each in side.get(part, ())] for side in (result, made))
    if shapes := without(ours, theirs) + without(theirs, ours):
        detail = f"It differs from the file in {len(shapes):,} shapes that were edited by hand."
        yield caution_about(name, "boxes_kept", detail, shapes)


def caution_about(level: str, code: str, detail: str, items: list[Json]) -> Caution:
    return Caution(level, code, detail, list(map(bounds_of, items[:MOST_PLACES])))


def _listed(items: list[Json]) -> str:
    return first_few([f"`{item['name']}`" for item in items])
