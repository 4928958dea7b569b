"""`hangtime trace`."""

from pathlib import Path
from typing import Any

import click

from hangtime.cli.client import connect
from hangtime.cli.command import Group
from hangtime.cli.files import encoding_option
from hangtime.cli.options import INPUT_FILE, NAME, all_of, project_option, project_path
from hangtime.cli.output import Columns, counted, json_option, moment, say, say_json, say_list
from hangtime.limits import TRACE_BYTES

reading_options = all_of(
    click.option(
        "--y", type=click.Choice(["up", "down"]), help="Which way y points. Default: away from the way things fall."
    ),
    encoding_option,
)


def trace_path(project: str, name: str = "") -> str:
    return f"{project_path(project)}/traces/{name}".rstrip("/")


@click.group(cls=Group, examples="hangtime trace upload nightly play-45.csv --project demo")
def trace() -> None:
    """Store traces of play, for `fit` and `verify`."""


@trace.command(examples="hangtime trace upload nightly play-144.csv --project demo")
@click.argument("name", type=NAME)
@click.argument("source", metavar="FILE", type=INPUT_FILE)
@project_option
@reading_options
@json_option
def upload(name: str, source: Path, project: str, **query: Any) -> None:
    """Upload a trace of play.

    FILE is CSV or JSON, with a row a frame: `t` or `dt`, `x`, `y`, and if known `jump` and `move`. It replaces any
    trace called NAME.
    """
    saved = connect().upload("PUT", trace_path(project, name), source, TRACE_BYTES, **query)
    say_json(saved)
    frames = f"{counted(saved['frames'], 'frame')} at a mean of {saved['mean_fps']:.1f} fps"
    say(f"Saved {name}: {frames}, with y {saved['y']}. Its columns are {', '.join(saved['columns'])}.")


@trace.command("list", examples="hangtime trace list --project demo")
@project_option
@json_option
def list_traces(project: str) -> None:
    """List traces."""
    columns: Columns = {
        **{field: field for field in ("name", "frames")},
        "mean fps": lambda each: f"{each['mean_fps']:.1f}",
        "uploaded": lambda each: moment(each["created_at"]),
        "columns": "columns",
    }
    found = list(connect().items(trace_path(project)))
    say_list(found, columns, "There is no trace yet. `hangtime trace upload` adds one.")


@trace.command(
    examples="hangtime trace upload spare play-45.csv --project demo\nhangtime trace delete spare --project demo"
)
@click.argument("name", type=NAME)
@project_option
def delete(name: str, project: str) -> None:
    """Delete a trace."""
    connect().delete(trace_path(project, name))
    say(f"Deleted {name}.")
