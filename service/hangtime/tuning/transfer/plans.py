"""What an import would do, and how it says so."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, TypedDict

from hangtime.errors import first_few
from hangtime.judging.documents import Document
from hangtime.physics.analysis.warnings import Notice
from hangtime.tuning.batches.plans import BatchPlan, LevelNames, Outcome
from hangtime.tuning.changes import Change
from hangtime.tuning.levels.revisions import LevelHistory
from hangtime.tuning.profiles.diffs import Differences, differences, field_differences
from hangtime.tuning.profiles.revisions import ProfileHistory
from hangtime.tuning.projects import imports_of, note_import

Renamed = TypedDict("Renamed", {"from": Annotated[str, "As the file has it."], "to": str})
_NOTHING = Document("", {}, unit="")


@dataclass(frozen=True)
class ImportedChange:
    name: str
    params: Annotated[Differences, "As authored, so null stands for the default."]
    values: Differences
    fields: Annotated[Differences, "The rest of the profile."]


@dataclass(frozen=True)
class ImportedLevels(LevelNames):
    unchanged: list[str]


@dataclass(frozen=True)
class ImportResult(Outcome):
    unchanged: list[str]
    levels: ImportedLevels
    changes: Annotated[list[ImportedChange], "One for each of `updated`."]
    additions: Annotated[list[ImportedChange], "In a dry run, one for each of `created`: all that it would have."]
    renamed: Annotated[list[Renamed], "The file's names that had to be made legal, or that a rename has replaced."]
    revived: Annotated[list[str], "Those of `created` that take a deleted profile's name, and carry on its history."]
    warnings: list[Notice]


@dataclass(frozen=True, kw_only=True)
class ImportPlan(BatchPlan):
    unchanged: list[str]
    unchanged_levels: list[str]
    level_warnings: list[Notice]
    written_names: dict[str, str]  # as the file has them, by the profiles' names
    marks: dict[str, list[str]]  # see Conflicts
    level_marks: dict[str, list[str]]
    imported_settings: dict[str, Any]

    def mark(self, change: Change) -> None:
        ProfileHistory(change.connection, change.project).mark_imported(self.marks)
        LevelHistory(change.connection, change.project).mark_imported(self.level_marks)
        first_at = imports_of(change.connection, change.project).first_at or change.at
        note_import(change, first_import_at=first_at, imported_settings=self.imported_settings)

    def result(self, outcome: Outcome, numbers: dict[str, int]) -> ImportResult:
        revived = {name: deleted for name in outcome.created if (deleted := self.library.deleted(name))}
        return ImportResult(
            **vars(outcome),
            unchanged=self.unchanged,
            levels=ImportedLevels(**vars(self.level_names), unchanged=self.unchanged_levels),
            changes=list(self._changes_in(outcome.updated)),
            additions=list(self._changes_in(outcome.created)) if outcome.dry_run else [],
            renamed=[{"from": written, "to": name} for name, written in self.written_names.items() if written != name],
            revived=list(revived),
            warnings=self.level_warnings + list(self._lost_checks(revived)),
        )

    def _changes_in(self, names: list[str]) -> Iterator[ImportedChange]:
        for name in names:
            old, new = self.library.get(name) or _NOTHING, self.changes[name] or _NOTHING
            numbers = differences(old.params, new.params), differences(old.values, new.values)
            yield ImportedChange(name, *numbers, field_differences(old, new))

    def _lost_checks(self, revived: dict[str, Document]) -> Iterator[Notice]:
        for name, old in revived.items():
            kept = {check["name"] for check in (self.changes[name] or _NOTHING).checks}
            if lost := first_few([f"`{check['name']}`" for check in old.checks if check["name"] not in kept]):
                yield Notice("checks_lost", f"`{name}` takes a deleted profile's name, but not its checks: {lost}.")
