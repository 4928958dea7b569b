"""The commands of `hangtime release` for a channel whose policy asks for approvals."""

import click

from hangtime.cli.client import connect
from hangtime.cli.command import project_command
from hangtime.cli.commands.shipping.views import say_release_details
from hangtime.cli.options import NAME, ORDINAL
from hangtime.cli.output import Columns, counted, say, say_json, say_list, wants_json

_number = click.argument("number", metavar="ID", type=ORDINAL)
_channel = click.option("--channel", type=NAME, required=True, help="The channel that it is for, such as live.")


@project_command(examples="hangtime release waiting --project demo --channel live")
@_channel
def waiting(project: str, channel: str) -> None:
    """List the releases that wait for approval, with their notes and any reason to override the gate."""
    columns: Columns = {
        "release": lambda each: each["release"]["number"],
        "asked by": "created_by",
        "approvals": lambda each: len(each["release"]["approvals"]),
        "percent": "percent",
        "reason": "force_reason",
        "notes": lambda each: each["release"]["notes"],
    }
    say_list(connect(project).items(f"channels/{channel}/approval-requests"), columns, f"Nothing waits for {channel}.")


@project_command(examples="hangtime release approve ID --project demo")
@_number
def approve(number: int, project: str) -> None:
    """Approve someone else's release, by its number, for a channel whose policy asks for that."""
    api, path = connect(project), f"releases/{number}"
    approved = api.send("POST", f"{path}/approvals", {})
    say_json(approved)
    if not wants_json():
        say_release_details(api.get(path), verbose=False)
    say(f"Release {number} has {counted(len(approved['approvals']), 'approval')}. `release publish` ships it.")


@project_command(examples="hangtime release withdraw ID --project demo --channel live")
@_number
@_channel
def withdraw(number: int, project: str, channel: str) -> None:
    """Stop asking for a release to be approved."""
    connect(project).delete(f"channels/{channel}/approval-requests/{number}")
    say_json({"release": number, "channel": channel})
    say(f"Release {number} no longer waits for {channel}.")
