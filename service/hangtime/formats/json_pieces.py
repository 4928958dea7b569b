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
    outline = builder = ijson.ObjectBuilder()  # the builder is a piece's own while that is open
    opened: list[str] = []
    containers = pieces = piece_depth = 0
    sizes: Counter[Any] = Counter()  # bytes read, by builder

    def chunks() -> Iterator[bytes]:
        for chunk in utf8:
            sizes[builder] += len(chunk)
            if sizes[builder] > _PIECE_BYTES:
                most = f"{_PIECE_BYTES // MIB} MiB at most"
                raise TooLarge(f"One profile or level, or all the rest of a file, may be {most}.")
            yield chunk

    for event, value in ijson.basic_parse(ijson.from_iter(chunks()), use_float=True):
        if event in ("start_map", "start_array"):
            if builder is outline and event == "start_map" and opened[-1:] == ["start_array"]:
                builder, piece_depth, pieces = ijson.ObjectBuilder(), len(opened), pieces + 1
            opened.append(event)
            containers += 1
            _require_within_limits(len(opened), containers, pieces)
        builder.event(event, value)
        if event in ("end_map", "end_array"):
            opened.pop()
            if builder is not outline and len(opened) == piece_depth:
                outline.event("piece", JsonPiece(zlib.compress(orjson.dumps(builder.value), 1)))
                del sizes[builder]
                builder = outline
    return outline.value


def _require_within_limits(depth: int, containers: int, pieces: int) -> None:
    if depth > JSON_NESTING:
        raise too_deep()
    if containers > _MOST_CONTAINERS or pieces > _MOST_PIECES:
        most = f"{_MOST_CONTAINERS:,} objects and lists at most, and {_MOST_PIECES:,} in its outer lists"
        raise TooLarge(f"A file to import may hold {most}. Split it.")
