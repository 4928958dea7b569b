"""Drift reports."""

from collections.abc import Callable
from typing import Any

import orjson
from flask import Response
from marshmallow import fields

from hangtime.api.http.context import budget, reading, services, writing
from hangtime.api.http.operations import JSON
from hangtime.api.http.replies import Reply, out, page_schema, reply_schema, schema_of
from hangtime.api.http.routes import PROJECT, PageQuery, Routes
from hangtime.api.physics.replies import VERDICTS, AssessmentSchema
from hangtime.api.reports.captures import CaptureSchema
from hangtime.formats.reports.as_csv import report_csv
from hangtime.formats.reports.as_html import report_html
from hangtime.formats.reports.as_junit import report_junit
from hangtime.inputs.fields import Choice, Flag, Moment, Name, Number, ProfileName, Several, Text, whole
from hangtime.inputs.profiles import LoopSchema, loop_field
from hangtime.inputs.rates import Rates, fps_field, jitter_field
from hangtime.inputs.schemas import Input
from hangtime.judging.comparison import MOVED_PERCENT, Comparison
from hangtime.judging.results import SharedAdvice
from hangtime.limits import JSON_BYTES, ROWS_PER_REPORT
from hangtime.tuning.access.actors import Role
from hangtime.tuning.paging import Paging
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


class ResultSchema(AssessmentSchema):  # type: ignore[valid-type, misc]
    profile = out(str)
    revision = out(int)
    kind = out(str)
    unit = out(str)
    params = out({str: object}, "As authored.")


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
    limit_covers_capture = out(bool, optional=True)
    levels = out(bool, "False when the levels were not played.", optional=True)
    min_slack = out(float, "In seconds, for goals.", optional=True)
    asked = out([str], "The conditions that were not left to their defaults.", optional=True)


class _Outcome(Reply):
    verdict = out(VERDICTS, "`fail` if any result fails, else `error` if any has one.")
    label = out(str)
    counts = out(reply_schema("VerdictCounts", **{verdict: out(int) for verdict in VERDICTS}))
    worst_drift_percent = out(float, "In apex height, airtime or range, at a steady rate or on the capture.")
    capture_drift_percent = out(float, "The same, on the capture alone.", null=True, optional=True)
    engines = out([str], "Those whose loops the results ran under.", optional=True)


class FindingsSchema(_Outcome):
    version = out(str, "Of Hangtime.")
    settings = out(ReportSettingsSchema)
    advice = out([schema_of(SharedAdvice)], "Each remedy in the loop that several results share, once.", optional=True)
    comparison = out(
        schema_of(Comparison, "ReportComparison"), "With the report named by `against`.", null=True, optional=True
    )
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
        report_id = archive.store_report(change, findings)
    with reading(project) as (connection, _):
        return Response(archive.get_report(connection, project, report_id), 201, mimetype=JSON)


class ReportQuery(PageQuery):
    profile = Name("`profile`, `fps` and `min_drift_percent` must all hold for the same row.")
    verdict = Choice(VERDICTS, "Of the whole report.")
    label = Text("The whole label.")
    q = Text("Words to find in the label, each anywhere in it.")
    fps = fps_field(from_text=True)
    min_drift_percent = Number("In apex height, airtime or range, in either direction.", from_text=True)
    since = Moment("Made at or after this.")
    gate = Flag("Only the release gate's own runs, or only the rest. Default: both.", from_text=True)


@routes.add("GET", "", role=Role.QA, query=ReportQuery, reply=page_schema(ReportSummarySchema))
def list_reports(project: str, paging: Paging, **filters: Any) -> Any:
    """List reports, newest first"""
    with reading(project) as (connection, _):
        return archive.list_reports(connection, project, archive.ReportFilter(**filters), paging)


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
        pieces = archive.get_report(connection, project, report_id)
    if format == "json":
        return Response(pieces, mimetype=JSON)
    stored = b"".join(pieces)
    if len(stored) > JSON_BYTES:
        budget().claim()
    render, media_type, ending = RENDERERS[format]
    response = Response(render(orjson.loads(stored)), mimetype=media_type)
    response.headers["Content-Disposition"] = f'inline; filename="report-{report_id}.{ending}"'
    response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    return response
