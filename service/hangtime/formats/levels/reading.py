"""Finding the levels in an upload, which is recognised by its content."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from hangtime import names
from hangtime.errors import Invalid, Malformed, TooLarge
from hangtime.formats.encodings import decode
from hangtime.formats.levels.drawings import Drawing, Found, Home, Skipped, WorldPlace, WrittenLevel
from hangtime.formats.levels.ldtk import read_ldtk
from hangtime.formats.levels.sources import Sources, beside, godot_scene, is_grid, number, parse, path_key, unreadable
from hangtime.formats.levels.text_grid import read_grid
from hangtime.formats.levels.tiled.maps import read_map
from hangtime.formats.levels.tiled.worlds import maps_in_world
from hangtime.formats.text import quoted
from hangtime.limits import LEVELS_PER_IMPORT
from hangtime.physics.model.levels import Rectangle

UNNAMED = "level"
_LONE_FILE = "The file"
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
    sources = Sources()
    content = read_grid(text, UNNAMED, _LONE_FILE, sources) if is_grid(text) else parse(text, _LONE_FILE)
    return _in_content(content, UNNAMED, None, "", sources)


def _in_zip(sources: Sources) -> Iterator[Found]:
    members = list(map(PurePosixPath, sources.paths))
    paths = [path for path in members if _suffix_of(path) in _SUFFIXES]
    if not paths and (scenes := [path for path in members if _suffix_of(path) == ".tscn"]):
        raise godot_scene(quoted(scenes[0].name))
    places, absent = _places_in_worlds(members, sources)
    stems = Counter(stem for _, stem in {(path.parent, names.fold(path.stem)) for path in paths})
    strangers: list[Invalid | Malformed] = []
    has_levels = False
    for path in paths:
        home = Home(names.fold(path.parent.name), path.stem, f"{path.parent.name}.{path.stem}")
        name = home.short if stems[names.fold(path.stem)] == 1 else home.long
        data, suffix, what = sources.read(str(path)), path.suffix.lower(), quoted(path.name)
        try:
            text = decode(data, sources.encoding, what)
            with _reading(what):
                content = (
                    read_grid(text, name, what, sources) if suffix == ".txt" and is_grid(text) else parse(text, what)
                )
        except (Invalid, Malformed) as error:
            if suffix not in _SHARED_SUFFIXES:
                raise
            strangers.append(error)
            yield Skipped(name, error.detail)
            continue
        for each in _in_content(content, name, home, str(path), sources):
            has_levels = True
            place = places.get(path_key(str(path)))
            yield replace(each, place=place) if place and isinstance(each, Drawing) else each
    if strangers and not has_levels:
        raise strangers[0]
    yield from absent


def _suffix_of(path: PurePosixPath) -> str:
    """Empty for what macOS adds to a zip, and for the copies that LDtk keeps."""
    folders, suffix = path.parts[:-1], path.suffix.lower()
    is_aside = path.name.startswith(".") or "__MACOSX" in folders or (suffix == ".ldtk" and "backups" in folders[1:])
    return "" if is_aside else suffix


def _places_in_worlds(members: list[PurePosixPath], sources: Sources) -> tuple[dict[str, WorldPlace], list[Skipped]]:
    """By their paths' keys, where Tiled's worlds put their maps; and the maps that were not sent."""
    places, absent, sent = {}, [], {path_key(str(path)) for path in members}
    for path in (each for each in members if _suffix_of(each) == ".world"):
        neighbours = [each.name for each in members if each.parent == path.parent and _suffix_of(each) in _SUFFIXES]
        sources.shapes.spend(len(members))
        with _reading(what := quoted(path.name)):
            for reference, corner in maps_in_world(sources.parsed(str(path)), neighbours):
                sources.shapes.spend()
                places[key := path_key(beside(str(path), reference))] = WorldPlace(str(path), 0, corner)
                if key not in sent:
                    reason = f"{what} names {quoted(reference)}. Send both in a zip."
                    absent.append(Skipped(PurePosixPath(reference).stem, reason))
    return places, absent


def _in_content(content: Any, name: str, home: Home | None, path: str, sources: Sources) -> Iterator[Found]:
    with _reading(what := quoted(PurePosixPath(path).name) if path else _LONE_FILE):
        match content:
            case Drawing() as grid:
                yield replace(grid, home=home)
            case {"defs": _} | {"layerInstances": _} as project:
                yield from read_ldtk(project, path, what, sources)
            case {"layers": _, "tilewidth": _} as tiled_map:
                drawing = read_map(tiled_map, name, path, sources)
                yield (
                    drawing
                    if isinstance(drawing, Skipped)
                    else replace(drawing, home=home, key=home.long if home else "")
                )
            case {"type": "world"} if not path:
                raise unreadable(f"{what} is a Tiled world, which only names its maps. Send it in a zip with them.")
            case {"boxes": _} | {"body": _, "start": _} as level:
                own, warnings = level.get("name"), list(map(_warning, level.get("warnings", ())))
                if "warnings" in level:
                    _forget_optional(level.get("goals"))
                yield WrittenLevel(str(own or name), level, warnings, what, None if own else home)


@contextmanager
def _reading(what: str) -> Iterator[None]:
    """Whatever goes wrong names the file."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
        cause = f"{quoted(error.args[0])} is missing" if isinstance(error, KeyError) else str(error)[:200]
        raise unreadable(f"{what} is not as its editor writes it: {cause}. Save it again from the editor.") from error
    except TooLarge as error:
        raise error if what == _LONE_FILE or what in error.detail else TooLarge(f"{what}: {error.detail}") from None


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
