"""`hangtime level import`."""

import html
import json
import os
import re
import shlex
import tempfile
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click

from hangtime.cli.client import connect
from hangtime.cli.command import project_command
from hangtime.cli.files import encoding_option, opened
from hangtime.cli.options import INPUT_FILE, NAME, NUMBER
from hangtime.cli.output import say, say_json, say_table, shown
from hangtime.errors import Refusal
from hangtime.formats.encodings import peek
from hangtime.limits import LEVEL_FILE_BYTES

_KNOWN_SUFFIXES = (".ldtk", ".ldtkl", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json", ".txt")
_REFERENCE = re.compile(
    r'\b(?:source|template|externalRelPath)(=|"\s*:\s*)"([^"]{1,1000}\.(?:tsx|tsj|tx|tj|ldtkl|json))"', re.IGNORECASE
)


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
@click.option("--solid", metavar="NAMES", help="Layers, IntGrid values, classes or entities, with commas between.")
@click.option("--one-way", metavar="NAMES", help="What can be jumped through from below.")
@click.option("--hazard", metavar="NAMES", help="What kills.")
@click.option("--ladder", metavar="NAMES", help="What can be climbed.")
@click.option("--start", metavar="NAMES", help="Where the player starts.")
@click.option("--goals", metavar="NAMES", help="What becomes a goal.")
@click.option("--profiles", metavar="NAMES", help="The jumps that play. Default: the only one, or those tagged player.")
@click.option("--scale", type=NUMBER, help="The file's pixels to one unit. Default: 1.")
@click.option("--body", metavar="W,H", help="The collider's size in units. Default: the start entity's.")
@click.option("--name", type=NAME, help="For one level. Default: its name in LDtk, or its file's name.")
@encoding_option
def import_levels(files: tuple[Path, ...], project: str, **query: Any) -> None:
    """Import levels from LDtk projects, Tiled maps, text grids, the Godot add-on's JSON, or one zip of them.

    The tilesets, templates and separate level files that they name are sent with them. An option that is left out is
    as it was at the last import, and what was authored since is kept. A new goal that its players reach becomes
    required. It fails if every level was skipped.
    """
    api, path = connect(project), "levels/import"
    if len(files) > 1 and (zips := [file for file in files if file.suffix.lower() == ".zip"]):
        raise Refusal(f"{zips[0]} is a zip, which cannot be sent with other files. Import it by itself.")
    if len(files) == 1 and files[0].suffix.lower() in (".zip", ".ldtkl"):
        reply = api.upload("POST", path, files[0], LEVEL_FILE_BYTES, **query)
    else:
        with _zipped(files, query["encoding"]) as packed:
            reply = api.upload("POST", path, packed, LEVEL_FILE_BYTES, **query)
    say_json(reply)
    _say_import(reply)
    if not (reply["dry_run"] or reply["created"] or reply["updated"] or reply["unchanged"]):
        raise Refusal("Nothing was imported: every level was skipped. Use --dry-run to see what the file holds.")


@contextmanager
def _zipped(files: Sequence[Path], encoding: str | None) -> Iterator[Path]:
    contents: dict[str, bytes] = {}
    waiting = [os.path.normpath(file.absolute()) for file in files]
    for path in waiting:  # which grows, as a template names its tileset
        if path not in contents:
            with opened(Path(path), LEVEL_FILE_BYTES) as (file, _):
                contents[path] = file.read()
            waiting += _files_named_in(Path(path), peek(contents[path], encoding))
    # With their folder, by which the server tells a level from its namesakes in a later import.
    root = Path(os.path.commonpath([Path(path).parent for path in contents])).parent
    with tempfile.TemporaryDirectory() as folder:
        with zipfile.ZipFile(packed := Path(folder, "levels.zip"), "w", zipfile.ZIP_DEFLATED) as archive:
            for path, content in contents.items():
                archive.writestr(_as_member(Path(path), contents).relative_to(root).as_posix(), content)
        yield packed


def _as_member(path: Path, sent: Mapping[str, bytes]) -> Path:
    """The server looks only at a zip's files that have a suffix that it knows, and are not hidden."""
    if path.suffix.lower() not in _KNOWN_SUFFIXES:
        has_namesake = any(Path(each).stem == path.stem and Path(each) != path for each in sent)
        path = path.with_name(f"{path.name if has_namesake else path.stem}.txt")
    return path.with_name(path.name.lstrip(".")) if path.suffix == ".txt" else path


def _files_named_in(path: Path, text: str) -> Iterator[str]:
    """Those that exist. The server says which are missing."""
    for sign, written in _REFERENCE.findall(text):
        with suppress(ValueError, OSError):
            reference = Path(html.unescape(written) if sign == "=" else json.loads(f'"{written}"'))
            if not reference.anchor and (path.parent / reference).is_file():
                yield os.path.normpath(path.parent / reference)


def _say_import(reply: Mapping[str, Any]) -> None:
    if reply["dry_run"] and reply["holds"]:
        say_table(["name", "kind", "count"], ([each["name"], each["kind"], each["count"]] for each in reply["holds"]))
        say(f"Suggested: {_as_flags(reply['suggested'])}")
    say(f"Read with: {_as_flags(reply['options'])}")
    for warning in reply["warnings"]:
        say(f"{warning['level']}: {warning['detail']}", verdict="warning")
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


def _as_flags(options: Mapping[str, Any]) -> str:
    def flag(option: str, value: Any) -> str:
        parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
        text = ",".join(map(str, parts))
        return f"--{option.replace('_', '-')} {shlex.quote(text)}"

    return " ".join(flag(option, value) for option, value in options.items() if value) or "-"
