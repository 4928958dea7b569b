"""A profile as a designer wrote it, and what follows from that."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from hangtime.errors import faults_under
from hangtime.physics.arc import exact_arc
from hangtime.physics.engines import resolve_loop
from hangtime.physics.loop import Loop
from hangtime.physics.profiles import Jump, Profile, build_profile, overlay

FIELDS = ("kind", "params", "unit", "description", "tags", "loop", "targets", "checks")


@dataclass(frozen=True)
class Document:
    """Everything is as authored, so a default stays a default."""

    kind: str
    params: dict[str, float]
    unit: str = "m"
    description: str = ""
    tags: list[str] = field(default_factory=list)
    loop: dict[str, Any] | None = None  # None follows the project's
    targets: dict[str, float] = field(default_factory=dict)
    checks: list[dict[str, Any]] = field(default_factory=list)

    def as_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in FIELDS}

    @cached_property
    def profile(self) -> Profile:
        return build_profile(self.kind, self.params)

    def profile_for(self, check: Mapping[str, Any]) -> Profile:
        """The profile with a check's own `params` on top."""
        if not check.get("params"):
            return self.profile
        return build_profile(self.kind, overlay(self.kind, self.params, check["params"]))

    def loop_under(self, project_loop: Mapping[str, Any], requested: Mapping[str, Any] | None = None) -> Loop:
        """The request's loop, else the profile's, else its project's. They replace one another, and never merge."""
        if requested is not None:
            return resolve_loop(requested)
        return resolve_loop(project_loop if self.loop is None else self.loop)

    def require_flyable(self) -> None:
        """Raise Invalid unless every flight that the document describes comes to an end."""
        _require_flyable(self.profile, None)
        for index, check in enumerate(self.checks):
            with faults_under(f"/checks/{index}"):
                _require_flyable(self.profile_for(check), check.get("hold_time"))


def _require_flyable(profile: Profile, hold_time: float | None) -> None:
    exact_arc(profile, hold_time)
    if isinstance(profile, Jump):
        exact_arc(profile, 0.0)
        if profile.air_jumps:
            exact_arc(profile.air_jump, hold_time)


@dataclass(frozen=True)
class Revision:
    name: str
    number: int
    document: Document
    message: str
    created_at: str
    created_by: str


@dataclass(frozen=True)
class Reference:
    """`hero`, or `hero@7`."""

    name: str
    revision: int | None = None

    def __str__(self) -> str:
        return self.name if self.revision is None else f"{self.name}@{self.revision}"
