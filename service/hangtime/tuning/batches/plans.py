"""What a batch would do, and how it says so."""

import hashlib
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any

import orjson

from hangtime.judging.levels.documents import LevelDocument, LevelRevision
from hangtime.tuning.changes import Change
from hangtime.tuning.profiles.diffs import Differences, ProfileDiff, diff_revisions
from hangtime.tuning.profiles.storing import Changes, StoredLibrary
from hangtime.tuning.projects import Settings


@dataclass(frozen=True)
class LevelEdit:
    current: LevelRevision | None
    document: LevelDocument | None  # None deletes it
    origin: Any = None  # what its last import left for the next one; None keeps what it has


@dataclass(frozen=True)
class LevelNames:
    created: list[str]
    updated: list[str]
    deleted: list[str]


@dataclass(frozen=True)
class Outcome:
    batch: Annotated[int | None, "To undo it by. Null for a dry run, and when nothing changed."]
    created: list[str]
    updated: Annotated[list[str], "With the variants that followed their bases."]
    deleted: list[str]
    settings: Annotated[Differences, "The project's settings that it changes."]
    dry_run: bool
    digest: Annotated[str, "Of what it saw. Send a dry run's with the real request, which is then safe to send twice."]


@dataclass(frozen=True)
class BatchResult(Outcome):
    changes: Annotated[list[ProfileDiff], "One for each of `updated`. In a dry run, `to` is the same as `from`."]
    levels: Annotated[LevelNames, "Those that an undo changes."]


@dataclass(frozen=True)
class BatchPlan:
    library: StoredLibrary  # which has read every profile that changes
    changes: Changes
    settings: Settings | None  # None leaves them as they are
    _: KW_ONLY
    levels: dict[str, LevelEdit] = field(default_factory=dict)
    settings_changes: Differences = field(default_factory=dict)

    def mark(self, change: Change) -> None:
        """Once it is stored: record what the next import must know of it."""

    def outcome(self, batch: int | None, digest: str, *, dry_run: bool) -> Outcome:
        kept = [name for name, document in self.changes.items() if document]
        created = [name for name in kept if not self.library.get(name)]
        updated = [name for name in kept if self.library.get(name)]
        deleted = [name for name, document in self.changes.items() if not document]
        return Outcome(batch, created, updated, deleted, self.settings_changes, dry_run, digest)

    def result(self, outcome: Outcome, numbers: dict[str, int]) -> Outcome:
        """`numbers` are those of the new revisions."""
        changes = [
            diff_revisions(current, replace(current, number=numbers.get(name, current.number), document=document))
            for name, document in self.changes.items()
            if document and (current := self.library.revision(name))
        ]
        return BatchResult(**vars(outcome), changes=changes, levels=self.level_names)

    @property
    def level_names(self) -> LevelNames:
        levels = self.levels.items()
        return LevelNames(
            created=[name for name, each in levels if not each.current],
            updated=[name for name, each in levels if each.current and each.document],
            deleted=[name for name, each in levels if not each.document],
        )

    @cached_property
    def digest(self) -> str:
        """Of what would change, and from what."""
        digest = hashlib.sha256()
        for each in self._seen():
            digest.update(orjson.dumps(each))
        return digest.hexdigest()[:32]

    def _seen(self) -> Iterator[object]:
        yield self.settings_changes
        for name, document in sorted(self.changes.items()):
            current = self.library.revision(name)
            yield name, current and current.number, bool(self.library.deleted(name)), document and document.stored()
        for name, level in sorted(self.levels.items()):
            yield name, level.current and level.current.number, level.document and level.document.source()
            yield level.origin
