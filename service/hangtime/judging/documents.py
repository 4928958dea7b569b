"""A profile as a designer wrote it, and what follows from that."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, lru_cache
from typing import Any

import orjson

from hangtime.errors import Invalid, faults_under
from hangtime.judging.revisions import RevisionOf
from hangtime.physics.exact.arc import exact_arc
from hangtime.physics.exact.moves import exact_move, move_metrics_of
from hangtime.physics.model.engines import resolve_loop
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.parameters import values_of
from hangtime.physics.model.profiles import Jump, Profile, build_profile, overlay

VALUE_SET = "values"  # the kind of a profile that does not fly
VALUES_PREFIX = "values."  # of a value's name, where it stands among parameters


@dataclass(frozen=True)
class Variant:
    """What was written for a profile that has a base. None means inherited."""

    base: str
    params: dict[str, Any]
    scale: dict[str, float]
    values: dict[str, float]
    checks: list[dict[str, Any]]
    inherit_checks: bool
    muted: list[str]
    unit: str | None
    loop: dict[str, Any] | None


@dataclass(frozen=True)
class Document:
    """A default stays a default. What a variant inherits is filled in, so that each revision stands on its own."""

    kind: str
    params: dict[str, Any]
    unit: str = "m"
    description: str = ""
    tags: list[str] = field(default_factory=list)
    loop: dict[str, Any] | None = None  # None follows the project's
    targets: dict[str, float] = field(default_factory=dict)
    checks: list[dict[str, Any]] = field(default_factory=list)
    values: dict[str, float] = field(default_factory=dict)  # the game's own numbers
    aliases: list[str] = field(default_factory=list)  # its old names, which bundles still serve
    muted: list[str] = field(default_factory=list)  # the codes of warnings that are not to be shown
    intent: dict[str, float] | None = None  # the metrics that were asked for, and at what `fps`; it moves nothing
    variant: Variant | None = None

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Document":
        """A field that was stored before it existed has its default."""
        return cls(**stored | {"variant": Variant(**stored["variant"])} if stored.get("variant") else stored)

    def stored(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _STORED}

    def source(self, kind: object = None) -> dict[str, Any]:
        """Only what was written, which loads as this document again. An intent does not outlive a change of `kind`."""
        source: dict[str, Any] = self.stored() | {"base": None, "scale": {}, "inherit_checks": True}
        if own := source.pop("variant"):
            source |= vars(own)
            for inherited in ["kind"] if own.unit else ["kind", "unit"]:
                del source[inherited]
        return source if kind in (None, self.kind) else source | {"intent": None}

    def as_dict(self) -> dict[str, Any]:
        """As it was written, but always with a kind and a unit."""
        return {"kind": self.kind, "unit": self.unit} | self.source()

    def renaming(self, names: Mapping[str, str]) -> "Document":
        if self.variant is None or self.variant.base not in names:
            return self
        return replace(self, variant=replace(self.variant, base=names[self.variant.base]))

    @property
    def flies(self) -> bool:
        return self.kind != VALUE_SET

    @cached_property
    def profile(self) -> Profile:
        if not self.flies:
            raise Invalid.at("/profile", "This is a set of values, which does not fly. Use a jump or a projectile.")
        return build_profile(self.kind, self.params)

    @cached_property
    def numbers(self) -> dict[str, float]:
        """All that can be scaled, with defaults filled in."""
        params = values_of(self.profile) if self.flies else {}
        numeric = {name: value for name, value in params.items() if not isinstance(value, str | bool)}
        return numeric | {VALUES_PREFIX + name: value for name, value in self.values.items()}

    def authors(self, number: str) -> bool:
        """Whether one of its `numbers` is written in it, and is neither inherited nor a default."""
        own = self.variant or self
        return number in own.params or (number.startswith(VALUES_PREFIX) and number[len(VALUES_PREFIX) :] in own.values)

    def profile_for(self, check: Mapping[str, Any]) -> Profile:
        """The profile with a check's own `params` on top."""
        if not check.get("params"):
            return self.profile
        return build_profile(self.kind, overlay(self.kind, self.params, check["params"]))

    def loop_under(self, project_loop: Mapping[str, Any], requested: Mapping[str, Any] | None = None) -> Loop:
        """The request's loop, else the profile's, else its project's. They replace one another, and never merge."""
        stored = project_loop if self.loop is None else self.loop
        return _shared_loop(orjson.dumps(dict(stored if requested is None else requested)))

    def require_flyable(self) -> None:
        """Raise Invalid unless every flight that the document describes comes to an end."""
        if self.flies:
            _require_flyable(self.profile)
        for index, check in enumerate(self.checks):
            with faults_under(f"/checks/{index}"):
                _require_flyable(self.profile_for(check), check.get("hold_time"), check.get("start_speed"))


Revision = RevisionOf[Document]

_STORED = tuple(each.name for each in fields(Document))
FIELDS = tuple(Document("", {}).source())  # all that can be written in a profile


@lru_cache(maxsize=64)
def _shared_loop(written: bytes) -> Loop:
    """Thousands of profiles have one loop between them, and a copy each would take a kilobyte."""
    return resolve_loop(orjson.loads(written))


def _require_flyable(profile: Profile, hold_time: float | None = None, start_speed: float | None = None) -> None:
    exact_arc(profile, hold_time, 0.0, start_speed)
    if isinstance(profile, Jump):
        exact_arc(profile, 0.0)
        if profile.air_jumps:
            exact_arc(profile.air_jump, hold_time)
        for metric in move_metrics_of(profile):
            exact_move(profile, metric, hold_time, 0.0, start_speed)
