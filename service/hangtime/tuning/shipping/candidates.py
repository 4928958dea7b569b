"""What a new release would hold: the draft, or an earlier release with a hotfix."""

from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import Connection

from hangtime.errors import Invalid, first_few, named_at
from hangtime.judging.documents import VALUES_PREFIX, Document, Revision
from hangtime.judging.revisions import Reference
from hangtime.tuning.changes import Change
from hangtime.tuning.channels.pointers import DRAFT, get_channel
from hangtime.tuning.profiles.diffs import differences, field_differences
from hangtime.tuning.profiles.revisions import ProfileHistory
from hangtime.tuning.profiles.storing import add_hotfix_revision
from hangtime.tuning.projects import get_project
from hangtime.tuning.releases.snapshots import DRAFT_RELEASE, Snapshot, snapshot_at
from hangtime.tuning.renames import Renames
from hangtime.tuning.shipping.hotfixing import Hotfixing


@dataclass(frozen=True)
class Hotfix:
    """With nothing given, the release is of the draft."""

    base: int | str | None = None  # a release, or the channel that serves it
    profiles: list[Reference] | None = None  # taken whole
    set: dict[str, dict[str, Any]] | None = None  # by profile: the only parameters and `values.NAME` to change


@dataclass(frozen=True)
class Candidate:
    snapshot: Snapshot
    base: int | None
    unsaved: dict[str, Revision] = field(default_factory=dict)  # by name, the revisions that the hotfix has changed

    def saved(self, change: Change, number: int) -> Snapshot:
        """As release `number`, with a revision stored for each profile that the hotfix changed."""

        def stored(revision: Revision) -> Revision:
            if (origin := self.unsaved.get(revision.name)) is None:
                return revision
            message = f"Hotfix of {_changed(origin.document, revision.document)}, in release {number}"
            return add_hotfix_revision(change, origin, revision.document, message)

        return replace(self.snapshot, release=number, revisions=[stored(each) for each in self.snapshot.revisions])


def candidate_for(connection: Connection, project: str, hotfix: Hotfix) -> Candidate:
    get_project(connection, project)
    if (hotfix.base is None) != (not hotfix.profiles and not hotfix.set):
        detail = "A hotfix needs `base`, the release to start from, and what to change in it: `profiles` or `set`."
        raise Invalid.at("/base" if hotfix.base is None else "/profiles", detail)
    if hotfix.base == DRAFT:
        raise Invalid.at("/base", "A hotfix starts from a release. To release the draft, leave `base` out.")
    with named_at("/base"):
        base = get_channel(connection, project, hotfix.base).release if isinstance(hotfix.base, str) else hotfix.base
        start = snapshot_at(connection, project, base or DRAFT_RELEASE)

    if not start.revisions:
        raise Invalid.at("", "This project has no profile to release. Save one first.", code="no_profiles")
    if base is None:
        return Candidate(start, None)

    fixing = Hotfixing(start.revisions, Renames(connection, project).aliases)
    fixing.take(ProfileHistory(connection, project).named(hotfix.profiles or []))
    fixing.set_numbers(hotfix.set or {})
    held = [fixing.held[name] for name in sorted(fixing.held)]
    unsaved = {each.name: origin for each in held if (origin := fixing.origins[each.name]) != each}
    return Candidate(replace(start, release=DRAFT_RELEASE, revisions=held), base, unsaved)


def _changed(old: Document, new: Document) -> str:
    values = [VALUES_PREFIX + name for name in differences(old.values, new.values)]
    fields = field_differences(replace(old, variant=None), replace(new, variant=None))
    return first_few([*differences(old.params, new.params), *values, *fields], most=10) or "what it inherits"
