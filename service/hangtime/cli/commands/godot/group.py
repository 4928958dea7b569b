"""`hangtime godot`."""

import click

from hangtime.cli.command import Group
from hangtime.cli.commands.godot.confirming import confirm
from hangtime.cli.commands.godot.importing import import_game


@click.group(
    cls=Group,
    commands=[import_game, confirm],
    examples="""
        hangtime godot import my-game --project game
        hangtime godot confirm my-game --project game
    """,
)
def godot() -> None:
    """Import a Godot game as it is, and confirm its routes in the real game."""
