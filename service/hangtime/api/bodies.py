"""Reading request bodies: bounded, whole, and strict."""

import codecs
import io
import re
from itertools import accumulate
from typing import Any, BinaryIO, cast

import orjson
from flask import request
from werkzeug.exceptions import UnsupportedMediaType

from hangtime.api.context import budget
from hangtime.errors import Invalid, Malformed, TooLarge
from hangtime.limits import JSON_BYTES, JSON_NESTING, LARGEST_NUMBER, MIB

_STRINGS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_HINTS = {
    "surrogate": " Text cannot hold half of a surrogate pair: send whole characters, as UTF-8.",
    "infinity": f" The limit on any number is {LARGEST_NUMBER:g}.",
}


class _Body(io.RawIOBase):
    """Servers cut a body short without a word, at a limit or when the sender hangs up. This says so instead."""

    def __init__(self, limit: int, what: str) -> None:
        self._stream, self._promised = request.stream, request.content_length
        self._limit, self._what, self._count = limit, what, 0
        self._require_within_limit(self._promised or 0)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            chunk = self._stream.read(len(buffer))
        except Exception:  # each server has its own errors for this, with no common base
            raise Malformed("The body broke off, or its chunks are malformed. Send it again.") from None
        self._count += len(chunk)
        self._require_within_limit(self._count)
        if not chunk and self._count < (self._promised or 0):
            raise Malformed("The body ended before its Content-Length. Send it again.")
        buffer[: len(chunk)] = chunk
        return len(chunk)

    def _require_within_limit(self, size: int) -> None:
        if size > self._limit:
            raise TooLarge(f"The body is over the limit of {self._limit // MIB} MiB for {self._what}. Send less.")
        if size > JSON_BYTES:
            budget().claim()  # reading a large file is heavy work


def body_stream(limit: int, what: str) -> BinaryIO:
    """The raw body of a file upload. `what` names it for the limit's error, as in "a capture"."""
    if request.mimetype == "multipart/form-data":
        raise UnsupportedMediaType("Send the file itself as the body, not a form. With curl: --data-binary @FILE")
    return cast(BinaryIO, _Body(limit, what))


def read_json() -> Any:
    """The JSON body. No body at all counts as an empty object."""
    raw = _Body(JSON_BYTES, "JSON").readall()
    if not raw:
        return {}
    if not request.is_json:
        raise UnsupportedMediaType("The body must be JSON. Send it with the header `Content-Type: application/json`.")
    return parse_json(raw)


def parse_json(raw: bytes) -> Any:
    """Takes a byte-order mark, as PowerShell writes."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raw = raw.decode("utf-16", errors="surrogatepass" if len(raw) % 2 == 0 else "replace").encode(
            errors="surrogatepass"
        )
    raw = raw.removeprefix(codecs.BOM_UTF8)
    _require_shallow(raw)
    try:
        return orjson.loads(raw)
    except orjson.JSONDecodeError as error:
        hint = "".join(hint for word, hint in _HINTS.items() if word in error.msg)
        if re.match(r"-?(NaN|Inf)", error.doc[max(0, error.pos - 1) :].lstrip(" :,[")):
            hint = " JSON has no NaN or Infinity: send a finite number."
        detail = f"The body is not valid JSON: {error.msg}, at line {error.lineno}, column {error.colno}.{hint}"
        raise Malformed(detail, code="malformed_json") from None


def _require_shallow(raw: bytes) -> None:
    if raw.count(b"[") + raw.count(b"{") <= JSON_NESTING:
        return
    brackets = _STRINGS.sub(b"", raw).translate(None, _NOT_BRACKETS)
    if any(depth > JSON_NESTING for depth in accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)):
        raise Invalid.at(
            "", f"The JSON's nesting is deeper than the limit of {JSON_NESTING}. Flatten it.", code="too_deep"
        )
