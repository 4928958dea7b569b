"""Multiplying numbers in many profiles at once."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy import Connection, select

from hangtime.errors import Fault, Invalid, did_you_mean
from hangtime.inputs.documents import load_document, patched
from hangtime.inputs.variants import Bases, times
from hangtime.judging.documents import VALUES_PREFIX, Document
from hangtime.names import fold
from hangtime.physics.model.rescaling import AXES, factors_for
from hangtime.storage.tables import profile_tags
from hangtime.tuning.batches.plans import BatchPlan
from hangtime.tuning.profiles.editing import as_authored
from hangtime.tuning.profiles.families import Family
from hangtime.tuning.profiles.storing import StoredLibrary
from hangtime.tuning.projects import get_project
from hangtime.tuning.renames import Renames

MOST_PROFILES = 10_000


@dataclass(frozen=True)
class Adjustment:
    scale: dict[str, float]  # by parameter, metric or `values.name`
    tags: list[str] | None = None  # a profile with any of them is chosen
    profiles: list[str] | None = None


def plan_adjustment(connection: Connection, project: str, adjustment: Adjustment) -> BatchPlan:
    """Each chosen profile ends with its numbers multiplied once, whether or not its base is chosen too."""
    get_project(connection, project)
    names = _chosen(connection, project, adjustment)
    library = StoredLibrary(connection, project, names)
    chosen = {name: document for name in names if (document := library.get(name))}
    if faults := [
        Fault(f"/profiles/{index}", f"Project `{project}` has no profile `{name}`. Check its name.")
        for index, name in enumerate(names)
        if name not in chosen
    ]:
        raise Invalid.listing(faults)
    known = {key: None for each in chosen.values() for key in (*each.numbers, *(AXES if each.flies else ()))}
    if faults := [
        Fault(f"/scale/{key}", f"None of these profiles has a `{key}` to scale. {did_you_mean(key, known)}")
        for key in adjustment.scale
        if key not in known
    ]:
        raise Invalid.listing(faults)
    if flattened := next((key for key in AXES if adjustment.scale.get(key) == 0), None):
        raise Invalid.at(f"/scale/{flattened}", "No flight is left once this is 0. Give a factor above 0, such as 1.1.")
    drafts = {name: partial(_adjusted, name, document, adjustment.scale) for name, document in chosen.items()}
    return BatchPlan(library, Family(library, drafts).changes(), None)


def _chosen(connection: Connection, project: str, adjustment: Adjustment) -> list[str]:
    if (adjustment.tags is None) == (adjustment.profiles is None):
        raise Invalid.at("/tags", "Say what to adjust: give `tags` or `profiles`, but not both.")
    if adjustment.tags is None:
        aliases = Renames(connection, project).aliases
        return [aliases.get(name, name) for name in adjustment.profiles or ()]
    tagged = (
        select(profile_tags.c.name).filter_by(project=project).where(profile_tags.c.tag.in_(map(fold, adjustment.tags)))
    )
    names = list(connection.scalars(tagged.distinct().order_by(profile_tags.c.name).limit(MOST_PROFILES + 1)))
    if not names:
        raise Invalid.at("/tags", "No profile has any of these tags. Check their spelling.", code="no_profiles")
    if len(names) > MOST_PROFILES:
        raise Invalid.at(
            "/tags", f"These tags choose more than the limit of {MOST_PROFILES:,} profiles. Use narrower ones."
        )
    return names


def _adjusted(name: str, old: Document, scale: Mapping[str, float], bases: Bases) -> Document:
    factors = factors_for(old.kind, {key: scale[key] for key in scale if key in AXES}, old.params) if old.flies else {}
    factors |= {key: factors.get(key, 1) * factor for key, factor in scale.items() if key in old.numbers}
    wanted = {key: times(old.numbers[key], factor) for key, factor in factors.items()}
    base = bases(old.variant.base)[1] if old.variant else None
    new = as_authored(old)(bases)
    assert new is not None
    try:
        # What it authored comes first, since a default that follows one of those may then need no change.
        for keys in ([key for key in wanted if old.authors(key)], *([key] for key in wanted if not old.authors(key))):
            if missed := {
                key: wanted[key] for key in keys if not math.isclose(new.numbers[key], wanted[key], rel_tol=1e-11)
            }:
                new = load_document(patched(new, _patch_for(missed, old, base)), bases)[0]
    except Invalid as error:
        raise Invalid.at("/scale", f"`{name}` cannot be scaled so. {error.detail}") from None
    return new


def _patch_for(numbers: Mapping[str, float], old: Document, base: Document | None) -> dict[str, Any]:
    """A number that is inherited stays tied to its base, by a scale."""
    patch: dict[str, Any] = {"params": {}, "values": {}, "scale": {}}
    for key, number in numbers.items():
        if base and not old.authors(key) and base.numbers[key]:
            patch["scale"][key] = times(number, 1 / base.numbers[key])
        else:
            patch["values" if key.startswith(VALUES_PREFIX) else "params"][key.removeprefix(VALUES_PREFIX)] = number
    return patch
