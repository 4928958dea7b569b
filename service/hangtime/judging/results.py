"""What judging gives back. A field with a default is one that older stored reports lack."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from hangtime.physics.analysis.drift import Distribution, Drift
from hangtime.physics.analysis.sweep import Sweep
from hangtime.physics.model.results import FlightMetrics

Verdict = Literal["pass", "fail", "error"]
Source = Literal["steady", "jitter", "capture"]  # of frame times
RemedyCode = Literal["velocity_verlet", "fixed_tick", "corrected_params"]

FELT_METRICS = ("apex_height", "airtime", "range")  # apex_time moves in whole steps, so it would give false alarms
# At steady rates, where the jump has the move. A percent of wall_jump_gain means little, since that is near 0.
_FELT_MOVES = ("dash_distance", "dash_gap", "wall_jump_height")


def felt_among(metrics: Container[str]) -> list[str]:
    return [metric for metric in (*FELT_METRICS, *_FELT_MOVES) if metric in metrics]


def worst_verdict(verdicts: Iterable[str]) -> Verdict:
    found = set(verdicts)
    return "fail" if "fail" in found else "error" if "error" in found else "pass"


def worst_drift(drift: Drift | None) -> float:
    """The greatest size of drift, in percent, in the metrics that a player feels."""
    return max(abs(drift[metric].percent) for metric in felt_among(vars(drift))) if drift else 0.0


@dataclass(frozen=True)
class Failure:
    fps: Annotated[float, "For a capture, its mean."]
    value: Annotated[
        float | None,
        "In the worst run. For `reach`, the distance, or the peak if that is too low. For a goal, too little slack.",
    ]
    share: Annotated[float, "Of the runs, those that fail."]
    source: Source


@dataclass(frozen=True)
class Margin:
    amount: Annotated[
        float, "Positive is to spare, and negative is short. For `reach`, the tighter of height and distance."
    ]
    unit: str
    fps: Annotated[float, "For a capture, its mean."]
    detail: Annotated[str, "What was got, and what is needed."]


@dataclass(frozen=True)
class CheckResult:
    name: str
    type: str
    verdict: Verdict
    detail: str
    failures: list[Failure]
    margin: Annotated[Margin | None, "In the worst run; null when it cannot be measured."] = None


@dataclass(frozen=True)
class TargetResult:
    metric: str
    target: float
    verdict: Annotated[Verdict, "`error` when it cannot be measured."]
    detail: str


@dataclass(frozen=True)
class WorstLaunch:
    frame: Annotated[int, "Counted from 0."]
    time: Annotated[float, "Seconds into the capture."]
    longest_frame_ms: Annotated[float, "During this flight."]
    simulated: FlightMetrics
    drift: Drift


@dataclass(frozen=True)
class CaptureResult(Distribution):
    launches: Annotated[int, "The frames that leave room to land."]
    simulated_launches: Annotated[int, "Fewer when a long capture is sampled."]
    unfinished_share: float
    worst: WorstLaunch


@dataclass(frozen=True)
class Advice:
    remedy: RemedyCode
    loop: Annotated[dict[str, Any], "The loop fields to change."]
    params: Annotated[dict[str, float], "The parameters to change."]
    verdict: Annotated[Verdict, "With this remedy."]
    reasons: Annotated[list[str], "What would remain."]
    drift_percent: Annotated[float | None, "The most that would remain, from the arc as it is designed now."]
    variation_percent: Annotated[float | None, "Both are null when no flight would finish."]
    steady_only: Annotated[bool, "True when it was tried on no jitter or capture."]
    detail: str


@dataclass(frozen=True)
class SharedAdvice:
    remedy: RemedyCode
    loop: Annotated[dict[str, Any], "The fields to change in the project's loop."]
    mends: Annotated[list[str], "The profiles that would then pass."]
    leaves: Annotated[list[str], "Those that still would not."]
    detail: str


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    reasons: list[str]


@dataclass(frozen=True)
class Judgement(Sweep, Ruling):
    """Of one profile."""

    capture: CaptureResult | None
    checks: list[CheckResult]
    advice: Annotated[list[Advice], "Remedies, each simulated. Empty for a pass."]
    targets: Annotated[list[TargetResult], "Empty when only the checks are judged."] = field(default_factory=list)
