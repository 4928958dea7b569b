"""Stored traces of play."""

from typing import Annotated, TypedDict

import numpy as np
from sqlalchemy import Connection

from hangtime.formats.traces.frames import Recording
from hangtime.limits import TRACE_BYTES
from hangtime.physics.fitting.reading.trace import Trace
from hangtime.storage.tables import traces
from hangtime.tuning.reports.uploads import Details, Uploaded, UploadedFile, Uploads

TRACES = Uploads("trace", TRACE_BYTES, traces.c.frames)


class TraceDetails(TypedDict):
    frames: int
    seconds: float
    mean_fps: float
    columns: Annotated[list[str], "`dt`, `x`, `y`, and whichever of `jump`, `move`, `dash` and `climb` it has."]
    y: Annotated[str, "Which way y pointed in the file: `up` or `down`."]
    rounding: Annotated[float, "The grid that its positions lie on, such as 1 for whole pixels; 0 for none."]
    sha256: Annotated[str, "Of the file as it was sent."]


class TraceReply(Uploaded, TraceDetails):
    pass


def trace_file(recording: Recording) -> UploadedFile:
    trace = recording.trace
    details: TraceDetails = {
        "frames": len(trace),
        "seconds": float(trace.t[-1]),
        "mean_fps": (len(trace) - 1) / float(trace.t[-1]),
        "columns": list(trace.columns),
        "y": recording.y,
        "rounding": trace.rounding,
        "sha256": recording.sha256,
    }
    return UploadedFile(details, np.array(list(trace.columns.values()), np.float64))


def load_trace(connection: Connection, project: str, name: str) -> tuple[Details, Trace]:
    details, stored = TRACES.load(connection, project, name)
    columns = dict(zip(details["columns"], stored.reshape(len(details["columns"]), -1), strict=True))
    return details, Trace.of(columns, name)
