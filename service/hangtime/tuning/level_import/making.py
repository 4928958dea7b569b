"""The level that a file makes under its options, before anything authored is added."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

from hangtime import limits
from hangtime.errors import Invalid
from hangtime.formats.levels.building.levels import Built, build_level, start_size
from hangtime.formats.levels.building.shapes import Canvas
from hangtime.formats.levels.drawings import Caution, Drawing, WrittenLevel
from hangtime.formats.levels.sources import Allowance
from hangtime.inputs.levels import IMPORT_LIFT, IMPORTED_LEVEL_INPUT, load_level, points_in
from hangtime.judging.levels.documents import LevelDocument, shapes_in
from hangtime.physics.model.levels import Rectangle, Size
from hangtime.tuning.levels.merging import Json, rescaled, transformed


class Maker:
    """It holds the levels of one import to their limits."""

    def __init__(self, rooms: Sequence[Drawing], aliases: Mapping[str, str]) -> None:
        self._aliases = aliases
        self._any_start_size = next(filter(None, map(start_size, rooms)), None)  # a world has its player in one room
        self._pieces = Allowance(limits.LEVEL_FILE_PIECES, "unmerged tiles and objects")
        self._boxes = Allowance(limits.BOXES_PER_IMPORT, "shapes, springs, ladders, goals and links")
        self._points = Allowance(limits.POINTS_PER_IMPORT, "points of polygons and paths")

    def canvas(self, drawing: Drawing, options: Json) -> Canvas:
        return Canvas(drawing, options["scale"], self._pieces)

    def drawn(self, canvas: Canvas, options: Json, authored_body: Size | None) -> Built:
        """Raises Invalid if it is over a level's limits."""
        drawing = canvas.drawing
        chosen = Size(*(options["body"][side] * canvas.scale for side in "wh")) if options["body"] else None
        body = authored_body or chosen or start_size(drawing) or self._any_start_size
        built = build_level(canvas, body or drawing.tile, options["mover_speed"], options["spring_speed"])
        level = self._counted(built.level)
        if not body:
            detail = "No start entity has a size, so the body is one tile. Give `body`."
            built.cautions.append(Caution(drawing.name, "body_guessed", detail, []))
        if drawn := level["start"]:
            terrain = LevelDocument(level["body"], drawn, level["boxes"])
            level["start"] = terrain.way_out(drawn, IMPORT_LIFT)
            level["links"] = [link | {"to": terrain.way_out(link["to"], IMPORT_LIFT)} for link in level["links"]]
            built.cautions.extend(_lifted(drawing.name, drawn, level))
        return built

    def written(self, written: WrittenLevel, options: Json) -> Built:
        try:
            document = load_level(written.level, IMPORTED_LEVEL_INPUT)[0]
        except Invalid as error:
            raise Invalid.listing(
                replace(each, detail=f"{written.file}: {each.detail}") for each in error.faults
            ) from None
        factor = 1 / options["scale"]
        level = self._counted(rescaled(document.renaming(self._aliases), factor))
        if size := options["body"]:
            radius = min(level["body"].get("radius", 0), size["w"] / 2, size["h"] / 2)
            level["body"] = size | ({"radius": radius} if radius else {})
        cautions = [
            Caution(written.name, code, detail, [Rectangle(**transformed(asdict(each), factor)) for each in places])
            for code, detail, places in written.warnings
        ]
        if document.start != written.level["start"]:
            cautions += _lifted(written.name, None, level)
        return Built(level, [goal["name"] for goal in level["goals"]], cautions)

    def _counted(self, level: Json) -> Json:
        others = (level.get(part, ()) for part in ("springs", "ladders", "goals", "links"))
        self._boxes.spend(len(shapes_in(level)) + sum(map(len, others)))
        self._points.spend(points_in(level))
        return level


def _lifted(name: str, drawn: Json | None, level: Json) -> list[Caution]:
    (x, y), body = (level["start"][axis] for axis in "xy"), level["body"]
    detail = f"The start was slightly inside a solid, and is now clear of it, at ({x:g}, {y:g})."
    place = Rectangle(x - body["w"] / 2, y, body["w"], body["h"])
    return [] if level["start"] == drawn else [Caution(name, "start_lifted", detail, [place])]
