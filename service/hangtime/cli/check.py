"""`hangtime check`."""

from pathlib import Path
from typing import Any

import click

from hangtime import names
from hangtime.cli.command import Command
from hangtime.cli.files import read_json
from hangtime.cli.offline import offline_api
from hangtime.cli.options import INPUT_FILE, project_path
from hangtime.cli.output import counted, working
from hangtime.cli.verdicts import deliver, exit_by_verdict, report_outputs
from hangtime.errors import Invalid
from hangtime.limits import SHEET_BYTES

_SCRATCH = project_path("check")
_USE_AN_EXPORT = "Checks are in a project's JSON export, from `hangtime export -o project.json`."


@click.command(
    cls=Command,
    short_help="Run the checks in an exported file.",
    examples="""
        hangtime export --project demo -o project.json
        hangtime check project.json --junit checks.xml --html checks.html
    """,
)
@click.argument("file", type=INPUT_FILE)
@report_outputs
def check(file: Path, **options: Any) -> None:
    """Run the checks in an exported JSON file, with no server. Exits 1 if one fails.

    It judges as the release gate does: by the checks alone, under the file's loop and frame rates. A file with no
    checks is an error, since it could never fail.
    """
    export = read_json(file, SHEET_BYTES, _USE_AN_EXPORT)
    if "profiles" not in export:
        raise Invalid(f"{file} has no `profiles`. {_USE_AN_EXPORT}")
    with working("Running the checks"):
        api = offline_api(with_store=True)
        api.send("PUT", _SCRATCH, {})
        profiles = api.send("POST", f"{_SCRATCH}/import", export)["created"]
        gate = dict(api.send("POST", f"{_SCRATCH}/releases/preview", {})["gate"] if profiles else {})
    if not gate.get("results"):
        raise Invalid(f"{file} has no checks, so nothing was tested. Add `checks` to a profile in it.")

    revisions = {names.fold(each["name"]): each.get("revision") for each in export["profiles"]}
    for result in gate["results"]:  # the scratch store counted from 1
        result["revision"] = revisions[result["profile"]] or result["revision"]
    gate["label"] = click.format_filename(file, shorten=True)
    tested = f"{gate['label']}, {len(gate['results']):,} of {counted(len(profiles), 'profile')} with checks"

    from hangtime.api.reports import RENDERERS

    deliver(gate, tested, lambda format: RENDERERS[format][0](gate), options)
    exit_by_verdict(gate)
