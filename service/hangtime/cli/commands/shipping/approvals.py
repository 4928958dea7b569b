"""The commands of `hangtime release` for a channel whose policy asks for approvals."""

import click

from hangtime.cli.client import connect
from hangtime.cli.command import Command
from hangtime.cli.commands.shipping.views import say_release_details
from hangtime.cli.options import NAME, ORDINAL, project_option, project_path
from hangtime.cli.output import Columns, counted, json_option, say, say_json, say_list, wants_json

_number = click.argument("number", metavar="ID", type=ORDINAL)
_channel = click.option("--channel", type=NAME, required=True, help="The channel that it is for, such as live.")


def _requests(project: str, channel: str) -> str:
    return f"{project_path(project)}/channels/{channel}/approval-requests"


@click.command(cls=Command, examples="hangtime release waiting --project demo --channel live")
@project_option
@_channel
@json_option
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
    say_list(list(connect().items(_requests(project, channel))), columns, f"Nothing waits for {channel}.")


@click.command(cls=Command, examples="hangtime release approve ID --project demo")
@_number
@project_option
@json_option
def approve(number: int, project: str) -> None:
    """Approve someone else's release, by its number, for a channel whose policy asks for that."""
    api, path = connect(), f"{project_path(project)}/releases/{number}"
    approved = api.send("POST", f"{path}/approvals", {})
    say_json(approved)
    if not wants_json():
        say_release_details(api.get(path), verbose=False)
    say(f"Release {number} has {counted(len(approved['approvals']), 'approval')}. `release publish` ships it.")


@click.command(cls=Command, examples="hangtime release withdraw ID --project demo --channel live")
@_number
@project_option
@_channel
@json_option
def withdraw(number: int, project: str, channel: str) -> None:
    """Stop asking for a release to be approved."""
    connect().delete(f"{_requests(project, channel)}/{number}")
    say_json({"release": number, "channel": channel})
    say(f"Release {number} no longer waits for {channel}.")
