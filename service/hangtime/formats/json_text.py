"""JSON, read strictly and with errors that say how to mend it."""

import re
from itertools import accumulate
from typing import Any

import orjson

from hangtime.errors import Invalid, Malformed
from hangtime.limits import JSON_NESTING, LARGEST_NUMBER

_STRINGS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_HINTS = {  # by a word in the parser's message
    "surrogate": " Text cannot hold half of a surrogate pair: send whole characters.",
    "infinity": f" The limit on any number is {LARGEST_NUMBER:g}.",
}
_SLIPS = {  # by what stands where the parser stopped
    r"-?(NaN|Inf)": " JSON has no NaN or Infinity: send a finite number.",
    r"//|/\*|#|<!--": " JSON has no comments: remove this one.",
    r"```|~~~": " That is a code fence: remove it, and the one at the other end.",
    r"['\u2018\u201c\u201e]": ' JSON takes only plain double quotes: write ".',
}


def parse_json(text: str, what: str) -> Any:
    """`what` begins the sentence of an error."""
    raw = text.encode()
    _require_shallow(raw)
    return parse_utf8(raw, what)


def parse_utf8(raw: bytes, what: str) -> Any:
    try:
        return orjson.loads(raw)
    except orjson.JSONDecodeError as error:
        detail = f"{what} is not valid JSON: {error.msg}, at line {error.lineno}, column {error.colno}.{_hint(error)}"
        raise Malformed(detail, code="malformed_json") from None


def _hint(error: orjson.JSONDecodeError) -> str:
    rest = error.doc[error.pos : error.pos + 1000]
    hints = [hint for word, hint in _HINTS.items() if word in error.msg]
    hints += (hint for slip, hint in _SLIPS.items() if re.match(slip, rest))
    if not hints and "{" in rest[1:] and not error.doc[: error.pos].strip():
        return " Remove the text before the first {."
    return hints[0] if hints else ""


def _require_shallow(raw: bytes) -> None:
    if raw.count(b"[") + raw.count(b"{") <= JSON_NESTING:
        return
    brackets = _STRINGS.sub(b"", raw).translate(None, _NOT_BRACKETS)
    if any(depth > JSON_NESTING for depth in accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)):
        raise too_deep()


def too_deep() -> Invalid:
    return Invalid.at(
        "", f"The JSON's nesting is deeper than the limit of {JSON_NESTING}. Flatten it.", code="too_deep"
    )
