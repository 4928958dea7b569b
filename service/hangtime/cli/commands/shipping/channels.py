"""`hangtime channel`."""

from typing import Any

import click

from hangtime.cli.client import connect, given, if_match
from hangtime.cli.command import Group
from hangtime.cli.commands.shipping.views import rollout_of
from hangtime.cli.options import NAME, NUMBER, fps_option, project_option, project_path
from hangtime.cli.output import Columns, json_option, moment, say, say_json, say_list, say_table

_RULES = ("strict", "approvals", "after", "fps")


@click.group(cls=Group, examples="hangtime channel list --project demo")
def channel() -> None:
    """See what each channel serves, and guard it with a policy. `release publish` moves one."""


@channel.command("list", examples="hangtime channel list --project demo")
@project_option
@json_option
def list_channels(project: str) -> None:
    """List the channels, apart from the built-in `draft`."""
    columns: Columns = {
        "channel": "name",
        "release": "release",
        "rollout": rollout_of,
        "moved": lambda each: moment(each["updated_at"]),
        "by": "updated_by",
    }
    channels = list(connect().items(f"{project_path(project)}/channels"))
    say_list(channels, columns, "There is no channel yet. `hangtime release create --channel live` makes one.")


@channel.command(
    examples="""
        hangtime channel policy live --project demo
        hangtime channel policy console --project demo --strict --approvals 1 --after beta --fps 30,60
    """
)
@click.argument("name", type=NAME)
@project_option
@click.option("--strict/--no-strict", default=None, help="Refuse what would otherwise be a warning.")
@click.option("--approvals", type=NUMBER, help="How many people besides its author must approve a release.")
@click.option("--after", type=NAME, help="A channel that must have served a release first.")
@fps_option("The gate tests these in place of the project's.")
@click.option("--unset", type=click.Choice(_RULES), multiple=True, help="Drop this rule.")
@json_option
def policy(name: str, project: str, unset: tuple[str, ...], **changes: Any) -> None:
    """Show a channel's policy, or change the rules that you give. A change needs an admin's token."""
    api, path = connect(), f"{project_path(project)}/channels/{name}/policy"
    current = api.get(path)
    if given(changes) or unset:
        kept = {rule: current[rule] for rule in _RULES if rule not in unset}
        current = api.send("PUT", path, kept | given(changes), if_match(current["revision"]))
    say_json(current)
    say_table(["rule", name], [(rule, current[rule]) for rule in _RULES])


@channel.command(examples="hangtime channel delete beta --project demo")
@click.argument("name", type=NAME)
@project_option
@json_option
def delete(name: str, project: str) -> None:
    """Delete a channel. Games that fetch it keep their saved copy, and its policy and history stay.

    One that has a policy needs an admin's token.
    """
    api, path = connect(), f"{project_path(project)}/channels/{name}"
    last = api.get(path)
    api.delete(path, if_match(last["revision"]))
    say_json(last)
    say(f"Deleted {name}. To bring it back: hangtime release publish {last['release']} --channel {name}")
