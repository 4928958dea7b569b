"""A stored profile as it is sent back."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from hangtime.judging.documents import Revision
from hangtime.physics.analysis.trajectory import Point, trajectory
from hangtime.physics.analysis.warnings import Notice, profile_warnings
from hangtime.physics.exact.metrics import exact_metrics, method_of
from hangtime.physics.model.loop import Loop
from hangtime.physics.model.parameters import values_of
from hangtime.physics.model.results import LoopFields, Metrics, Shape, Sparse
from hangtime.physics.stepping.flight import Flight
from hangtime.tuning.projects import Settings

Checks = list[Annotated[dict[str, Any], Shape("Check")]]


@dataclass(kw_only=True)
class Resolved(Sparse):
    params: Annotated[dict[str, Any], "Each is a number, a choice, or true or false."]
    values: dict[str, float]
    checks: Checks
    loop: Annotated[Loop | None, "A set of values has none."] = None


@dataclass(kw_only=True)
class ProfileReply(Sparse):
    name: str
    revision: int
    kind: Literal["jump", "projectile", "values"]
    params: Annotated[
        dict[str, Any], "As authored. A variant has only its own here, as in `loop`, `checks` and `values`."
    ]
    unit: str
    description: str
    tags: list[str]
    loop: Annotated[LoopFields | None, "As authored; null follows the project's."]
    targets: dict[str, float]
    checks: Checks
    values: Annotated[dict[str, float], "The game's own numbers."]
    base: Annotated[str | None, "For a variant: the profile that it inherits from."]
    scale: Annotated[dict[str, float], "What multiplies the base's numbers."]
    inherit_checks: bool
    aliases: Annotated[list[str], "Its old names, which bundles still serve."]
    muted: Annotated[list[str], "Warnings that are not shown. A variant also mutes those that its base does."]
    intent: Annotated[dict[str, float] | None, "The metrics that were asked for, and at what `fps`, if any were."]
    resolved: Annotated[Resolved, "With every default, and all that is inherited, filled in."]
    warnings: list[Notice]
    updated_at: str
    updated_by: str
    metrics: Annotated[Metrics | None, "A set of values has none."] = None
    trajectory: Annotated[list[Point] | None, "When `samples` asks for it."] = None
    failing: Annotated[bool | None, "When `verdicts` asks: whether a check fails under the project's settings."] = None
    failures: Annotated[list[str] | None, "With `failing`: what each such check found."] = None


@dataclass(kw_only=True)
class RevisionReply(ProfileReply):
    message: str
    hotfix_of: Annotated[int | None, "For one that a hotfix made, and that was never current: the one that it changed."]


def shown_profile(revision: Revision, settings: Settings, samples: int = 0) -> ProfileReply:
    document = revision.document
    shown = ProfileReply(
        name=revision.name,
        revision=revision.number,
        **document.as_dict(),
        resolved=Resolved(params={}, values=document.values, checks=document.checks),
        warnings=[],
        updated_at=revision.created_at,
        updated_by=revision.created_by,
    )
    if document.flies:
        flight = Flight(document.profile, document.loop_under(settings.loop), muted=document.muted)
        shown.resolved.params, shown.resolved.loop = values_of(flight.profile), flight.loop
        shown.metrics = exact_metrics(flight.profile) | {"method": method_of(flight.profile)}
        shown.warnings = profile_warnings(flight)
        if samples:
            shown.trajectory = trajectory(flight, samples)
    return shown


def shown_revision(revision: Revision, settings: Settings) -> RevisionReply:
    shown = vars(shown_profile(revision, settings))
    return RevisionReply(**shown, message=revision.message, hotfix_of=revision.hotfix_of)
