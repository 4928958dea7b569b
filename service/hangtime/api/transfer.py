"""Import and export."""

import io
import shutil
from collections.abc import Iterator
from functools import partial
from typing import Any
from urllib.parse import quote

from flask import Response

from hangtime.api.http.bodies import body_stream
from hangtime.api.http.context import actor, budget, reading, services
from hangtime.api.http.encoding import Encoding
from hangtime.api.http.operations import JSON
from hangtime.api.http.replies import Reply, out, reply_schema
from hangtime.api.http.routes import FILE, PROJECT, Routes
from hangtime.api.physics.replies import WarningSchema
from hangtime.api.profiles.replies import ChangedSchema
from hangtime.api.projects import SettingsSchema
from hangtime.inputs.fields import Choice, Flag, Text
from hangtime.inputs.profiles import message_field
from hangtime.inputs.schemas import Input
from hangtime.judging.documents import Revision
from hangtime.limits import EXPORT_BYTES
from hangtime.tuning.access.actors import Role
from hangtime.tuning.batches.applying import BatchRequest
from hangtime.tuning.levels.revisions import current_levels, level_origin
from hangtime.tuning.profiles.revisions import current_revisions
from hangtime.tuning.transfer.exporting import FORMAT, NEWEST_FORMAT, export_json, export_sheet
from hangtime.tuning.transfer.importing import MESSAGE, authored_changes, import_upload
from hangtime.tuning.transfer.json_entries import is_json, json_upload
from hangtime.tuning.transfer.sheet_entries import sheet_upload
from hangtime.tuning.transfer.uploads import Upload

routes = Routes("transfer", "Profiles to and from spreadsheets, and whole projects between servers.", PROJECT)

CSV = "text/csv"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MEDIA_TYPES = {"csv": CSV, "xlsx": XLSX, "json": JSON}

_HEAVY_PROFILES = 200
_HEAVY_BYTES = 64 * 1024  # of a workbook, this can be thousands of rows
_EXAMPLE = "name,kind,v0,gravity_up\nimported,jump,12,30\n"


class ImportQuery(Input):
    dry_run = Flag("Say what would change, and change nothing. A `qa` token may.", from_text=True, load_default=False)
    digest = Text("From a dry run. If what it saw has changed since, the reply is 412.")
    message = message_field()
    prune = Flag(
        "Delete the profiles that the file lacks, and the levels too if it has `levels`.",
        from_text=True,
        load_default=False,
    )
    encoding = Encoding()


class ExportQuery(Input):
    format = Choice(MEDIA_TYPES, "Only `json` holds settings, loops, targets, checks and levels.", load_default="json")
    source = Flag("Only what was authored, in a stable order, for version control.", from_text=True, load_default=False)


ImportedChangeSchema = reply_schema(
    "ImportedChange",
    name=out(str),
    params=out({str: ChangedSchema}, "As authored, so null stands for the default."),
    values=out({str: ChangedSchema}),
    fields=out({str: ChangedSchema}, "The rest of the profile."),
)


RenamedSchema = reply_schema("Renamed", **{"from": out(str, "As the sheet has it."), "to": out(str)})


class ImportedLevelsSchema(Reply):
    created = out([str])
    updated = out([str])
    unchanged = out([str])
    deleted = out([str])


class ImportResultSchema(Reply):
    created = out([str])
    updated = out([str])
    unchanged = out([str])
    deleted = out([str], "By `prune`, or because only the file in `against` has them.")
    levels = out(ImportedLevelsSchema)
    changes = out([ImportedChangeSchema], "One for each of `updated`.")
    settings = out({str: ChangedSchema}, "The project's settings that a JSON file changes.")
    renamed = out([RenamedSchema], "The names in a sheet that had to be made legal.")
    revived = out([str], "Those of `created` that take a deleted profile's name, and carry on its history.")
    warnings = out([WarningSchema])
    dry_run = out(bool)
    digest = out(str, "Of what it saw. Send a dry run's with the real import.")
    batch = out(int, "To undo it by. Null for a dry run, and when nothing changed.", null=True)


class ExportedSettingsSchema(SettingsSchema):
    updated_at = out(str, "Keeps an import from undoing a later change to them. A source has none.", optional=True)


class ExportSchema(Reply):
    format = out(int, f"{FORMAT}, or {NEWEST_FORMAT} when it holds something that format {FORMAT} cannot.")
    project = out(str)
    settings = out(ExportedSettingsSchema)
    profiles = out([dict], "Each as it is saved, with its `name`, `revision`, `updated_at` and `metrics`.")
    levels = out(
        [dict], "Likewise, if the project has any. One that came from a file also has `imported`.", optional=True
    )


@routes.add(
    "POST",
    "/import",
    role=Role.QA,
    query=ImportQuery,
    reply=ImportResultSchema,
    errors=(400, 409, 412, 413, 415, 429),
    doc={
        "requestBody": {
            "required": True,
            "content": {CSV: {"schema": FILE, "example": _EXAMPLE}, XLSX: {"schema": FILE}, JSON: {"schema": FILE}},
        }
    },
)
def import_profiles(
    project: str, dry_run: bool, prune: bool, digest: str | None = None, message: str = "", encoding: str | None = None
) -> Any:
    """Import profiles from a file

    The raw body is CSV, XLSX or a JSON export, recognised by its content. Either all of it is imported or none. A
    profile that was saved since the file's `revision` of it is a 409. A JSON export also replaces the project's
    settings, and creates the project for an admin of the whole server. If it has an older export in `against`, only
    what differs between the two is imported. Anything but a dry run needs the `designer` role.
    """
    if not dry_run:
        actor().require(Role.DESIGNER)
    upload = _read_upload(encoding)
    if len(upload.entries) > _HEAVY_PROFILES:
        budget().claim()
    request = BatchRequest(message or MESSAGE, dry_run, digest)
    applied = import_upload(services().database, actor(), project, upload, request, prune=prune)
    plan, changes = applied.plan, list(authored_changes(applied.plan))
    return {
        "created": [name for name in plan.changes if not plan.library.get(name)],
        "updated": [change["name"] for change in changes],
        "unchanged": plan.unchanged,
        "deleted": [name for name, document in plan.changes.items() if document is None],
        "changes": changes,
        "levels": vars(plan.level_names) | {"unchanged": plan.unchanged_levels},
        "settings": plan.settings_changes,
        "renamed": [{"from": written, "to": name} for name, written in upload.renamed.items()],
        "revived": list(plan.revived),
        "warnings": plan.warnings,
        "dry_run": dry_run,
        "digest": plan.digest,
        "batch": applied.batch,
    }


@routes.add(
    "GET",
    "/export",
    role=Role.QA,
    query=ExportQuery,
    reply=ExportSchema,
    errors=(429,),
    doc={"responses": {"200": {"content": {CSV: {"schema": FILE}, XLSX: {"schema": FILE}}}}},
)
def export_profiles(project: str, format: str, source: bool) -> Response:
    """Export every profile

    Parameters are as authored, with the exact metrics beside them. Importing the file changes nothing.
    """
    with reading(project) as (connection, found):
        revisions = _metered(current_revisions(connection, project))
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


def _read_upload(encoding: str | None) -> Upload:
    file = io.BytesIO()
    shutil.copyfileobj(body_stream(EXPORT_BYTES, "a file to import"), file)  # `read` would hold it twice
    data = file.getvalue()
    if len(data) > _HEAVY_BYTES:
        budget().claim()
    return json_upload(data, encoding) if is_json(data, encoding) else sheet_upload(data, encoding)


def _metered(revisions: Iterator[Revision]) -> Iterator[Revision]:
    for count, revision in enumerate(revisions):
        if count == _HEAVY_PROFILES:
            budget().claim()
        yield revision
