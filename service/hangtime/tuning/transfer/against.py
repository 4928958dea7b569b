"""Importing only what differs between two files. It conflicts only where the server has changed the same field."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

import orjson
from sqlalchemy import Connection

from hangtime.errors import Conflict, Fault, Invalid
from hangtime.inputs.documents import load_document
from hangtime.inputs.levels import load_level
from hangtime.inputs.variants import no_bases
from hangtime.judging.documents import Document
from hangtime.judging.levels.documents import LevelDocument
from hangtime.judging.revisions import Reference
from hangtime.tuning.history import History
from hangtime.tuning.levels.revisions import LevelHistory
from hangtime.tuning.merging import Clash, merge
from hangtime.tuning.profiles.storing import StoredLibrary
from hangtime.tuning.projects import Project, Settings
from hangtime.tuning.transfer.conflicts import changed_fields
from hangtime.tuning.transfer.json_entries import JsonEntry
from hangtime.tuning.transfer.naming import present_names
from hangtime.tuning.transfer.sources import in_order, level_source, profile_source, said
from hangtime.tuning.transfer.uploads import Exported, Removals, Upload

_DERIVED = ("name", "revision", "updated_at", "updated_by", "metrics", "resolved", "warnings")
_BY_NAME = (("checks",), ("goals",), ("movers",), ("springs",), ("ladders",))  # lists, into which a name is no pointer
_MEND = "Give the file the server's version to keep that, or import with `overwrite`."

Json = dict[str, Any]


def rebased(connection: Connection, project: Project, new: Upload, old: Upload) -> Upload:
    """The upload that makes, in the project as it is, the change from `old` to `new`. Raises Conflict."""
    library = StoredLibrary(connection, project.name)
    merger = _Merger(library, project.settings, new.overwrite)
    given = None if new.settings is None else vars(Settings(**new.settings))
    settings = given and merger.settings(old.settings, given)
    profiles, dropped = merger.entries(library.history, old.entries, new.entries, merger.profile)
    levels, dropped_levels = merger.entries(
        LevelHistory(connection, project.name), old.levels or (), new.levels or (), merger.level
    )
    if merger.conflicts and not new.faults:
        raise Conflict(Invalid.listing(merger.conflicts).detail, faults=merger.conflicts)
    # An alias that the new file has dropped is cleared, where a plain import would keep it.
    whole = [replace(each, body={"aliases": []} | each.fields()) for each in profiles]
    removals = Removals(dropped, dropped_levels)
    kept = changed_fields(given or {}, settings or {})
    return Upload(whole, new.faults, levels, settings, kept_settings=kept, removals=removals)


class _Merger:
    def __init__(self, library: StoredLibrary, settings: Settings, overwrite: bool) -> None:
        self._library, self._settings, self._unit, self._overwrite = library, settings, settings.unit, overwrite
        self.conflicts: list[Fault] = []

    def settings(self, old: Json | None, new: Json) -> Json:
        stored = vars(self._settings)
        base = stored if old is None else vars(Settings(**old))
        merged: Json = merge(base, new, stored, partial(self._settle, "/settings", "The settings", "someone"))
        self._unit = merged["unit"]
        return merged

    def entries(
        self,
        history: History[Any],
        old: Sequence[Exported],
        new: Sequence[Exported],
        authored: Callable[[Json], Json],
    ) -> tuple[list[JsonEntry], list[str]]:
        """Those to import, and the names to delete."""
        befores, afters = (_by_present_name(history, side) for side in (old, new))
        entries, dropped = [], []
        for name in afters | befores:
            before, after = befores.get(name), afters.get(name)
            was, now = (None if each is None else _underived(each.fields()) for each in (before, after))
            if was == now:
                continue
            current = history.find(Reference(name))
            stored = current and self._source_of(current.document)
            was, wanted = (None if each is None else authored(each) for each in (was, now))
            for entry, side in ((before, was), (after, wanted)):
                if entry and side and stored and entry.name != name:  # it is from before a rename, and its aliases
                    side |= said({"aliases": stored.get("aliases")})
            pointer = after.pointer if after else befores[name].pointer
            who = current.created_by if current else ""
            merged = merge(was, wanted, stored, partial(self._settle, pointer, f"`{name}`", who))
            if merged is not None and now is not None:
                kept, is_as_written = changed_fields(wanted or {}, merged), after and after.name == name
                entries.append(
                    JsonEntry(name, None, None, pointer, now if is_as_written and not kept else merged, kept)
                )
            elif current and merged is None:
                dropped.append(name)
        return entries, dropped

    def profile(self, fields: Json) -> Json:
        """As it would be stored, so that two ways to write one thing are equal. Its faults are found later."""
        try:
            return self._source_of(load_document(fields, self._base, self._unit)[0])
        except Invalid:
            return said(fields)

    def level(self, fields: Json) -> Json:
        try:
            return self._source_of(load_level(fields)[0].renaming(self._library.history.renames.aliases))
        except Invalid:
            return said(fields)

    def _settle(self, pointer: str, what: str, who: str, clash: Clash) -> Any:
        if self._overwrite:
            return clash.ours
        self.conflicts.append(_fault(pointer, what, who, clash))
        return clash.theirs

    def _base(self, name: str) -> tuple[str, Document]:
        name = self._library.history.renames.aliases.get(name, name)
        return (name, base) if (base := self._library.get(name)) else no_bases(name)

    def _source_of(self, document: Document | LevelDocument) -> Json:
        return profile_source(document, self._unit) if isinstance(document, Document) else level_source(document)


def _by_present_name(history: History[Any], entries: Sequence[Exported]) -> dict[str, JsonEntry]:
    names = present_names(history, entries)
    return {names.get(each.name, each.name): cast(JsonEntry, each) for each in entries}


def _underived(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: each for name, each in fields.items() if name not in _DERIVED}


def _fault(pointer: str, what: str, who: str, clash: Clash) -> Fault:
    if clash.path:
        change = f"The file changes `{'.'.join(clash.path)}` from {_shown(clash.base)} to {_shown(clash.ours)}"
        detail = f"{what}: {change}, but the server now has {_shown(clash.theirs)}, last saved by {who}. {_MEND}"
    elif clash.ours is None:
        detail = (
            f"The file removes {what}, but {who} has changed it. Put it back in the file, or delete it on the server."
        )
    else:
        mend = "Restore it, or remove it from the file."
        detail = f"The file changes {what}, but the server has none: it was deleted. {mend}"
    return Fault("/".join([pointer, *clash.path[: 1 if clash.path[:1] in _BY_NAME else None]]), detail)


def _shown(value: Any) -> str:
    text = "nothing" if value is None else orjson.dumps(in_order(value)).decode()
    return text if len(text) <= 80 else f"{text[:80]}…"
