"""Frame-time captures."""

from typing import Any

from hangtime.api.bodies import body_stream
from hangtime.api.context import reading, writing
from hangtime.api.fields import Choice, Text
from hangtime.api.routes import FILE, PROJECT, PageQuery, Routes, respond
from hangtime.api.schemas import Input, Reply, out, page_schema
from hangtime.formats.captures import read_capture
from hangtime.limits import CAPTURE_BYTES
from hangtime.tuning import captures
from hangtime.tuning.actors import Role
from hangtime.tuning.paging import Paging

routes = Routes("captures", "Real frame times, from PresentMon, MangoHud or a plain column.", f"{PROJECT}/captures")
ONE = "/<name:name>"


class UploadQuery(Input):
    application = Text("Which one to use, when the file has several.", longest=260)
    unit = Choice(["ms", "s", "us"], "Of the frame times, when the file leaves it in doubt.")


class CaptureSchema(Reply):
    name = out(str)
    frames = out(int)
    skipped = out(int, "`NA` cells, and a half-written last line.")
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
    errors=(400, 413, 415, 429),
    doc={"requestBody": {"required": True, "content": {"text/csv": {"schema": FILE, "example": "16.7\n16.6\n33.4\n"}}}},
)
def save_capture(project: str, name: str, application: str | None = None, unit: str | None = None) -> Any:
    """Upload a capture

    The file is the raw body. It replaces any capture of the same name.
    """
    with reading(project):  # a wrong project should not cost a long upload
        stream = body_stream(CAPTURE_BYTES, "a capture")
    capture = read_capture(stream, application or None, unit)
    with writing(project) as (change, _):
        details, created = captures.save_capture(change, name, capture)
    return respond(details, 201 if created else 200)


@routes.add("GET", "", role=Role.QA, query=PageQuery, reply=page_schema(CaptureSchema))
def list_captures(project: str, paging: Paging) -> Any:
    """List captures"""
    with reading(project) as (connection, _):
        return captures.list_captures(connection, project, paging)


@routes.add("GET", ONE, role=Role.QA, reply=CaptureSchema)
def get_capture(project: str, name: str) -> Any:
    """Describe a capture"""
    with reading(project) as (connection, _):
        return captures.get_capture(connection, project, name)


@routes.add("DELETE", ONE, role=Role.QA, statuses=(204,))
def delete_capture(project: str, name: str) -> None:
    """Delete a capture

    Reports made from it are kept.
    """
    with writing(project) as (change, _):
        captures.delete_capture(change, name)
