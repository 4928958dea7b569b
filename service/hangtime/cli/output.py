"""Writing to a terminal, a log or a pipe. Nothing is wrapped or cut short, and no text is read as markup.

A command says its reply both ways: `say_json` prints only with --json, and the lines for people only without it.
"""

import io
import json
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import click

Columns = Mapping[str, str | Callable[[Any], object]]  # by header: see `_cell`

# What a terminal would obey rather than show: controls, line separators, and overrides of the text's direction.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_NUMERIC = re.compile(r"[-+]?\d[\d.,e+-]*%?")
_COLOURS = {"pass": "green", "fail": "red", "error": "magenta", "warning": "yellow"}
_WANTS_JSON = "hangtime.wants_json"

json_option = click.option(
    "--json",
    is_flag=True,
    expose_value=False,
    callback=lambda ctx, _, given: ctx.meta.update({_WANTS_JSON: given}),
    help="Print JSON, for scripts.",
)


def wants_json() -> bool:
    return bool(click.get_current_context().meta.get(_WANTS_JSON))


def tolerate_any_console() -> None:
    """A character that the console's encoding lacks comes out as an escape, not as an error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def printable(text: str) -> str:
    return _NOT_TEXT.sub(lambda match: ascii(match[0])[1:-1], text)


def say(text: str = "", *, verdict: str = "", err: bool = False) -> None:
    """One line, which a verdict may lead."""
    lead = click.style(verdict.upper(), fg=_COLOURS.get(verdict), bold=True) + "  " if verdict else ""
    if err or not wants_json():
        click.echo(lead + printable(text), err=err)


def say_always(text: str, *, verdict: str = "") -> None:
    """A line that the JSON does not hold. With --json it goes to stderr."""
    say(text, verdict=verdict, err=wants_json())


def say_json(value: object) -> None:
    """In ASCII, so that it is the same JSON in any encoding."""
    if wants_json():
        click.echo(json.dumps(value, indent=2))


def say_warnings(warnings: Iterable[Mapping[str, str]]) -> None:
    for warning in warnings:
        say(warning["detail"], verdict="warning")


def say_table(headers: Sequence[str], rows: Iterable[Sequence[object]], *, indent: str = "") -> None:
    """Columns of numbers are set to the right."""
    if wants_json():
        return
    from rich.cells import cell_len

    lines = [list(headers), *([printable(shown(cell)) for cell in row] for row in rows)]
    columns = []
    for column in zip(*lines, strict=True):
        width, filled = max(map(cell_len, column)), [cell for cell in column[1:] if cell != "-"]
        numeric = filled and all(map(_NUMERIC.fullmatch, filled))
        gaps = (" " * (width - cell_len(cell)) for cell in column)
        columns.append([gap + cell if numeric else cell + gap for cell, gap in zip(column, gaps, strict=True)])
    heading, *body = (indent + "  ".join(cells).rstrip() for cells in zip(*columns, strict=True))
    click.echo("\n".join([click.style(heading, bold=True), *body]))


def say_list(items: Sequence[Mapping[str, Any]], columns: Columns, empty: str) -> None:
    say_json(items)
    if items:
        say_table(list(columns), ([_cell(item, column) for column in columns.values()] for item in items))
    else:
        say(empty)


def _cell(item: Mapping[str, Any], column: str | Callable[[Any], object]) -> object:
    """A column is a function of the item, or the name of a member. `at` and `created_at` and the like are times."""
    if callable(column):
        return column(item)
    return moment(item[column]) if column.split("_")[-1] == "at" else item[column]


def shown(value: object) -> str:
    """A JSON value, for people."""
    match value:
        case None | "" | []:
            return "-"
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.6g}"
        case list():
            return ("; " if isinstance(value[0], dict) else ", ").join(map(shown, value))
        case dict():
            return ", ".join(f"{name} {shown(each)}" for name, each in value.items()) or "-"
        case _:
            return str(value)


def figure(value: float) -> str:
    """Four decimals, so that points line up, unless the value would be lost in them."""
    return f"{value:.2e}" if 1e-9 < abs(value) < 1e-3 else f"{value:z.4f}"


def moment(timestamp: str | None) -> str | None:
    """To the minute."""
    return timestamp and f"{timestamp[:16].replace('T', ' ')} UTC"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
