"""A large JSON file, whose long lists are parsed an item at a time. Parsed whole, it takes several times its size."""

import re
import zlib
from dataclasses import dataclass, field
from typing import Any

import orjson

from hangtime.errors import TooLarge
from hangtime.formats.encodings import decode
from hangtime.formats.json_text import parse_utf8, too_deep
from hangtime.limits import JSON_NESTING, MIB

_PIECE_BYTES = 8 * MIB  # the largest level is under 2
_MOST_PIECES = 100_000
_MOST_CONTAINERS = 500_000  # two bytes of brackets take about 60 once parsed
_TO_NEXT_BRACKET = re.compile(rb'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)*+([\[\]{}]?)', re.DOTALL)

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Piece:
    """An object in a list, kept as compressed text."""

    packed: bytes = field(repr=False)

    @classmethod
    def of(cls, text: bytes) -> "Piece":
        orjson.loads(text)  # so that a fault is found while its line in the file can still be told
        return cls(zlib.compress(text, 1))

    def parse(self) -> Any:
        return orjson.loads(zlib.decompress(self.packed))


def whole(value: Any) -> Any:
    """With every piece in it parsed."""
    if isinstance(value, dict):
        return {name: whole(each) for name, each in value.items()}
    if isinstance(value, list):
        return [whole(each) for each in value]
    return value.parse() if isinstance(value, Piece) else value


def parse_in_pieces(raw: bytes, encoding: str | None = None) -> Any:
    """As `parse_json`, but each outermost object in a list is a Piece."""
    raw = decode(raw, encoding).encode()
    spans = _spans_of_pieces(raw)
    sizes = [end - start for start, end in spans]
    if max([len(raw) - sum(sizes), *sizes]) > _PIECE_BYTES:
        raise TooLarge(f"One profile or level, or all the rest of a file, may be {_PIECE_BYTES // MIB} MiB at most.")
    outline, position = bytearray(), 0
    for index, (start, end) in enumerate(spans):
        outline += raw[position:start] + b'{"":%d}' % index
        position = end

    def filled(value: Any, *, in_list: bool = False) -> Any:
        if isinstance(value, dict):
            return pieces[value[""]] if in_list else {name: filled(each) for name, each in value.items()}
        return [filled(each, in_list=True) for each in value] if isinstance(value, list) else value

    try:
        pieces = [Piece.of(raw[start:end]) for start, end in spans]
        return filled(orjson.loads(outline + raw[position:]))
    except orjson.JSONDecodeError:
        return parse_utf8(raw, "The file")  # which says where the fault is


def _spans_of_pieces(raw: bytes) -> list[Span]:
    spans: list[Span] = []
    opened: list[bytes] = []
    start = depth = count = 0  # the first two are of the piece that is open, if one is
    for match in _TO_NEXT_BRACKET.finditer(raw):
        if (bracket := match[1]) in (b"[", b"{"):
            if not depth and bracket == b"{" and opened[-1:] == [b"["]:
                start, depth = match.start(1), len(opened)
            opened.append(bracket)
            if len(opened) > JSON_NESTING:
                raise too_deep()
            if (count := count + 1) > _MOST_CONTAINERS or len(spans) >= _MOST_PIECES:
                most = f"{_MOST_CONTAINERS:,} objects and lists at most, and {_MOST_PIECES:,} in its outer lists"
                raise TooLarge(f"A file to import may hold {most}. Split it.")
        elif not opened:
            break
        elif bracket:
            opened.pop()
            if depth and len(opened) == depth:
                spans.append((start, match.end()))
                depth = 0
    return spans
