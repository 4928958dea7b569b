"""Keeping reports, unchanged, and finding them again."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import orjson
from sqlalchemy import Connection, func, select

from hangtime.errors import NotFound
from hangtime.storage.tables import report_rows, reports
from hangtime.tuning.changes import Change, timestamp
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.reports import Findings


@dataclass(frozen=True)
class ReportFilter:
    """`profile`, `fps` and `min_drift_percent` must all hold for the same row of a report."""

    profile: str | None = None
    verdict: str | None = None
    label: str | None = None
    fps: float | None = None
    min_drift_percent: float | None = None
    since: datetime | None = None


def store_report(change: Change, findings: Findings) -> tuple[int, bytes]:
    """The new report's id, and its JSON."""
    report_id = change.next_number(reports.c.id)
    heading = {"id": report_id, "project": change.project, **change.authorship}
    summary = heading | findings.summary()
    body = orjson.dumps(heading | findings.whole())
    indexed = {name: summary[name] for name in ("id", "verdict", "label", "worst_drift_percent", "created_at")}
    change.connection.execute(reports.insert(), indexed | {"project": change.project, "summary": summary, "body": body})
    rows = [
        {"project": change.project, "report": report_id, "profile": profile, "fps": fps, "drift_percent": percent}
        for (profile, fps), percent in findings.drifts.items()
    ]
    change.connection.execute(report_rows.insert(), rows)
    change.record("report.created", str(report_id), verdict=findings.verdict, label=findings.label)
    return report_id, body


def get_report(connection: Connection, project: str, report_id: int) -> bytes:
    body: bytes | None = connection.scalar(select(reports.c.body).filter_by(project=project, id=report_id))
    if body is None:
        raise NotFound(f"Project `{project}` has no report {report_id}.")
    return body


FEW = 500  # matches, which are quicker to gather and sort than to find by walking back through every report


def list_reports(connection: Connection, project: str, wanted: ReportFilter, paging: Paging) -> Page[dict[str, Any]]:
    """Summaries, newest first."""
    query, key = select(reports.c.summary).where(reports.c.project == project), reports.c.id
    if wanted.profile is not None or wanted.fps is not None:
        query, key = query.join(report_rows).distinct(), report_rows.c.report
        if wanted.min_drift_percent is not None:
            query = query.where(report_rows.c.drift_percent >= wanted.min_drift_percent)

    equalities = (
        (report_rows.c.profile, wanted.profile),
        (report_rows.c.fps, wanted.fps),
        (reports.c.verdict, wanted.verdict),
        (reports.c.label, wanted.label),
    )
    query = query.where(*(column == value for column, value in equalities if value is not None))
    since = wanted.since and timestamp(wanted.since)
    for column, least in ((reports.c.worst_drift_percent, wanted.min_drift_percent), (reports.c.created_at, since)):
        if least is not None:
            matches = select(reports.c.id).where(reports.c.project == project, column >= least).order_by(column.desc())
            ids = connection.scalars(matches.limit(FEW + 1)).all()
            # With many, coalesce keeps the database off the column's index, where it would have to sort them all.
            query = query.where(key.in_(ids) if len(ids) <= FEW else func.coalesce(column, least) >= least)
    return page_of(connection, query, key, paging, lambda row: row.summary, descending=True)
