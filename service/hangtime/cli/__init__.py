"""The `hangtime` command."""

import click

from hangtime.cli.serve import serve


@click.group()
def main() -> None:
    """Tune jumps and projectiles."""


main.add_command(serve)
