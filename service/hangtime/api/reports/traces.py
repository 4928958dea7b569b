"""Traces of play."""

from typing import Any, BinaryIO

from hangtime.api.http.context import budget, reading
from hangtime.api.http.encoding import Encoding
from hangtime.api.http.routes import FILE
from hangtime.api.physics.fitting import EXAMPLE_FRAMES
from hangtime.api.reports.uploads import ONE, upload_routes
from hangtime.formats.traces.frames import Y_AXES
from hangtime.formats.traces.reading import read_trace
from hangtime.inputs.fields import Choice
from hangtime.inputs.schemas import Input
from hangtime.physics.fitting.comparison import recorded_flights
from hangtime.physics.fitting.dataset import Dataset
from hangtime.physics.fitting.results import Omission, RecordedFlight
from hangtime.physics.model.profiles import KINDS
from hangtime.tuning.access.actors import Role
from hangtime.tuning.reports.traces import TRACES, TraceReply, load_trace, trace_file
from hangtime.tuning.reports.uploads import UploadedFile

_EXAMPLE_CSV = "dt,x,y\n" + "".join("{dt},{x},{y}\n".format(**frame) for frame in EXAMPLE_FRAMES)


class TraceUploadQuery(Input):
    y = Choice(Y_AXES, "Which way y points. Default: away from the way that things fall.")
    encoding = Encoding()


def _read(stream: BinaryIO, **options: Any) -> UploadedFile:
    """The file is the raw body: CSV, or JSON as `{"frames": [...]}`.

    Its frames have `t` or `dt`, `x`, `y`, and if known `jump`, `move`, `dash` and `climb`.
    """
    return trace_file(read_trace(stream, **options))


routes = upload_routes(
    TRACES,
    "What a real build did, a row a frame, for `fit` and `verify`.",
    read=_read,
    query=TraceUploadQuery,
    content={"text/csv": {"schema": FILE, "example": _EXAMPLE_CSV}, "application/json": {"schema": {"type": "object"}}},
    reply=TraceReply,
)


class TraceQuery(Input):
    kind = Choice(KINDS, "What to read its flights as.", load_default="jump")


class TraceFlights(TraceReply):
    flights: list[RecordedFlight]
    left_out: list[Omission]


@routes.add("GET", ONE, role=Role.QA, query=TraceQuery, reply=TraceFlights, errors=(429,))
def get_trace(project: str, name: str, kind: str) -> Any:
    """Describe a trace, with its clean flights"""
    with reading(project) as (connection, _):
        details, trace = load_trace(connection, project, name)
    data = Dataset(kind, [trace], budget())
    return details | {"flights": recorded_flights(data), "left_out": data.readings[0].left_out}
