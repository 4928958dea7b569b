"""The frame times that a profile is judged under, and the verdict of one check across them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from hangtime.physics.capture import Captured
from hangtime.physics.drift import share_of
from hangtime.physics.frames import Frames, Jitter, jittered, steady
from hangtime.physics.sweep import JITTER_SET_UP
from hangtime.tuning.checks import Check

BATCH_SET_UP = 2_000  # steps that starting a batch of runs is worth, however short they are


@dataclass(frozen=True)
class Conditions:
    rates: Sequence[float]
    jitter: Jitter | None = None
    capture: Captured | None = None
    effort: float = 1.0  # under 1, a long capture is sampled more thinly and fewer button timings are searched


class _Failure(NamedTuple):
    fps: float
    source: str  # steady, jitter or capture
    share: float
    value: float | None  # of the worst run; None when that run did not end
    why: str


def check_work(check: Check, conditions: Conditions) -> float:
    work = sum(BATCH_SET_UP + check.work(fps, 1) for fps in conditions.rates)
    if jitter := conditions.jitter:
        work += sum(JITTER_SET_UP + check.work(fps, jitter.trials) for fps in conditions.rates)
    if capture := conditions.capture:
        work += len(capture.times) + check.work(
            capture.mean_fps, capture.most_runs(check.seconds, check.capture_sample)
        )
    return work


def run_check(check: Check, conditions: Conditions) -> dict[str, Any]:
    found = [
        failure
        for fps, source, frames in _batches(check, conditions)
        if (failure := _failure_in(check, fps, source, frames))
    ]
    # One entry for each rate. Jitter comes later and so stands for its rate: its share says more than the steady run.
    listed = {(failure.fps, failure.source == "capture"): failure for failure in found}
    only_unfinished = all(failure.value is None for failure in found)
    return {
        "name": check.spec["name"],
        "type": check.spec["type"],
        "verdict": "pass" if not found else "error" if only_unfinished else "fail",
        "detail": f"{check.spec['name']}: {_in_words(found, check) or 'passes at every frame rate'}",
        "failures": [
            {"fps": failure.fps, "value": failure.value, "share": failure.share, "source": failure.source}
            for failure in listed.values()
        ],
    }


def _batches(check: Check, conditions: Conditions) -> Iterator[tuple[float, str, Frames]]:
    for fps in conditions.rates:
        yield fps, "steady", steady([fps])
        if conditions.jitter and not check.flight.never_lands_at(fps):
            yield fps, "jitter", jittered(conditions.jitter, fps, check.seconds)
    if capture := conditions.capture:
        fps = capture.mean_fps
        if check.flight.never_lands_at(fps):
            yield fps, "capture", steady([fps])
        else:
            yield fps, "capture", capture.launches(check.flight, check.seconds, check.capture_sample)


def _failure_in(check: Check, fps: float, source: str, frames: Frames) -> _Failure | None:
    if not len(frames.starts):
        return _Failure(fps, source, 1.0, None, "the capture is too short to hold one flight")
    measured = check.measure(frames, fps)
    failing = ~(measured.excess <= 0)
    if not failing.any():
        return None
    share = share_of(failing, frames.weights)
    if not (measured.excess > 0).any():
        return _Failure(fps, source, share, None, "the loop cannot finish the flight")
    worst = int(np.nanargmax(measured.excess))
    return _Failure(fps, source, share, float(measured.values[worst]), check.explain(measured, worst))


def _in_words(found: list[_Failure], check: Check) -> str:
    """The first failure of each source in full, and the other rates by number."""
    flights = "jumps" if check.flight.profile.kind == "jump" else "shots"
    clauses = []
    for source in ("steady", "jitter", "capture"):
        failures = [failure for failure in found if failure.source == source]
        if not failures:
            continue
        first, *others = failures
        share = f"{first.share * 100:.3g}% of {flights}"
        clause = {
            "steady": f"fails at {first.fps:g} fps, where {first.why}",
            "jitter": f"fails in {share} with jitter at {first.fps:g} fps, where at worst {first.why}",
            "capture": f"fails in {share} on the capture (mean {first.fps:.1f} fps), where at worst {first.why}",
        }[source]
        clauses.append(clause + (f" (also at {list_rates([each.fps for each in others])})" if others else ""))
    return "; ".join(clauses)


def list_rates(rates: Sequence[float], most: int = 6) -> str:
    more = f" and {len(rates) - most} more" if len(rates) > most else ""
    return f"{', '.join(f'{fps:g}' for fps in rates[:most])} fps{more}"
