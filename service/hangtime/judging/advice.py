"""What to do about a failing result. Each remedy is tried, so the advice says what would really remain."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from hangtime.errors import Invalid, first_few
from hangtime.judging.assessment import Assessment
from hangtime.judging.conditions import Conditions
from hangtime.judging.results import Advice, Judgement, RemedyCode, Ruling, SharedAdvice, felt_among, worst_drift
from hangtime.physics.analysis.drift import drift_of, percent_of
from hangtime.physics.solvers.correct import corrected_params

USUAL_TICK_RATE = 60.0  # Hz


class _Remedy(NamedTuple):
    code: RemedyCode
    words: str
    loop: dict[str, Any]  # the fields to change
    params: dict[str, float]  # likewise


def advised_result(assessment: Assessment, reserved: float = 0) -> Judgement:
    """The assessment's result, with advice unless it passes. `reserved` steps are left alone, for other work."""
    result = assessment.result()
    return result if result.verdict == "pass" else replace(result, advice=_advise(assessment, result, reserved))


def _advise(assessment: Assessment, result: Judgement, reserved: float) -> list[Advice]:
    """Three remedies cost three times the work, and a margin. Where that will not fit, they get steady rates only."""
    spare = assessment.budget.left - reserved
    if 4 * assessment.work() > spare:
        assessment = replace(assessment, conditions=Conditions(assessment.conditions.rates))
        if 4 * assessment.work() > spare:
            return []
    return [_try(remedy, assessment) for remedy in _remedies(assessment, result)]


def _remedies(assessment: Assessment, result: Judgement) -> Iterator[_Remedy]:
    loop = assessment.loop
    changes: dict[RemedyCode, dict[str, Any]] = {
        "velocity_verlet": {"integrator": "velocity_verlet"},
        "fixed_tick": {"tick_rate": loop.tick_rate or USUAL_TICK_RATE, "logic": "tick"},
    }
    for code, change in changes.items():
        if replace(loop, **change) != loop:
            yield _Remedy(code, _words_for(change), change, {})

    # Correct for the rate at which a check first fails; else for the middle one, which shares out what is left.
    rates = sorted(assessment.conditions.rates)
    failing = (failure.fps for check in result.checks for failure in check.failures)
    fps = next(failing, rates[(len(rates) - 1) // 2])
    if params := corrected_params(assessment.flight, fps):
        listed = ", ".join(f"{name} {value:.6g}" for name, value in params.items())
        yield _Remedy("corrected_params", f"With parameters corrected for {fps:.4g} fps ({listed})", {}, params)


def _words_for(change: Mapping[str, Any]) -> str:
    if "tick_rate" in change:
        return f"With a fixed tick of {change['tick_rate']:g} Hz, and the jump logic in the tick"
    return "With velocity Verlet"


def shared_advice(remedy: RemedyCode, change: dict[str, Any], outcomes: Mapping[str, bool]) -> SharedAdvice:
    """One change to the project's loop. `outcomes` says, for each profile that it was tried on, whether that passes."""
    mends, leaves = ([name for name, passes in outcomes.items() if passes == wanted] for wanted in (True, False))
    if mends and leaves:
        outcome = f"{len(mends):,} of these {len(outcomes):,} profiles would pass, but not {first_few(leaves)}"
    else:
        outcome = f"{'all' if mends else 'none'} of these {len(outcomes):,} profiles would pass"
    return SharedAdvice(remedy, change, mends, leaves, f"{_words_for(change)}, {outcome}.")


def _try(remedy: _Remedy, assessment: Assessment) -> Advice:
    document = replace(assessment.document, params=assessment.document.params | remedy.params)
    after = replace(assessment, document=document, loop=replace(assessment.loop, **remedy.loop))
    try:
        result: Ruling = after.result()
    except Invalid as error:
        result = Ruling("error", [error.detail])

    drift = variation = None
    figures = ""
    if isinstance(result, Judgement) and (flown := [row.simulated for row in result.rows if row.simulated]):
        design = assessment.flight.exact  # corrected parameters move the exact arc, but not what the designer wants
        drift = max(worst_drift(drift_of(simulated, design)) for simulated in flown)
        variation = max(percent_of(result.variation[metric], design[metric]) for metric in felt_among(vars(design)))
        figures = f" drift is at most {drift:.2f}% and variation {variation:.2f}%, and"
    remaining = "; ".join(reason.removesuffix(".") for reason in result.reasons)
    outcome = "it passes" if result.verdict == "pass" else f"this remains: {remaining}"
    return Advice(
        remedy=remedy.code,
        loop=remedy.loop,
        params=remedy.params,
        verdict=result.verdict,
        reasons=result.reasons,
        drift_percent=drift,
        variation_percent=variation,
        steady_only=not (after.conditions.jitter or after.conditions.capture),
        detail=f"{remedy.words},{figures} {outcome}.",
    )
