"""Judging many profiles within one budget, and gathering the results into a report."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Annotated, Any, NamedTuple, NotRequired, TypedDict, cast

import orjson

from hangtime import __version__
from hangtime.errors import TooMuchWork
from hangtime.judging.advice import advised_result, shared_advice
from hangtime.judging.assessment import Assessment, Criteria
from hangtime.judging.comparison import ReportComparison
from hangtime.judging.conditions import BATCH_SET_UP, Conditions
from hangtime.judging.documents import Revision
from hangtime.judging.levels.goals import with_goals
from hangtime.judging.packing import pack, pieces_of, unpack
from hangtime.judging.results import (
    CheckResult,
    Judgement,
    RemedyCode,
    SharedAdvice,
    Verdict,
    felt_among,
    worst_verdict,
)
from hangtime.limits import STEPS_PER_REQUEST
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.results import LoopFields, Shape
from hangtime.physics.stepping.budget import Budget

EFFORTS = (1.0, 0.5, 0.25, 0.1, 0.02)  # a report takes the first with which it fits its budget
ESTIMATE_MARGIN = 1.25
_RESULTS = b'"results":['
_BETWEEN_RESULTS = re.compile(rb',(?=\{"profile":)')

Subject = tuple[Revision, Loop]


@dataclass(frozen=True, kw_only=True)
class ReportSettings:
    fps: list[float]
    loop: Annotated[LoopFields | None, "The request's, if it gave one. Each result has the loop it ran under."] = None
    jitter: dict[str, float] | None = None
    release: int | None = None
    effort: Annotated[float, "Under 1 when captures and button timings were sampled more thinly, to fit."] = 1.0
    channel: str | None = None
    capture: Annotated[dict[str, Any], Shape("Capture")] | None = None
    tolerance_percent: float
    max_drift_percent: float | None = None
    checks_only: Annotated[bool, "True at the release gate, where only checks decide the verdict."] = False
    limit_covers_capture: bool = True
    levels: Annotated[bool, "False when the levels were not played."] = True
    min_slack: Annotated[float, "In seconds, for goals."] = 0.0
    asked: Annotated[list[str], "The conditions that were not left to their defaults."] = field(default_factory=list)


class ReportOutcome(TypedDict):
    verdict: Annotated[Verdict, "`fail` if any result fails, else `error` if any has one."]
    label: str
    counts: Annotated[dict[str, int], "Of the results, by verdict."]
    worst_drift_percent: Annotated[
        float, "In apex height, airtime, range or a move, at a steady rate or on the capture."
    ]
    capture_drift_percent: NotRequired[Annotated[float | None, "The same, on the capture alone."]]
    engines: NotRequired[Annotated[list[str], "Those whose loops the results ran under."]]


class ReportHeading(ReportOutcome):
    version: Annotated[str, "Of Hangtime."]
    settings: ReportSettings
    advice: NotRequired[Annotated[list[SharedAdvice], "Each remedy in the loop that several results share, once."]]
    comparison: NotRequired[Annotated[ReportComparison | None, "With the report named by `against`."]]


@dataclass(frozen=True, kw_only=True)
class ResultReply(Judgement):
    profile: str
    revision: int
    kind: str
    unit: str
    params: Annotated[dict[str, Any], "As authored."]


class FindingsReply(ReportHeading):
    results: list[ResultReply]


class Result(NamedTuple):
    profile: str
    revision: int
    answer: bytes  # packed, in which it takes a tenth of the memory


@dataclass
class Findings:
    """A report before it is stored."""

    label: str
    settings: ReportSettings
    results: list[Result] = field(default_factory=list)
    digests: list[str] = field(default_factory=list)  # for the gate: under which each answer is remembered
    verdicts: Counter[str] = field(default_factory=Counter)
    reasons: list[str] = field(default_factory=list)  # each with its profile's name
    failed_checks: set[tuple[str, str]] = field(default_factory=set)  # by profile and name
    drifts: dict[tuple[str, float], float] = field(default_factory=dict)  # percent, by profile and fps or mean fps
    capture_drift: float | None = None  # percent
    engines: set[str] = field(default_factory=set)
    # By remedy: its change to the project's loop, and whether each profile that follows that loop would then pass.
    loop_remedies: dict[RemedyCode, tuple[dict[str, Any], dict[str, bool]]] = field(default_factory=dict)
    comparison: ReportComparison | None = None

    def add(self, revision: Revision, answer: bytes, capture_fps: float | None = None) -> None:
        """`answer` is from `answers`, perhaps in an earlier request."""
        name, result = revision.name, unpack(answer)
        self.results.append(Result(name, revision.number, answer))
        self.verdicts[result["verdict"]] += 1
        self.reasons += [f"{name}: {reason}" for reason in result["reasons"]]
        self.failed_checks |= {(name, check["name"]) for check in result["checks"] if check["verdict"] != "pass"}
        self.engines.add(result["loop"]["engine"])
        for advice in result["advice"]:
            if advice["loop"] and (revision.document.loop is None or self.settings.loop is not None):
                _, outcomes = self.loop_remedies.setdefault(advice["remedy"], (advice["loop"], {}))
                outcomes[name] = advice["verdict"] == "pass"
        drifts = [(float(row["fps"]), _worst_percent(row["drift"])) for row in result["rows"]]
        if capture_fps and result["capture"]:
            drifts.append((capture_fps, _worst_percent(result["capture"]["worst"]["drift"])))
            self.capture_drift = max(self.capture_drift or 0.0, drifts[-1][1])
        for fps, percent in drifts:
            self.drifts[name, fps] = max(self.drifts.get((name, fps), 0.0), percent)

    def renumber(self, revisions: Iterable[Revision]) -> None:
        """For revisions that were judged before they were stored."""
        numbers = {each.name: each.number for each in revisions}
        self.results = [each._replace(revision=numbers[each.profile]) for each in self.results]

    @property
    def verdict(self) -> Verdict:
        return worst_verdict(self.verdicts)

    def summary(self) -> ReportOutcome:
        return {
            "verdict": self.verdict,
            "label": self.label,
            "counts": {verdict: self.verdicts[verdict] for verdict in ("pass", "fail", "error")},
            "worst_drift_percent": max(self.drifts.values(), default=0.0),
            "capture_drift_percent": self.capture_drift,
            "engines": sorted(self.engines),
        }

    def heading(self) -> ReportHeading:
        advice = [shared_advice(code, *tried) for code, tried in self.loop_remedies.items() if len(tried[1]) > 1]
        summary, settings, comparison = self.summary(), self.settings, self.comparison
        return ReportHeading(**summary, version=__version__, settings=settings, advice=advice, comparison=comparison)

    def reply(self) -> FindingsReply:
        return cast(FindingsReply, orjson.Fragment(b"".join(report_pieces(self.heading(), self.results))))


def report_pieces(heading: Mapping[str, Any], results: Iterable[Result]) -> Iterator[bytes]:
    """A report's JSON, spliced together so that only one answer at a time is unpacked."""
    yield orjson.dumps(heading)[:-1] + b"," + _RESULTS
    for index, (profile, revision, answer) in enumerate(results):
        subject = orjson.dumps({"profile": profile, "revision": revision})
        yield b"," * (index > 0) + subject[:-1] + b"," + b"".join(pieces_of(answer))[1:]
    yield b"]}"


def read_report(pieces: Iterable[bytes]) -> tuple[dict[str, Any], Iterator[dict[str, Any]]]:
    """The heading of a report's JSON, and each of its results in turn.

    The results come last, and nothing within one starts as it does. Text cannot, since its quotes are escaped.
    """
    pieces, text = iter(pieces), b""
    while _RESULTS not in text:
        text += next(pieces)
    heading, _, text = text.partition(_RESULTS)
    return orjson.loads(heading[:-1] + b"}"), _results_in(text, pieces)


def _results_in(text: bytes, pieces: Iterator[bytes]) -> Iterator[dict[str, Any]]:
    for piece in chain(pieces, [b""]):
        *whole, text = _BETWEEN_RESULTS.split(text + piece)
        yield from map(orjson.loads, whole)
    if last := text.removesuffix(b"]}"):
        yield orjson.loads(last)


def answers(
    subjects: Sequence[Subject],
    conditions: Conditions,
    criteria: Criteria,
    budget: Budget,
    whose_rates: str,
    goals: Mapping[str, Sequence[CheckResult]],
) -> tuple[float, Iterator[bytes]]:
    """The effort with which they fit the budget, and each one's judgement, with advice and its goals, packed."""

    def assessments() -> Iterator[Assessment]:  # of copies, so that what each caches is freed after its turn
        return (Assessment(replace(each.document), loop, conditions, criteria, budget) for each, loop in subjects)

    budget.expect(BATCH_SET_UP * len(subjects) * len(conditions.rates))  # since sizing the work is work too
    for effort in EFFORTS if conditions.jitter or conditions.capture else EFFORTS[:1]:
        conditions = replace(conditions, effort=effort)
        work = [assessment.work() for assessment in assessments()]
        if sum(work) * ESTIMATE_MARGIN <= min(budget.left, STEPS_PER_REQUEST):  # a job samples as a request does
            break
    try:
        budget.expect(sum(work))
    except TooMuchWork as error:
        costliest = subjects[work.index(max(work))][0].name
        hint = f"It ran over {whose_rates} {len(conditions.rates):,} `fps`, and `{costliest}` costs the most."
        raise TooMuchWork(f"{error.detail} {hint}") from None

    def encoded() -> Iterator[bytes]:
        to_come = sum(work)
        budget.foresee(len(subjects))
        for (revision, _), assessment, steps in zip(subjects, assessments(), work, strict=True):
            budget.go_on_to(f"Checking {revision.name}")
            to_come -= steps
            document, result = assessment.document, advised_result(assessment, reserved=ESTIMATE_MARGIN * to_come)
            result = with_goals(result, goals.get(revision.name, ()))
            yield pack({"kind": document.kind, "unit": document.unit, "params": document.params, **vars(result)})

    return conditions.effort, encoded()


def _worst_percent(drift: Mapping[str, Mapping[str, float]] | None) -> float:
    return max(abs(drift[metric]["percent"]) for metric in felt_among(drift)) if drift else 0.0
