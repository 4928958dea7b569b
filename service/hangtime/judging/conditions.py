"""The frame times that a profile is judged under, and the verdict of one check across them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, get_args

import numpy as np

from hangtime.judging.checks import Check, Measured
from hangtime.judging.results import CheckResult, Failure, Margin, Source, Verdict
from hangtime.physics.analysis.drift import share_of
from hangtime.physics.analysis.sweep import JITTER_SET_UP
from hangtime.physics.analysis.warnings import list_rates
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.stepping.capture import Captured
from hangtime.physics.stepping.frames import Frames, Jitter, jittered, steady

BATCH_SET_UP = 2_000  # steps that starting a batch of runs is worth, however short they are
RATE_SET_UP = 200  # likewise, for each steady rate in a batch


@dataclass(frozen=True)
class Conditions:
    rates: Sequence[float]
    jitter: Jitter | None = None
    capture: Captured | None = None
    effort: float = 1.0  # under 1, a long capture is sampled more thinly and fewer button timings are searched


class _Finding(NamedTuple):
    """How a check fared at one rate, on one source of frames."""

    fps: float
    source: Source
    share: float  # of the runs, those that fail or do not end
    measured: Measured | None = None  # None when there was no run
    worst: int | None = None  # the run that fails by the most, if any fails
    tightest: int | None = None  # the run with the least to spare, if any ended


def check_work(check: Check, conditions: Conditions) -> float:
    work = BATCH_SET_UP + sum(RATE_SET_UP + check.work(fps, 1) for fps in conditions.rates)
    if jitter := conditions.jitter:
        work += sum(JITTER_SET_UP + check.work(fps, jitter.trials) for fps in conditions.rates)
    if capture := conditions.capture:
        work += len(capture.times) + check.work(
            capture.mean_fps, capture.most_runs(check.seconds, check.capture_sample)
        )
    return work


def run_check(check: Check, conditions: Conditions) -> CheckResult:
    """Raises Invalid when the check cannot be run at all."""
    findings = list(_findings(check, conditions))
    failing = [each for each in findings if each.share]
    verdict: Verdict = "pass" if not failing else "error" if all(each.worst is None for each in failing) else "fail"
    # One entry for each rate. Jitter comes later and so stands for its rate: its share says more than the steady run.
    listed = {(each.fps, each.source == "capture"): each for each in failing}
    return CheckResult(
        name=check.spec["name"],
        type=check.spec["type"],
        verdict=verdict,
        detail=f"{check.spec['name']}: {_in_words(failing, check) or 'passes at every frame rate'}{check.caveat}",
        failures=[Failure(each.fps, _worst_value(each), each.share, each.source) for each in listed.values()],
        margin=None if verdict == "error" else _margin(findings, check),
    )


def _findings(check: Check, conditions: Conditions) -> Iterator[_Finding]:
    measured = check.measure(steady(conditions.rates))
    least_spare = _tightest(measured)
    for run, (fps, excess) in enumerate(zip(conditions.rates, measured.excess.tolist(), strict=True)):
        if not excess <= 0 or run == least_spare:  # no other is reported
            worst, tightest = run if excess > 0 else None, None if math.isnan(excess) else run
            yield _Finding(fps, "steady", 0.0 if excess <= 0 else 1.0, measured, worst, tightest)
        if conditions.jitter and not check.flight.never_lands_at(fps):
            yield _finding_on(jittered(conditions.jitter, fps, check.seconds), check, fps, "jitter")
    if capture := conditions.capture:
        fps = capture.mean_fps
        stuck = check.flight.never_lands_at(fps)
        frames = steady([fps]) if stuck else capture.launches(check.flight, check.seconds, check.capture_sample)
        yield _finding_on(frames, check, fps, "capture")


def _finding_on(frames: Frames, check: Check, fps: float, source: Source) -> _Finding:
    """It keeps only the two runs that are reported, so that memory does not grow with rates times trials."""
    if not len(frames.starts):
        return _Finding(fps, source, 1.0)
    measured = check.measure(frames, fps)
    share, unfinished = share_of(~(measured.excess <= 0), frames.weights), np.isnan(measured.excess)
    worst = int(np.where(unfinished, -np.inf, measured.excess).argmax())
    kept = Measured(*(column[[worst, _tightest(measured)]] if len(column) else column for column in measured))
    return _Finding(fps, source, share, kept, 0 if kept.excess[0] > 0 else None, None if unfinished.all() else 1)


def _tightest(measured: Measured) -> int:
    """The run with the least to spare, of those that ended."""
    return int(np.where(np.isnan(measured.excess), np.inf, measured.spare).argmin())


def _worst_value(finding: _Finding) -> float | None:
    return float(finding.measured.values[finding.worst]) if finding.measured and finding.worst is not None else None


def _margin(findings: list[_Finding], check: Check) -> Margin:
    ended = ((each.fps, each.measured, each.tightest) for each in findings)
    fps, measured, run = min(
        ((fps, measured, run) for fps, measured, run in ended if measured and run is not None),
        key=lambda each: each[1].spare[each[2]],
    )
    amount = float(measured.spare[run])
    return Margin(amount if abs(amount) > EPSILON else 0.0, check.margin_unit, fps, check.compare(measured, run))


def _why(finding: _Finding, check: Check) -> str:
    if not finding.measured:
        return "the capture is too short to hold one flight"
    if finding.worst is None:
        return "the loop cannot finish the flight"
    return check.explain(finding.measured, finding.worst)


def _in_words(failing: list[_Finding], check: Check) -> str:
    """The first failure of each source in full, and the other rates by number."""
    flights = "jumps" if check.flight.profile.kind == "jump" else "shots"
    clauses = []
    for source in get_args(Source):
        failures = [each for each in failing if each.source == source]
        if not failures:
            continue
        first, *others = failures
        share, why = f"{first.share * 100:.3g}% of {flights}", _why(first, check)
        clause = {
            "steady": f"fails at {first.fps:g} fps, where {why}",
            "jitter": f"fails in {share} with jitter at {first.fps:g} fps, where at worst {why}",
            "capture": f"fails in {share} on the capture (mean {first.fps:.1f} fps), where at worst {why}",
        }[source]
        clauses.append(clause + (f" (also at {list_rates([each.fps for each in others])})" if others else ""))
    return "; ".join(clauses)
