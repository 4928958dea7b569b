"""Frame-time captures."""

from typing import Any, BinaryIO

from hangtime.api.http.context import reading
from hangtime.api.http.encoding import Encoding
from hangtime.api.http.routes import FILE
from hangtime.api.reports.uploads import ONE, upload_routes
from hangtime.formats.captures.frame_times import read_capture
from hangtime.inputs.fields import Choice, Text
from hangtime.inputs.schemas import Input
from hangtime.tuning.access.actors import Role
from hangtime.tuning.reports.captures import CAPTURES, CaptureReply, capture_file
from hangtime.tuning.reports.uploads import UploadedFile


class UploadQuery(Input):
    application = Text("Which one to use, when the file has several.", longest=260)
    unit = Choice(["ms", "s", "us"], "Of the frame times, when the file leaves it in doubt.")
    encoding = Encoding()


def _read(stream: BinaryIO, application: str = "", **options: Any) -> UploadedFile:
    """The file is the raw body."""
    return capture_file(read_capture(stream, application or None, **options))


routes = upload_routes(
    CAPTURES,
    "Real frame times, from PresentMon, FrameView, MangoHud, Unreal or a column.",
    read=_read,
    query=UploadQuery,
    content={"text/csv": {"schema": FILE, "example": "16.7\n16.6\n33.4\n"}},
    reply=CaptureReply,
)


@routes.add("GET", ONE, role=Role.QA, reply=CaptureReply)
def get_capture(project: str, name: str) -> Any:
    """Describe a capture"""
    with reading(project) as (connection, _):
        return CAPTURES.describe(connection, project, name)
