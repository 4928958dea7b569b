"""What both commands take, and how they start the game."""

import tempfile
from pathlib import Path

import click

from hangtime.cli.godot.copies import copied
from hangtime.cli.godot.running import Godot
from hangtime.cli.options import all_of
from hangtime.cli.progress import working

game_argument = click.argument("path", type=click.Path(exists=True, path_type=Path))
godot_options = all_of(
    click.option("--godot", "program", metavar="FILE", envvar="GODOT", show_envvar=True, help="Default: on the PATH."),
    click.option(
        "--timeout",
        type=click.IntRange(1, 86_400),
        metavar="SECONDS",
        default=60,
        help="The longest that one run of a scene may take. Default: 60.",
    ),
)


def started(path: Path, program: str | None, timeout: int) -> Godot:
    """On a copy, which goes when the command ends."""
    ctx = click.get_current_context()
    scratch = ctx.with_resource(tempfile.TemporaryDirectory(prefix="hangtime-", ignore_cleanup_errors=True))
    with working("Copying the game"):
        godot = Godot(copied(path, program, Path(scratch), timeout))
    ctx.call_on_close(godot.stop)
    return godot
