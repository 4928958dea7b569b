"""What differs between two revisions."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, TypedDict

from hangtime.judging.documents import Document, Revision
from hangtime.physics.exact.metrics import exact_metrics
from hangtime.physics.model.parameters import values_of

# TypedDicts, since no dataclass can have a field named `from`.
Changed = TypedDict("Changed", {"from": Any | None, "to": Any | None})
Differences = dict[str, Changed]
ProfileDiff = TypedDict(
    "ProfileDiff",
    {
        "name": str,
        "from": int,
        "to": int,
        "params": Annotated[Differences, "With defaults filled in."],
        "values": Differences,
        "metrics": Differences,
        "fields": Annotated[Differences, "The rest of the profile."],
    },
)


def differences(before: Mapping[str, Any], after: Mapping[str, Any]) -> Differences:
    return {
        name: {"from": before.get(name), "to": after.get(name)}
        for name in {**before, **after}
        if before.get(name) != after.get(name)
    }


def field_differences(old: Document, new: Document) -> Differences:
    """In everything but the parameters and values. What a variant inherits counts as its own."""

    def fields_of(document: Document) -> dict[str, Any]:
        return document.as_dict() | {"loop": document.loop, "checks": document.checks, "params": None, "values": None}

    return differences(fields_of(old), fields_of(new))


def _is_rounding(before: float | None, after: float | None) -> bool:
    """An arc that is cut into other pieces adds up to other last digits."""
    return before is not None and after is not None and math.isclose(before, after, rel_tol=1e-12)


def diff_revisions(before: Revision, after: Revision) -> ProfileDiff:
    """Parameters are compared with their defaults filled in, since that is what a game gets."""
    old, new = before.document, after.document
    metrics = differences(*(exact_metrics(each.profile) if each.flies else {} for each in (old, new)))
    return {
        "name": after.name,
        "from": before.number,
        "to": after.number,
        "params": differences(*(values_of(each.profile) if each.flies else {} for each in (old, new))),
        "values": differences(old.values, new.values),
        "metrics": {name: each for name, each in metrics.items() if not _is_rounding(each["from"], each["to"])},
        "fields": field_differences(old, new),
    }
