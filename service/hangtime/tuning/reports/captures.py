"""Stored frame-time captures."""

from typing import Annotated, NotRequired, TypedDict

from sqlalchemy import Connection

from hangtime.formats.captures.frame_times import Capture
from hangtime.limits import CAPTURE_BYTES
from hangtime.physics.stepping.capture import Captured
from hangtime.storage.tables import captures
from hangtime.tuning.reports.uploads import Details, Uploaded, UploadedFile, Uploads

CAPTURES = Uploads("capture", CAPTURE_BYTES, captures.c.frame_times)


class CaptureDetails(TypedDict):
    frames: int
    skipped: Annotated[int, "`NA` cells, and a half-written last line."]
    generated: NotRequired[Annotated[int, "Frames that a driver or an upscaler made, which are not among `frames`."]]
    mean_fps: float
    application: str | None
    sha256: Annotated[str, "Of the file as it was sent."]


class CaptureReply(Uploaded, CaptureDetails):
    pass


def capture_file(capture: Capture) -> UploadedFile:
    details: CaptureDetails = {
        "frames": len(capture.frame_times),
        "skipped": capture.skipped,
        "generated": capture.generated,
        "mean_fps": float(capture.mean_fps),
        "application": capture.application,
        "sha256": capture.sha256,
    }
    return UploadedFile(details, capture.frame_times)


def load_capture(connection: Connection, project: str, name: str) -> tuple[Details, Captured]:
    details, frame_times = CAPTURES.load(connection, project, name)
    return details, Captured(frame_times)
