"""A report's findings: on the terminal, in files for CI, and as the exit code."""

from collections.abc import Callable, Mapping
from typing import Any

import click
from click.exceptions import Exit

from hangtime.cli.client import Api
from hangtime.cli.drift import say_sweep
from hangtime.cli.failures import FAILED_CHECK
from hangtime.cli.files import replace_file
from hangtime.cli.options import OUTPUT_FILE, all_of, json_option, project_path
from hangtime.cli.output import counted, say, say_json, working

# By format: the media type, and what it is for.
_FILES = {
    "junit": ("application/xml", "JUnit XML, for a CI system to show"),
    "html": ("text/html", "one self-contained page, with plots"),
    "csv": ("text/csv", "a table, with a row for each profile and frame rate"),
}
_INDENT = " " * 6

report_outputs = all_of(
    *(click.option(f"--{name}", type=OUTPUT_FILE, help=f"Also write {what}.") for name, (_, what) in _FILES.items()),
    json_option,
)


def report_path(project: str, report_id: int | str = "") -> str:
    return f"{project_path(project)}/reports/{report_id}".rstrip("/")


def deliver_stored(api: Api, report: Mapping[str, Any], options: Mapping[str, Any]) -> None:
    def download(format: str) -> bytes:
        return api.download(report_path(report["project"], report["id"]), _FILES[format][0], format=format)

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
    if options["as_json"]:
        say_json(findings)
    else:
        say_findings(findings, title)


def say_findings(findings: Mapping[str, Any], title: str) -> None:
    """A line for each profile that passes, and then the others in full, where a long log ends."""
    for result in sorted(findings["results"], key=lambda each: each["verdict"] != "pass"):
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
            for advice in result["advice"]:
                say(f"{_INDENT}Advice: {advice['detail']}")
            say()
    counts = ", ".join(f"{count:,} {verdict}" for verdict, count in findings["counts"].items() if count)
    drift = f"The worst drift is {findings['worst_drift_percent']:.2f}%."
    say(f"{title}: {counts}. {drift}", verdict=findings["verdict"])


def exit_by_verdict(findings: Mapping[str, Any]) -> None:
    """An `error` verdict is a finding about the tuning, as a `fail` is, and the release gate refuses both."""
    if findings["verdict"] != "pass":
        raise Exit(FAILED_CHECK)
