"""`hangtime project`."""

from collections.abc import Mapping
from typing import Any

import click

from hangtime.cli.client import connect, given, unchanged
from hangtime.cli.command import Group
from hangtime.cli.flight_options import changed_loop, loop_in, loop_in_words, loop_options
from hangtime.cli.options import NUMBER, all_of, fps_option, name_argument
from hangtime.cli.output import Columns, say, say_json, say_list, shown


@click.group(
    cls=Group,
    examples="""
        hangtime project create platformer --engine godot_character
        hangtime project list
    """,
)
def project() -> None:
    """Create projects, and set their loop and frame rates."""


_settings = all_of(
    click.option("--title", help="What people call the game."),
    fps_option("Reports and the release gate test these."),
    click.option("--tolerance-percent", type=NUMBER, help="How far a report lets a metric vary, or miss its target."),
    click.option("--min-slack", type=NUMBER, help="Seconds. A goal with less counts as not reached. Default: 0.05."),
    click.option("--unit", help="For a profile that is saved with none, such as px. Default: m."),
    loop_options,
)


def _settings_in(options: Mapping[str, Any]) -> dict[str, Any]:
    names = ("title", "fps", "tolerance_percent", "min_slack", "unit")
    return given({name: options[name] for name in names} | {"loop": loop_in(options)})


@project.command(examples='hangtime project create shooter --title "Shooter" --engine unity_3d --fps 30,60,144')
@name_argument
@_settings
def create(name: str, **options: Any) -> None:
    """Create a project. This needs an admin's token."""
    _say_project(connect(name).send("PUT", "", _settings_in(options), unchanged(None)), "Created")


@project.command("set", examples="hangtime project set demo --fps 30,60,144 --tolerance-percent 8")
@name_argument
@_settings
def set_settings(name: str, **options: Any) -> None:
    """Change the settings that you name, and keep the rest.

    --engine starts the loop afresh. Other loop options change the loop that is there.
    """
    if not (changes := _settings_in(options)):
        raise click.UsageError("Name a setting to change, such as --fps or --engine.")
    api = connect(name)
    current = api.get("")
    settings = current | changes | {"loop": changed_loop(current["loop"], changes.get("loop", {}))}
    _say_project(api.send("PUT", "", settings, unchanged(current)), "Saved")


@project.command(examples="hangtime project show demo")
@name_argument
def show(name: str) -> None:
    """Show a project's settings."""
    _say_project(connect(name).get(""))


@project.command("list", examples="hangtime project list")
def list_projects() -> None:
    """List the projects that your token can see."""
    columns: Columns = {"name": "name", "engine": lambda each: each["resolved"]["loop"]["engine"], "title": "title"}
    empty = "There is no project yet. Make one with `hangtime project create NAME`."
    say_list(connect().items("/v1/projects"), columns, empty)


def _say_project(found: Mapping[str, Any], done: str = "") -> None:
    say_json(found)
    title = f" ({found['title']})" if found["title"] else ""
    say(f"{done} project {found['name']}{title}." if done else f"{found['name']}{title}")
    say(f"Loop: {loop_in_words(found['resolved']['loop'])}")
    say(f"Frame rates: {shown(found['fps'])}")
    say(f"Default unit: {found['unit']}")
    say(f"Tolerance: {found['tolerance_percent']:g}%")
    say(f"Least slack: {found['min_slack']:g} s")
