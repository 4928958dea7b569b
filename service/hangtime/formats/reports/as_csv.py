"""A drift report as one table, with a row for each profile at each frame rate."""

from collections.abc import Iterator, Mapping
from typing import Any

from hangtime.formats.grids.csv_grid import write_csv
from hangtime.formats.reports.capture_drift import worst_on_capture
from hangtime.physics.model.metric_names import DRIFT_METRICS, MOVE_METRICS

_PARTS = ("exact", "simulated", "drift", "drift_percent")
_HEADERS = (
    *("profile", "revision", "unit", "verdict", "source", "fps"),
    *(f"{metric}_{part}" for metric in DRIFT_METRICS for part in _PARTS),
    *("failed_checks", "error", "reasons", "label"),
)


def report_csv(report: Mapping[str, Any]) -> bytes:
    """The columns of any moves come last, so the others are always in the same places."""
    results = report["results"]
    moves = [metric for metric in MOVE_METRICS if any(metric in result["exact"] for result in results)]
    headers = [*_HEADERS, *(f"{metric}_{part}" for metric in moves for part in _PARTS)]
    return write_csv([headers, *(row for result in results for row in _rows(report, result, moves))])


def _rows(report: Mapping[str, Any], result: Mapping[str, Any], moves: list[str]) -> Iterator[list[Any]]:
    """The steady rates, then each metric at its worst on the capture, if there was one."""
    runs = [("steady", row) for row in result["rows"]]
    if result["capture"]:
        runs.append(("capture", {"fps": report["settings"]["capture"]["mean_fps"]}))
    for source, run in runs:
        yield [
            *(result["profile"], result["revision"], result["unit"], result["verdict"], source, run["fps"]),
            *(number for metric in DRIFT_METRICS for number in _numbers(result, source, run, metric)),
            "; ".join(check["name"] for check in result["checks"] if _fails_in(check, source, run["fps"])),
            run["error"]["detail"] if run.get("error") else None,
            "; ".join(result["reasons"]),
            report.get("label"),
            *(number for metric in moves for number in _numbers(result, source, run, metric)),
        ]


def _numbers(result: Mapping[str, Any], source: str, run: Mapping[str, Any], metric: str) -> list[float | None]:
    if source == "capture" and metric in DRIFT_METRICS:
        return [result["exact"][metric], *worst_on_capture(result, metric)]
    if metric not in (run.get("simulated") or ()):
        return [result["exact"].get(metric), None, None, None]
    drift = run["drift"][metric]
    return [result["exact"][metric], run["simulated"][metric], drift["absolute"], drift["percent"]]


def _fails_in(check: Mapping[str, Any], source: str, fps: float) -> bool:
    """A failure under jitter counts at the rate that was jittered."""
    if source == "capture":
        return any(failure["source"] == "capture" for failure in check["failures"])
    return any(failure["source"] != "capture" and failure["fps"] == fps for failure in check["failures"])
