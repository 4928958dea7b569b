"""A log's bytes as lines of text, a little at a time."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import BinaryIO

from hangtime.errors import Invalid, TooLarge
from hangtime.formats.encodings import decode_chunks
from hangtime.formats.text import split_lines
from hangtime.limits import MIB

_CHUNK_BYTES = 64 * 1024
_LONGEST_LINE = 128 * 1024  # characters, and the csv module's limit on a cell. Unreal's header names every statistic
_LINES_PER_FRAME = 5  # leaves room for other applications' rows, and for empty ones


@dataclass(frozen=True)
class LogKind:
    noun: str  # such as "capture"
    most_bytes: int
    most_frames: int

    def too_many_frames(self) -> TooLarge:
        return TooLarge(f"A {self.noun} may hold {self.most_frames:,} frames at most. Send a shorter one.")


class LogLines:
    """Iterate once. Afterwards, `sha256` and `ends_mid_line` describe the whole file."""

    def __init__(
        self,
        stream: BinaryIO,
        kind: LogKind,
        encoding: str | None = None,
        whole_if: Callable[[str], bool] | None = None,
    ) -> None:
        """A file whose start satisfies `whole_if` is no table, and is given as one line."""
        self._stream, self._kind, self._encoding, self._whole_if = stream, kind, encoding, whole_if
        self._hash = hashlib.sha256()
        self._size = 0
        self.ends_mid_line = False

    @property
    def sha256(self) -> str:
        return self._hash.hexdigest()

    def __iter__(self) -> Iterator[str]:
        texts = decode_chunks(iter(self._read, b""), self._encoding, f"The {self._kind.noun}", may_be_cut=True)
        unfinished, count, start = "", 0, next(texts)
        if self._whole_if and self._whole_if(start):
            yield start + "".join(texts)
            return
        for text in chain([start], texts):
            text = unfinished + text
            held = "\r" if text.endswith("\r") else ""  # its LF may be in the next chunk
            *lines, unfinished = split_lines(text.removesuffix(held))
            unfinished += held
            count += len(lines)
            if count > self._kind.most_frames * _LINES_PER_FRAME:
                raise self._kind.too_many_frames()
            if max(map(len, [unfinished, *lines])) > _LONGEST_LINE:
                detail = f"A line is over {_LONGEST_LINE:,} characters long. Send a text file with one frame a line."
                raise Invalid.at("", detail, code=f"not_a_{self._kind.noun}")
            yield from lines
        # A program that dies while writing can leave the rest of its last block as zeros.
        if unfinished := unfinished.rstrip("\0\x1a"):
            self.ends_mid_line = not unfinished.endswith("\r")
            yield unfinished.removesuffix("\r")

    def _read(self) -> bytes:
        """A whole chunk, however little the stream hands over at once, unless the file ends first."""
        chunk = bytearray()
        while len(chunk) < _CHUNK_BYTES and (more := self._stream.read(_CHUNK_BYTES - len(chunk))):
            chunk += more
        self._hash.update(chunk)
        self._size += len(chunk)
        if self._size > self._kind.most_bytes:
            raise TooLarge(
                f"A {self._kind.noun} may be {self._kind.most_bytes // MIB} MiB at most. Send a shorter one."
            )
        return bytes(chunk)
