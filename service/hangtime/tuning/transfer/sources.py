"""Only what was authored, in a stable order: one changed number is one changed line."""

from collections.abc import Mapping
from typing import Any

from hangtime.formats.numerals import shortest
from hangtime.judging.documents import Document
from hangtime.judging.levels.documents import LevelDocument

_LEADING = ("name", "kind", "base", "type", "description", "tags", "unit", "params", "scale", "values", "x", "y", "w")
_UNSAID = {"loop": (None,), "inherit_checks": (None, True)}
_RANKS = {name: rank for rank, name in enumerate(_LEADING)}


def profile_source(document: Document, unit: str) -> dict[str, Any]:
    """`unit` is the project's."""
    source = document.source()
    if not document.variant and document.unit == unit:
        del source["unit"]
    return said(source)


def level_source(document: LevelDocument) -> dict[str, Any]:
    return said(document.source())


def said(members: Mapping[str, Any]) -> dict[str, Any]:
    """Without what is empty or goes without saying. An empty `loop` says that the project's is not followed."""
    return {name: each for name, each in members.items() if each not in _UNSAID.get(name, (None, "", [], {}))}


def in_order(value: Any) -> Any:
    """The same, however its keys were ordered and its whole numbers written."""
    if isinstance(value, dict):
        names = sorted(value, key=lambda name: (_RANKS.get(name, len(_RANKS)), name))
        return {name: in_order(value[name]) for name in names}
    return [in_order(each) for each in value] if isinstance(value, list) else shortest(value)
