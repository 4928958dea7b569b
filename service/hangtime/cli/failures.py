"""How a command ends badly: every error is one line on stderr, and exit code 2."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click
from click.exceptions import Exit, NoArgsIsHelpError

from hangtime.cli.output import printable
from hangtime.errors import Refusal

FAILED_CHECK = 1
OTHER_ERROR = 2


@contextmanager
def one_line_failures() -> Iterator[None]:
    try:
        yield
    except (Exit, NoArgsIsHelpError):
        raise
    except (Exception, KeyboardInterrupt) as error:
        with suppress(OSError):  # stderr may be the very pipe that closed
            click.echo(f"hangtime: {printable(' '.join(_explain(error).split()))}", err=True)
        _drop_unwritable_output()
        raise Exit(OTHER_ERROR) from error


def _explain(error: BaseException) -> str:
    match error:
        case Refusal():
            return error.detail
        case click.UsageError(ctx=click.Context() as ctx):
            return f"{error.format_message()} See `{ctx.command_path} --help`."
        case click.ClickException():
            return error.format_message()
        case KeyboardInterrupt() | click.Abort():
            return "Interrupted. A change that had reached the server may still have been made."
        case BrokenPipeError():
            return "The output's reader closed the pipe, so not all of the output was written."
        case OSError(strerror=str(reason)):
            return f"{error.filename}: {reason}." if error.filename else f"{reason}."
        case UnicodeError():
            return f"Some text is not valid Unicode ({error}). Check the arguments, and the terminal's encoding."
        case _:
            return f"Unexpected {type(error).__name__}: {error}. Please report it, with the command that you ran."


def _drop_unwritable_output() -> None:
    """Python flushes once more as it exits, and would complain of a closed pipe or a full disk in its own words."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
