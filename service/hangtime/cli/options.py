"""Options and value types that several commands share. They only parse: the API judges what is in range."""

import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from hangtime import names
from hangtime.errors import Invalid
from hangtime.formats.encodings import known_encoding
from hangtime.limits import LARGEST_NUMBER

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

_DECIMAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)
_RANGE = re.compile(r"(?P<from>[\d.]+)-(?P<to>[\d.]+)(:(?P<step>.*))?")


class _Parsed(click.ParamType):  # type: ignore[type-arg]
    def __init__(self, name: str, parse: Callable[[str], Any]) -> None:
        self.name, self._parse = name, parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except Invalid as error:
            self.fail(error.detail, param, ctx)


def _number(text: str) -> float:
    """Kept as it was written: 12 stays whole."""
    if not _DECIMAL.fullmatch(text.strip()):
        raise Invalid(f"{text!r} is not a number. Write it as in 9.81 or 1800, with no comma or unit.")
    if math.isinf(value := float(text)):
        raise Invalid(f"{text} is too large. The limit on any number is {LARGEST_NUMBER:g}.")
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _numbers(text: str, fields: str) -> dict[str, float]:
    if len(parts := re.split(r"\s*,\s*|\s+", text.strip())) != len(fields):
        raise Invalid(f"Expected {len(fields)} numbers, as {','.join(fields.upper())}, not {text!r}.")
    return dict(zip(fields, map(_number, parts), strict=True))


def _rates(text: str) -> list[float] | dict[str, float]:
    if bounds := _RANGE.fullmatch(text.strip()):
        return {name: _number(each) for name, each in bounds.groupdict().items() if each is not None}
    return [_number(each) for each in re.split(r"\s*,\s*|\s+", text.strip())]  # PowerShell turns commas into spaces


def _pairs(text: str, *, as_written: bool = False, read: Callable[[str], Any] = _number) -> dict[str, Any]:
    pairs = [each.partition("=") for each in re.split(r"\s*,\s*|\s+", text.strip())]
    if not all(equals for _, equals, _ in pairs):
        raise Invalid(f"Expected NAME=NUMBER, or several with commas between, not {text!r}.")
    return {(name if as_written else field_name(name)): read(value) for name, _, value in pairs}


def field_name(typed: str) -> str:
    """`gravity-up` will do for `gravity_up`, but the name of a game's own value may hold a hyphen."""
    return typed if "values." in typed else typed.replace("-", "_")


def _changes(text: str) -> tuple[str, dict[str, float | str]]:
    """A word is for a parameter that is a choice, such as `steering`, or that is true or false."""

    def read(value: str) -> float | str:
        return {"true": True, "false": False}.get(value.lower(), value) if value.isidentifier() else _number(value)

    profile, colon, pairs = text.partition(":")
    if not colon:
        raise Invalid(f"Expected PROFILE:NAME=NUMBER, as in hero:max_fall_speed=18, not {text!r}.")
    return names.canonical(profile), _pairs(pairs, read=read)


def _ordinal(text: str) -> int:
    """Of a revision, a release or a report."""
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise Invalid(f"Expected a whole number from 1 up, not {text!r}.")
    return int(text)


def _reference(text: str) -> tuple[str, int | None]:
    name, at, revision = text.partition("@")
    return names.canonical(name), _ordinal(revision) if at else None


def _output_file(text: str) -> Path:
    """Judged before any work is done for it."""
    path = Path(text)
    if path.is_dir():
        raise Invalid(f"{text!r} is a folder. Name a file.")
    if not path.parent.is_dir():
        raise Invalid(f"There is no folder {path.parent}. Make it first.")
    return path


NAME = _Parsed("name", names.canonical)
REFERENCE = _Parsed("name[@revision]", _reference)
NUMBER = _Parsed("number", _number)
PLACE = _Parsed("x,y", lambda text: _numbers(text, "xy"))
RECTANGLE = _Parsed("x,y,w,h", lambda text: _numbers(text, "xywh"))
RATES = _Parsed("rates", _rates)
PAIRS = _Parsed("name=number,...", _pairs)
VALUES = _Parsed("name=number,...", lambda text: _pairs(text, as_written=True))
CHANGES = _Parsed("profile:name=number,...", _changes)
JITTER = _Parsed("sd|name=number,...", lambda text: _pairs(text) if "=" in text else {"sd": _number(text)})
ENCODING = _Parsed("encoding", known_encoding)
ORDINAL = _Parsed("n", _ordinal)
INPUT_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
OUTPUT_FILE = _Parsed("file", _output_file)
_PROJECT: dict[str, Any] = {"type": NAME, "envvar": "HANGTIME_PROJECT", "show_envvar": True}


def all_of(*decorators: Decorator) -> Decorator:
    """As if each were written above the command, in this order."""

    def apply(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def _require_project(ctx: click.Context, _: click.Parameter, project: str | None) -> str | None:
    if project is None and not ctx.resilient_parsing:
        ctx.fail("Name a project, with --project or HANGTIME_PROJECT. `hangtime project list` shows them.")
    return project


def optional_project(help: str) -> Decorator:
    return click.option("-p", "--project", help=help, **_PROJECT)


def revision_path(path: str, revision: int | None) -> str:
    """Of one revision of the profile or level at `path`, or else of its current one."""
    return f"{path}/revisions/{revision}" if revision else path


def stored_in(project: str | None, reference: tuple[str, int | None]) -> str:
    """As a physics route names a profile or a level: `demo/hero@7`."""
    if not project:
        raise click.UsageError(f"Say which project holds `{reference[0]}`, with --project or HANGTIME_PROJECT.")
    return f"{project}/{'@'.join(str(part) for part in reference if part)}"


def fps_option(default: str) -> Decorator:
    help = f"Frame rates: a list, as in 30,60,144, or a range with an optional step, as in 30-240:10. {default}"
    return click.option("--fps", type=RATES, help=help)


project_option = click.Option(
    ["-p", "--project"], help="The project to work in.", callback=_require_project, **_PROJECT
)
limit_option = click.option("--limit", type=ORDINAL, default=20, show_default=True, help="The most to list.")
dry_run_option = click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
name_argument = click.argument("name", type=NAME)
message_option = click.option("-m", "--message", default="", help="Why, for the history.")
jitter_option = click.option(
    "--jitter",
    type=JITTER,
    help="Also fly on seeded uneven frames. Give their standard deviation as a share of a frame, such as 0.1, or "
    "settings, such as sd=0.2,seed=7. The others are spike_chance, spike_ms and trials.",
)
