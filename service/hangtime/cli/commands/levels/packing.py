"""Packing a level's files, with the tilesets, templates, maps and levels that they name."""

import html
import json
import os
import re
import tempfile
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from hangtime.cli.files import opened
from hangtime.errors import Refusal
from hangtime.formats.encodings import peek
from hangtime.limits import LEVEL_FILE_BYTES

_KNOWN_SUFFIXES = (".ldtk", ".ldtkl", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".world", ".json", ".txt")
_REFERENCE = re.compile(
    r'\b(?:source|template|externalRelPath)(=|"\s*:\s*)"([^"]{1,1000}\.(?:tsx|tsj|tx|tj|ldtkl|json))"', re.IGNORECASE
)


@contextmanager
def packed(files: Sequence[Path], encoding: str | None) -> Iterator[Path]:
    """The one file to send."""
    if len(files) > 1 and (zips := [file for file in files if file.suffix.lower() == ".zip"]):
        raise Refusal(f"{zips[0]} is a zip, which cannot be sent with other files. Import it by itself.")
    if scenes := [file for file in files if file.suffix.lower() == ".tscn"]:
        from hangtime.formats.levels.sources import godot_scene

        raise godot_scene(str(scenes[0]))
    if len(files) == 1 and files[0].suffix.lower() in (".zip", ".ldtkl"):
        yield files[0]
        return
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
        with zipfile.ZipFile(whole := Path(folder, "levels.zip"), "w", zipfile.ZIP_DEFLATED) as archive:
            for path, content in contents.items():
                archive.writestr(_as_member(Path(path), contents).relative_to(root).as_posix(), content)
        yield whole


def _as_member(path: Path, sent: Mapping[str, bytes]) -> Path:
    """The server looks only at a zip's files that have a suffix that it knows, and are not hidden."""
    if path.suffix.lower() not in _KNOWN_SUFFIXES:
        has_namesake = any(Path(each).stem == path.stem and Path(each) != path for each in sent)
        path = path.with_name(f"{path.name if has_namesake else path.stem}.txt")
    return path.with_name(path.name.lstrip(".")) if path.suffix == ".txt" else path


def _files_named_in(path: Path, text: str) -> Iterator[str]:
    """Those that exist. The server says which are missing."""
    if path.suffix.lower() == ".world":
        yield from _maps_in(path, text)
    for sign, written in _REFERENCE.findall(text):
        with suppress(ValueError, OSError):
            reference = Path(html.unescape(written) if sign == "=" else json.loads(f'"{written}"'))
            if not reference.anchor and (path.parent / reference).is_file():
                yield os.path.normpath(path.parent / reference)


def _maps_in(world: Path, text: str) -> Iterator[str]:
    from hangtime.formats.levels.tiled.worlds import maps_in_world  # which loads NumPy

    with suppress(LookupError, TypeError, ValueError, AttributeError, OSError):  # the server names the fault
        for written, _ in maps_in_world(json.loads(text), sorted(each.name for each in world.parent.iterdir())):
            path = world.parent / written
            if not Path(written).anchor and path.suffix.lower() in _KNOWN_SUFFIXES and path.is_file():
                yield os.path.normpath(path)
