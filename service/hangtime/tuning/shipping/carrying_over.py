"""A hotfix leaves the draft as it is. This finds the changes that a later release lacks, and copies them over."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any

from sqlalchemy import Connection

from hangtime.errors import Invalid
from hangtime.judging.documents import VALUES_PREFIX, Document
from hangtime.judging.revisions import Reference
from hangtime.physics.model.parameters import values_of
from hangtime.tuning.changes import Change
from hangtime.tuning.preconditions import Expected
from hangtime.tuning.profiles.diffs import Differences, differences
from hangtime.tuning.profiles.editing import patch_profile
from hangtime.tuning.profiles.revisions import ProfileHistory
from hangtime.tuning.releases.records import Release, get_release, lineage_of
from hangtime.tuning.releases.snapshots import DRAFT_RELEASE, Snapshot, snapshot_at

_LOOP = "loop"


@dataclass(frozen=True)
class LackedHotfix:
    release: Annotated[int, "The hotfix."]
    profile: str
    changes: Annotated[Differences, "By parameter, `values.NAME` or `loop`: from what it is here, to the hotfix's."]


def lacked_hotfixes(
    connection: Connection, project: str, served: Iterable[int], target: Snapshot, base: int | None = None
) -> list[LackedHotfix]:
    """Of the hotfixes that the `served` releases are made of, apart from those that `target` has through its `base`.

    A number that has been given another value since the hotfix does not count, since that change was meant.
    """
    now = {each.name: each for each in target.revisions}
    built_on = {target.release, *(lineage_of(connection, project, base) if base else ())}
    bases = dict(pair for each in served for pair in pairwise(lineage_of(connection, project, each)))
    fixes: dict[tuple[str, str], tuple[int, Any]] = {}  # by profile and key: the last hotfix of it, and its value
    unfixed: dict[tuple[str, str], list[Any]] = defaultdict(list)  # and each value that it had before a hotfix
    for number in sorted(bases.keys() - built_on):
        hotfix = get_release(connection, project, number)
        for name, was, fixed in _changed_by(connection, project, hotfix, bases[number], target):
            if name not in now or len({(each.kind, each.unit) for each in (was, fixed, now[name].document)}) > 1:
                continue
            is_older = now[name].created_at <= hotfix.created_at
            then = (
                now[name]
                if is_older
                else ProfileHistory(connection, project).current_at(name, hotfix.created_at) or now[name]
            )
            for key in differences(_authored(was), _authored(fixed)):
                fixes[name, key] = number, _resolved(fixed).get(key)
                unfixed[name, key] += [_resolved(each).get(key) for each in (was, then.document)]

    lacked: dict[tuple[int, str], Differences] = defaultdict(dict)
    for (name, key), (number, wanted) in fixes.items():
        if (has := _resolved(now[name].document).get(key)) != wanted and has in unfixed[name, key]:
            lacked[number, name][key] = {"from": has, "to": wanted}
    return [LackedHotfix(number, name, changes) for (number, name), changes in lacked.items()]


def copy_hotfix(change: Change, number: int) -> list[LackedHotfix]:
    """Saves what the draft lacks of it, and gives that."""
    connection, project = change.connection, change.project
    if len(lineage_of(connection, project, number)) == 1:
        raise Invalid(f"Release {number} is not a hotfix, so there is nothing to copy. Name one that has a `base`.")
    draft = snapshot_at(connection, project, DRAFT_RELEASE)
    lacked = lacked_hotfixes(connection, project, [number], draft)
    for each in lacked:
        document = ProfileHistory(connection, project).get(Reference(each.profile)).document
        patch = _patch(document, each.changes) | {"message": f"Copy the hotfix in release {each.release}"}
        patch_profile(change, draft.settings, each.profile, patch, Expected(overwrite=True))
    return lacked


def _changed_by(
    connection: Connection, project: str, hotfix: Release, base: int, target: Snapshot
) -> Iterator[tuple[str, Document, Document]]:
    """Each profile that it changed, by its name in `target`: as it was, and as it became."""
    changed = set(hotfix.profiles) - set(get_release(connection, project, base).profiles)
    after = snapshot_at(connection, project, hotfix.number, {each.name for each in changed})
    before = snapshot_at(connection, project, base, after.served()).named_as_in(target)
    were = {each.name: each.document for each in before.revisions}
    for each in after.named_as_in(target).revisions:
        if each.name in were:
            yield each.name, were[each.name], each.document


def _authored(document: Document) -> dict[str, Any]:
    """Not what it inherits or has by default, which follows from the rest."""
    own = document.variant or document
    scaled = {key: ("times", factor) for key, factor in document.variant.scale.items()} if document.variant else {}
    return own.params | {VALUES_PREFIX + name: each for name, each in own.values.items()} | scaled | {_LOOP: own.loop}


def _resolved(document: Document) -> dict[str, Any]:
    return (values_of(document.profile) if document.flies else {}) | document.numbers | {_LOOP: document.loop}


def _patch(document: Document, changes: Differences) -> dict[str, Any]:
    patch: dict[str, Any] = {}
    for key, changed in changes.items():
        if key == _LOOP:  # a patch merges, so the fields that the hotfix's loop lacks are cleared
            patch[key] = None if changed["to"] is None else dict.fromkeys(document.loop or ()) | changed["to"]
        else:
            group = "values" if key.startswith(VALUES_PREFIX) else "params"
            patch.setdefault(group, {})[key.removeprefix(VALUES_PREFIX)] = changed["to"]
    return patch
