"""A large JSON file, whose long lists are parsed an item at a time. Parsed whole, it takes several times its size."""

import io
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import ijson
import orjson

from hangtime.errors import Invalid, TooLarge
from hangtime.formats.encodings import decode, decode_chunks
from hangtime.formats.json_text import parse_utf8, too_deep
from hangtime.limits import JSON_NESTING, LARGEST_NUMBER, MIB

_PIECE_BYTES = 8 * MIB  # the largest level is under 2
_CHUNK_BYTES = 64 * 1024
_MOST_PIECES = 100_000
_MOST_CONTAINERS = 500_000  # two bytes of brackets take about 60 once parsed
# ijson would read the first half of a surrogate pair as "?" if the second were missing.
_ESCAPES = re.compile(rb"\\(?:\\|(?P<half>u[dD][89abAB]..(?!\\u[dD][c-fC-F])))")


@dataclass(frozen=True, slots=True)
class JsonPiece:
    """An object in a list, kept as compressed text."""

    packed: bytes = field(repr=False)

    def parse(self) -> Any:
        return orjson.loads(zlib.decompress(self.packed))


def whole(value: Any) -> Any:
    """With every piece in it parsed."""
    if isinstance(value, dict):
        return {name: whole(each) for name, each in value.items()}
    if isinstance(value, list):
        return [whole(each) for each in value]
    return value.parse() if isinstance(value, JsonPiece) else value


def parse_in_pieces(data: bytes, encoding: str | None = None) -> Any:
    """As `parse_json`, but each outermost object in a list is a JsonPiece."""
    texts = decode_chunks(iter(partial(io.BytesIO(data).read, _CHUNK_BYTES), b""), encoding, "The file")
    try:
        document = _build(filter(None, map(str.encode, texts)))  # a chunk at a time, so the file is held only once
    except (ijson.JSONError, UnicodeDecodeError) as error:
        if "integer overflow" in str(error):
            raise Invalid.at("", f"The file has a whole number far past the limit of {LARGEST_NUMBER:g}.") from None
        return parse_utf8(decode(data, encoding).encode(), "The file")  # which gives the fault's line
    has_half = any(each["half"] for each in _ESCAPES.finditer(data.replace(b"\0", b"")))  # UTF-16 and 32 pad with NULs
    return parse_utf8(decode(data, encoding).encode(), "The file") if has_half else document


def _build(utf8: Iterator[bytes]) -> Any:
    """`ijson.ObjectBuilder` is slower, since it makes several calls for each value."""
    top: list[Any] = []
    holder: Any = top  # the innermost open container
    key: str | None = None  # of the next value in it; None in a list
    outer: list[tuple[Any, str | None]] = []  # the same two, for each container around it
    containers = pieces = piece_depth = 0  # the depth is 0 unless a piece is open
    sizes: Counter[int] = Counter()  # bytes read, by the piece's number; 0 is all the rest

    def chunks() -> Iterator[bytes]:
        for chunk in utf8:
            sizes[number := piece_depth and pieces] += len(chunk)
            if sizes[number] > _PIECE_BYTES:
                most = f"{_PIECE_BYTES // MIB} MiB at most"
                raise TooLarge(f"One profile or level, or all the rest of a file, may be {most}.")
            yield chunk

    for event, value in ijson.basic_parse(ijson.from_iter(chunks()), use_float=True):
        if event == "map_key":
            key = value
        elif event in {"start_map", "start_array"}:
            if not piece_depth and event == "start_map" and outer and key is None:
                piece_depth, pieces = len(outer), pieces + 1
            outer.append((holder, key))
            holder, key, containers = {} if event == "start_map" else [], None, containers + 1
            _require_within_limits(len(outer), containers, pieces)
        else:
            if event in {"end_map", "end_array"}:
                value, (holder, key) = holder, outer.pop()
                if piece_depth and piece_depth == len(outer):
                    value, piece_depth = JsonPiece(zlib.compress(orjson.dumps(value), 1)), 0
            if key is None:
                holder.append(value)
            else:
                holder[key] = value
    return top[0]


def _require_within_limits(depth: int, containers: int, pieces: int) -> None:
    if depth > JSON_NESTING:
        raise too_deep()
    if containers > _MOST_CONTAINERS or pieces > _MOST_PIECES:
        most = f"{_MOST_CONTAINERS:,} objects and lists at most, and {_MOST_PIECES:,} in its outer lists"
        raise TooLarge(f"A file to import may hold {most}. Split it.")
