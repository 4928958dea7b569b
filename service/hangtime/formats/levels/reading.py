"""Finding the levels in an upload, which is recognised by its content."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from hangtime import names
from hangtime.errors import Invalid, Malformed, TooLarge
from hangtime.formats.encodings import decode
from hangtime.formats.levels.drawings import Found, Home, Skipped, WrittenLevel
from hangtime.formats.levels.ldtk import read_ldtk
from hangtime.formats.levels.sources import Sources, is_document, number, parse, unreadable
from hangtime.formats.levels.text_grid import read_grid
from hangtime.formats.levels.tiled.maps import read_map
from hangtime.formats.text import quoted
from hangtime.limits import LEVELS_PER_IMPORT
from hangtime.physics.model.levels import Rectangle

UNNAMED = "level"
_SHARED_SUFFIXES = (".json", ".txt")  # which a licence, a note or a tool's settings may have too
_SUFFIXES = (".ldtk", ".tmx", ".tmj", *_SHARED_SUFFIXES)  # of a zip's members that may be levels
_NO_LEVEL = "The file holds no level. Send an LDtk project, a Tiled map, a text grid, level JSON, or a zip of them."


def read_levels(data: bytes, encoding: str | None = None) -> list[Found]:
    """Each has a name of its own that can be stored, unless it is skipped."""
    levels = _in_zip(Sources(data, encoding)) if data.startswith(b"PK") else _in_lone_file(decode(data, encoding))
    found = list(islice(levels, LEVELS_PER_IMPORT + 1))
    if len(found) > LEVELS_PER_IMPORT:
        raise TooLarge(f"One import may hold {LEVELS_PER_IMPORT:,} levels at most. Import fewer at a time.")
    if not found:
        raise unreadable(_NO_LEVEL)
    return list(_named(found))


def _in_lone_file(text: str) -> Iterator[Found]:
    if is_document(text):
        yield from _in_document(parse(text, "The file"), UNNAMED, None, "", Sources())
    elif text.strip():
        yield read_grid(text, UNNAMED, Sources())


def _in_zip(sources: Sources) -> Iterator[Found]:
    paths = [path for path in map(PurePosixPath, sources.paths) if _may_be_a_level(path)]
    stems = Counter(stem for _, stem in {(path.parent, names.fold(path.stem)) for path in paths})
    strangers: list[Invalid | Malformed] = []
    has_levels = False
    for path in paths:
        home = Home(names.fold(path.parent.name), path.stem, f"{path.parent.name}.{path.stem}")
        name = home.short if stems[names.fold(path.stem)] == 1 else home.long
        data, suffix = sources.read(str(path)), path.suffix.lower()
        try:
            text = decode(data, sources.encoding, quoted(path.name))
            is_grid = suffix == ".txt" and not is_document(text)
            content = read_grid(text, name, sources) if is_grid else parse(text, quoted(path.name))
        except (Invalid, Malformed) as error:
            if suffix not in _SHARED_SUFFIXES:
                raise
            strangers.append(error)
            yield Skipped(name, error.detail)
            continue
        for each in [replace(content, home=home)] if is_grid else _in_document(content, name, home, str(path), sources):
            has_levels = True
            yield each
    if strangers and not has_levels:
        raise strangers[0]


def _may_be_a_level(path: PurePosixPath) -> bool:
    """Not what macOS adds to a zip, nor the copies that LDtk keeps."""
    folders, suffix = path.parts[:-1], path.suffix.lower()
    is_aside = path.name.startswith(".") or "__MACOSX" in folders or (suffix == ".ldtk" and "backups" in folders[1:])
    return suffix in _SUFFIXES and not is_aside


def _in_document(document: Any, name: str, home: Home | None, path: str, sources: Sources) -> Iterator[Found]:
    try:
        match document:
            case {"defs": _} | {"layerInstances": _} as project:
                yield from read_ldtk(project, path, sources)
            case {"layers": _, "tilewidth": _} as tiled_map:
                drawing = read_map(tiled_map, name, path, sources)
                yield drawing if isinstance(drawing, Skipped) else replace(drawing, home=home)
            case {"boxes": _} | {"body": _, "start": _} as level:
                own, warnings = level.get("name"), list(map(_warning, level.get("warnings", ())))
                if "warnings" in level:
                    _forget_optional(level.get("goals"))
                yield WrittenLevel(str(own or name), level, warnings, None if own else home)
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
        cause = f"{quoted(error.args[0])} is missing" if isinstance(error, KeyError) else str(error)[:200]
        what = quoted(PurePosixPath(path).name) if path else "The file"
        raise unreadable(f"{what} is not as its editor writes it: {cause}. Save it again from the editor.") from error


def _forget_optional(goals: Any) -> None:
    """The Godot add-on, which alone writes `warnings`, marks every goal optional, so the mark is dropped."""
    for goal in goals if isinstance(goals, list) else ():
        if isinstance(goal, dict):
            goal.pop("optional", None)


def _warning(written: dict[str, Any]) -> tuple[str, str, list[Rectangle]]:
    places = [Rectangle(*(number(place[side]) for side in "xywh")) for place in written.get("places", ())]
    return str(written["code"]), str(written["detail"]), places


def _named(found: list[Found]) -> Iterator[Found]:
    taken = set()
    for each in found:
        name = names.nearest(each.name) or UNNAMED
        if isinstance(each, Skipped):
            yield replace(each, name=name)
        elif name in taken:
            yield Skipped(name, "An earlier level in the file has this name. Give each its own.")
        else:
            taken.add(name)
            if home := each.home:
                home = Home(home.identity, *(names.nearest(one) or UNNAMED for one in (home.short, home.long)))
            yield replace(each, name=name, home=home)
