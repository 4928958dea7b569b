"""`hangtime audit`."""

from typing import Any

import click

from hangtime.cli.client import connect
from hangtime.cli.command import project_command
from hangtime.cli.options import limit_option
from hangtime.cli.output import Columns, say_list, shown

_LONGEST_DETAILS = 100  # characters; --json has the rest


@project_command(examples="hangtime audit --project demo --action channel.moved")
@click.option("--action", help="Only this, such as profile.saved or channel.moved.")
@click.option("--actor", help="Only by a token with this in its name.")
@click.option("--subject", help="Only to something with this in its name or number.")
@click.option("--since", metavar="TIME", help="Only since, as in 2027-03-01 or 2027-03-01T12:00:00Z.")
@click.option("--until", metavar="TIME", help="Only before.")
@limit_option
def audit(project: str, limit: int, **filters: Any) -> None:
    """List who changed what in a project, newest first."""

    def details(entry: Any) -> str:
        said = shown({name: each for name, each in entry["details"].items() if each not in (None, "", [], {})})
        return said if len(said) <= _LONGEST_DETAILS else said[: _LONGEST_DETAILS - 3] + "..."

    columns: Columns = {
        "when": "at",
        "who": "actor",
        "did": "action",
        "to": "subject",
        "details": details,
    }
    entries = connect(project).items("audit", limit, **filters)
    say_list(entries, columns, "No change was found.")
