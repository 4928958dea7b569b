"""Stored traces of play."""

import numpy as np
from sqlalchemy import Connection

from hangtime.formats.traces.frames import Recording
from hangtime.limits import TRACE_BYTES
from hangtime.physics.fitting.reading.trace import Trace
from hangtime.storage.tables import traces
from hangtime.tuning.reports.uploads import Details, UploadedFile, Uploads

TRACES = Uploads("trace", TRACE_BYTES, traces.c.frames)

_COLUMNS = ("dt", "x", "y", "jump", "move")


def trace_file(recording: Recording) -> UploadedFile:
    trace = recording.trace
    columns = [column for column in _COLUMNS if getattr(trace, column) is not None]
    details = {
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
