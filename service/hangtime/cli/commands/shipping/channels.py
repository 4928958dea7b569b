"""`hangtime channel`."""

from typing import Any

import click

from hangtime.cli.client import connect, given, unchanged
from hangtime.cli.command import ProjectGroup
from hangtime.cli.commands.shipping.views import rollout_of
from hangtime.cli.options import NAME, NUMBER, fps_option, name_argument
from hangtime.cli.output import Columns, say, say_json, say_list, say_table

_RULES = ("strict", "approvals", "after", "fps")


@click.group(cls=ProjectGroup, examples="hangtime channel list --project demo")
def channel() -> None:
    """See what each channel serves, and guard it with a policy. `release publish` moves one."""


@channel.command("list", examples="hangtime channel list --project demo")
def list_channels(project: str) -> None:
    """List the channels, apart from the built-in `draft`."""
    columns: Columns = {
        "channel": "name",
        "release": "release",
        "rollout": rollout_of,
        "moved": "updated_at",
        "by": "updated_by",
    }
    channels = connect(project).items("channels")
    say_list(channels, columns, "There is no channel yet. `hangtime release create --channel live` makes one.")


@channel.command(
    examples="""
        hangtime channel policy live --project demo
        hangtime channel policy console --project demo --strict --approvals 1 --after beta --fps 30,60
    """
)
@name_argument
@click.option("--strict/--no-strict", default=None, help="Refuse what would otherwise be a warning.")
@click.option("--approvals", type=NUMBER, help="How many people besides its author must approve a release.")
@click.option("--after", type=NAME, help="A channel that must have served a release first.")
@fps_option("The gate tests these in place of the project's.")
@click.option("--unset", type=click.Choice(_RULES), multiple=True, help="Drop this rule.")
def policy(name: str, project: str, unset: tuple[str, ...], **changes: Any) -> None:
    """Show a channel's policy, or change the rules that you give. A change needs an admin's token."""
    api, path = connect(project), f"channels/{name}/policy"
    current = api.get(path)
    if given(changes) or unset:
        kept = {rule: current[rule] for rule in _RULES if rule not in unset}
        current = api.send("PUT", path, kept | given(changes), unchanged(current))
    say_json(current)
    say_table(["rule", name], [(rule, current[rule]) for rule in _RULES])


@channel.command(examples="hangtime channel delete beta --project demo")
@name_argument
def delete(name: str, project: str) -> None:
    """Delete a channel. Games that fetch it keep their saved copy, and its policy and history stay.

    One that has a policy needs an admin's token.
    """
    last = connect(project).delete_current(f"channels/{name}")
    say_json(last)
    say(f"Deleted {name}. To bring it back: hangtime release publish {last['release']} --channel {name}")
