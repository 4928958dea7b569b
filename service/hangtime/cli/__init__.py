"""The `hangtime` command. A command's module is imported only when it is needed, to keep starts quick."""

from importlib import import_module
from typing import Any

import click

from hangtime import __version__
from hangtime.cli.command import Group
from hangtime.cli.failures import one_line_failures
from hangtime.cli.output import tolerate_any_console
from hangtime.errors import did_you_mean

# In the order that --help lists them: each name's module and attribute.
COMMANDS = {
    "drift": ("drift", "drift"),
    "check": ("check", "check"),
    "replay": ("levels.playing", "replay"),
    "serve": ("operating.serve", "serve"),
    "worker": ("operating.serve", "worker"),
    "project": ("projects", "project"),
    "profile": ("profiles.group", "profile"),
    "mend": ("mend", "mend"),
    "adjust": ("batches", "adjust"),
    "undo": ("batches", "undo"),
    "level": ("levels.group", "level"),
    "godot": ("godot.group", "godot"),
    "report": ("reports", "report"),
    "capture": ("uploads", "capture"),
    "trace": ("uploads", "trace"),
    "fit": ("fitting", "fit"),
    "verify": ("fitting", "verify"),
    "release": ("shipping.releases", "release"),
    "channel": ("shipping.channels", "channel"),
    "pull": ("pull", "pull"),
    "import": ("transfer", "import_file"),
    "export": ("transfer", "export"),
    "job": ("jobs", "job"),
    "token": ("operating.tokens", "token"),
    "audit": ("operating.audit", "audit"),
    "backup": ("operating.backup", "backup"),
    "restore": ("operating.backup", "restore"),
}


class _Root(Group):
    def main(self, *args: Any, **options: Any) -> Any:
        tolerate_any_console()
        options["windows_expand_args"] = False  # or `--notes "*"` would become a list of files
        return super().main(*args, **options)

    def make_context(self, *args: Any, **options: Any) -> click.Context:
        with one_line_failures():
            return super().make_context(*args, **options)

    def invoke(self, ctx: click.Context) -> Any:
        with one_line_failures():
            return super().invoke(ctx)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"There is no command `{cmd_name}`. {self._suggestion(ctx, cmd_name)}")
        module, attribute = COMMANDS[cmd_name]
        found: click.Command = getattr(import_module(f"{__name__}.commands.{module}"), attribute)
        return found

    def _suggestion(self, ctx: click.Context, word: str) -> str:
        """`hangtime rollback` is a fair guess at `hangtime release rollback`."""
        groups = [name for name in COMMANDS if word in getattr(self.get_command(ctx, name), "commands", ())]
        if groups:
            return f"Did you mean {' or '.join(f'`{group} {word}`' for group in groups)}?"
        return did_you_mean(word, COMMANDS)


@click.group(
    "hangtime",
    cls=_Root,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    examples="""
        hangtime drift --v0 12 --gravity-up 30 --gravity-down 55 --fps 30,60,144
        hangtime profile list --project demo
        hangtime report run --project demo --junit drift.xml
    """,
)
@click.version_option(__version__, message="hangtime %(version)s")
def main() -> None:
    """Tune jumps and projectiles, see what real game loops do with them, and ship them safely.

    `drift` and `check` need no server. The other daily commands call the one at HANGTIME_URL with HANGTIME_TOKEN: by
    default, the local server and its saved token.

    The exit code is 0 for a pass, 1 for a failed check and 2 for any other error.
    """
