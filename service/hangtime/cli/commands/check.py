"""`hangtime check`."""

from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click
from click.exceptions import Exit

from hangtime import names
from hangtime.cli.client import Api
from hangtime.cli.command import command
from hangtime.cli.commands.profiles.views import change_rows, say_changes
from hangtime.cli.exports import against_option, difference, read_export, say_names
from hangtime.cli.failures import FAILED_CHECK
from hangtime.cli.files import encoding_option
from hangtime.cli.offline import offline_api, scratch_store, search_on_every_core
from hangtime.cli.options import INPUT_FILE
from hangtime.cli.output import counted, say, say_always, shown
from hangtime.cli.progress import working
from hangtime.cli.verdicts import deliver, report_outputs
from hangtime.errors import Invalid, Refusal, TooMuchWork

_NEW, _OLD = "check", "against"  # projects, in a store that goes when the command ends


@command(
    short_help="Run the checks in an exported file.",
    examples="""
        hangtime export --project demo -o project.json
        hangtime check project.json --junit checks.xml --html checks.html
        hangtime check project.json --cache .hangtime-cache
    """,
)
@click.argument("file", type=INPUT_FILE)
@against_option("An older export. Also print what has moved since, and what was removed.")
@click.option(
    "--cache",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="HANGTIME_CACHE",
    show_envvar=True,
    help="Keep the searches here, so that the next run repeats only those that have changed.",
)
@encoding_option
@report_outputs
def check(file: Path, against: Path | None, cache: Path | None, encoding: str | None, **options: Any) -> None:
    """Run the checks in an exported JSON file, with no server. Exits 1 if one fails.

    It judges as the release gate does: by the checks and the levels' goals alone, under the file's loop, at its frame
    rates and those between. A file with neither is an error, since it could never fail.
    """
    export, old = read_export(file, encoding), against and read_export(against, encoding)
    from hangtime.cli.search_cache import kept_in

    store = scratch_store()
    with working("Running the checks"), kept_in(cache, store) if cache else nullcontext():
        api = offline_api(store).within(_NEW)
        if export.get("levels"):
            search_on_every_core(store)
        profiles = _load(api, export)
        preview = api.send("POST", "releases/preview", {}) if profiles else {}
    changes = _compare(api, export, old, against) if old and against else {}
    gate = dict(preview.get("gate", {}))
    if not gate.get("results"):
        unplayed = (each["detail"] for each in preview.get("warnings", ()) if each["code"] == "level_not_played")
        mend = next(unplayed, "Add `checks` to a profile, or a goal to a level.")
        raise Invalid(f"{file} has no checks, so nothing was tested. {mend}")

    revisions = {names.fold(each["name"]): each.get("revision") for each in export["profiles"]}
    for result in gate["results"]:  # the scratch store counted from 1
        result["revision"] = revisions[result["profile"]] or result["revision"]
    gate["label"] = click.format_filename(file, shorten=True)
    tested = f"{gate['label']}, {len(gate['results']):,} of {counted(len(profiles), 'profile')} with checks"

    from hangtime.api.reports.archive import RENDERERS

    deliver(gate | changes, tested, lambda format: RENDERERS[format][0](gate), options)
    for warning in preview["warnings"]:
        say_always(warning["detail"], verdict="warning")
    refusals = [each for each in preview["refusals"] if each["code"] != "checks_failed"]
    for refusal in refusals:
        say_always(refusal["detail"], verdict="fail")
    if [each["code"] for each in preview["refusals"]] == ["checks_left_out"]:
        raise TooMuchWork(f"Not all of {file} could be judged, so it has not passed.")
    if preview["refusals"]:
        raise Exit(FAILED_CHECK)


def _load(api: Api, export: dict[str, Any]) -> list[str]:
    api.send("PUT", "", {})
    return list(api.send("POST", "import", export)["created"])


def _compare(api: Api, new: dict[str, Any], old: dict[str, Any], old_path: Path) -> dict[str, Any]:
    """Says what differs, and gives it. A fault in the older file must not hold up the change that mends it."""
    try:
        with working("Reading the older file"):
            _load(older := api.within(_OLD), old)
    except Refusal as refusal:
        say(f"Nothing was compared, since {old_path} cannot be imported. {refusal.detail}", verdict="warning", err=True)
        return {}
    with working("Comparing"):
        plan = older.send("POST", "import", difference(new, old), dry_run=True)
        before, after = _metrics_in(older), _metrics_in(api)
    for change in plan["changes"]:
        was, now = before[change["name"]], after[change["name"]]
        moved = (name for name in now if was.get(name) != now[name])
        change["metrics"] = {name: {"from": was.get(name), "to": now[name]} for name in moved}
    _say_differences(plan, old_path)
    return {"against": {part: plan[part] for part in ("created", "deleted", "changes", "settings", "levels")}}


def _metrics_in(api: Api) -> dict[str, dict[str, Any]]:
    return {each["name"]: each["metrics"] for each in api.get("export")["profiles"]}


def _say_differences(plan: Mapping[str, Any], old_path: Path) -> None:
    levels = (plan["levels"][part] for part in ("created", "updated", "deleted"))
    differs = any([plan["created"], plan["deleted"], plan["changes"], plan["settings"], *levels])
    say(f"Against {old_path}:" if differs else f"Nothing differs from {old_path}.")
    for name, was, now in change_rows(plan["settings"]):
        say(f"(settings): {name} {shown(was)} -> {shown(now)}")
    say_changes(plan["changes"])
    say_names(plan, "Removed")
    for change in plan["changes"]:
        checks = change["fields"].get("checks", {"from": [], "to": []})
        kept = {check["name"] for check in checks["to"]}
        if lost := [check["name"] for check in checks["from"] if check["name"] not in kept]:
            say(f"Removed checks of {change['name']}: {'; '.join(lost)}")
    say()
