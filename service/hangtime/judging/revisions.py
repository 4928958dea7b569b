"""One saved version of a profile or a level, and the way to name one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, Self, TypeVar


class AnyDocument(Protocol):
    def source(self) -> dict[str, Any]:
        """What was written, as JSON."""

    def renaming(self, names: Mapping[str, str]) -> Self:
        """With new names for the profiles that it refers to."""


Written = TypeVar("Written", bound=AnyDocument)


@dataclass(frozen=True)
class RevisionOf(Generic[Written]):
    name: str
    number: int
    document: Written
    message: str = ""
    created_at: str = ""
    created_by: str = ""
    hotfix_of: int | None = None  # the revision that a hotfix changed to make this one, which was never current
    renamed_to: str | None = field(default=None, compare=False)  # its profile's present name, if it has left this one

    @property
    def present_name(self) -> str:
        return self.renamed_to or self.name


@dataclass(frozen=True)
class Reference:
    """`hero`, or `hero@7`."""

    name: str
    revision: int | None = None

    def __str__(self) -> str:
        return self.name if self.revision is None else f"{self.name}@{self.revision}"
