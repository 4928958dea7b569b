"""What a file to import says, whatever its type."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from hangtime.errors import Fault
from hangtime.inputs.variants import Bases
from hangtime.judging.documents import Document
from hangtime.judging.levels.documents import LevelDocument


class Exported(Protocol):
    """A profile or a level in a file."""

    @property
    def name(self) -> str: ...

    @property
    def revision(self) -> int | None:
        """What it was exported from."""

    @property
    def saved_at(self) -> str | None:
        """When that revision was saved, if the file says."""

    def states(self, field: str) -> bool:
        """Whether the file speaks of a field, such as `params.v0`, and does not leave it as it is."""

    def conflict(self, pointer: str, detail: str) -> Fault: ...


class Entry(Exported, Protocol):
    def document(self, current: Document | None, deleted: Document | None, bases: Bases, unit: str) -> Document:
        """What the profile would become. Raises Invalid, with faults that say where in the file they are."""


class LevelEntry(Exported, Protocol):
    def level(self) -> LevelDocument:
        """Raises Invalid, with faults that say where in the file they are."""

    def imported(self) -> dict[str, Any] | None:
        """What its last import left for the next one, if the file says. Raises Invalid, as `level` does."""

    def locate(self, fault: Fault) -> Fault: ...


@dataclass(frozen=True)
class Removals:
    profiles: Sequence[str] = ()
    levels: Sequence[str] = ()


@dataclass(frozen=True)
class Upload:
    entries: Sequence[Entry]
    faults: list[Fault]  # found while reading the file
    levels: Sequence[LevelEntry] | None = None  # None when it does not speak of levels
    settings: dict[str, Any] | None = None  # as they are given
    settings_saved_at: str | None = None  # when the settings that it was exported from were saved, if the file says
    renamed: Mapping[str, str] = field(default_factory=dict)  # what was written, by the name that was made of it
    kept_settings: Sequence[str] = ()  # those in `settings` that have the server's value, and not the file's
    prune: bool = False  # delete what the file lacks
    overwrite: bool = False  # the file wins every conflict
    removals: Removals | None = None  # None leaves it to `prune`
    earlier: "Upload | None" = None  # the file that this one was made from: only what differs is to be imported
