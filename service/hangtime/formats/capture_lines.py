"""A capture's bytes as lines of text, a little at a time."""

import codecs
import hashlib
from collections.abc import Iterator
from typing import BinaryIO

from hangtime import limits
from hangtime.errors import Invalid, TooLarge
from hangtime.formats.text import WINDOWS, encoding_of, split_lines

_CHUNK_BYTES = 64 * 1024
_LONGEST_LINE = 32 * 1024  # characters; PresentMon's widest header has about 2,000
_LINES_PER_FRAME = 5  # leaves room for other applications' rows, and for empty ones


class CaptureLines:
    """Iterate once. Afterwards, `sha256` and `ends_mid_line` describe the whole file."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._hash = hashlib.sha256()
        self._size = 0
        self.ends_mid_line = False

    @property
    def sha256(self) -> str:
        return self._hash.hexdigest()

    def __iter__(self) -> Iterator[str]:
        unfinished, count = "", 0
        for text in self._decoded():
            text = unfinished + text
            held = "\r" if text.endswith("\r") else ""  # its LF may be in the next chunk
            *lines, unfinished = split_lines(text.removesuffix(held))
            unfinished += held
            count += len(lines)
            if count > limits.CAPTURE_FRAMES * _LINES_PER_FRAME:
                raise too_many_frames()
            if max(map(len, [unfinished, *lines])) > _LONGEST_LINE:
                detail = f"A line is over {_LONGEST_LINE:,} characters long. Send a text file with one frame a line."
                raise Invalid.at("", detail, code="not_a_capture")
            yield from lines
        # A program that dies while writing can leave the rest of its last block as zeros.
        if unfinished := unfinished.rstrip("\0\x1a"):
            self.ends_mid_line = not unfinished.endswith("\r")
            yield unfinished.removesuffix("\r")

    def _decoded(self) -> Iterator[str]:
        chunk = self._read()
        encoding = encoding_of(chunk)
        decoder = codecs.getincrementaldecoder(encoding)("strict" if encoding == "utf-8" else "replace")
        while chunk:
            try:
                yield decoder.decode(chunk)
            except UnicodeDecodeError:  # it only looked like UTF-8 because it began as ASCII
                decoder = codecs.getincrementaldecoder(WINDOWS)("replace")
                yield decoder.decode(chunk)
            chunk = self._read()

    def _read(self) -> bytes:
        """A whole chunk, however little the stream hands over at once, unless the file ends first."""
        chunk = bytearray()
        while len(chunk) < _CHUNK_BYTES and (more := self._stream.read(_CHUNK_BYTES - len(chunk))):
            chunk += more
        self._hash.update(chunk)
        self._size += len(chunk)
        if self._size > limits.CAPTURE_BYTES:
            raise TooLarge(f"A capture may be {limits.CAPTURE_BYTES // limits.MIB} MiB at most. Send a shorter one.")
        return bytes(chunk)


def too_many_frames() -> TooLarge:
    return TooLarge(f"A capture may hold {limits.CAPTURE_FRAMES:,} frames at most. Send a shorter one.")
