"""Learning a profile from traces, and holding a build to one. Nothing is stored."""

from typing import Any

from marshmallow import ValidationError, fields

from hangtime.api.http.context import actor, budget, services
from hangtime.api.http.jobs import Arguments, AsJob
from hangtime.api.http.routes import Routes
from hangtime.api.physics.flights import physics_route
from hangtime.api.physics.subjects import SubjectInput, flight_of, sole_project
from hangtime.errors import Invalid, faults_under
from hangtime.formats.traces.reading import trace_from_json
from hangtime.inputs.fields import Choice, Several, canonical_name, shown
from hangtime.inputs.profiles import SOME_PARAMS, loop_field
from hangtime.inputs.schemas import Input, load
from hangtime.limits import TRACE_FRAMES, TRACES_PER_REQUEST
from hangtime.physics.fitting.fit import fit
from hangtime.physics.fitting.reading.trace import Trace
from hangtime.physics.fitting.results import Fit, Verification
from hangtime.physics.fitting.verify import verify
from hangtime.physics.model.profiles import KINDS, convert_alternatives
from hangtime.tuning.access.actors import Role
from hangtime.tuning.reports.traces import load_trace

routes = Routes("fitting", "Learn a profile from traces of a build, or hold a build to one.", "/v1/physics")

_HOP = (0, 0, 0.45, 0.8, 1.05, 1.2, 1.25, 1.2, 1.05, 0.8, 0.45, 0, 0)
EXAMPLE_FRAMES = [{"dt": 0.05, "x": frame / 4, "y": y} for frame, y in enumerate(_HOP)]
_EXAMPLE = {"traces": [{"frames": EXAMPLE_FRAMES}]}


class TraceOrReference(fields.Raw):
    """Loads as it is, or as a project and a name."""

    def __init__(self) -> None:
        shapes = [{"type": "object", "required": ["frames"]}, {"type": "string"}]
        frame = '{"dt", "x", "y", "jump", "move", "dash", "climb"}'
        help = f'A stored trace as `project/name`, or `{{"frames": [{frame}], "y": "down"}}`.'
        super().__init__(metadata={"description": help, "anyOf": shapes})

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if isinstance(value, dict):
            return value
        if not isinstance(value, str) or value.count("/") != 1:
            raise ValidationError(f'Expected {{"frames": [...]}} or "project/name", not {shown(value)}.')
        return tuple(map(canonical_name, value.split("/")))


def _traces_field() -> Several:
    return Several(TraceOrReference(), "Of one build.", fewest=1, most=TRACES_PER_REQUEST, required=True)


class FitInput(Input):
    kind = Choice(KINDS, load_default="jump")
    traces = _traces_field()
    params = fields.Dict(metadata={"description": "Parameters that are known, and are kept."})
    loop = loop_field(
        "Fields that are known, and are kept. So are an `engine`'s, but for its tick rate.", allow_none=True
    )
    base_loop = loop_field("The loop in use. The fit changes only what the traces settle in it.", allow_none=True)


def _project_of(arguments: Arguments) -> str | None:
    return sole_project(arguments["body"]["traces"])


@routes.add(
    "POST",
    "/fit",
    role=Role.QA,
    body=FitInput,
    example={"kind": "jump"} | _EXAMPLE,
    errors=(404,),
    job=AsJob(project=_project_of),
)
def fit_traces(body: dict[str, Any]) -> Fit:
    """Learn a profile from traces

    Traces at two frame rates show the loop, and any code that forgets the frame time.
    """
    with faults_under("/params"):
        params = load(SOME_PARAMS[body["kind"]], body.get("params", {}))
    if "gravity_released" in params and "gravity_up" not in params:
        raise Invalid.at("/params/gravity_released", "Give `gravity_up` with it, or give `hold_penalty` instead.")
    known = convert_alternatives(body["kind"], params)
    return fit(body["kind"], _traces_of(body), known, body.get("loop"), budget(), body.get("base_loop"))


class VerifyInput(SubjectInput):
    traces = _traces_field()


_EXAMPLE_PROFILE = {"kind": "jump", "params": {"v0": 11, "gravity_up": 40, "run_speed": 5}}


@physics_route(routes, "/verify", VerifyInput, {"profile": _EXAMPLE_PROFILE} | _EXAMPLE)
def verify_traces(body: dict[str, Any]) -> Verification:
    """Check that a build does what a profile says"""
    flight = flight_of(body)
    return verify(flight.profile, flight.loop, _traces_of(body), flight.budget)


def _traces_of(body: dict[str, Any]) -> list[Trace]:
    traces: list[Trace] = []
    for index, given in enumerate(body["traces"]):
        with faults_under(f"/traces/{index}"):
            traces.append(trace_from_json(given).trace if isinstance(given, dict) else _stored(*given))
        if sum(map(len, traces)) > TRACE_FRAMES:
            detail = f"These traces hold over {TRACE_FRAMES:,} frames in all, which is the limit. Send fewer."
            raise Invalid.at("/traces", detail, code="too_many_frames")
    return traces


def _stored(project: str, name: str) -> Trace:
    actor().require(Role.QA, project)
    with services().database.read() as connection:
        return load_trace(connection, project, name)[1]
