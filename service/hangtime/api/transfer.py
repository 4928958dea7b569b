"""Import and export."""

from typing import Any
from urllib.parse import quote

from flask import Response

from hangtime.api.bodies import body_stream
from hangtime.api.context import actor, budget, reading, services
from hangtime.api.fields import Choice, Flag
from hangtime.api.operations import JSON
from hangtime.api.profile_replies import ChangedSchema
from hangtime.api.profile_schemas import load_document
from hangtime.api.projects import SettingsSchema
from hangtime.api.routes import FILE, PROJECT, Routes
from hangtime.api.schemas import Input, Reply, out, reply_schema
from hangtime.api.transfer_json import FORMAT, is_json, json_upload, write_json
from hangtime.formats.sheets import write_sheet
from hangtime.limits import SHEET_BYTES
from hangtime.physics.metrics import exact_metrics
from hangtime.tuning.actors import Role
from hangtime.tuning.documents import Document, Revision
from hangtime.tuning.profiles import current_revisions
from hangtime.tuning.transfer import import_upload
from hangtime.tuning.transfer_sheet import sheet_upload

routes = Routes("transfer", "Profiles to and from spreadsheets, and whole projects between servers.", PROJECT)

CSV = "text/csv"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MEDIA_TYPES = {"csv": CSV, "xlsx": XLSX, "json": JSON}

_HEAVY_PROFILES = 200
_HEAVY_BYTES = 64 * 1024  # of a workbook, this can be thousands of rows
_EXAMPLE = "name,kind,v0,gravity_up\nimported,jump,12,30\n"


class ImportQuery(Input):
    dry_run = Flag("Say what would change, and change nothing.", from_text=True, load_default=False)


class ExportQuery(Input):
    format = Choice(MEDIA_TYPES, "Only `json` holds settings, loops, targets and checks.", load_default="json")


ImportedChangeSchema = reply_schema(
    "ImportedChange",
    name=out(str),
    params=out({str: ChangedSchema}, "As authored, so null stands for the default."),
    fields=out({str: ChangedSchema}, "The rest of the profile."),
)


class ImportResultSchema(Reply):
    created = out([str])
    updated = out([str])
    unchanged = out([str])
    changes = out([ImportedChangeSchema], "One for each of `updated`.")
    settings = out({str: ChangedSchema}, "The project's settings that a JSON file changes.")
    dry_run = out(bool)


class ExportedSettingsSchema(SettingsSchema):
    updated_at = out(str, "Keeps an import from undoing a later change to them.")


class ExportSchema(Reply):
    format = out(int, f"{FORMAT}.")
    project = out(str)
    settings = out(ExportedSettingsSchema)
    profiles = out([dict], "Each as it is saved, with its `name`, `revision`, `updated_at` and `metrics`.")


@routes.add(
    "POST",
    "/import",
    role=Role.DESIGNER,
    query=ImportQuery,
    reply=ImportResultSchema,
    errors=(400, 409, 413, 415, 429),
    doc={
        "requestBody": {
            "required": True,
            "content": {CSV: {"schema": FILE, "example": _EXAMPLE}, XLSX: {"schema": FILE}, JSON: {"schema": FILE}},
        }
    },
)
def import_profiles(project: str, dry_run: bool) -> Any:
    """Import profiles from a file

    The raw body is CSV, XLSX or a JSON export, recognised by its content. Either all of it is imported or none, and
    nothing is deleted. A profile that was saved since the file's `revision` of it is a 409. A JSON export also
    replaces the project's settings, and creates the project for an admin of the whole server.
    """
    data = body_stream(SHEET_BYTES, "a file to import").read()
    if len(data) > _HEAVY_BYTES:
        budget().claim()
    upload = json_upload(data, _validate) if is_json(data) else sheet_upload(data, _validate)
    if len(upload.entries) > _HEAVY_PROFILES:
        budget().claim()
    plan = import_upload(services().database, actor(), project, upload, dry_run=dry_run)
    return vars(plan) | {"created": list(plan.created), "updated": list(plan.updated), "dry_run": dry_run}


@routes.add(
    "GET",
    "/export",
    role=Role.QA,
    query=ExportQuery,
    reply=ExportSchema,
    errors=(429,),
    doc={"responses": {"200": {"content": {CSV: {"schema": FILE}, XLSX: {"schema": FILE}}}}},
)
def export_profiles(project: str, format: str) -> Response:
    """Export every profile

    Parameters are as authored, with the exact metrics beside them. Importing the file changes nothing.
    """
    with reading(project) as (connection, found):
        revisions = list(current_revisions(connection, project))
    if len(revisions) > _HEAVY_PROFILES:
        budget().claim()
    profiles = map(_exported, revisions)
    data = write_json(found, profiles) if format == "json" else write_sheet(profiles, format)
    response = Response(data, mimetype=MEDIA_TYPES[format])
    name = f"{project}.{format}"
    parameter = f'filename="{name}"' if name.isascii() else f"filename*=UTF-8''{quote(name)}"
    response.headers["Content-Disposition"] = f"attachment; {parameter}"
    return response


def _validate(body: Any) -> Document:
    return load_document(body)[0]


def _exported(revision: Revision) -> dict[str, Any]:
    origin = {"name": revision.name, "revision": revision.number, "updated_at": revision.created_at}
    return origin | revision.document.as_dict() | {"metrics": exact_metrics(revision.document.profile)}
