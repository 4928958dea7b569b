"""`hangtime mend`."""

from typing import Any

import click
from click.exceptions import Exit

from hangtime.cli.client import connect, given, unchanged
from hangtime.cli.command import project_command
from hangtime.cli.failures import FAILED_CHECK
from hangtime.cli.options import NAME, field_name, fps_option, message_option
from hangtime.cli.output import say, say_always, say_json
from hangtime.cli.progress import working


@project_command(
    short_help="Find the smallest change that makes a profile pass.",
    examples="""
        hangtime mend variable-height --project demo --free v0
        hangtime mend variable-height --project demo --free v0,run_speed --fps 20,30 --save
    """,
)
@click.argument("profile", type=NAME)
@click.option("--free", metavar="NAMES", required=True, multiple=True, help="The parameters that may change.")
@fps_option("Default: the project's.")
@click.option("--save", is_flag=True, help="Save what is found, as a new revision.")
@message_option
def mend(profile: str, project: str, free: tuple[str, ...], save: bool, **options: Any) -> None:
    """Find the smallest relative change with which a profile passes every check and level.

    It breaks none of the profile's variants. Exits 1 if there is none, and names what conflicts.
    """
    api, path = connect(project), f"profiles/{profile}"
    current = api.get(path)
    names = [field_name(name) for listed in free for name in listed.replace(",", " ").split()]
    body = given({"profile": f"{project}/{profile}@{current['revision']}", "free": names, "fps": options["fps"]})
    with working("Searching"):
        found = api.send("POST", "/v1/physics/mend", body)
    say(found["detail"], verdict="pass" if found["found"] else "fail")
    if save and found["changes"]:
        params = {name: found["params"][name] for name in found["changes"]}
        patch = {"params": params, "message": options["message"] or f"Mend {', '.join(params)}"}
        saved = api.send("PATCH", path, patch, unchanged(current))
        say_always(f"Saved {profile} as revision {saved['revision']}.")
    say_json(found)
    if not found["found"]:
        raise Exit(FAILED_CHECK)
