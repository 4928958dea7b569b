"""A drift report as one HTML file with no scripts and no links to anything else, to attach to a ticket."""

from bisect import bisect
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, Template

from hangtime.formats.reports.capture_drift import capture_percent, worst_on_capture
from hangtime.formats.reports.plot import drift_plot
from hangtime.formats.reports.wording import differences, own_advice
from hangtime.judging.results import FELT_METRICS, felt_among
from hangtime.physics.model.metric_names import ANY_METRIC, MOVE_METRICS

_HEAT_STEPS = (1, 2.5, 5, 10)  # percent of drift at which a cell's shade deepens
_WORST_FIRST = ("fail", "error", "pass")


class _Cell(NamedTuple):
    percent: float | None  # None when the loop cannot finish the flight
    heat: int
    fails_a_check: bool


def report_html(report: Mapping[str, Any]) -> bytes:
    results = sorted(report["results"], key=lambda result: _WORST_FIRST.index(result["verdict"]))
    on_capture = max((capture_percent(result) for result in results if result["capture"]), key=abs, default=None)
    failed = [(result, advice) for result, advice in own_advice(report) if result["verdict"] != "pass"]
    failed.sort(key=lambda each: _WORST_FIRST.index(each[0]["verdict"]))
    page = _template().render(report=report, results=results, failed=failed, on_capture=on_capture)
    return page.encode(errors="replace")


@cache
def _template() -> Template:
    environment = Environment(autoescape=True, lstrip_blocks=True)
    environment.filters |= {"number": _number, "percent": _percent}
    environment.globals |= {"cells_of": _cells_of, "unit_of": _unit_of, "drift_plot": drift_plot}
    environment.globals |= {"worst_on_capture": worst_on_capture, "differences": differences}
    environment.globals |= {"metrics_of": _metrics_of, "HEAT_STEPS": _HEAT_STEPS}
    return environment.from_string(Path(__file__).with_suffix(".jinja").read_text(encoding="utf-8"))


def _cells_of(result: Mapping[str, Any], has_capture: bool) -> Iterator[_Cell]:
    """One for each steady rate, then one for the capture."""
    failures = [failure for check in result["checks"] for failure in check["failures"]]
    failing_rates = {failure["fps"] for failure in failures if failure["source"] != "capture"}
    for row in result["rows"]:
        percents = [row["drift"][metric]["percent"] for metric in felt_among(row["drift"])] if row["drift"] else []
        yield _cell(max(percents, key=abs, default=None), row["fps"] in failing_rates)
    if has_capture:
        fails = any(failure["source"] == "capture" for failure in failures)
        yield _cell(capture_percent(result) if result["capture"] else None, fails)


def _cell(percent: float | None, fails_a_check: bool) -> _Cell:
    return _Cell(percent, bisect(_HEAT_STEPS, abs(percent or 0)), fails_a_check)


def _metrics_of(result: Mapping[str, Any]) -> list[str]:
    return [*FELT_METRICS, *(metric for metric in MOVE_METRICS if metric in result["exact"])]


def _unit_of(result: Mapping[str, Any], metric: str) -> str:
    return ANY_METRIC[metric].unit.replace("{unit}", result["unit"])


def _number(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 10_000 else f"{value:.4g}"


def _percent(value: float) -> str:
    return f"{value:+.1f}%".replace("-", "\N{MINUS SIGN}") if abs(value) >= 0.05 else "0%"
