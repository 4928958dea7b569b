"""`hangtime capture`."""

from pathlib import Path
from typing import Any

import click

from hangtime.cli.client import connect
from hangtime.cli.command import Group
from hangtime.cli.files import encoding_option
from hangtime.cli.options import INPUT_FILE, NAME, project_option, project_path
from hangtime.cli.output import Columns, counted, json_option, moment, say, say_json, say_list
from hangtime.limits import CAPTURE_BYTES


@click.group(
    cls=Group,
    examples="""
        hangtime capture upload boss-fight frames.csv --project demo
        hangtime report run --project demo --capture boss-fight
    """,
)
def capture() -> None:
    """Upload real frame times, for reports to launch from."""


@capture.command(examples="hangtime capture upload boss-fight frames.csv --project demo --unit ms")
@click.argument("name", type=NAME)
@click.argument("source", metavar="FILE", type=INPUT_FILE)
@project_option
@click.option("--application", help="Which one to use, when the file has several.")
@click.option("--unit", metavar="UNIT", help="Of the frame times, when the file leaves it in doubt: ms, s or us.")
@encoding_option
@json_option
def upload(name: str, source: Path, project: str, **query: Any) -> None:
    """Upload a file of frame times.

    FILE is from PresentMon, FrameView, MangoHud or Unreal's CSV profiler, or is a plain column of times. It replaces
    any capture called NAME.
    """
    saved = connect().upload("PUT", f"{project_path(project)}/captures/{name}", source, CAPTURE_BYTES, **query)
    say_json(saved)
    of = f" of {saved['application']}" if saved["application"] else ""
    frames = f"{counted(saved['frames'], 'frame')}{of}, at a mean of {saved['mean_fps']:.1f} fps"
    generated = f", and {counted(saved['generated'], 'generated frame')} left out" if saved.get("generated") else ""
    say(f"Saved {name}: {frames}; {saved['skipped']:,} skipped{generated}.")


@capture.command("list", examples="hangtime capture list --project demo")
@project_option
@json_option
def list_captures(project: str) -> None:
    """List captures."""
    columns: Columns = {
        **{field: field for field in ("name", "frames", "skipped")},
        "mean fps": lambda each: f"{each['mean_fps']:.1f}",
        "uploaded": lambda each: moment(each["created_at"]),
        "application": "application",
    }
    found = list(connect().items(f"{project_path(project)}/captures"))
    say_list(found, columns, "There is no capture yet. `hangtime capture upload` adds one.")
