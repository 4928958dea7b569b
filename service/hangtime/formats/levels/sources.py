"""The files of one upload, and the limits on reading them. A path is only ever looked up in the upload's own zip."""

import io
import posixpath
import unicodedata
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from xml.etree.ElementTree import ParseError, fromstring

from hangtime import limits
from hangtime.errors import Invalid, TooLarge
from hangtime.formats.encodings import decode
from hangtime.formats.json_text import parse_json
from hangtime.formats.levels.tiled.tmx import as_json
from hangtime.formats.text import quoted

_LONGEST_WORD = 100
_MOST_TAGS = 1_000_000  # in one XML file; Tiled's oldest encoding spends one on each cell


class Allowance:
    """Counted before the work is done, so that a small file cannot ask for much."""

    def __init__(self, most: int, what: str) -> None:
        self.left, self._refusal = most, f"One import may hold {most:,} {what} at most. Import fewer levels at a time."

    def spend(self, count: int = 1) -> None:
        self.left -= count
        if self.left < 0:
            raise TooLarge(self._refusal)


class Sources:
    def __init__(self, zipped: bytes | None = None, encoding: str | None = None) -> None:
        self.encoding = encoding
        self.cells = Allowance(limits.LEVEL_FILE_CELLS, "cells")
        self.shapes = Allowance(limits.LEVEL_FILE_SHAPES, "layers, objects, kinds of tile and polygon corners")
        self._parsed: dict[str, Any] = {}
        self._members: dict[str, zipfile.ZipInfo] = {}
        if zipped is not None:
            with _unzipping():
                self._zip = zipfile.ZipFile(io.BytesIO(zipped))
            self._members = {path_key(each.filename): each for each in self._zip.infolist() if not each.is_dir()}
            self._room = limits.LEVEL_FILE_UNPACKED_BYTES

    @property
    def paths(self) -> list[str]:
        return sorted(each.filename.replace("\\", "/") for each in self._members.values())

    def read(self, path: str) -> bytes:
        member = self._members[path_key(path)]
        self._room -= member.file_size
        if self._room < 0 or member.file_size > limits.LEVEL_FILE_BYTES:
            each, whole = limits.LEVEL_FILE_BYTES // limits.MIB, limits.LEVEL_FILE_UNPACKED_BYTES // limits.MIB
            raise TooLarge(f"A zip's level files may unpack to {each} MiB each, and {whole} MiB in all. Split it.")
        with _unzipping():
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("only these two stop at the size that a member states")
            with self._zip.open(member) as packed:
                return packed.read(member.file_size)

    def parsed(self, path: str) -> Any:
        """None if the upload has no such file."""
        if (key := path_key(path)) in self._members and key not in self._parsed:
            what = quoted(posixpath.basename(path))
            self._parsed[key] = parse(decode(self.read(path), self.encoding, what), what)
        return self._parsed.get(key)


def beside(path: str, reference: str) -> str:
    """The path that the file at `path` means by `reference`."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), reference.replace("\\", "/")))


def path_key(path: str) -> str:
    """Windows and macOS, where levels are drawn, ignore these differences."""
    return unicodedata.normalize("NFC", posixpath.normpath(path.replace("\\", "/")).casefold())


def is_grid(text: str) -> bool:
    """Neither JSON, XML nor blank."""
    return text.lstrip()[:1] not in ("<", "{", "[", "")


def parse(text: str, what: str) -> Any:
    """JSON, or Tiled's XML in the shape of its JSON."""
    if not text.strip():
        raise unreadable(f"{what} is empty. Save it again from its editor, or fetch it if a checkout left it empty.")
    if text[:1000].lstrip().startswith("[gd_scene"):
        raise godot_scene(what)
    if not text[:1000].lstrip().startswith("<"):
        return parse_json(text, what)
    if text.count("<") > _MOST_TAGS:
        raise TooLarge(f"{what} has over {_MOST_TAGS:,} XML tags. Set the map's tile layer format to CSV or Base64.")
    if "<!ENTITY" in text or "<!ATTLIST" in text:  # these can grow to any size
        raise unreadable(f"{what} declares XML entities or attributes, which Tiled never does. Save it from Tiled.")
    try:
        return as_json(fromstring(text))
    except (ParseError, LookupError, ValueError, RecursionError) as error:
        raise unreadable(
            f"{what} is not valid XML as Tiled writes it: {str(error)[:200]}. Save it again from Tiled."
        ) from None


def word(value: Any) -> str:
    """A name or an id, cut short: a template's is read again for each object that uses it."""
    return value[:_LONGEST_WORD] if isinstance(value, str) else str(int(value))


def number(value: Any) -> float:
    if not abs(found := float(word(value) if isinstance(value, str) else value)) <= limits.LARGEST_NUMBER:
        raise ValueError(f"{found:g} is past the limit of {limits.LARGEST_NUMBER:g} on any number")
    return found


def length(value: Any) -> float:
    if (found := number(value)) < limits.SMALLEST_NUMBER:
        raise ValueError(f"a size of {found:g}")
    return found


def unreadable(detail: str) -> Invalid:
    return Invalid.at("", detail, code="unreadable_file")


def godot_scene(what: str) -> Invalid:
    mend = "Run `hangtime godot import` on the game's folder, or export the scene with the add-on."
    return unreadable(f"{what} is a Godot scene, whose shapes only Godot can work out. {mend}")


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # zipfile and zlib have no common base for theirs
        raise unreadable("The zip is damaged, has a password, or is not packed with Deflate. Zip it again.") from error
