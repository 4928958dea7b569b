"""What differs between two revisions, or between two sets of them."""

from collections.abc import Mapping, Sequence
from typing import Any

from hangtime.physics.metrics import exact_metrics
from hangtime.physics.parameters import values_of
from hangtime.tuning.documents import Document, Revision


def differences(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    return {
        name: {"from": before.get(name), "to": after.get(name)}
        for name in {**before, **after}
        if before.get(name) != after.get(name)
    }


def field_differences(old: Document, new: Document) -> dict[str, dict[str, Any]]:
    """In everything but the parameters."""
    return differences(old.as_dict() | {"params": None}, new.as_dict() | {"params": None})


def diff_revisions(before: Revision, after: Revision) -> dict[str, Any]:
    """Parameters are compared with their defaults filled in, since that is what a game gets."""
    old, new = before.document, after.document
    return {
        "name": after.name,
        "from": before.number,
        "to": after.number,
        "params": differences(values_of(old.profile), values_of(new.profile)),
        "metrics": differences(exact_metrics(old.profile), exact_metrics(new.profile)),
        "fields": field_differences(old, new),
    }


def diff_sets(before: Sequence[Revision], after: Sequence[Revision]) -> dict[str, Any]:
    old, new = {each.name: each for each in before}, {each.name: each for each in after}
    return {
        "added": [name for name in new if name not in old],
        "removed": [name for name in old if name not in new],
        "changed": [
            diff_revisions(old[name], revision)
            for name, revision in new.items()
            if name in old and old[name].document != revision.document
        ],
        "breaks": breaks_between(before, after),
    }


def breaks_between(before: Sequence[Revision], after: Sequence[Revision]) -> list[str]:
    """What a build made for `before` could not cope with in `after`."""
    new = {each.name: each.document for each in after}
    breaks = []
    for revision in before:
        if revision.name not in new:
            breaks.append(f"`{revision.name}` is dropped")
            continue
        for field in ("kind", "unit"):
            was, now = getattr(revision.document, field), getattr(new[revision.name], field)
            if was != now:
                breaks.append(f"`{revision.name}` changes its {field} from {was} to {now}")
    return breaks
