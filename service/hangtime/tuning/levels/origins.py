"""What one import of a level leaves for the next, and how the next one revises the level by it."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace

from hangtime.errors import Invalid, first_few
from hangtime.formats.levels.building.levels import Built
from hangtime.formats.levels.drawings import Caution, Drawing, WrittenLevel
from hangtime.inputs.levels import load_level
from hangtime.judging.levels.documents import SHAPE_LISTS, LevelDocument, renamed, shapes_in
from hangtime.physics.model.levels import Rectangle, Size
from hangtime.tuning.levels.goals import MergedGoals, merged_goals
from hangtime.tuning.levels.merging import Json, merged_level, transformed, without

_DRAWN = ("body", "start", "boxes", "polygons")  # what a level editor's drawing stands for
_NO_START = (
    "It has no start entity, and no place to stand beside an opening in its edge. "
    "Draw a start and list it in `start`, or give a smaller `body`."
)


@dataclass(frozen=True)
class Origin:
    """What an import leaves for the next one."""

    options: Json
    made: Json  # the level as the file had it, before anything authored was added
    goal_ids: list[str]  # the identity in the file of each goal in `made`
    corner: list[float]  # px; where an infinite map's lower left corner was, with y up
    home: str  # the identity of its world or folder
    unplayed: list[str] = field(default_factory=list)  # the goals that are optional only until an import plays them
    wants_no_player: bool = False  # `profiles` was given, and empty

    def stored(self) -> Json:
        """The last two are rare, and are left out unless they are set."""
        return {
            name: each for name, each in asdict(self).items() if each or name not in ("unplayed", "wants_no_player")
        }

    def renaming(self, names: Mapping[str, str]) -> "Origin":
        options = self.options | {"profiles": renamed(self.options["profiles"], names)}
        return replace(self, options=options, made=LevelDocument(**self.made).renaming(names).source())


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

    def revised(
        self, source: Drawing | WrittenLevel, built: Built, options: Json
    ) -> tuple[LevelDocument, Origin, list[Caution]]:
        """Raises Invalid, with the reason to skip the level."""
        if not shapes_in(built.level):
            raise Invalid("Nothing in it is solid. List the layers or values that are in `solid`.")
        origin = self._next_origin(source, built, options)
        last, current = self._versions(origin, source)
        last_ids = self.origin.goal_ids if self.document and self.origin else []
        by_name = not self.origin or isinstance(source, WrittenLevel)
        unplayed = self.origin.unplayed if self.origin else []
        goals = merged_goals(last, last_ids, current["goals"], origin.made, origin.goal_ids, unplayed, by_name=by_name)
        origin = replace(origin, made=origin.made | {"goals": goals.made}, unplayed=goals.unplayed)
        level, cautions = origin.made, built.cautions
        if self.document:
            level = merged_level(last, current, origin.made, goals.goals)
            level |= {option: origin.made[option] for option in ("body", "profiles") if self._sets(option)}
            level["start"] = level["start"] or current["start"]
            if level["start"] != origin.made["start"]:
                cautions = [each for each in cautions if "start" not in each.code]
            cautions = [*cautions, *_unlike_the_file(source.name, goals, origin.made, level)]
        if not level["start"]:
            raise Invalid(_NO_START)
        document = load_level(level)[0]
        if links := document.blocked_links:
            detail = (
                f"The link {_listed(links)} would put the body inside a solid, so it is never taken. Move its `to`."
            )
            cautions = [*cautions, caution_about(source.name, "link_blocked", detail, [link["from"] for link in links])]
        return document, origin, cautions

    def _sets(self, option: str) -> bool:
        """A new value for an option wins over what was authored. The same command, run again, does not."""
        return option in self.given and (not self.origin or self.given[option] != self.origin.options[option])

    def _next_origin(self, source: Drawing | WrittenLevel, built: Built, options: Json) -> Origin:
        made: Json = {"profiles": [], "description": "", **built.level}
        if options["profiles"] or "profiles" in self.given:
            made["profiles"] = options["profiles"]
        corner = [0.0, 0.0]
        if isinstance(source, Drawing) and source.grows:
            corner = [source.frame.x, -source.frame.y - source.frame.h]
        home = source.home.identity if source.home else self.origin.home if self.origin else ""
        return Origin(options, made, built.goal_identities, corner, home, wants_no_player=self.wants_no_player)

    def _versions(self, new: Origin, source: Drawing | WrittenLevel) -> tuple[Json, Json]:
        """The last import's level and the current one, both in the new import's coordinates."""
        if not self.document:
            return {"goals": []}, {"goals": []}
        current, old = self.document.source(), self.origin
        if not old:  # it was typed in: the file replaces its shape, and the rest counts as authored
            shape = {part: each for part, each in current.items() if isinstance(source, WrittenLevel) or part in _DRAWN}
            return shape | {"goals": [], "links": [], "profiles": [], "description": ""}, current
        scale = new.options["scale"]
        if (old.options["scale"], old.corner) == (scale, new.corner):
            return old.made, current
        factor = old.options["scale"] / scale
        shift = (old.corner[0] - new.corner[0]) / scale, (old.corner[1] - new.corner[1]) / scale
        return transformed(old.made, factor, shift), transformed(current, factor, shift)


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
        yield caution_about(
            name, "boxes_kept", detail, [shape for each in shapes for shape in shapes_in(each) or [each]]
        )


def caution_about(level: str, code: str, detail: str, items: list[Json]) -> Caution:
    return Caution(level, code, detail, list(map(_bounds, items)))


def _bounds(shape: Json) -> Rectangle:
    if "points" not in shape:
        return Rectangle(*(shape[side] for side in "xywh"))
    xs, ys = zip(*shape["points"], strict=True)
    return Rectangle(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _listed(items: list[Json]) -> str:
    return first_few([f"`{item['name']}`" for item in items])
