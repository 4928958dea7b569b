"""Judging one profile: its drift at each rate, its targets and its checks."""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from hangtime.errors import Invalid
from hangtime.judging.checks import CAPTURE_SAMPLE, CHECK_TYPES, Check, apart
from hangtime.judging.conditions import BATCH_SET_UP, Conditions, check_work, run_check
from hangtime.judging.documents import Document
from hangtime.judging.on_capture import capture_work, drift_past, on_capture
from hangtime.judging.results import CheckResult, Judgement, TargetResult, felt_among, worst_verdict
from hangtime.physics.analysis.drift import percent_of
from hangtime.physics.analysis.measure import measure, measure_work
from hangtime.physics.analysis.sweep import Sweep, sweep, sweep_work
from hangtime.physics.analysis.warnings import Notice
from hangtime.physics.exact.motion import EPSILON
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.metric_names import ANY_METRIC
from hangtime.physics.stepping.budget import Budget
from hangtime.physics.stepping.flight import Flight
from hangtime.physics.stepping.frames import steady


@dataclass(frozen=True)
class Criteria:
    tolerance_percent: float
    max_drift_percent: float | None = None
    checks_only: bool = False  # as at the release gate
    limit_covers_capture: bool = True  # otherwise a capture past max_drift_percent is a warning


@dataclass(frozen=True)
class Assessment:
    document: Document
    loop: Loop
    conditions: Conditions
    criteria: Criteria
    budget: Budget

    @cached_property
    def flight(self) -> Flight:
        return Flight(self.document.profile, self.loop, budget=self.budget, muted=self.document.muted)

    @property
    def _capture_sample(self) -> int:
        return math.ceil(CAPTURE_SAMPLE * self.conditions.effort)

    def _check(self, spec: Mapping[str, Any]) -> Check:
        played: dict[str, Any] = {name: spec.get(name) for name in ("hold_time", "start_speed")}
        flight = replace(self.flight, profile=self.document.profile_for(spec), **played)
        return CHECK_TYPES[spec["type"]](spec, flight, self.document.unit, self.conditions.effort)

    def work(self) -> float:
        """About how many steps `result` takes."""
        conditions, flight = self.conditions, self.flight
        work = sweep_work(flight, conditions.rates, conditions.jitter) + BATCH_SET_UP * len(conditions.rates)
        for metric in self.document.targets:
            work += BATCH_SET_UP + sum(measure_work(flight, metric, fps) for fps in conditions.rates)
        if capture := conditions.capture:
            work += capture_work(flight, capture, self._capture_sample)
        return work + self.checks_work()

    def checks_work(self) -> float:
        work = 0.0
        for spec in self.document.checks:
            with suppress(Invalid):  # it will be reported, at no cost, as that check's error
                work += check_work(self._check(spec), self.conditions)
        return work

    def check_results(self) -> list[CheckResult]:
        return [self._run(spec) for spec in self.document.checks]

    def result(self) -> Judgement:
        """With no advice: see `advised_result`."""
        conditions = self.conditions
        swept = sweep(self.flight, conditions.rates, conditions.jitter)
        capture = on_capture(self.flight, conditions.capture, self._capture_sample) if conditions.capture else None
        checks = self.check_results()
        targets = []

        findings = [(check.verdict, check.detail) for check in checks if check.verdict != "pass"]
        if not self.criteria.checks_only:
            targets = [self._hold_to(metric, target) for metric, target in self.document.targets.items()]
            findings += [("fail", reason) for reason in self._drift_reasons(swept)]
            findings += [(target.verdict, target.detail) for target in targets if target.verdict != "pass"]
            if stuck := next((f"At {row.fps:g} fps: {row.error.detail}" for row in swept.rows if row.error), None):
                findings.append(("error", stuck))
            if capture and (excess := drift_past(capture, self.criteria.max_drift_percent)):
                if self.criteria.limit_covers_capture:
                    findings.append(("fail", excess))
                else:
                    detail = f"{excess}. It fails nothing, since `limit_covers_capture` is off."
                    swept = replace(swept, warnings=[*swept.warnings, Notice("capture_past_limit", detail)])
            if conditions.capture and not capture:
                findings.append(
                    ("error", "No flight finishes within the capture: it is too short, or the loop never lands.")
                )
        verdict, reasons = worst_verdict(verdict for verdict, _ in findings), [reason for _, reason in findings]
        return Judgement(verdict, reasons, **vars(swept), capture=capture, checks=checks, advice=[], targets=targets)

    def _run(self, spec: Mapping[str, Any]) -> CheckResult:
        try:
            return run_check(self._check(spec), self.conditions)
        except Invalid as error:
            return CheckResult(spec["name"], spec["type"], "error", f"{spec['name']}: {error.detail}", failures=[])

    def _drift_reasons(self, swept: Sweep) -> Iterator[str]:
        flown = [(row.fps, row.simulated, row.drift) for row in swept.rows if row.simulated and row.drift]
        tolerance, most_drift = self.criteria.tolerance_percent, self.criteria.max_drift_percent
        for metric in felt_among(vars(swept.exact)) if flown else ():
            varies = percent_of(swept.variation[metric], swept.exact[metric])
            if varies > tolerance + EPSILON:
                low, *_, high = sorted((simulated[metric], fps) for fps, simulated, _ in flown)
                yield (
                    f"{metric} varies by {apart(varies, tolerance)}% across frame rates, from {low[0]:.4g} at "
                    f"{low[1]:g} fps to {high[0]:.4g} at {high[1]:g} fps, and the tolerance is {tolerance:g}%"
                )
            drift, fps = max((abs(drift[metric].percent), fps) for fps, _, drift in flown)
            if most_drift is not None and drift > most_drift + EPSILON:
                yield f"{metric} drifts by {apart(drift, most_drift)}% at {fps:g} fps, and the limit is {most_drift:g}%"

    def _hold_to(self, metric: str, target: float) -> TargetResult:
        rates, tolerance = self.conditions.rates, self.criteria.tolerance_percent
        values = measure(self.flight, metric, steady(rates))
        allowed = np.full(len(rates), abs(target) * tolerance / 100)
        if ANY_METRIC[metric].unit == "s":  # a time cannot be finer than one step
            allowed = np.maximum(allowed, [self.loop.step_seconds(1 / fps) for fps in rates])
        excess = np.abs(values - target) - allowed
        missed = (excess > EPSILON).any()
        if not missed and np.isnan(values).any():
            fps = rates[int(np.isnan(values).argmax())]
            detail = f"{metric} cannot be held to its target at {fps:g} fps: that flight does not finish"
            return TargetResult(metric, target, "error", detail)
        worst = int(np.nanargmax(excess))
        found = f"{metric} is {apart(values[worst], target)} at {rates[worst]:g} fps"
        if missed:
            detail = f"{found}, which misses its target of {target:g} by more than {tolerance:g}%"
            return TargetResult(metric, target, "fail", detail)
        return TargetResult(metric, target, "pass", f"{found}, its worst, which meets its target of {target:g}")
