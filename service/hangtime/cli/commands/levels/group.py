"""`hangtime level`."""

import click

from hangtime.cli.command import Group
from hangtime.cli.commands.levels.authoring import goal, link, mover
from hangtime.cli.commands.levels.importing import import_levels
from hangtime.cli.commands.levels.playing import routes
from hangtime.cli.commands.levels.stored import delete, list_levels, save, show


@click.group(
    cls=Group,
    commands=[import_levels, save, goal, link, mover, show, routes, list_levels, delete],
    examples="""
        hangtime level import cave.txt --project demo --name tunnel
        hangtime level list --project demo
    """,
)
def level() -> None:
    """Import, show and play the levels that a tuning must not break."""
