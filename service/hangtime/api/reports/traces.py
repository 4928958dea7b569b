"""Traces of play."""

from typing import Any

from hangtime.api.http.bodies import body_stream
from hangtime.api.http.conditional import IF_MATCH_HASH, expected
from hangtime.api.http.context import budget, reading, writing
from hangtime.api.http.encoding import Encoding
from hangtime.api.http.replies import Reply, out, page_schema, schema_of
from hangtime.api.http.routes import FILE, PROJECT, PageQuery, Routes, respond
from hangtime.api.physics.fitting import EXAMPLE_FRAMES
from hangtime.formats.traces.frames import Y_AXES
from hangtime.formats.traces.reading import read_trace
from hangtime.inputs.fields import Choice
from hangtime.inputs.schemas import Input
from hangtime.limits import TRACE_BYTES
from hangtime.physics.fitting.comparison import recorded_flights
from hangtime.physics.fitting.dataset import Dataset
from hangtime.physics.fitting.results import Omission, RecordedFlight
from hangtime.physics.model.profiles import KINDS
from hangtime.tuning.access.actors import Role
from hangtime.tuning.paging import Paging
from hangtime.tuning.reports import traces

routes = Routes("traces", "What a real build did, a row a frame, for `fit` and `verify`.", f"{PROJECT}/traces")
ONE = "/<name:name>"

_EXAMPLE_CSV = "dt,x,y\n" + "".join("{dt},{x},{y}\n".format(**frame) for frame in EXAMPLE_FRAMES)
_BODY = {"text/csv": {"schema": FILE, "example": _EXAMPLE_CSV}, "application/json": {"schema": {"type": "object"}}}


class TraceUploadQuery(Input):
    y = Choice(Y_AXES, "Which way y points. Default: away from the way that things fall.")
    encoding = Encoding()


class TraceSchema(Reply):
    name = out(str)
    frames = out(int)
    seconds = out(float)
    mean_fps = out(float)
    columns = out([str], "`dt`, `x`, `y`, and whichever of `jump` and `move` it has.")
    y = out(Y_AXES, "Which way y pointed in the file.")
    rounding = out(float, "The grid that its positions lie on, such as 1 for whole pixels; 0 for none.")
    sha256 = out(str, "Of the file as it was sent.")
    created_at = out(str)
    created_by = out(str)


@routes.add(
    "PUT",
    ONE,
    role=Role.QA,
    query=TraceUploadQuery,
    reply=TraceSchema,
    statuses=(200, 201),
    errors=(400, 412, 413, 415, 429),
    doc=IF_MATCH_HASH | {"requestBody": {"required": True, "content": _BODY}},
)
def save_trace(project: str, name: str, y: str | None = None, encoding: str | None = None) -> Any:
    """Upload a trace

    The file is the raw body: CSV, or JSON as `{"frames": [...]}`. A frame has `t` or `dt`, `x`, `y`, and if known
    `jump` and `move`. It replaces any trace of the same name, unless `If-None-Match: *` is sent.
    """
    with reading(project):  # a wrong project should not cost a long upload
        stream = body_stream(TRACE_BYTES, "a trace")
    recording = read_trace(stream, y, encoding)
    with writing(project) as (change, _):
        details, created = traces.save_trace(change, name, recording, expected())
    return respond(details, 201 if created else 200)


@routes.add("GET", "", role=Role.QA, query=PageQuery, reply=page_schema(TraceSchema))
def list_traces(project: str, paging: Paging) -> Any:
    """List traces"""
    with reading(project) as (connection, _):
        return traces.SHELF.page(connection, project, paging)


class TraceQuery(Input):
    kind = Choice(KINDS, "What to read its flights as.", load_default="jump")


class TraceFlightsSchema(TraceSchema):
    flights = out([schema_of(RecordedFlight)])
    left_out = out([schema_of(Omission)])


@routes.add("GET", ONE, role=Role.QA, query=TraceQuery, reply=TraceFlightsSchema, errors=(429,))
def get_trace(project: str, name: str, kind: str) -> Any:
    """Describe a trace, with its clean flights"""
    with reading(project) as (connection, _):
        details, trace = traces.get_trace(connection, project, name)
    data = Dataset(kind, [trace], budget())
    return details | {"flights": recorded_flights(data), "left_out": data.readings[0].left_out}


@routes.add("DELETE", ONE, role=Role.QA, statuses=(204,), errors=(412,), doc=IF_MATCH_HASH)
def delete_trace(project: str, name: str) -> None:
    """Delete a trace"""
    with writing(project) as (change, _):
        traces.SHELF.delete(change, name, expected())
