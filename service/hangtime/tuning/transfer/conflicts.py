"""Which stored document a file's entry is about, and whether importing it would undo someone's save."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic

from hangtime.errors import Fault, first_few
from hangtime.judging.revisions import Reference, RevisionOf, Written
from hangtime.tuning.history import History
from hangtime.tuning.merging import merge, theirs_wins
from hangtime.tuning.profiles.diffs import differences
from hangtime.tuning.transfer.uploads import Exported, Upload

OR_OVERWRITE = "or import with `overwrite` to undo that."


def exported_from(history: History[Written], entry: Exported) -> RevisionOf[Written] | None:
    """None if the file does not say, or is from another project, whose numbers mean nothing here."""
    origin = history.find(Reference(entry.name, entry.revision)) if entry.revision else None
    return origin if origin and entry.saved_at in (None, origin.created_at) else None


def present_names(history: History[Written], entries: Sequence[Exported]) -> dict[str, str]:
    """Of the profiles that the file has under an old name, unless it has them under the new one too."""
    taken, once_renamed, names = {each.name for each in entries}, history.renames.since(""), {}
    for entry in (each for each in entries if each.name in once_renamed):
        origin = exported_from(history, entry)
        name = history.present_name(origin) if origin else history.renames.aliases.get(entry.name)
        if name and name not in taken:
            names[entry.name] = name
            taken.add(name)
    return names


def undone(imported: Mapping[str, Any], new: Mapping[str, Any], current: Mapping[str, Any]) -> str:
    """In words, the fields that have changed since they were `imported`, and that `new` would change again."""
    merged, fields = merge(imported, new, current, theirs_wins), list[str]()
    for name in differences(new, merged):
        sides = new.get(name), merged.get(name)
        is_group = all(isinstance(each, dict) for each in sides)
        fields += [f"`{name}.{key}`" for key in differences(new[name], merged[name])] if is_group else [f"`{name}`"]
    return first_few(fields)


class Conflicts(Generic[Written]):
    """An entry has seen the revision that it was exported from. One with no revision has seen the last import."""

    def __init__(self, history: History[Written], upload: Upload, names: Sequence[str]) -> None:
        self._history, self._upload = history, upload
        self._imports = {} if upload.overwrite or upload.prune or upload.removals else history.last_imports(names)
        self.faults: list[Fault] = []
        self.imported: list[str] = []  # those that the next import counts saves from

    def check(self, entry: Exported, name: str, current: RevisionOf[Written] | None, new: Written) -> None:
        is_same = current is not None and current.document == new
        # A row that was only exported and imported again must not hide a save from the file that the team imports.
        if not entry.blended and not (is_same and entry.revision and name in self._imports):
            self.imported.append(name)
        if not is_same and not self._upload.overwrite and (unseen := self._unseen(entry, name, current, new)):
            pointer, what_happened, mend = unseen
            called = f"`{entry.name}`" if name == entry.name else f"`{entry.name}`, now `{name}`,"
            detail = f"The {self._history.noun} {called} {what_happened}. {mend}, {OR_OVERWRITE}"
            self.faults.append(entry.conflict(pointer, detail))

    def _unseen(
        self, entry: Exported, name: str, current: RevisionOf[Written] | None, new: Written
    ) -> tuple[str, str, str] | None:
        """Where the conflict is, what happened, and the mend."""
        since = f"{current.created_by} has since saved revision {current.number}" if current else "it has been deleted"
        if origin := self._origin(entry, current):
            if current and not self._history.has_changed(origin, current):
                return None
            return "/revision", f"is from revision {origin.number}, and {since}", "Export again and repeat your edit"
        last = self._imports.get(name)
        if not current or not last or last.number == current.number:
            return None
        fields = undone(self._history.with_present_names(last).source(), new.source(), current.document.source())
        what_happened = f"was last imported as revision {last.number}, and {since}, which changes {fields}"
        return ("", what_happened, "Put that change in the file") if fields else None

    def _origin(self, entry: Exported, current: RevisionOf[Written] | None) -> RevisionOf[Written] | None:
        if current and (entry.name, entry.revision) == (current.name, current.number):
            return current if entry.saved_at in (None, current.created_at) else None
        return exported_from(self._history, entry)
