"""Making drift reports."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import orjson

from hangtime import __version__
from hangtime.errors import Invalid, NotFound, TooMuchWork
from hangtime.limits import ROWS_PER_REPORT
from hangtime.physics.budget import Budget
from hangtime.physics.frames import Jitter
from hangtime.physics.parameters import values_of
from hangtime.storage.database import Database
from hangtime.tuning.advice import advised_result
from hangtime.tuning.assessment import Assessment, Criteria, worst_drift, worst_verdict
from hangtime.tuning.captures import get_capture, load_frames
from hangtime.tuning.conditions import BATCH_SET_UP, Conditions
from hangtime.tuning.documents import Reference, Revision
from hangtime.tuning.snapshots import Snapshot, snapshot_of

EFFORTS = (1.0, 0.5, 0.25, 0.1, 0.02)  # a report takes the first with which it fits its budget
ESTIMATE_MARGIN = 1.25


@dataclass(frozen=True)
class ReportRequest:
    profiles: list[Reference] | None = None
    release: int | None = None
    channel: str | None = None
    fps: list[float] | None = None
    loop: dict[str, Any] | None = None
    jitter: Jitter | None = None
    capture: str | None = None
    tolerance_percent: float | None = None
    max_drift_percent: float | None = None
    label: str = ""


@dataclass
class Findings:
    """A report before it is stored."""

    label: str
    settings: dict[str, Any]
    verdicts: Counter[str] = field(default_factory=Counter)
    reasons: list[str] = field(default_factory=list)  # each with its profile's name
    drifts: dict[tuple[str, float], float] = field(default_factory=dict)  # percent, by profile and fps
    results: list[orjson.Fragment] = field(default_factory=list)  # as JSON, which takes a quarter of the memory

    def add(self, revision: Revision, result: Mapping[str, Any]) -> None:
        name, document = revision.name, revision.document
        self.verdicts[result["verdict"]] += 1
        self.reasons += [f"{name}: {reason}" for reason in result["reasons"]]
        for row in result["rows"]:
            key = name, float(row["fps"])
            self.drifts[key] = max(self.drifts.get(key, 0.0), worst_drift(row["drift"]))
        subject = {"profile": name, "revision": revision.number, "kind": document.kind, "unit": document.unit}
        encoded = orjson.dumps({**subject, "params": document.params, **result})
        self.results.append(orjson.Fragment(bytes(memoryview(encoded))))  # the copy sheds orjson's spare room

    @property
    def verdict(self) -> str:
        return worst_verdict(self.verdicts)

    def summary(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "label": self.label,
            "counts": {verdict: self.verdicts[verdict] for verdict in ("pass", "fail", "error")},
            "worst_drift_percent": max(self.drifts.values(), default=0.0),
        }

    def whole(self) -> dict[str, Any]:
        return self.summary() | {"version": __version__, "settings": self.settings, "results": self.results}


def run_report(database: Database, project: str, request: ReportRequest, budget: Budget) -> Findings:
    """Reads one moment of the store, then simulates with no transaction open."""
    with database.read() as connection:
        snapshot = snapshot_of(connection, project, request.release, request.channel, request.profiles)
        try:
            capture = get_capture(connection, project, request.capture) if request.capture else None
        except NotFound as error:
            raise Invalid.at("/capture", error.detail) from None
        frames = load_frames(connection, project, request.capture) if request.capture else None

    if not snapshot.revisions:
        raise Invalid.at("/profiles", "This report selects no profile. Save or name at least one.", code="no_profiles")
    rates = request.fps or snapshot.settings.fps
    if (rows := len(snapshot.revisions) * len(rates)) > ROWS_PER_REPORT:
        detail = f"This report has {rows:,} rows, and the limit is {ROWS_PER_REPORT:,}. Name fewer profiles or rates."
        raise Invalid.at("/profiles", detail, code="too_many_rows")

    tolerance = snapshot.settings.tolerance_percent if request.tolerance_percent is None else request.tolerance_percent
    conditions, criteria = Conditions(rates, request.jitter, frames), Criteria(tolerance, request.max_drift_percent)
    findings = _assess_all(snapshot, snapshot.revisions, request.loop, conditions, criteria, request.label, budget)
    findings.settings |= {"channel": request.channel, "capture": capture}
    return findings


def run_gate(snapshot: Snapshot, budget: Budget) -> Findings:
    """The checks alone, of the profiles that have any, at the project's frame rates."""
    checked = [revision for revision in snapshot.revisions if revision.document.checks]
    criteria = Criteria(snapshot.settings.tolerance_percent, checks_only=True)
    return _assess_all(snapshot, checked, None, Conditions(snapshot.settings.fps), criteria, "release gate", budget)


def _assess_all(
    snapshot: Snapshot,
    revisions: Sequence[Revision],
    loop: dict[str, Any] | None,
    conditions: Conditions,
    criteria: Criteria,
    label: str,
    budget: Budget,
) -> Findings:
    def assessment_of(revision: Revision) -> Assessment:
        resolved = revision.document.loop_under(snapshot.settings.loop, loop)
        return Assessment(revision.document, resolved, conditions, criteria, budget)

    budget.expect(BATCH_SET_UP * len(revisions) * len(conditions.rates))  # since sizing the work is work too
    for effort in EFFORTS if conditions.jitter or conditions.capture else EFFORTS[:1]:
        conditions = replace(conditions, effort=effort)
        work = [assessment_of(revision).work() for revision in revisions]
        if (to_come := sum(work)) * ESTIMATE_MARGIN <= budget.left:
            break
    try:
        budget.expect(to_come)
    except TooMuchWork as error:
        costliest = revisions[work.index(max(work))].name
        whose = "the project's" if conditions.rates == snapshot.settings.fps else "the request's"
        hint = f"It ran over {whose} {len(conditions.rates):,} `fps`, and `{costliest}` costs the most."
        raise TooMuchWork(f"{error.detail} {hint}") from None

    settings = {
        "fps": list(conditions.rates),
        "loop": loop,
        "jitter": conditions.jitter and values_of(conditions.jitter),
        "release": snapshot.release or None,
        "effort": conditions.effort,
        "channel": None,
        "capture": None,
        **vars(criteria),
    }
    findings = Findings(label, settings)
    for revision, steps in zip(revisions, work, strict=True):
        to_come -= steps
        findings.add(revision, advised_result(assessment_of(revision), reserved=ESTIMATE_MARGIN * to_come))
    return findings
