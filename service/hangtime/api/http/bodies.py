"""Reading request bodies: bounded, whole, and strict."""

import io
from typing import Any, BinaryIO, cast

from flask import request
from werkzeug.exceptions import UnsupportedMediaType

from hangtime.api.http.context import take_turn
from hangtime.errors import Malformed, TooLarge
from hangtime.formats.encodings import NotText, decode
from hangtime.formats.json_text import parse_json
from hangtime.limits import JSON_BYTES, MIB


class _Body(io.RawIOBase):
    """Raises when the body passes a limit or the sender hangs up. Web servers would only cut it short."""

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
            take_turn()  # reading a large file is heavy work


def body_stream(limit: int, what: str) -> BinaryIO:
    """The raw body of a file upload. `what` names it for the limit's error, as in "a capture"."""
    if request.mimetype == "multipart/form-data":
        raise UnsupportedMediaType("Send the file itself as the body, not a form. With curl: --data-binary @FILE")
    return cast(BinaryIO, _Body(limit, what))


def json_body() -> bytes:
    return _Body(JSON_BYTES, "JSON").readall()


def read_json(raw: bytes) -> Any:
    """No body at all counts as an empty object."""
    if not raw:
        return {}
    if not request.is_json:
        raise UnsupportedMediaType("The body must be JSON. Send it with the header `Content-Type: application/json`.")
    try:
        return parse_json(decode(raw, None, "The body"), "The body")
    except NotText as error:
        raise Malformed(f"{error.cause} Send it as UTF-8.", code="malformed_json") from None
