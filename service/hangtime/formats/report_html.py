"""A drift report as one HTML file with no scripts and no links to anything else, to attach to a ticket."""

from bisect import bisect
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, Template

from hangtime.formats.report_html_plot import PLOTTED_METRICS, drift_plot
from hangtime.physics.metric_names import ANY_METRIC

_HEAT_STEPS = (1, 2.5, 5, 10)  # percent of drift at which a cell's shade deepens
_WORST_FIRST = ("fail", "error", "pass")


class _Cell(NamedTuple):
    percent: float | None  # None when the loop cannot finish the flight
    heat: int
    fails_a_check: bool


def report_html(report: Mapping[str, Any]) -> bytes:
    results = sorted(report["results"], key=lambda result: _WORST_FIRST.index(result["verdict"]))
    return _template().render(report=report, results=results).encode(errors="replace")


@cache
def _template() -> Template:
    environment = Environment(autoescape=True, lstrip_blocks=True)
    environment.filters |= {"number": _number, "percent": _percent}
    environment.globals |= {"cell_of": _cell_of, "unit_of": _unit_of, "drift_plot": drift_plot}
    environment.globals |= {"METRICS": PLOTTED_METRICS, "HEAT_STEPS": _HEAT_STEPS}
    return environment.from_string(Path(__file__).with_suffix(".jinja").read_text(encoding="utf-8"))


def _cell_of(result: Mapping[str, Any], row: Mapping[str, Any]) -> _Cell:
    failures = (failure for check in result["checks"] for failure in check["failures"])
    fails = any(failure["fps"] == row["fps"] and failure["source"] != "capture" for failure in failures)
    if not row["drift"]:
        return _Cell(None, 0, fails)
    percent = max((row["drift"][metric]["percent"] for metric in PLOTTED_METRICS), key=abs)
    return _Cell(percent, bisect(_HEAT_STEPS, abs(percent)), fails)


def _unit_of(result: Mapping[str, Any], metric: str) -> str:
    return ANY_METRIC[metric].unit.replace("{unit}", result["unit"])


def _number(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 10_000 else f"{value:.4g}"


def _percent(value: float) -> str:
    return f"{value:+.1f}%".replace("-", "\N{MINUS SIGN}") if abs(value) >= 0.05 else "0%"
