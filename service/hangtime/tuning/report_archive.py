"""Keeping reports, unchanged, and finding them again."""

from dataclasses import dataclass
from datetime import datetime
from operator import eq, ge
from typing import Any

import orjson
from sqlalchemy import Connection, func, select

from hangtime.errors import NotFound
from hangtime.storage.tables import report_rows, reports
from hangtime.tuning.changes import Change, timestamp
from hangtime.tuning.paging import Page, Paging, page_of
from hangtime.tuning.reports import Findings

FEW = 500  # matches, which are quicker to gather and sort than to find by walking back through every report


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


def list_reports(connection: Connection, project: str, wanted: ReportFilter, paging: Paging) -> Page[dict[str, Any]]:
    """Summaries, newest first."""
    query, key = select(reports.c.summary).where(reports.c.project == project), reports.c.id
    if wanted.profile is not None or wanted.fps is not None:
        query, key = query.join(report_rows).distinct(), report_rows.c.report
        on_a_row = (
            (report_rows.c.profile, eq, wanted.profile),
            (report_rows.c.fps, eq, wanted.fps),
            (report_rows.c.drift_percent, ge, wanted.min_drift_percent),
        )
        query = query.where(*(holds(column, value) for column, holds, value in on_a_row if value is not None))

    on_the_report = (
        (reports.c.verdict, eq, wanted.verdict),
        (reports.c.label, eq, wanted.label),
        (reports.c.worst_drift_percent, ge, wanted.min_drift_percent),
        (reports.c.created_at, ge, wanted.since and timestamp(wanted.since)),
    )
    for column, holds, value in on_the_report:
        if value is None:
            continue
        matches = select(reports.c.id).where(reports.c.project == project, holds(column, value)).order_by(column.desc())
        if len(ids := connection.scalars(matches.limit(FEW + 1)).all()) <= FEW:
            query = query.where(key.in_(ids))
        else:  # for a range, coalesce keeps the database off the column's index, where it would sort every match
            query = query.where(holds(column if holds is eq else func.coalesce(column, value), value))
    return page_of(connection, query, key, paging, lambda row: row.summary, descending=True)
