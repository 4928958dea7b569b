"""The parts of a level that have a shape, as they are sent."""

from itertools import pairwise
from typing import Any, get_args

from marshmallow import ValidationError, fields, validates_schema

from hangtime import limits
from hangtime.inputs.fields import Choice, Flag, Number, Several, Text, signed
from hangtime.inputs.schemas import Input
from hangtime.physics.model.levels import ShapeType
from hangtime.physics.world.polygons import fault_in

_TYPES = get_args(ShapeType)
_PLAIN_RESTS = {}, *({"type": each} for each in _TYPES)  # of a box, besides its place and size
_SHORTEST_PERIOD = 0.01  # s


def _are_plain_numbers(values: Any) -> bool:
    return all(type(each) in (int, float) and abs(each) <= limits.LARGEST_NUMBER for each in values)


class Coordinates(Several):
    """A fixed count of numbers, such as `[x, y]`."""

    def __init__(self, *names: str) -> None:
        self.form = f"`[{', '.join(names)}]`"
        super().__init__(signed(), self.form, fewest=len(names), most=len(names))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        if not isinstance(value, list) or len(value) != self.most:
            raise ValidationError(f"Expected {self.most} numbers, as {self.form}.")
        return value if _are_plain_numbers(value) else super()._deserialize(value, attr, data, **kwargs)


class PlaceInput(Input):
    x = signed("Of the middle of the body's feet.", required=True)
    y = signed(required=True)


class SizeInput(Input):
    w = Number("Width.", positive=True, required=True)
    h = Number("Height.", positive=True, required=True)


class RectangleInput(Input):
    x = signed("Of its lower left corner.", required=True)
    y = signed("y is up.", required=True)
    w = Number("Width.", positive=True, required=True)
    h = Number("Height.", positive=True, required=True)


class RoundedInput(Input):
    radius = Number("Rounds its corners. Half of its shorter side makes a circle or a capsule. Default: 0.")

    @validates_schema
    def _require_room_for_radius(self, shape: dict[str, Any], **_: Any) -> None:
        if shape.get("radius", 0) > (most := min(shape["w"], shape["h"]) / 2) * (1 + 1e-6):
            raise ValidationError(f"`radius` can be half of the shorter side at most, which is {most:g}.", "radius")


class TypedInput(Input):
    type = Choice(_TYPES, "Default: solid.")
    one_way_margin = Number("With `slide`, how deep in a one-way shape a body is lifted out. Default: a pixel.")


class BodyInput(RoundedInput, SizeInput):
    pass


class BoxInput(RoundedInput, TypedInput, RectangleInput):
    def load(self, data: Any, **options: Any) -> Any:
        """An editor sends thousands with each move of a slider, so only a doubtful one is looked at field by field."""
        match data:
            case {"x": x, "y": y, "w": w, "h": h, **rest} if rest in _PLAIN_RESTS:
                if _are_plain_numbers((x, y, w, h)) and min(w, h) >= limits.SMALLEST_NUMBER:
                    return data
        return super().load(data, **options)


class PolygonInput(TypedInput):
    points = Several(
        Coordinates("x", "y"),
        "Its corners, either way round. It may be concave.",
        most=limits.POLYGON_POINTS,
        required=True,
    )

    @validates_schema
    def _require_an_area(self, polygon: dict[str, Any], **_: Any) -> None:
        if len(polygon["points"]) < 3:
            raise ValidationError("A polygon needs 3 corners or more. Draw a line as a thin box.", "points")
        if fault := fault_in(polygon["points"]):
            mend = "List them in order round one outline, with no sides that cross or lie on each other."
            raise ValidationError(f"These corners enclose no single area ({fault}). {mend}", "points")


class MoverInput(Input):
    name = Text("Such as `lift`.", longest=100, blank=False, required=True)
    boxes = Several(fields.Nested(BoxInput), "Where they are at an offset of 0.", most=limits.LEVEL_BOXES)
    polygons = Several(fields.Nested(PolygonInput), most=limits.LEVEL_POLYGONS)
    path = Several(
        Coordinates("t", "dx", "dy"),
        "Its offset at each time in seconds, from 0. It moves evenly between them, and starts again after the last.",
        most=limits.PATH_POINTS,
        required=True,
    )
    carries = Flag("False moves it without the body that stands on it. Default: true.")

    @validates_schema
    def _require_shapes_and_a_path(self, mover: dict[str, Any], **_: Any) -> None:
        if not (mover.get("boxes") or mover.get("polygons")):
            raise ValidationError("A mover needs a shape. List some `boxes` or `polygons`.", "boxes")
        times = [t for t, _, _ in mover["path"]]
        if len(times) < 2 or times[0] != 0:
            example = "[[0, 0, 0], [2, 96, 0], [4, 0, 0]]"
            raise ValidationError(f"A path needs two points or more, the first at t = 0, as in `{example}`.", "path")
        for index, (earlier, later) in enumerate(pairwise(times), 1):
            if later - earlier < limits.SMALLEST_NUMBER:
                detail = f"t = {later:g} does not come after {earlier:g}. List the points in order of time."
                raise ValidationError({"path": {index: [detail]}})
        if not _SHORTEST_PERIOD <= times[-1] <= limits.FLIGHT_SECONDS:
            limit = f"from {_SHORTEST_PERIOD:g} to {limits.FLIGHT_SECONDS} s"
            raise ValidationError(f"A path may last {limit}, not {times[-1]:g}. Its times are in seconds.", "path")


class SpringInput(RectangleInput):
    name = Text("Such as `pad`.", longest=100)
    vy = signed("The vertical speed that it sets. y is up.", required=True)
    vx = signed("The horizontal speed that it sets. Default: it leaves that alone.")
