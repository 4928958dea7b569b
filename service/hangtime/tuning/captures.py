"""Stored frame-time captures."""

from typing import Any

import numpy as np
from sqlalchemy import Connection, select

from hangtime.errors import NotFound
from hangtime.formats.captures import Capture
from hangtime.physics.capture import Captured
from hangtime.storage.tables import captures
from hangtime.tuning.changes import Change
from hangtime.tuning.paging import Page, Paging, page_of

_STORED_AS = np.dtype("<f8")


def save_capture(change: Change, name: str, capture: Capture) -> tuple[dict[str, Any], bool]:
    """Also tells whether the name is new. Reports made from the capture it replaces keep that one's hash."""
    details = {
        "name": name,
        "frames": len(capture.frame_times),
        "skipped": capture.skipped,
        "mean_fps": float(capture.mean_fps),
        "application": capture.application,
        "sha256": capture.sha256,
        **change.authorship,
    }
    key = {"project": change.project, "name": name}
    replaced = change.connection.execute(captures.delete().filter_by(**key)).rowcount
    frame_times = capture.frame_times.astype(_STORED_AS, copy=False).data.cast("B")
    change.connection.execute(captures.insert().values(**key, details=details, frame_times=frame_times))
    change.record("capture.saved", name, sha256=capture.sha256)
    return details, not replaced


def list_captures(connection: Connection, project: str, paging: Paging) -> Page[dict[str, Any]]:
    query = select(captures.c.details).where(captures.c.project == project)
    return page_of(connection, query, captures.c.name, paging, lambda row: row.details)


def get_capture(connection: Connection, project: str, name: str) -> dict[str, Any]:
    details: dict[str, Any] | None = connection.scalar(select(captures.c.details).filter_by(project=project, name=name))
    if details is None:
        raise NotFound(f"Project `{project}` has no capture `{name}`. Upload it first.")
    return details


def load_frames(connection: Connection, project: str, name: str) -> Captured:
    stored = connection.execute(select(captures.c.frame_times).filter_by(project=project, name=name)).scalar_one()
    return Captured(np.frombuffer(stored, _STORED_AS).astype(np.float64))


def delete_capture(change: Change, name: str) -> None:
    details = get_capture(change.connection, change.project, name)
    change.connection.execute(captures.delete().filter_by(project=change.project, name=name))
    change.record("capture.deleted", name, sha256=details["sha256"])
