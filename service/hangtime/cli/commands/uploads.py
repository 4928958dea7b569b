"""`hangtime capture` and `hangtime trace`: the two kinds of uploaded file."""

from pathlib import Path
from typing import Any

import click

from hangtime.cli.client import Api, connect
from hangtime.cli.command import ProjectGroup
from hangtime.cli.files import encoding_option
from hangtime.cli.options import INPUT_FILE, all_of, name_argument
from hangtime.cli.output import Columns, counted, say, say_json, say_list
from hangtime.limits import CAPTURE_BYTES, TRACE_BYTES

_MOST_BYTES = {"capture": CAPTURE_BYTES, "trace": TRACE_BYTES}

_upload_options = all_of(name_argument, click.argument("source", metavar="FILE", type=INPUT_FILE), encoding_option)
y_option = click.option(
    "--y", type=click.Choice(["up", "down"]), help="Which way y points. Default: away from the way things fall."
)


def upload(api: Api, noun: str, name: str, source: Path, **query: Any) -> Any:
    return api.upload("PUT", f"{noun}s/{name}", source, _MOST_BYTES[noun], **query)


def _add_list(group: click.Group, counts: tuple[str, ...], last_column: str) -> None:
    noun = group.name

    @group.command("list", help=f"List {noun}s.", examples=f"hangtime {noun} list --project demo")
    def list_uploads(project: str) -> None:
        columns: Columns = {
            **{field: field for field in ("name", *counts)},
            "mean fps": lambda each: f"{each['mean_fps']:.1f}",
            "uploaded": "created_at",
            last_column: last_column,
        }
        found = connect(project).items(f"{noun}s")
        say_list(found, columns, f"There is no {noun} yet. `hangtime {noun} upload` adds one.")


@click.group(
    cls=ProjectGroup,
    examples="""
        hangtime capture upload boss-fight frames.csv --project demo
        hangtime report run --project demo --capture boss-fight
    """,
)
def capture() -> None:
    """Upload real frame times, for reports to launch from."""


@capture.command("upload", examples="hangtime capture upload boss-fight frames.csv --project demo --unit ms")
@_upload_options
@click.option("--application", help="Which one to use, when the file has several.")
@click.option("--unit", metavar="UNIT", help="Of the frame times, when the file leaves it in doubt: ms, s or us.")
def upload_capture(project: str, **options: Any) -> None:
    """Upload a file of frame times.

    FILE is from PresentMon, FrameView, MangoHud or Unreal's CSV profiler, or is a plain column of times. It replaces
    any capture called NAME.
    """
    saved = upload(connect(project), "capture", **options)
    say_json(saved)
    of = f" of {saved['application']}" if saved["application"] else ""
    frames = f"{counted(saved['frames'], 'frame')}{of}, at a mean of {saved['mean_fps']:.1f} fps"
    generated = f", and {counted(saved['generated'], 'generated frame')} left out" if saved.get("generated") else ""
    say(f"Saved {options['name']}: {frames}; {saved['skipped']:,} skipped{generated}.")


_add_list(capture, ("frames", "skipped"), "application")


@click.group(cls=ProjectGroup, examples="hangtime trace upload nightly play-45.csv --project demo")
def trace() -> None:
    """Store traces of play, for `fit` and `verify`."""


@trace.command("upload", examples="hangtime trace upload nightly play-144.csv --project demo")
@_upload_options
@y_option
def upload_trace(project: str, **options: Any) -> None:
    """Upload a trace of play.

    FILE is CSV or JSON, with a row a frame: `t` or `dt`, `x`, `y`, and if known `jump` and `move`. It replaces any
    trace called NAME.
    """
    saved = upload(connect(project), "trace", **options)
    say_json(saved)
    frames = f"{counted(saved['frames'], 'frame')} at a mean of {saved['mean_fps']:.1f} fps"
    say(f"Saved {options['name']}: {frames}, with y {saved['y']}. Its columns are {', '.join(saved['columns'])}.")


_add_list(trace, ("frames",), "columns")


@trace.command(
    json=False,
    examples="hangtime trace upload spare play-45.csv --project demo\nhangtime trace delete spare --project demo",
)
@name_argument
def delete(name: str, project: str) -> None:
    """Delete a trace."""
    connect(project).delete(f"traces/{name}")
    say(f"Deleted {name}.")
