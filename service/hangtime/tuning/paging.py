"""Lists, a page at a time. A page starts after a key, so it costs the same however deep it is."""

import base64
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_type_hints

from sqlalchemy import ColumnElement, Connection, Row, Select, tuple_

from hangtime.errors import Invalid

FEW = 500  # matches, which are quicker to gather and sort than to find by walking a list in its order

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
    make_item: Callable[[Row[*tuple[Any, ...]]], Item],
    *,
    descending: bool = False,
    first_by: ColumnElement[Any] | None = None,
) -> Page[Item]:
    """One page of `query`, in the order of `key`, which must be unique within it. With `first_by`, it breaks ties."""
    keys = [key] if first_by is None else [first_by, key]
    word = "after" if first_by is None else "-" * descending + first_by.name  # a cursor is good for one order
    if paging.cursor is not None:
        place, after = tuple_(*keys), tuple(_decode(paging.cursor, word, [each.type.python_type for each in keys]))
        query = query.where(place < after if descending else place > after)
    query = query.add_columns(*(each.label(None) for each in keys))
    query = query.order_by(*(each.desc() if descending else each for each in keys))
    rows = connection.execute(query.limit(paging.limit + 1)).all()
    shown = rows[: paging.limit]
    following = _encode(word, *shown[-1][-len(keys) :]) if rows[paging.limit :] else None
    return Page([make_item(row) for row in shown], following)


def from_row(kind: type[Item]) -> Callable[[Row[*tuple[Any, ...]]], Item]:
    """Makes a dataclass of the columns that have its fields' names."""
    names = list(get_type_hints(kind))
    return lambda row: kind(**{name: getattr(row, name) for name in names})


def page_of_list(items: list[Item], paging: Paging) -> Page[Item]:
    """One page of a list that never changes."""
    start = 0 if paging.cursor is None else _decode(paging.cursor, "after", [int])[0]
    end = start + paging.limit
    return Page(items[start:end], _encode("after", end) if items[end:] else None)


def _encode(*parts: object) -> str:
    return base64.urlsafe_b64encode(" ".join(map(str, parts)).encode()).decode().rstrip("=")


def _decode(cursor: str, word: str, types: list[Any]) -> list[Any]:
    try:
        found, *texts = base64.urlsafe_b64decode(cursor + "==").decode().split(" ", len(types))
        keys = [kind(text) for kind, text in zip(types, texts, strict=True)]
        if found == word and all(map(_can_be_stored, keys)):
            return keys
    except ValueError:
        pass
    raise Invalid.at("/cursor", "That is not a cursor of this list. Use the `next` of the page before, unchanged.")


def _can_be_stored(key: str | float) -> bool:
    if isinstance(key, str):
        return "\0" not in key
    return 0 <= key < 2**31 if isinstance(key, int) else math.isfinite(key)
