"""Lists, a page at a time. A page starts after a key, so it costs the same however deep it is."""

import base64
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Connection, Integer, Row, Select

from hangtime.errors import Invalid

Item = TypeVar("Item")


@dataclass(frozen=True)
class Paging:
    limit: int = 100
    cursor: str | None = None


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: list[Item]
    next: str | None


def page_of(
    connection: Connection,
    query: Select[*tuple[Any, ...]],
    key: ColumnElement[Any],
    paging: Paging,
    make_item: Callable[[Row[Any]], Item],
    *,
    descending: bool = False,
) -> Page[Item]:
    """One page of `query`, in the order of `key`, which must be unique within it."""
    if paging.cursor is not None:
        after = _decode(paging.cursor, as_number=isinstance(key.type, Integer))
        query = query.where(key < after if descending else key > after)
    query = query.add_columns(key.label("page_key")).order_by(key.desc() if descending else key)
    rows = connection.execute(query.limit(paging.limit + 1)).all()
    shown = rows[: paging.limit]
    return Page([make_item(row) for row in shown], _encode(shown[-1].page_key) if rows[paging.limit :] else None)


def page_of_list(items: list[Item], paging: Paging) -> Page[Item]:
    """One page of a list that never changes."""
    start = 0 if paging.cursor is None else int(_decode(paging.cursor, as_number=True))
    end = start + paging.limit
    return Page(items[start:end], _encode(end) if items[end:] else None)


def _encode(key: int | str) -> str:
    return base64.urlsafe_b64encode(f"after {key}".encode()).decode().rstrip("=")


def _decode(cursor: str, as_number: bool) -> int | str:
    try:
        word, key = base64.urlsafe_b64decode(cursor + "==").decode().split(" ", 1)
        if word == "after" and "\0" not in key and (not as_number or 0 <= int(key) < 2**31):
            return int(key) if as_number else key
    except ValueError:
        pass
    raise Invalid.at("/cursor", "That is not a cursor of this list. Use the `next` of the page before, unchanged.")
