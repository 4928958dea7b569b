"""`hangtime import` and `hangtime export`."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from hangtime.cli.client import JSON, connect, problem_of
from hangtime.cli.command import Command
from hangtime.cli.files import replace_file
from hangtime.cli.options import INPUT_FILE, OUTPUT_FILE, json_option, project_option, project_path
from hangtime.cli.output import counted, say, say_json, say_table, shown, working
from hangtime.cli.profile_views import change_rows
from hangtime.errors import Refusal
from hangtime.limits import SHEET_BYTES

MEDIA_TYPES = {
    "json": JSON,
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@click.command(
    "import",
    cls=Command,
    short_help="Import profiles from CSV, XLSX or JSON.",
    examples="""
        hangtime export --project demo -o profiles.xlsx
        hangtime import profiles.xlsx --project demo --dry-run
        hangtime import profiles.xlsx --project demo
    """,
)
@click.argument("file", type=INPUT_FILE)
@project_option
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@json_option
def import_file(file: Path, project: str, dry_run: bool, as_json: bool) -> None:
    """Import profiles from a CSV, XLSX or JSON file: all of them, or none.

    Nothing is deleted, and a profile that was saved since the file's `revision` of it is refused. A JSON export also
    replaces the project's settings, and an admin's import of one creates the project.
    """
    try:
        plan = connect().upload("POST", f"{project_path(project)}/import", file, SHEET_BYTES, dry_run=dry_run)
    except Refusal as refusal:
        if as_json and problem_of(refusal):
            say_json(problem_of(refusal))
        if len(refusal.faults) < 2:
            raise
        if not as_json:
            _say_faults(refusal)
        first, count = refusal.faults[0].detail, len(refusal.faults)
        raise Refusal(f"Nothing was imported: {file} has {count:,} faults. The first: {first}") from refusal
    (say_json if as_json else _say_plan)(plan)


def _say_faults(refusal: Refusal) -> None:
    if any(fault.row for fault in refusal.faults):
        say_table(["row", "column", "fault"], ([fault.row, fault.column, fault.detail] for fault in refusal.faults))
    else:
        say_table(["where", "fault"], ([fault.pointer, fault.detail] for fault in refusal.faults))


def _say_plan(plan: Mapping[str, Any]) -> None:
    rows = [["(settings)", *row] for row in change_rows(plan["settings"])]
    for change in plan["changes"]:
        rows += ([change["name"], *row] for row in change_rows(change["params"] | change["fields"]))
    if rows:
        say_table(["profile", "field", "from", "to"], rows)
    if plan["created"]:
        say(f"New: {shown(plan['created'])}")
    created, updated, unchanged = (len(plan[what]) for what in ("created", "updated", "unchanged"))
    outcome = f"{counted(created, 'profile')} created, {updated:,} updated and {unchanged:,} unchanged."
    say(f"Dry run, so nothing was changed. A real import would give: {outcome}" if plan["dry_run"] else outcome)


@click.command(
    cls=Command,
    short_help="Export profiles as CSV, XLSX or JSON.",
    examples="""
        hangtime export --project demo -o profiles.xlsx
        hangtime export --project demo --format csv
    """,
)
@project_option
@click.option("-o", "--output", type=OUTPUT_FILE, help="The file to write. Default: stdout.")
@click.option("--format", type=click.Choice(list(MEDIA_TYPES)), help="Default: the file's ending, or json on stdout.")
def export(project: str, output: Path | None, format: str | None) -> None:
    """Export every profile, with its exact metrics.

    Only JSON holds the project's settings and the profiles' loops, targets and checks, so it is what `check` reads.
    """
    format = format or (output.suffix[1:].lower() if output else "json")
    if format not in MEDIA_TYPES:
        raise click.UsageError(f"End the file's name with .{' or .'.join(MEDIA_TYPES)}, or give --format.")
    on_terminal = output is None and sys.stdout.isatty()
    if on_terminal and format == "xlsx":
        raise click.UsageError("A workbook cannot be shown here. Name a file for it with --output.")

    holding = b'"profiles"' if format == "json" else b""
    with working("Exporting"):
        content = connect().download(f"{project_path(project)}/export", MEDIA_TYPES[format], holding, format=format)
    if output:
        replace_file(output, content)
        say(f"Wrote {project} to {output}.", err=not output.is_file())
    elif on_terminal:
        for line in content.decode("utf-8-sig").splitlines():
            say(line)
    else:
        click.echo(content, nl=False)
