"""`hangtime import` and `hangtime export`."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from hangtime.cli.client import JSON, connect, problem_of
from hangtime.cli.command import project_command
from hangtime.cli.commands.profiles.views import authored_rows, change_rows
from hangtime.cli.exports import against_option, difference, read_export, say_names
from hangtime.cli.files import encoding_option, replace_file
from hangtime.cli.options import INPUT_FILE, OUTPUT_FILE, dry_run_option, message_option
from hangtime.cli.output import counted, say, say_json, say_table, say_warnings
from hangtime.cli.progress import working
from hangtime.errors import Refusal
from hangtime.limits import EXPORT_BYTES

MEDIA_TYPES = {
    "json": JSON,
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@project_command(
    "import",
    short_help="Import profiles from CSV, XLSX or JSON.",
    examples="""
        hangtime export --project demo -o profiles.xlsx
        hangtime import profiles.xlsx --project demo --dry-run
        hangtime import profiles.xlsx --project demo -m "Second pass"
    """,
)
@click.argument("file", type=INPUT_FILE)
@dry_run_option
@click.option("--prune", is_flag=True, help="Delete the profiles that the file lacks.")
@click.option("--overwrite", is_flag=True, help="Let the file win every conflict with what has been saved.")
@against_option("The JSON file that FILE was made from. Import only what differs, and delete only what OLD had.")
@message_option
@encoding_option
def import_file(file: Path, against: Path | None, project: str, **query: Any) -> None:
    """Import profiles from a CSV, XLSX or JSON file: all of them, or none.

    It is refused if it would undo a save: one since the file's `revision` of a profile or, with none, since the last
    import. With --against, only a field that both the file and the server have changed is refused. A JSON export also
    replaces the project's settings, and an admin's import of one creates the project.
    """
    api = connect(project)
    try:
        if against:
            encoding = query.pop("encoding")
            body = difference(read_export(file, encoding), read_export(against, encoding))
            with working("Importing"):
                plan = api.send("POST", "import", body, **query)
        else:
            plan = api.upload("POST", "import", file, EXPORT_BYTES, **query)
    except Refusal as refusal:
        if problem_of(refusal):
            say_json(problem_of(refusal))
        if len(refusal.faults) < 2:
            raise
        _say_faults(refusal)
        first, count = refusal.faults[0].detail, len(refusal.faults)
        raise Refusal(f"Nothing was imported: {file} has {count:,} faults. The first: {first}") from refusal
    say_json(plan)
    _say_plan(plan, project)


def _say_faults(refusal: Refusal) -> None:
    if any(fault.row for fault in refusal.faults):
        say_table(["row", "column", "fault"], ([fault.row, fault.column, fault.detail] for fault in refusal.faults))
    else:
        say_table(["where", "fault"], ([fault.pointer, fault.detail] for fault in refusal.faults))


def _say_plan(plan: Mapping[str, Any], project: str) -> None:
    rows = [["(settings)", *row] for row in change_rows(plan["settings"])]
    for change in (*plan["additions"], *plan["changes"]):
        rows += ([change["name"], *row] for row in authored_rows(change))
    if rows:
        say_table(["profile", "field", "from", "to"], rows)
    for each in plan["renamed"]:
        say(f"{each['from']!r} is named {each['to']}.")
    say_names(plan, "Deleted")
    for name in plan["revived"]:
        say(f"{name} takes the name of a deleted profile, and carries on its history.")
    say_warnings(plan["warnings"])
    created, updated, unchanged = (len(plan[what]) for what in ("created", "updated", "unchanged"))
    deleted = f", {len(plan['deleted']):,} deleted" if plan["deleted"] else ""
    outcome = f"{counted(created, 'profile')} created, {updated:,} updated{deleted} and {unchanged:,} unchanged."
    if plan["batch"]:
        say(f"To go back: hangtime undo {plan['batch']} --project {project}")
    say(f"Dry run, so nothing was changed. A real import would give: {outcome}" if plan["dry_run"] else outcome)


@project_command(
    json=False,
    short_help="Export profiles as CSV, XLSX or JSON.",
    examples="""
        hangtime export --project demo -o profiles.xlsx
        hangtime export --project demo --format csv
        hangtime export --project demo --source -o tuning.json
    """,
)
@click.option("-o", "--output", type=OUTPUT_FILE, help="The file to write. Default: stdout.")
@click.option("--format", type=click.Choice(list(MEDIA_TYPES)), help="Default: the file's ending, or json on stdout.")
@click.option("--source", is_flag=True, help="Only what was authored, in a stable order, for version control.")
def export(project: str, output: Path | None, format: str | None, source: bool) -> None:
    """Export every profile, with its exact metrics.

    Only JSON holds the project's settings and levels, and the profiles' loops, targets and checks.
    """
    format = format or (output.suffix[1:].lower() if output else "json")
    if format not in MEDIA_TYPES:
        raise click.UsageError(f"End the file's name with .{' or .'.join(MEDIA_TYPES)}, or give --format.")
    on_terminal = output is None and sys.stdout.isatty()
    if on_terminal and format == "xlsx":
        raise click.UsageError("A workbook cannot be shown here. Name a file for it with --output.")

    holding = b'"profiles"' if format == "json" else b""
    with working("Exporting"):
        content = connect(project).download(
            "export", MEDIA_TYPES[format], holding, format=format, source=source or None
        )
    if output:
        replace_file(output, content)
        say(f"Wrote {project} to {output}.", err=not output.is_file())
    elif on_terminal:
        for line in content.decode("utf-8-sig").splitlines():
            say(line)
    else:
        click.echo(content, nl=False)
