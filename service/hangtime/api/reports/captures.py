"""Frame-time captures."""

from typing import Any

from hangtime.api.http.bodies import body_stream
from hangtime.api.http.conditional import IF_MATCH_HASH, expected
from hangtime.api.http.context import reading, writing
from hangtime.api.http.encoding import Encoding
from hangtime.api.http.replies import Reply, out, page_schema
from hangtime.api.http.routes import FILE, PROJECT, PageQuery, Routes, respond
from hangtime.formats.captures.frame_times import read_capture
from hangtime.inputs.fields import Choice, Text
from hangtime.inputs.schemas import Input
from hangtime.limits import CAPTURE_BYTES
from hangtime.tuning.access.actors import Role
from hangtime.tuning.paging import Paging
from hangtime.tuning.reports import captures

routes = Routes(
    "captures", "Real frame times, from PresentMon, FrameView, MangoHud, Unreal or a column.", f"{PROJECT}/captures"
)
ONE = "/<name:name>"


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


@routes.add(
    "PUT",
    ONE,
    role=Role.QA,
    query=UploadQuery,
    reply=CaptureSchema,
    statuses=(200, 201),
    errors=(400, 412, 413, 415, 429),
    doc=IF_MATCH_HASH
    | {"requestBody": {"required": True, "content": {"text/csv": {"schema": FILE, "example": "16.7\n16.6\n33.4\n"}}}},
)
def save_capture(
    project: str, name: str, application: str | None = None, unit: str | None = None, encoding: str | None = None
) -> Any:
    """Upload a capture

    The file is the raw body. It replaces any capture of the same name, unless `If-None-Match: *` is sent.
    """
    with reading(project):  # a wrong project should not cost a long upload
        stream = body_stream(CAPTURE_BYTES, "a capture")
    capture = read_capture(stream, application or None, unit, encoding)
    with writing(project) as (change, _):
        details, created = captures.save_capture(change, name, capture, expected())
    return respond(details, 201 if created else 200)


@routes.add("GET", "", role=Role.QA, query=PageQuery, reply=page_schema(CaptureSchema))
def list_captures(project: str, paging: Paging) -> Any:
    """List captures"""
    with reading(project) as (connection, _):
        return captures.SHELF.page(connection, project, paging)


@routes.add("GET", ONE, role=Role.QA, reply=CaptureSchema)
def get_capture(project: str, name: str) -> Any:
    """Describe a capture"""
    with reading(project) as (connection, _):
        return captures.SHELF.describe(connection, project, name)


@routes.add("DELETE", ONE, role=Role.QA, statuses=(204,), errors=(412,), doc=IF_MATCH_HASH)
def delete_capture(project: str, name: str) -> None:
    """Delete a capture

    Reports made from it are kept.
    """
    with writing(project) as (change, _):
        captures.SHELF.delete(change, name, expected())
