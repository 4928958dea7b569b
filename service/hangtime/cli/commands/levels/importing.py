"""`hangtime level import`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from hangtime.cli.client import connect, problem_of
from hangtime.cli.command import project_command
from hangtime.cli.commands.levels.asking import QUESTIONS, answered, as_flags, as_query, say_undecided
from hangtime.cli.commands.levels.packing import packed
from hangtime.cli.files import encoding_option
from hangtime.cli.options import INPUT_FILE, NAME, NUMBER
from hangtime.cli.output import counted, say, say_json, say_table, shown
from hangtime.errors import Refusal, first_few
from hangtime.limits import LEVEL_FILE_BYTES

_MOST_NAMES = 60  # of each kind, in a dry run's table


@project_command(
    "import",
    short_help="Import levels from LDtk, Tiled, Godot or text grids.",
    examples="""
        hangtime level import cave.txt --project demo --dry-run
        hangtime level import cave.txt --project demo --scale 2 --body 0.4,0.9
    """,
)
@click.argument("files", nargs=-1, required=True, type=INPUT_FILE)
@click.option("--dry-run", is_flag=True, help="Show what the files hold and would make, and change nothing.")
@click.option("--solid", metavar="NAMES", help="Such as Walls,Ground/collides,art:10-19. Then nothing is guessed.")
@click.option("--one-way", metavar="NAMES", help="What can be jumped through from below.")
@click.option("--hazard", metavar="NAMES", help="What kills.")
@click.option("--ladder", metavar="NAMES", help="What can be climbed.")
@click.option("--springs", metavar="NAMES", help="What launches the player.")
@click.option("--movers", metavar="NAMES", help="What moves. It is solid, unless it is in --one-way or --hazard too.")
@click.option("--start", metavar="NAMES", help="Where the player starts.")
@click.option("--goals", metavar="NAMES", help="What becomes a goal.")
@click.option("--ignore", metavar="NAMES", help="What to leave out.")
@click.option("--add", is_flag=True, default=None, help="Add these names to each level's own lists, and replace none.")
@click.option("--join/--no-join", default=None, help="Make one level of rooms that touch, or that a door leads to.")
@click.option("--profiles", metavar="NAMES", help="The jumps that play. Default: the only one, or those tagged player.")
@click.option("--scale", type=NUMBER, help="The file's pixels to one unit. Default: 1.")
@click.option("--body", metavar="W,H", help="The collider's size in units. Default: the start entity's.")
@click.option("--mover-speed", type=NUMBER, help="In units a second, for movers that the file gives none.")
@click.option("--spring-speed", type=NUMBER, help="Upward, for springs that the file gives none.")
@click.option("--name", type=NAME, help="For one level. Default: its name in LDtk, or its file's name.")
@click.option("--restore", metavar="LEVELS", help="Deleted levels to bring back.")
@click.option("--shift", metavar="LEVEL:DX,DY", help="How far what was authored moves in a resized level.")
@encoding_option
def import_levels(files: tuple[Path, ...], project: str, **query: Any) -> None:
    """Import levels from LDtk projects, Tiled maps and worlds, text grids, the Godot add-on's JSON, or one zip of them.

    It takes what is sure, and asks about any name that may collide, hurt or move. The files that they name are sent
    with them. An option that is left out is as it was at the last import, and what was authored since is kept. A new
    goal that its players reach becomes required. It fails if every level was skipped.
    """
    api, reply = connect(project), None
    with packed(files, query["encoding"]) as file:
        while reply is None:
            try:
                reply = api.upload("POST", "levels/import", file, LEVEL_FILE_BYTES, **as_query(query))
            except Refusal as refusal:
                if refusal.code not in QUESTIONS:
                    raise
                query = answered(problem_of(refusal), files, project, query)
    say_json(reply)
    _say_import(reply, project)
    if not (reply["dry_run"] or reply["created"] or reply["updated"] or reply["unchanged"]):
        raise Refusal("Nothing was imported: every level was skipped. Use --dry-run to see what the file holds.")


def _say_import(reply: Mapping[str, Any], project: str) -> None:
    if reply["dry_run"] and reply["holds"]:
        _say_holds(reply["holds"])
        say_undecided(reply["undecided"])
        say(f"Suggested: {as_flags(reply['suggested'] | {'join': reply['suggests_join'] or None}) or '-'}")
    say(f"Read with: {as_flags(reply['options'])}")
    for level, rooms in reply["joined"].items():
        say(f"{level}: joins {counted(len(rooms), 'room')}: {first_few(rooms)}")
    _say_warnings([each for each in reply["warnings"] if each["code"] != "undecided_names"])
    for level, (x, y) in reply.get("shifts", {}).items():
        say(
            f"{level}: It was resized. The import will ask if what was authored moves by {x:g},{y:g}.",
            verdict="warning",
        )
    for skipped in reply["skipped"]:
        say(f"Skipped {skipped['name']}: {skipped['reason']}", verdict="warning")
    if reply["dry_run"] and reply["levels"]:
        levels, lists = reply["levels"], ("boxes", "polygons", "movers", "springs", "ladders", "goals", "links")
        parts = [part for part in lists if any(part in each for each in levels)]
        say_table(["level", *parts], ([each["name"], *(len(each.get(part, ())) for part in parts)] for each in levels))
    for level, goals in reply["required"].items():
        say(f"{level}: {'would require' if reply['dry_run'] else 'now requires'} {shown(goals)}", verdict="pass")
    for outcome in ("created", "updated", "unchanged"):
        if reply[outcome]:
            say(f"{f'Would be {outcome}' if reply['dry_run'] else outcome.title()}: {shown(reply[outcome])}")
    if reply["batch"]:
        say(f"To go back: hangtime undo {reply['batch']} --project {project}")


def _say_warnings(warnings: list[Mapping[str, Any]]) -> None:
    """One that many levels share is said once."""
    levels: dict[str, list[str]] = {}
    for each in warnings:
        levels.setdefault(each["detail"], []).append(each["level"])
    for detail, names in levels.items():
        say(f"{shown(names)}: {detail}", verdict="warning")


def _say_holds(holds: list[Mapping[str, Any]]) -> None:
    """Tiles are only counted, unless they are few."""
    by_kind: dict[str, list[Mapping[str, Any]]] = {}
    for each in holds:
        by_kind.setdefault(each["kind"], []).append(each)
    rows: list[list[object]] = []
    for kind, some in by_kind.items():
        most = _MOST_NAMES // 6 if kind == "tile" else _MOST_NAMES
        rows += ([each["name"], kind, each["count"]] for each in some[:most])
        rows += [[f"({len(some) - most:,} more in --json)", kind, None]] * (len(some) > most)
    say_table(["name", "kind", "count"], rows)
