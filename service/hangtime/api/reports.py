"""Drift reports."""

from collections.abc import Callable
from typing import Any

import orjson
from flask import Response

from hangtime.api.captures import CaptureSchema
from hangtime.api.context import budget, reading, services, writing
from hangtime.api.fields import Choice, Moment, Name, Number, ProfileName, Several, Text, whole
from hangtime.api.flight_replies import VERDICTS, AssessmentSchema
from hangtime.api.flights import Rates, fps_field, jitter_field
from hangtime.api.profile_schemas import LoopSchema, loop_field
from hangtime.api.routes import PROJECT, PageQuery, Routes, respond
from hangtime.api.schemas import Input, Reply, out, page_schema, reply_schema
from hangtime.formats.report_csv import report_csv
from hangtime.formats.report_html import report_html
from hangtime.formats.report_junit import report_junit
from hangtime.limits import JSON_BYTES, ROWS_PER_REPORT
from hangtime.tuning import report_archive
from hangtime.tuning.actors import Role
from hangtime.tuning.paging import Paging
from hangtime.tuning.reports import ReportRequest, run_report

routes = Routes("reports", "Profiles judged at each frame rate, and kept as evidence.", f"{PROJECT}/reports")

# By format: the renderer, the media type and the file's ending.
RENDERERS: dict[str, tuple[Callable[[dict[str, Any]], bytes], str, str]] = {
    "junit": (report_junit, "application/xml", "xml"),
    "csv": (report_csv, "text/csv", "csv"),
    "html": (report_html, "text/html", "html"),
}


class ReportInput(Input):
    profiles = Several(
        ProfileName(), "Such as `hero` or `hero@7`. Default: all.", most=ROWS_PER_REPORT, allow_none=True
    )
    release = whole("Use this release's profiles and settings; 0 is the draft.", minimum=0, allow_none=True)
    channel = Name("Use the release that this channel serves.", allow_none=True)
    fps = Rates("Default: the project's.", allow_none=True)
    loop = loop_field("Replaces each profile's loop, and the project's.", allow_none=True)
    jitter = jitter_field()
    capture = Name("Also launch from the frames of this capture.", allow_none=True)
    tolerance_percent = Number("Default: the project's.", allow_none=True)
    max_drift_percent = Number("Also fail on drift beyond this.", allow_none=True)
    label = Text("To find it by, such as a build number.")


class ResultSchema(AssessmentSchema):
    profile = out(str)
    revision = out(int)
    kind = out(str)
    unit = out(str)
    params = out({str: float}, "As authored.")


class ReportSettingsSchema(Reply):
    fps = out([float])
    loop = out(LoopSchema, "The request's, if it gave one. Each result has the loop that it ran under.", null=True)
    jitter = out({str: float}, null=True)
    release = out(int, null=True)
    channel = out(str, null=True)
    capture = out(CaptureSchema, null=True)
    tolerance_percent = out(float)
    max_drift_percent = out(float, null=True)
    effort = out(float, "Under 1 when captures and button timings were sampled more thinly, to fit the limit on work.")
    checks_only = out(bool, "True at the release gate, where only checks decide the verdict.")


class _Outcome(Reply):
    verdict = out(VERDICTS, "`fail` if any result fails, else `error` if any has one.")
    label = out(str)
    counts = out(reply_schema("VerdictCounts", **{verdict: out(int) for verdict in VERDICTS}))
    worst_drift_percent = out(float, "In apex height, airtime or range, at a steady rate.")


class FindingsSchema(_Outcome):
    version = out(str, "Of Hangtime.")
    settings = out(ReportSettingsSchema)
    results = out([ResultSchema])


class ReportSummarySchema(_Outcome):
    id = out(int, "Counted within the project.")
    project = out(str)
    created_at = out(str)
    created_by = out(str)


class ReportSchema(ReportSummarySchema, FindingsSchema):
    pass


@routes.add(
    "POST",
    "",
    role=Role.QA,
    body=ReportInput,
    example={"profiles": ["variable-height"], "fps": [30, 144], "label": "nightly"},
    reply=ReportSchema,
    statuses=(201,),
    errors=(429,),
)
def create_report(project: str, body: dict[str, Any]) -> Any:
    """Run a report, and keep it"""
    findings = run_report(services().database, project, ReportRequest(**body), budget())
    with writing(project) as (change, _):
        return report_archive.store_report(change, findings)[1]


class ReportQuery(PageQuery):
    profile = Name("`profile`, `fps` and `min_drift_percent` must all hold for the same row.")
    verdict = Choice(VERDICTS, "Of the whole report.")
    label = Text()
    fps = fps_field(from_text=True)
    min_drift_percent = Number("In apex height, airtime or range, in either direction.", from_text=True)
    since = Moment("Made at or after this.")


@routes.add("GET", "", role=Role.QA, query=ReportQuery, reply=page_schema(ReportSummarySchema))
def list_reports(project: str, paging: Paging, **filters: Any) -> Any:
    """List reports, newest first"""
    with reading(project) as (connection, _):
        return report_archive.list_reports(connection, project, report_archive.ReportFilter(**filters), paging)


class FormatQuery(Input):
    format = Choice(["json", *RENDERERS], "`html` is one self-contained file.", load_default="json")


_AS_FILES = {media_type: {"schema": {"type": "string"}} for _, media_type, _ in RENDERERS.values()}


@routes.add(
    "GET",
    "/<number:report_id>",
    role=Role.QA,
    query=FormatQuery,
    reply=ReportSchema,
    errors=(429,),
    doc={"responses": {"200": {"content": _AS_FILES}}},
)
def get_report(project: str, report_id: int, format: str) -> Any:
    """Get a report"""
    with reading(project) as (connection, _):
        stored = report_archive.get_report(connection, project, report_id)
    if format == "json":
        return respond(stored)
    if len(stored) > JSON_BYTES:
        budget().claim()
    render, media_type, ending = RENDERERS[format]
    response = Response(render(orjson.loads(stored)), mimetype=media_type)
    response.headers["Content-Disposition"] = f'inline; filename="report-{report_id}.{ending}"'
    response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    return response
