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

_COLUMNS = ("dt", "x", "y", "jump", "move")


class TraceDetails(TypedDict):
    frames: int
    seconds: float
    mean_fps: float
    columns: Annotated[list[str], "`dt`, `x`, `y`, and whichever of `jump` and `move` it has."]
    y: Annotated[str, "Which way y pointed in the file: `up` or `down`."]
    rounding: Annotated[float, "The grid that its positions lie on, such as 1 for whole pixels; 0 for none."]
    sha256: Annotated[str, "Of the file as it was sent."]


class TraceReply(Uploaded, TraceDetails):
    pass


def trace_file(recording: Recording) -> UploadedFile:
    trace = recording.trace
    columns = [column for column in _COLUMNS if getattr(trace, column) is not None]
    details: TraceDetails = {
        "frames": len(trace),
        "seconds": float(trace.t[-1]),
        "mean_fps": (len(trace) - 1) / float(trace.t[-1]),
        "columns": columns,
        "y": recording.y,
        "rounding": trace.rounding,
        "sha256": recording.sha256,
    }
    return UploadedFile(details, np.array([getattr(trace, column) for column in columns], np.float64))


def load_trace(connection: Connection, project: str, name: str) -> tuple[Details, Trace]:
    details, stored = TRACES.load(connection, project, name)
    columns = dict(zip(details["columns"], stored.reshape(len(details["columns"]), -1), strict=True))
    jump = columns["jump"] == 1 if "jump" in columns else None
    return details, Trace(columns["dt"], columns["x"], columns["y"], jump, columns.get("move"), name)
