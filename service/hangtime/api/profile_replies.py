"""A stored profile as it is sent back."""

from typing import Any

from hangtime.api.flight_replies import MetricsSchema, PointSchema, ResolvedLoopSchema, WarningSchema
from hangtime.api.profile_schemas import CheckSchema, LoopSchema
from hangtime.api.schemas import Reply, out, reply_schema
from hangtime.physics.flight import Flight
from hangtime.physics.metrics import exact_metrics, method_of
from hangtime.physics.parameters import values_of
from hangtime.physics.profiles import KINDS
from hangtime.physics.trajectory import trajectory
from hangtime.physics.warnings import profile_warnings
from hangtime.tuning.documents import Revision
from hangtime.tuning.projects import Settings


class ResolvedSchema(Reply):
    params = out({str: float})
    loop = out(ResolvedLoopSchema)


class ProfileSchema(Reply):
    name = out(str)
    revision = out(int)
    kind = out(tuple(KINDS))
    params = out({str: float}, "As authored.")
    unit = out(str)
    description = out(str)
    tags = out([str])
    loop = out(LoopSchema, "As authored; null follows the project's.", null=True)
    targets = out({str: float})
    checks = out([CheckSchema])
    resolved = out(ResolvedSchema, "With every default filled in.")
    metrics = out(MetricsSchema)
    warnings = out([WarningSchema])
    updated_at = out(str)
    updated_by = out(str)
    trajectory = out([PointSchema], "When `samples` asks for it.", optional=True)


class RevisionSchema(ProfileSchema):
    message = out(str)


ChangedSchema = reply_schema("Changed", **{"from": out(object, null=True), "to": out(object, null=True)})
ProfileDiffSchema = reply_schema(
    "ProfileDiff",
    **{"name": out(str), "from": out(int), "to": out(int)},
    params=out({str: ChangedSchema}, "With defaults filled in."),
    metrics=out({str: ChangedSchema}),
    fields=out({str: ChangedSchema}, "The rest: kind, unit, description, tags, loop, targets and checks."),
)


def shown_profile(revision: Revision, settings: Settings, samples: int = 0) -> dict[str, Any]:
    document = revision.document
    flight = Flight(document.profile, document.loop_under(settings.loop))
    shown = {
        "name": revision.name,
        "revision": revision.number,
        **document.as_dict(),
        "resolved": {"params": values_of(flight.profile), "loop": values_of(flight.loop)},
        "metrics": exact_metrics(flight.profile) | {"method": method_of(flight.profile)},
        "warnings": profile_warnings(flight),
        "updated_at": revision.created_at,
        "updated_by": revision.created_by,
    }
    return shown | {"trajectory": trajectory(flight, samples)} if samples else shown


def shown_revision(revision: Revision, settings: Settings) -> dict[str, Any]:
    return shown_profile(revision, settings) | {"message": revision.message}
