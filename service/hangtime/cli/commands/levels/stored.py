"""Listing, showing, saving and deleting levels."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from hangtime.cli.client import OVERWRITE, connect
from hangtime.cli.command import project_command
from hangtime.cli.commands.profiles.save import require_seen
from hangtime.cli.files import encoding_option, read_json
from hangtime.cli.options import INPUT_FILE, REFERENCE, message_option, name_argument, revision_path
from hangtime.cli.output import Columns, counted, moment, say, say_json, say_list, say_table, shown
from hangtime.limits import LEVEL_FILE_BYTES

GIVE_ONE_LEVEL = "Give one level, as `level show --json` prints it. For an editor's file, use `hangtime level import`."


@project_command("list", examples="hangtime level list --project demo")
def list_levels(project: str) -> None:
    """List levels, by name."""
    columns: Columns = {
        **{field: field for field in ("name", "revision", "profiles")},
        "shapes": "shape_count",
        "goals": "goal_count",
        "saved": "updated_at",
        "by": "updated_by",
    }
    say_list(connect(project).items("levels"), columns, "There is no level. `hangtime level import` brings them in.")


@project_command(examples="hangtime level show tunnel --project demo\nhangtime level show tunnel@1 -p demo --json")
@click.argument("reference", metavar="NAME[@REVISION]", type=REFERENCE)
def show(reference: tuple[str, int | None], project: str) -> None:
    """Show a level, with its goals.

    What --json prints can be edited, and saved with `level save --file`.
    """
    name, revision = reference
    found = connect(project).get(revision_path(f"levels/{name}", revision))
    say_json(found)
    _say_level(found)


@project_command(examples='hangtime level save grotto --project demo --file cave.json -m "Blocked out"')
@name_argument
@click.option("--file", type=INPUT_FILE, required=True, help="The whole level, as `level show --json` prints it.")
@encoding_option
@click.option("--overwrite", is_flag=True, help="Save whatever revision the level is at.")
@message_option
def save(name: str, project: str, file: Path, encoding: str | None, overwrite: bool, message: str) -> None:
    """Create a level from JSON, or replace it.

    It is refused if someone has saved since the revision that the file came from.
    """
    document = read_json(file, LEVEL_FILE_BYTES, GIVE_ONE_LEVEL, encoding)
    api, path = connect(project), f"levels/{name}"
    current = api.find(path)
    mend = "Look at it with `hangtime level show`; to replace it, add --overwrite."
    expected = OVERWRITE if overwrite else require_seen(api, path, current, None, document, mend)
    saved = api.send("PUT", path, document | {"message": message}, expected)
    say_json(saved)
    if current and saved["revision"] == current["revision"]:
        say(f"Nothing changed: {name} is still at revision {saved['revision']}.")
    else:
        say(f"Saved {name}@{saved['revision']}.")


@project_command(examples="hangtime level delete grotto --project demo")
@name_argument
def delete(name: str, project: str) -> None:
    """Delete a level. Its revisions are kept."""
    revision = connect(project).delete_current(f"levels/{name}")["revision"]
    say_json({"name": name, "revision": revision})
    say(f"Deleted {name}. It can still be read: hangtime level show {name}@{revision} --project {project} --json")


def _say_level(level: Mapping[str, Any]) -> None:
    say(f"{level['name']}@{level['revision']}, saved by {level['updated_by']} at {moment(level['updated_at'])}")
    if level["description"]:
        say(level["description"])
    body, start = level["body"], level["start"]
    corners = f" with a radius of {body['radius']:g}" if body.get("radius") else ""
    say(f"Played by: {shown(level['profiles'] or 'nobody yet')}")
    say(f"Body: {body['w']:g} by {body['h']:g}{corners}, starting at ({start['x']:g}, {start['y']:g})")
    for part in ("boxes", "polygons"):
        if types := Counter(shape.get("type", "solid") for shape in level.get(part, ())):
            say(f"{part.title()}: {shown(dict(types))}")
    say(f"Also: {shown([counted(len(level.get(f'{noun}s', ())), noun) for noun in ('mover', 'spring', 'link')])}")
    for part in ("collisions", "slide"):
        if part in level:
            say(f"{part.title()}: {shown(level[part])}")
    if ladders := level.get("ladders"):
        say(f"Ladders: {len(ladders)}")
    if level["goals"]:
        rows = ([goal["name"], *(goal[side] for side in "xywh"), _demand(goal)] for goal in level["goals"])
        say_table(["goal", "x", "y", "w", "h", "must be reached by"], rows)


def _demand(goal: Mapping[str, Any]) -> str:
    if goal.get("optional"):
        return "(optional)"
    return f"only {shown(goal['only'] or 'nobody')}" if "only" in goal else "every profile"
