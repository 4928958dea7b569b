"""A report's findings: on the terminal, in files for CI, and as the exit code."""

from collections.abc import Callable, Mapping
from typing import Any

import click
from click.exceptions import Exit

from hangtime.cli.client import Api
from hangtime.cli.commands.drift import say_sweep
from hangtime.cli.failures import FAILED_CHECK
from hangtime.cli.files import replace_file
from hangtime.cli.options import OUTPUT_FILE, all_of
from hangtime.cli.output import counted, say, say_json
from hangtime.cli.progress import working
from hangtime.formats.reports.wording import differences, own_advice

# By format: the media type, and what it is for.
_FILES = {
    "junit": ("application/xml", "JUnit XML, for a CI system to show"),
    "html": ("text/html", "one self-contained page, with plots"),
    "csv": ("text/csv", "a table, with a row for each profile and frame rate"),
}
_INDENT = " " * 6

report_outputs = all_of(
    *(click.option(f"--{name}", type=OUTPUT_FILE, help=f"Also write {what}.") for name, (_, what) in _FILES.items())
)


def deliver_stored(api: Api, report: Mapping[str, Any], options: Mapping[str, Any]) -> None:
    def download(format: str) -> bytes:
        return api.download(f"reports/{report['id']}", _FILES[format][0], format=format)

    deliver(report, f"Report {report['id']}", download, options)


def deliver(
    findings: Mapping[str, Any], title: str, render: Callable[[str], bytes], options: Mapping[str, Any]
) -> None:
    """Do what `report_outputs` ask for. The files come first, so that a closed pipe cannot cost them."""
    for format in _FILES:
        if path := options[format]:
            with working(f"Writing {path.name}"):
                content = render(format)
            replace_file(path, content)
    say_json(findings)
    say_findings(findings, title)


def say_findings(findings: Mapping[str, Any], title: str) -> None:
    """A line for each profile that passes, and then the others in full, where a long log ends."""
    for result, remedies in sorted(own_advice(findings), key=lambda each: each[0]["verdict"] != "pass"):
        name = f"{result['profile']}@{result['revision']}"
        checks = f" ({counted(len(result['checks']), 'check')})" if result["checks"] else ""
        say(name + checks, verdict=result["verdict"])
        for reason in result["reasons"]:
            say(f"{_INDENT}- {reason}")
        for warning in result["warnings"]:
            say(f"{_INDENT}Warning: {warning['detail']}")
        if result["verdict"] != "pass":
            say()
            say_sweep(result, _INDENT)
            say()
            for advice in remedies:
                say(f"{_INDENT}Advice: {advice['detail']}")
            say()
    for advice in findings.get("advice", ()):
        say(f"Advice for the project's loop: {advice['detail']}")
    counts = ", ".join(f"{count:,} {verdict}" for verdict, count in findings["counts"].items() if count)
    on_capture = findings.get("capture_drift_percent") == findings["worst_drift_percent"]
    drift = f"The worst drift is {findings['worst_drift_percent']:.2f}%{', on the capture' * on_capture}."
    engines = ", ".join(sorted({result["loop"]["engine"] for result in findings["results"]}))
    say(f"{title}: {counts}. {drift}" + f" Engine: {engines}." * bool(engines), verdict=findings["verdict"])
    if comparison := findings.get("comparison"):
        _say_comparison(comparison)


def _say_comparison(comparison: Mapping[str, Any]) -> None:
    say()
    for title, subject, detail, _ in differences(comparison):
        say(f"{title}: {subject}: {detail}")
    untested = {each["profile"] for key in ("untested_before", "untested_now") for each in comparison.get(key, ())}
    failures, fixed, moved = (len(comparison[key]) for key in ("new_failures", "fixed", "moved"))
    label = f" ({comparison['label']})" if comparison["label"] else ""
    say(
        f"Against report {comparison['against']}{label}: {counted(failures, 'new failure')}, {fixed:,} fixed, "
        f"{counted(moved, 'metric')} moved by over {comparison['moved_percent']:g}%."
        + f" {counted(len(untested), 'profile')} failed a test that only one of them ran."
        * bool(untested),
        verdict="fail" if _has_bad_news(comparison) else "pass",
    )


def _has_bad_news(comparison: Mapping[str, Any]) -> bool:
    return any(each.verdict == "fail" for each in differences(comparison))


def exit_by_verdict(findings: Mapping[str, Any]) -> None:
    """An `error` verdict is a finding about the tuning, as a `fail` is, and the release gate refuses both."""
    comparison = findings.get("comparison")
    if _has_bad_news(comparison) if comparison else findings["verdict"] != "pass":
        raise Exit(FAILED_CHECK)
