"""Bytes into text: Unicode, or the encoding that is named. Nothing is guessed, since code pages all look alike."""

import codecs
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

from hangtime.errors import Fault, Invalid
from hangtime.formats.text import split_lines

COMMON = (
    "windows-1252 (Western European), windows-1250 (Central European), windows-1251 (Cyrillic), cp932 (Japanese) "
    "or gb18030 (Chinese)"
)
_MARKS = {  # the longest first, since UTF-32's begins as UTF-16's does
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# These read escapes, or stand for whatever code page the server has.
_NOT_FOR_FILES = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7", "charmap", "mbcs", "oem"}
_NULS = "has a NUL character, as a binary file does, or UTF-16 with no byte-order mark (which is named utf-16-le)"


class NotText(Invalid):
    """`cause` is its first sentence, for a caller that takes no `encoding` and so has another mend."""

    def __init__(self, cause: str, line: int) -> None:
        detail = (
            f"{cause} Save it as UTF-8, or name its encoding, with `encoding=NAME` in the API or `--encoding NAME` on "
            f"the command line. It may be {COMMON}."
        )
        super().__init__(detail, code="unreadable_file", faults=[Fault("/encoding", detail, row=line)])
        self.cause = cause


def known_encoding(name: str) -> str:
    with suppress(LookupError, ValueError):
        "a".encode(name)  # which refuses codecs that are not for text, such as zlib and rot13
        if codecs.lookup(name).name not in _NOT_FOR_FILES:
            return name
    raise Invalid(f"{name!r} is not a known encoding. Use a name such as {COMMON}.")


def decode(data: bytes, encoding: str | None, what: str = "The file") -> str:
    """`what` begins the sentence of an error."""
    return "".join(decode_chunks([data], encoding, what))


def decode_chunks(
    chunks: Iterable[bytes], encoding: str | None, what: str, *, may_be_cut: bool = False
) -> Iterator[str]:
    """A file that `may_be_cut` can end in half a character, or in the zeros that a program leaves when it dies."""
    chunks = iter(chunks)
    start = next(chunks, b"")
    codec, mark = _codec_for(start, encoding)
    decoder, lines = codecs.getincrementaldecoder(codec)(), 0

    def refusal(before: str, fault: str) -> NotText:
        line = lines + len(split_lines(before))
        return NotText(f"{what} is not text in {codec}: line {line} {fault}.", line)

    try:
        for chunk in chain([start.removeprefix(mark)], chunks):
            text = decoder.decode(chunk)
            if "\0" in (text.rstrip("\0") if may_be_cut else text):
                raise refusal(text.partition("\0")[0], _NULS)
            yield text
            lines += text.count("\n")
        yield decoder.decode(b"", final=not may_be_cut)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(codec, "replace")
        raise refusal(before, f"has the byte 0x{error.object[error.start]:02X}") from None
    except UnicodeError:
        raise refusal("", f"has no byte-order mark, so the name must give the order, as {codec}-le does") from None


def peek(data: bytes, encoding: str | None) -> str:
    """Of a file that may not be text, to tell its format by. What cannot be read becomes U+FFFD."""
    codec, mark = _codec_for(data, encoding)
    return data.removeprefix(mark).decode(codec, "replace")


def _codec_for(start: bytes, encoding: str | None) -> tuple[str, bytes]:
    """With the file's byte-order mark, which outranks a name, as it does in a browser."""
    mark = next(filter(start.startswith, _MARKS), b"")
    return _MARKS.get(mark, encoding or "utf-8"), mark
