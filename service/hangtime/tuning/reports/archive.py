"""Keeping reports, unchanged, and finding them again."""

import re
from collections.abc import Iterator, Mapping
from operator import eq, ge
from typing import Annotated, Any

from sqlalchemy import Connection, func, select

from hangtime.errors import Invalid, NotFound
from hangtime.judging.comparison import Baseline
from hangtime.judging.findings import Findings, ReportOutcome, Result, read_report, report_pieces
from hangtime.judging.packing import pack, pack_pieces, pieces_of, unpack
from hangtime.storage.batching import in_batches
from hangtime.storage.tables import report_rows, reports
from hangtime.tuning.changes import Change, timestamp
from hangtime.tuning.paging import FEW, Page, Paging, page_of
from hangtime.tuning.reports.judgements import recall, remember

_REFERENCES = "judgements"


class ReportSummary(ReportOutcome):
    id: Annotated[int, "Counted within the project."]
    project: str
    created_at: str
    created_by: str


def store_report(change: Change, findings: Findings) -> int:
    """Gives its id. The gate's results mostly repeat, so its reports only refer to them."""
    report_id = change.next_number(reports.c.id)
    origin = {"id": report_id, "project": change.project, **change.authorship}
    summary, heading = {**origin, **findings.summary()}, {**origin, **findings.heading()}
    if findings.digests:
        pairs = list(zip(findings.results, findings.digests, strict=True))
        remember(change, {digest: result.answer for result, digest in pairs})
        references = [(result.profile, result.revision, digest) for result, digest in pairs]
        body = pack({_REFERENCES: references, **heading})
    else:
        body = pack_pieces(report_pieces(heading, findings.results))

    indexed = {name: summary[name] for name in ("id", "verdict", "label", "worst_drift_percent", "created_at")}
    indexed |= {"project": change.project, "gate": findings.settings.checks_only}
    change.connection.execute(reports.insert(), indexed | {"summary": summary, "body": body})
    key = {"project": change.project, "report": report_id}
    for some in in_batches(findings.drifts.items()):
        rows = [key | {"profile": profile, "fps": fps, "drift_percent": percent} for (profile, fps), percent in some]
        change.connection.execute(report_rows.insert(), rows)
    change.record("report.created", str(report_id), verdict=findings.verdict, label=findings.label)
    return report_id


def get_report(connection: Connection, project: str, report_id: int) -> Iterator[bytes]:
    """Its JSON, in pieces that can be read after the transaction has ended."""
    body: bytes | None = connection.scalar(select(reports.c.body).filter_by(project=project, id=report_id))
    if body is None:
        raise NotFound(f"Project `{project}` has no report {report_id}.")
    if not next(pieces_of(body)).startswith(f'{{"{_REFERENCES}"'.encode()):
        return pieces_of(body)
    heading = unpack(body)
    references = heading.pop(_REFERENCES)
    answers = recall(connection, project, [digest for _, _, digest in references])
    return report_pieces(
        heading, (Result(profile, revision, answers[digest]) for profile, revision, digest in references)
    )


def baseline_for(connection: Connection, project: str, against: int | str) -> Baseline:
    """A number is an id. Text is a label, whose newest report is meant, or else an id written out."""
    query = select(reports.c.id, reports.c.label).filter_by(project=project).order_by(reports.c.id.desc()).limit(1)
    found = connection.execute(query.filter_by(label=against)).first() if isinstance(against, str) else None
    if not found and re.fullmatch("[0-9]{1,9}", str(against)):
        found = connection.execute(query.filter_by(id=int(against))).first()
    if not found:
        detail = f"No report has the id or label `{against}`. Name one that is listed, or run a first one without this."
        raise Invalid.at("/against", detail)
    heading, results = read_report(get_report(connection, project, found.id))
    return Baseline(found.id, found.label, heading["created_at"], heading["settings"], results)


def list_reports(
    connection: Connection, project: str, wanted: Mapping[str, Any], paging: Paging
) -> Page[ReportSummary]:
    """Newest first. `profile`, `fps` and `min_drift_percent` must all hold for the same row of a report."""
    query, key = select(reports.c.summary).where(reports.c.project == project), reports.c.id
    if "profile" in wanted or "fps" in wanted:
        query, key = query.join(report_rows).distinct(), report_rows.c.report
        on_a_row = (
            (report_rows.c.profile, eq, wanted.get("profile")),
            (report_rows.c.fps, eq, wanted.get("fps")),
            (report_rows.c.drift_percent, ge, wanted.get("min_drift_percent")),
        )
        query = query.where(*(holds(column, value) for column, holds, value in on_a_row if value is not None))

    for word in wanted.get("q", "").split():
        query = query.where(reports.c.label.icontains(word, autoescape=True))

    on_the_report = (
        (reports.c.verdict, eq, wanted.get("verdict")),
        (reports.c.label, eq, wanted.get("label")),
        (reports.c.gate, eq, wanted.get("gate")),
        (reports.c.worst_drift_percent, ge, wanted.get("min_drift_percent")),
        (reports.c.created_at, ge, timestamp(wanted["since"]) if "since" in wanted else None),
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
