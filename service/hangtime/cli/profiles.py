"""`hangtime profile`."""

from typing import Any

import click

from hangtime.cli.client import connect, if_match
from hangtime.cli.command import Group
from hangtime.cli.options import NAME, ORDINAL, REFERENCE, json_option, limit_option, project_option
from hangtime.cli.output import Columns, figure, moment, say, say_json, say_list
from hangtime.cli.profile_save import message_option, profile_path, save
from hangtime.cli.profile_views import say_diff, say_profile


@click.group(
    cls=Group,
    examples="""
        hangtime profile list --project demo
        hangtime profile save enemy --project demo --v0 9 --gravity-up 25
    """,
)
def profile() -> None:
    """Save, show, list and compare jumps and projectiles."""


profile.add_command(save)
_name = click.argument("name", type=NAME)


@profile.command(
    examples="hangtime profile show grenade --project demo\nhangtime profile show grenade@1 -p demo --json"
)
@click.argument("reference", metavar="NAME[@REVISION]", type=REFERENCE)
@project_option
@json_option
def show(reference: tuple[str, int | None], project: str, as_json: bool) -> None:
    """Show a profile, with its exact metrics.

    What --json prints can be edited, and saved with `profile save --file`.
    """
    name, revision = reference
    found = connect().get(profile_path(project, name) + (f"/revisions/{revision}" if revision else ""))
    (say_json if as_json else say_profile)(found)


@profile.command("list", examples="hangtime profile list --project demo --kind jump --tag player")
@project_option
@click.option("--kind", metavar="KIND", help="Only `jump`s, or only `projectile`s.")
@click.option("--tag", help="Only those with this tag.")
@click.option("--search", "q", help="Only those with this text in their name, description or tags.")
@json_option
def list_profiles(project: str, as_json: bool, **filters: Any) -> None:
    """List profiles, by name."""
    columns: Columns = {
        **{field: field for field in ("name", "revision", "kind", "unit")},
        "apex_height": lambda each: figure(each["metrics"]["apex_height"]),
        "airtime": lambda each: figure(each["metrics"]["airtime"]),
        "range": lambda each: figure(each["metrics"]["range"]),
        "checks": lambda each: len(each["checks"]),
        "tags": "tags",
    }
    found = list(connect().items(profile_path(project), **filters))
    say_list(found, columns, as_json, "No profile was found. `hangtime profile save` makes one.")


@profile.command(examples="hangtime profile diff grenade --project demo --from 1")
@_name
@project_option
@click.option("--from", "start", type=ORDINAL, help="A revision. Default: the one before --to.")
@click.option("--to", "end", type=ORDINAL, help="A revision. Default: the current one.")
@json_option
def diff(name: str, project: str, start: int | None, end: int | None, as_json: bool) -> None:
    """Compare two revisions: parameters and metrics."""
    found = connect().get(f"{profile_path(project, name)}/diff", **{"from": start, "to": end})
    (say_json if as_json else say_diff)(found)


@profile.command(examples="hangtime profile history grenade --project demo")
@_name
@project_option
@limit_option
@json_option
def history(name: str, project: str, limit: int, as_json: bool) -> None:
    """List a profile's revisions, newest first."""
    columns: Columns = {
        "revision": "revision",
        "saved": lambda each: moment(each["updated_at"]),
        "by": "updated_by",
        "message": "message",
    }
    say_list(connect().newest(f"{profile_path(project, name)}/revisions", limit), columns, as_json, "No revisions.")


@profile.command(examples="hangtime profile revert grenade --project demo --to 1")
@_name
@project_option
@click.option("--to", "revision", type=ORDINAL, required=True, help="The revision to bring back.")
@message_option
@json_option
def revert(name: str, project: str, revision: int, message: str, as_json: bool) -> None:
    """Bring an old revision back, as a new one.

    This also undoes a delete.
    """
    body = {"revision": revision, "message": message}
    saved = connect().send("POST", f"{profile_path(project, name)}/restore", body)
    if as_json:
        say_json(saved)
    else:
        say(f"{name} is at revision {saved['revision']}, with the values of revision {revision}.")


@profile.command(examples="hangtime profile delete symmetric --project demo")
@_name
@project_option
@json_option
def delete(name: str, project: str, as_json: bool) -> None:
    """Delete a profile. Its revisions are kept."""
    api, path = connect(), profile_path(project, name)
    revision = api.get(path)["revision"]
    api.delete(path, if_match(revision))
    if as_json:
        say_json({"name": name, "revision": revision})
    else:
        say(f"Deleted {name}. To bring it back: hangtime profile revert {name} --project {project} --to {revision}")
