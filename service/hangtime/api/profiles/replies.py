"""A stored profile as it is sent back."""

from typing import Any

from hangtime.api.http.replies import Reply, out, schema_of
from hangtime.api.physics.replies import MetricsSchema, PointSchema, ResolvedLoopSchema, WarningSchema
from hangtime.inputs.profiles import CheckSchema, LoopSchema
from hangtime.judging.documents import VALUE_SET, Revision
from hangtime.physics.analysis.trajectory import trajectory
from hangtime.physics.analysis.warnings import profile_warnings
from hangtime.physics.exact.metrics import exact_metrics, method_of
from hangtime.physics.model.parameters import values_of
from hangtime.physics.model.profiles import KINDS
from hangtime.physics.stepping.flight import Flight
from hangtime.tuning.profiles.diffs import Changed, ProfileDiff
from hangtime.tuning.projects import Settings


class ResolvedSchema(Reply):
    params = out({str: object}, "Each is a number, unless it has choices.")
    loop = out(ResolvedLoopSchema, "A set of values has none.", optional=True)
    values = out({str: float})
    checks = out([CheckSchema])


class ProfileSchema(Reply):
    name = out(str)
    revision = out(int)
    kind = out((*KINDS, VALUE_SET))
    params = out({str: object}, "As authored. A variant has only its own here, as in `loop`, `checks` and `values`.")
    unit = out(str)
    description = out(str)
    tags = out([str])
    loop = out(LoopSchema, "As authored; null follows the project's.", null=True)
    targets = out({str: float})
    checks = out([CheckSchema])
    values = out({str: float}, "The game's own numbers.")
    base = out(str, "For a variant: the profile that it inherits from.", null=True)
    scale = out({str: float}, "What multiplies the base's numbers.")
    inherit_checks = out(bool)
    aliases = out([str], "Its old names, which bundles still serve.")
    muted = out([str], "Warnings that are not shown. A variant also mutes those that its base does.")
    intent = out({str: float}, "The metrics that were asked for, and at what `fps`, if any were.", null=True)
    resolved = out(ResolvedSchema, "With every default, and all that is inherited, filled in.")
    metrics = out(MetricsSchema, "A set of values has none.", optional=True)
    warnings = out([WarningSchema])
    updated_at = out(str)
    updated_by = out(str)
    trajectory = out([PointSchema], "When `samples` asks for it.", optional=True)
    failing = out(bool, "When `verdicts` asks: whether a check fails under the project's settings.", optional=True)
    failures = out([str], "With `failing`: what each such check found.", optional=True)


class RevisionSchema(ProfileSchema):
    message = out(str)
    hotfix_of = out(int, "For one that a hotfix made, and that was never current: the one that it changed.", null=True)


ChangedSchema = schema_of(Changed)
ProfileDiffSchema = schema_of(ProfileDiff)


def shown_profile(revision: Revision, settings: Settings, samples: int = 0) -> dict[str, Any]:
    document = revision.document
    resolved = {"params": {}, "values": document.values, "checks": document.checks}
    shown = {
        "name": revision.name,
        "revision": revision.number,
        **document.as_dict(),
        "resolved": resolved,
        "warnings": [],
        "updated_at": revision.created_at,
        "updated_by": revision.created_by,
    }
    if not document.flies:
        return shown
    flight = Flight(document.profile, document.loop_under(settings.loop), muted=document.muted)
    shown |= {
        "resolved": resolved | {"params": values_of(flight.profile), "loop": values_of(flight.loop)},
        "metrics": exact_metrics(flight.profile) | {"method": method_of(flight.profile)},
        "warnings": profile_warnings(flight),
    }
    return shown | {"trajectory": trajectory(flight, samples)} if samples else shown


def shown_revision(revision: Revision, settings: Settings) -> dict[str, Any]:
    return shown_profile(revision, settings) | {"message": revision.message, "hotfix_of": revision.hotfix_of}
