"""Drift reports."""

from collections.abc import Callable
from typing import Any, get_args

import orjson
from flask import Response
from marshmallow import fields

from hangtime.api.http.context import budget, reading, services, take_turn, writing
from hangtime.api.http.jobs import AsJob
from hangtime.api.http.operations import JSON
from hangtime.api.http.routes import PROJECT, PageQuery, Routes
from hangtime.formats.reports.as_csv import report_csv
from hangtime.formats.reports.as_html import report_html
from hangtime.formats.reports.as_junit import report_junit
from hangtime.inputs.fields import Choice, Flag, Moment, Name, Number, ProfileName, Several, Text, whole
from hangtime.inputs.profiles import loop_field
from hangtime.inputs.rates import Rates, fps_field, jitter_field
from hangtime.inputs.schemas import Input
from hangtime.judging.comparison import MOVED_PERCENT
from hangtime.judging.findings import FindingsReply
from hangtime.judging.results import Verdict
from hangtime.limits import JSON_BYTES, ROWS_PER_REPORT
from hangtime.tuning.access.actors import Role
from hangtime.tuning.paging import Page, Paging
from hangtime.tuning.reports import archive
from hangtime.tuning.reports.running import ReportRequest, run_report

routes = Routes("reports", "Profiles judged at each frame rate, and kept as evidence.", f"{PROJECT}/reports")

# By format: the renderer, the media type and the file's ending.
RENDERERS: dict[str, tuple[Callable[[dict[str, Any]], bytes], str, str]] = {
    "junit": (report_junit, "application/xml", "xml"),
    "csv": (report_csv, "text/csv", "csv"),
    "html": (report_html, "text/html", "html"),
}


class _IdOrLabel(fields.Raw):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        return (Text(blank=False) if isinstance(value, str) else whole()).deserialize(value)


class ReportInput(Input):
    profiles = Several(
        ProfileName(), "Such as `hero` or `hero@7`. Default: all.", most=ROWS_PER_REPORT, allow_none=True
    )
    tags = Several(
        Text(longest=64, blank=False), "Only the profiles that have any of these.", fewest=1, most=64, allow_none=True
    )
    release = whole("Use this release's profiles and settings; 0 is the draft.", minimum=0, allow_none=True)
    channel = Name("Use the release that this channel serves.", allow_none=True)
    fps = Rates("Default: the project's.", allow_none=True)
    loop = loop_field("Replaces each profile's loop, and the project's.", allow_none=True)
    jitter = jitter_field()
    capture = Name("Also launch from the frames of this capture.", allow_none=True)
    tolerance_percent = Number("Default: the project's.", allow_none=True)
    max_drift_percent = Number("Also fail on drift beyond this.", allow_none=True)
    limit_covers_capture = Flag("Hold the capture's worst launch to `max_drift_percent` too. Default: true.")
    levels = Flag("Play the levels too, at the steady rates. Default: true.")
    label = Text("To find it by, such as a build number.")
    against = _IdOrLabel(
        allow_none=True,
        metadata={
            "description": "Compare with this report: an id, or a label, which means the newest that has it.",
            "type": ["integer", "string"],
        },
    )
    same_conditions = Flag(
        "With `against`: take that report's rates, loop, jitter, capture, limits and `levels`, "
        "except those given here. Default: true."
    )
    moved_percent = Number(f"A metric has moved if it changed by more. Default: {MOVED_PERCENT:g}.", allow_none=True)


class Report(archive.ReportSummary, FindingsReply):
    pass


@routes.add(
    "POST",
    "",
    role=Role.QA,
    body=ReportInput,
    example={"profiles": ["variable-height"], "fps": [30, 144], "label": "nightly"},
    reply=Report,
    statuses=(201,),
    job=AsJob(),
)
def create_report(project: str, body: dict[str, Any]) -> Any:
    """Run a report, and keep it"""
    findings = run_report(services().database, project, ReportRequest(**body), budget())
    with writing(project) as (change, _):
        report_id = archive.store_report(change, findings)
    with reading(project) as (connection, _):
        return Response(archive.get_report(connection, project, report_id), 201, mimetype=JSON)


class ReportQuery(PageQuery):
    profile = Name("`profile`, `fps` and `min_drift_percent` must all hold for the same row.")
    verdict = Choice(get_args(Verdict), "Of the whole report.")
    label = Text("The whole label.")
    q = Text("Words to find in the label, each anywhere in it.")
    fps = fps_field(from_text=True)
    min_drift_percent = Number("In apex height, airtime or range, in either direction.", from_text=True)
    since = Moment("Made at or after this.")
    gate = Flag("Only the release gate's own runs, or only the rest. Default: both.", from_text=True)


@routes.add("GET", "", role=Role.QA, query=ReportQuery)
def list_reports(project: str, paging: Paging, **filters: Any) -> Page[archive.ReportSummary]:
    """List reports, newest first"""
    with reading(project) as (connection, _):
        return archive.list_reports(connection, project, filters, paging)


class FormatQuery(Input):
    format = Choice(["json", *RENDERERS], "`html` is one self-contained file.", load_default="json")


_AS_FILES = {media_type: {"schema": {"type": "string"}} for _, media_type, _ in RENDERERS.values()}


@routes.add(
    "GET",
    "/<number:report_id>",
    role=Role.QA,
    query=FormatQuery,
    reply=Report,
    errors=(429,),
    doc={"responses": {"200": {"content": _AS_FILES}}},
)
def get_report(project: str, report_id: int, format: str) -> Any:
    """Get a report"""
    with reading(project) as (connection, _):
        pieces = archive.get_report(connection, project, report_id)
    if format == "json":
        return Response(pieces, mimetype=JSON)
    stored = b"".join(pieces)
    if len(stored) > JSON_BYTES:
        take_turn()
    render, media_type, ending = RENDERERS[format]
    response = Response(render(orjson.loads(stored)), mimetype=media_type)
    response.headers["Content-Disposition"] = f'inline; filename="report-{report_id}.{ending}"'
    response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    return response
