"""ETags of things that have revisions, and the headers that send them back."""

from typing import Any

from flask import request

from hangtime.tuning.preconditions import Expected


def _header(name: str, description: str) -> dict[str, Any]:
    return {"parameters": [{"in": "header", "name": name, "description": description, "schema": {"type": "string"}}]}


IF_MATCH = _header("If-Match", 'The ETag that you read, or its revision in quotes, such as `"3"`; `*` overwrites.')
IF_MATCH_HASH = _header("If-Match", "The `sha256` that you read, in quotes. It is honoured but not needed.")
IF_NONE_MATCH = _header("If-None-Match", "The ETag that you hold. If it is current, the reply is 304.")


def expected() -> Expected:
    """An ETag starts with the revision. What follows a dot covers derived fields, so a write ignores it."""
    tags = request.if_match
    etags = frozenset(filter(None, tags.as_set(include_weak=True)))
    named = (tag.partition(".")[0] for tag in etags)
    revisions = frozenset(int(text) for text in named if text.isascii() and text.isdigit() and len(text) < 10)
    return Expected(
        revisions if "If-Match" in request.headers else None,
        overwrite=tags.star_tag,
        absent=request.if_none_match.star_tag,
        etags=etags,
    )
