"""Playing a jump with given inputs, on flat ground or in a level. Nothing is stored."""

from typing import Any

from marshmallow import fields, post_load

from hangtime.api.http.context import actor, services
from hangtime.api.http.routes import Routes
from hangtime.api.physics.flights import FrameTimesInput, frame_times_of, make_room_for, physics_route
from hangtime.api.physics.subjects import EXAMPLE_JUMP, SubjectInput, flight_of, stored_reference, subject_of
from hangtime.errors import Invalid
from hangtime.inputs.fields import Flag, Number, Several, whole
from hangtime.inputs.levels import LEVEL_INPUT, room_at
from hangtime.inputs.rates import fps_field
from hangtime.inputs.schemas import Input
from hangtime.inputs.shapes import PlaceInput
from hangtime.judging.levels.documents import LevelDocument
from hangtime.limits import FRAMES_PER_REPLY
from hangtime.physics.character.keys import Stretch
from hangtime.physics.character.replay import Replay, replay
from hangtime.physics.model.levels import Place
from hangtime.physics.model.profiles import as_jump
from hangtime.physics.routes.results import LevelRoutes
from hangtime.physics.routes.search import find_routes
from hangtime.tuning.access.actors import Role
from hangtime.tuning.levels.revisions import LevelHistory

routes = Routes("playing", "Play a jump with inputs, on flat ground or in a level. Nothing is stored.", "/v1/physics")


class LevelOrReference(fields.Raw):
    """Loads as a LevelDocument, or as a project with a Reference."""

    def __init__(self, **options: Any) -> None:
        shapes = [{"$ref": "#/components/schemas/LevelInput"}, {"type": "string"}]
        help = "A level, which needs no `profiles`, or a stored one as `project/name` or `project/name@3`."
        super().__init__(metadata={"description": help, "anyOf": shapes}, **options)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if isinstance(value, dict):
            return LEVEL_INPUT.load(value)[0]
        return stored_reference(value, '{"body", "start", "boxes"} or ')


def level_of(loaded: Any) -> LevelDocument:
    """For what LevelOrReference loaded."""
    if isinstance(loaded, LevelDocument):
        return loaded
    project, reference = loaded
    actor().require(Role.QA, project)
    with services().database.read() as connection:
        return LevelHistory(connection, project).get(reference).document


class StretchInput(Input):
    frames = whole("How many frames these inputs last.", minimum=0, maximum=FRAMES_PER_REPLY - 1, required=True)
    move = Number("The direction held, from -1 (left) to 1 (right). Default: 0.", minimum=-1, maximum=1)
    jump = Flag("Whether the jump button is down. Default: false.")
    dash = Flag("Whether the dash button is down. Default: false.")
    climb = Number("The direction held, from -1 (down) to 1 (up). Default: 0.", minimum=-1, maximum=1)

    @post_load
    def _make_stretch(self, data: dict[str, Any], **_: Any) -> Stretch:
        return Stretch(**data)


class ReplayInput(FrameTimesInput):
    inputs = Several(fields.Nested(StretchInput), "In order.", most=FRAMES_PER_REPLY - 1, required=True)
    level = LevelOrReference()
    start = fields.Nested(PlaceInput, metadata={"description": "In place of the level's start, or of the origin."})


_RUNNING_JUMP = [{"frames": 2, "move": 1, "jump": False}, {"frames": 3, "move": 1, "jump": True}]


@physics_route(routes, "/replay", ReplayInput, {"profile": EXAMPLE_JUMP, "inputs": _RUNNING_JUMP})
def replay_inputs(body: dict[str, Any]) -> Replay:
    """Play inputs frame by frame

    The body starts at rest, on flat ground or in a level. It never takes a link.
    """
    flight, frames = flight_of(body), sum(each.frames for each in body["inputs"])
    as_jump(flight.profile, "replay")
    if frames >= FRAMES_PER_REPLY:
        detail = f"These inputs last {frames:,} frames, and the limit is {FRAMES_PER_REPLY - 1:,}. Send fewer."
        raise Invalid.at("/inputs", detail, code="too_many_frames")
    make_room_for(frames)
    document, start = level_of(body["level"]) if "level" in body else None, body.get("start")
    if start and document:
        start = room_at(document, start)
    elif start and start["y"] < 0:
        raise Invalid.at("/start/y", "With no `level` the ground is at y = 0. Start on it or above it.")
    place = Place(float(start["x"]), float(start["y"])) if start else None
    return replay(flight, frame_times_of(body), body["inputs"], document.level if document else None, place)


class RoutesInput(SubjectInput):
    fps = fps_field("Frames a second. Default: 60.")
    level = LevelOrReference(required=True)
    proofs = Flag("False gives only `reached`, in a much smaller reply. Default: true.")
    slack = Flag("True keeps `slack` in a reply with no proofs.")


_GAP = {
    "body": {"w": 0.75, "h": 0.9},
    "start": {"x": 1, "y": 0},
    "boxes": [{"x": 0, "y": -1, "w": 4, "h": 1}, {"x": 7, "y": 1, "w": 3, "h": 1, "type": "one_way"}],
    "goals": [{"name": "exit", "x": 8, "y": 2, "w": 1, "h": 1}, {"name": "secret", "x": 8, "y": 6, "w": 1, "h": 1}],
}


@physics_route(routes, "/routes", RoutesInput, {"profile": EXAMPLE_JUMP, "level": _GAP})
def search_level(body: dict[str, Any]) -> LevelRoutes:
    """Find what can be reached in a level

    Whatever is reached comes with inputs that `replay` confirms. Not reached means that the search found no way.
    """
    subject, level = subject_of(body), level_of(body["level"]).level
    subject.document.require_flyable()
    proofs, slack = body.get("proofs", True), body.get("slack", False)
    return find_routes(flight_of(body, subject), body.get("fps", 60), level, proofs=proofs, slack=slack)
