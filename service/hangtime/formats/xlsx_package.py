"""The XML parts inside an XLSX file, read as streams and within limits."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from typing import NamedTuple, NoReturn
from xml.parsers import expat

from hangtime import limits
from hangtime.errors import Invalid, TooLarge

_CHUNK_BYTES = 64 * 1024
_LONGEST_ELEMENT = limits.MIB  # a cell holds 32,767 characters
_DEEPEST = 64
_MOST_ELEMENTS = limits.SHEET_ROWS * 200  # three for each cell of the widest export, and some to spare


class Element(NamedTuple):
    """An XML element that has ended, so children come before their parent. Names have no namespace prefix."""

    name: str
    parent: str
    attributes: dict[str, str]
    text: str


class Package:
    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in self._archive.infolist()}
        self._elements = 0
        self._bytes = 0
        # zipfile stops at a part's stated size, so understating it gains a file nothing.
        if sum(part.file_size for part in self._parts.values()) > limits.SHEET_UNPACKED_BYTES:
            raise unpacks_too_large()

    def __contains__(self, path: str) -> bool:
        return path.lower() in self._parts

    def relations(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and path of each part that the one at `path` refers to, by id. The root's path is empty."""
        folder, name = posixpath.split(path)
        return {
            each.attributes["Id"]: (
                posixpath.basename(each.attributes["Type"]),
                posixpath.normpath(posixpath.join(folder, each.attributes["Target"])).lstrip("/"),
            )
            for each in self.elements(posixpath.join(folder, "_rels", f"{name}.rels"))
            if each.name == "Relationship"
        }

    def elements(self, path: str) -> Iterator[Element]:
        part = self._parts[path.lower()]
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged()  # zipfile cannot unpack the other methods a little at a time
        ended: list[Element] = []
        parser = _parser(ended)
        without_an_element = 0
        with self._archive.open(part) as stream:
            while chunk := stream.read(_CHUNK_BYTES):
                parser.Parse(chunk)
                without_an_element = 0 if ended else without_an_element + len(chunk)
                self._elements += len(ended)
                self.spend(len(chunk))
                if self._elements > _MOST_ELEMENTS or without_an_element > _LONGEST_ELEMENT:
                    raise TooLarge("The workbook holds far more than a table of profiles. Copy the table to a new one.")
                yield from ended
                ended.clear()
        parser.Parse(b"", True)
        yield from ended

    def spend(self, size: int) -> None:
        """Count bytes towards the unpacked limit. A part or a text that is used many times counts each time."""
        self._bytes += size
        if self._bytes > limits.SHEET_UNPACKED_BYTES:
            raise unpacks_too_large()


def _parser(ended: list[Element]) -> "expat.XMLParserType":
    unfinished: list[tuple[str, dict[str, str]]] = [("", {})]
    text: list[str] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(unfinished) > _DEEPEST:
            raise damaged()
        unfinished.append((name.rpartition(":")[2], attributes))
        text.clear()

    def end(_: str) -> None:
        name, attributes = unfinished.pop()
        ended.append(Element(name, unfinished[-1][0], attributes, "".join(text)))
        text.clear()

    def refuse_entities(*_: object) -> NoReturn:
        raise damaged()

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = text.append
    parser.StartDoctypeDeclHandler = refuse_entities
    return parser


def damaged() -> Invalid:
    detail = "The file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV, without a password."
    return Invalid.at("", detail, code="unreadable_file")


def unpacks_too_large() -> TooLarge:
    size = limits.SHEET_UNPACKED_BYTES // limits.MIB
    return TooLarge(f"A workbook may unpack to {size} MiB at most. Copy the table to a new one.")
