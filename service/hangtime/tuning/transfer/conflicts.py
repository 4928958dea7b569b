"""Whether importing a file's entry would undo someone's save."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic

from hangtime.errors import Fault, first_few
from hangtime.judging.revisions import Reference, RevisionOf, Written
from hangtime.tuning.history import History
from hangtime.tuning.profiles.diffs import differences
from hangtime.tuning.projects import imports_of
from hangtime.tuning.transfer.naming import exported_from
from hangtime.tuning.transfer.sources import said
from hangtime.tuning.transfer.uploads import Exported, Upload

OR_OVERWRITE = "or import with `overwrite`."
_GROUPS = ("params", "values", "scale", "targets", "intent")


def changed_fields(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
    """Each number is a field of its own, such as `params.v0`."""

    def flat(source: Mapping[str, Any]) -> dict[str, Any]:
        numbers = {f"{group}.{key}": each for group in _GROUPS for key, each in (source.get(group) or {}).items()}
        return numbers | {name: each for name, each in said(source).items() if name not in _GROUPS}

    return list(differences(flat(before), flat(after)))


def listed(fields: Sequence[str]) -> str:
    return first_few([f"`{field}`" for field in fields])


class Conflicts(Generic[Written]):
    """An entry has seen the revision that it was exported from. One with no revision has seen the last import."""

    def __init__(self, history: History[Written], upload: Upload, names: Sequence[str]) -> None:
        self._history, self._upload, self._names = history, upload, set(names)
        self._marks = history.import_marks(names)
        self._never_saved = {name for name, number in history.next_numbers(names).items() if number == 1}
        self._first_import = imports_of(history.connection, history.project).first_at
        self.faults: list[Fault] = []
        self.marks: dict[str, list[str]] = {}  # to store: by name, the saved fields that imports have still not seen

    def check(self, entry: Exported, name: str, current: RevisionOf[Written] | None, new: Written) -> None:
        is_same = current is not None and current.document == new
        is_guarded = not is_same and not self._upload.overwrite
        # An edit of an export leaves no mark: it is a save like any other, which the team's own file has not seen.
        if entry.name not in self._never_saved and (origin := exported_from(self._history, entry, current)):
            if is_guarded and (not current or self._history.has_changed(origin, current)):
                what = f"is from revision {origin.number}, and {_last_change(current)}"
                self._refuse(entry, name, "/revision", f"{what}. Export again and repeat your edit,")
            return

        unseen = self._unseen(current) if current else []
        left, last = [field for field in unseen if not entry.states(field)], self._marks.get(name)
        if not (is_same and current and last and (last.revision, last.unseen) == (current.number, left)):
            self.marks[name] = left
        if not is_guarded or self._upload.prune or self._upload.removals:
            return
        changed = changed_fields(current.document.source(), new.source()) if current and unseen else []
        if name == entry.name and (to := self._given_away(name, current)):
            what = f"has been renamed `{to}` since the last import"
            self._refuse(entry, name, "", f"{what}. To change that one, call it so here,")
        elif lost := [field for field in changed if field in unseen]:
            what = f"would lose a change to {listed(lost)} that no import has seen, as {_last_change(current)}"
            self._refuse(entry, name, "", f"{what}. Put that change in the file,")

    def _refuse(self, entry: Exported, name: str, pointer: str, detail: str) -> None:
        called = f"`{entry.name}`" if name == entry.name else f"`{entry.name}`, now `{name}`,"
        self.faults.append(entry.conflict(pointer, f"The {self._history.noun} {called} {detail} {OR_OVERWRITE}"))

    def _unseen(self, current: RevisionOf[Written]) -> list[str]:
        """The fields that have been saved since an import last stated them."""
        history, name = self._history, current.name
        if mark := self._marks.get(name):
            if mark.revision == current.number:
                return mark.unseen
            last, unseen = history.find(Reference(name, mark.revision)), mark.unseen
        elif self._first_import and current.created_at >= self._first_import:  # no import has had it
            last, unseen = history.last_saves([name], history.revisions.c.created_at < self._first_import).get(name), []
        else:
            return []
        before = history.with_present_names(last).source() if last else {}
        return list(dict.fromkeys([*unseen, *changed_fields(before, current.document.source())]))

    def _given_away(self, name: str, current: RevisionOf[Written] | None) -> str | None:
        """The present name of the profile that had this one at the last import, if the file may mean either."""
        moment = self._marks[name].created_at if name in self._marks else self._first_import
        to = self._history.names_since(moment).get(name) if moment else None
        return to if to != name and (current or to not in self._names) else None


def _last_change(current: RevisionOf[Written] | None) -> str:
    return f"{current.created_by} has since saved revision {current.number}" if current else "it has been deleted"
