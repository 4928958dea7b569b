"""Judging one profile: its drift at each rate, its targets and its checks."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from hangtime.errors import Invalid
from hangtime.physics.budget import Budget
from hangtime.physics.capture import Captured
from hangtime.physics.drift import distribution_of, drift_of, percent_of, share_of, simulated_of
from hangtime.physics.flight import Flight
from hangtime.physics.frames import steady
from hangtime.physics.loop import Loop
from hangtime.physics.measure import measure
from hangtime.physics.metric_names import ANY_METRIC
from hangtime.physics.motion import EPSILON
from hangtime.physics.stepper import ENDED
from hangtime.physics.sweep import sweep, sweep_work
from hangtime.tuning.checks import CAPTURE_SAMPLE, CHECK_TYPES, Check, apart
from hangtime.tuning.conditions import BATCH_SET_UP, Conditions, check_work, run_check
from hangtime.tuning.documents import Document

FELT_METRICS = ("apex_height", "airtime", "range")  # apex_time moves in whole steps, so it would only cry wolf


@dataclass(frozen=True)
class Criteria:
    tolerance_percent: float
    max_drift_percent: float | None = None
    checks_only: bool = False  # as at the release gate


def worst_verdict(verdicts: Iterable[str]) -> str:
    found = set(verdicts)
    return next((verdict for verdict in ("fail", "error") if verdict in found), "pass")


def worst_drift(drift: Mapping[str, Mapping[str, float]] | None) -> float:
    """The greatest size of drift, in percent, in the metrics that a player feels."""
    return max(abs(drift[metric]["percent"]) for metric in FELT_METRICS) if drift else 0.0


@dataclass(frozen=True)
class Assessment:
    document: Document
    loop: Loop
    conditions: Conditions
    criteria: Criteria
    budget: Budget

    @cached_property
    def flight(self) -> Flight:
        return Flight(self.document.profile, self.loop, budget=self.budget)

    @property
    def _capture_sample(self) -> int:
        return math.ceil(CAPTURE_SAMPLE * self.conditions.effort)

    def checks(self) -> Iterator[Check]:
        for spec in self.document.checks:
            flight = replace(self.flight, profile=self.document.profile_for(spec), hold_time=spec.get("hold_time"))
            yield CHECK_TYPES[spec["type"]](spec, flight, self.document.unit, self.conditions.effort)

    def work(self) -> float:
        """About how many steps `result` takes."""
        conditions, flight = self.conditions, self.flight
        work = sweep_work(flight, conditions.rates, conditions.jitter) + BATCH_SET_UP * len(conditions.rates)
        work += len(self.document.targets) * (BATCH_SET_UP + sweep_work(flight, conditions.rates))
        if capture := conditions.capture:
            runs = capture.most_runs(flight.arc.airtime, self._capture_sample)
            work += len(capture.times) + runs * flight.work_at(capture.mean_fps)
        for check in self.checks():
            try:
                work += check_work(check, conditions)
            except Invalid:
                continue  # it will be reported, at no cost, as that check's error
        return work

    def result(self) -> dict[str, Any]:
        swept = sweep(self.flight, self.conditions.rates, self.conditions.jitter)
        capture = self.conditions.capture and self._on_capture(self.conditions.capture)
        checks = [self._run(check) for check in self.checks()]

        findings = [(check["verdict"], check["detail"]) for check in checks if check["verdict"] != "pass"]
        if not self.criteria.checks_only:
            findings += [("fail", reason) for reason in self._drift_reasons(swept)]
            findings += self._missed_targets()
            if stuck := next((row for row in swept["rows"] if "error" in row), None):
                findings.append(("error", f"At {stuck['fps']:g} fps: {stuck['error']['detail']}"))
            if self.conditions.capture and not capture:
                findings.append(
                    ("error", "No flight finishes within the capture: it is too short, or the loop never lands.")
                )
        return {
            "verdict": worst_verdict(verdict for verdict, _ in findings),
            "reasons": [reason for _, reason in findings],
            **swept,
            "capture": capture,
            "checks": checks,
        }

    def _run(self, check: Check) -> dict[str, Any]:
        try:
            return run_check(check, self.conditions)
        except Invalid as error:
            name, kind = check.spec["name"], check.spec["type"]
            return {"name": name, "type": kind, "verdict": "error", "detail": f"{name}: {error.detail}", "failures": []}

    def _drift_reasons(self, swept: Mapping[str, Any]) -> Iterator[str]:
        rows = [row for row in swept["rows"] if row["simulated"]]
        tolerance, most_drift = self.criteria.tolerance_percent, self.criteria.max_drift_percent
        for metric in FELT_METRICS if rows else ():
            varies = percent_of(swept["variation"][metric], swept["exact"][metric])
            if varies > tolerance + EPSILON:
                low, *_, high = sorted((row["simulated"][metric], row["fps"]) for row in rows)
                yield (
                    f"{metric} varies by {apart(varies, tolerance)}% across frame rates, from {low[0]:.4g} at "
                    f"{low[1]:g} fps to {high[0]:.4g} at {high[1]:g} fps, and the tolerance is {tolerance:g}%"
                )
            drift, fps = max((abs(row["drift"][metric]["percent"]), row["fps"]) for row in rows)
            if most_drift is not None and drift > most_drift + EPSILON:
                yield f"{metric} drifts by {apart(drift, most_drift)}% at {fps:g} fps, and the limit is {most_drift:g}%"

    def _missed_targets(self) -> Iterator[tuple[str, str]]:
        """A verdict and a reason for each."""
        rates, tolerance = self.conditions.rates, self.criteria.tolerance_percent
        for metric, target in self.document.targets.items():
            values = measure(self.flight, metric, steady(rates))
            allowed = np.full(len(rates), abs(target) * tolerance / 100)
            if ANY_METRIC[metric].unit == "s":  # a time cannot be finer than one step
                allowed = np.maximum(allowed, [self.loop.step_seconds(1 / fps) for fps in rates])
            excess = np.abs(values - target) - allowed
            if (excess > EPSILON).any():
                worst = int(np.nanargmax(excess))
                found = f"{metric} is {apart(values[worst], target)} at {rates[worst]:g} fps"
                yield "fail", f"{found}, which misses its target of {target:g} by more than {tolerance:g}%"
            elif np.isnan(values).any():
                fps = rates[int(np.isnan(values).argmax())]
                yield "error", f"{metric} cannot be held to its target at {fps:g} fps: that flight does not finish"

    def _on_capture(self, capture: Captured) -> dict[str, Any] | None:
        """The spread of the metrics over launches from the capture's frames, and the worst of those launches."""
        flight, exact = self.flight, self.flight.exact
        if flight.never_lands_at(capture.mean_fps):
            return None
        frames = capture.launches(flight, flight.arc.airtime, self._capture_sample)
        runs = flight.run(frames)
        ended = runs["status"] == ENDED
        if not ended.any():
            return None
        drifts = [np.abs(runs[metric] - exact[metric]) * percent_of(1, exact[metric]) for metric in FELT_METRICS]
        worst = int(np.where(ended, np.max(drifts, axis=0), -1).argmax())
        frame, simulated = int(frames.starts[worst]), simulated_of(runs[worst])
        return {
            "launches": round(frames.weights.sum()),
            "simulated_launches": len(runs),
            "unfinished_share": share_of(~ended, frames.weights),
            **distribution_of(runs, frames.weights),
            "worst": {
                "frame": frame,
                "time": float(capture.times[:frame].sum()),
                "longest_frame_ms": 1000 * float(capture.times[frame : frame + runs["frames"][worst]].max()),
                "simulated": simulated,
                "drift": drift_of(simulated, exact),
            },
        }
