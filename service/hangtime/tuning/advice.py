"""What to do about a failing result. Each remedy is tried, so the advice says what would really remain."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from hangtime.errors import Invalid
from hangtime.physics.correct import corrected_params
from hangtime.physics.drift import drift_of, percent_of
from hangtime.tuning.assessment import FELT_METRICS, Assessment, worst_drift
from hangtime.tuning.conditions import Conditions

USUAL_TICK_RATE = 60.0  # Hz


class _Remedy(NamedTuple):
    code: str
    words: str
    loop: dict[str, Any]  # the fields to change
    params: dict[str, float]  # likewise


def advised_result(assessment: Assessment, reserved: float = 0) -> dict[str, Any]:
    """The assessment's result, with advice unless it passes. `reserved` steps are left alone, for other work."""
    result = assessment.result()
    return result | {"advice": [] if result["verdict"] == "pass" else _advise(assessment, result, reserved)}


def _advise(assessment: Assessment, result: Mapping[str, Any], reserved: float) -> list[dict[str, Any]]:
    """Three remedies cost three times the work, and a margin. Where that will not fit, they get steady rates only."""
    spare = assessment.budget.left - reserved
    if 4 * assessment.work() > spare:
        assessment = replace(assessment, conditions=Conditions(assessment.conditions.rates))
        if 4 * assessment.work() > spare:
            return []
    return [_try(remedy, assessment) for remedy in _remedies(assessment, result)]


def _remedies(assessment: Assessment, result: Mapping[str, Any]) -> Iterator[_Remedy]:
    yield _Remedy("velocity_verlet", "With velocity Verlet", {"integrator": "velocity_verlet"}, {})

    tick_rate = assessment.loop.tick_rate or USUAL_TICK_RATE
    words = f"With a fixed tick of {tick_rate:g} Hz, and the jump logic in the tick"
    yield _Remedy("fixed_tick", words, {"tick_rate": tick_rate, "logic": "tick"}, {})

    # Correct for the rate at which a check first fails; else for the middle one, which shares out what is left.
    rates = sorted(assessment.conditions.rates)
    failing = (failure["fps"] for check in result["checks"] for failure in check["failures"])
    fps = next(failing, rates[(len(rates) - 1) // 2])
    if params := corrected_params(assessment.flight, fps):
        listed = ", ".join(f"{name} {value:.6g}" for name, value in params.items())
        yield _Remedy("corrected_params", f"With parameters corrected for {fps:.4g} fps ({listed})", {}, params)


def _try(remedy: _Remedy, assessment: Assessment) -> dict[str, Any]:
    document = replace(assessment.document, params=assessment.document.params | remedy.params)
    after = replace(assessment, document=document, loop=replace(assessment.loop, **remedy.loop))
    try:
        result = after.result()
    except Invalid as error:
        result = {"verdict": "error", "reasons": [error.detail], "rows": []}

    drift = variation = None
    figures = ""
    if flown := [row["simulated"] for row in result["rows"] if row["simulated"]]:
        design = assessment.flight.exact  # corrected parameters move the exact arc, but not what the designer wants
        drift = max(worst_drift(drift_of(simulated, design)) for simulated in flown)
        variation = max(percent_of(result["variation"][metric], design[metric]) for metric in FELT_METRICS)
        figures = f" drift is at most {drift:.2f}% and variation {variation:.2f}%, and"
    remaining = "; ".join(reason.removesuffix(".") for reason in result["reasons"])
    outcome = "it passes" if result["verdict"] == "pass" else f"this remains: {remaining}"
    return {
        "remedy": remedy.code,
        "loop": remedy.loop,
        "params": remedy.params,
        "verdict": result["verdict"],
        "reasons": result["reasons"],
        "drift_percent": drift,
        "variation_percent": variation,
        "steady_only": not (after.conditions.jitter or after.conditions.capture),
        "detail": f"{remedy.words},{figures} {outcome}.",
    }
