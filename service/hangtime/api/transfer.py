"""Import and export."""

import hashlib
import io
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, NotRequired, TypedDict
from urllib.parse import quote

from flask import Response

from hangtime.api.http.bodies import body_stream
from hangtime.api.http.context import actor, reading, services, take_turn
from hangtime.api.http.encoding import Encoding
from hangtime.api.http.jobs import AsJob
from hangtime.api.http.operations import JSON
from hangtime.api.http.routes import FILE, PROJECT, Routes
from hangtime.inputs.fields import Choice, Flag, Text
from hangtime.inputs.profiles import message_field
from hangtime.inputs.schemas import Input
from hangtime.judging.documents import Revision
from hangtime.limits import EXPORT_BYTES
from hangtime.tuning.access.actors import Role
from hangtime.tuning.batches.applying import BatchRequest
from hangtime.tuning.levels.revisions import current_levels, level_origin
from hangtime.tuning.profiles.revisions import ProfileHistory
from hangtime.tuning.projects import Settings
from hangtime.tuning.transfer.exporting import FORMAT, export_json, export_sheet
from hangtime.tuning.transfer.importing import MESSAGE, import_upload
from hangtime.tuning.transfer.json_entries import is_json, json_upload
from hangtime.tuning.transfer.plans import ImportResult
from hangtime.tuning.transfer.sheet_entries import sheet_upload

routes = Routes("transfer", "Profiles to and from spreadsheets, and whole projects between servers.", PROJECT)

CSV = "text/csv"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MEDIA_TYPES = {"csv": CSV, "xlsx": XLSX, "json": JSON}

_FILE = EXPORT_BYTES, "a file to import"
_HEAVY_PROFILES = 200
_HEAVY_BYTES = 64 * 1024  # of a workbook, this can be thousands of rows
_EXAMPLE = "name,kind,v0,gravity_up\nimported,jump,12,30\n"


class ImportQuery(Input):
    dry_run = Flag("Say what would change, and change nothing. A `qa` token may.", from_text=True, load_default=False)
    digest = Text("From a dry run. It makes a retry safe. If what it saw has changed since, the reply is 412.")
    message = message_field()
    prune = Flag(
        "Delete the profiles that the file lacks, and the levels too if it has `levels`.",
        from_text=True,
        load_default=False,
    )
    overwrite = Flag("The file wins every conflict with what has been saved.", from_text=True, load_default=False)
    encoding = Encoding()


class ExportQuery(Input):
    format = Choice(MEDIA_TYPES, "Only `json` holds settings, loops, targets, checks and levels.", load_default="json")
    source = Flag("Only what was authored, in a stable order, for version control.", from_text=True, load_default=False)


@dataclass(frozen=True)
class ExportedSettings(Settings):
    updated_at: Annotated[str | None, "Keeps an import from undoing a later change to them. A source has none."] = None


class Export(TypedDict):
    format: Annotated[int, f"{FORMAT}. An import reads the earlier formats too."]
    project: str
    settings: ExportedSettings
    profiles: Annotated[
        list[dict[str, Any]], "Each as it is saved, with `name`, `revision`, `updated_at` and `metrics`."
    ]
    levels: NotRequired[Annotated[list[dict[str, Any]], "Likewise. One that came from a file also has `imported`."]]


@routes.add(
    "POST",
    "/import",
    role=Role.QA,
    query=ImportQuery,
    reply=ImportResult,
    errors=(400, 409, 412, 413, 415),
    job=AsJob(role=lambda arguments: None if arguments["dry_run"] else Role.DESIGNER, file=_FILE),
    doc={
        "requestBody": {
            "required": True,
            "content": {CSV: {"schema": FILE, "example": _EXAMPLE}, XLSX: {"schema": FILE}, JSON: {"schema": FILE}},
        }
    },
)
def import_profiles(
    project: str,
    dry_run: bool,
    prune: bool,
    overwrite: bool,
    digest: str | None = None,
    message: str = "",
    encoding: str | None = None,
) -> Any:
    """Import profiles from a file

    The raw body is CSV, XLSX or a JSON export, recognised by its content. Either all of it is imported or none. A
    profile that was saved since the file's `revision` of it, or with none since the last import, is a 409. A JSON
    export also replaces the project's settings, and creates the project for an admin of the whole server. If it has an
    older export in `against`, only what differs between the two is imported. Anything but a dry run needs the
    `designer` role.
    """
    if not dry_run:
        actor().require(Role.DESIGNER)
    data = _read_file()
    upload = json_upload(data, encoding) if is_json(data, encoding) else sheet_upload(data, encoding)
    if len(upload.entries) > _HEAVY_PROFILES:
        take_turn()
    request = BatchRequest((hashlib.sha256(data).hexdigest(), encoding, prune), message or MESSAGE, dry_run, digest)
    del data  # a large file need not be held while it is planned
    upload = replace(upload, prune=prune, overwrite=overwrite)
    return import_upload(services().database, actor(), project, upload, request)


@routes.add(
    "GET",
    "/export",
    role=Role.QA,
    query=ExportQuery,
    reply=Export,
    errors=(429,),
    doc={"responses": {"200": {"content": {CSV: {"schema": FILE}, XLSX: {"schema": FILE}}}}},
)
def export_profiles(project: str, format: str, source: bool) -> Response:
    """Export every profile

    Parameters are as authored, with the exact metrics beside them. Importing the file changes nothing.
    """
    with reading(project) as (connection, found):
        revisions = _metered(ProfileHistory(connection, project).current())
        if format == "json":
            levels, imported = current_levels(connection, project), partial(level_origin, connection, project)
            data = export_json(found, revisions, levels, imported, source=source)
        else:
            data = export_sheet(revisions, format, source=source)
    response = Response(data, mimetype=MEDIA_TYPES[format])
    name = f"{project}.{format}"
    parameter = f'filename="{name}"' if name.isascii() else f"filename*=UTF-8''{quote(name)}"
    response.headers["Content-Disposition"] = f"attachment; {parameter}"
    return response


def _read_file() -> bytes:
    file = io.BytesIO()
    shutil.copyfileobj(body_stream(*_FILE), file)  # `read` would hold it twice
    data = file.getvalue()
    if len(data) > _HEAVY_BYTES:
        take_turn()
    return data


def _metered(revisions: Iterator[Revision]) -> Iterator[Revision]:
    for count, revision in enumerate(revisions):
        if count == _HEAVY_PROFILES:
            take_turn()
        yield revision
