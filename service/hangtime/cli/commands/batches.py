"""`hangtime adjust` and `hangtime undo`."""

from collections.abc import Mapping
from typing import Any

import click

from hangtime.cli.client import Api, connect, given
from hangtime.cli.command import project_command
from hangtime.cli.commands.profiles.views import say_changes
from hangtime.cli.options import NAME, ORDINAL, PAIRS, dry_run_option, message_option
from hangtime.cli.output import Columns, counted, say, say_json, say_list, shown
from hangtime.cli.progress import working

_LISTED = 20


@project_command(
    examples="""
        hangtime adjust --project demo --tag player --scale airtime=1.1 --dry-run
        hangtime adjust grenade --project demo --scale v0=1.05 -m "A little further"
    """,
)
@click.argument("profiles", nargs=-1, type=NAME)
@click.option("--tag", "tags", multiple=True, help="Adjust every profile with this tag. Repeat it for several.")
@click.option("--scale", type=PAIRS, required=True, help="Factors, such as v0=1.1, airtime=1.1 or values.damage=2.")
@message_option
@dry_run_option
def adjust(project: str, **request: Any) -> None:
    """Multiply numbers in many profiles at once.

    Scale a parameter, a value, or one of the metrics airtime, apex_height and range. A metric changes alone, so
    airtime=1.1 makes a jump 10% floatier at the same height and range.
    """
    with working("Adjusting"):
        result = _apply_once(connect(project), "adjust", given(request))
    _say_batch(result, project)


@project_command(examples="hangtime undo --project demo\nhangtime undo 1 --project demo --dry-run")
@click.argument("batch", type=ORDINAL, required=False)
@message_option
@dry_run_option
def undo(batch: int | None, project: str, **request: Any) -> None:
    """Undo an adjustment or an import. With no BATCH, list the latest."""
    api = connect(project)
    if batch:
        with working("Undoing"):
            result = _apply_once(api, f"batches/{batch}/undo", request)
        _say_batch(result, project)
        return
    columns: Columns = {
        "batch": "id",
        "kind": "kind",
        "profiles": "profile_count",
        "levels": "level_count",
        "made": "created_at",
        "by": "created_by",
        "message": "message",
    }
    say_list(api.items("batches", _LISTED), columns, "There has been no adjustment or import.")


def _apply_once(api: Api, path: str, request: dict[str, Any]) -> Any:
    """With its dry run's digest, the request can be sent again if its reply is lost."""
    preview = api.send("POST", path, request | {"dry_run": True})
    return preview if request["dry_run"] else api.post_until_answered(path, request | {"digest": preview["digest"]})


def _say_batch(result: Mapping[str, Any], project: str) -> None:
    say_json(result)
    say_changes(result["changes"])
    for what in ("created", "deleted"):
        if result[what]:
            say(f"{what.title()}: {shown(result[what])}")
    for what, names in result["levels"].items():
        if names:
            say(f"{what.title()} levels: {shown(names)}")
    for name, change in result["settings"].items():
        say(f"Settings: {name} {shown(change['from'])} -> {shown(change['to'])}")
    changed = counted(sum(len(result[what]) for what in ("created", "updated", "deleted")), "profile")
    if levels := sum(map(len, result["levels"].values())):
        changed += f" and {counted(levels, 'level')}"
    if result["batch"]:
        say(f"Changed {changed}. To go back: hangtime undo {result['batch']} --project {project}")
    else:
        say(f"This would change {changed}. Nothing was saved." if result["dry_run"] else "Nothing changed.")
