"""Frame-time captures."""

from typing import Any, BinaryIO

from hangtime.api.http.context import reading
from hangtime.api.http.encoding import Encoding
from hangtime.api.http.replies import Reply, out
from hangtime.api.http.routes import FILE
from hangtime.api.reports.uploads import ONE, upload_routes
from hangtime.formats.captures.frame_times import read_capture
from hangtime.inputs.fields import Choice, Text
from hangtime.inputs.schemas import Input
from hangtime.tuning.access.actors import Role
from hangtime.tuning.reports.captures import CAPTURES, capture_file
from hangtime.tuning.reports.uploads import UploadedFile


class UploadQuery(Input):
    application = Text("Which one to use, when the file has several.", longest=260)
    unit = Choice(["ms", "s", "us"], "Of the frame times, when the file leaves it in doubt.")
    encoding = Encoding()


class CaptureSchema(Reply):
    name = out(str)
    frames = out(int)
    skipped = out(int, "`NA` cells, and a half-written last line.")
    generated = out(int, "Frames that a driver or an upscaler made, which are not among `frames`.", optional=True)
    mean_fps = out(float)
    application = out(str, null=True)
    sha256 = out(str, "Of the file as it was sent.")
    created_at = out(str)
    created_by = out(str)


def _read(stream: BinaryIO, application: str = "", **options: Any) -> UploadedFile:
    """The file is the raw body."""
    return capture_file(read_capture(stream, application or None, **options))


routes = upload_routes(
    CAPTURES,
    "Real frame times, from PresentMon, FrameView, MangoHud, Unreal or a column.",
    read=_read,
    query=UploadQuery,
    content={"text/csv": {"schema": FILE, "example": "16.7\n16.6\n33.4\n"}},
    reply=CaptureSchema,
)


@routes.add("GET", ONE, role=Role.QA, reply=CaptureSchema)
def get_capture(project: str, name: str) -> Any:
    """Describe a capture"""
    with reading(project) as (connection, _):
        return CAPTURES.describe(connection, project, name)
